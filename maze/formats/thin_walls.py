"""Drawings whose walls are lines, turned into blocks: one move between rooms becomes two.

+--+--+      _ _      ┌───┬───┐
|     |     |_  |     │       │
+--+  +     |_ _|     └───┴───┘
"""

from __future__ import annotations

from maze.formats import drawings
from maze.formats.sheet import Sheet, ragged, usual, visible
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.rows import Line
    from maze.formats.symbols import Alphabet
    from maze.grid import Place
    from maze.jobs import Job

_ACROSS = "─━═╴╶╸╺"
_UPRIGHT = "│┃║╵╷╹╻"
_WALL = ord("#")


def is_stroke(name: str) -> bool:
    return name in "+-|_" or "─" <= name <= "╿"


def is_thin(sample: list[bytes]) -> bool:
    """Whether lines of text have both upright and level strokes."""
    text = b"\n".join([line[:200] for line in sample])
    upright = sum([text.count(stroke.encode()) for stroke in "|│┃║"])
    level = sum([text.count(stroke.encode()) for stroke in "-_─━═"])
    return upright > 1 and level > 1 and b"," not in text[len(text) // 3 : len(text) // 2]


def read(lines: list[Line], alphabet: Alphabet, assumed: list[Text]) -> Job[Sheet]:
    """The blocks that a drawing stands for."""
    rows = drawings.dedent([line.cells for line in lines if line.width])
    longest = max([len(row.rstrip(b" ")) for row in rows])
    rows = [row[:longest] for row in rows]
    for code, name in enumerate(alphabet.names):
        if "─" <= name <= "╿":
            stroke = b"-" if name in _ACROSS else b"|" if name in _UPRIGHT else b"+"
            rows = [row.replace(bytes([code]), stroke) for row in rows]
            yield 0.6
    convert = _from_posts if any(b"-" in row for row in rows) else _from_underscores
    short: list[Place] = []
    try:
        blocks = yield from convert(rows, alphabet, short)
    except MazeError:
        if not _may_be_characters(rows):
            raise
        assumed.append(Text("The lines form no rooms, so each character of a line is one wall."))
        rows = [row.replace(b"+", b"#").replace(b"-", b"#").replace(b"|", b"#") for row in rows]
        return (yield from drawings.read(rows, alphabet, assumed, is_table=False))
    assumed.append(Text("The thin walls become blocks, so the next room is two moves away."))
    sheet = Sheet(blocks, alphabet, assumed)
    sheet.padded = short
    return sheet


def _may_be_characters(rows: list[bytes]) -> bool:
    """Whether the top wall allows one character to be one cell. Posts far apart promise rooms."""
    top = rows[0].rstrip(b" ")
    if not top.startswith((b"+", b"-")) or b"-" not in top or b"-" not in rows[-1]:
        return False
    return b"+" not in top[1:-1] or (b"--" not in top and len(rows) % 2 == 1)


def _out_of_line(row: int, column: int, part: bytes, alphabet: Alphabet) -> MazeError:
    return MazeError(
        "The drawing is damaged at row {row}, column {column}: “{part}” does not line up with "
        "its other walls.",
        row=row,
        column=column,
        part=visible("".join([alphabet.name(code) for code in part])),
    )


def _pitch(positions: list[int]) -> int:
    """The largest spacing that nearly all of the positions keep."""
    inner = [position for position in positions if position]
    shares = [(sum([p % pitch == 0 for p in inner]), pitch) for pitch in range(2, 9)]
    most = max(shares)[0]
    return max([pitch for count, pitch in shares if 10 * count >= 8 * most])


def _from_posts(rows: list[bytes], alphabet: Alphabet, short: list[Place]) -> Job[list[bytes]]:
    post = rows[0].lstrip(b" ")[:1]
    posts = b"+" if post in b"-|" else b"+" + post
    sample = [row[:200] for row in rows[:20]]
    uprights = (posts + b"|").replace(b".", b"")
    across = _pitch([x for row in sample for x in range(len(row)) if row[x : x + 1] in uprights])
    down = _pitch([y for y, row in enumerate(rows) if b"-" in row or row[:1] in posts.strip(b".")])
    width = usual([len(row.rstrip(b" ")) for row in rows[::down]])
    width += -(width - 1) % across
    blocks: list[bytes] = []
    for y, row in enumerate(rows):
        if row[width:].strip(b" "):
            raise _out_of_line(y, width, row[width:], alphabet)
        if len(row) < width and y % down == 0:
            raise ragged(y, len(row), width)
        if len(row) < width:
            short.append((len(blocks), 2 * len(row) // across))
        row = (row + b" " * width)[:width]
        cells = _blocks_of(row, y, across, posts if y % down == 0 else None, alphabet)
        if y % down < 2:
            blocks.append(cells)
        else:  # a room that is several lines tall
            blocks[-1] = _merged(blocks[-1], cells, y, across)
        yield 0.6 + 0.1 * y / len(rows)
    if (len(rows) - 1) % down or b"-" not in rows[-1] or b"-" not in rows[0]:
        raise MazeError(
            "The drawing is cut off at row {row}: it has no wall there.",
            row=len(rows) if b"-" in rows[0] else 0,
        )
    return blocks


def _merged(above: bytes, cells: bytes, y: int, across: int) -> bytes:
    """Two lines through the same rooms as one. They must agree about the walls."""
    for index in range(0, len(cells), 2) if cells != above else ():
        if (above[index] == _WALL) != (cells[index] == _WALL):
            raise MazeError(
                "The drawing is damaged at row {row}, column {column}: a wall starts or stops in "
                "the middle of a room. Is a line missing?",
                row=y,
                column=index // 2 * across,
            )
    return bytes([max(pair) for pair in zip(above, cells)])


def _blocks_of(row: bytes, y: int, across: int, posts: bytes | None, alphabet: Alphabet) -> bytes:
    """One line as blocks. `posts` are the symbols at its corners, or None if it crosses rooms."""
    parts = [row[x : x + across] for x in range(0, len(row), across)]
    blocks = {part: _two_blocks(part, posts) for part in set(parts)}
    for index, part in enumerate(parts) if b"" in blocks.values() else ():
        if not blocks[part]:
            raise _out_of_line(y, index * across, part, alphabet)
    return b"".join([blocks[part] for part in parts])


def _two_blocks(part: bytes, posts: bytes | None) -> bytes:
    """A post and the wall after it, or a wall and the room after it. Empty if it is neither."""
    edge, span = part[:1], part[1:]
    inside = span.strip(b" ")
    if posts is None:
        if edge in b"+-" or any(stroke in inside for stroke in (b"+", b"-", b"|")):
            return b""
        first = b"#" if edge == b"|" else edge
    elif edge not in posts + b"-| " or b"|" in span or b"+" in span:
        return b""
    elif inside and not inside.strip(b"-"):
        return b"##" if inside == span or span == b" " + inside + b" " else b""
    else:
        first = b"#"
    if len(set(inside.replace(b" ", b""))) > 1:
        return b""
    return first + (inside[:1] or span[:1])


def _from_underscores(
    rows: list[bytes], alphabet: Alphabet, short: list[Place]
) -> Job[list[bytes]]:
    width = max([len(row) for row in rows])
    across = _pitch([x for row in rows[:20] for x in range(len(row[:200])) if row[x] == ord("|")])
    if across % 2 == 0 and (b"_ _" in rows[0] or b"|_|" in b"".join(rows[:20]) or across > 4):
        across = 2
    blocks: list[bytes] = []
    for y, row in enumerate(rows):
        if (width - 1) % across and len(row) == width:
            raise _out_of_line(y, width - 1, row[-1:], alphabet)
        if y == 0 and row.strip(b"_ ."):
            raise _out_of_line(0, len(row) - len(row.lstrip(b"_ .")), row.strip(b"_ ."), alphabet)
        if y and len(row) < width:
            short.append((len(blocks), 2 * len(row) // across))
        row += b" " * (width - len(row))
        if y:
            blocks.append(_blocks_of(row.replace(b"_", b" "), y, across, None, alphabet))
        floors = [
            b"##" if b"_" in row[x + 1 : x + across] else b"# " for x in range(0, width, across)
        ]
        blocks.append(b"".join(floors)[:-1])
        yield 0.6 + 0.1 * y / len(rows)
    return blocks
