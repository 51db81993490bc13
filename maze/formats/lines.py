"""Mazes with one row on each line: drawings, and tables with a separator between the cells."""

from __future__ import annotations

from maze.formats import drawings, tables, thin_walls
from maze.formats.blocks import first_block
from maze.formats.rows import FENCE, Line
from maze.formats.sheet import Sheet, check_rectangle, too_large
from maze.formats.symbols import Alphabet, is_wordy
from maze.formats.wrapping import MAX_LINE_BYTES
from maze.grid import MAX_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job

_MAX_CELLS = 3 * MAX_SIDE  # on a line, where a drawing may take two characters for each cell
_SAMPLE_LINES = 200
_EXCEL_HINT = b"sep="


def has_rows(text: bytes) -> bool:
    """Whether some lines draw a maze, apart from any list in the same text."""
    run = 0
    for line in text[:50_000].split(b"\n", 2 * _SAMPLE_LINES):
        bare = line.strip()
        is_row = len(bare) > 2 and bare[:1] not in b"[{(`" and b"[" not in bare and b"{" not in bare
        run = run + 1 if is_row and not is_wordy(bare) and not bare.endswith(b",") else 0
        if run == 3:
            return True
    return False


def read_lines(texts: list[bytes], rows_only: bool = False) -> Job[Sheet]:
    """The first maze in some lines. With `rows_only`, they are known to be one maze."""
    if max([len(text) for text in texts]) > MAX_LINE_BYTES:
        raise too_large()
    lines = []
    for text in texts:
        lines.append(Line(text, text == FENCE or text.startswith(_EXCEL_HINT) or is_wordy(text)))
        yield 0.3
    sample = [line.text for line in lines if line.text[:200].strip() and not line.wordy]
    del sample[_SAMPLE_LINES:]
    thin = thin_walls.is_thin(sample)
    separator = tables.NONE if thin else tables.find_separator(sample)
    assumed = (yield from tables.drop_labels(lines, separator)) if separator else []
    alphabet = Alphabet()
    # Titles last, so that their letters cannot use up the codes.
    queue = [line for line in lines if not line.wordy] + [line for line in lines if line.wordy]
    for done, line in enumerate(queue):
        line.fill(_cells(line, separator, alphabet))
        yield 0.3 + 0.3 * done / len(queue)
    if not rows_only:
        lines = yield from first_block(lines, alphabet, bool(separator), thin, assumed)
    if thin:
        return (yield from thin_walls.read(lines, alphabet, assumed))
    rows = [line.cells for line in lines]
    if rows_only:
        check_rectangle([len(row) for row in rows])
    return (yield from drawings.read(rows, alphabet, assumed, bool(separator)))


def _cells(line: Line, separator: bytes, alphabet: Alphabet) -> bytes:
    text = line.text
    length = text.count(separator) if separator else len(text.decode())
    if length > _MAX_CELLS * (3 if separator == tables.SPACES else 1):
        if line.wordy:
            return b"?"
        raise too_large()
    if not separator:
        return alphabet.characters(text.rstrip(b",;\t").replace(b"\t", b"    "))
    if separator == tables.SPACES:
        return alphabet.fields(text.rstrip(b",; \t"), None)
    return alphabet.fields(text.rstrip(b"; ") if separator == b"," else text, separator)
