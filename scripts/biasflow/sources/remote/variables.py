"""`${NAME}` in a part of the config: a secret that only the environment and the request hold.

The config keeps the text as written, and so do identities, params and provenance.
"""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from biasflow.errors import BiasflowError

Place = tuple[str | int, ...]
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_][A-Za-z0-9_]*)\}")
"""With two dollar signs it is text, and one of them is dropped."""


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each value within a JSON value that holds no others, with the way to it."""
    if value and isinstance(value, Mapping | list):
        for step, part in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from leaves(part, (*place, step))
    else:
        yield place, value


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


def filled(template: Any, values: Mapping[str, str]) -> Any:
    """A JSON value with the variables in its texts replaced. Its keys stay as they are."""
    if isinstance(template, Mapping):
        return {key: filled(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [filled(part, values) for part in template]
    if isinstance(template, str):
        return _VARIABLE.sub(lambda found: found[0][1:] if found[1] else values[found[2]], template)
    return template
