"""Taking the wanted values out of records that hold lists and objects."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from biasflow.base.text import printable, shortened
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.tables.grid import quoted
from biasflow.tables.header import Wanted
from biasflow.tables.names import squash

_NOWHERE = object()


@dataclass(frozen=True)
class Route:
    """From a key of each record to a column."""

    header: str
    steps: Sequence[str]
    column: str | None
    """The declared column that it fills, whose cells are single values."""


def routes_from(key: str, wanted: Wanted) -> list[Route]:
    """The key as a column, if it is wanted, and each dotted path that starts with it."""
    names: dict[str, str | None] = dict.fromkeys(filter(None, wanted.mapping.values()))
    names |= {name: column.name for column in wanted.columns if (name := wanted.header(column))}
    routes, own = {}, squash(key)
    for name, column in names.items():
        steps = name.split(".")
        if squash(name) == own:
            routes[key] = Route(key, (), column)
        elif len(steps) > 1 and squash(steps[0]) == own:
            routes[name] = Route(name, steps[1:], column)
    return list(routes.values())


class Picker:
    """Gathers columns record by record, so that what is not wanted is never held."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._columns: dict[str, list[Any]] = defaultdict(list)
        self._dead_ends: dict[str, str] = {}

    def add(self, routes: Iterable[Route], value: Any, index: int, row: int) -> None:
        for route in routes:
            found = self._followed(route, value, row) if route.steps else value
            if found is _NOWHERE:
                continue
            if route.column and type(found) in (list, dict):
                found = self._single(route, found, row)
            cells = self._columns[route.header]
            if len(cells) < index:
                cells += [None] * (index - len(cells))
            cells.append(found)

    def columns(self, height: int, header: Iterable[str]) -> dict[str, list[Any]]:
        """A path may end early in some records, as at a failed request, but not in all."""
        known = set(map(squash, (*header, *self._columns)))
        for path, problem in self._dead_ends.items():
            if squash(path) not in known:
                raise BiasflowError(problem)
        for cells in self._columns.values():
            cells += [None] * (height - len(cells))
        return self._columns

    def _followed(self, route: Route, value: Any, row: int) -> Any:
        for step in route.steps:
            if isinstance(value, Mapping) and step in value:
                value = value[step]
            elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
                value = value[int(step)]
            else:
                if value is not None and route.header not in self._dead_ends:
                    self._dead_ends[route.header] = (
                        f"{self._label}, row {row}: the path {quoted(route.header)} finds no "
                        f"{quoted(step)}. {_ways_on(step, value)}"
                    )
                return _NOWHERE
        return value

    def _single(self, route: Route, value: Any, row: int) -> Any:
        path = route.header
        while isinstance(value, list) and len(value) <= 1:
            value, path = value[0] if value else None, f"{path}.0"
        if isinstance(value, list | dict):
            step = "0" if isinstance(value, list) else next(iter(value), "KEY")
            raise BiasflowError(
                f"{self._label}, row {row}: {quoted(route.header)} is neither text nor a number. "
                "Give one of them, or name one part of it, as in "
                f"columns: {{{route.column}: {quoted(f'{path}.{step}')}}}."
            )
        return value


def _ways_on(step: str, value: Any) -> str:
    if isinstance(value, Mapping) and value:
        return printable(did_you_mean(step, (shortened(key, 40) for key in value)))
    if isinstance(value, list):
        return f"A list of {len(value):,} is there, whose places count from 0."
    return "End the path before it."
