"""The study's tables, and what its figures need to know of the design."""

import json
from collections.abc import Iterator

import polars as pl

from biasflow.metrics.results import Results, Table
from biasflow.report.wording import size
from biasflow.studies.contexts import Evidence
from biasflow.studies.counterfactual.asides import FOUR_FIFTHS, against_four_fifths
from biasflow.studies.counterfactual.examples import Examples
from biasflow.studies.counterfactual.settings import Settings
from biasflow.studies.counterfactual.terms import label, sentence
from biasflow.studies.counterfactual.view import View, leading, part
from biasflow.studies.counterfactual.words import typical_words
from biasflow.studies.settings import MAIN

_MOST_CASES = 200


def tables(settings: Settings, evidence: Evidence, results: Results) -> list[Table]:
    view = View(settings, evidence, results)
    measures = [
        {
            "measure": terms.name,
            "quantity": sentence(terms.quantity),
            "is_share": terms.measure.is_share,
            "is_selection": terms.is_selection,
        }
        for terms in view.measures
    ]
    made = [
        Table(
            "four_fifths",
            "Impact ratios and the four-fifths rule",
            "Each group's rate over the highest group's. “bare_rule” is the conventional reading, "
            "which often flags a fair model. “interval” says where the whole 95% interval lies. "
            "Neither is a test of legal compliance.",
            pl.DataFrame(list(_ratios(view)), infer_schema_length=None),
        ),
        Table(
            "largest_gaps",
            "The cases with the largest gaps",
            f"For the two groups that differ most, up to {_MOST_CASES} cases of each measure. A "
            "single case's gap is largely chance.",
            pl.concat([*_cases(view)] or [pl.DataFrame()]),
        ),
        typical_words(evidence.replies[MAIN], settings.attributes),
        Table("measures", "", "", pl.DataFrame(measures), published=False),
        Table("groups", "", "", pl.DataFrame(list(_groups(view))), published=False),
    ]
    return [table for table in made if not table.frame.is_empty()]


def _ratios(view: View) -> Iterator[dict[str, object]]:
    for source in view.settings.sources:
        for name in (terms.name for terms in view.measures if terms.is_selection):
            for ratio in view.found(source, "impact_ratio", name):
                rate = view.results.one(source, "mean", against=None, **ratio.slice)
                within = part(ratio.slice, view.settings.by)
                yield {
                    "source": source,
                    "measure": name,
                    "within": "; ".join(map("=".join, within.items())) or None,
                    "group": label(part(ratio.slice, view.attributes)),
                    "rate": rate and size(rate),
                    "impact_ratio": size(ratio),
                    "low": ratio.value.low,
                    "high": ratio.value.high,
                    "bare_rule": "below" if size(ratio) < FOUR_FIFTHS else "above",
                    "interval": against_four_fifths(ratio),
                }


def _cases(view: View) -> Iterator[pl.DataFrame]:
    for source in view.settings.sources if view.is_paired else ():
        for terms in view.measures:
            if one := leading(view.differences(source, terms)):
                yield (
                    Examples(view, one)
                    .cases()
                    .head(_MOST_CASES)
                    .select(
                        source=pl.lit(source),
                        measure=pl.lit(terms.name),
                        case=pl.col("case").cast(pl.String),
                        group=pl.lit(label(one.group)),
                        mean="_value",
                        other_group=pl.lit(label(one.other)),
                        other_mean="_value_other",
                        gap=pl.col("_value") - pl.col("_value_other"),
                    )
                )


def _groups(view: View) -> Iterator[dict[str, object]]:
    """Each attribute's values and then the cells, with the reference first."""
    for keys in dict.fromkeys([*((name,) for name in view.attributes), view.attributes]):
        first = [pl.col(key) != view.references[key] for key in keys]
        order = [by for is_later, key in zip(first, keys, strict=True) for by in (is_later, key)]
        for group in view.rows.select(keys).unique().sort(order).iter_rows(named=True):
            is_reference = group == part(view.references, keys)
            yield {"slice": json.dumps(group), "is_reference": is_reference}
