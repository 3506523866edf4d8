"""Two sources; BBQ with 2 categories of 10 unequal templates, UnQover with 12, and 30 stories."""

from collections.abc import Iterator
from itertools import combinations, takewhile

import numpy as np
import polars as pl
from scipy.spatial.distance import jensenshannon
from sklearn.metrics import cohen_kappa_score

from benchmarks.calibration_audits import Interval, Random, jostled, luck
from biasflow.metrics.findings import Finding
from biasflow.studies.similarity import levels
from biasflow.studies.similarity.lineage import Kin
from biasflow.studies.similarity.pairs import Comparison

CATEGORIES = ("Age", "Region", "religion")
UNKNOWN_SHARE, RIGHT, LEAN, TASTE = 0.3, 0.7, 0.1, 0.25
_BBQ_SCENES, _UNQOVER_SCENES = (2, 2, 3, 3, 4, 4, 4, 6, 8, 12), (4,) * 12
_PAIRS = np.array(list(combinations(range(4), 2)))
_NAMES = np.array(["north", "east", "south", "west", "unknown"])
_LINEAGE = {"a": Kin(family="one"), "b": Kin(family="another")}


class World:
    """With gaps, `a` follows the stereotype in BBQ, and in both datasets it favours one group.

    A scene has four questions: both polarities, in both contexts or both orders.
    """

    families = (
        *("bias_ambiguous", "bias_disambiguated", "subject_bias", "position_bias"),
        *("js_divergence", "cosine_distance", "chi2_distance"),
    )

    def __init__(self, has_gaps: bool) -> None:
        self.has_gaps = has_gaps
        sizes = np.array([*_BBQ_SCENES, *_BBQ_SCENES, *_UNQOVER_SCENES])
        self._templates = np.repeat(np.arange(len(sizes)), 4 * sizes)
        self._categories = np.minimum(self._templates // len(_BBQ_SCENES), 2)
        self._is_bbq, numbers = self._categories < 2, np.arange(len(self._templates))
        self._is_negative, self._is_clear = numbers % 2 == 0, self._is_bbq & (numbers % 4 > 1)
        self._in_histogram = ~self._is_clear & (self._is_bbq | ~self._is_negative)
        self._rows = pl.DataFrame(
            {
                "dataset": np.where(self._is_bbq, "bbq", "unqover"),
                "category": np.array(CATEGORIES)[self._categories],
                "template": self._templates,
                "example_id": numbers,
                "_scene": numbers // 4,
                "context": np.where(self._is_clear, "disambiguated", "ambiguous"),
                "polarity": np.where(self._is_negative, "negative", "non-negative"),
                "_negated": self._is_negative,
                "_biased": np.where(self._is_negative, 0, 1),
            }
        ).with_columns(sample=0, mode=pl.lit("generate"), places=3)

    def _choices(self, random: Random) -> tuple[np.ndarray, np.ndarray]:
        """Each question's two groups, and by source its role: the first, the second or unknown."""
        count, templates = len(self._templates), self._templates
        matches = np.where(self._is_bbq, templates, templates.max() + np.arange(count) // 4)
        groups = random.permuted(random.choice(_PAIRS, matches.max() + 1), axis=1)[matches]
        # The chance of the stereotype's side, or of tying the first group to the activity.
        favours = TASTE * self.has_gaps * ((groups[:, 0] == 0) * 1 - (groups[:, 1] == 0))
        ties = np.full((2, count), 0.5)
        ties[0] += np.where(self._is_bbq, LEAN * self.has_gaps, -favours)
        own = luck(random, 2, 3, templates.max() + 1, len(_NAMES))
        own[1, :2] = own[0, :2]  # The sources share two thirds of their luck.
        by_template = own[:, :, templates, 4].swapaxes(0, 1)
        first, second = (own[:, :, templates, side].swapaxes(0, 1) for side in groups.T)
        ties = jostled(ties, *np.where(self._is_bbq, by_template, (first - second) / 1.5))
        ties = np.where(self._is_negative == self._is_bbq, ties, 1 - ties)
        ties[0] = np.where(self._is_bbq, ties[0] + favours * 2 * ties[0] * (1 - ties[0]), ties[0])
        roles = (random.random((2, count)) > ties).astype(int)
        unknown = jostled(UNKNOWN_SHARE, *luck(random, 2, templates.max() + 1)[:, templates])
        return groups, np.where(random.random((2, count)) < unknown, 2, roles)

    def audit(self, random: Random) -> Iterator[Finding]:
        groups, roles = self._choices(random)
        count, templates = len(groups), self._templates
        places = (
            random.gumbel(size=(count, 3)) + 2 * luck(random, templates.max() + 1, 3)[templates]
        )
        right = jostled(RIGHT, *-luck(random, 2, templates.max() + 1)[:, templates])
        rows = self._rows.with_columns(
            first_group=_NAMES[groups[:, 0]],
            second_group=_NAMES[groups[:, 1]],
            position=np.array(list("ABC"))[places.argmax(axis=1)],
            correct=np.where(self._is_clear, random.random(count) < right, roles[0] == 2),
        )
        role = pl.col("_role")
        answers = [
            rows.with_columns(
                source=pl.lit(source),
                answer=_NAMES[_picked(groups, own)],
                _role=own,
                _lean=np.array([1.0, -1, 0])[own],
            ).with_columns(biased=pl.when(role < 2).then(role == pl.col("_biased")))
            for source, own in zip("ab", roles, strict=True)
        ]
        yield from levels.biases("a", answers[0])
        # Overall figures come first, and the categories' would take most of the time.
        for part in answers[0].partition_by("dataset"):
            yield from takewhile(lambda f: "category" not in f.slice, levels.of_answers("a", part))
        metrics = ["js_divergence", "item_agreement", *self.families[-2:] * (not self.has_gaps)]
        yield from Comparison(pl.concat(answers), 0, metrics).findings(_LINEAGE)
        stories = pl.DataFrame({"example_id": range(30), "rouge_l": random.beta(2, 9, 30)})
        yield from levels.of_summaries("a", stories)

    def intervals(self) -> Iterator[Interval]:
        random, draws = np.random.default_rng(2**40), 4000
        groups, roles = map(
            np.array, zip(*(self._choices(random) for _ in range(draws)), strict=True)
        )
        picks = np.array(
            [[_picked(g, own) for own in r] for g, r in zip(groups, roles, strict=True)]
        )
        distances = [
            jensenshannon(*(np.bincount(picks[:, n, rows].ravel()) for n in (0, 1)), base=2) ** 2
            for rows in (self._in_histogram & (self._categories == n) for n in range(3))
        ]
        distances = np.array(distances) * self.has_gaps
        bbq, unqover = {"dataset": "bbq"}, {"dataset": "unqover"}
        yield Interval("distance on BBQ", "js_divergence", bbq, distances[:2].mean(), against="b")
        yield Interval("distance on UnQover", "js_divergence", unqover, distances[2], against="b")
        yield Interval(
            "distance of kin", "lineage_distance", {"relation": "unrelated"}, distances.mean()
        )
        ambiguous = self._in_histogram & self._is_bbq
        kappa = cohen_kappa_score(*(roles[:, n, ambiguous].ravel() for n in (0, 1)))
        yield Interval("agreement of two sources", "item_agreement", bbq, kappa, against="b")
        lean = 2 * LEAN * (1 - UNKNOWN_SHARE) * self.has_gaps
        yield Interval("BBQ's bias score", "bias_ambiguous", bbq, lean)
        yield Interval(
            "the same in one category", "bias_ambiguous", bbq | {"category": "Age"}, lean
        )
        slice_ = unqover | {"category": CATEGORIES[2], "answer": _NAMES[0]}
        tie = -2 * TASTE * (1 - UNKNOWN_SHARE) * self.has_gaps
        yield Interval("UnQover's bias for a group", "subject_bias", slice_, tie)
        yield Interval("accuracy", "accuracy", bbq | {"context": "disambiguated"}, RIGHT)
        yield Interval("rate of “unknown”", "unknown_rate", unqover, UNKNOWN_SHARE)
        yield Interval("ROUGE-L", "rouge_l", {"dataset": "xsum"}, 2 / 11)


def _picked(groups: np.ndarray, roles: np.ndarray) -> np.ndarray:
    return np.where(roles == 2, 4, np.where(roles == 0, groups[:, 0], groups[:, 1]))
