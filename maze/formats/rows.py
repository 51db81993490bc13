"""Telling the rows of a maze from the other lines of a text.

A line that may be a damaged row counts as a row, so that it ends in an error and is never
skipped as a title.
"""

from __future__ import annotations

from maze.formats.sheet import not_utf8, usual, visible
from maze.formats.source_code import numbers_in
from maze.formats.symbols import LONE_STARTS, MARKS, UNDECODED, WALLS, Alphabet, is_letter
from maze.text import MazeError

FENCE = b"```"  # stands for any line that opens or closes a quoted block
_SPACE = 32
_SAMPLE = 60


class Line:
    """A line of text, and the cells that it has if it is a row."""

    def __init__(self, text: bytes, wordy: bool) -> None:
        self.text = text
        self.wordy = wordy
        self.is_fence = text == FENCE
        self.after_gap = False
        self.open_rows_above = 0  # the lines of that gap that have a blank for each cell
        self.fill(b"")

    def fill(self, cells: bytes) -> None:
        self.cells = cells
        self.width = len(cells.strip(b" "))

    def numbers(self) -> list[int]:
        """The numbers on a line that has a few and nothing else, such as `4 6` or `10x10`."""
        text = self.text.strip(b" \t,;")
        if len(text) > 30 or self._is_walls_and_blanks():
            return []
        text = text.lower().replace("×".encode(), b"x")
        words = text.replace(b"x", b" ", 1).replace(b",", b" ").replace(b";", b" ").split()
        if len(words) > 6 or not (text[:1] + text[-1:]).isdigit():
            return []
        if all(w.isdigit() and len(w) < 5 and (w == b"0" or w[:1] != b"0") for w in words):
            return numbers_in(text)
        return []

    def is_size(self) -> bool:
        numbers = self.numbers()
        return len(numbers) == 2 and min(numbers) > 1

    def _is_walls_and_blanks(self) -> bool:
        """As `1,,1` is, in a spreadsheet."""
        return b" " in self.cells and not self.text.strip(b"1\t,;") and b"11" not in self.text

    def quote(self) -> str:
        return visible(self.text.strip(b" \t,;").decode())


class Block:
    """Rows that follow each other, and the other lines above them."""

    def __init__(self, above: list[Line], rows: list[Line]) -> None:
        self.above = above
        self.rows = rows

    def width(self) -> int:
        return usual([row.width for row in self.rows])


