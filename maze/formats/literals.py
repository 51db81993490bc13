"""Array literals in any language: nested lists, lists of strings and flat initialisers.

Every kind of bracket is made square, and the code is cut at the opening ones. A piece that starts
with cells is a row, and rows with nothing but glue between them are one literal.
"""

from __future__ import annotations

from maze.formats import source_code
from maze.formats.headers import mismatch
from maze.formats.lines import read_lines
from maze.formats.sheet import Sheet, abridged, first_of, too_large
from maze.formats.symbols import Alphabet, is_wordy
from maze.grid import MAX_SIDE, check_size
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job

_MAX_BRACKETS = 20_000
_MAX_ROW_BYTES = 64 * MAX_SIDE
_SQUARE = (
    (b"('')", b""),  # as in "#S#".split('')
    (b'("")', b""),
    (b"[][]", b""),
    (b"[][", b"[0]["),  # m[][8] has a width and no height
    (b"([", b" ["),
    (b"])", b"] "),
    (b"{", b"["),
    (b"(", b"["),
    (b"}", b"]"),
    (b")", b"]"),
    (b"[]", b""),
)
_SPACE = b" \t\n"
# What may stand between rows: `, `, `new int[]`, `Arrays.asList`, `vec!`.
_GLUE = _SPACE + b",.!&<>_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NESTED, _STRINGS, _FLAT = range(3)


class Literal:
    """The text of the rows of something that may be a maze."""

    def __init__(self, kind: int, rows: list[bytes], before: bytes) -> None:
        self.kind = kind
        self.rows = rows
        self.name, self.sizes = source_code.declared(before)
        self.damage: MazeError | None = None

    def is_likely(self) -> bool:
        """Whether it is too large for a table of directions or a list of places."""
        if self.kind == _FLAT:
            return len(_tokens(self.rows[0])) > 2 and (len(self.sizes) == 2 or len(self.rows) > 2)
        if self.damage and len(_tokens(self.rows[0])) > 2:
            return True
        if self.kind == _STRINGS:
            return len(self.rows) > 2 and len(self.rows[0]) > 2
        return len(self.rows) > 2 and max([len(_tokens(row)) for row in self.rows[:3]]) > 2

    def is_plain(self) -> bool:
        """Whether it is one symbol throughout, like a table of visited cells."""
        if self.damage or len(self.rows) > 50 or len(self.rows[0]) > 200:
            return False
        return len({token for row in self.rows for token in _tokens(row)}) == 1


def find_literals(text: bytes) -> Job[list[Literal]]:
    """The literals that may be mazes, or only the likely ones if there are any."""
    code = yield from source_code.without_comments(text)
    for bracket, square in _SQUARE:
        code = code.replace(bracket, square)
        yield 0.2
    pieces = []
    for piece in source_code.cut(code, b"["):
        pieces.append(piece)
        if len(pieces) > _MAX_BRACKETS:
            raise too_large()
        yield 0.2
    found, index = [], 1
    while index < len(pieces):
        yield 0.2
        literal, after = yield from _nested(pieces, index)
        literal = literal or _single(pieces, index)
        if literal and not _is_something_else(literal.name):
            if _leaves_a_row(literal, pieces, after):
                literal.damage = literal.damage or _broken(len(literal.rows) - 1)
            found.append(literal)
        index = after
    likely = [literal for literal in found if literal.is_likely()]
    return [literal for literal in likely[:100] if not literal.is_plain()] or likely or found


def _is_something_else(name: bytes) -> bool:
    ends = source_code.START_NAMES + source_code.EXIT_NAMES
    return name in ends or name.startswith((b"dir", b"delta", b"offset", b"visit"))


def _leaves_a_row(literal: Literal, pieces: list[bytes], after: int) -> bool:
    """Whether a bracket too many, or too few, has closed a list before its last rows."""
    if after == len(pieces) or pieces[after - 1].partition(b"]")[2][:400].strip(_GLUE + b"]"):
        return False
    last, stray = literal.rows[-1], pieces[after].partition(b"]")[0]
    if literal.kind == _STRINGS:
        return [len(row) for row in _strings(stray)] == [len(last)]
    return len(_tokens(stray)) == len(_tokens(last)) > 2 and _holds_cells(stray)


