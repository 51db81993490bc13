"""Where the start and the exits are: as given, as marked, as named in the text, or guessed."""

from __future__ import annotations

from maze.formats import meaning
from maze.formats.border import Border
from maze.formats.sheet import Question, Sheet, ragged
from maze.grid import MAX_EXITS
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.meaning import Legend
    from maze.grid import Place
    from maze.jobs import Job


class Ends:
    """The ends that are known so far, and the guesses behind them."""

    def __init__(self, start: Place | None, exits: list[Place]) -> None:
        self.start = start
        self.exits = exits
        self.assumed: list[Text] = []

    def settle(self, sheet: Sheet, legend: Legend, walls: bytes) -> Job[None]:
        """Fill in what the user did not give, or raise the question that is left."""
        if b"\0" not in walls:
            raise MazeError("The maze has no open cell.")
        border = Border(walls, sheet.width)
        yield 0.9
        starts = _marked(sheet, legend, meaning.START)
        exits = _marked(sheet, legend, meaning.EXIT)
        self.exits = self.exits or exits
        if self.start is None and len(starts) > 1:
            raise Question(
                "There is a start at row {row}, column {column} and another at row {row2}, "
                "column {column2}. A maze has one.",
                "--start R,C",
                row=starts[0][0],
                column=starts[0][1],
                row2=starts[1][0],
                column2=starts[1][1],
            )
        self.start = self.start or (starts[0] if starts else None)
        self._check_short_rows(sheet, border, starts, exits)
        self._take_named(sheet, walls)
        if starts and not self.exits:
            self._exit_by_openings(border)
        elif exits and self.start is None:
            self._start_by_opening(border)
        elif self.start is None or not self.exits:
            yield from self._guess(border, set(sheet.symbols) == {"0", "1"})

    def _check_short_rows(
        self, sheet: Sheet, border: Border, starts: list[Place], exits: list[Place]
    ) -> None:
        """Editors strip the blanks that end a row, but a hole that serves no purpose is damage."""
        if not sheet.padded:
            return
        row, length = sheet.padded[0]
        marks = set(starts + exits)
        holes = [border.place(index) for opening in border.openings for index in opening]
        short = dict(sheet.padded)
        doors = [hole for hole in holes if hole not in marks and hole[0] not in short]
        is_boxed = all(border.corners)
        if starts and exits:
            is_useless = not doors and (row, length - 1) not in marks
        else:
            is_useless = not marks and (len(border.openings) == 1 or (is_boxed and len(doors) == 2))
        at_corner = row in (0, sheet.height - 1) and sum(border.corners) > 1
        if (len(short) == 1 or is_boxed) and (is_useless or at_corner):
            raise ragged(row, length, sheet.width)
        self.assumed.append(
            Text(
                "Short rows end in open cells, first at row {row}, column {column}.",
                row=row,
                column=length,
            )
        )

    def _take_named(self, sheet: Sheet, walls: bytes) -> None:
        start = None if self.start else sheet.named_start
        exits = [] if self.exits else sheet.named_exits
        for place in ([start] if start else []) + exits:
            if sheet.at(place) is None or walls[place[0] * sheet.width + place[1]]:
                raise Question(
                    "The text names {place} as an end, but that is no open cell. "
                    "Where are the start and the exit?",
                    "--start R,C and --exit R,C",
                    place=place,
                )
        if start or exits:
            self.start, self.exits = self.start or start, self.exits or exits
            self.assumed.append(Text("The ends named in the text are (row, column), from 0."))

    def _exit_by_openings(self, border: Border) -> None:
        openings = [[border.place(index) for index in run] for run in border.openings]
        self.exits = [place for run in openings if self.start not in run for place in run]
        if not self.exits:
            raise Question("No exit is marked. Where is it?", "--exit R,C")
        count, place = len(self.exits), self.exits[0]
        self.assumed.append(
            Text("No exit is marked, so it is the opening at {place}.", place=place)
            if count == 1
            else Text("No exit is marked, so the {count} open border cells are exits.", count=count)
        )

    def _start_by_opening(self, border: Border) -> None:
        openings = [[border.place(index) for index in run] for run in border.openings]
        exits = set(self.exits)
        free = [run for run in openings if not any(place in exits for place in run)]
        if len(free) != 1:
            raise Question("No start is marked. Where is it?", "--start R,C")
        self.start = free[0][0]
        note = Text("No start is marked, so it is the opening at {place}.", place=self.start)
        self.assumed.append(note)

    def _guess(self, border: Border, digits: bool) -> Job[None]:
        """Two openings in the border, or else the first and the last open cell."""
        walls, openings = border.walls, border.openings
        if digits and len(openings) > 2 and border.is_frame():
            joined = yield from border.joined_openings()
            openings = joined[:1] + joined[-1:]
        if len(openings) == 2 and (walls[0] or walls[-1]):
            first, last = border.place(openings[0][0]), border.place(openings[1][-1])
            start_is = exit_is = Text("an opening in the border")
            if self.start == last or first in self.exits:
                first, last = last, first
        else:
            first, last = border.place(walls.find(b"\0")), border.place(walls.rfind(b"\0"))
            start_is, exit_is = Text("the first open cell"), Text("the last open cell")
        if self.start is None:
            self.start = first
            note = Text("No start is marked, so it is {place}, {what}.", place=first, what=start_is)
            self.assumed.append(note)
        if not self.exits:
            self.exits = [last]
            note = Text("No exit is marked, so it is {place}, {what}.", place=last, what=exit_is)
            self.assumed.append(note)


def _marked(sheet: Sheet, legend: Legend, role: str) -> list[Place]:
    names = legend.having(sheet, role, meaning.BOTH)
    return [place for name in names for place in sheet.places(name, MAX_EXITS + 1)]
