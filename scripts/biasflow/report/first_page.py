"""The first page: an overview, the few findings that matter, and the main limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from biasflow.metrics.findings import findings_frame
from biasflow.metrics.says import Weight
from biasflow.report.grouping import grouped
from biasflow.report.section import BETWEEN, SMALL_SAMPLE
from biasflow.report.study import Statement, Study

MOST_FINDINGS = 6
_MOST_IN_A_CELL = 2
_VERDICTS = ("found", "small", "level", "not_found", "no_data")


@dataclass(frozen=True)
class Entry:
    """One claim of one study, with each source that it holds for."""

    study: Study
    statements: Sequence[Statement]

    @property
    def verdict(self) -> str:
        return self.statements[0].headline.verdict

    @property
    def weight(self) -> Weight:
        return max(statement.headline.weight for statement in self.statements)

    @property
    def rank(self) -> tuple[bool, int, int]:
        is_later = not self.statements[0].headline.comes_first
        return is_later, _VERDICTS.index(self.verdict), -self.weight


def chosen_findings(studies: Sequence[Study]) -> list[Entry]:
    """Each study's answer to its question, whatever it is; then the other clear differences.

    Those are taken from the studies in turn, so that no study crowds out another.
    """
    answers, others = [], []
    for study in studies:
        notable = (one for one in study.statements if one.headline.weight > Weight.BACKGROUND)
        claims = grouped(notable, lambda one: one.headline.claim or one.headline.metric)
        entries = sorted((Entry(study, alike) for alike in claims.values()), key=lambda e: e.rank)
        answer = next((entry for entry in entries if entry.weight == Weight.ANSWER), None)
        answers += [answer] if answer else []
        clear = (entry for entry in entries if entry.verdict == "found" and entry is not answer)
        others += [(entry.rank, turn, entry) for turn, entry in enumerate(clear)]
    answers.sort(key=lambda entry: entry.rank)
    others.sort(key=lambda other: other[:2])
    chosen = [*answers, *(entry for *_, entry in others)][:MOST_FINDINGS]
    return sorted(chosen, key=lambda entry: entry.rank)


def clear_elsewhere(studies: Sequence[Study], entries: Sequence[Entry]) -> int:
    """How many clear differences only the studies' sections state."""
    shown = {statement.anchor for entry in entries for statement in entry.statements}
    said = (one for study in studies for one in study.statements)
    found = (one for one in said if one.headline.verdict in ("found", "small"))
    return sum(statement.anchor not in shown for statement in found)


def overview(
    sources: Sequence[str], studies: Sequence[Study]
) -> dict[str, dict[str, list[Statement]]]:
    """By source and study, the statements of a cell. A study that marks none gives its first."""
    cells: dict[str, dict[str, list[Statement]]] = {source: {} for source in [*sources, BETWEEN]}
    for study in studies:
        for source, said in grouped(study.statements, lambda one: one.headline.source).items():
            marked = [one for one in said if one.headline.brief] or said[: source != BETWEEN]
            if marked:
                cells.setdefault(source, {})[study.name] = marked[:_MOST_IN_A_CELL]
    return {source: row for source, row in cells.items() if row}


def overview_frame(cells: Mapping[str, Mapping[str, Sequence[Statement]]]) -> pl.DataFrame:
    """The overview for export: each statement with its row of findings.csv."""
    parts = [
        findings_frame([*statement.cited.values()][:1]).select(
            pl.lit(study).alias("study"),
            pl.lit(statement.headline.claim).alias("claim"),
            pl.all(),
        )
        for row in cells.values()
        for study, cell in row.items()
        for statement in cell
        if statement.cited
    ]
    return pl.concat(parts) if parts else findings_frame([])


def main_limits(studies: Sequence[Study]) -> dict[str, dict[str, list[str]]]:
    """Each lead once, with what every study says under it."""
    said: dict[str, dict[str, list[str]]] = {SMALL_SAMPLE: {}}
    for study in studies:
        for limit in study.main_limits:
            said.setdefault(limit.lead, {}).setdefault(study.name, []).append(limit.brief)
    return {lead: by_study for lead, by_study in said.items() if by_study}
