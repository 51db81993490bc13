"""A text as lines, without what wraps its rows: fences, quotes, brackets and Markdown's bars."""

from __future__ import annotations

from maze.formats.rows import FENCE
from maze.formats.sheet import too_large
from maze.formats.source_code import cut
from maze.formats.symbols import is_wordy
from maze.grid import MAX_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job

MAX_LINE_BYTES = 40 * MAX_SIDE
_MAX_LINES = 6 * MAX_SIDE


def split_lines(text: bytes) -> Job[list[bytes]]:
    if text.count(b"\n") > _MAX_LINES:
        raise too_large()
    lines, assigned = [], 0
    for line in cut(text, b"\n"):
        if len(line) > MAX_LINE_BYTES:
            raise too_large()
        yield 0.2
        if line.lstrip().startswith((FENCE, b"~~~")) and not line.strip(b"`~ \t")[12:]:
            lines.append(FENCE)
            continue
        row = _assigned_row(line, assigned)
        if row:
            line, assigned = row, assigned + 1
        quoted = line.replace(b'"""', b"`").replace(b"'''", b"`").split(b"`", 4)
        for index, part in enumerate(quoted):
            lines += [FENCE] * (index > 0) + _unwrapped(part)
        if len(lines) > 2 * _MAX_LINES:
            raise too_large()
    return _without_markdown(_without_banner(lines))


def _assigned_row(line: bytes, index: int) -> bytes:
    """The list in `maze[3] = [0, 1, 0];`, if that is the index that comes next."""
    target, _, value = line.partition(b"=")
    value = value.replace(b"new Array", b"").strip()
    is_next = value.startswith((b"[", b"(")) and target.rstrip().endswith(f"[{index}]".encode())
    return value if is_next and target.count(b"[") == 1 else b""


def _without_banner(lines: list[bytes]) -> list[bytes]:
    """Drop the rules around a title that stands apart, which may be as wide as the maze."""
    bare = [b""] + [b"" if line == FENCE else line.strip() for line in lines[:20]]
    for index in range(len(bare) - 4):
        before, rule, title, under, after = bare[index : index + 5]
        if not before + after and rule == under and len(set(rule)) == 1 and is_wordy(title):
            return lines[:index] + [title] + lines[index + 3 :]
    return lines


def _without_markdown(lines: list[bytes]) -> list[bytes]:
    """A Markdown table as tab-separated cells. Its second line alone is `|---|---|`."""
    barred = [line.strip() for line in lines[:200] if line[:4].lstrip().startswith(b"|")]
    if len(barred) < 3 or barred[1].strip(b"|-: "):
        return lines
    if not all(b"-" in field for field in barred[1].strip(b"|").split(b"|")):
        return lines
    if any(b"--" in line for line in barred[2:]) or b"--" in barred[0]:
        return lines
    return [
        line.partition(b"|")[2].rpartition(b"|")[0].replace(b"|", b"\t") or line
        for line in lines
        if line.strip() != barred[1]
    ]


def _unwrapped(line: bytes) -> list[bytes]:
    """The row in `[0, 1, 0],`, or the rows in `maze = "#S#\\n#E#" +`."""
    bare = line.strip()
    if b"([" in bare[:40] and bare.rstrip(b";").endswith(b"])"):  # maze.append([0, 1, 0])
        bare = bare[bare.index(b"([") + 1 : bare.rindex(b")")]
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
