"""The things in which a program keeps cells: grids, and sets, lists or dicts of places."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from maze.tracing.record.bounds import Bounds
from maze.tracing.record.instrument import Site
from maze.tracing.record.recording import Sample
from maze.tracing.record.values import Place

ABSENT = object()  # the value of a place that is not in a collection


@dataclass
class Use:
    """What one site has done with one layer."""

    site: Site
    # How the row and the column are checked: anywhere, and in the site's own function.
    bounds: list[Bounds] = field(default_factory=list)
    own_bounds: list[Bounds] = field(default_factory=list)
    reads: bool = False
    samples: list[Sample] = field(default_factory=list)
    wrapped: Place | None = None  # the first negative index
    wrote_wrapped: bool = False


class Layer:
    """A collection of places. Holding on to `holder` keeps its id from being used again."""

    def __init__(self, holder: Any, name: str, step: int) -> None:
        self.holder = holder
        self.name = name
        self.first_step = self.last_step = step
        self.uses: dict[int, Use] = {}
        self.writes = 0

    def is_rival(self, other: Layer) -> bool:
        """Whether the same code handles both, as it does the grids of two test cases."""
        return other is not self and not self.uses.keys().isdisjoint(other.uses)


class Grid(Layer):
    """A list of rows."""

    def __init__(self, holder: Any, name: str, step: int) -> None:
        super().__init__(holder, name, step)
        self.rows: list[Any] = []  # as last seen, in case the program empties its list
        self.first_read: int | None = None
        self.shared_write: Site | None = None  # one that changed several rows at once

    @property
    def shape(self) -> Place:
        return len(self.rows), max(map(len, self.rows), default=0)
