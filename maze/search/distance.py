"""How far each cell is from the nearest exit."""

from __future__ import annotations

from maze.search.base import cell_array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from maze.grid import Maze
    from maze.jobs import Job

_CELLS_PER_SLICE = 4096


def distances(maze: Maze) -> Job[array[int]]:
    """For each cell, 1 + its moves to the nearest exit; 0 for a wall or an unreachable cell."""
    stride = maze.stride
    closed = bytearray(maze.cells)
    distance = cell_array(len(closed))
    queue = list(maze.exit_cells)
    for cell in queue:
        closed[cell] = distance[cell] = 1
    reach = queue.append
    done = 0
    while queue:
        allowance = _CELLS_PER_SLICE
        for cell in queue:  # grows as it is read
            farther = distance[cell] + 1
            # Written out four times: a loop over the offsets is much slower in MicroPython.
            near = cell - stride
            if not closed[near]:
                closed[near], distance[near] = 1, farther
                reach(near)
            near = cell + 1
            if not closed[near]:
                closed[near], distance[near] = 1, farther
                reach(near)
            near = cell + stride
            if not closed[near]:
                closed[near], distance[near] = 1, farther
                reach(near)
            near = cell - 1
            if not closed[near]:
                closed[near], distance[near] = 1, farther
                reach(near)
            allowance -= 1
            if not allowance:
                break
        del queue[: _CELLS_PER_SLICE - allowance]
        done += _CELLS_PER_SLICE - allowance
        yield done / len(closed)
    return distance
