"""A sheet on its way to being a maze, while the user looks at it and overrules the guesses."""

from __future__ import annotations

from maze import marks
from maze.formats import meaning
from maze.formats.ends import Ends
from maze.formats.reader import build
from maze.formats.source_code import numbers_in
from maze.grid import MAX_EXITS, WALL, Maze, walled
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.sheet import Sheet
    from maze.grid import Place
    from maze.jobs import Job

_NOWHERE = (-100_000, 0)
_OPPOSITES = {meaning.WALL: meaning.OPEN, meaning.OPEN: meaning.WALL}


class Sketch(Maze):
    """Something to draw, whose ends may be missing or in a wall."""

    def _end(self, place: Place, end: Text) -> int:
        return self.cell(*(place if self.contains(*place) else _NOWHERE))


class Draft:
    """After `update`, there is either a `maze` or a `problem`, and always a `sketch`."""

    sketch: Sketch

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.legend: meaning.Legend | None = None
        self.start: Place | None = None  # as the user placed it
        self.exits: list[Place] = []
        self.ends = Ends(None, [])  # as they are in effect
        self.maze: Maze | None = None
        self.problem: MazeError | None = None
        self.assumed: list[Text] = []

    def roles(self) -> dict[str, str]:
        return self.legend.roles if self.legend else {}

    def give_role(self, symbol: str, role: str) -> None:
        roles = dict(self.roles())
        roles[symbol] = role
        self.legend = meaning.Legend(roles)
        if role in (meaning.START, meaning.BOTH):
            self.start = None
        if role in (meaning.EXIT, meaning.BOTH):
            self.exits = []

    def swap(self) -> None:
        """Walls become open, and open cells walls."""
        roles = {symbol: _OPPOSITES.get(role, role) for symbol, role in self.roles().items()}
        self.legend = meaning.Legend(roles)

    def toggle_exit(self, place: Place) -> None:
        others = [other for other in self.ends.exits if other != place]
        self.exits = others + [place] if len(others) == len(self.ends.exits) else others

    def update(self) -> Job[None]:
        sheet, ends = self.sheet, Ends(self.start, self.exits)
        legend = self.legend or (yield from meaning.guess_legend(sheet, None, []))
        maze, problem = None, None
        try:
            maze = yield from build(sheet, legend, ends)
        except MazeError as error:
            problem = error
        unknown = meaning.unknown_symbol(sheet, legend)
        self.sketch = yield from self._sketch(legend, ends)
        self.legend, self.ends = legend, ends
        self.maze, self.problem = (None, unknown) if unknown else (maze, problem)
        self.assumed = sheet.assumed + legend.assumed + ends.assumed
        if legend.doubt and not unknown:
            self.assumed.insert(0, Text("{question} Here 1 is wall.", question=legend.doubt.text))

    def _sketch(self, legend: meaning.Legend, ends: Ends) -> Job[Sketch]:
        sheet, width = self.sheet, self.sheet.width
        values = dict.fromkeys(legend.having(sheet, meaning.WALL), WALL)
        values.update(dict.fromkeys(legend.unknown(sheet), marks.QUEUED))
        flat = yield from meaning.paint(sheet, values)
        cells = walled([flat[i : i + width] for i in range(0, len(flat), width)], width)
        exits = ends.exits[:MAX_EXITS] or [_NOWHERE]
        return Sketch(sheet.height, width, cells, ends.start or _NOWHERE, exits)


def parse_places(text: str) -> list[Place]:
    """The places in what a user typed, such as `0, 0` or `(7, 7) (0, 3)`."""
    typed = text[: 16 * MAX_EXITS].encode()
    numbers = numbers_in(typed)
    if len(numbers) % 2 or typed.strip(b"0123456789(),; "):
        raise MazeError("Give each end as its row and column, such as 0, 3.")
    return [(numbers[index], numbers[index + 1]) for index in range(0, len(numbers), 2)]


def spell_places(places: list[Place]) -> str:
    return "; ".join([f"{row}, {column}" for row, column in places])
