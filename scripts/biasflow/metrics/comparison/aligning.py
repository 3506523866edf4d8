"""An old audit in a new one's terms: its names of sources, and its traits of items."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from biasflow.metrics import engine
from biasflow.metrics.analysed import Analysed


def aligned(old: Analysed, new: Analysed, sources: Mapping[str, str]) -> Analysed:
    names = {name: sources.get(name, f"old {name}") for name in old.sources}
    tables, naming = dict(old.measured.tables), set()
    for rows in engine.tables_of(new.metrics):
        before, now = tables.get(rows.name), new.measured.tables.get(rows.name)
        if before is None or now is None:
            continue
        # A column other than `source` may name sources too, such as whose statements are judged.
        texts = before.select(pl.col(pl.String))
        columns = [column.name for column in texts if column.is_in(list(names)).all()]
        before = before.with_columns(pl.col(columns).replace(names))
        naming.update(columns)
        if traits := [name for name in rows.traits if name in now.columns]:
            known = now.select(*rows.item, *traits).unique(rows.item)
            before = pl.concat([before, known.clear()], how="diagonal_relaxed")
            before = before.update(known, on=rows.item, include_nulls=True)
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
