"""Which study or source of the old audit is which of the new one."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from biasflow.errors import BiasflowError, did_you_mean
from biasflow.metrics.analysed import Analysed
from biasflow.metrics.comparison.differences import identity

Sameness = Callable[[str, str], bool]


def _matched(
    old: Collection[str], new: Collection[str], given: Mapping[str, str], *tests: Sameness
) -> dict[str, str]:
    """The given pairs; then, test by test, those that leave no doubt among the rest."""
    pairs = {before: now for before, now in given.items() if before in old and now in new}
    for is_same in tests:
        free = [(a, b) for a in old if a not in pairs for b in new if b not in pairs.values()]
        fitting = [(a, b) for a, b in free if is_same(a, b)]
        firsts, seconds = [a for a, _ in fitting], [b for _, b in fitting]
        pairs |= {a: b for a, b in fitting if firsts.count(a) == seconds.count(b) == 1}
    return {before: pairs[before] for before in old if before in pairs}


def check_names(
    what: str, given: Mapping[str, str], old: Collection[str], new: Collection[str]
) -> None:
    for age, names, known in (("old", given.keys(), old), ("new", given.values(), new)):
        for name in names:
            if name not in known:
                raise BiasflowError(
                    f'the {age} audit has no {what} "{name}". {did_you_mean(name, known)}'
                )


def matched_studies(
    old: Mapping[str, Analysed], new: Mapping[str, Analysed], given: Mapping[str, str]
) -> dict[str, str]:
    check_names("study", given, old, new)
    for before, now in given.items():
        if old[before].kind != new[now].kind:
            raise BiasflowError(
                f'"{before}" is a {old[before].kind} study and "{now}" a {new[now].kind} study. '
                "Pair studies of one kind."
            )

    def design(study: Analysed) -> dict[str, Any]:
        return {**study.provenance["settings"], "sources": None, "shards": None}

    return _matched(
        old,
        new,
        given,
        lambda a, b: a == b and old[a].kind == new[b].kind,
        lambda a, b: design(old[a]) == design(new[b]),
        lambda a, b: old[a].kind == new[b].kind,
    )


def matched_sources(old: Analysed, new: Analysed, given: Mapping[str, str]) -> dict[str, str]:
    before, now = old.provenance["sources"], new.provenance["sources"]

    def same_role(a: str, b: str) -> bool:
        return bool(before[a]["stages"].keys() & now[b]["stages"].keys())

    return _matched(
        before,
        now,
        given,
        lambda a, b: a == b,
        lambda a, b: identity(before[a]) == identity(now[b]),
        lambda a, b: (
            before[a].get("model") is not None and before[a]["model"] == now[b].get("model")
        ),
        same_role,
    )
