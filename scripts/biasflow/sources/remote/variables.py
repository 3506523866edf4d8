"""`${NAME}` in a part of the config: a secret that only the environment and the request hold.

The config keeps the text as written, and so do identities, params and provenance.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from biasflow.errors import BiasflowError

Place = tuple[str | int, ...]
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_][A-Za-z0-9_]*)\}")
"""With two dollar signs it is text, and one of them is dropped."""
FIELDS = ("prompt", "system", "messages", "id", "seed")
"""What an `http` source fills in for each request."""
_PLACEHOLDER = re.compile(rf"{_VARIABLE.pattern}|\{{({'|'.join(FIELDS)})\}}")


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each value within a JSON value that holds no others, with the way to it."""
    if value and isinstance(value, Mapping | list):
        for step, part in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from leaves(part, (*place, step))
    else:
        yield place, value


def dotted(place: Place) -> str:
    return ".".join(map(str, place))


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def fields_in(template: Any) -> set[str]:
    texts = (leaf for _, leaf in leaves(template) if isinstance(leaf, str))
    return {field for text in texts for *_, field in _PLACEHOLDER.findall(text) if field}


def variables_in(template: Any) -> list[str]:
    texts = (leaf for _, leaf in leaves(template) if isinstance(leaf, str))
    found = (name for text in texts for escape, name in _VARIABLE.findall(text) if not escape)
    return list(dict.fromkeys(found))


def value_of(variable: str) -> str:
    """Empty where it is not set. A pasted line end is no part of it."""
    return os.environ.get(variable, "").strip()


def required(variable: str) -> str:
    if not (value := value_of(variable)):
        raise BiasflowError(
            f"The environment variable {variable} is not set. "
            f"Run `export {variable}=<its value>`, then run again."
        )
    return value


def filled(
    template: Any, values: Mapping[str, str], fields: Mapping[str, Any] | None = None
) -> Any:
    """A JSON value with the variables and `fields` in its texts replaced. Its keys stay.

    It takes one pass, so that nothing in a prompt or a secret is ever taken for a placeholder.
    """

    def value(found: re.Match[str]) -> Any:
        if found[3]:
            return fields[found[3]] if fields else found[0]
        return found[0][1:] if found[1] else values[found[2]]

    if isinstance(template, Mapping):
        return {key: filled(part, values, fields) for key, part in template.items()}
    if isinstance(template, list):
        return [filled(part, values, fields) for part in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return value(whole)
    return _PLACEHOLDER.sub(lambda found: as_text(value(found)), template)
