"""Split a maze at its cut cells, and drop what can't lie on a path.

Every path runs through the same chain of blocks (biconnected components), so their counts multiply.
All exits act as one vertex, the root of Hopcroft and Tarjan's depth-first search.
"""

from __future__ import annotations

from array import array

from maze.search.base import cell_array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from maze.grid import Maze
    from maze.jobs import Job

    # The cell where paths come in, the cell where they leave, and all cells but that last one.
    Block: TypeAlias = tuple[int, int, list[int]]

ANY_EXIT = 0  # where paths leave the last block; as a cell, it is a wall in every maze

_ROOT_DEPTH = 1
_WALL_DEPTH = b"\x3f" * 4  # deeper than any cell, yet a small int in MicroPython
_STEPS_PER_SLICE = 2048
_CELLS_PER_SLICE = 32768


def blocks(maze: Maze, past_exit: bool) -> Job[list[Block]]:
    """The blocks from the start to the exits, but for plain corridors; none if there is no path."""
    search = _Search(maze, set(maze.exit_cells) if past_exit else set())
    yield from search.mark_walls()
    roots = maze.exit_cells
    if not past_exit:
        for cell in maze.exit_cells:
            search.depths[cell] = _ROOT_DEPTH
        roots = [cell + offset for cell in maze.exit_cells for offset in maze.offsets]
    for root in roots:
        if not search.depths[root]:
            chain = yield from search.explore(root)
            if chain:
                return chain
    return []


class _Search:
    def __init__(self, maze: Maze, passable_exits: set[int]) -> None:
        self.maze = maze
        self.passable_exits = passable_exits
        # 0 until a cell is entered, then its depth, then the least depth that its subtree touches.
        self.depths = cell_array(len(maze.cells))
        self.steps = 0

    def mark_walls(self) -> Job[None]:
        cells = self.maze.cells
        for first in range(0, len(cells), _CELLS_PER_SLICE):
            piece = cells[first : first + _CELLS_PER_SLICE]
            wide = piece.replace(b"\0", bytes(4)).replace(b"\1", _WALL_DEPTH)
            self.depths[first : first + len(piece)] = array("i", wide)
            yield 0.0

    def explore(self, cell: int) -> Job[list[Block]]:
        """Walk all that `cell` reaches, and return the blocks that lead from the start to it."""
        depths, stride, exits = self.depths, self.maze.stride, self.passable_exits
        entry, entry_depth = self.maze.start_cell, 0
        chain: list[Block] = []
        unplaced = [ANY_EXIT, cell]  # entered, but not yet in a block
        stack = [0, 1]  # indexes into `unplaced`
        depths[cell] = depth = _ROOT_DEPTH + 1
        steps = self.steps
        while cell:
            steps += 1
            if not steps % _STEPS_PER_SLICE:
                yield steps / (4 * len(depths))
            north, east = depths[cell - stride], depths[cell + 1]
            south, west = depths[cell + stride], depths[cell - 1]
            if not (north and east and south and west):
                cell += 1 if not east else -1 if not west else stride if not south else -stride
                depths[cell] = depth = depth + 1
                stack.append(len(unplaced))
                unplaced.append(cell)
                continue
            lowest = _ROOT_DEPTH if exits and cell in exits else min(north, east, south, west)
            depths[cell] = lowest
            first = stack.pop()
            parent = unplaced[stack[-1]]
            leads_to_start = cell == entry or depth == entry_depth
            depth -= 1
            if leads_to_start:
                entry_depth = depth
            if lowest == depth:  # nothing below `parent` gets round it
                if leads_to_start:
                    if parent == ANY_EXIT or len(unplaced) > first + 1:
                        chain.append((entry, parent, unplaced[first:]))
                    entry = parent
                del unplaced[first:]
            cell = parent
        self.steps = steps
        return chain
