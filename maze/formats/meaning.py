"""What the symbols on a sheet mean: wall, open, start or exit."""

from __future__ import annotations

from maze.formats import symbols
from maze.formats.border import Border
from maze.formats.sheet import Question, Sheet, quoted
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.jobs import Job

WALL, OPEN, START, EXIT, BOTH = "wall", "open", "start", "exit", "both"
_WALL_OPTION = "--wall SYMBOL"


class Legend:
    """The role of each symbol. A symbol whose role is unknown is left out."""

    def __init__(self, roles: dict[str, str]) -> None:
        self.roles = roles
        self.assumed: list[Text] = []
        self.doubt: Question | None = None

    def having(self, sheet: Sheet, *roles: str) -> list[str]:
        return [name for name in sheet.symbols if self.roles.get(name) in roles]

    def unknown(self, sheet: Sheet) -> list[str]:
        return [name for name in sheet.symbols if name not in self.roles]


def paint(sheet: Sheet, values: dict[str, int]) -> Job[bytes]:
    """The sheet with each symbol replaced by a small number, 0 unless given."""
    cells = sheet.cells
    # A stray control character may be a code too, so it goes before it can be confused.
    for name in sorted(sheet.symbols, key=sheet.code):
        cells = cells.replace(sheet.code(name), bytes([values.get(name, 0)]))
        yield 0.8
    return cells


def guess_legend(sheet: Sheet, wall: str | None, ends: list[Place]) -> Job[Legend]:
    """The likeliest roles. `wall` names the wall symbols, and `ends` are known to be open."""
    walls = _usual_walls(sheet) if wall is None else _named_walls(sheet, wall)
    legend = Legend(_marks(sheet, walls))
    marked = bool(legend.roles)
    if marked and not set(legend.roles) <= {"S", "E"}:
        legend.assumed += _mark_notes(sheet, legend)
    rest = legend.unknown(sheet)
    if wall is not None:
        opens = [name for name in rest if name not in walls]
        if len(opens) > 1 or (opens and opens[0] not in symbols.OPENS + ["1"]):
            legend.assumed.append(Text("Read as open: {open}.", open=quoted(opens)))
    else:
        if "1" in walls and not marked:
            walls = yield from _wall_digit(sheet, legend, ends)
        walls, opens = _sort_out(sheet, [name for name in rest if name not in walls], walls, ends)
        if not legend.doubt and (walls not in ([], ["#"]) or opens not in ([], ["."], [" "])):
            legend.assumed.append(_reading_note(walls, opens))
    legend.roles.update({name: WALL for name in walls if name in sheet.counts})
    legend.roles.update(dict.fromkeys(opens, OPEN))
    legend.doubt = unknown_symbol(sheet, legend) or legend.doubt
    return legend


def _named_walls(sheet: Sheet, wall: str) -> list[str]:
    names = [symbols.plain(wall)]
    if names[0] not in sheet.counts and "," in wall:
        names = [symbols.plain(name) for name in wall.split(",")]
    has_no_walls = all(name in symbols.OPENS + symbols.MARKS for name in sheet.symbols)
    for name in names:
        if name not in sheet.counts and not (has_no_walls and name in symbols.WALLS):
            raise MazeError(
                "No cell holds the wall symbol {wall}. The symbols are {symbols}.",
                wall=quoted([name]),
                symbols=quoted(sheet.symbols),
            )
    return names


def _usual_walls(sheet: Sheet) -> list[str]:
    """The commonest symbol that is usually a wall. Benchmark maps have trees as well."""
    walls = [name for name in sheet.symbols if name in symbols.WALLS]
    if sorted(walls) == ["@", "T"]:
        return walls
    # A trail of stars can be longer than the walls, and a single X is more likely an exit.
    doubtful = ["*", "X"] if sheet.counts.get("X") == 1 else ["*"]
    return ([name for name in walls if name not in doubtful] or walls)[:1]


def _marks(sheet: Sheet, walls: list[str]) -> dict[str, str]:
    """The symbols that mark the ends."""
    counts = {name: count for name, count in sheet.counts.items() if name not in walls}
    if counts.get(symbols.BOTH_ENDS) == 1 and "S" not in counts:
        return {symbols.BOTH_ENDS: BOTH, "E": EXIT} if "E" in counts else {symbols.BOTH_ENDS: BOTH}
    for start, end in symbols.PAIRS:
        if start in counts and end in counts and _can_pair(counts, start, end):
            return {start: START, end: EXIT}
    for names, role in ((symbols.LONE_STARTS, START), (symbols.LONE_EXITS, EXIT)):
        for name in names:
            if name in counts and (counts[name] == 1 or name in "SEG"):
                return {name: role}
    return {}


