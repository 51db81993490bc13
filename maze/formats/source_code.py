"""The source code around a maze: comments to drop, and the sizes and ends that it names."""

from __future__ import annotations

from maze.formats.sheet import too_large
from maze.grid import MAX_EXITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from maze.grid import Place
    from maze.jobs import Job

_MAX_COMMENTS = 50_000
_MAX_PLACES_BYTES = 16 * MAX_EXITS
_COMMENTS = ((b"#", b"\n"), (b"//", b"\n"), (b"/*", b"*/"))
_HASH_CELLS = (b"'#'", b'"#"', b"#,", b"#]", b"#}")
_NAME_BYTES = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"
_NUMPY_TYPES = (b"np.int", b"np.uint", b"np.float", b"np.str_")
_MAX_NUMPY_VALUES = 8
START_NAMES = (b"start", b"entrance", b"entry", b"source")
EXIT_NAMES = (b"exits", b"exit", b"end", b"goal", b"destination", b"finish", b"target")


def without_comments(code: bytes) -> Job[bytes]:
    """The code with no comments and no doctest prompts. A `#` that is a cell stays."""
    prompt = code.find(b"... ") if b">>> " in code else -1
    indent = code[code.rfind(b"\n", 0, prompt) + 1 : prompt] if prompt > 0 else b"?"
    if not indent.strip():
        code = code.replace(b"\n" + indent + b"... ", b"\n")
    for cell in _HASH_CELLS:
        yield 0.1
        code = code.replace(cell, cell.replace(b"#", b"\0"))
    kept: list[bytes] = []
    kept_to = position = 0
    ahead = [-1] * len(_COMMENTS)
    for _ in range(_MAX_COMMENTS):
        for kind, (opener, _closer) in enumerate(_COMMENTS):
            if ahead[kind] < position:
                ahead[kind] = _find(code, opener, position)
                yield 0.1
        first = min(ahead)
        if first == len(code):
            return b"".join(kept + [code[kept_to:]]).replace(b"\0", b"#")
        before = code[max(position, code.rfind(b"\n", position, first)) : first]
        quotes = [quote for quote in (b'"', b"'") if before.count(quote) % 2]
        if quotes:
            position = _find(code, quotes[0], first) + 1
        else:
            closer = _COMMENTS[ahead.index(first)][1]
            kept.append(code[kept_to:first])
            kept_to = position = _find(code, closer, first + 1) + len(closer.strip())
    raise too_large()


def without_numpy_types(text: bytes) -> Job[bytes]:
    """The text with `0` for `np.int64(0)`, which is how a list of numpy's numbers prints."""
    if b"np." not in text:
        return text
    for truth in (b"True", b"False"):
        text = text.replace(b"np." + truth + b"_", truth)
        yield 0.1
    for kind in _NUMPY_TYPES:
        for _ in range(_MAX_NUMPY_VALUES):
            first = _find(text, kind, 0)
            call, closer, _rest = text[first : first + 30].partition(b")")
            name, opener, value = call.partition(b"(")
            yield 0.1
            if not (opener and closer) or name[3:].strip(_NAME_BYTES) or b"(" in value:
                break
            text = text.replace(call + closer, value)
    return text


def cut(text: bytes, separator: bytes) -> Iterator[bytes]:
    """The parts of `split`, one at a time, so that a job can pause between them."""
    position = 0
    while position <= len(text):
        end = _find(text, separator, position)
        yield text[position:end]
        position = end + 1


def _find(code: bytes, part: bytes, position: int) -> int:
    found = code.find(part, position)
    return len(code) if found < 0 else found


def numbers_in(text: bytes) -> list[int]:
    """The runs of digits in a short text."""
    spaced = bytes([byte if 48 <= byte <= 57 else 32 for byte in text])
    return [int(digits[:9].decode()) for digits in spaced.split()]


def declared(before: bytes) -> tuple[bytes, list[bytes]]:
    """The name and the sizes in a declaration such as `int maze[8][10] = `."""
    head = before[before.rfind(b"\n", 0, len(before.rstrip())) + 1 :].rpartition(b"=")[0].rstrip()
    sizes: list[bytes] = []
    while head.endswith(b"]"):
        head, _, size = head[:-1].rpartition(b"[")
        head = head.rstrip()
        sizes.insert(0, size.strip())
    return head[len(head.rstrip(_NAME_BYTES)) :].lower(), sizes


def constant(code: bytes, size: bytes) -> int | None:
    """The value of a size: a number, or a name from `#define N 8` or `N = 8`."""
    if size and not size.isdigit():
        head = code[:20_000].replace(b"=", b" = ").replace(b";", b" ").replace(b",", b" ")
        spaced = b" " + b" ".join(head.split()) if size in head else b""
        rest = spaced.partition(b"#define " + size + b" ")[2]
        size = (rest or spaced.partition(b" " + size + b" = ")[2]).partition(b" ")[0]
    return int(size[:9].decode()) if size.isdigit() else None


def named_ends(text: bytes) -> Job[tuple[Place | None, list[Place]]]:
    """The start and the exits that the code before or after a maze assigns, if it does."""
    if len(text) > 2 * _MAX_PLACES_BYTES:
        text = text[:_MAX_PLACES_BYTES] + b"\n" + text[-_MAX_PLACES_BYTES:]
    code = (yield from without_comments(text)) if b"=" in text else b""
    starts = _named_places(code, START_NAMES)
    yield 0.7
    return starts[0] if len(starts) == 1 else None, _named_places(code, EXIT_NAMES)


def _named_places(code: bytes, names: tuple[bytes, ...]) -> list[Place]:
    """The places in the first assignment such as `start = (0, 4)` or `exits[1][2] = {{7, 7}}`."""
    pieces = code.split(b"=", 200)
    for index in range(1, len(pieces)):
        before = pieces[index - 1][-80:].rstrip()
        # In `start, end = …` the first place is not the last name's.
        rest = before.rstrip(_NAME_BYTES).rstrip(b" ")
        is_unpacked = rest.endswith(b",") and rest[-2:-1].isalpha()
        if declared(before + b"=")[0] in names and not is_unpacked:
            value = _bracketed(pieces[index][:_MAX_PLACES_BYTES].lstrip())
            numbers = [] if value.strip(b"[](){}0123456789, \t\n") else numbers_in(value)
            if numbers and len(numbers) % 2 == 0:
                return [(numbers[i], numbers[i + 1]) for i in range(0, len(numbers), 2)]
    return []


def _bracketed(text: bytes) -> bytes:
    depth = 0
    for index, byte in enumerate(text):
        depth += (byte in (40, 91, 123)) - (byte in (41, 93, 125))
        if depth <= 0:
            return text[: index + 1]
    return b""
