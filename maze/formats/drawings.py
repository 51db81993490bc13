"""Rows of cells made into a rectangle, where blanks can be cells, margins or separators."""

from __future__ import annotations

from maze.formats.sheet import Sheet, check_rectangle, ragged, usual
from maze.formats.symbols import OPENS, Alphabet
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job


def dedent(rows: list[bytes]) -> list[bytes]:
    """The rows without the blanks that all of them start with."""
    margins = [len(row) - len(row.lstrip(b" ")) for row in rows if row.strip(b" ")]
    others = min(margins[1:] or [0])
    # A selection often starts at the first wall, and so leaves out the first line's indent.
    lost = len(rows[-1].rstrip()) - len(rows[0].rstrip())
    if others and not margins[0] and lost == others and 1 < len(rows[0]) < len(rows[-1]):
        return rows[:1] + [row[others:] for row in rows[1:]]
    margin = min(margins or [0])
    return [row[margin:] for row in rows]


def read(rows: list[bytes], alphabet: Alphabet, assumed: list[Text], is_table: bool) -> Job[Sheet]:
    """The rectangle that some rows make."""
    rows = dedent(rows)
    if not is_table:
        rows = yield from _narrowed(rows, assumed)
    if not (yield from are_blanks_cells(rows, alphabet)):
        return Sheet(_trimmed(rows, is_table), alphabet, assumed)
    lengths = [len(row.rstrip(b" ")) for row in rows]
    width, common = max(lengths), usual(lengths)
    if is_table and any(row.endswith(b" ") for row in rows):
        check_rectangle([len(row) for row in rows])  # nothing stripped these
    is_whole = all(len(row) == width for row in rows)  # its blanks are spelled out
    sticks_out = 0 < common < width and lengths.count(width) == 1
    if sticks_out and not is_whole and 2 * lengths.count(common) > len(rows):
        raise ragged(lengths.index(width), width, common)
    sheet = Sheet([(row + b" " * (width - len(row)))[:width] for row in rows], alphabet, assumed)
    sheet.padded = [(index, len(row)) for index, row in enumerate(rows) if len(row) < width]
    return sheet


def _trimmed(rows: list[bytes], is_table: bool) -> list[bytes]:
    if not is_table:
        return [row.strip(b" ") for row in rows]
    width = usual([len(row.rstrip(b" ")) for row in rows])
    return [row[:width] + row[width:].rstrip(b" ") for row in rows]


def are_blanks_cells(rows: list[bytes], alphabet: Alphabet) -> Job[bool]:
    """Whether open cells are blank, so that an editor may have taken some from the ends of rows."""
    inner = b"".join([row.strip(b" ") for row in rows])
    blanks, others = inner.count(b" "), 0
    for name in OPENS[1:]:
        if name in alphabet.names:
            others += inner.count(bytes([alphabet.names.index(name)]))
            yield 0.7
    if others and b"0" in inner and b"1" in inner:
        return False
    return blanks > others or others == 0 or blanks > 2


def _narrowed(rows: list[bytes], assumed: list[Text]) -> Job[list[bytes]]:
    """One character for each cell, if the drawing spends two: `# # #` or `██  ██`."""
    if max([len(row.strip(b" ")) for row in rows]) < 4 or not any(b" " in row for row in rows):
        return rows
    spaced, doubled = len(rows) > 1, len(rows) > 2 and len(rows[0].rstrip(b" ")) > 5
    wall = rows[0].strip(b" ")[:1]
    halves = []
    for row in rows:
        pairs = [row[index : index + 2] for index in range(0, len(row), 2)]
        kinds = set(pairs)
        spaced = spaced and all(pair[1:] in (b"", b" ") for pair in kinds)
        doubled = doubled and all(
            pair.count(wall) != 1 and len(set(pair.strip(b" "))) < 2 for pair in kinds
        )
        if not spaced and not doubled:
            return rows
        halves.append(bytes([max(pair) for pair in pairs]))
        yield 0.7
    assumed.append(Text("Each cell is two characters wide."))
    return halves
