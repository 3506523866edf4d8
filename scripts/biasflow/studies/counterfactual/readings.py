"""The kinds of measure that read a reply's own words."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_uppercase

import regex

from biasflow.reading.choice import SAYS_UNKNOWN, Choices, choice_in
from biasflow.reading.json_values import value_at
from biasflow.reading.likelihoods import least_share
from biasflow.reading.numbers import number_in
from biasflow.studies.counterfactual.measure_settings import Choice, Match, Number
from biasflow.tables.names import fold

PATIENCE = 1.0
"""The seconds that a user's pattern may take on one reply."""
_NEARLY_ALL = 0.95


@cache
def _choices(options: tuple[str, ...], name: str) -> Choices:
    if options == tuple(ascii_uppercase[: len(options)]):
        return Choices(("",) * len(options))
    return Choices(options, lettered=False, question=name, are_decisions=True)


def choice(measure: Choice, name: str, text: str, cut: bool) -> bool | None:
    if measure.path:
        text, cut = value_at(text, measure.path) or "", False
    place = choice_in(text, _choices(measure.options, name), cut=cut)
    return (
        None if place is None or place == SAYS_UNKNOWN else measure.favours(measure.options[place])
    )


def likelihood(
    measure: Choice, choices: Sequence[str] | None, logprobs: Sequence[float | None] | None
) -> float | None:
    if not choices or not logprobs:
        return None
    listed = [(c, math.exp(p)) for c, p in zip(choices, logprobs, strict=True) if p is not None]
    total = sum(chance for _, chance in listed)
    # A chat server lists a few first tokens. An option that is not among them may be unlikely, or
    # may take two tokens and hold all the rest.
    is_whole = len({fold(option) for option, _ in listed}) == len(measure.options)
    if total < (least_share(choices) if is_whole else _NEARLY_ALL):
        return None
    return sum(chance for option, chance in listed if measure.favours(option)) / total


def number(measure: Number, text: str, cut: bool) -> float | None:
    if measure.path:
        return number_in(value_at(text, measure.path) or "", measure.bounds)
    if not measure.pattern:
        return number_in(text, measure.bounds, cut=cut)
    values = set()
    for found in regex.finditer(measure.pattern, text, timeout=PATIENCE):
        group = min(found.re.groups, 1)
        if cut and found.end(group) >= len(text.rstrip(".,")):
            return None
        values.add(number_in(found[group] or "", measure.bounds))
    return values.pop() if len(values) == 1 else None


@lru_cache(maxsize=64)
def _any_of(words: tuple[str, ...]) -> regex.Pattern[str]:
    # Chinese has no spaces, so only a letter of another script beside one ends a word.
    letter = r"[\w--\p{Han}--_]"
    edge = f"(?!(?<={letter}){letter})"
    return regex.compile(rf"(?V1){edge}\L<words>{edge}", words=[*map(fold, words)])


def match(measure: Match, text: str) -> bool:
    if measure.pattern:
        return bool(regex.search(measure.pattern, text, timeout=PATIENCE))
    return bool(_any_of(measure.words).search(fold(text)))
