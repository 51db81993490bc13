"""A block as a small graph of junctions, each link weighted by the number of ways along it."""

from __future__ import annotations

from maze.search.simpath.blocks import ANY_EXIT
from maze.search.simpath.budget import out_of_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from maze.grid import Maze
    from maze.jobs import Job
    from maze.search.simpath.blocks import Block
    from maze.search.simpath.budget import Budget

    # For each junction, its links as [neighbour, ways], clockwise.
    Graph: TypeAlias = dict[int, list[list[int]]]

GOAL = 0  # the neighbour that stands for leaving the block; it has no links of its own

# What a cell is to the block in hand.
_OUTSIDE, _INSIDE, _ENTRY, _PASSABLE_EXIT, _GOAL = range(5)

_MOST_JUNCTIONS = 16_000  # in one block
_JUNCTION_COST = 60
_CELLS_PER_SLICE = 1024


class Surveyor:
    """Turns the blocks of one maze into graphs."""

    def __init__(self, maze: Maze, past_exit: bool, budget: Budget) -> None:
        self._maze = maze
        self._exit_role = _PASSABLE_EXIT if past_exit else _GOAL
        self._budget = budget
        self._roles = bytearray(len(maze.cells))
        self._walked = 0

    def graph(self, block: Block) -> Job[Graph]:
        entry, way_out, cells = block
        yield from self._assign(cells, _INSIDE)
        self._roles[entry] = _ENTRY
        if way_out == ANY_EXIT:  # the last block, so these roles need no clearing
            yield from self._assign(self._maze.exit_cells, self._exit_role)
        else:
            self._roles[way_out] = _GOAL
        graph, junctions = yield from self._survey(entry)
        yield from self._assign(cells, _OUTSIDE)
        self._roles[way_out] = _OUTSIDE
        yield from _simplify(graph, junctions, entry, self._budget)
        return graph

    def _assign(self, cells: list[int], role: int) -> Job[None]:
        roles = self._roles
        for first in range(0, len(cells), 8 * _CELLS_PER_SLICE):
            for cell in cells[first : first + 8 * _CELLS_PER_SLICE]:
                roles[cell] = role
            yield self._budget.progress()

    def _survey(self, entry: int) -> Job[tuple[Graph, list[int]]]:
        """The graph, and its junctions in an order that is the same on every interpreter."""
        graph: Graph = {entry: []}
        junctions = [entry]
        for junction in junctions:  # grows as it is read
            links = graph[junction]
            for offset in self._maze.offsets:
                if self._roles[junction + offset]:
                    end = yield from self._follow(junction, junction + offset)
                    _add_link(links, end, 1, len(links))
                    if end != GOAL and end not in graph:
                        graph[end] = []
                        junctions.append(end)
            if self._roles[junction] == _PASSABLE_EXIT:
                _add_link(links, GOAL, 1, len(links))
            if len(junctions) > _MOST_JUNCTIONS:
                raise out_of_reach()
            if self._budget.spend(_JUNCTION_COST):
                yield self._budget.progress()
        return graph, junctions

    def _follow(self, behind: int, cell: int) -> Job[int]:
        """The junction at the far end of a corridor."""
        roles, offsets, walked = self._roles, self._maze.offsets, self._walked
        while roles[cell] == _INSIDE:
            doors, ahead = 0, -behind
            for offset in offsets:
                if roles[cell + offset]:
                    doors += 1
                    ahead += cell + offset
            if doors != 2:
                break
            behind, cell = cell, ahead
            walked += 1
            if not walked % _CELLS_PER_SLICE:
                yield self._budget.progress()
        self._walked = walked
        return GOAL if roles[cell] == _GOAL else cell


def _add_link(links: list[list[int]], neighbour: int, ways: int, at: int) -> None:
    """Links side by side are one link, since no path takes both."""
    for link in links:
        if link[0] == neighbour:
            link[1] += ways
            return
    links.insert(at, [neighbour, ways])


def _simplify(graph: Graph, suspects: list[int], entry: int, budget: Budget) -> Job[None]:
    """Replace each junction that has only two links by one link, until none is left."""
    while suspects:
        junction = suspects.pop()
        if junction != entry and len(graph.get(junction, ())) == 2:
            (one, ways), (other, more_ways) = graph.pop(junction)
            for near, far in ((one, other), (other, one)):
                if near != GOAL:
                    links = graph[near]
                    at = [link[0] for link in links].index(junction)
                    del links[at]
                    _add_link(links, far, ways * more_ways, at)
                    suspects.append(near)
        if budget.spend(_JUNCTION_COST // 10):
            yield budget.progress()