def _before(pieces: list[bytes], index: int) -> bytes:
    return b"[".join([piece[-80:] for piece in pieces[max(0, index - 4) : index]])


def _tokens(row: bytes, most: int = 200) -> list[bytes]:
    return row[:most].replace(b",", b" ").split()


def _holds_cells(body: bytes) -> bool:
    """Whether the text in a bracket is data rather than code."""
    sample = body[:400].strip()[:40].decode("utf-8", "replace")
    if not sample or sample[0] in "'\"":
        return bool(sample) and '":' not in sample
    return "=" not in sample and ":" not in sample and not is_wordy(body[:400].strip(), 40)


def _nested(pieces: list[bytes], outer: int) -> Job[tuple[Literal | None, int]]:
    """The list of rows that the bracket before piece `outer` opens, and the piece after it."""
    if pieces[outer][:400].strip(_GLUE) or outer + 1 == len(pieces):
        return None, outer + 1
    if not _holds_cells(pieces[outer + 1].partition(b"]")[0]):
        return None, outer + 1
    literal = Literal(_NESTED, [], _before(pieces, outer))
    for index in range(outer + 1, len(pieces)):
        row, closer, tail = pieces[index].partition(b"]")
        glue, end, _ = tail.partition(b"]")
        if len(row) > _MAX_ROW_BYTES:
            raise too_large()
        literal.rows.append(row)
        yield 0.2
        if b" ..." in row and not _strings(row):
            literal.damage = abridged(len(literal.rows) - 1)
        elif b"..." in glue or "…".encode() in glue:
            literal.damage = abridged(len(literal.rows))
        elif not closer or glue[:400].strip(_GLUE) or (not end and index + 1 == len(pieces)):
            literal.damage = _broken(len(literal.rows) - 1)
        if end or literal.damage:
            break
    strings = [_strings(row) for row in literal.rows[:3]]
    if all(len(row) == 1 and len(row[0].decode()) > 1 for row in strings):
        literal.kind, literal.rows = _STRINGS, _strings(b",".join(literal.rows))
    return (None if _is_offsets(literal) else literal), index + 1


def _is_offsets(literal: Literal) -> bool:
    """Whether these are pairs of numbers, such as directions or the cells of a path."""
    pairs = [_tokens(row) for row in literal.rows[:50]]
    return all(len(pair) == 2 for pair in pairs) and any(
        token == b"-1" or (token.isdigit() and token not in (b"0", b"1", b"2", b"3"))
        for pair in pairs
        for token in pair
    )


def _broken(row: int) -> MazeError:
    return MazeError(
        "The list is cut off or damaged at the end of row {row}. Check its brackets and quotes.",
        row=row,
    )


def _quoted_parts(body: bytes) -> list[bytes]:
    """The text cut at its quotes, so that every second part is a string."""
    double, single = body.find(b'"', 0, 400), body.find(b"'", 0, 400)
    quote = b'"' if single < 0 or 0 <= double < single else b"'"
    return body.split(quote, 4 * MAX_SIDE)


def _strings(body: bytes) -> list[bytes]:
    parts = _quoted_parts(body)
    return [parts[index] for index in range(1, len(parts), 2)]


