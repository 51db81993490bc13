"""What all searches share: a generator of steps, and a state that can be saved and restored."""

from __future__ import annotations

from array import array

from maze.grid import COMPASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence
    from typing import TypeAlias

    from maze.grid import Maze
    from maze.jobs import Job

    # Is sent the step to stop at, and writes the search's state back before it yields.
    Steps: TypeAlias = Generator[None, int, None]

ENTER = "enter"
RETURN = "return"
EXPAND = "expand"


class Search:
    """One run of one search. Run the job `prepare` once, then `advance`."""

    # The attributes that, with the buffers, make up the whole state.
    saved: tuple[str, ...] = ("step", "done", "count", "fewest_moves", "cell")

    past_exit = False

    def __init__(self, maze: Maze, algorithm: str, order: str) -> None:
        self.maze = maze
        self.algorithm = algorithm
        self.order = order
        self.directions = [COMPASS.index(letter) for letter in order]
        self.marks = bytearray(maze.cells)
        self.step = 0
        self.done = False
        self.overflow = False
        self.mid_step = False  # it paused inside a long step, so the state is no step's
        self.count = 0  # arrivals at an exit
        self.fewest_moves = len(maze.cells)  # of any arrival so far
        self.cell = maze.start_cell
        self._generator: Steps | None = None
        self._watched = 0

    def prepare(self) -> Job[None]:
        yield 0.0

    def advance(self, steps: int, watched: int = 0) -> None:
        """Take up to `steps` steps, and perhaps fewer.

        It always stops on an arrival that is the shortest yet or among the first `watched`.
        """
        if self.done or steps < 1:
            return
        if self._generator is None:
            self._generator = self._steps()
            next(self._generator)
        self._watched = watched
        self._generator.send(self.step + steps)

    def last_step(self) -> tuple[str, int]:
        """What the last step did, and to which cell."""
        raise NotImplementedError

    def arrived(self) -> bool:
        """Whether the last step reached an exit."""
        if not self.step:
            return False
        action, cell = self.last_step()
        return action != RETURN and cell in self.maze.exit_cells

    def path(self) -> Sequence[int]:
        """The cells from the start to the exit, when the last step reached one."""
        raise NotImplementedError

    def visits(self) -> int:
        """How many times a cell has been entered or expanded."""
        return self.step

    def moves(self) -> int:
        """The length of `path`, without making it."""
        return self.fewest_moves

    def buffers(self) -> list[memoryview]:
        """The large parts of the state."""
        return [memoryview(self.marks)]

    def values(self) -> list[object]:
        """The small parts of the state."""
        return [getattr(self, name) for name in self.saved]

    def restore(self, values: list[object]) -> None:
        """Take back earlier `values`. The caller then refills the `buffers`."""
        for name, value in zip(self.saved, values):
            setattr(self, name, value)
        self._generator, self.mid_step = None, False

    def _steps(self) -> Steps:
        raise NotImplementedError


def cell_array(length: int) -> array[int]:
    """Room for `length` cell numbers. Growing an array is slow in MicroPython."""
    return array("i", bytes(4 * length))
