"""Everything that is written down while a program runs."""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from maze.tracing.format import KINDS, LINE, MAX_TEXTS
from maze.tracing.record.values import Argument

_UNKNOWN_TEXT = 1


@dataclass(eq=False)
class Source:
    """Where a current cell might come from: a function, or a line that takes from a queue."""

    name: str
    variables: tuple[str, ...]
    is_take: bool = False
    is_wrapper: bool = False  # it takes `*arguments`, as a decorator's inner function does
    recursive: bool = False
    live: int = 0
    calls: dict[tuple[Argument, ...], Call] = field(default_factory=dict)


class Call:
    """A source with its arguments. Equal calls are one object."""

    __slots__ = ("arguments", "label", "source")

    def __init__(self, source: Source, arguments: tuple[Argument, ...], label: int) -> None:
        self.source = source
        self.arguments = arguments
        self.label = label

    def numbers(self) -> dict[str, int]:
        """Each whole number among the arguments, by its spelling: `row`, `cell[0]`, `node.x`."""
        found = {}
        for name, value in zip(self.source.variables, self.arguments):
            if isinstance(value, int):
                found[name] = value
            else:
                found.update({name + suffix: number for suffix, number in value[1]})
        return found


class Sample(NamedTuple):
    """One use of a cell, and the calls that were under way, nearest first."""

    row: int
    column: int
    calls: tuple[Call, ...]


# The entries of Recording.log are plain tuples, for speed:
ENTERED = 0  # (ENTERED, step, call)
LEFT = 1  # (LEFT, step, call, outcome)
TOOK = 2  # (TOOK, step, call)
WROTE = 3  # (WROTE, step, layer, row, column, old value, new value)

# An outcome is True if the call found something, False if it returned False, else None or this:
UNWOUND = "an exception passed through"
Outcome: TypeAlias = bool | str | None


class Recording:
    """The columns that maze.tracing.format describes, and a log for what is worked out later."""

    def __init__(self) -> None:
        self.lines, self.owners, self.notes = array("H", [0]), array("i", [0]), array("i", [LINE])
        self.parents, self.jumps, self.depths = array("i", [0]), array("i", [0]), array("i", [0])
        self.peak_steps = array("i")
        self.print_steps, self.print_ends, self.output = array("i"), array("i"), bytearray()
        self.text_ends, self.texts = array("i"), bytearray()
        self._text_numbers: dict[str, int] = {}
        self.text("")
        self.text("…")
        self.frame_calls = [Call(Source("", ()), (), 0)]
        self.frame = 0  # the running one
        self.taken: dict[Source, Call] = {}  # the latest take of each source
        self.sources: list[Source] = []
        self.log: list[tuple[Any, ...]] = []
        self.call_count = 0

    @property
    def step(self) -> int:
        return len(self.lines) - 1

    def add_step(self, line: int, kind: int = LINE, text: int = 0) -> None:
        self.lines.append(line)
        self.owners.append(self.frame)
        self.notes.append(text * KINDS + kind)

    def annotate(self, kind: int, text: int) -> None:
        """Say what the running line did, unless the step already says something."""
        if self.notes[-1] == LINE:
            self.notes[-1] = text * KINDS + kind

    def push(self, call: Call) -> None:
        parent, jumps, depths = self.frame, self.jumps, self.depths
        jump = jumps[parent]
        # Myers's skew-binary jump pointers: two equal hops merge into one.
        even = depths[parent] - depths[jump] == depths[jump] - depths[jumps[jump]]
        jumps.append(jumps[jump] if even else parent)
        depths.append(depths[parent] + 1)
        if depths[-1] > len(self.peak_steps):
            self.peak_steps.append(len(self.lines))
        self.frame = len(self.parents)
        self.parents.append(parent)
        self.frame_calls.append(call)

    def stack(self, frame: int, most: int = -1) -> list[Call]:
        """The calls of a frame and of its ancestors, nearest first."""
        calls: list[Call] = []
        while frame and len(calls) != most:
            calls.append(self.frame_calls[frame])
            frame = self.parents[frame]
        return calls

    def sample(self, row: int, column: int) -> Sample:
        return Sample(row, column, (*self.stack(self.frame, 3), *self.taken.values()))

    def text(self, text: str) -> int:
        """The number of a text in the trace."""
        number = self._text_numbers.get(text)
        if number is None:
            data = text.encode(errors="replace")
            if len(self.texts) + len(data) > MAX_TEXTS:
                return _UNKNOWN_TEXT
            number = self._text_numbers[text] = len(self.text_ends)
            self.texts += data
            self.text_ends.append(len(self.texts))
        return number

    def words(self, number: int) -> str:
        """The text that has a number."""
        first = self.text_ends[number - 1] if number else 0
        return self.texts[first : self.text_ends[number]].decode()

    def add_output(self, data: bytes) -> None:
        self.output += data
        if self.print_steps and self.print_steps[-1] == self.step:
            self.print_ends[-1] = len(self.output)
        else:
            self.print_steps.append(self.step)
            self.print_ends.append(len(self.output))
