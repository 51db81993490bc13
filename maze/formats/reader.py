"""Text in, a maze out."""

from __future__ import annotations

from maze.grid import Maze
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.jobs import Job

MAX_TEXT = 8 * 1024 * 1024


class Question(MazeError):  # noqa: N818
    """The text leaves something open that the command's `option` settles."""

    def __init__(self, template: str, option: str, **values: object) -> None:
        super().__init__(template, **values)
        self.option = option


class Reading:
    """A maze, and the guesses that were made in reading it."""

    def __init__(self, maze: Maze, assumed: list[Text]) -> None:
        self.maze = maze
        self.assumed = assumed


def read_maze(
    text: str, wall: str | None = None, start: Place | None = None, exits: list[Place] | None = None
) -> Job[Reading]:
    """Read rows of 0/1 or ./# with S and E, or a nested list."""
    yield 0.0
    if "[" in text:
        text = text[text.index("[") :].replace("\n", "").replace("]", "\n")
    for separator in "[, \r":
        text = text.replace(separator, "")
    lines = text.split()
    marks = [(char, (r, c)) for r, line in enumerate(lines) for c, char in enumerate(line)]
    starts = [place for char, place in marks if char == "S"]
    ends = [place for char, place in marks if char == "E"]
    digits = {"#": "1", ".": "0", "S": "0", "E": "0"}
    rows = [[digits.get(char, char) for char in line] for line in lines]
    start = start or (starts[0] if starts else None)
    return Reading(Maze.from_rows(rows, start, exits or ends or None), [])
