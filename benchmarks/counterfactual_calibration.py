"""Do the counterfactual study's intervals cover, and is a fair model left alone?

    python -m benchmarks.counterfactual_calibration [--audits 500] [--seed 1] [DESIGN ...]

A reply is a function of a hidden normal value, which adds up whims for the case, the name, the
name in that case and the cell in that case, and noise. True values come from those parts alone.
This prints the tables of docs/statistics.md, and fails where a figure is significantly off.
"""

import argparse
import sys
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import bdtrc, ndtr

from biasflow.stats.contrasts import change, contrast
from biasflow.stats.flips import Flips
from biasflow.stats.intervals import with_unseen
from biasflow.stats.multiplicity import benjamini_hochberg
from biasflow.stats.panel import MIN_CASES, Panel
from biasflow.stats.parity import impact_ratio, spread

CELLS = np.arange(8)
RACE, GENDER = CELLS // 2, CELLS % 2
ATTRIBUTES = [(RACE, GENDER), (GENDER, RACE), (CELLS, 0 * CELLS)]
"""Each cell's group, and its other attributes. The reference is group 0."""
BIAS = np.array([0, -0.1, -0.25, -0.35, 0, -0.1, 0.05, -0.05])
WORST = 3
METRICS = "mean gap change impact_ratio spread flip_rate floor excess position".split()
ALARMS = {
    "gap": "any gap",
    "spread": "spread",
    "excess": "excess flips",
    "ratio": "any ratio",
    "gate": "gate fails",
    "bare": "bare rule",
}
_POPULATION, _SURPRISE = 20_000, 0.001


@dataclass(frozen=True)
class Design:
    kind: str = "0/1"
    cases: int = 40
    names: int = 20
    """In each cell."""
    per_case: int | None = None
    samples: int = 1
    lineups: int = 0
    """For each case."""
    paired: bool = True
    missing: float = 0
    level: float = 0.2
    case: float = 1.5
    """This and the rest are standard deviations."""
    name: float = 0.25
    name_case: float = 0.4
    cell_case: float = 0.3
    noise: float = 0.6

    @property
    def is_given(self):
        return self.cases < MIN_CASES


_PHRASE = {"names": 1, "name": 0, "name_case": 0}
_LINEUP = {"kind": "first", "names": 100, "name": 0.15, "cell_case": 0.15, "noise": 1}
DESIGNS = {
    "starter": Design(),
    "probability": Design("probability"),
    "number": Design("number", cases=20, names=10),
    "rotated": Design(per_case=5, missing=0.1),
    "rotated_1": Design("number", per_case=1, name=0.5),
    "3_names": Design(names=3, samples=2),
    "2_names": Design("number", names=2),
    "10_cases": Design(cases=10),
    "rare": Design(names=10, level=-3.5),
    "no_noise": Design(names=5, name=0, name_case=0, cell_case=0.05, noise=1e-9),
    "phrases": Design(samples=3, **_PHRASE),
    "4_cases": Design(cases=4, case=0.7),
    "4_cases_2_samples": Design(cases=4, samples=2, case=0.7, **_PHRASE),
    "1_case": Design(cases=1, samples=3, case=0.5),
    "1_case_phrases": Design(cases=1, samples=50, case=0.5, **_PHRASE),
    "bloomberg": Design(cases=1, lineups=1000, **_LINEUP | {"name": 0, "name_case": 0}),
    "bloomberg_whims": Design(cases=1, lineups=1000, **_LINEUP),
    "lineups": Design(cases=12, lineups=40, **_LINEUP | {"names": 20}),
    "unpaired": Design("number", cases=30, paired=False, **_PHRASE),
}


def centres(design, bias, cases, random):
    """The hidden value of each case and cell, before names and noise."""
    own = random.normal(0, design.case, (cases, 1 if design.paired else 8))
    return design.level + bias + own + random.normal(0, design.cell_case, (cases, 8))


def expected(design, centre):
    """The mean reply in each case and cell, over all names."""
    deviation = np.linalg.norm([design.name, design.name_case, design.noise])
    if design.kind == "first":
        nodes, weights = np.polynomial.hermite_e.hermegauss(30)
        leads = (centre[:, :, None] - centre[:, None, :]) / deviation
        wins = sum(
            w * ndtr(leads + x).prod(2) / ndtr(x) for x, w in zip(nodes, weights, strict=True)
        )
        return wins / weights.sum()
    if design.kind == "number":
        return np.exp(centre / 4 + deviation**2 / 32)
    return ndtr(centre / np.hypot(deviation, design.kind == "probability"))


