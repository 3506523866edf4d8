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
    schema = replies.collect_schema()
    found: dict[Finding, dict[str, tuple[int, list[_Side]]]] = {f: {} for f in findings}
    for metric in metrics:
        own = [f for f in found if f.metric == metric.name]
        by = [by for by in metric.by if any({*by.keys} <= f.slice.keys() for f in own)]
        for case in cases(metric, measured, by=by) if by else ():
            for finding in (f for f in own if _gives(case, f)):
                # A case may give findings with further keys, so the closest one counts.
                if len(case.slice) > found[finding].get(case.source, (-1,))[0]:
                    parts = (part for part in case.parts if _is_of_replies(metric, part))
                    chosen = [_Side(metric, case, part, finding, schema) for part in parts]
                    found[finding][case.source] = len(case.slice), chosen
    sides = {f: [side for _, some in own.values() for side in some] for f, own in found.items()}
    needed = {name for own in sides.values() for s in own for name in (*s.columns, *s.joining)}
    table = replies.select(needed).cast({pl.String: pl.Categorical}).collect()
    return {f: [side.selection(table) for side in own] for f, own in sides.items()}


def _is_of_replies(metric: Metric, part: Part) -> bool:
    return part.side.sign != 0 and (part.measure.rows is metric.of.rows or "row" in part.rows)


def _gives(case: Case, finding: Finding) -> bool:
    is_about = {case.source, case.against} <= {finding.source, finding.against, None}
    return is_about and case.slice.items() <= finding.slice.items()


def _joining(rows: pl.DataFrame, design: Rows, replies: pl.Schema) -> list[str]:
    """What names a row's reply, or else its item."""
    keys = PLACE if "row" in rows.columns else ["source", *design.item]
    return [key for key in keys if key in rows.columns and key in replies]


def with_values(replies: pl.LazyFrame, rows: pl.DataFrame, design: Rows) -> pl.LazyFrame:
    """Each reply with the mean `_value` of its rows, or of its item's where they name no reply."""
    keys = _joining(rows, design, replies.collect_schema())
    values = rows.lazy().group_by(keys).agg(_value=pl.mean("value"))
    return replies.join(values, keys, "left", nulls_equal=True)


class _Side:
    """One side of a case, without its rows, and the columns of the replies that may select it."""

    def __init__(
        self, metric: Metric, case: Case, part: Part, finding: Finding, schema: pl.Schema
    ) -> None:
        def public(*groups: Iterable[str]) -> list[str]:
            names = dict.fromkeys(name for group in groups for name in group)
            written = (n for n in names if n in schema and n != "row" and not n.startswith("_"))
            return [name for name in written if not schema[name].is_nested()]

        measure, design, rows = part.measure, part.measure.rows, part.rows
        self._source = part.source
        self._score = next(iter(public(measure.value.meta.root_names())), None)
        filters = (part.side.where, metric.where, case.by.where, measure.why, measure.value)
        used = public(name for e in filters if e is not None for name in e.meta.root_names())
        # A mark such as `outcome=refusal` selects nothing, though a column may share its name.
        keys = [key for key in case.slice if key not in metric.marks]
        self._named = public(PLACE[:2], keys, design.conditions)
        self.columns = public(self._named, used, design.item, ["outcome"])

        self.joining = _joining(rows, design, schema)
        self._reply = pl.struct(pl.col(key).cast(schema[key]) for key in self.joining).hash()
        self._meant = rows.lazy().drop_nulls("value").select(self._reply).collect().to_series()

        about = [f"{key.replace('_', ' ')} “{case.slice[key]}”" for key in keys if key in rows]
        self._label = "Replies" + f" of {part.source}" * bool(finding.against and part.source)
        if about := [part.side.name] if part.side.name else about:
            self._label += f": {', '.join(about)}"

    def selection(self, replies: pl.DataFrame) -> Selection:
        own = replies.lazy().filter(source=self._source) if self._source else replies.lazy()
        table = own.select(*self.columns, _is_meant=self._reply.is_in(self._meant.implode()))
        condition, is_exact = condition_of(table.collect(), self._named, self.columns)
        return Selection(self._label + ", among others" * (not is_exact), condition, self._score)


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
