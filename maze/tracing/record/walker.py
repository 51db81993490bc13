"""Recognising the current cell: the arguments near which the program reads and writes its grid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations

from maze.tracing.record.layers import Grid, Use
from maze.tracing.record.recording import Call, Sample, Source
from maze.tracing.record.values import PATH_END, Place

_MOST_NUMBERS = 6  # of a function's arguments, to offer as corrections
_AGREEMENT = 0.7  # the share of one site's uses that must be at or next to the cell
_BUILDERS = ("carve", "generate", "make", "create", "build", "dig")
_USUAL = (("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("x", "y"))


class Walker:
    """Which of each source's numbers are the row and the column, and which sources lead."""

    def __init__(self, sources: list[Source], grid: Grid, wanted: str | None) -> None:
        self.axes: dict[Source, tuple[str, str]] = {}
        self.options: dict[str, tuple[Source, tuple[str, str]]] = {}
        self._places: dict[Call, Place | None] = {}
        for source in sources:
            numbers = next(reversed(source.calls.values())).numbers()
            names = sorted(numbers, key=lambda name: PATH_END in name)[:_MOST_NUMBERS]
            axes = _vote(source, grid.uses.values()) or _usual_axes(source, names)
            if axes:
                self.axes[source] = axes
            for pair in [*([axes] if axes else []), *permutations(names, 2)]:
                self.options.setdefault(spell(source, pair), (source, pair))
        self.main = min(self.axes, key=_rank, default=None)
        if wanted in self.options:
            self.main, self.axes[self.options[wanted][0]] = self.options[wanted]
        # Functions that call each other lead together. Any other with a cell only probes.
        self.leaders = {
            one
            for one in self.axes
            if one is self.main or (self.main and _recurses(one) and _recurses(self.main))
        }

    def place(self, call: Call) -> Place | None:
        if call not in self._places:
            row, column = self.axes.get(call.source, ("", ""))
            numbers = call.numbers() if row else {}
            known = row in numbers and column in numbers
            self._places[call] = (numbers[row], numbers[column]) if known else None
        return self._places[call]

    def hands_over(self, caller: Call, call: Call) -> bool:
        """Whether a function passes its own cell on to another, which is no move."""
        return caller.source is not call.source and self.place(caller) == self.place(call)

    def head(self, sample: Sample) -> Place | None:
        """The current cell at the time of a sample."""
        leading = (call for call in sample.calls if call.source in self.leaders)
        return next(map(self.place, leading), None)

    def sides(self, use: Use) -> tuple[int, int, int]:
        """How many samples were near the current cell only, its mirror image only, or neither."""
        counts: Counter[tuple[bool, bool]] = Counter()
        for sample in use.samples:
            if head := self.head(sample):
                place = sample.row, sample.column
                counts[distance(place, head) <= 1, distance(place, head[::-1]) <= 1] += 1
        return counts[True, False], counts[False, True], counts[False, False]


def spell(source: Source, axes: tuple[str, str]) -> str:
    return f"{source.name}: ({axes[0]}, {axes[1]})"


def distance(one: Place, other: Place) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _builds(source: Source) -> bool:
    return any(word in source.name.lower() for word in _BUILDERS)


def _recurses(source: Source) -> bool:
    return source.recursive and not source.is_wrapper and not _builds(source)


def _rank(source: Source) -> tuple[int, ...]:
    return (
        _builds(source),
        not source.recursive,
        not source.is_take,
        source.is_wrapper,
        -len(source.calls),
    )


def _vote(source: Source, uses: Iterable[Use]) -> tuple[str, str] | None:
    votes: Counter[tuple[str, str]] = Counter()
    agreed = set()
    for use in uses:
        if any(use.site.literal):
            continue
        near: Counter[tuple[str, str]] = Counter()
        samples = list(_seen_by(source, use))
        for sample, numbers in samples:
            for axes, exact in _explanations(sample, numbers):
                near[axes] += 1
                votes[axes] += (2 + 2 * exact + (axes == use.site.indices)) * (1 + 2 * use.reads)
        agreed |= {axes for axes, count in near.items() if count >= _AGREEMENT * len(samples)}
    for axes in votes:  # a path that is passed along with the cell is near it too
        votes[axes] *= 1 if PATH_END in "".join(axes) else 2
    ranked = {axes: (votes[axes], axes in _USUAL, axes[::-1] in _USUAL) for axes in votes}
    return max((axes for axes in votes if axes in agreed), key=ranked.__getitem__, default=None)


def _seen_by(source: Source, use: Use) -> Iterator[tuple[Sample, dict[str, int]]]:
    for sample in use.samples:
        call = next((call for call in sample.calls if call.source is source), None)
        if call:
            yield sample, call.numbers()


def _explanations(sample: Sample, numbers: dict[str, int]) -> list[tuple[tuple[str, str], bool]]:
    """The pairs of numbers that are next to the sample, and whether they are exactly on it."""
    rows = [name for name, number in numbers.items() if abs(number - sample.row) <= 1]
    columns = [name for name, number in numbers.items() if abs(number - sample.column) <= 1]
    return [
        ((row, column), (numbers[row], numbers[column]) == (sample.row, sample.column))
        for row in rows
        for column in columns
        if row != column
    ]


def _usual_axes(source: Source, names: list[str]) -> tuple[str, str] | None:
    """With no evidence, as when the program fails at once, go by the names."""
    pairs = [(f"{name}[0]", f"{name}[1]") for name in source.variables if source.recursive]
    return next((pair for pair in [*_USUAL, *pairs] if set(pair) <= set(names)), None)