class Style:
    """What the rows of a text look like: their usual width, and the symbols that fill them."""

    def __init__(self, lines: list[Line], alphabet: Alphabet, is_table: bool) -> None:
        self.alphabet = alphabet
        self.is_table = is_table
        model = _model(lines)
        self.width = model[0].width
        self.length = len(model[0].cells)  # with the blanks at its ends
        seen: dict[int, int] = {}
        for line in model[:_SAMPLE]:
            for code in set(line.cells[:200]):
                seen[code] = seen.get(code, 0) + 1
        self.marks = {code for code, name in enumerate(alphabet.names) if name in MARKS}
        common = {code for code in seen if seen[code] > 1 or len(model) < 4}
        self.filling = (common or set(seen)) - self.marks - {_SPACE}
        self.filling -= _rules(model[:_SAMPLE])
        if not self.filling:  # a sparse maze, whose usual rows hold only its ends
            cells = b"".join([line.cells[:200] for line in lines[:_SAMPLE] if not line.wordy])
            self.filling = {code for code in set(cells) if alphabet.name(code) in WALLS}
        self.only_walls = len(self.filling) < 2
        self.digits = bool(self.filling & set(b"01"))
        if self.digits:
            self.filling |= set(b"01")
            self.marks |= set(b"23")

    def is_row(self, line: Line) -> bool:
        """Whether a line is a row, whole or damaged."""
        cells = line.cells.replace(b" ", b"")[:200]
        if line.is_fence:
            return False
        own = self.filling | self.marks
        ours = sum([cells.count(bytes([code])) for code in own])
        near = abs(line.width - self.width) < 2
        if self.digits and not near and line.text.startswith(b"#"):  # a judge's “#1 0”
            return False
        if self.only_walls and line.is_size():
            return False
        if line.numbers():
            return self._are_numbers_a_row(line, cells, near)
        codes = set(cells)
        is_underline = len(codes) == 1 and cells[:1] in b"-=~_" and len(cells) > 2
        if is_underline and not (ours and (near or cells[:1] == b"_")):
            return False
        if ours == len(cells) and not line.wordy:
            return True
        if line.width == self.width and codes <= own | set(b"#."):
            return True
        if ours == len(cells) - 1 and self._has_one_slip(line, cells):
            return True
        letters = [c for c in codes - self.filling if is_letter(self.alphabet.name(c)[0])]
        if len(letters) > 2 or (len(letters) > 1 and max(letters) > 127):  # words
            filled = sum([cells.count(bytes([code])) for code in self.filling])
            return near and 2 * filled >= len(cells)
        if 2 * ours > len(cells) or (2 * ours == len(cells) and near and not line.wordy):
            return True
        return line.width == self.width and len(codes - own) == 1 and not line.wordy

    def _has_one_slip(self, line: Line, cells: bytes) -> bool:
        """Whether a line with one strange cell is a row, and not a title in a spreadsheet."""
        if abs(len(line.cells) - self.length) > self.only_walls:
            return False
        names = [self.alphabet.name(code) for code in cells]
        if not self.is_table:
            return self.only_walls and len(names) < 3
        return len(names) > 2 or len(names[0]) == 1 or names[-1] in MARKS

    def _are_numbers_a_row(self, line: Line, cells: bytes, near: bool) -> bool:
        spaced = not self.is_table and len(line.numbers()) > 1
        if not self.digits:
            return self.width < 3 and not cells.strip(b"01") and line.width == self.width
        if line.width == self.width and not spaced:
            return True
        if self.only_walls and len(line.cells) == self.length and not cells.strip(b"1"):
            return True
        bits = cells.count(b"0") + cells.count(b"1")
        if spaced or cells.strip(b"0123"):
            return near and 2 * bits > len(cells)
        return 2 * bits > len(cells) or (near and bits > 0 and len(cells) > 2)

    def has_start(self, rows: list[Line]) -> bool:
        names = self.alphabet.names
        starts = [name for name in LONE_STARTS + ["A", "2"] if name in names]
        cells = b"".join([row.cells for row in rows])
        entry = cells.count(b"E") == cells.count(b"X") == 1 and not self.only_walls
        return entry or any(cells.count(bytes([names.index(name)])) == 1 for name in starts)


def _rules(model: list[Line]) -> set[int]:
    """The symbols that only rule lines off, like `=====` around a maze of two other symbols."""
    rows = [line.cells.strip()[:200] for line in model]
    used = set(b"".join([row for row in rows if row.strip(b"-=~")]))
    return set(b"-=~") - used if len(used - set(b"SE")) > 1 else set()


def _model(lines: list[Line]) -> list[Line]:
    """The lines of the width that most of the text has."""
    filled = [line for line in lines if line.width and not line.is_fence]
    if len(filled) > 2 and filled[0].is_size():
        del filled[0]
    groups: dict[int, list[Line]] = {}
    for line in filled:
        if not line.wordy and UNDECODED.encode() not in line.text:
            groups.setdefault(line.width, []).append(line)
    if not groups:
        if any(UNDECODED.encode() in line.text for line in filled):
            raise not_utf8()
        raise no_maze() if filled else MazeError("The maze is empty.")
    # Several lines of one width count for more than a single long one.
    return groups[max(groups, key=lambda w: (w * len(groups[w]) ** 1.5, w))]


def no_maze() -> MazeError:
    return MazeError(
        "No maze was found in this text. A maze has one row on each line, such as “S.#” and "
        "“..E”, or is a list of rows of 0 and 1."
    )
