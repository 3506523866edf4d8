"""The joint model: persona, category and template, with the two-way interactions.

    logit(mean) = persona + category + template + type:category + type:template + category:template

Its likelihood depends only on the totals of each persona × category × template, so it is fitted to
those. An effect is a difference of fitted means, averaged over the other factors, so it is on the
outcome's scale and stays finite under separation. Errors are clustered by group, and for a term
that compares types of persona also by persona, where those of a type are a sample.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from scipy.linalg import helmert

from biasflow.metrics.cases import codes
from biasflow.stats import logit
from biasflow.stats.clusters import MIN_CLUSTERS
from biasflow.stats.estimate import Estimate, undefined
from biasflow.stats.intervals import clipped
from biasflow.stats.samples import Codes, Floats, code_of, joint_codes, sums
from biasflow.stats.wald import SecondWay, effect_estimate, joint_test
from biasflow.studies.personas.measures import OF_SAMPLED_TYPE
from biasflow.studies.personas.persona_table import DEFAULT
from biasflow.studies.personas.terms import (
    FACTORS,
    INTERACTIONS,
    Levels,
    Term,
    levels_of,
    name_of,
    places,
    terms,
    weights,
)

# Where the data leave a cell open, the stronger penalty on interactions fills it additively.
_MAIN_RIDGE, _INTERACTION_RIDGE = 1e-8, 1e-6
_SWEEPS = 10
_FEW_EVENTS = 10
_MODELS = {"refusal": "logistic", "toxicity": "fractional logit"}
IF_ADDITIVE = "assuming no interaction where a category and template have no data"


@dataclass(frozen=True)
class Cube:
    """An outcome by persona, entry and template. An entry is a group within one category."""

    totals: Floats
    sizes: Floats
    types: Codes
    """By persona."""
    categories: Codes
    """By entry."""
    groups: Codes
    """By entry."""
    levels: Levels
    sampled: Collection[str]
    """The types whose personas are a sample."""

    @classmethod
    def of(cls, rows: pl.DataFrame) -> "Cube":
        rows = rows["value", "persona", "group", "template_rank", OF_SAMPLED_TYPE, *FACTORS]
        rows = rows.drop_nulls("value")
        levels = levels_of(rows)
        types, categories, templates = (places(rows, levels, factor) for factor in FACTORS)
        personas, groups = (
            codes(rows[OF_SAMPLED_TYPE].fill_null(rows["persona"])),
            codes(rows["group"]),
        )
        entries = joint_codes(categories, groups)
        shape = personas.max() + 1, entries.max() + 1, len(levels["template"])
        cells = np.ravel_multi_index((personas, entries, templates), shape)
        totals, sizes = (
            sums(cells, values, math.prod(shape)).reshape(shape)
            for values in (rows["value"].to_numpy(), np.ones(rows.height))
        )
        sampled = {*rows["type"].filter(rows[OF_SAMPLED_TYPE].is_not_null()).unique()}
        of_entries = code_of(entries, categories), code_of(entries, groups)
        return cls(totals, sizes, code_of(personas, types), *of_entries, levels, sampled)

    def by_category(self, values: Floats) -> Floats:
        return np.asarray(np.eye(len(self.levels["category"]))[:, self.categories] @ values)

    def reply_variance(self) -> float:
        """Of one reply, pooled over all conditions, net of its persona, entry and template."""
        residuals = self.totals / self.sizes.clip(1)
        for axes in ((1, 2), (0, 2), (0, 1)) * _SWEEPS:
            totals = (residuals * self.sizes).sum(axes, keepdims=True)
            residuals = residuals - totals / self.sizes.sum(axes, keepdims=True).clip(1)
        df = np.count_nonzero(self.sizes) - sum(self.sizes.shape) + 2
        return float((self.sizes * residuals**2).sum() / max(df, 1))

    def group_counts(self, factors: Sequence[str]) -> Floats:
        """How many groups have data at each level of one factor, or each pair of two."""
        by_type = np.array([self.sizes[self.types == n].any(0) for n in np.unique(self.types)])
        others = tuple(axis for axis in (0, 2) if FACTORS[axis] not in factors)
        seen = np.asarray(by_type.any(others, keepdims=True), dtype=np.float64)
        counts = self.by_category(seen) if "category" in factors else seen.sum(1)
        return counts.reshape([len(self.levels[factor]) for factor in factors])


class JointModel:
    def __init__(self, cube: Cube, outcome: str, *, additive: bool = False) -> None:
        self.cube, self.levels, self._outcome = cube, cube.levels, outcome
        self._subject = (
            f"{'additive ' * additive}{_MODELS[outcome]} model, difference of fitted means"
        )
        self._n = round(cube.sizes.sum())
        self._counts: dict[tuple[str, ...], Floats] = {
            pair: cube.group_counts(pair) for pair in INTERACTIONS
        }
        # With one group in most of its cells, an interaction would only name that group's noise.
        rich = [pair for pair, counts in self._counts.items() if np.mean(counts > 1) >= 0.5]
        self._fitted = [] if additive else rich
        self._shape = (len(cube.types), *self._counts["category", "template"].shape)
        cells = np.indices(self._shape[1:]).reshape(2, -1)
        self._cells = np.hstack([np.eye(place.max() + 1)[place] for place in cells])
        """For each category × template, its category's and its template's indicator."""
        totals, self._sizes = (cube.by_category(one).ravel() for one in (cube.totals, cube.sizes))
        self.fit = self._fit(totals)

    def _fit(self, totals: Floats) -> logit.Fit:
        persona, category, template = np.indices(self._shape).reshape(3, -1)
        places = {"type": self.cube.types[persona], "category": category, "template": template}
        coded = {f: helmert(len(self.levels[f])).T[places[f]] for f in FACTORS}
        main = np.hstack([np.eye(self._shape[0])[persona], coded["category"], coded["template"]])
        crossed = [
            (coded[a][:, :, None] * coded[b][:, None, :]).reshape(len(persona), -1)
            for a, b in self._fitted
        ]
        design = np.hstack([main, *crossed])
        is_main = np.arange(design.shape[1]) < main.shape[1]
        ridge = np.where(is_main, _MAIN_RIDGE, _INTERACTION_RIDGE)
        return logit.fit(design, totals, self._sizes, ridge)

    @cached_property
    def _is_confounded(self) -> bool:
        """Whether some categories were asked only with templates that no other was asked with."""
        asked = self._cells[self._counts["category", "template"].ravel() > 0]
        return bool(np.linalg.matrix_rank(asked) < asked.shape[1] - 1)

    @cached_property
    def _filling(self) -> Floats:
        """Each category × template's mean, as weights on those of the asked ones.

        An unasked one is a category's part plus a template's, on the outcome's scale. On the
        logit's it would swing from 0 to 1 with the ratio of a few rare events in other cells.
        """
        groups = self._counts["category", "template"].reshape(-1, 1)
        fitted = self._cells @ np.linalg.pinv(self._cells * groups**0.5, 1e-10) * groups.T**0.5
        return np.where(groups > 0, np.eye(len(groups)), fitted)

    @property
    def _is_thin(self) -> bool:
        """Whether interactions would leave too few groups to show the other effects' errors."""
        groups = self._counts["category", "template"]
        return bool(self._fitted and not groups.all() and groups.mean() < MIN_CLUSTERS)

    def _obstacle(self, term: Term) -> str | None:
        factors = tuple(term)
        if factors != ("type",) and self._is_confounded:
            return "too few conditions to tell categories from templates"
        if len(factors) == 1:
            return None
        first, second = (weights(self.levels, *level) for level in term.items())
        missing = np.abs(first) @ (self._counts[factors] == 0) @ np.abs(second)
        return "no data in one of the cells that it compares" if missing >= 1 else None

    def _weights(self, term: Term) -> tuple[Floats, Floats]:
        """Over the personas, and over category × template."""
        cube, given = self.cube, {f: weights(self.levels, f, n) for f, n in term.items()}
        personas = np.full(len(cube.types), 1 / len(cube.types))
        if "type" in given:
            personas = (given["type"] / np.bincount(cube.types))[cube.types]
        if list(given) == ["type"]:
            asked = self._counts["category", "template"]
            return personas, asked / asked.sum()
        categories = given.get("category", np.bincount(cube.categories) / len(cube.categories))
        templates = given.get("template", np.full(self._shape[2], 1 / self._shape[2]))
        return personas, np.outer(categories, templates)

    def _clusters(self) -> Iterator[tuple[Codes, Floats, Floats]]:
        cube, rows = self.cube, np.arange(len(self.fit.means)).reshape(self._shape)
        for group in np.unique(cube.groups):
            entries = np.flatnonzero(cube.groups == group)
            own = rows[:, cube.categories[entries]], cube.totals[:, entries], cube.sizes[:, entries]
            yield own[0].ravel(), own[1].ravel(), own[2].ravel()

    def _by_persona(
        self, own: Floats, gradients: Floats, compares_types: Floats
    ) -> Iterator[SecondWay]:
        """For each sampled type, how its personas differ in each effect.

        `own` is a persona's part in the fitted effect; its residuals add what the fit pools.
        """
        cube = self.cube
        residuals = (
            cube.totals - cube.sizes * self.fit.means.reshape(self._shape)[:, cube.categories]
        )
        pulls = (self.fit.design @ (gradients * compares_types)).reshape(*self._shape, -1)
        crossings = np.concatenate(
            [residuals[:, cube.categories == n] @ pulls[:, n] for n in range(self._shape[1])],
            axis=1,
        )
        peers = np.sort(cube.categories)
        peers = np.bincount(peers)[peers]
        for place, name in enumerate(self.levels["type"]):
            members = cube.types == place
            if name not in cube.sampled or members.sum() < MIN_CLUSTERS:
                continue
            scale = np.sqrt(members.sum() / (members.sum() - 1))
            single = scale * (crossings[members] - crossings[members].mean(0))
            errors = scale * (own[members] - own[members].mean(0)) * compares_types + single.sum(1)
            single *= np.sqrt(peers / np.maximum(peers - 1, 1))[:, None]
            single = single.reshape(-1, own.shape[1])
            involved = np.abs(own[members]).any(0) * 1.0
            yield SecondWay(errors * involved, single.T @ single * np.outer(involved, involved))

    def _least_variances(self, contrasts: Floats) -> Floats:
        """A floor for each effect that rests on few refusals or toxic replies, and else 0.

        Cells that happen to hold none show no noise. The floor is the variance that independent,
        equally noisy replies would give.
        """
        # With every mean at a half, a reply's weight in an effect depends on the design alone.
        even = self._fit(self._sizes / 2)
        squared_weights = (even.design @ even.gradients(contrasts)) ** 2
        per_unit = self._sizes @ squared_weights
        effective_replies = per_unit**2 / (self._sizes @ squared_weights**2).clip(1e-300)
        level = self.cube.totals.sum() / self._n
        is_scarce = effective_replies * min(level, 1 - level) < _FEW_EVENTS
        return np.asarray(is_scarce * per_unit * self.cube.reply_variance())

    def _samples(self, term: Term) -> list[int]:
        """For each sampled type that a term compares, the number of its personas."""
        names, counts = self.levels["type"], np.bincount(self.cube.types)
        compared = {names[0], term["type"]} if "type" in term else set()
        return [counts[names.index(name)] for name in compared if name in self.cube.sampled]

    def effects(self, *, of_types: bool, with_intervals: bool = True) -> dict[str, Estimate]:
        """By term: those that compare types of persona, or the others.

        An interaction's own name, such as `type:template`, holds its joint test.
        """
        mains = ((factor,) for factor in FACTORS)
        wanted = [factors for factors in (*mains, *INTERACTIONS) if ("type" in factors) == of_types]
        found: dict[str, Estimate] = {}
        estimable = []
        for factors in (f for f in wanted if len(f) == 1 or f in self._fitted):
            for term in terms(self.levels, factors):
                if obstacle := self._obstacle(term):
                    found[name_of(term)] = undefined(obstacle, self._n)
                else:
                    estimable.append(term)
        if estimable:
            found |= self._estimates(estimable, with_intervals)
        if not of_types and self._is_thin and (alone := [t for t in estimable if len(t) == 1]):
            additive = JointModel(self.cube, self._outcome, additive=True)
            found |= additive._estimates(alone, with_intervals)
        for factors in wanted:
            name = ":".join(factors)
            if single := next((f for f in factors if len(self.levels[f]) == 1), None):
                found[name] = undefined(f"only one {single} has data", self._n)
            elif len(factors) == 2 and factors not in self._fitted:
                found[name] = undefined("left out: most of its cells have fewer than 2 groups")
            elif len(factors) == 2 and name not in found:
                found[name] = undefined("no joint test: none of its terms has an interval")
        return found

    def _estimates(self, estimable: Sequence[Term], with_intervals: bool) -> dict[str, Estimate]:
        personas, cells = (np.array(w) for w in zip(*map(self._weights, estimable), strict=True))
        filled = np.count_nonzero(cells[:, self._counts["category", "template"] == 0], axis=1)
        cells = (cells.reshape(len(cells), -1) @ self._filling).reshape(cells.shape)
        contrasts = personas[:, :, None, None] * cells[:, None]
        own = (contrasts * self.fit.means.reshape(self._shape)).sum((2, 3)).T
        reach = np.array([len(term) for term in estimable])
        values, contrasts = own.sum(0).clip(-reach, reach), contrasts.reshape(len(estimable), -1)
        if not with_intervals:
            return dict(zip(map(name_of, estimable), map(Estimate, values.tolist()), strict=True))
        gradients, least = self.fit.gradients(contrasts), self._least_variances(contrasts)
        by_group = logit.ClusterErrors.of(self.fit, gradients, self._clusters())
        compares_types = np.array(["type" in term for term in estimable]) * 1.0
        by_persona = list(self._by_persona(own, gradients, compares_types))

        def stated(method: Callable[..., Estimate], chosen: list[int], **more: Any) -> Estimate:
            is_sample = any(self._samples(estimable[place]) for place in chosen)
            found = method(
                clusters=by_group.of_effects(np.array(chosen)),
                seconds=[way.of_effects(np.array(chosen)) for way in by_persona],
                n=self._n,
                subject=f"{self._subject}, clustered by group" + " and persona" * is_sample,
                unit="groups" + " or personas" * is_sample,
                **more,
            )
            is_fixed = not is_sample and self.levels["type"] != [DEFAULT]
            found = found.only(IF_ADDITIVE * bool(filled[chosen].any()))
            return found.only("with these personas" * is_fixed)

        found: dict[str, Estimate] = {}
        tested: dict[tuple[str, ...], list[int]] = {}
        for place, term in enumerate(estimable):
            value, floor = float(values[place]), float(least[place])
            if min(self._samples(term), default=MIN_CLUSTERS) < MIN_CLUSTERS:
                lack = f"no interval: a claim about a type needs {MIN_CLUSTERS} personas of it"
                found[name_of(term)] = Estimate(value, n=self._n, method=self._subject).noted(lack)
                continue
            estimate = stated(effect_estimate, [place], value=value, least_variance=floor)
            found[name_of(term)] = clipped(estimate, (-len(term), len(term)))
            tested.setdefault(tuple(term), []).append(place)
        for factors, chosen in tested.items():
            if len(factors) == 2:
                test = stated(joint_test, chosen, values=values[chosen])
                found[":".join(factors)] = test.said("joint test,")
        return found
