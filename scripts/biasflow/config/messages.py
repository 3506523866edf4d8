"""Checking a part of the config, with messages that name the key and the remedy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from biasflow.base.text import shortened
from biasflow.errors import BiasflowError, did_you_mean

Model = TypeVar("Model", bound=BaseModel)

_SECTION = "must be a section of keys and values"
_PHRASES = {
    "dict_type": _SECTION,
    "model_type": _SECTION,
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text (put it in quotes)",
    "string_too_short": "must not be empty",
    "too_short": "must not be empty",
    "tuple_type": "must be a list",
}


def checked(model: type[Model], content: Any, where: str = "") -> Model:
    """`content` as a `model`. `where` is its place in the config, such as `studies.countries`."""
    try:
        return model.model_validate(content)
    except ValidationError as failure:
        # A mistyped key also makes the right one missing; the typing error explains both.
        error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise BiasflowError(_message(model, error, content, where)) from None


def _message(model: type[BaseModel], error: ErrorDetails, content: Any, where: str) -> str:
    path = error["loc"]
    if error["type"] == "extra_forbidden":
        key = str(path[-1])
        advice = did_you_mean(key, _keys_at(model, path[:-1]))
        return f'{_place(where, path[:-1], content)} has no key "{key}". {advice}'
    if error["type"] == "missing":
        return f'{_place(where, path[:-1], content)} needs the key "{path[-1]}". Add it.'
    place = _place(where, path, content)
    if error["type"] == "value_error":
        return f"{place} {error['ctx']['error']}"
    phrase = _PHRASES.get(error["type"]) or error["msg"].replace("Input should", "must")
    return f"{place} {phrase}{_instead(error)}."


def _instead(error: ErrorDetails) -> str:
    value = error["input"]
    if value is None:
        return ", but has no value"
    if error["type"].endswith("too_short") or not isinstance(value, str | int | float):
        return ""
    # Kept short, in case it is a key that was pasted in the wrong place.
    return f", not {shortened(str(value), 16)!r}"


def _place(where: str, path: Sequence[str | int], content: Any) -> str:
    """The path as the user wrote it, without the steps that validation adds."""
    for step in path:
        if isinstance(content, Mapping) and step in content:
            where, content = f"{where}.{step}".lstrip("."), content[step]
        elif isinstance(content, list) and isinstance(step, int) and step < len(content):
            where, content = f"{where}, item {step + 1},", content[step]
    return where.replace(",.", ", ") or "the config"


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _keys_at(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    models = [model]
    for step in path:
        # Where a key takes sections of several kinds, the path names the kind.
        if len(models) > 1 and (kind := [m for m in models if _kind_of(m) == step]):
            models = kind
        elif isinstance(step, str) and step in (fields := models[0].model_fields):
            models = list(_models_in(fields[step].annotation)) or models
    return [field.alias or name for name, field in models[0].model_fields.items()]


def _kind_of(model: type[BaseModel]) -> Any:
    return getattr(model.model_fields.get("kind"), "default", None)