def _can_pair(counts: dict[str, int], start: str, end: str) -> bool:
    if end == ".":
        return " " in counts or "-" in counts
    if start in ("2", "O"):
        return counts[start] == counts[end] == 1
    return start == "S" or counts[start] < 3


def _mark_notes(sheet: Sheet, legend: Legend) -> list[Text]:
    notes = []
    for name in legend.having(sheet, START, BOTH):
        notes.append(Text("{symbol} marks the start.", symbol=quoted([name])))
    for name in legend.having(sheet, EXIT, BOTH):
        notes.append(Text("{symbol} marks an exit.", symbol=quoted([name])))
    return notes


def _wall_digit(sheet: Sheet, legend: Legend, ends: list[Place]) -> Job[list[str]]:
    """Which of 0 and 1 is the wall, where no mark says. Both are common."""
    if sheet.symbols == ["1"]:
        return []
    if "0" not in sheet.counts or sheet.counts.get("2", 0) + sheet.counts.get("3", 0) > 1:
        return ["1"]
    named = [sheet.named_start] + sheet.named_exits if sheet.named_start else []
    if sheet.named_exits and _symbol_under(sheet, named) == "0":
        return ["1"]
    corner, last = sheet.at((0, 0)), sheet.at((sheet.height - 1, sheet.width - 1))
    if corner in ("0", "1"):
        border = Border((yield from paint(sheet, {corner: 1})), sheet.width)
        if border.is_frame() and (yield from border.joined_openings()):
            return [corner]
        if border.open_cells and corner == last:
            return [_other(corner)]
    under = _symbol_under(sheet, ends if len(ends) > 1 else named)
    if under in ("0", "1"):
        return [_other(under)]
    legend.doubt = Question(
        "Is the wall 1 or 0? Mazes use both, and the border of this one does not show which.",
        "--wall 1 or --wall 0",
    )
    return ["1"]


def _other(digit: str) -> str:
    return "0" if digit == "1" else "1"


def _symbol_under(sheet: Sheet, places: list[Place]) -> str | None:
    found = {sheet.at(place) for place in places}
    return found.pop() if len(found) == 1 else None


def _sort_out(
    sheet: Sheet, rest: list[str], walls: list[str], ends: list[Place]
) -> tuple[list[str], list[str]]:
    """The walls and the open symbols. What is in neither needs the user's word."""
    counts = sheet.counts
    if walls == ["0"] or sheet.symbols == ["1"]:
        return walls, ["1"]
    if walls == ["1"] and "0" in rest:
        opens = [name for name in rest if name in "023"]  # 2 and 3 are a search's marks
    else:
        opens = [name for name in rest if name in symbols.OPENS][:1]
        if walls == ["1"]:
            opens += [name for name in rest if name in ("2", "3") and counts[name] > 1]
    if walls and opens:
        # A second kind of open cell is a trail. Alone it would be a slip of the finger.
        trails = symbols.OPENS[1:] + ["*"] if "0" in opens else symbols.OPENS + ["*"]
        opens += [n for n in rest if n in trails and n not in opens and counts[n] > 1]
    others = [name for name in rest if name not in opens]
    if others and counts[others[0]] > 2 and others[0] not in symbols.OPENS + symbols.MARKS:
        if opens and not walls:
            walls = others[:1]
        elif walls and not opens:
            opens = others[:1]
    under_ends = [sheet.at(place) for place in ends]
    return walls, opens + [name for name in others if counts[name] == 1 and name in under_ends]


def _reading_note(walls: list[str], opens: list[str]) -> Text:
    if not walls:
        return Text("Read as open: {open}.", open=quoted(opens))
    if not opens:
        return Text("Read as wall: {wall}.", wall=quoted(walls))
    return Text(
        "Read as wall: {wall}. Read as open: {open}.", wall=quoted(walls), open=quoted(opens)
    )


def unknown_symbol(sheet: Sheet, legend: Legend) -> Question | None:
    """The question about the rarest symbol that has no role, which is the likeliest mistake."""
    unknown = legend.unknown(sheet)
    for name in reversed([name for name in unknown if name not in symbols.MARKS] or unknown):
        row, column = sheet.places(name, 1)[0]
        return Question(
            "Row {row}, column {column} holds {symbol}, which has no known meaning here. "
            "Correct it, or say which symbols are walls.",
            _WALL_OPTION,
            row=row,
            column=column,
            symbol=quoted([name]),
        )
    return None
