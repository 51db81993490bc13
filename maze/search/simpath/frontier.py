"""Count the paths through a graph by sweeping a frontier over it, after Knuth's Simpath.

The frontier is the list of links from swept junctions to the others. Behind it, a path is a few
strands, and all that matters to the rest is which links they use (a bit mask) and how their ends
are paired. So half-built paths that agree in this are tallied together.

The sweep begins with one strand, whose ends wait for the goal and the entry. Closing that strand
into a ring, with no other left over, makes a path.
"""

from __future__ import annotations

from maze.search.simpath.junctions import GOAL
from maze.search.simpath.order import MAX_WIDTH
from maze.search.simpath.strands import JOIN, MOVE, ONE_STRAND, OPEN, SPAN, Strands, plus, times

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from maze.jobs import Job
    from maze.search.simpath.budget import Budget
    from maze.search.simpath.junctions import Graph
    from maze.search.simpath.strands import Tally

    Tallies: TypeAlias = dict[int, Tally]  # by mask; a tally may be shared, so it is never changed

_GOAL_BIT = 1
_JUNCTION_COST = 80
_MASK_COST = 3
_BITS_PER_PRICE = 1024  # long numbers cost more to add, and to keep


def _bit_counts(width: int) -> bytes:
    counts = b"\0"
    for length in range(width):
        higher = counts
        for count in range(length, -1, -1):
            higher = higher.replace(bytes([count]), bytes([count + 1]))
        counts += higher
    return counts


_ONES = _bit_counts(MAX_WIDTH)  # for each mask, how many of its bits are set


def sweep(graph: Graph, entry: int, order: list[int], budget: Budget) -> Job[int]:
    """The number of simple paths from `entry` to the goal."""
    frontier = _Frontier(entry, budget)
    last_door = next(cell for cell in reversed(order) if _ways_to_goal(graph[cell]))
    for junction in order:
        yield from frontier.cross(junction, graph[junction])
        if junction == last_door:
            frontier.close_goal()
    return frontier.paths


def _ways_to_goal(links: list[list[int]]) -> int:
    return sum([ways for neighbour, ways in links if neighbour == GOAL])


