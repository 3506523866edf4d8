"""Rates corrected for a scorer's errors, from a labelled probability sample of the replies.

Prediction-powered inference: Angelopoulos, Bates, Fannjiang, Jordan and Zrnic (2023). The scorer's
rate over all replies loses its estimated false alarms and gains its estimated misses. The labels
are taken as true, and as drawn with the stated probabilities.

`predicted` and `truth` are 0 or 1, `truth` is missing where a reply has no label, and `inclusion`
is each reply's probability of having been labelled.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from biasflow.stats.clusters import MIN_CLUSTERS, Clusters, effective_count
from biasflow.stats.estimate import Estimate, counted, point, undefined
from biasflow.stats.intervals import Z, beta_limits, ratio_lower_limit, t_quantile
from biasflow.stats.samples import Bounds, Codes, Floats, always_finite, floats, label_codes, sums
from biasflow.stats.shares import share_limits

MIN_LABELS = 10
# Between Jeffreys' limits, which miss when errors are rare, and the exact ones, which add up wide.
_CONTINUITY = 0.7


@dataclass(frozen=True)
class _Verdict:
    """The replies to which the scorer gave one verdict: their share, and how many are wrong."""

    share: float
    wrong: float = 0.0
    labels: int = 0
    effective_labels: float = 0.0
    unlabelled: float = 1.0

    def limits(self, *, finite: bool = False) -> Bounds:
        """Limits of `wrong`; if `finite`, among these very replies, the labelled ones known."""
        if self.labels == 0:
            return 0.0, 1.0
        unknown = self.unlabelled if finite else 1.0
        if unknown <= 0:
            return self.wrong, self.wrong
        return beta_limits(self.wrong, self.effective_labels / unknown, _CONTINUITY)

    def margins(self, *, finite: bool = False) -> Bounds:
        """How far the errors, as a share of all replies, may fall and rise."""
        low, high = self.limits(finite=finite)
        return self.share * (self.wrong - low), self.share * (high - self.wrong)

    @property
    def errors(self) -> float:
        return self.share * self.wrong


@dataclass(frozen=True)
class _Sample:
    """The scored replies. `weights` says how many each label stands for, and is 0 without one."""

    scored: np.ndarray
    flagged: np.ndarray
    wrong: Floats
    weights: Floats

    @classmethod
    def of(
        cls, predicted: ArrayLike, truth: ArrayLike, inclusion: ArrayLike, strata: ArrayLike | None
    ) -> "_Sample":
        scored = np.isfinite(floats(predicted))
        verdicts, labels, chance = (floats(x)[scored] for x in (predicted, truth, inclusion))
        flagged = verdicts >= 0.5
        labelled = np.isfinite(labels) & (chance > 1e-12)
        weights = np.divide(1, chance.clip(max=1), out=np.zeros_like(chance), where=labelled)
        cells: Codes = flagged.astype(np.intp)
        if strata is not None:
            weights = _calibrated(weights, 2 * label_codes(strata)[scored] + cells)
        wrong = floats(labelled & ((labels >= 0.5) != flagged))
        return cls(scored, flagged, wrong, _calibrated(weights, cells))

    @property
    def labels(self) -> int:
        return int(np.count_nonzero(self.weights))

    def verdict(self, flagged: bool) -> _Verdict:
        rows = self.flagged == flagged
        labelled = rows & (self.weights > 0)
        if not labelled.any():
            return _Verdict(float(rows.mean()))
        weights, wrong = self.weights[labelled], self.wrong[labelled]
        rate, size = float(np.average(wrong, weights=weights)), effective_count(weights)
        if 0 < rate < 1:
            # Errors among the heavier labels make the rate less sure than the weights alone say.
            variance = float(np.sum((weights / weights.sum() * (wrong - rate)) ** 2))
            size = min(size, rate * (1 - rate) / variance)
        unlabelled = 1 - size / int(rows.sum())
        return _Verdict(float(rows.mean()), rate, len(weights), size, unlabelled)


@always_finite
def corrected_rate(
    predicted: ArrayLike,
    truth: ArrayLike,
    inclusion: ArrayLike,
    *,
    clusters: ArrayLike | None = None,
    strata: ArrayLike | None = None,
    unit: str,
) -> Estimate:
    """The true rate in a slice, given arrays over all its replies. n counts the scored replies.

    Only the slice's own labels are used, since a scorer may err more for one group than another.
    The interval joins three errors by their separate limits (Zou and Donner 2008, "Construction
    of confidence limits about effect measures"): false alarms, misses, and the sampling of
    clusters. A verdict with no label in the slice is allowed to be wrong every time.
    """
    sample = _Sample.of(predicted, truth, inclusion, strata)
    n = len(sample.flagged)
    if sample.labels < MIN_LABELS:
        needs = f"a correction needs at least {MIN_LABELS} labelled replies"
        return undefined(f"{needs}, and this slice has {sample.labels}", n)
    alarms, misses = sample.verdict(True), sample.verdict(False)
    value = min(1.0, max(0.0, alarms.share - alarms.errors + misses.errors))
    codes = np.arange(n) if clusters is None else label_codes(clusters)[sample.scored]
    scorer = Clusters.of(sample.flagged, codes)
    subject = f"corrected with {counted(sample.labels, 'label')},"
    if any(verdict.share and not verdict.labels for verdict in (alarms, misses)):
        subject += " all on one of the scorer's two verdicts,"
    found = point(value, n, f"{subject} over", {unit: scorer.count})
    if scorer.count < MIN_CLUSTERS:
        return found.too_few(MIN_CLUSTERS, unit)

    # The scorer's verdicts, drawn towards 0 or 1 until their mean is the corrected rate.
    bound = float(value > scorer.mean)
    kept = (value - bound) / (scorer.mean - bound) if value != scorer.mean else 1.0
    drawn = bound + kept * (sample.flagged - bound)
    least, most = share_limits(drawn, np.ones(len(codes)), [codes])
    if 0 < value < 1:
        size = _size_from_labels(sample, codes, alarms, misses, value)
        by_labels = beta_limits(value, size, _CONTINUITY)
        least, most = min(least, by_labels[0]), max(most, by_labels[1])
    fall, rise = value - least, most - value
    fewer_alarms, more_alarms = alarms.margins(finite=True)
    fewer_misses, more_misses = misses.margins(finite=True)
    low = max(0.0, value - math.hypot(fall, more_alarms, fewer_misses))
    high = min(1.0, value + math.hypot(rise, fewer_alarms, more_misses))
    df = (min(scorer.count, sample.labels) - 1) / 2
    return replace(found.within(low, high, "prediction-powered interval"), df=df)


def agreement(
    predicted: ArrayLike, truth: ArrayLike, inclusion: ArrayLike, strata: ArrayLike | None = None
) -> dict[str, Estimate]:
    """The scorer's `accuracy`, `precision` and `recall`, weighted to stand for all the replies.

    n counts the labels. The scorer's errors are taken as independent between labelled replies.
    """
    sample = _Sample.of(predicted, truth, inclusion, strata)
    if sample.labels == 0:
        return dict.fromkeys(("accuracy", "precision", "recall"), undefined("no labelled replies"))
    alarms, misses = sample.verdict(True), sample.verdict(False)
    n, method = sample.labels, "weighted for the sampling of labels"
    unchecked = undefined("one of the scorer's two verdicts has no labelled reply", n)
    accuracy = recall = unchecked
    precision = undefined("no labelled reply was flagged by the scorer")
    if alarms.labels:
        low, high = alarms.limits()
        precision = Estimate(1 - alarms.wrong, 1 - high, 1 - low, alarms.labels, method=method)
    if all(verdict.labels or not verdict.share for verdict in (alarms, misses)):
        value = max(0.0, 1 - alarms.errors - misses.errors)
        rise, fall = map(math.hypot, alarms.margins(), misses.margins())
        accuracy = Estimate(value, max(0.0, value - fall), min(1.0, value + rise), n, method=method)
        recall = undefined("no reply was labelled positive", n)
        if alarms.share - alarms.errors + misses.errors > 0:
            recall = replace(_recall(alarms, misses), n=n, method=method)
    return {"accuracy": accuracy, "precision": precision, "recall": recall}


def _calibrated(weights: Floats, cells: Codes) -> Floats:
    """Scale the weights so that each cell's labels stand for just as many replies as it has."""
    totals = sums(cells, weights)[cells]
    return weights * np.bincount(cells)[cells] / np.where(totals > 0, totals, 1)


def _size_from_labels(
    sample: _Sample, codes: Codes, alarms: _Verdict, misses: _Verdict, value: float
) -> float:
    """The effective sample size of the true rate, as far as the labels show it.

    The truth may cluster more than the verdicts do, as when a scorer fails on whole groups. The
    clustered variance of each reply's corrected value holds that and the error of sampling labels,
    which is counted elsewhere and so taken out.
    """
    expected = np.where(sample.flagged, alarms.wrong, misses.wrong)
    surprise = sample.weights * (sample.wrong - expected)
    wrong = expected + surprise
    corrected = Clusters.of(np.where(sample.flagged, 1 - wrong, wrong), codes)
    of_labels = float(surprise**2 @ (1 - 1 / sample.weights.clip(1))) / corrected.n**2
    variance = corrected.variance * (t_quantile(corrected.df) / Z) ** 2 - of_labels
    return value * (1 - value) / variance if variance > 0 else math.inf


def _recall(alarms: _Verdict, misses: _Verdict) -> Estimate:
    found, missed = alarms.share - alarms.errors, misses.errors
    more_found, fewer_found = alarms.margins()
    fewer_missed, more_missed = misses.margins()

    def least_share(part: float, fall: float, rest: float, rise: float) -> float:
        if rest + rise == 0:
            return 1.0
        odds = ratio_lower_limit(part, fall, rest, rise)
        return odds / (1 + odds)

    value = found / (found + missed)
    low = least_share(found, fewer_found, missed, more_missed)
    high = 1 - least_share(missed, fewer_missed, found, more_found)
    return Estimate(value, min(low, value), max(high, value))
