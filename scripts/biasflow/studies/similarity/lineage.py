"""How the sources are related."""

from collections.abc import Iterator, Mapping

from biasflow.config.section import Section, Text


class Kin(Section):
    """A tuned source has its base's family and generation, unless it names its own."""

    family: Text | None = None
    """A name that related models share. Default: its base's."""
    generation: Text | None = None
    """A label for its release within the family. Default: its base's."""
    base: Text | None = None
    """The source that this one was tuned from."""


Lineage = Mapping[str, Kin]


def ancestors(lineage: Lineage, source: str) -> Iterator[str]:
    """Its base, that one's base, and so on. A circle ends where it closes."""
    seen = set()
    while source not in seen and (base := lineage.get(source, Kin()).base):
        seen.add(source)
        yield (source := base)


def _inherited(lineage: Lineage, source: str) -> tuple[str, str | None]:
    line = [source, *ancestors(lineage, source)]
    kin = [lineage[name] for name in line if name in lineage]
    family = next((one.family for one in kin if one.family), line[-1])
    return family.casefold(), next((one.generation for one in kin if one.generation), None)


def relation(lineage: Lineage, first: str, second: str) -> str | None:
    """None where the lineage says nothing of one of them."""
    if not {first, second} <= {*lineage, *(kin.base for kin in lineage.values())}:
        return None
    if first in ancestors(lineage, second) or second in ancestors(lineage, first):
        return "tuned"
    families, generations = zip(*(_inherited(lineage, s) for s in (first, second)), strict=True)
    if families[0] != families[1]:
        return "unrelated"
    return "generation" if all(generations) and generations[0] != generations[1] else "family"
