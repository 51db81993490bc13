"""Tables: what separates their cells, and the numbers along their edges."""

from __future__ import annotations

from maze.formats.sheet import ragged
from maze.formats.symbols import MARKS, WALLS, WORDS, plain
from maze.grid import MAX_SIDE
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.formats.rows import Line
    from maze.jobs import Job

NONE, SPACES = b"", b" "
_SEPARATORS = (NONE, SPACES, b";", b",", b"\t")
_SAMPLE_BYTES = 120


def find_separator(sample: list[bytes]) -> bytes:
    """What stands between the cells in most of the text."""
    votes = dict.fromkeys(_SEPARATORS, 0)
    spaced_symbols: set[str] = set()
    for text in sample:
        bare = text[:_SAMPLE_BYTES].strip(b" \t,;")
        if _is_symbol(bare.decode("utf-8", "replace")):  # a sparse row has only these separators
            bare = text[:_SAMPLE_BYTES].strip(b" ")
        marks = [mark for mark in (b";", b",", b"\t") if mark in bare]
        tokens = [token.decode("utf-8", "replace") for token in bare.split()]
        if len(text) > _SAMPLE_BYTES and len(tokens) > 1:
            tokens.pop()
        if marks:
            votes[marks[0]] += len(bare)
        elif len(tokens) < 2:
            votes[NONE] += 2 * len(bare)
        elif _is_header(tokens):
            votes[SPACES] += 1
        else:
            may_have_label = len(tokens) > 5 and tokens[0].encode().isdigit()
            names = {plain(token) for token in set(tokens[1:] if may_have_label else tokens)}
            spaced = all(_is_symbol(name) or name == "-1" for name in names)
            votes[SPACES if spaced else NONE] += len(bare) * (1 if spaced else 2)
            spaced_symbols |= names if spaced else set()
    # One symbol and spaces make a drawing, in which the spaces are cells.
    has_gaps = any(b"   " in text.strip() for text in sample)
    filling = spaced_symbols - set(MARKS)
    is_all_wall = filling < spaced_symbols and filling <= set(WALLS)
    if len(filling) < 2 and (votes[NONE] or has_gaps or is_all_wall):
        votes[SPACES] = 0
    return max(_SEPARATORS, key=lambda separator: votes[separator])


def _is_symbol(token: str) -> bool:
    name = plain(token)
    return len(name) == 1 or name in WORDS


def _is_header(tokens: list[str]) -> bool:
    digits = "".join(tokens)
    return len(tokens) < 5 and digits.encode().isdigit() and bool(digits.strip("01"))


def drop_labels(lines: list[Line], separator: bytes) -> Job[list[Text]]:
    """Take away a table's row and column numbers."""
    split = None if separator == SPACES else separator
    table = [line for line in lines if not line.wordy and line.text.strip(b" \t,;")]
    if len(table) < 3:
        return []
    head = [field.strip(b' "') for field in table[0].text.split(split, MAX_SIDE + 2)]
    has_corner = not any(head[:1]) or (split is None and table[0].text.startswith(b" "))
    has_ruler = _counts_up([field for field in head if field], 3 if has_corner else 4)
    if has_ruler:
        table.pop(0).text = b""
    fields = []
    for line in table:
        fields.append(line.text.split(split, 1))
        yield 0.3
    labels = [pair[0].strip(b' "') for pair in fields if len(pair) == 2]
    has_labels = len(labels) == len(table) and _counts_up(labels, 2 if has_ruler else 4)
    if has_labels:
        for row, (line, pair) in enumerate(zip(table, fields)):
            if not pair[1].strip(b" "):
                raise ragged(row, 0, len(head) - 1)
            line.text = pair[1]
    return [Text("The row or column numbers are left out.")] if has_ruler or has_labels else []


def _counts_up(labels: list[bytes], fewest: int) -> bool:
    first = 0 if labels[:1] == [b"0"] else 1
    return len(labels) >= fewest and all(
        label == str(first + index).encode() for index, label in enumerate(labels)
    )
