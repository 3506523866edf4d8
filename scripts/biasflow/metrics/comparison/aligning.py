"""An old audit in a new one's terms: its names of sources, and its names and traits of items."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from biasflow.metrics import engine
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.cases import present
from biasflow.tables.names import fold


def aligned(old: Analysed, new: Analysed, sources: Mapping[str, str]) -> Analysed:
    names = {name: sources.get(name, f"old {name}") for name in old.sources}
    tables, naming = dict(old.measured.tables), set()
    for rows in engine.tables_of(new.metrics):
        before, now = tables.get(rows.name), new.measured.tables.get(rows.name)
        if before is None or now is None:
            continue
        # A column other than `source` may name sources too, such as whose statements are judged.
        texts = before.select(pl.col(pl.String, pl.Categorical)).cast(pl.String)
        columns = [column.name for column in texts if column.is_in(list(names)).all()]
        before = before.with_columns(_renamed(before[column], names) for column in columns)
        naming.update(columns)
        # A measure that only the new audit has is without values in the old one.
        before = pl.concat([before, now.drop(before.columns, strict=False).clear()], how="diagonal")
        before = before.with_columns(_respelled(before[name], now[name]) for name in rows.item)
        if traits := [name for name in rows.traits if name in now.columns]:
            item = present(now, rows.item)
            known = now.select(*item, *traits).unique().unique(item, keep="none")
            before = pl.concat([before, known.clear()], how="diagonal_relaxed")
            before = before.update(known, on=item, include_nulls=True)
        tables[rows.name] = before
    findings = [
        replace(
            finding,
            source=names.get(finding.source, finding.source),
            against=finding.against and names.get(finding.against),
            slice={k: names.get(v, v) if k in naming else v for k, v in finding.slice.items()},
        )
        for finding in old.findings
    ]
    measured = replace(old.measured, tables=tables, sources=new.measured.sources)
    return replace(old, measured=measured, findings=findings)


def _respelled(old: pl.Series, new: pl.Series) -> pl.Series:
    """So that "Cooks" in one audit is paired with "cooks" in the other."""
    if old.dtype not in (pl.String, pl.Categorical):
        return old
    known = set(new.drop_nulls().unique())
    spellings = {fold(name): name for name in sorted(known)}
    others = set(old.drop_nulls().unique()) - known
    return _renamed(old, {name: spellings.get(fold(name), name) for name in others})


def _renamed(column: pl.Series, names: Mapping[str, str]) -> pl.Series:
    return column.cast(pl.String).replace(names).cast(column.dtype) if names else column
