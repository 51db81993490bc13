"""Which lines are the maze, among titles, headers, notes and further mazes.

A line that may be a damaged row counts as a row, so that it ends in an error and is never
skipped as a title.
"""

from __future__ import annotations

from maze.formats.sheet import abridged, first_of, not_utf8, usual, visible
from maze.formats.source_code import numbers_in
from maze.formats.symbols import LONE_STARTS, MARKS, UNDECODED, Alphabet, is_letter
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job

_SPACE = 32
_SAMPLE = 60


class Line:
    """A line of text, and the cells that it has if it is a row."""

    def __init__(self, text: bytes, wordy: bool) -> None:
        self.text = text
        self.wordy = wordy
        self.cells = b""
        self.after_gap = False

    def width(self) -> int:
        return len(self.cells.strip(b" "))

    def numbers(self) -> list[int]:
        """The numbers on a line that has a few and nothing else, such as `4 6` or `10x10`."""
        text = self.text.strip(b" \t,;")
        if len(text) > 30:
            return []
        text = text.lower().replace("×".encode(), b"x")
        words = text.replace(b"x", b" ", 1).replace(b",", b" ").replace(b";", b" ").split()
        if len(words) > 6 or not (text[:1] + text[-1:]).isdigit():
            return []
        if all(w.isdigit() and len(w) < 5 and (w == b"0" or w[:1] != b"0") for w in words):
            return numbers_in(text)
        return []

    def quote(self) -> str:
        return visible(self.text.strip(b" \t,;").decode())


class Block:
    """Rows that follow each other, and the other lines above them."""

    def __init__(self, above: list[Line], rows: list[Line]) -> None:
        self.above = above
        self.rows = rows

    def width(self) -> int:
        return usual([row.width() for row in self.rows])


class Style:
    """What the rows of a text look like: their usual width, and the symbols that fill them."""

    def __init__(self, lines: list[Line], alphabet: Alphabet, is_table: bool) -> None:
        self.alphabet = alphabet
        self.is_table = is_table
        model = _model(lines)
        self.width = model[0].width()
        seen: dict[int, int] = {}
        for line in model[:_SAMPLE]:
            for code in set(line.cells[:200]):
                seen[code] = seen.get(code, 0) + 1
        self.marks = {code for code, name in enumerate(alphabet.names) if name in MARKS}
        common = {code for code in seen if seen[code] > 1 or len(model) < 3}
        self.filling = (common or set(seen)) - self.marks - {_SPACE}
        self.digits = bool(self.filling & set(b"01"))
        if self.digits:
            self.filling |= set(b"01")
            self.marks |= set(b"23")

    def is_row(self, line: Line) -> bool:
        cells = line.cells.replace(b" ", b"")[:200]
        if line.text.strip() == b"```":
            return False
        own = self.filling | self.marks
        ours = sum([cells.count(bytes([code])) for code in own])
        near = abs(line.width() - self.width) < 2
        if line.numbers():
            return self._are_numbers_a_row(line, cells, near)
        codes = set(cells)
        if ours == len(cells) and not line.wordy:
            return True
        if line.width() == self.width and codes <= own | set(b"#."):
            return True
        letters = [c for c in codes - self.filling if is_letter(self.alphabet.name(c)[0])]
        if len(letters) > 2 or (len(letters) > 1 and max(letters) > 127):
            filled = sum([cells.count(bytes([code])) for code in self.filling])
            return near and 2 * filled >= len(cells)
        if len(codes) == 1 and cells[:1] in b"-=~_" and len(cells) > 2:
            return False
        if 2 * ours > len(cells) or (2 * ours == len(cells) and near):
            return True
        return line.width() == self.width and len(codes - own) == 1 and not line.wordy

    def _are_numbers_a_row(self, line: Line, cells: bytes, near: bool) -> bool:
        spaced = not self.is_table and len(line.numbers()) > 1
        if not self.digits:
            return self.width < 3 and not cells.strip(b"01") and line.width() == self.width
        if line.width() == self.width and not spaced:
            return True
        bits = cells.count(b"0") + cells.count(b"1")
        if spaced or cells.strip(b"0123"):
            return near and 2 * bits > len(cells)
        return 2 * bits > len(cells) or (near and bits > 0 and len(cells) > 2)

    def has_start(self, rows: list[Line]) -> bool:
        names = self.alphabet.names
        starts = [name for name in LONE_STARTS + ["A", "2"] if name in names]
        cells = b"".join([row.cells for row in rows])
        entry = cells.count(b"E") == cells.count(b"X") == 1
        return entry or any(cells.count(bytes([names.index(name)])) == 1 for name in starts)


def _model(lines: list[Line]) -> list[Line]:
    """The lines of the width that most of the text has."""
    filled = [line for line in lines if line.width() and line.text.strip() != b"```"]
    groups: dict[int, list[Line]] = {}
    for line in filled:
        if not line.wordy and UNDECODED.encode() not in line.text:
            groups.setdefault(line.width(), []).append(line)
    if not groups:
        if any(UNDECODED.encode() in line.text for line in filled):
            raise not_utf8()
        raise _no_maze() if filled else MazeError("The maze is empty.")
    return groups[max(groups, key=lambda w: (w * len(groups[w]) ** 1.5, w))]


