"""Reading a trace. It comes from the student's code, so nothing in it is taken on trust."""

from __future__ import annotations

import json

from maze import marks
from maze.grid import Maze, check_size
from maze.text import MazeError
from maze.tracing import format as layout
from maze.tracing.column import Column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from maze.grid import Place
    from maze.jobs import Job
    from maze.tracing.column import Part

MAX_TRACE = 120_000_000  # bytes
_MAX_SUMMARY = 200_000
_LONGEST_TEXT = 600
_CHECKED_AT_A_TIME = 32_768

# What a summary may hold: a type, a list of one shape, a pair of numbers, or named shapes.
_PLACE = (int, int)
_MISTAKE = {"kind": str, "line": int, "words": [str], "numbers": [int], "places": [_PLACE]}
_SUMMARY = {
    "ending": str,
    "error": str,
    "line": int,
    "calls": int,
    "mistakes": [_MISTAKE],
    "size": [int],
    "start": [_PLACE],
    "exits": [_PLACE],
    "moves": [int],
    "grid": str,
    "grids": [str],
    "wall": str,
    "walls": [str],
    "cell": str,
    "cells": [str],
    "axes": [str],
    "layers": [str],
}


class Trace:
    """A checked trace. No number in `columns` points outside the column that it refers to."""

    def __init__(
        self, summary: dict[str, Any], columns: dict[str, Column], maze: Maze | None
    ) -> None:
        self.summary = summary
        self.columns = columns
        self.maze = maze  # None if no grid was found

    def text(self, number: int) -> str:
        ends = self.columns["text_ends"]
        first = ends[number - 1] if number else 0
        return decode(self.columns["texts"].part[first : min(ends[number], first + _LONGEST_TEXT)])


def damaged() -> MazeError:
    return MazeError("Your program damaged the record of its own run, so it cannot be shown.")


def decode(data: bytes) -> str:
    # A zero byte would end the string on its way to JavaScript.
    return str(data, "utf-8", "replace").replace("\0", "␀")


def read_trace(parts: Sequence[Part]) -> Job[Trace]:
    if len(parts) != 1 + len(layout.COLUMNS) or len(parts[0]) > _MAX_SUMMARY:
        raise damaged()
    try:
        summary = _shaped(json.loads(decode(parts[0][:])), _SUMMARY)
    except (ValueError, RuntimeError):
        raise damaged()
    columns = {name: Column(part, code) for (name, code), part in zip(layout.COLUMNS, parts[1:])}
    _require(not any(len(column.part) % column.item_size for column in columns.values()))
    for table in layout.TABLES:
        _require(len({len(columns[name]) for name, _ in table}) == 1)
    _require(summary["ending"] in layout.ENDINGS and len(columns["output"]) <= layout.MAX_OUTPUT)
    _require(0 < len(columns["parents"]) <= len(columns["lines"]) <= 2 * layout.MAX_STEPS)
    yield from _check_ranges(columns)
    return Trace(summary, columns, _maze(summary, columns["cells"]))


def _check_ranges(columns: dict[str, Column]) -> Job[None]:
    frames, texts = len(columns["parents"]), len(columns["text_ends"])
    limits = (
        ("owners", frames),
        ("notes", texts * layout.KINDS),
        ("parents", frames),
        ("jumps", frames),
        ("depths", frames),
        ("labels", texts),
        ("change_cells", len(columns["cells"])),
        ("change_marks", marks.COUNT),
        ("print_ends", len(columns["output"]) + 1),
        ("text_ends", len(columns["texts"]) + 1),
    )
    for done, (name, limit) in enumerate(limits):
        values = columns[name]
        for first in range(0, len(values), _CHECKED_AT_A_TIME):
            some = values.between(first, first + _CHECKED_AT_A_TIME)
            _require(min(some) >= 0 and max(some) < limit)
            yield done / len(limits)


def _maze(summary: dict[str, Any], walls: Column) -> Maze | None:
    if not len(walls):
        return None
    _require(len(summary["size"]) == 2)
    height, width = summary["size"]
    check_size(height, width)
    _require(len(walls) == (height + 2) * (width + 2))
    cells = walls.part[:]
    _require(cells.count(b"\0") + cells.count(b"\1") == len(cells))
    first_open = cells.find(b"\0")
    if first_open < 0:
        return None
    fallback: Place = first_open // (width + 2) - 1, first_open % (width + 2) - 1
    start = summary["start"][0] if summary["start"] else fallback
    try:
        return Maze(height, width, cells, start, summary["exits"] or [start])
    except MazeError:
        raise damaged()


def _shaped(value: Any, shape: Any) -> Any:
    """`value`, if it has the shape. A missing name gets an empty value."""
    if isinstance(shape, dict):
        _require(isinstance(value, dict))
        return {name: _shaped(value.get(name, _empty(one)), one) for name, one in shape.items()}
    if isinstance(shape, (list, tuple)):
        _require(isinstance(value, list) and (shape is not _PLACE or len(value) == 2))
        return type(shape)([_shaped(item, shape[0]) for item in value])
    _require(type(value) is shape)
    return value[:_LONGEST_TEXT] if shape is str else max(-(10**9), min(value, 10**9))


def _empty(shape: Any) -> Any:
    return [] if isinstance(shape, list) else shape()


def _require(condition: bool) -> None:
    if not condition:
        raise damaged()
