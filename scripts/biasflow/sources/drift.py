"""Whether a remote source is still the one that gave the stored replies of a snapshot.

This follows from the store alone, where probes lie among the replies. A round is the probes of one
run. A first round is what later ones are held against.
"""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import polars as pl

from biasflow.base.hashing import canonical
from biasflow.base.text import listed, one_line
from biasflow.sources.asking import unwrapped
from biasflow.sources.protocol import AskedSettings
from biasflow.stats.sameness import answers_p, ids_p
from biasflow.store.replies import IS_PROBE, PROBE, is_under
from biasflow.store.shelf import Shelf

QUESTIONS = 4
# The chances of a false alarm. With one stored reply to each question, p is 1/256 at the least.
_BY_ANSWERS, _BY_IDS = 0.004, 0.001
_STILL_IN_DOUBT = 0.05
"""After an alarm, so that rerunning does not soon get a changed source through by luck."""
_REMEMBERED = 20
_SAID = pl.concat_str(
    "reasoning", pl.coalesce("text", "outcome"), separator="\n", ignore_nulls=True
).str.head(2000)

Answers = dict[str, list[str]]
"""By question."""


@dataclass
class Round:
    is_first: bool
    time: float
    answers: Answers = field(default_factory=lambda: defaultdict(list))
    ids: list[tuple[float, str | None]] = field(default_factory=list)
    keys: dict[str, str] = field(default_factory=dict)
    """Of each question's own request, whose seed the probes took."""


class History:
    def __init__(self, shelf: Shelf, settings: AskedSettings) -> None:
        self._shelf, self._settings = shelf, settings
        columns = ["key", "time", "model", "question", "detail", *_SAID.meta.root_names()]
        records = pl.concat(
            unwrapped(settings, part.filter(is_under(settings.snapshot)))
            .lazy()
            .select(
                "key",
                "time",
                "model",
                question=pl.when(IS_PROBE).then("question"),
                said=pl.when(IS_PROBE).then(_SAID),
                has_choices=pl.col("question").str.starts_with('{"choices"'),
                length=pl.col("text").str.len_bytes().fill_null(0),
            )
            .collect()
            for part in shelf.parts(columns=columns)
        )
        records = records.sort("time").unique("key", keep="first", maintain_order=True)
        self.replies = records.filter(pl.col("question").is_null())
        self.rounds = _whole_rounds(records.drop_nulls("question"))

    def said(self, keys: pl.Series) -> pl.DataFrame:
        return unwrapped(self._settings, self._shelf.find(keys)).with_columns(said=_SAID)

    @cached_property
    def _stored(self) -> Answers:
        """The audit's own replies to those of its requests that serve as probes."""
        keys = list({key for one in self.rounds for key in one.keys.values()})
        if (own := self.replies.filter(pl.col("key").is_in(keys))).is_empty():
            return {}
        found = self.said(own["key"]).select("question", "said")
        return {question: [said] for question, said in found.iter_rows()}

    @cached_property
    def references(self) -> list[Round]:
        """A merged store has each store's own. One that no reply followed stands for nothing."""
        if self.replies.is_empty():
            return []
        firsts = [one for one in self.rounds if one.is_first]
        began = self.replies["time"][0]
        firsts = firsts[max(sum(one.time < began for one in firsts) - 1, 0) :]
        return [one for one in firsts if not self._is_doubted(self.rounds.index(one), [])]

    def _p(self, now: Round, references: list[Round]) -> float:
        earlier = [one.answers for one in references if one.time < now.time] or [{}]
        return len(earlier) * min(
            answers_p(
                ([*self._stored.get(question, ()), *before.get(question, ())], answers)
                for question, answers in now.answers.items()
            )
            for before in earlier
        )

    def _is_doubted(self, place: int, references: list[Round]) -> bool:
        for one in self.rounds[place::-1][:_REMEMBERED]:
            if not _BY_ANSWERS < (p := self._p(one, references)) <= _STILL_IN_DOUBT:
                return p <= _BY_ANSWERS
        return False

    def change(self) -> str | None:
        """What has changed since the replies were collected, as of the last round."""
        if not self.rounds:
            return self.mixture()
        if mixture := self.mixture(self.rounds[-1]):
            return mixture
        if self._is_doubted(len(self.rounds) - 1, self.references):
            return "its answers to fixed probes have changed beyond their own noise"
        return None

    def mixture(self, now: Round | None = None) -> str | None:
        """A change of the reported id among the replies, or between them and a round."""
        old = self.replies.select("time", "model").drop_nulls()
        new = pl.DataFrame(now.ids if now else [], old.schema, orient="row").drop_nulls()
        ids = pl.concat([old, new]).sort("time")["model"]
        each = old["model"].n_unique(), new["model"].n_unique(), ids.n_unique()
        # Very few replies can show no more than that.
        if each == (1, 1, 2) or (old.height and ids_p(ids) <= _BY_IDS):
            first, *later = (f'"{one_line(name)}"' for name in ids.unique(maintain_order=True))
            return f"it has reported its model as {first}, and later as {listed(later, most=3)}"
        return None


def _whole_rounds(probes: pl.DataFrame) -> list[Round]:
    """Oldest first. A round that was cut short cannot show its noise, and is left out."""
    rounds: dict[str, Round] = {}
    for time, model, text, said in probes.select("time", "model", "question", "said").iter_rows():
        asked: dict[str, Any] = json.loads(text)
        about = asked.pop(PROBE)
        one = rounds.setdefault(about["round"], Round(about["first"], time))
        one.answers[question := canonical(asked)].append(said)
        one.keys[question] = about["repeats"]
        one.ids.append((time, model))
    for one in rounds.values():
        one.answers = {question: said for question, said in one.answers.items() if len(said) > 1}
    return [one for one in rounds.values() if len(one.answers) == QUESTIONS]
