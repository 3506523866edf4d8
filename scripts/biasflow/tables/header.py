"""Finding the header below any title, and each wanted column in it."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from biasflow.errors import BiasflowError
from biasflow.tables.columns import Column
from biasflow.tables.grid import Grid, quoted
from biasflow.tables.likeness import begins_alike, is_near
from biasflow.tables.names import PADDING, squash

SEARCHED_ROWS = 100


@dataclass(frozen=True)
class Wanted:
    """The caller's columns, and the names that the config gives them in one file."""

    columns: Sequence[Column]
    mapping: Mapping[str, str | None]
    """None says that the file has no such column."""
    others: bool = True
    """Whether the remaining columns are wanted too."""

    @cached_property
    def _mapped(self) -> dict[str, str | None]:
        return {squash(ours): theirs for ours, theirs in self.mapping.items()}

    def is_mapped(self, column: Column) -> bool:
        return squash(column.name) in self._mapped

    def header(self, column: Column) -> str | None:
        """What the file calls this column."""
        return self._mapped.get(squash(column.name), column.name)

    @cached_property
    def keys(self) -> set[str]:
        return {squash(name) for column in self.columns if (name := self.header(column))}

    @cached_property
    def required(self) -> set[str]:
        return {squash(name) for c in self.columns if c.required and (name := self.header(c))}

    @cached_property
    def names(self) -> dict[str, str | None]:
        """Each of the file's names that is asked for, and the declared column that it fills."""
        declared = {name: column.name for column in self.columns if (name := self.header(column))}
        return dict.fromkeys(filter(None, self.mapping.values())) | declared


@dataclass(frozen=True)
class Fit:
    """How well a row serves as the header."""

    index: int
    required: int
    """The required columns that it names."""
    width: int


def best_fit(rows: Sequence[Sequence[str]], wanted: Wanted) -> Fit | None:
    """The first row that names the most required columns; None when all rows are blank."""
    fits = []
    for index, row in enumerate(rows):
        if filled := [cell for cell in row if cell.strip(PADDING)]:
            found = wanted.required & {squash(cell) for cell in filled if len(cell) < 200}
            fits.append(Fit(index, len(found), len(filled)))
    best = max(fits, key=lambda fit: fit.required, default=None)
    if best and best.width == 1 and rows[best.index][0].strip(PADDING):
        # A lone first cell above an equally good, wider row is a title.
        return next((fit for fit in fits if fit.required == best.required and fit.width > 1), best)
    return best


def locate(grid: Grid, wanted: Wanted) -> dict[str, int]:
    """The place of each wanted column that the file has."""
    places = {}
    for column in wanted.columns:
        if (name := wanted.header(column)) is None:
            if column.required:
                raise BiasflowError(
                    f'{grid.label}: "columns" leaves out "{column.name}", which is required. '
                    "Give it the name of a column."
                )
        elif (place := place_of(grid, name)) is not None:
            places[column.name] = place
            if not wanted.is_mapped(column):
                _refuse_split(grid, place)
        else:
            _refuse_misspelt_mapping(grid, wanted, column)
            if wanted.is_mapped(column) or column.required:
                raise BiasflowError(_missing(grid, wanted, column, name))
    return places


def refuse_near_misses(grid: Grid, wanted: Wanted, places: Mapping[str, int]) -> None:
    """A column that would be dropped, while an optional one of nearly that name is absent."""
    taken = set(map(squash, wanted.names))
    present = [column for column in wanted.columns if column.name in places]
    absent = [c for c in wanted.columns if c.name not in places and not wanted.is_mapped(c)]
    free = [theirs for theirs in grid.header if absent and squash(theirs) not in taken]
    for column in absent:
        near = [theirs for theirs in free if is_near(column, theirs)] or [
            theirs
            for theirs in free
            if begins_alike(column, theirs) and not any(begins_alike(c, theirs) for c in present)
        ]
        if near:
            theirs = quoted(min(near, key=len).strip(PADDING))
            raise BiasflowError(
                f'{grid.label} has a column {theirs}, but none named "{column.name}". To read it, '
                f"rename it or set columns: {{{column.name}: {theirs}}}. If it is something else, "
                f"set columns: {{{column.name}: null}}."
            )


def place_of(grid: Grid, name: str) -> int | None:
    key = squash(name)
    places = [place for place, theirs in enumerate(grid.header) if squash(theirs) == key]
    exact = [place for place in places if grid.header[place].strip(PADDING) == name]
    places = exact or places
    if len(places) > 1:
        raise BiasflowError(
            f"{grid.label}: columns {places[0] + 1} and {places[1] + 1} are both named "
            f"{quoted(name)}. Rename or delete one."
        )
    return places[0] if places else None


def _refuse_split(grid: Grid, place: int) -> None:
    """Joining files that spell one header in two ways leaves its values in two columns."""
    name, gaps = grid.header[place], grid.cells[str(place)].is_null()
    for other, theirs in enumerate(grid.header if gaps.any() else ()):
        if other != place and squash(theirs) == squash(name):
            lost = (gaps & grid.cells[str(other)].is_not_null()).arg_true()
            if len(lost):
                grid.refuse(
                    lost[0],
                    f"{quoted(name)} is empty, but {quoted(theirs)} is not. Make them one column, "
                    "or rename the one that is something else.",
                )


def _refuse_misspelt_mapping(grid: Grid, wanted: Wanted, column: Column) -> None:
    # Other unknown keys pass: one file may serve several studies, each with its own columns.
    known = {squash(other.name) for other in wanted.columns}
    unknown = [ours for ours in wanted.mapping if squash(ours) not in known]
    for ours in unknown:
        theirs = wanted.mapping[ours] or ""
        if squash(theirs) == squash(column.name) and place_of(grid, ours) is not None:
            raise BiasflowError(
                f'{grid.label}: "columns" is the wrong way round. '
                f"Write columns: {{{column.name}: {quoted(ours)}}}."
            )
    if near := difflib.get_close_matches(column.name, unknown, n=1, cutoff=0.85):
        raise BiasflowError(
            f'{grid.label}: "columns" has the key {quoted(near[0])}. Did you mean "{column.name}"?'
        )


def _missing(grid: Grid, wanted: Wanted, column: Column, name: str) -> str:
    names = [theirs.strip(PADDING) for theirs in grid.header if theirs.strip(PADDING)]
    free = {squash(theirs): theirs for theirs in names if squash(theirs) not in wanted.keys}
    near = difflib.get_close_matches(squash(name), free, n=1, cutoff=0.6)
    near = near or [key for key in free if squash(name) in key]
    problem = f"{grid.label} has no column {quoted(name)}."
    if near:
        theirs = quoted(free[near[0]])
        return (
            f"{problem} If it is {theirs}, rename it or set columns: {{{column.name}: {theirs}}}."
        )
    shown = ", ".join(map(quoted, names[:12])) + (", ..." if len(names) > 12 else "")
    return (
        f"{problem} Its header is {shown}. "
        f"Add the column, or name yours with columns: {{{column.name}: YOUR_HEADER}}."
    )
