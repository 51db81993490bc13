"""Mazes with one row on each line: drawings, and tables with a separator between the cells."""

from __future__ import annotations

from maze.formats import drawings, thin_walls
from maze.formats.blocks import Line, first_block
from maze.formats.sheet import Sheet, check_rectangle, ragged, too_large
from maze.formats.source_code import cut
from maze.formats.symbols import MARKS, UNDECODED, WORDS, Alphabet, is_letter, plain
from maze.grid import MAX_SIDE
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job

_MAX_LINES = 6 * MAX_SIDE
_MAX_LINE_BYTES = 40 * MAX_SIDE
_MAX_CELLS = 3 * MAX_SIDE  # on a line, where a drawing may take two characters for each cell
_SAMPLE_LINES, _SAMPLE_BYTES = 200, 120
_WORDS = sorted([word.encode() for word in WORDS], key=lambda word: (-len(word), word))
_NO_SEPARATOR, _SPACES = b"", b" "
_FENCE = b"```"


def is_wordy(line: bytes) -> bool:
    """Whether a line has more different letters than a row is likely to."""
    sample = line[:_SAMPLE_BYTES].upper()
    if len(set(sample)) < 3:
        return False
    for word in _WORDS:
        sample = sample.replace(word, b"")
    characters = set(sample.decode("utf-8", "replace")) - {UNDECODED}
    letters = [character for character in characters if is_letter(character)]
    return len([letter for letter in letters if letter not in "SEXO"]) > 1 and len(letters) > 2


def split_lines(text: bytes) -> Job[list[bytes]]:
    """The lines of a text, without the quotes, brackets and fences around rows."""
    if text.count(b"\n") > _MAX_LINES:
        raise too_large()
    lines = []
    for line in cut(text, b"\n"):
        if len(line) > _MAX_LINE_BYTES:
            raise too_large()
        yield 0.2
        if line.lstrip().startswith((_FENCE, b"~~~")) and not line.strip(b"`~ \t")[12:]:
            lines.append(_FENCE)
            continue
        for quotes in (b'"""', b"'''", b"`"):
            line = line.replace(quotes, b"\n" + _FENCE.replace(b"`", b"\0") + b"\n")
        for part in line.replace(b"\0", b"`").split(b"\n", 8):
            lines += _unwrapped(part)
        if len(lines) > 2 * _MAX_LINES:
            raise too_large()
    return _without_markdown(lines)


def _without_markdown(lines: list[bytes]) -> list[bytes]:
    """A Markdown table as tab-separated cells. Its second line alone is `|---|---|`."""
    barred = [line.strip() for line in lines[:_SAMPLE_LINES] if b"|" in line[:4]]
    if len(barred) < 3 or b"-" not in barred[1] or barred[1].strip(b"|-: "):
        return lines
    if any(b"--" in line for line in barred[2:]) or b"--" in barred[0]:
        return lines
    return [
        line.strip()[1:-1].replace(b"|", b"\t") if b"|" in line[:4] else line
        for line in lines
        if line.strip() != barred[1]
    ]


def _unwrapped(line: bytes) -> list[bytes]:
    """The row in `[0, 1, 0],`, or the rows in `maze = "#S#\\n#E#" +`."""
    bare = line.strip()
    if bare.startswith((b"[", b"{", b"(")) and bare.count(bare[:1]) == 1:
        closer = {b"[": b"]", b"{": b"}", b"(": b")"}[bare[:1]]
        inside, closed, rest = bare[1:].partition(closer)
        if closed and rest.lstrip(b",; \t")[:1] in (b"", b"#", b"/"):
            return [inside]
    for quote in (b'"', b"'"):
        parts = bare.split(quote, 3)
        if len(parts) == 3 and parts[0].rstrip()[-1:] in (b"", b"=", b"(", b"+", b"["):
            rest = parts[2].lstrip(b",;+)]}\\ \t")
            if rest[:1] in (b"", b"#", b"/") and not is_wordy(parts[1].replace(b"\\n", b"")):
                return parts[1].split(b"\\n")
    return [line]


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
    if max([len(text) for text in texts]) > _MAX_LINE_BYTES:
        raise too_large()
    lines = []
    for text in texts:
        lines.append(Line(text, text.strip() == _FENCE or is_wordy(text)))
        yield 0.3
    sample = [line.text for line in lines if line.text.strip() and not line.wordy][:_SAMPLE_LINES]
    thin = thin_walls.is_thin(sample)
    separator = _NO_SEPARATOR if thin else _separator(sample)
    assumed = (yield from _drop_labels(lines, separator)) if separator else []
    alphabet = Alphabet()
    # Titles last, so that their letters cannot use up the codes.
    queue = [line for line in lines if not line.wordy] + [line for line in lines if line.wordy]
    for done, line in enumerate(queue):
        line.cells = _cells(line, separator, alphabet)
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
    if length > _MAX_CELLS * (3 if separator == _SPACES else 1):
        if line.wordy:
            return b"?"
        raise too_large()
    if not separator:
        return alphabet.characters(text.rstrip(b",;\t").replace(b"\t", b"    "))
    if separator == _SPACES:
        return alphabet.fields(text.rstrip(b",; \t"), None)
    return alphabet.fields(text.rstrip(b"; ") if separator == b"," else text, separator)


def _separator(sample: list[bytes]) -> bytes:
    """What stands between the cells in most of the text."""
    votes = dict.fromkeys((_NO_SEPARATOR, _SPACES, b";", b",", b"\t"), 0)
    spaced_symbols: set[str] = set()
    for text in sample:
        bare = text[:_SAMPLE_BYTES].strip(b" \t,;")
        marks = [mark for mark in (b";", b",", b"\t") if mark in bare]
        tokens = bare.decode("utf-8", "replace").split()
        if len(text) > _SAMPLE_BYTES and len(tokens) > 1:
            tokens.pop()
        if marks:
            votes[marks[0]] += len(bare)
        elif len(tokens) < 2:
            votes[_NO_SEPARATOR] += 2 * len(bare)
        elif not _is_header(tokens):
            # The first token may be a row's number.
            names = {plain(token) for token in set(tokens[len(tokens[0]) < 5 < len(tokens) :])}
            spaced = all(len(name) == 1 or name in WORDS or name == "-1" for name in names)
            votes[_SPACES if spaced else _NO_SEPARATOR] += len(bare) * (1 if spaced else 2)
            spaced_symbols |= names if spaced else set()
    # One symbol and spaces make a drawing, in which the spaces are cells.
    if len([name for name in spaced_symbols if name not in MARKS]) < 2 and votes[_NO_SEPARATOR] + (
        max([0] + [text.strip().count(b"   ") for text in sample])
    ):
        votes[_SPACES] = 0
    return max(sorted(votes), key=lambda separator: votes[separator])


def _is_header(tokens: list[str]) -> bool:
    digits = "".join(tokens)
    return len(tokens) < 5 and digits.encode().isdigit() and bool(digits.strip("01"))


def _drop_labels(lines: list[Line], separator: bytes) -> Job[list[Text]]:
    """Take away a table's row and column numbers."""
    split = None if separator == _SPACES else separator
    table = [line for line in lines if not line.wordy and line.text.strip(b" \t,;")]
    if len(table) < 3:
        return []
    head = [field.strip(b' "') for field in table[0].text.split(split, MAX_SIDE + 2)]
    has_corner = not head[0] or (split is None and table[0].text.startswith(b" "))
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
