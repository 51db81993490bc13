"""Black-and-white pictures whose cells are single pixels or equal squares."""

from __future__ import annotations

from maze.formats.sheet import Sheet
from maze.formats.symbols import Alphabet
from maze.grid import MAX_SIDE, check_size
from maze.text import MazeError, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from maze.jobs import Job

LIGHT, DARK, COLOURED = b"\0", b"\1", b"\2"
MAX_PIXELS = 8 * MAX_SIDE  # on each side
_FEW_CELLS = 24


def scan_picture(height: int, width: int, pixels: Callable[[int], bytes]) -> Job[Sheet]:
    """The squares of a picture. `pixels(y)` is a row of LIGHT, DARK and COLOURED."""
    if max(height, width) > MAX_PIXELS:
        raise MazeError(
            "The picture is {width} × {height} pixels. The limit is {limit} on each side.",
            width=width,
            height=height,
            limit=MAX_PIXELS,
        )
    down, across = yield from _edges(height, width, pixels)
    assumed = []
    if _has_margin(down, across, pixels):
        down, across = down[1:-1], across[1:-1]
        assumed.append(Text("The white margin is left out."))
    size = _square_size(down, across)
    ys, xs = _centres(down, size), _centres(across, size)
    if not ys or not xs or _are_thin_lines(len(down) + len(across), len(ys) + len(xs)):
        raise MazeError(
            "The walls in this picture are not equal squares. A picture needs one pixel, or one "
            "square of the same size, for each wall and each open cell."
        )
    check_size(len(ys), len(xs))
    alphabet, rows = Alphabet(), []
    light, dark = alphabet.characters("□".encode()), alphabet.characters("■".encode())
    for y in ys:
        row = pixels(y)
        rows.append(bytes([row[x] for x in xs]).replace(LIGHT, light).replace(DARK, dark))
        yield 0.4 + 0.3 * len(rows) / len(ys)
    if size > 1:
        assumed.append(Text("Each square of {size} × {size} pixels is a cell.", size=round(size)))
    sheet = Sheet(rows, alphabet, assumed)
    yield from sheet.count()
    return sheet


def _edges(
    height: int, width: int, pixels: Callable[[int], bytes]
) -> Job[tuple[list[int], list[int]]]:
    """The rows and the columns at which anything changes, and the picture's own edges."""
    down, changes, above = [], 0, b""
    for y in range(height):
        row = pixels(y)
        if row != above:
            if COLOURED in row:
                raise MazeError(
                    "The picture is not black and white: it has colour at x = {x}, y = {y}.",
                    x=row.find(COLOURED),
                    y=y,
                )
            down.append(y)
            # As one number, the whole row is compared with its neighbours at once.
            number = int.from_bytes(row, "big")
            changes |= number ^ (number >> 8)
        above = row
        yield 0.4 * y / height
    flags = changes.to_bytes(width, "big")
    return down + [height], [0] + [x for x in range(1, width) if flags[x]] + [width]


def _has_margin(down: list[int], across: list[int], pixels: Callable[[int], bytes]) -> bool:
    """Whether there is white above, below and beside a wall that runs along the top."""
    if len(down) < 4 or len(across) < 4 or DARK in pixels(0) + pixels(down[-1] - 1):
        return False
    if 2 * pixels(down[1]).count(DARK) <= across[-2] - across[1]:
        return False
    rows = [pixels(y) for y in down[1 : -1 : max(1, len(down) // 20)]]
    return all(row[:1] == row[-1:] == LIGHT for row in rows)


def _square_size(down: list[int], across: list[int]) -> float:
    """The narrowest stripes' mean width. In a resized picture they differ by a pixel."""
    gaps = [edges[i] - edges[i - 1] for edges in (down, across) for i in range(1, len(edges))]
    least = min(gaps)
    narrow = [gap for gap in gaps if gap <= least + (least > 2)]
    return sum(narrow) / len(narrow)


def _centres(edges: list[int], size: float) -> list[int]:
    """The middle of each square between some edges. Empty unless every edge is a square's."""
    first, length = edges[0], edges[-1] - edges[0]
    count = sum([round((edges[i] - edges[i - 1]) / size) for i in range(1, len(edges))])
    step, slack = length / count, 1 if size > 3.5 else 0.01
    if abs(step - size) > slack / 2:
        return []
    if any(abs(edge - first - round((edge - first) / step) * step) > slack for edge in edges):
        return []
    return [first + int((index + 0.5) * step) for index in range(count)]


def _are_thin_lines(edges: int, cells: int) -> bool:
    """Lines between wide rooms also fit a grid, but one with far more cells than edges."""
    return cells > 2 * _FEW_CELLS and 2 * edges < cells
