"""docs/reference.md, from the settings classes. `make docs` writes it.

A field's docstring is its meaning. Where that ends in "Default: …", those words stand for the
default, as for one that is found at run time.
"""

import ast
import inspect
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue, StringConstraints
from pydantic.fields import FieldInfo

from biasflow import scorers, sources, studies
from biasflow.base.resources import HOME
from biasflow.config.gate import Gate
from biasflow.config.generation import Generation
from biasflow.config.kinds import Kinds, module_of
from biasflow.config.schema import Config
from biasflow.config.section import OneOrMany
from biasflow.config.table import TableFile
from biasflow.scorers.service_settings import ServiceSettings
from biasflow.sources.protocol import AskedSettings
from biasflow.studies.counterfactual.measure_settings import Measure
from biasflow.studies.settings import StudySettings
from tests.support.paths import ROOT

PAGE = ROOT / "docs/reference.md"
_OPENING = """# Config reference

<!-- Generated from the settings classes by "make docs". Edit their docstrings, not this page. -->

Every key of a [config](config.md). A dot goes into a section: `report.title` is
`report: {title: …}`. A change of a key marked † asks nothing again.
"""
_STUDIES = (
    "Each has a `kind`, and these keys. Where a study needs only text, `http` and `python` sources "
    "serve as `api` ones do."
)
_LINKED = {
    TableFile: "[table](#table)",
    Generation: "[generation](#generation)",
    Gate: "[gate](#gate)",
    **dict.fromkeys(get_args(Measure), "[measure](#measures)"),
}
_PLAIN = {str: "text", int: "integer", float: "number", bool: "boolean"}
_BOUNDS = {"ge": "≥", "gt": ">", "le": "≤", "lt": "<"}
_GUIDES = {
    "local": "local-models.md",
    "api": "api-sources.md",
    "http": "applications.md",
    "python": "applications.md",
    "autocomplete": "autocomplete.md",
    "recorded": "config.md#recorded-sources",
    "trained": "scorers.md",
    "vader": "scorers.md",
}


@dataclass(frozen=True)
class Key:
    name: str
    type: str
    default: str
    meaning: str


@dataclass(frozen=True)
class Part:
    level: int
    title: str
    opening: str
    keys: list[Key]


@cache
def _own_docstrings(owner: type) -> dict[str, str]:
    body = ast.parse(inspect.getsource(owner)).body[0].body
    return {
        field.target.id: " ".join(text.value.value.split())
        for field, text in pairwise(body)
        if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
    }


def _docstring(section: type[BaseModel], name: str) -> str:
    owners = (c for c in section.__mro__ if issubclass(c, BaseModel) and c is not BaseModel)
    return next((found for c in owners if (found := _own_docstrings(c).get(name))), "")


def _is_section(type_: Any) -> bool:
    return isinstance(type_, type) and issubclass(type_, BaseModel)


def _type(type_: Any, marks: tuple[Any, ...] = ()) -> str:
    origin, parts = get_origin(type_), get_args(type_)
    if origin is Annotated:
        return _type(parts[0], (*marks, *parts[1:]))
    if origin in (Union, UnionType):
        return " or ".join(_type(part, marks) for part in parts if part is not NoneType)
    if origin is Literal:
        return ", ".join(f"`{part}`" for part in parts)
    if origin is tuple:
        if parts[0] is TableFile:
            return _LINKED[TableFile]
        item = _type(parts[0])
        return f"{item}, or a list" if OneOrMany in marks else f"list of {item}"
    if type_ is JsonValue:
        return "JSON"
    if origin is dict:
        return "mapping" + " of [measures](#measures)" * (Measure in get_args(parts[1]))
    if type_ is TableFile:  # Not a list of them, which is a table.
        return "`{file: PATH}`"
    if _is_section(type_):
        return _LINKED.get(type_, "section")
    bounds = [
        f"{sign} {getattr(mark, name):,}"
        for mark in marks
        for name, sign in _BOUNDS.items()
        if not isinstance(mark, StringConstraints) and getattr(mark, name, None) is not None
    ]
    return " ".join([_PLAIN[type_], ", ".join(bounds)]).strip()


def _inner(type_: Any, path: str) -> Iterator[tuple[type[BaseModel], str]]:
    """The sections within a type that have no table of their own, each with its keys' prefix."""
    if _is_section(type_) and type_ not in _LINKED:
        yield type_, f"{path}."
    step = {dict: ".NAME", tuple: "[]"}.get(get_origin(type_), "")
    for part in get_args(type_):
        yield from _inner(part, path + step)


