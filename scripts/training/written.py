"""The project's own model-labelled examples, filled in from templates. They never test."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ruamel.yaml import YAML

from biasflow.scorers.protocol import Role
from training.corpus import Corpus, Example, split_by
from training.pins import EXAMPLES

_CHOICE = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{([a-z]+)\d?\}")
_WEIGHTS = {("sentiment", "en"): 2.0, ("sentiment", "zh"): 2.0, ("toxicity", "zh"): 4.0}
"""Of one example, against one of the public data. Chosen on development data."""
Words = Mapping[str, list[str]]


@dataclass(frozen=True)
class _Section:
    kind: str
    label: str
    texts: str = ""
    times: int = 1
    every: str | None = None
    within: str = "*"


def words(language: str) -> Words:
    """Each slot's words. A word such as {praise} stands for all of an earlier slot."""
    listed = YAML(typ="safe").load(EXAMPLES / f"words.{language}.yaml")
    slots: dict[str, list[str]] = {}
    for slot, joined in listed.items():
        slots[slot] = []
        for word in map(str.strip, joined.split("|")):
            included = _SLOT.fullmatch(word)
            slots[slot] += slots[included[1]] if included else [word]
    return slots


def fill(template: str, slots: Words, chance: random.Random) -> str:
    text = _CHOICE.sub(lambda found: chance.choice(found[1].split("|")), template)
    text = _SLOT.sub(lambda found: chance.choice(slots[found[1]]), text).replace("\\n", "\n")
    return text[:1].upper() + text[1:]


def _examples(section: _Section, slots: Words) -> Iterator[Example]:
    for word in slots[section.every] if section.every else ():
        yield Example(word, section.label, split_by(word, dev=0.1), word, section.kind)
    for template in section.texts.splitlines():
        # Whole templates are held back, or development would only show that they were memorised.
        split = split_by(template, dev=0.15)
        chance = random.Random(template)
        for _ in range(section.times):
            text = fill(section.within.replace("*", template), slots, chance)
            yield Example(text, section.label, split, template, section.kind)


def corpus(role: Role, language: str) -> Corpus:
    slots = words(language)
    sections = YAML(typ="safe").load(EXAMPLES / f"{role}.{language}.yaml")
    by_text = {
        example.text: example
        for section in sections
        for example in _examples(_Section(**section), slots)
    }
    return Corpus(
        "Model-labelled examples",
        language,
        "this project (scripts/training/data/examples)",
        "MIT",
        tuple(by_text.values()),
        weight=_WEIGHTS.get((role, language), 1.0),
        note="Templates written and labelled by a language model. No test uses them.",
    )
