"""Exact numbers of paths, found without walking them."""

from __future__ import annotations

from maze.search.distance import distances
from maze.search.simpath.blocks import ANY_EXIT, blocks
from maze.search.simpath.budget import Budget, OutOfReach
from maze.search.simpath.frontier import sweep
from maze.search.simpath.junctions import Surveyor
from maze.search.simpath.order import sweep_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from maze.grid import Maze
    from maze.jobs import Job
    from maze.search.simpath.blocks import Block

    T = TypeVar("T")

__all__ = ["OutOfReach", "count_paths", "count_shortest", "decimal"]

_CELLS_PER_SLICE = 256  # few, because one sum can have thousands of digits
_LARGEST_SHAPE = 256
_CHUNK_DIGITS = 100
_CHUNK = 10**_CHUNK_DIGITS


def count_shortest(maze: Maze) -> Job[tuple[int, int | None]]:
    """The number of shortest paths to the nearest exits, and their moves (None with no path)."""
    distance = yield from _first_half(distances(maze))
    moves = distance[maze.start_cell] - 1
    if moves < 0:
        return 0, None
    offsets, done = maze.offsets, 0
    ways = {maze.start_cell: 1}  # to each cell of one layer
    for nearer in range(moves, 0, -1):
        layer, ways = ways, {}
        for cell in layer:
            for offset in offsets:
                near = cell + offset
                if distance[near] == nearer:
                    ways[near] = ways[near] + layer[cell] if near in ways else layer[cell]
            done += 1
            if not done % _CELLS_PER_SLICE:
                yield 1 - nearer / moves / 2
    return sum(ways.values()), moves


def count_paths(maze: Maze, past_exit: bool = False) -> Job[int]:
    """The number of paths that `all-paths` finds. Raises `OutOfReach` rather than take long."""
    if maze.start_cell in maze.exit_cells and not past_exit:
        return 1
    chain = yield from blocks(maze, past_exit)
    if not chain:
        return 0
    budget = Budget()
    surveyor = Surveyor(maze, past_exit, budget)
    known: dict[object, int] = {}
    total = recent = 1
    for block in chain:
        shape = _shape(block)
        if shape not in known:
            graph = yield from surveyor.graph(block)
            order = yield from sweep_order(graph, block[0], maze.stride, budget)
            known[shape] = yield from sweep(graph, block[0], order, budget)
        recent *= known[shape]
        if recent > _CHUNK:  # so that the long number is seldom touched
            total, recent = total * recent, 1
            yield budget.progress()
    return total * recent


def decimal(count: int) -> Job[str]:
    """The digits of a count. `str` refuses over 4,300 in CPython, and blocks in MicroPython."""
    chunks = []
    while count >= _CHUNK:
        count, chunk = divmod(count, _CHUNK)
        chunks.append(str(_CHUNK + chunk)[1:])
        yield 1.0
    return str(count) + "".join(reversed(chunks))


def _shape(block: Block) -> object:
    """A key that is equal for small blocks which differ only in where they lie."""
    entry, way_out, cells = block
    if way_out == ANY_EXIT or len(cells) > _LARGEST_SHAPE:
        return entry
    return way_out - entry, tuple([cell - entry for cell in cells])


def _first_half(job: Job[T]) -> Job[T]:
    try:
        while True:
            yield next(job) / 2
    except StopIteration as end:
        result: T = end.value
        return result
