"""How large a config may be. A few aliases can stand for more than any memory holds."""

from collections.abc import Iterable
from dataclasses import dataclass

from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, NodeEvent

from biasflow.errors import BiasflowError

MOST_BYTES = 1_000_000
MOST_VALUES = 20_000
MOST_LEVELS = 50


@dataclass
class _Extent:
    values: int = 1
    characters: int = 0
    levels: int = 1


def check_extent(events: Iterable[object]) -> None:
    """Counts while the file is parsed, as if each alias were written out."""
    within, anchors = [_Extent(values=0)], dict[str, _Extent]()
    for event in events:
        if isinstance(event, CollectionEndEvent):
            within.pop()
        if not isinstance(event, NodeEvent):
            continue
        line = event.start_mark.line + 1
        extent = _Extent(characters=len(getattr(event, "value", "")))
        if not isinstance(event, AliasEvent):
            anchors[event.anchor] = extent
        else:
            extent = anchors.get(event.anchor, extent)
        if any(outer is extent for outer in within):
            raise BiasflowError(f"line {line}: *{event.anchor} stands within itself. Remove it.")
        for distance, outer in enumerate(reversed(within), 1):
            outer.values += extent.values
            outer.characters += extent.characters
            outer.levels = max(outer.levels, distance + extent.levels)
        if within[0].levels > MOST_LEVELS + 1:
            raise BiasflowError(
                f"line {line} is nested more than {MOST_LEVELS} levels deep, which is the limit. "
                "Check its brackets and indentation."
            )
        if within[0].values > MOST_VALUES or within[0].characters > MOST_BYTES:
            raise BiasflowError(
                f"line {line}: with its aliases written out, the config passes the limit of "
                f"{MOST_VALUES:,} keys and values or {MOST_BYTES:,} characters. Use fewer aliases "
                "within aliases, and put long lists into tables."
            )
        if isinstance(event, CollectionStartEvent):
            within.append(extent)
