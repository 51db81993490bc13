"""A limit on the work of counting. It uses no clock, so every machine gives the same answer."""

from __future__ import annotations

from maze.text import MazeError

# A unit is a little under a microsecond of MicroPython on a laptop.
_LIMIT = 4_000_000
_SLICE = 2_000


class OutOfReach(MazeError):  # noqa: N818
    """The paths can't be counted in a few seconds."""


def out_of_reach() -> OutOfReach:
    return OutOfReach("This maze has too many interlocking loops to count all its paths exactly.")


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self._pause_at = _SLICE

    def spend(self, units: int) -> bool:
        """Record some work, and say whether it is time to yield `progress()`."""
        self.spent += units
        if self.spent > _LIMIT:
            raise out_of_reach()
        return self.spent > self._pause_at

    def progress(self) -> float:
        """The second half of the job; the first is finding the blocks."""
        self._pause_at = self.spent + _SLICE
        return 0.5 + 0.5 * self.spent / _LIMIT
