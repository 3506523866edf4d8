"""Taking the wanted values out of records that hold lists and objects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from biasflow.base.text import printable, shortened
from biasflow.errors import BiasflowError, did_you_mean
from biasflow.tables.grid import quoted
from biasflow.tables.header import Wanted
from biasflow.tables.limits import check_cells
from biasflow.tables.names import squash

_NOWHERE = object()


class _Route(NamedTuple):
    """From a key of each record to a column."""

    header: str
    steps: Sequence[str] = ()
    column: str | None = None
    """The declared column that it fills, whose cells are single values."""


class Picker:
    """Gathers columns record by record, so that what is not wanted is never held."""

    def __init__(self, label: str, wanted: Wanted) -> None:
        self.keys: dict[str, list[_Route]] = {}
        self.rows: list[int] = []
        self._label, self._wanted = label, wanted
        self._columns: dict[str, list[Any]] = defaultdict(list)
        self._dead_ends: dict[str, str] = {}

    def routes(self, key: str) -> list[_Route]:
        """The key as a column, if it is wanted, and each dotted path that starts with it."""
        if key not in self.keys:
            routes = {key: _Route(key)} if self._wanted.others else {}
            for name, column in self._wanted.names.items():
                first, *steps = name.split(".")
                if squash(name) == squash(key):
                    routes[key] = _Route(key, (), column)
                elif squash(first) == squash(key):
                    routes[name] = _Route(name, steps, column)
            self.keys[key] = list(routes.values())
            check_cells(self._label, 0, len(self.keys))
        return self.keys[key]

    def add(self, row: int, record: Mapping[str, Any]) -> None:
        for key, value in record.items():
            for route in self.routes(key):
                found = self._followed(route, value, row) if route.steps else value
                if found is not _NOWHERE:
                    is_nested = route.column and type(found) in (list, dict)
                    cells = self._columns[route.header]
                    cells += [None] * (len(self.rows) - len(cells))
                    cells.append(self._single(route, found, row) if is_nested else found)
        self.rows.append(row)
        check_cells(self._label, len(self.rows), len(self.keys))

    def columns(self) -> Iterator[tuple[str, list[Any]]]:
        """A path may end early in some records, as at a failed request, but not in all."""
        known = set(map(squash, (*self.keys, *self._columns)))
        for path, problem in self._dead_ends.items():
            if squash(path) not in known:
                raise BiasflowError(problem)
        for name in list(self._columns):
            cells = self._columns.pop(name)
            yield name, cells + [None] * (len(self.rows) - len(cells))

    def _followed(self, route: _Route, value: Any, row: int) -> Any:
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

    def _single(self, route: _Route, value: Any, row: int) -> Any:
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


def rows_at(path: str, documents: Iterable[Any], label: str) -> Iterator[dict[str, Any]]:
    """What a table's `rows` leads to, with the keys on the way. A branch may end early."""
    dead_ends: list[str] = []

    def walk(value: Any, steps: Sequence[str], keys: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if not steps:
            yield (value if isinstance(value, dict) else {"value": value}) | keys
            return
        step, below = steps[0], value if isinstance(value, dict) else {}
        if isinstance(value, list):
            below = {str(place): item for place, item in enumerate(value)}
        column = step[1:-1] if step.startswith("{") and step.endswith("}") else None
        taken = list(below) if column or step == "*" else [step] * (step in below)
        if not taken and not dead_ends:
            dead_ends.append(f" It finds no {quoted(step)}. {_ways_on(step, value)}")
        for key in taken:
            yield from walk(below[key], steps[1:], keys | {column: key} if column else keys)

    row = None
    for document in documents:
        for row in walk(document, path.split("."), {}):
            yield row
    if row is None:
        raise BiasflowError(f'{label} has nothing at "rows": {quoted(path)}.{"".join(dead_ends)}')


def _ways_on(step: str, value: Any) -> str:
    if isinstance(value, Mapping) and value:
        return printable(did_you_mean(step, (shortened(key, 40) for key in value)))
    if isinstance(value, list):
        return f"A list of {len(value):,} is there, whose places count from 0."
    return "End the path before it."
