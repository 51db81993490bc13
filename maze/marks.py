"""What a search writes over a copy of `Maze.cells`: one byte a cell, which the canvas draws."""

from __future__ import annotations

DEAD_END = 2
PATH = 3
VISITED = 4  # finished with, but no dead end: left by the flood, or on a path that was found

# Add the index in COMPASS of the move that reached the cell.
ENTERED = 8
QUEUED = 12
EXPANDED = 16

COUNT = 20


def digit(mark: int) -> int:
    """The textbook's number for a mark: 0 untouched, 1 wall, 2 finished with, 3 path."""
    if mark <= PATH:
        return mark
    return PATH if ENTERED <= mark < QUEUED else DEAD_END
