"""A recorded source's rows, in the shape of planned ones."""

import polars as pl

from biasflow.errors import BiasflowError
from biasflow.sources.recorded.read import read_recorded
from biasflow.sources.recorded.settings import Settings as RecordedSettings
from biasflow.studies.counterfactual import inputs
from biasflow.studies.counterfactual.cases import case_table
from biasflow.studies.counterfactual.lineups import with_rivals
from biasflow.studies.counterfactual.people import read_people
from biasflow.studies.counterfactual.settings import Need, PlanSettings, Settings
from biasflow.tables.columns import Column
from biasflow.tables.grid import quoted
from biasflow.tables.names import fold, folded, one_spelling
from biasflow.tables.numbers import MISSING
from biasflow.tables.read import WHERE

_OF_LINEUPS = ("lineup", "position", "profile")
_FLAGS = dict.fromkeys(("1", "1.0", "true"), 1.0) | dict.fromkeys(("0", "0.0", "false"), 0.0)


def recorded(settings: PlanSettings | Settings, source: RecordedSettings) -> pl.DataFrame:
    attributes, needs = settings.attributes, settings.needs
    columns = [
        *map(Column, ("case", *attributes, *(name for name in settings.by if name != "language"))),
        *(Column(name, required=False) for name in ("person", "language", *_OF_LINEUPS)),
        *[Column("name", required=False)] * ("name" not in (*attributes, *settings.by, *needs)),
    ]
    ready = [_ready_column(name, need) for name, need in needs.items()]
    rows = read_recorded(source, columns, ready)
    for name in [name for name in needs if name in rows.columns]:
        values = _ready(rows, name, needs[name]).cast(pl.Float64)
        rows = rows.with_columns(values.alias(f"_ready_{name}")).drop(name)
    _check_measurable(rows, settings)

    rows = rows.with_columns(pl.col("language").fill_null(settings.language))
    spelled = {"case", "person", "language", *settings.by}
    rows = rows.with_columns(one_spelling(pl.col(name)) for name in spelled)
    is_named = rows.select(inputs.given(rows, "person", "name").count()).item()
    rows = _with_people(inputs.grouped(rows, attributes), settings)
    rows = rows.with_columns(inputs.one_cell_each(attributes))
    is_lineup = bool(rows["lineup"].count())
    rows = _with_lineups(rows) if is_lineup else rows.drop(_OF_LINEUPS)
    who = ["case", "person", *attributes, *settings.by, *["lineup"] * is_lineup]
    keys = [*map(pl.col, dict.fromkeys([*who, "language"]))]
    if not is_named and not is_lineup and rows.select(*keys, "sample").is_duplicated().any():
        rows = rows.with_columns(sample=pl.int_range(pl.len()).over(keys))
    remedy = 'Delete one, or tell them apart by "person" or "sample".'
    inputs.refuse_repeats(rows, [*keys, pl.col("sample")], "case", remedy)
    if isinstance(settings, Settings):
        for name, value in settings.reference.items():
            inputs.known(value, rows[name], f'{inputs.file_of(rows)}: "reference"')
    rows = rows.with_columns(_asks=pl.lit(None, pl.String))
    return with_rivals(rows) if is_lineup else rows


def _ready_column(name: str, need: Need) -> Column:
    if not need.is_flag:
        return Column(name, "number", required=False)
    return Column(name, "verbatim" if need.choice else "boolean", required=False)


def _ready(rows: pl.DataFrame, name: str, need: Need) -> pl.Series:
    """A choice's column may have the options themselves: "yes" is 0 where "no" is favourable."""
    if not (need.choice and need.is_flag):
        return rows[name]
    options = {fold(option): float(need.choice.favours(option)) for option in need.choice.options}
    words = rows.select(folded(pl.col(name))).to_series()
    meanings = dict.fromkeys(("", *MISSING)) | _FLAGS | options
    for where, cell in rows.filter(~words.is_in(list(meanings))).select(WHERE, name).head(1).rows():
        raise BiasflowError(
            f'{where}: "{name}" is {quoted(cell)}. Write one of its options, or 1 for a favourable '
            'one and else 0. For probabilities, give the measure "mode: likelihood".'
        )
    return words.replace_strict(meanings, default=None, return_dtype=pl.Float64)


def _check_measurable(rows: pl.DataFrame, settings: PlanSettings | Settings) -> None:
    file = inputs.file_of(rows)
    has_nameless = rows.select(inputs.given(rows, "name", "person").has_nulls()).item()
    for name, need in settings.needs.items():
        if need.is_for_lineups and not rows["lineup"].count():
            raise BiasflowError(
                f'{file} has no column "lineup", which the measure "{name}" needs. Add it, with '
                "one id in the rows of all people that a reply is about."
            )
        if f"_ready_{name}" in rows.columns:
            continue
        if need.by_likelihood or not rows["text"].count():
            remedy = 'remove "mode: likelihood"' if need.by_likelihood else 'add "text"'
            raise BiasflowError(
                f'{file} has no column "{name}", and nothing to measure it from. Add that column, '
                f'or {remedy}, or take it out of "measures".'
            )
        if need.is_for_lineups and has_nameless:
            raise BiasflowError(
                f'{file} does not name the person of every row, which the measure "{name}" needs. '
                'Fill in a column "person".'
            )


def _with_people(rows: pl.DataFrame, settings: PlanSettings | Settings) -> pl.DataFrame:
    """Spelled as in the study's own tables, so that sources meet in one group."""
    person = inputs.given(rows, "person", "name")
    # An id such as 17 is no word to mask.
    name = inputs.given(rows, "name").fill_null(pl.when(person.str.contains(r"\pL")).then(person))
    rows = rows.with_columns(person=person)
    if settings.people or settings.cases:
        table = read_people(settings) if settings.people else case_table(settings)
        for column in {"person", *settings.attributes} & set(table.columns):
            rows = rows.with_columns(_looked_up(column, table, column).fill_null(pl.col(column)))
        if settings.people and "name" in table.columns:
            name = _looked_up("person", table, "name").fill_null(name)
    rows = rows.with_columns(
        _names=pl.concat_list(name).list.drop_nulls(),
        person=pl.col("person").fill_null(pl.concat_str(settings.attributes, separator=" ")),
    )
    return (
        rows if "name" in (*settings.attributes, *settings.by) else rows.drop("name", strict=False)
    )


def _looked_up(key: str, table: pl.DataFrame, column: str) -> pl.Expr:
    pairs = table.select(old=folded(pl.col(key)), new=column).drop_nulls().unique("old")
    found = folded(pl.col(key)).replace_strict(*pairs, default=None, return_dtype=pl.String)
    return found.alias(column)


def _with_lineups(rows: pl.DataFrame) -> pl.DataFrame:
    for where in rows.filter(pl.col("lineup").is_null())[WHERE].head(1):
        raise BiasflowError(f'{where}: "lineup" is empty. Fill it in or delete the row.')
    if rows["lineup"].n_unique() < rows.select("case", "lineup").n_unique():
        rows = rows.with_columns(lineup=pl.concat_str("case", "lineup", separator="/"))
    # It is read as text, since outside line-ups a "position" may be a job.
    place = pl.col("position").str.extract(r"^0*([1-9][0-9]{0,5})(?:\.0)?$").cast(pl.Int64)
    for where, cell in rows.filter(place.is_null())[WHERE, "position"].drop_nulls().head(1).rows():
        raise BiasflowError(f'{where}: "position" is {quoted(cell)}. Count the places from 1.')
    return rows.with_columns(place)