class _Frontier:
    def __init__(self, entry: int, budget: Budget) -> None:
        self.paths = 0
        self._budget = budget
        self._strands = Strands(budget)
        self._leads_to = [GOAL, entry]  # for each bit of a mask
        self._swept: set[int] = set()
        self._tallies: Tallies = {0b11: {ONE_STRAND: 1}}
        self._growth = 1  # roughly, the largest count is this times 2 ** (_BITS_PER_PRICE * price)
        self._price = 1

    def cross(self, junction: int, links: list[list[int]]) -> Job[None]:
        """Move the frontier past one junction."""
        onward = self._onward(links)
        self._reprice(onward)
        crossing = _Crossing(self._leads_to, junction, len(onward))
        held: Tallies = {}  # one end has reached the junction, and must go on
        passed: Tallies = {}  # two ends have met in it
        yield from self._gather(crossing, 0, 1, held, passed)
        if to_goal := _ways_to_goal(links):
            yield from self._gather(crossing, _GOAL_BIT, to_goal, held, passed)
        yield from self._scatter(crossing, [ways for _, ways in onward], held, passed)
        self._leads_to[crossing.here : crossing.here + 1] = [neighbour for neighbour, _ in onward]
        self._leads_to = [target for target in self._leads_to if target != junction]
        self._swept.add(junction)
        if self._budget.spend(_JUNCTION_COST):
            yield self._budget.progress()

    def close_goal(self) -> None:
        """Forget the strands that still wait for the goal."""
        tallies = self._tallies
        self._tallies = {mask: tallies[mask] for mask in tallies if not mask & _GOAL_BIT}

    def _onward(self, links: list[list[int]]) -> list[list[int]]:
        """The links ahead, clockwise from those behind. Then strands seldom cross."""
        behind = [link[0] in self._swept for link in links]
        turn = behind.index(True) if True in behind else 0
        ahead = [link for link in links[turn:] + links[:turn] if link[0] not in self._swept]
        return [link for link in ahead if link[0] != GOAL]

    def _reprice(self, onward: list[list[int]]) -> None:
        for _, ways in onward:
            self._growth += self._growth * ways >> 1
        self._growth += 1
        while self._growth >> _BITS_PER_PRICE:
            self._growth >>= _BITS_PER_PRICE
            self._price += 1

    def _gather(
        self, crossing: _Crossing, goal: int, ways: int, held: Tallies, passed: Tallies
    ) -> Job[None]:
        """Bring in the ends that arrive; with `goal`, also the end that waits for the goal."""
        add, spend, price = self._strands.add, self._budget.spend, self._price
        ones, tallies = _ONES, self._tallies
        arriving, before_here = crossing.arriving | goal, crossing.before_here
        for mask in tallies:
            ends = mask & arriving
            if not ends or ones[ends] > 2 or mask & goal != goal:
                continue
            tally = tallies[mask] if ways == 1 else times(tallies[mask], ways)
            rest, lower = mask ^ ends, ends & -ends
            first = ones[rest & (lower - 1)]
            if ends == lower:
                second = ones[rest & before_here]
                if first != second:
                    tally = add({}, tally, MOVE + first * SPAN + second)
                held[rest] = plus(held[rest], tally) if rest in held else tally
            elif rest:
                if rest not in passed:  # it will share a mask with the paths that keep away
                    passed[rest] = tallies[rest].copy() if rest in tallies else {}
                add(passed[rest], tally, JOIN + first * SPAN + ones[mask & (ends - lower - 1)])
            else:
                self.paths += tally[ONE_STRAND]
            if spend(_MASK_COST + price * len(tally)):
                yield self._budget.progress()

    def _scatter(
        self, crossing: _Crossing, ways: list[int], held: Tallies, passed: Tallies
    ) -> Job[None]:
        """Send ends along no link, one link or two links ahead."""
        tallies, arriving = self._tallies, crossing.arriving
        idle = {mask: tallies[mask] for mask in tallies if not mask & arriving}
        singles = [(crossing.first_onward << index, ways[index]) for index in range(len(ways))]
        pairs = [(a | b, v * w) for a, v in singles for b, w in singles if a < b]
        self._tallies = {}
        yield from self._send(crossing, idle, [(0, 1)], False)
        yield from self._send(crossing, passed, [(0, 1)], False)
        if singles:
            yield from self._send(crossing, held, singles, False)
        if pairs:
            yield from self._send(crossing, idle, pairs, True)

    def _send(
        self, crossing: _Crossing, source: Tallies, routes: list[tuple[int, int]], opening: bool
    ) -> Job[None]:
        add, spend, after = self._strands.add, self._budget.spend, self._tallies
        before_here, gaps, here = crossing.before_here, crossing.gaps, crossing.here
        price = self._price * (opening + len([ways for _, ways in routes if ways > 1]))
        for rest in source:
            tally, mask = source[rest], rest & before_here
            if not tally:
                continue
            if opening:
                tally = add({}, tally, OPEN + _ONES[mask] * SPAN)
            for gap in gaps:
                mask = mask & gap | mask >> 1 & ~gap
            mask |= (rest >> here + 1) * crossing.past_onward
            for bits, ways in routes:
                after[mask | bits] = tally if ways == 1 else times(tally, ways)
            if spend(_MASK_COST + price * len(tally)):
                yield self._budget.progress()


class _Crossing:
    """How masks change at a junction: links to it go, and those onward replace the last."""

    def __init__(self, leads_to: list[int], junction: int, onward: int) -> None:
        arrivals = [at for at in range(len(leads_to)) if leads_to[at] == junction]
        self.arriving = sum([1 << at for at in arrivals])
        self.here = arrivals.pop() if arrivals else len(leads_to)
        self.before_here = (1 << self.here) - 1
        self.gaps = [(1 << at) - 1 for at in reversed(arrivals)]  # the bits below each that goes
        self.first_onward = 1 << self.here - len(arrivals)
        self.past_onward = self.first_onward << onward
