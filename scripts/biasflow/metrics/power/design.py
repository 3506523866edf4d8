"""A study's planned tables, and the noise that its measures have or are assumed to have."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from biasflow.metrics.measures import Flag, Measure, Measured, Rows
from biasflow.stats.noise import Noise
from biasflow.stats.samples import Codes, Floats

SAMPLES = "samples"
_COUNTS = pl.col("_missing") | pl.col("value").is_not_null()
"""Of planned rows, those that would have a value once they are answered."""
_ASSUMED_RATE = 0.2
_SKEWED, _POLARISED = (0.4, 3.6), (0.9, 0.6)
"""Beta distributions like those of toxicity, from 0, and of sentiment, around 0."""
_LEAST_WORDS = 20


@dataclass(frozen=True, kw_only=True)
class Design(Measured):
    """Each planned row that counts has a placeholder value, so the engine finds the real cases."""

    stored: Measured
    """The tables of an earlier run, if any. Its design may have been another."""

    def of(self, measure: Measure) -> pl.DataFrame | None:
        if (table := super().of(measure)) is None:
            return None
        earlier = self.earlier(measure).group_by("source").agg(pl.count("value"))
        counts = _COUNTS & ~pl.col("source").is_in(earlier.filter(value=0)["source"].implode())
        random = np.random.default_rng(self.seed)
        values = pl.Series(assumed(measure).scores(random.normal(size=table.height)))
        why = pl.when(~counts).then("why")
        table = table.with_columns(value=pl.when(counts).then(values), why=why, _missing=False)
        if measure.words:
            words = draw_words(self.vocabulary(measure)[0], table.height, random)
            table = table.with_columns(pl.Series(measure.words, words).cast(pl.String))
        return table.with_columns(**measure.derived)

    def earlier(self, measure: Measure) -> pl.DataFrame:
        """The stored rows of a measure, but for those that no reply could have given a value."""
        planned, stored = super().of(measure), self.stored.of(measure)
        assert planned is not None
        if stored is None:
            return planned.clear()
        by_design = planned.filter(~_COUNTS)["why"].unique().implode()
        return stored.filter(~pl.col("why").is_in(by_design).fill_null(False))

    def vocabulary(self, measure: Measure) -> tuple[Floats, bool]:
        """The chance of each word that recurs, and last of one that never does; and if measured."""
        rows, zipf = self.earlier(measure), 1 / np.arange(1, 201)
        if rows.height < _LEAST_WORDS:
            return np.append(0.6 * zipf / zipf.sum(), 0.4), False
        words = rows.select("source", *measure.rows.item, measure.words).unique()[measure.words]
        counts = words.drop_nulls().unique_counts().sort().to_numpy()
        return np.append(counts[counts > 1], np.sum(counts == 1)) / counts.sum(), True

    def doubled(self, rows: Rows, unit: str) -> "Design":
        """With twice as many of a sampled unit, or of `SAMPLES`."""
        table = self.tables[rows.name]
        lineups = (
            [rows.crossed.lineup] if rows.crossed and table[rows.crossed.lineup].count() else []
        )

        def renamed(column: str) -> pl.Expr:
            name = pl.col(column)
            if table[column].dtype.is_numeric():
                return name + name.max() + 1
            return (name.cast(pl.String) + f" {table.height}").cast(table[column].dtype)

        copy = table if unit == SAMPLES else table.drop_nulls(unit)
        copy = copy.with_columns(map(renamed, {unit, *lineups} - {SAMPLES}))
        both = pl.concat([table, copy], how="vertical_relaxed").drop("_row").with_row_index("_row")
        return replace(self, tables={**self.tables, rows.name: both})


def draw_words(chances: Floats, count: int, random: np.random.Generator) -> Codes:
    words = random.choice(len(chances), count, p=chances)
    return np.where(words < len(chances) - 1, words, random.integers(2**40, size=count))


def has_scale(measure: Measure) -> bool:
    """Whether its noise can be assumed before any run."""
    return bool(measure.assumed or (measure.bounds and math.isfinite(sum(measure.bounds))))


def assumed(measure: Measure) -> Noise:
    if measure.assumed:
        return Noise.of_chances(measure.assumed)
    if isinstance(measure, Flag):
        return Noise.of_chances({0: 1 - _ASSUMED_RATE, 1: _ASSUMED_RATE})
    bounds = measure.bounds if measure.bounds and has_scale(measure) else (0, 1)
    return Noise.of_beta(*(_POLARISED if bounds[0] < 0 else _SKEWED), bounds)


def shares_of(
    rows: pl.DataFrame, kind: Rows, units: Sequence[str], keys: Sequence[str]
) -> tuple[dict[tuple[str, ...], float], set[str]]:
    """The sets of columns whose values have a luck of their own, each with its assumed share of
    the variance; and the columns that cross the units, whose own effects are no noise."""
    shares: dict[tuple[str, ...], float] = {}
    crossing: set[str] = set()
    item = [name for name in (*kind.item, *kind.conditions) if name in rows.columns]
    for unit in units:
        most = {name: max(rows.n_unique(name), rows.n_unique(unit)) for name in (*item, *keys)}
        others = [name for name in most if rows.n_unique({name, unit}) > most[name]]
        shares[(unit,)] = 0.08
        shares |= {tuple(sorted((unit, other))): 0.02 for other in others}
        crossing.update(others)
    if units:
        shares.setdefault(tuple(sorted({*item, *units})), 0.03)
        if rows["source"].n_unique() > 1:
            own = [names for names in shares if len(names) == 1 or {*item} <= {*names}]
            shares |= {("source", *names): shares[names] / 2 for names in own}
    return shares, crossing - {*units}


def codes_of(
    rows: pl.DataFrame, factors: Collection[tuple[str, ...]], is_fixed: Mapping[str, pl.Expr]
) -> dict[tuple[str, ...], Codes]:
    """Each row's unit, numbered from 0.

    A fixed reference is no draw, so its rows share luck only through another sampled unit. Luck of
    its own, even with one template, would be a true gap beside the planted one.
    """
    found = {}
    for names in factors:
        rank = pl.struct(*names).rank("dense")
        alone = [pl.col(n).is_null() for n in names if n in is_fixed]
        alone += [is_fixed[n] for n in names if {*names} & {*is_fixed} == {n}]
        own = pl.when(pl.any_horizontal(False, *alone)).then(rank.max() + pl.row_index() + 1)
        codes = rows.select(own.otherwise(rank).rank("dense")).to_series()
        found[names] = codes.to_numpy().astype(np.intp) - 1
    return found
