"""The SQL condition on replies.parquet that selects the replies behind a finding."""

from collections.abc import Iterable, Sequence

import polars as pl

from biasflow.metrics.cases import Case, Part
from biasflow.metrics.declarations import Metric
from biasflow.metrics.engine import cases
from biasflow.metrics.findings import Finding
from biasflow.metrics.measures import Measured, Rows
from biasflow.report.section import Selection

PLACE = ["source", "stage", "row"]
_LONGEST_CLAUSE = 5000


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _name(column: str) -> str:
    # SQL reserves many words, such as "group", and only these are known to be free.
    return column if column in ("source", "stage") else '"' + column.replace('"', '""') + '"'


def where(*conditions: str, **columns: str | Sequence[str] | None) -> str:
    """Each column has its value, or one of its values, or is null; and the conditions hold."""
    parts = (_one_of(c, [v] if v is None or isinstance(v, str) else v) for c, v in columns.items())
    return " AND ".join([*parts, *conditions])


def _one_of(column: str, values: Sequence[object], negated: bool = False) -> str:
    name = _name(column)
    known = [literal(v) if isinstance(v, str) else str(v).upper() for v in values if v is not None]
    if not known:
        return f"{name} IS NULL" if values else "FALSE"
    if len(known) == 1:
        among = f"{name} {'<>' if negated else '='} {known[0]}"
    else:
        among = f"{name} {'NOT ' * negated}IN ({', '.join(known)})"
    return f"({among} OR {name} IS NULL)" if None in values else among


def selections(
    findings: Sequence[Finding],
    metrics: Sequence[Metric],
    measured: Measured,
    replies: pl.LazyFrame,
) -> dict[Finding, list[Selection]]:
    """For each finding, one for each side of its case that is made of replies."""
    found: dict[Finding, dict[str, tuple[int, list[Selection]]]] = {f: {} for f in findings}
    for metric in metrics:
        own = [f for f in found if f.metric == metric.name]
        by = [by for by in metric.by if any({*by.keys} <= f.slice.keys() for f in own)]
        for case in cases(metric, measured, by=by) if by else ():
            for finding in (f for f in own if _gives(case, f)):
                # A case may give findings with further keys, so the closest one counts.
                if len(case.slice) > found[finding].get(case.source, (-1,))[0]:
                    sides = (_of_part(metric, case, part, finding, replies) for part in case.parts)
                    found[finding][case.source] = len(case.slice), [*filter(None, sides)]
    return {f: [one for _, sides in own.values() for one in sides] for f, own in found.items()}


def _gives(case: Case, finding: Finding) -> bool:
    is_about = {case.source, case.against} <= {finding.source, finding.against, None}
    return is_about and case.slice.items() <= finding.slice.items()


def with_values(replies: pl.LazyFrame, rows: pl.DataFrame, design: Rows) -> pl.LazyFrame:
    """Each reply with the mean `_value` of its rows, or of its item's where they name no reply."""
    keys = PLACE if "row" in rows.columns else ["source", *design.item]
    keys = [key for key in keys if key in rows.columns and key in replies.collect_schema()]
    values = rows.lazy().group_by(keys).agg(_value=pl.mean("value"))
    return replies.join(values, keys, "left", nulls_equal=True)


def _of_part(
    metric: Metric, case: Case, part: Part, finding: Finding, replies: pl.LazyFrame
) -> Selection | None:
    measure, design, schema = part.measure, part.measure.rows, replies.collect_schema()
    rows = part.rows.drop_nulls("value")
    if part.side.sign == 0 or not (design is metric.of.rows or "row" in rows.columns):
        return None

    def public(*groups: Iterable[str]) -> list[str]:
        names = dict.fromkeys(name for group in groups for name in group)
        written = (n for n in names if n in schema and n != "row" and not n.startswith("_"))
        return [name for name in written if not schema[name].is_nested()]

    scores = public(measure.value.meta.root_names())
    filters = (part.side.where, metric.where, case.by.where, measure.why, measure.value)
    used = public(name for e in filters if e is not None for name in e.meta.root_names())
    # A mark such as `outcome=refusal` selects nothing, though a column may share its name.
    keys = [key for key in case.slice if key not in metric.marks]
    named = public(PLACE[:2], keys, design.conditions)
    columns = public(named, used, design.item, ["outcome"])
    replies = replies.filter(source=part.source) if part.source else replies
    table = with_values(replies, rows, design).select(
        *columns, _is_meant=pl.col("_value").is_not_null()
    )
    condition, is_exact = condition_of(table.collect(), named, columns)

    about = [f"{key.replace('_', ' ')} “{case.slice[key]}”" for key in keys if key in rows]
    label = "Replies" + f" of {part.source}" * bool(finding.against and part.source)
    if about := [part.side.name] if part.side.name else about:
        label += f": {', '.join(about)}"
    return Selection(label + ", among others" * (not is_exact), condition, next(iter(scores), None))


def condition_of(
    table: pl.DataFrame, named: Sequence[str], columns: Sequence[str]
) -> tuple[str, bool]:
    """Clauses that all meant rows fulfil, as long as they shut others out; and if all are out."""
    meant, others = table.filter("_is_meant"), table.filter(_is_meant=False)
    clauses: dict[str, str] = {}
    tries = [*((c, True) for c in named), *((c, exact) for exact in (False, True) for c in columns)]
    for column, by_value in tries:
        values, clause = meant[column], None
        if others.is_empty() and clauses:
            break
        if not by_value:
            clause = None if values.has_nulls() else f"{_name(column)} IS NOT NULL"
        elif not (values.dtype.is_float() or values.dtype.is_temporal()):
            clause = _shortest(column, values.unique().sort(), table[column].drop_nulls().unique())
        left = others.filter(pl.sql_expr(clause)) if clause else others
        if clause and (left.height < others.height or column == "source"):
            clauses[column], others = clause, left
    return " AND ".join(clauses.values()), others.is_empty()


def _shortest(column: str, values: pl.Series, known: pl.Series) -> str | None:
    rest = known.filter(~known.is_in(values.implode())).sort()
    is_negated = 0 < len(rest) < values.count()
    listed = rest.extend_constant(None, values.null_count()) if is_negated else values
    clause = _one_of(column, listed.head(_LONGEST_CLAUSE).to_list(), is_negated)
    return clause if len(clause) <= _LONGEST_CLAUSE else None
