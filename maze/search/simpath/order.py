"""Choose the order of the sweep, whose work nearly triples with each link on the frontier."""

from __future__ import annotations

from heapq import heapify, heappop

from maze.grid import MAX_SIDE
from maze.search.simpath.budget import out_of_reach
from maze.search.simpath.junctions import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from maze.jobs import Job
    from maze.search.simpath.budget import Budget
    from maze.search.simpath.junctions import Graph

    # For each junction just past the frontier, its swept neighbours.
    Waiting: TypeAlias = dict[int, tuple[int, ...]]
    # The start of an order: the frontier's width, the work so far, a hash of the swept junctions,
    # those that wait, and the order itself as (last, (earlier, ...)).
    Plan: TypeAlias = tuple[int, int, int, Waiting, Any]

MAX_WIDTH = 18  # links on the frontier, with the one to the goal

_WORK = [5**width // 2**width for width in range(MAX_WIDTH + 1)]
_HOPELESS = 150_000_000  # many times what the budget allows
_BEAMS = (8, 48)
_MOST_PLANS = 24_000  # in one beam search
_WORK_PER_PLAN = 2_000  # a search is not worth its time for less
_PLAN_COST = 20
_CHOICE_COST = 2


def sweep_order(graph: Graph, entry: int, stride: int, budget: Budget) -> Job[list[int]]:
    """By rows or by columns, which suit rooms; a beam search suits winding corridors better."""
    planner = _Planner(graph, entry, budget)
    yield from planner.count_links()

    def by_rows(cell: int) -> int:
        return cell

    def by_columns(cell: int) -> int:
        return cell % stride * MAX_SIDE + cell // stride

    for rank in (by_rows, by_columns):
        yield from planner.improve([min(graph, key=rank)], rank, 1)
    for beam in _BEAMS:
        plans = beam * len(graph)
        if plans <= _MOST_PLANS and planner.work > plans * _WORK_PER_PLAN:
            yield from planner.improve(list(graph), by_rows, beam)
    if not planner.order:
        raise out_of_reach()
    return planner.order


class _Planner:
    def __init__(self, graph: Graph, entry: int, budget: Budget) -> None:
        self.order: list[int] = []
        self.work = _HOPELESS
        self._graph = graph
        self._entry = entry
        self._budget = budget
        self._degrees: dict[int, int] = {}

    def improve(self, firsts: list[int], rank: Callable[[int], int], beam: int) -> Job[None]:
        """Grow `beam` orders a junction at a time, and keep the best if it beats `order`."""
        plans: list[Plan] = [(2, 0, 0, dict.fromkeys(firsts, ()), None)]
        for _ in self._graph:
            choices = self._choices(plans, rank)
            cost = _CHOICE_COST * len(choices)
            plans = self._narrowest(plans, choices, beam)
            if self._budget.spend(cost + _PLAN_COST * len(plans)):
                yield self._budget.progress()
            if not plans:
                return
        _, self.work, _, _, trail = plans[0]
        self.order = []
        while trail:
            junction, trail = trail
            self.order.append(junction)
        self.order.reverse()

    def count_links(self) -> Job[None]:
        for junction in self._graph:
            onward = [link for link in self._graph[junction] if link[0] != GOAL]
            self._degrees[junction] = len(onward) - (junction == self._entry)
            if self._budget.spend(_CHOICE_COST):
                yield self._budget.progress()

    def _choices(self, plans: list[Plan], rank: Callable[[int], int]) -> list[tuple[int, ...]]:
        """Each next junction for each plan. No two tie, so a dict's order can't matter."""
        degrees = self._degrees
        return [
            (width + degrees[next_] - 2 * len(waiting[next_]), work, rank(next_), index, next_)
            for index, (width, work, _, waiting, _) in enumerate(plans)
            for next_ in waiting
        ]

    def _narrowest(
        self, plans: list[Plan], choices: list[tuple[int, ...]], beam: int
    ) -> list[Plan]:
        heapify(choices)
        grown: list[Plan] = []
        taken = set()
        while choices and len(grown) < beam:
            width, work, _, index, junction = heappop(choices)
            if width > MAX_WIDTH or work + _WORK[width] >= self.work:
                continue
            _, _, swept, waiting, trail = plans[index]
            swept ^= (junction % 32749) ** 2 + junction >> 1
            if swept not in taken:
                taken.add(swept)
                waiting = self._after(waiting if trail else {junction: ()}, junction)
                grown.append((width, work + _WORK[width], swept, waiting, (junction, trail)))
        return grown

    def _after(self, waiting: Waiting, junction: int) -> Waiting:
        waiting = waiting.copy()
        behind = waiting.pop(junction)
        for near, _ in self._graph[junction]:
            if near != GOAL and near not in behind:
                waiting[near] = waiting.get(near, ()) + (junction,)
        return waiting
