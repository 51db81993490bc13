"""Keeping track of the program's grids and collections, and logging each change to them."""

from __future__ import annotations

import sys
from collections import ChainMap
from types import FrameType
from typing import Any, NamedTuple

from maze.grid import MAX_SIDE
from maze.tracing.format import WRITE
from maze.tracing.record.bounds import bounds_of
from maze.tracing.record.instrument import Site
from maze.tracing.record.layers import ABSENT, Grid, Layer, Use
from maze.tracing.record.outline import Outline
from maze.tracing.record.recorder import FILENAME
from maze.tracing.record.recording import WROTE, Recording
from maze.tracing.record.values import ROWS, attributes, glance, is_grid, is_place, same

_MAX_LAYERS = 200
_MAX_NAMESAKES = 20  # a program may copy its grid in every call
_SAMPLES = 100  # for each site and layer
_LARGEST_GRID = 2 * MAX_SIDE  # rows; one a little past the limit is worth a message


class Miss(NamedTuple):
    """An index past the edge."""

    error: IndexError
    grid: Grid
    use: Use
    row: int
    column: int


class Watch:
    def __init__(self, recording: Recording, outline: Outline, sites: list[Site]) -> None:
        self.recording = recording
        self.sites = sites
        self.grids: dict[int, Grid] = {}
        self.collections: dict[int, Layer] = {}
        self.miss: Miss | None = None
        self.outline = outline
        self._names: dict[str, int] = {}
        self._rows: dict[int, tuple[Any, Grid, list[int]]] = {}  # by id: where each row is

    def look_around(self, frame: FrameType) -> None:
        self.adopt({**frame.f_globals, **frame.f_locals})

    def adopt(self, variables: dict[str, Any]) -> None:
        """Watch the grids among some variables and their attributes."""
        for name, value in list(variables.items()):
            fields = _public(value) if type(value) is type else attributes(value)
            named = {f"{name}.{field}": inner for field, inner in fields.items()}
            for spelling, candidate in {name: value, **named}.items():
                if not spelling.endswith("__") and (grid := self.grid(candidate, spelling)):
                    self.index_rows(grid)

    def grid(self, holder: Any, name: str) -> Grid | None:
        grid = self.grids.get(id(holder))
        if not grid and is_grid(holder) and len(holder) <= _LARGEST_GRID and self._admit(name):
            grid = self.grids[id(holder)] = Grid(holder, name, self.recording.step)
            self.index_rows(grid)
        return grid

    def index_rows(self, grid: Grid) -> None:
        if not 0 < len(grid.holder) <= _LARGEST_GRID:
            return
        for row in grid.rows:
            if id(row) in self._rows and self._rows[id(row)][1] is grid:
                del self._rows[id(row)]
        grid.rows = [row if type(row) in ROWS else () for row in grid.holder]
        for number, row in enumerate(grid.rows):
            _, owner, numbers = self._rows.setdefault(id(row), (row, grid, []))
            if owner is grid:
                numbers.append(number)

    def use(self, site: int, layer: Layer, row: int, column: int) -> Use:
        use = layer.uses.get(site) or self._first_use(site, layer)
        layer.last_step = len(self.recording.lines) - 1
        if len(use.samples) < _SAMPLES:
            use.samples.append(self.recording.sample(row, column))
        return use

    def touch(self, site: int, holder: Any, row: Any, column: Any, writing: bool) -> Grid | None:
        """Note `holder[row][column]`, which is about to happen."""
        if type(row) is not int or type(column) is not int:
            return None
        grid = self.grids.get(id(holder)) or self.grid(holder, self.sites[site].name)
        if grid:
            rows = grid.rows
            use = self.use(site, grid, row, column)
            stale = len(rows) != len(holder) or (
                0 <= row < len(rows) and rows[row] is not holder[row]
            )
            # Not for `stack[-1][0]`, whose rows come and go all the time.
            if stale and not use.site.literal[1]:
                self.index_rows(grid)
            use.reads = not writing
            if (row < 0 or column < 0) and _wraps(use.site, holder, row, column):
                use.wrapped = use.wrapped or (row, column)
                use.wrote_wrapped |= writing
        return grid

    def store(self, site: int, holder: Any, key: Any, value: Any) -> None:
        """Do `holder[key] = value`."""
        if type(holder) in (list, bytearray) and id(holder) in self._rows:
            self._store_in_row(site, holder, key, value)
        elif type(holder) is list and type(key) is int and type(value) in ROWS:
            self._replace_row(site, holder, key, value)
        elif isinstance(holder, dict) and isinstance(key, tuple) and is_place(key):
            layer, old = self.collection(site, holder), dict.get(holder, key, ABSENT)
            holder[key] = value
            self.changed(site, layer, key, old, value, f"[{key[0]}, {key[1]}] = {glance(value)}")
        else:
            holder[key] = value

    def collection(self, site: int, holder: Any) -> Layer | None:
        layer, name = self.collections.get(id(holder)), self.sites[site].name
        if not layer and self._admit(name):
            layer = self.collections[id(holder)] = Layer(holder, name, self.recording.step)
            if len(holder) == 1:  # it was made with the start in it
                self.changed(site, layer, next(iter(holder)), ABSENT, True, "")
        return layer

    def changed(
        self, site: int, layer: Layer | None, place: Any, old: Any, new: Any, words: str
    ) -> None:
        if layer and is_place(place):
            self.use(site, layer, *place)
            self._log(layer, place[0], place[1], old, new, words)

    def _store_in_row(self, site: int, row: Any, key: Any, value: Any) -> None:
        _, grid, numbers = self._rows[id(row)]
        if type(key) is not int or not -len(row) <= key < len(row):
            before = row[:]
            row[key] = value
            self._log_differences(site, grid, numbers[0], before, row)
            return
        old = row[key]
        row[key] = value
        column = key % len(row)
        if len(self.sites[site].indices) == 1:
            self.use(site, grid, numbers[0], column)
        if len(numbers) > 1:
            grid.shared_write = grid.shared_write or self.sites[site]
        for number in numbers:
            self._log(grid, number, column, old, value, f"[{number}][{column}] = {glance(value)}")

    def _replace_row(self, site: int, holder: list[Any], key: int, row: Any) -> None:
        """This is how a program writes to a list of strings."""
        grid = self.grid(holder, self.sites[site].name)
        before = holder[key] if -len(holder) <= key < len(holder) else None
        holder[key] = row
        if grid and type(before) in ROWS:
            number = key % len(holder)
            if type(row) is type(before) is str and len(grid.rows) == len(holder):
                grid.rows[number] = row
            else:
                self.index_rows(grid)
            self._log_differences(site, grid, number, before, row)

    def _log_differences(self, site: int, grid: Grid, number: int, before: Any, row: Any) -> None:
        if len(before) == len(row):
            for column, (old, new) in enumerate(zip(before, row)):
                if not same(old, new):
                    words = f"[{number}][{column}] = {glance(new)}"
                    self.changed(site, grid, (number, column), old, new, words)

    def _log(self, layer: Layer, row: int, column: int, old: Any, new: Any, words: str) -> None:
        recording = self.recording
        layer.writes += 1
        recording.log.append((WROTE, recording.step, layer, row, column, old, new))
        if words:
            recording.annotate(WRITE, recording.text(layer.name + words))

    def _admit(self, name: str) -> bool:
        self._names[name] = self._names.get(name, 0) + 1
        room = len(self.grids) + len(self.collections) < _MAX_LAYERS
        return room and self._names[name] <= _MAX_NAMESAKES

    def _first_use(self, site: int, layer: Layer) -> Use:
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != FILENAME:
            frame = frame.f_back
        variables = ChainMap(frame.f_locals, frame.f_globals)
        use = layer.uses[site] = Use(self.sites[site])
        if isinstance(layer, Grid):
            if "." in layer.name and len(layer.uses) == 1:
                layer.name = use.site.name  # `self.grid` reads better than `solver.grid`
            outline, indices = self.outline, use.site.indices
            beside = outline.comparisons_beside(use.site.line)
            use.bounds = [bounds_of(index, outline.comparisons, variables) for index in indices]
            use.own_bounds = [bounds_of(index, beside, variables) for index in indices]
        return use


def _public(kind: type) -> dict[str, Any]:
    """A class's attributes, less those that Python adds, such as a named tuple's `_fields`."""
    return {name: value for name, value in vars(kind).items() if not name.startswith("_")}


def _wraps(site: Site, holder: Any, row: int, column: int) -> bool:
    """Whether a computed index is negative and Python accepts it. `maze[-1]` is meant."""
    computed = (row < 0 and not site.literal[0]) or (column < 0 and not site.literal[1])
    if not computed or not -len(holder) <= row < len(holder) or type(holder[row]) not in ROWS:
        return False
    return -len(holder[row]) <= column < len(holder[row])
