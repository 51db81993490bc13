"""How the loose ends of a half-built path are paired, and what a junction does to them.

A *pairing* gives, for each end from left to right, the position of the first end of its strand.
Pairings are numbered as they are met, and each change to one is worked out once.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from maze.search.simpath.budget import Budget

    Tally: TypeAlias = dict[int, int]  # for each pairing's number, the ways to get it

ONE_STRAND = 0

# A change is one of these, plus two positions: `kind + first * SPAN + second`.
OPEN = 0  # a new strand, with both ends at `first`
MOVE = 1024  # the end at `first` goes to `second`
JOIN = 2048  # the ends at `first` and `second` meet
SPAN = 32

_LOOP = -1  # a strand closed on itself, which no path does
_PAIRING_COST = 30


class Strands:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._pairings = [b"\0\0"]
        self._numbers = {b"\0\0": ONE_STRAND}
        self._outcomes: dict[int, dict[int, int]] = {}

    def add(self, total: Tally, tally: Tally, change: int) -> Tally:
        """Add to `total` what `change` makes of `tally`."""
        outcomes = self._outcomes.get(change)
        if outcomes is None:
            outcomes = self._outcomes[change] = {}
        for before in tally:
            try:
                after = outcomes[before]
            except KeyError:
                after = outcomes[before] = self._work_out(before, change)
            if after in total:
                total[after] += tally[before]
            elif after != _LOOP:
                total[after] = tally[before]
        return total

    def _work_out(self, number: int, change: int) -> int:
        self._budget.spend(_PAIRING_COST)
        ends = list(self._pairings[number])
        first, second = change // SPAN % SPAN, change % SPAN
        if change >= JOIN:
            dropped, kept = ends.pop(second), ends.pop(first)
            if dropped == kept:
                return _LOOP
            ends[ends.index(dropped)] = kept
        elif change >= MOVE:
            ends.insert(second, ends.pop(first))
        else:
            ends[first:first] = [SPAN, SPAN]
        pairing = bytes([ends.index(strand) for strand in ends])
        if pairing not in self._numbers:
            self._numbers[pairing] = len(self._pairings)
            self._pairings.append(pairing)
        return self._numbers[pairing]


def plus(one: Tally, other: Tally) -> Tally:
    total = one.copy()
    for pairing in other:
        total[pairing] = total[pairing] + other[pairing] if pairing in total else other[pairing]
    return total


def times(tally: Tally, ways: int) -> Tally:
    return {pairing: tally[pairing] * ways for pairing in tally}