def _no_maze() -> MazeError:
    return MazeError(
        "No maze was found in this text. A maze has one row on each line, such as “S.#” and "
        "“..E”, or is a list of rows of 0 and 1."
    )


def first_block(
    lines: list[Line], alphabet: Alphabet, is_table: bool, thin: bool, assumed: list[Text]
) -> Job[list[Line]]:
    """The rows of the first maze. What was skipped is added to `assumed`."""
    style = Style(lines, alphabet, is_table)
    if thin:
        style.filling |= {code for code, name in enumerate(alphabet.names) if _is_stroke(name)}
    blocks, below = yield from _blocks(lines, style)
    if not blocks:
        raise _no_maze()
    blocks = _without_scraps(blocks, style)
    block = blocks[0]
    sized = not thin and _fit_header(block, below, style, len(blocks))
    after = blocks[1].above if len(blocks) > 1 else below
    if after and after[0].text.strip().decode() in ("...", "…", "⋮"):
        raise abridged(len(block.rows))
    if len(blocks) > 1 and not sized and not _are_separate(block, blocks[1], style):
        raise _broken((after or blocks[1].rows)[0], len(block.rows))
    if block.above and not block.rows[0].after_gap:
        line = block.above[-1]
        is_cut = style.digits and not sized and line.width() > 1 and not line.text.strip(b"0123")
        if is_cut or _resembles(line, block.rows):
            raise _broken(line, 0)
    if after and not after[0].after_gap and _resembles(after[0], block.rows):
        raise _broken(after[0], len(block.rows))
    skipped = [line for line in block.above if not (sized and line.numbers())]
    assumed += _skip_notes(skipped + (below if len(blocks) == 1 else [])) + first_of(len(blocks))
    return _with_open_rows(block.rows, lines, style, assumed)


def _resembles(line: Line, rows: list[Line]) -> bool:
    """Whether a line is spelled like the rows beside it, but for one character at most."""
    spelling = set(b"".join([b"SE"] + [r.text[:200] for r in rows[:20]]).decode("utf-8", "replace"))
    text = [c for c in line.text[:200].decode("utf-8", "replace") if c not in " \t[]{}(),;'\""]
    strangers = len([character for character in text if character not in spelling])
    return not line.numbers() and strangers < 2 and len(text) > 2 * strangers


def _broken(line: Line, row: int) -> MazeError:
    return MazeError(
        "The maze is damaged at row {row}, column 0: “{line}” is not a whole row.",
        line=line.quote(),
        row=row,
    )


def _is_stroke(name: str) -> bool:
    return name in "+-|_" or "─" <= name <= "╿"


def _blocks(lines: list[Line], style: Style) -> Job[tuple[list[Block], list[Line]]]:
    """The blocks of rows, and the lines below the last one."""
    blocks: list[Block] = []
    other: list[Line] = []
    gap = False
    for line in lines:
        yield 0.6
        if not line.width():
            gap = True
            continue
        line.after_gap, gap = gap, False
        if not style.is_row(line):
            other.append(line)
        elif other or not blocks or line.after_gap:
            blocks.append(Block(other, [line]))
            other = []
        else:
            blocks[-1].rows.append(line)
    joined = blocks[:1]
    for index in range(1, len(blocks)):
        yield 0.6
        block = blocks[index]
        previous = blocks[index - 1]
        if block.above or _is_banner(previous, block) or _are_separate(previous, block, style):
            joined.append(block)
        else:
            joined[-1].rows += block.rows
    return joined, other


def _is_banner(block: Block, following: Block) -> bool:
    """Whether a block is the line of `####` under a title."""
    if len(block.rows) > 1 or len(following.rows) < 2 or not block.above:
        return False
    return len(set(block.rows[0].cells.strip())) == 1 and block.width() != following.width()


def _are_separate(first: Block, second: Block, style: Style) -> bool:
    """Whether two blocks are two mazes, rather than the halves of one."""
    if len(first.rows) < 2 or len(second.rows) < 2:
        return False
    if style.has_start(first.rows) and style.has_start(second.rows):
        return True
    if _is_boxed(first) and _is_boxed(second):
        return True
    widths = [{row.width() for row in block.rows} for block in (first, second)]
    if len(widths[0]) == len(widths[1]) == 1 and widths[0] != widths[1]:
        return True
    if style.has_start(first.rows) or style.has_start(second.rows):
        return False
    titled = bool(first.above and second.above)
    return len(first.rows) == len(second.rows) and (titled or len(first.rows) == first.width() > 2)


def _is_boxed(block: Block) -> bool:
    """Whether the top and the bottom are the same wall, but for a door."""
    top, bottom = block.rows[0].cells.strip(), block.rows[-1].cells.strip()
    wall = top[:1]
    solid = all(row.count(wall) >= max(len(top) - 1, 4) for row in (top, bottom))
    return len(block.rows) > 2 and wall not in b".0" and (solid or top == bottom != top.strip(b"+"))