def _single(pieces: list[bytes], index: int) -> Literal | None:
    """A list with no lists in it: strings that are rows, or the cells of all the rows."""
    body, closer, _ = pieces[index].partition(b"]")
    if not _holds_cells(body):
        return None
    rows = _strings(body)
    if len(rows) > 1 and min([len(row.decode()) for row in rows[:2]]) > 1:
        if sum([is_wordy(row) for row in rows[:9]]) * 2 > len(rows[:9]):
            return None
        literal = Literal(_STRINGS, rows, _before(pieces, index))
        parts = _quoted_parts(body)
        for row, string in enumerate(rows):
            glue = parts[2 * row + 2] if 2 * row + 2 < len(parts) else b"?"
            if b"\n" in string or b".." in glue or glue[:400].strip(_GLUE + b"+"):
                literal.damage = literal.damage or _broken(row)
    else:
        lines = body.strip().split(b";" if b";" in body else b"\n", 2 * MAX_SIDE)
        literal = Literal(_FLAT, [line for line in lines if line.strip()], _before(pieces, index))
        if len(literal.sizes) != 2 and (len(lines) < 2 or len(_tokens(lines[0])) < 2):
            return None
    if not closer:
        literal.damage = literal.damage or _broken(len(literal.rows) - 1)
    return literal


def read_literal(literals: list[Literal], text: bytes) -> Job[Sheet]:
    """The first of the literals that were found in a text."""
    literal, alphabet = literals[0], Alphabet()
    if literal.damage:
        raise literal.damage
    sizes = [source_code.constant(text, size) for size in literal.sizes]
    if literal.kind == _STRINGS:
        lines = [row.replace(b"\\n", b"") for row in literal.rows]
        sheet = yield from read_lines(lines, rows_only=True)
    elif literal.kind == _FLAT and len(sizes) == 2 and sizes[1]:
        rows = yield from _reshape(literal.rows, sizes[0], sizes[1], alphabet)
        sheet = Sheet(rows, alphabet, [])
    elif literal.kind == _FLAT and len(literal.rows) < 2:
        raise MazeError("The list has no rows. Declare its size in numbers, as in maze[8][10].")
    else:
        rows = []
        for row in literal.rows:
            if len(row) > _MAX_ROW_BYTES:
                raise too_large()
            rows.append(_cells(row, alphabet))
            yield 0.3 + 0.4 * len(rows) / len(literal.rows)
        sheet = Sheet(rows, alphabet, [])
    if len(sizes) == 2 and sizes[0] and sizes[0] != sheet.height:
        # An array with room to spare has it in both directions, or has a lot of it.
        if sizes[1] == sheet.width and sizes[0] < 2 * sheet.height:
            raise mismatch(f"[{sizes[0]}][{sizes[1]}]", sheet.height, sheet.width)
        note = Text(
            "The array is declared with {rows} rows; only those written are read.", rows=sizes[0]
        )
        sheet.assumed.append(note)
    sheet.assumed += first_of(len(literals))
    return sheet


def _cells(row: bytes, alphabet: Alphabet) -> bytes:
    row = row.strip()
    if b"," in row:
        return alphabet.fields(row[:-1] if row.endswith(b",") else row, b",")
    if row.startswith((b"'", b'"')) and not b"".join(_quoted_parts(row)[::2]).strip():
        return alphabet.fields(b",".join(_strings(row)), b",")
    return alphabet.fields(row, None)


def _reshape(
    lines: list[bytes], height: int | None, width: int, alphabet: Alphabet
) -> Job[list[bytes]]:
    """The rows of a flat initialiser."""
    check_size(height or 1, width)
    body, parts, position = b" ".join(lines), [], 0
    while position < len(body):
        cut = body.find(b",", position + 4000) + 1 or len(body)
        if cut - position > _MAX_ROW_BYTES:
            raise too_large()
        parts.append(_cells(body[position:cut], alphabet))
        position = cut
        yield 0.3 + 0.4 * position / len(body)
    cells = b"".join(parts)
    height = height or -(-len(cells) // width)
    check_size(height, width)
    if len(cells) != height * width:
        raise MazeError(
            "The array is declared as {height} × {width}, but it has {count} {count|cell|cells}. "
            "They end at row {row}, column {column}.",
            height=height,
            width=width,
            count=len(cells),
            row=(len(cells) - 1) // width,
            column=(len(cells) - 1) % width,
        )
    rows = []
    for first in range(0, len(cells), width):
        rows.append(cells[first : first + width])
        yield 0.7
    return rows
