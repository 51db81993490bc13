"""The classic mistakes, each found from evidence in the run. maze.tracing.advice words them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from maze.tracing.record.board import Board
from maze.tracing.record.bounds import Bounds
from maze.tracing.record.layers import Grid, Use
from maze.tracing.record.recording import TOOK, WROTE, Call
from maze.tracing.record.values import Place
from maze.tracing.record.walk import Walk
from maze.tracing.record.walker import distance
from maze.tracing.record.watch import Miss, same

_LAPS = 3  # a correct program has a cell on its stack twice, while it turns the second call down
_RETAKES = 50
_LONGEST_CYCLE = 400


@dataclass
class Mistake:
    kind: str
    line: int = 0
    words: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)


def circling(walk: Walk, stack: list[Call]) -> Iterator[Mistake]:
    """A recursion that did not end, and whose stack holds the same cells over and over."""
    leading = [call for call in reversed(stack) if call.source in walk.walker.leaders]
    places = [place for place in map(walk.walker.place, leading) if place]
    laps = Counter(places)
    repeated = next((place for place in places if laps[place] >= _LAPS), None)
    if repeated:
        first = places.index(repeated)
        cycle = places[first : places.index(repeated, first + 1) + 1]
        yield _cycle(walk, cycle[:_LONGEST_CYCLE])


def retaking(walk: Walk) -> Iterator[Mistake]:
    """A loop that did not end, and that takes the same cells from its queue over and over."""
    taken = [walk.walker.place(entry[2]) for entry in walk.log if entry[0] == TOOK]
    often = [place for place, count in Counter(taken).most_common(9) if place and count > _RETAKES]
    # Keeping a path for each entry is a correct, if slow, way to list all paths.
    has_paths = any(
        not isinstance(value, int) and value[0].startswith(("[(", "{"))
        for entry in walk.log[-9:]
        if entry[0] == TOOK
        for value in entry[2].arguments
    )
    pairs = [(one, other) for one in often for other in often if distance(one, other) == 1]
    if pairs and not has_paths and not _unmarks(walk):
        yield _cycle(walk, [*pairs[0], pairs[0][0]])


def _unmarks(walk: Walk) -> bool:
    """Whether the program takes marks away again, as backtracking does."""
    originals: dict[tuple[object, ...], object] = {}
    changes = (entry for entry in walk.log if entry[0] == WROTE and not same(*entry[5:]))
    return any(same(originals.setdefault(entry[2:5], entry[5]), entry[6]) for entry in changes)


def _cycle(walk: Walk, cycle: list[Place]) -> Mistake:
    marked = {walk.written(entry) for entry in walk.log if entry[0] == WROTE}
    return Mistake("mark-ignored" if marked >= set(cycle) else "no-mark", places=cycle)


def swapped(walk: Walk, miss: Miss | None) -> Iterator[Mistake]:
    """Row and column change places between two lines, or between a check and its index."""
    for layer in walk.mirrored:
        if not isinstance(layer, Grid):
            continue
        height, width = layer.shape
        uses = [
            use
            for use in layer.uses.values()
            if len(use.site.indices) == 2 and any(map(walk.walker.head, use.samples))
        ]
        straight = [use for use in uses if _only_side(walk, use) == 0]
        mirror = [use for use in uses if _only_side(walk, use) == 1]
        if straight and mirror:
            one, other = straight[0].site, mirror[0].site
            yield Mistake("two-orders", other.line, [str(other), str(one)], [one.line])
            return
        for use in uses:
            # Another function may mean something else by the same names, unless the index failed.
            bounds = use.bounds if miss and miss.use is use else use.own_bounds
            if _checks_crossed(bounds, height, width) and not walk.walker.sides(use)[2]:
                words = [str(use.site), *use.site.indices]
                yield Mistake("crossed-checks", use.site.line, words, [height, width])
                return
    if miss and _fits_only_mirrored(walk, miss):
        site = miss.use.site
        yield Mistake(
            "mirrored", site.line, [str(site)], [*miss.grid.shape], [(miss.row, miss.column)]
        )


def _only_side(walk: Walk, use: Use) -> int | None:
    """0 if a site always follows the current cell, 1 if it always follows its mirror image."""
    straight, mirror, neither = walk.walker.sides(use)
    if neither or bool(straight) == bool(mirror) or any(use.site.literal):
        return None
    # A diagonal move can land on the mirror image by chance, but not from everywhere.
    is_certain = mirror >= 3 or not any(sign in str(use.site) for sign in "+-")
    return 0 if straight else 1 if is_certain else None


def _checks_crossed(bounds: list[Bounds], height: int, width: int) -> bool:
    rows, columns = (one.sizes for one in bounds)
    return width in rows and height in columns and height not in rows and width not in columns


def _fits_only_mirrored(walk: Walk, miss: Miss) -> bool:
    """A step off the edge overshoots by one. Further out, or at the start, it was given wrongly."""
    height, width = miss.grid.shape
    if not (0 <= miss.row < width and 0 <= miss.column < height):
        return False
    return miss.row > height or miss.column > width or list(walk.places()) == [miss[3:]]


def past_the_edge(miss: Miss) -> Iterator[Mistake]:
    site, rows = miss.use.site, miss.grid.rows
    place = [(miss.row, miss.column)]
    if -len(rows) <= miss.row < len(rows):
        words = [str(site), site.indices[1]]
        yield Mistake("past-column", site.line, words, [len(rows[miss.row])], place)
    else:
        yield Mistake("past-row", site.line, [str(site), site.indices[0]], [len(rows)], place)


def wrapping(walk: Walk, board: Board) -> Iterator[Mistake]:
    """A negative index that nothing checks, and that Python reads from the other side."""
    uses = [use for layer in walk.mirrored for use in layer.uses.values()]
    harmful = any(use.wrote_wrapped for use in uses)
    for use in walk.grid.uses.values():
        if use.wrapped and (harmful or _is_unguarded(use, board)):
            axis = 0 if use.wrapped[0] < 0 else 1
            row, column = use.wrapped
            used = row % board.height, column % board.width
            words = [str(use.site), use.site.indices[axis]]
            yield Mistake("wrapped", use.site.line, words, places=[use.wrapped, used])
            return


def _is_unguarded(use: Use, board: Board) -> bool:
    """Reading first and checking afterwards is harmless. So is a far edge that is all wall."""
    assert use.wrapped
    axis = 0 if use.wrapped[0] < 0 else 1
    edge = [row[-1] for row in board.rows if row] if axis else board.rows[-1]
    return not use.bounds[axis].has_floor and not set(edge) <= board.walls


def shared_rows(walk: Walk) -> Iterator[Mistake]:
    """`[[0] * width] * height` makes every row the same list."""
    for layer in walk.mirrored:
        if isinstance(layer, Grid) and layer.shared_write:
            yield Mistake("shared-rows", layer.shared_write.line, [layer.name])
