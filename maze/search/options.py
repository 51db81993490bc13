"""The choices that pick a search, and their checks."""

from __future__ import annotations

from maze.grid import COMPASS
from maze.text import MazeError, excerpt

ALGORITHMS = ("no-marks", "dfs", "flood", "all-paths", "all-shortest", "bfs", "astar")


def check_algorithm(name: str) -> str:
    algorithm = str(name).strip().lower()
    if algorithm not in ALGORITHMS:
        raise MazeError(
            "There is no search called “{name}”. The algorithm is one of: {known}.",
            name=excerpt(name),
            known=", ".join(ALGORITHMS),
        )
    return algorithm


def check_order(order: str) -> str:
    letters = str(order).strip().upper()
    if len(letters) != len(COMPASS) or set(letters) != set(COMPASS):
        raise MazeError(
            "The order “{order}” must use each of N, E, S and W once, as in NESW.",
            order=excerpt(letters),
        )
    return letters
