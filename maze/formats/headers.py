"""Lines of numbers above and below a maze, such as a judge's `4 6`."""

from __future__ import annotations

from maze.formats.drawings import dedent
from maze.formats.source_code import constant, numbers_in
from maze.text import MazeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.rows import Block, Line, Style

_NEARBY = 4  # lines
_HEIGHT_NAMES = (b"N", b"n", b"ROWS", b"rows")


def fit_header(block: Block, below: list[Line], style: Style, mazes: int) -> bool:
    """Move lines of numbers out of the rows. True if a header gives the size of what is left."""
    rows = block.rows
    for _ in range(_NEARBY):
        if len(rows) > 2 and _is_trailer(rows, below, style):
            below.insert(0, rows.pop())
    if not block.above and not rows[0].numbers():
        return False
    header = [line.numbers() for line in block.above[-_NEARBY:]]
    for lead in range(min(_NEARBY, len(rows))):
        numbers = rows[lead - 1].numbers() if lead else []
        if lead and (not numbers or (rows[lead - 1].width == style.width and len(numbers) != 2)):
            break
        header.append(numbers)
        body = rows[lead:]
        count = _count_rows(body)
        height, width = _size(body[:count], style)
        if height * width > 1 and _states(header, height, width, len(body) == count):
            block.above, block.rows = block.above + rows[:lead], body[:count]
            below[:0] = body[count:]
            return True
    if rows[0].numbers() == [1] and len(rows) > 3 and _is_square(rows[1:], style):
        block.above.append(rows.pop(0))  # the number of the first test case
    _check_header(block, style, mazes)
    return False


def _count_rows(lines: list[Line]) -> int:
    """How many lines there are above the first line of numbers of another width."""
    width = lines[0].width
    count = 0
    while count < len(lines) and (lines[count].width == width or not lines[count].numbers()):
        count += 1
    return count


def _size(rows: list[Line], style: Style) -> tuple[int, int]:
    height = len(rows) + sum([row.open_rows_above for row in rows[1:]])
    width = max([row.width for row in rows])
    if style.only_walls:  # no row need reach from side to side
        width = max([len(cells.rstrip(b" ")) for cells in dedent([row.cells for row in rows])])
    spaced = not style.is_table and not any(_has_neighbours(row.cells) for row in rows[:20])
    return height, (width + 1) // 2 if spaced else width


def _is_square(lines: list[Line], style: Style) -> bool:
    return _size(lines[: _count_rows(lines)], style) == (len(lines), len(lines))


def _has_neighbours(cells: bytes) -> bool:
    return any(len(word) > 1 for word in cells[:200].split())


def _states(header: list[list[int]], height: int, width: int, whole: bool) -> bool:
    singles = [line[0] for line in header if len(line) == 1]
    pairs = [(n[i - 1], n[i]) for n in header + [singles] for i in range(1, len(n))]
    if (height, width) in pairs or ((width, height) in pairs and whole):
        return True
    return height == width and height in singles


def _is_trailer(rows: list[Line], below: list[Line], style: Style) -> bool:
    """Whether the last row is rather one of two places, or has numbers that no row has."""
    if not style.is_table or not rows[-1].numbers():
        return False
    if style.width > 2 and [len(line.numbers()) for line in (rows[-2:] + below[:1])].count(2) > 1:
        return len(rows[-1].numbers()) == 2
    others = b"".join([row.cells for row in rows[:-1]])
    new = sorted([code for code in rows[-1].cells if bytes([code]) not in others + b"01"])
    return len(new) > 1 and bytes(new) != b"23"


def _check_header(block: Block, style: Style, mazes: int) -> None:
    """Refuse a maze that is not the size that a line above it gives."""
    if _count_rows(block.rows) < len(block.rows):
        return  # a ragged row, which has a better message
    height, width = _size(block.rows, style)
    for line in reversed(block.above[-_NEARBY:]):
        numbers, text = line.numbers(), line.text[:40].lower()
        named = b"height" in text and len(numbers_in(text)) == 1 and numbers_in(text) != [height]
        alone = len(numbers) == 1 and (height == 1 or numbers[0] == width != mazes)
        if named or len(numbers) > 1 or (alone and width > 1):
            raise mismatch(line.quote(), height, width)


def check_named_height(text: bytes, height: int, width: int) -> None:
    """Refuse a maze that has lost rows, if the text opens with its size, as in `N = 8`."""
    head = text[:1000]
    for name in _HEIGHT_NAMES:
        value = constant(head, name) or 0
        # A far larger number is a capacity, and `[][N]` is a width.
        if height < value <= max(width, height + 2) and b"[][" + name + b"]" not in head:
            numbers = numbers_in(head)
            if width in numbers and height not in numbers:
                raise mismatch(f"{name.decode()} = {value}", height, width)


def mismatch(header: str, height: int, width: int) -> MazeError:
    return MazeError(
        "The header “{line}” does not match the maze below it, which has {height} "
        "{height|row|rows} and {width} {width|column|columns}. Is part of it missing?",
        line=header,
        height=height,
        width=width,
    )
