"""The mazes that were replaced, for undo and redo."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Maze

_MOST = 500
_MEMORY = 32_000_000  # bytes


class Choice:
    """A maze, and how it came to be on the page."""

    def __init__(self, maze: Maze, example: str | None = None, own: bool = True) -> None:
        self.maze = maze
        self.example = example
        self.own = own  # the user chose it, so a change of lesson keeps it


class History:
    def __init__(self, first: Choice) -> None:
        self.present = first
        self.past: list[Choice] = []
        self.future: list[Choice] = []

    def push(self, choice: Choice) -> None:
        if choice.maze != self.present.maze:
            self.past.append(self.present)
            self.future.clear()
        self.present = choice
        while len(self.past) > _MOST or sum([len(c.maze.cells) for c in self.past]) > _MEMORY:
            del self.past[0]

    def undo(self) -> None:
        if self.past:
            self.future.append(self.present)
            self.present = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.present)
            self.present = self.future.pop()