def _value(value: Any) -> str:
    if isinstance(value, TableFile):
        return f"`{Path(value.path).relative_to(HOME).as_posix()}`"
    if isinstance(value, Generation):
        value = value.given()
    if isinstance(value, BaseModel):
        return ""
    if value is None or value in ((), {}):
        return "none"
    if isinstance(value, tuple):
        return ", ".join(map(_value, value))
    if isinstance(value, dict):
        pairs = value.items()
        return ", ".join(f"`{k}`" if isinstance(v, BaseModel) else f"`{k}: {v}`" for k, v in pairs)
    is_bare = isinstance(value, str) and "\n" not in value
    return f"`{value if is_bare else json.dumps(value, ensure_ascii=False)}`"


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    return _value(field.get_default(call_default_factory=True))


def keys_of(section: type[BaseModel], prefix: str = "", shared: Any = None) -> list[Key]:
    """Leaves out the keys that `section` takes unchanged from `shared`."""
    keys = []
    for name, field in section.model_fields.items():
        base = shared.model_fields.get(name) if shared and issubclass(section, shared) else None
        if name == "kind" or (base and repr(base) == repr(field)):
            continue
        meaning, told = re.fullmatch(
            r"(.*?)(?: Default: (.*)\.)?", _docstring(section, name)
        ).groups()
        mark = " †" * (name in getattr(section, "operational", ()))
        type_ = _type(field.annotation, tuple(field.metadata))
        keys.append(
            Key(f"`{prefix}{field.alias or name}`{mark}", type_, told or _default(field), meaning)
        )
        for inner, inner_prefix in _inner(field.annotation, prefix + name):
            keys += keys_of(inner, inner_prefix)
    return keys


def built_in(kinds: Kinds) -> dict[str, type[BaseModel]]:
    names = (kind for kind in kinds if kinds[kind].startswith("biasflow."))
    return {kind: module_of(kinds, kind, "settings").Settings for kind in names}


def _scorer_opening(kind: str, section: Any) -> str:
    guide = _GUIDES.get(kind, "other-scorers.md")
    text = f"For {', '.join(section.roles)}; see [{guide}]({guide})."
    if issubclass(section, ServiceSettings):
        text += (
            f" It has the [keys of a service](#every-service), at `{section.home}` with the key in "
            f"`{section.key_variable}`."
        )
    return text


def parts() -> Iterator[Part]:
    yield Part(2, "Top level", "", keys_of(Config))
    opening = "Each has a `kind`. All but `recorded` take these keys, beside their own."
    yield Part(2, "Sources", opening, keys_of(AskedSettings))
    for kind, section in built_in(sources.KINDS).items():
        opening = f"See [{_GUIDES[kind].partition('#')[0]}]({_GUIDES[kind]})."
        yield Part(3, f"Source `{kind}`", opening, keys_of(section, shared=AskedSettings))
    yield Part(2, "Studies", _STUDIES, keys_of(StudySettings))
    for kind, section in built_in(studies.KINDS).items():
        opening = f"See [{kind}.md]({kind}.md). Its sources are {', '.join(section.source_kinds)}."
        yield Part(3, f"Study `{kind}`", opening, keys_of(section, shared=StudySettings))
    opening = "Of a [counterfactual](counterfactual.md#measures) study. Each has a `kind`."
    yield Part(2, "Measures", opening, [])
    for section in get_args(Measure):
        kind = section.model_fields["kind"].default
        yield Part(3, f"Measure `{kind}`", section.__doc__, keys_of(section))
    yield Part(2, "Scorers", "Each has a `kind`. A bare word stands for `{kind: word}`.", [])
    yield Part(3, "Every service", "", keys_of(ServiceSettings))
    for kind, section in built_in(scorers.KINDS).items():
        keys = keys_of(section, shared=ServiceSettings)
        yield Part(3, f"Scorer `{kind}`", _scorer_opening(kind, section), keys)
    yield Part(2, "Gate", "See [gates.md](gates.md).", keys_of(Gate))
    opening = "Given keys are laid over the study's default. One that is not set is not applied."
    yield Part(2, "Generation", opening, keys_of(Generation))
    opening = "A path, a section with these keys, or a list of either. See [tables.md](tables.md)."
    yield Part(2, "Table", opening, keys_of(TableFile))


def page() -> str:
    blocks = [_OPENING.strip()]
    for part in parts():
        rows = [
            f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in vars(key).values())} |"
            for key in part.keys
        ]
        table = "\n".join(["| key | type | default | meaning |", "|---|---|---|---|", *rows])
        blocks += [f"{'#' * part.level} {part.title}", part.opening, table * bool(rows)]
    return "\n\n".join(filter(None, blocks)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