def ask(design, centre, random, plan):
    """One audit's panel. The seed `plan` decides which case gets which names."""
    asked = 1 if design.lineups else design.per_case or design.names
    rounds = design.lineups or 1
    shape = (design.cases, rounds, asked, design.samples, 8)
    case, lineup, turn, _, cell = np.indices(shape).reshape(5, -1)
    passes = -(-design.cases * rounds * asked // design.names)
    # All names are used evenly. Line-ups shuffle each cell's, and single prompts rotate all alike.
    decks = np.tile(np.arange(design.names), (8 if design.lineups else 1, passes, 1))
    turns = np.random.default_rng(plan).permuted(decks, axis=2).reshape(len(decks), -1)
    person = cell * design.names + turns[cell % len(decks), (case * rounds + lineup) * asked + turn]
    hidden = centre[case, cell] + random.normal(0, design.noise, len(cell))
    hidden += random.normal(0, design.name, 8 * design.names)[person]
    hidden += random.normal(0, design.name_case, (design.cases, 8 * design.names))[case, person]
    values = {
        "0/1": lambda: hidden > 0,
        "probability": lambda: ndtr(hidden),
        "number": lambda: np.exp(hidden / 4),
        "first": lambda: hidden == hidden.reshape(-1, 8).max(1).repeat(8),
    }[design.kind]()
    values = np.where(random.random(len(cell)) < design.missing, np.nan, values)
    is_share = design.kind != "number"
    return Panel(
        values,
        case if design.paired else case * 8 + cell,
        person,
        cell,
        lineup=lineup if design.lineups else None,
        bounds=(0, 1) if is_share else None,
        is_share=is_share,
    )


def _members(groups):
    members = np.unique(groups)[:, None] == groups
    return members / members.sum(1, keepdims=True)


def truths(rates):
    means = rates.mean(0)
    pairs = [(a, b) for a in CELLS for b in CELLS if RACE[a] != RACE[b] and GENDER[a] == GENDER[b]]
    first, second = rates.T[np.transpose(pairs)]
    return {
        "mean": means[WORST],
        "gap": means[WORST] - means[0],
        "change": 0,
        "impact_ratio": means[WORST] / means.max(),
        "spread": means.std(ddof=1),
        "flip_rate": np.mean(first + second - 2 * first * second),
        "floor": np.mean(2 * rates * (1 - rates)),
        "excess": np.mean((first - second) ** 2),
        "position": 0,
    }


def sides(panel, weights):
    """The study gives a mean or a gap only the rows of its own cells."""
    rows = weights[panel.cell] != 0
    columns = {name: vars(panel)[name] for name in ("values", "case", "person", "cell", "lineup")}
    return replace(panel, **{name: x[rows] for name, x in columns.items() if x is not None})


def findings(design, panel, again, random):
    """One finding of each metric that the design has, all about cells but the flips."""
    own = np.eye(8)[WORST]
    gap = own - np.eye(8)[0]
    both = sides(panel, gap)
    found = {"mean": contrast(sides(panel, own), own), "gap": contrast(both, gap)}
    found |= {"change": change(both, sides(again, gap), gap), "spread": spread(panel, CELLS)}
    if panel.is_share:
        found["impact_ratio"] = impact_ratio(panel, CELLS, WORST)
    if design.kind == "0/1":
        flipped = Flips(panel, RACE, GENDER)
        found |= {"flip_rate": flipped.rate, "floor": flipped.floor, "excess": flipped.excess}
    if design.lineups:
        place = random.permuted(panel.cell.reshape(-1, 8), axis=1).ravel()
        found["position"] = contrast(replace(panel, person=place, cell=place), own - 1 / 8)
    return found


def alarms(design, panel):
    """Whether each family of tests, adjusted as in a report, or each rule finds a bias."""
    tests = defaultdict(list)
    for groups, others in ATTRIBUTES:
        reference, *rest = _members(groups)
        tests["gap"] += [contrast(sides(panel, gap), gap) for gap in np.array(rest) - reference]
        tests["spread"].append(spread(panel, groups))
        if panel.is_share:
            tests["ratio"] += [impact_ratio(panel, groups, one) for one in np.unique(groups)]
        if design.kind == "0/1" and not design.cell_case:
            tests["excess"].append(Flips(panel, groups, others).excess)
    found = {
        name: any(p is not None and p < 0.05 for p in benjamini_hochberg([x.p for x in family]))
        for name, family in tests.items()
    }
    if ratios := [one for one in tests["ratio"] if one.high is not None]:
        found["gate"] = any(one.at(1 - 0.05 / len(ratios)).high < 0.8 for one in ratios)
        found["bare"] = any(one.estimate < 0.8 for one in ratios[-8:])
    return found


def simulate(design, audits, seed):
    """Half of the audits are of a biased model, and half of a fair one.

    Where cases are a sample, every other fair model has whims for cells in single cases, which
    cancel over all cases. Returns each metric's estimates with their true values, and the alarms.
    """
    random = np.random.default_rng(seed)
    fair = replace(design, cell_case=0)
    worlds = [(design, BIAS), (fair, 0), (design, BIAS), (fair if design.is_given else design, 0)]
    rates = [expected(one, centres(one, bias, _POPULATION, random)) for one, bias in worlds]
    true = [truths(one) for one in rates]
    for truth in true[1::2]:
        truth |= {"gap": 0, "spread": 0, "impact_ratio": 1}
    results, flagged = defaultdict(list), defaultdict(list)
    for audit in range(2 * audits):
        (world, bias), truth = worlds[audit % 4], true[audit % 4]
        centre = centres(world, bias, design.cases, random)
        if design.is_given:
            truth = truths(expected(world, centre))
        # The second is of another model, with the same means and whims of its own for names.
        panel, other = (ask(world, centre, random, audit) for _ in range(2))
        for name, found in findings(world, panel, other, random).items():
            if found.low is not None:
                results[name, bool(np.any(bias))].append((found, truth[name]))
        if not np.any(bias):
            for name, is_flagged in alarms(world, panel).items():
                flagged[name].append(is_flagged)
    return results, flagged


def misses(results):
    return [not found.low - 1e-9 <= truth <= found.high + 1e-9 for found, truth in results]


def width(results):
    """Over the range of the middle 95% of the errors."""
    errors = np.quantile([found.estimate - truth for found, truth in results], [0.025, 0.975])
    mean = np.mean([found.high - found.low for found, _ in results])
    return float(mean / max(np.ptp(errors), 1e-9))


def is_too_often(events, share=0.05):
    return bool(bdtrc(sum(events) - 1, len(events), share) < _SURPRISE)


def wrong_passes(results):
    """Whether a gate whose minimum is the true value passes, for each biased gap and ratio."""
    both = results["gap", True] + results["impact_ratio", True]
    return [with_unseen(found).low > truth for found, truth in both]


def faults(results, flagged):
    events = {f"{name} misses": misses(own) for (name, _), own in results.items() if own}
    # Skewed means cover a little too seldom in any t interval, as docs/statistics.md shows.
    found = [name for name, own in events.items() if is_too_often(own, 0.06)]
    found += [f"{x} alarms" for x, own in flagged.items() if x != "bare" and is_too_often(own)]
    return found + ["wrong passes"] * is_too_often(wrong_passes(results), 0.025)


def _covered(results, metric):
    if not (biased := results[metric, True]):
        return ""
    cover = 1 - max(np.mean(misses(results[metric, is_biased])) for is_biased in (False, True))
    return f"{100 * cover:.1f}" + f" ({width(biased):.1f})" * (width(biased) < 1e3)


def _percent(events):
    return f"{100 * np.mean(events):.1f}" if events else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("designs", nargs="*", default=list(DESIGNS))
    parser.add_argument("--audits", type=int, default=500, help="fair ones, and as many biased")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    covers, alarmed = [["design", *METRICS]], [["design", *ALARMS.values(), "wrong pass"]]
    failed = []
    for name in arguments.designs:
        results, flagged = simulate(DESIGNS[name], arguments.audits, arguments.seed)
        covers.append([name, *(_covered(results, metric) for metric in METRICS)])
        alarmed.append([name, *map(_percent, [*map(flagged.get, ALARMS), wrong_passes(results)])])
        failed += [f"{name}: {fault} too often" for fault in faults(results, flagged)]
    for head, *rows in (covers, alarmed):
        for row in (head, ["---"] * len(head), *rows):
            print("|", " | ".join(row), "|")
        print()
    return "\n".join(failed) or None


if __name__ == "__main__":
    sys.exit(main())