def _without_scraps(blocks: list[Block], style: Style) -> list[Block]:
    """Drop banners and the like, whose shape shows that they are no part of a maze."""
    mazes = [block for block in blocks if len(block.rows) > 1 and block.width() > 2] or blocks
    widths = {block.width() for block in mazes}
    kept: list[Block] = []
    above: list[Line] = []
    for block in blocks:
        small = len(block.rows) == 1 or block.width() < 3
        if small and block.width() not in widths and not _is_remnant(block, style):
            above += block.above + block.rows
        else:
            kept.append(Block(above + block.above, block.rows))
            above = []
    return kept


def _is_remnant(block: Block, style: Style) -> bool:
    return style.has_start(block.rows) and block.width() > 2


def _fit_header(block: Block, below: list[Line], style: Style, mazes: int) -> bool:
    """Move lines of numbers out of the rows. True if a header gives the size of what is left."""
    rows = block.rows
    header = [line.numbers() for line in block.above[-4:]]
    for lead in range(min(4, len(rows))):
        numbers = rows[lead - 1].numbers() if lead else []
        if lead and (not numbers or (rows[lead - 1].width() == style.width and len(numbers) != 2)):
            break
        header.append(numbers)
        body = rows[lead:]
        height, width = _extent(body, style)
        if height * width > 1 and _states(header, height, width, len(body) == height):
            block.above, block.rows = block.above + rows[:lead], body[:height]
            below[:0] = body[height:]
            return True
    height, width = _extent(rows[1:] or rows, style)
    if rows[0].text.strip() == b"1" and height == width == len(rows) - 1 > 2:
        block.above.append(rows.pop(0))  # the number of the first test case
    elif len(rows) > 2 and _is_trailer(rows, style):
        below.insert(0, rows.pop())
        return _fit_header(block, below, style, mazes)
    _check_header(block, style, mazes)
    return False


def _extent(rows: list[Line], style: Style) -> tuple[int, int]:
    """The height and width of some rows, down to the first line of numbers of another width."""
    width = rows[0].width()
    height = 0
    while height < len(rows) and (rows[height].width() == width or not rows[height].numbers()):
        height += 1
    width = max([row.width() for row in rows[:height]])
    spaced = not style.is_table and not any(_has_neighbours(row.cells) for row in rows[:2])
    return height, (width + 1) // 2 if spaced else width


def _has_neighbours(cells: bytes) -> bool:
    return any(len(word) > 1 for word in cells[:200].split())


def _states(header: list[list[int]], height: int, width: int, whole: bool) -> bool:
    singles = [line[0] for line in header if len(line) == 1]
    pairs = [(n[i - 1], n[i]) for n in header + [singles] for i in range(1, len(n))]
    if (height, width) in pairs or ((width, height) in pairs and whole):
        return True
    return height == width and height in singles


def _is_trailer(rows: list[Line], style: Style) -> bool:
    """Whether the last row is rather a line such as `0 0 3 3`, with numbers that no row has."""
    if not style.is_table or not rows[-1].numbers():
        return False
    others = b"".join([row.cells for row in rows[:-1]])
    new = sorted([code for code in rows[-1].cells if bytes([code]) not in others + b"01"])
    return len(new) > 1 and bytes(new) != b"23"


def _check_header(block: Block, style: Style, mazes: int) -> None:
    """Refuse a maze that is not the size that a line above it gives."""
    height, width = _extent(block.rows, style)
    if height < len(block.rows):
        return  # a ragged row, which has a better message
    for line in reversed(block.above[-4:]):
        numbers, text = line.numbers(), line.text[:40].lower()
        named = b"height" in text and len(numbers_in(text)) == 1 and numbers_in(text) != [height]
        alone = len(numbers) == 1 and (height == 1 or numbers[0] == width != mazes)
        if named or len(numbers) > 1 or (alone and width > 1):
            raise MazeError(
                "The header “{line}” does not match the maze below it, which has {height} "
                "{height|row|rows} and {width} {width|column|columns}. Is part of it missing?",
                line=line.quote(),
                height=height,
                width=width,
            )


def _skip_notes(lines: list[Line]) -> list[Text]:
    lines = [line for line in lines if line.text.strip() != b"```"]
    if len(lines) > 1:
        note = Text(
            "{count} lines are not part of the maze, starting with “{line}”.",
            count=len(lines),
            line=lines[0].quote(),
        )
        return [note]
    return [Text("The line “{line}” is not part of the maze.", line=one.quote()) for one in lines]


def _with_open_rows(
    rows: list[Line], lines: list[Line], style: Style, assumed: list[Text]
) -> list[Line]:
    """Put back the blank lines that are rows of blank cells, and mention the others."""
    if not any(row.after_gap for row in rows[1:]):
        return rows
    has_blanks = any(b" " in row.cells.strip() for row in rows)
    span = lines[lines.index(rows[0]) : lines.index(rows[-1]) + 1]
    width = max([row.width() for row in rows])
    kept = [line for line in span if line.width() or (has_blanks and len(line.cells) >= width)]
    if len(kept) < len(span) and (has_blanks or not style.has_start(rows)):
        assumed.append(Text("Blank lines between the rows are left out."))
    return kept
