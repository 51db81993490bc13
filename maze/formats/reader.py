"""Text in, a maze out. The text is parsed, never evaluated.

`scan` finds the rectangle of symbols, `guess_legend` gives the symbols their roles, and
`Reading.build` places the ends. The page shows each stage and lets the user overrule it.
"""

from __future__ import annotations

from maze.formats import headers, lines, literals, meaning, source_code, wrapping
from maze.formats.ends import Ends
from maze.formats.sheet import Question, Sheet, not_utf8
from maze.grid import Maze
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.jobs import Job

__all__ = ["MAX_TEXT", "Question", "Reading", "build", "check_length", "read_maze", "scan"]

MAX_TEXT = 8 * 1024 * 1024

# Invisible characters, and what word processors and web pages put in place of ASCII.
_SPELLINGS = (
    ("\ufeff\ufe0e\ufe0f\u200b\u20e3", ""),
    ("\u00a0\u2002\u2003\u2007\u202f\u3000", " "),
    ("‘’", "'"),
    ("“”", '"'),
    ("，", ","),
    ("−", "-"),
    ("\u2028", "\n"),
)


class Reading:
    """A maze, and the guesses that were made in reading it."""

    def __init__(self, maze: Maze, assumed: list[Text]) -> None:
        self.maze = maze
        self.assumed = assumed


def read_maze(
    text: str, wall: str | None = None, start: Place | None = None, exits: list[Place] | None = None
) -> Job[Reading]:
    """The first maze in a text. Raises a Question where one of the arguments has to decide."""
    sheet = yield from scan(text)
    if wall is not None:
        wall = (yield from _tidied(wall)).decode()
    known = ([start] if start else []) + (exits or [])
    legend = yield from meaning.guess_legend(sheet, wall, known)
    if legend.doubt:
        raise legend.doubt
    ends = Ends(start, exits or [])
    maze = yield from build(sheet, legend, ends)
    return Reading(maze, sheet.assumed + legend.assumed + ends.assumed)


def check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise MazeError("This is too large to read. The limit is {limit} MB.", limit=MAX_TEXT >> 20)


def scan(text: str) -> Job[Sheet]:
    """The symbols of the first maze in a text."""
    data = yield from source_code.without_numpy_types((yield from _tidied(text)))
    found = []
    for bracket in (b"[", b"{", b"("):
        yield 0.1
        if bracket in data:
            found = yield from literals.find_literals(data)
            break
    if found and (found[0].is_likely() or not lines.has_rows(data)):
        sheet = yield from literals.read_literal(found, data)
    else:
        sheet = yield from lines.read_lines((yield from wrapping.split_lines(data)))
    yield from sheet.count()
    headers.check_named_height(data, sheet.height, sheet.width)
    sheet.named_start, sheet.named_exits = yield from source_code.named_ends(data)
    return sheet


def build(sheet: Sheet, legend: meaning.Legend, ends: Ends) -> Job[Maze]:
    """The maze that a sheet is under a legend. `ends` is filled in as far as it can be."""
    walls = yield from meaning.paint(sheet, dict.fromkeys(legend.having(sheet, meaning.WALL), 1))
    yield from ends.settle(sheet, legend, walls)
    rows = [walls[first : first + sheet.width] for first in range(0, len(walls), sheet.width)]
    yield 0.95
    return Maze.from_rows(rows, ends.start, ends.exits)


def _tidied(text: str) -> Job[bytes]:
    """The text as UTF-8, with one kind of line end and one spelling for each character."""
    check_length(len(text))
    data = text.encode("utf-8", "replace")
    yield 0.0
    if b"\0" in data:
        raise not_utf8()
    check_length(len(data))
    is_ascii = len(data) == len(text)
    for characters, spelling in () if is_ascii else _SPELLINGS:
        for character in characters:
            data = data.replace(character.encode(), spelling.encode())
            yield 0.0
    for line_end in (b"\r\n", b"\r"):
        data = data.replace(line_end, b"\n")
        yield 0.1
    return data
