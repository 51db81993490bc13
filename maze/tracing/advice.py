"""Explaining the mistakes that maze.tracing.record.mistakes found."""

from __future__ import annotations

from maze.text import Text
from maze.tracing.trace import damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from maze.grid import Place

    Mistake: TypeAlias = dict[str, Any]

_MOST_MISTAKES = 5
_CELLS_SPELLED = 12


def explain(mistakes: list[Mistake]) -> list[Text]:
    try:
        return [_WORDING[mistake["kind"]](mistake) for mistake in mistakes[:_MOST_MISTAKES]]
    except (LookupError, ValueError):
        raise damaged()


def cycle(mistakes: list[Mistake]) -> list[Place]:
    """The cells that the program keeps going round."""
    circles = [one["places"] for one in mistakes if one["kind"] in ("no-mark", "mark-ignored")]
    return circles[0] if circles else []


def _spell_cycle(mistake: Mistake) -> str:
    cells = [str(place) for place in mistake["places"]]
    if len(cells) > _CELLS_SPELLED:
        cells = cells[: _CELLS_SPELLED - 2] + ["…", cells[-1]]
    return " → ".join(cells)


def _no_mark(mistake: Mistake) -> Text:
    return Text(
        "No visited mark: the search goes round the cycle {cycle} for ever, because nothing says "
        "that it has been there. Mark each cell before going on from it, and turn marked cells "
        "down.",
        cycle=_spell_cycle(mistake),
    )


def _mark_ignored(mistake: Mistake) -> Text:
    return Text(
        "The visited mark stops nothing: the search marks these cells, yet goes round the cycle "
        "{cycle} for ever. Turn a cell down when it is already marked.",
        cycle=_spell_cycle(mistake),
    )


def _two_orders(mistake: Mistake) -> Text:
    one, other = mistake["words"]
    return Text(
        "Row and column are swapped: line {line} uses {one}, but line {other_line} uses {other}. "
        "The first index is the row, on every line.",
        line=str(mistake["line"]),
        one=one,
        other_line=str(mistake["numbers"][0]),
        other=other,
    )


def _crossed_checks(mistake: Mistake) -> Text:
    code, row, column = mistake["words"]
    height, width = mistake["numbers"]
    return Text(
        "Row and column are swapped: in {code} on line {line}, {row} is the row and {column} is "
        "the column. But {row} is checked against the width ({width}), and {column} against the "
        "height ({height}).",
        code=code,
        line=str(mistake["line"]),
        row=row,
        column=column,
        height=height,
        width=width,
    )


def _mirrored(mistake: Mistake) -> Text:
    height, width = mistake["numbers"]
    row, column = mistake["places"][0]
    return Text(
        "Row and column look swapped: {code} on line {line} asks for {place}, which is outside "
        "the {height} × {width} grid, while {mirror} is inside. The first index is the row.",
        code=mistake["words"][0],
        line=str(mistake["line"]),
        place=(row, column),
        mirror=(column, row),
        height=height,
        width=width,
    )


def _swapped_call(mistake: Mistake) -> Text:
    caller, called = mistake["places"]
    return Text(
        "Row and column are swapped in the call on line {line}: from {caller} it goes to {called}, "
        "which is no neighbour. Pass them in the order in which the function takes them.",
        line=str(mistake["line"]),
        caller=caller,
        called=called,
    )


def _swapped_names(mistake: Mistake) -> Text:
    return Text(
        "Row and column look swapped in {code} on line {line}. The first index is the row.",
        code=mistake["words"][0],
        line=str(mistake["line"]),
    )


def _past_edge(mistake: Mistake) -> Text:
    code, index = mistake["words"]
    size = mistake["numbers"][0]
    if mistake["kind"] == "past-row":
        extent = Text("the rows are 0 to {last}", last=size - 1)
    else:
        extent = Text("the columns are 0 to {last}", last=size - 1)
    return Text(
        "An index is past the edge: {code} on line {line} asks for {place}, outside the grid, "
        "where {extent}. Check {check} first.",
        code=code,
        line=str(mistake["line"]),
        place=mistake["places"][0],
        extent=extent,
        check=f"0 <= {index} < {size}",
    )


def _wrapped(mistake: Mistake) -> Text:
    code, index = mistake["words"]
    asked, used = mistake["places"]
    return Text(
        "A negative index wraps round: {code} on line {line} asks for {asked}. Python raises no "
        "error, and uses {used} on the other side of the maze. Check {check} first.",
        code=code,
        line=str(mistake["line"]),
        asked=asked,
        used=used,
        check=index + " >= 0",
    )


def _shared_rows(mistake: Mistake) -> Text:
    return Text(
        "The rows of “{name}” are one and the same list, so line {line} changes them all at once. "
        "Make each row anew: [[0] * width for _ in range(height)].",
        name=mistake["words"][0],
        line=str(mistake["line"]),
    )


def _lost_answer(mistake: Mistake) -> Text:
    call, value, first_call, outcome = mistake["words"]
    return Text(
        "The answer is not passed up: {call} returned {value}, but line {line} ignores it, so "
        "{first_call} returns {outcome}. Check what the call returns, and if it has found the "
        "exit, return that answer at once.",
        call=call,
        value=value,
        line=str(mistake["line"]),
        first_call=first_call,
        outcome=outcome,
    )


_WORDING: dict[str, Callable[[Mistake], Text]] = {
    "no-mark": _no_mark,
    "mark-ignored": _mark_ignored,
    "two-orders": _two_orders,
    "crossed-checks": _crossed_checks,
    "mirrored": _mirrored,
    "swapped-call": _swapped_call,
    "swapped-names": _swapped_names,
    "past-row": _past_edge,
    "past-column": _past_edge,
    "wrapped": _wrapped,
    "shared-rows": _shared_rows,
    "lost-answer": _lost_answer,
    "too-deep": lambda _: Text(
        "The recursion went deeper than Python allows. Check that it has a case in which it "
        "stops. If the path really is this long, raise the limit with sys.setrecursionlimit."
    ),
    "no-input": lambda _: Text(
        "The program asked for more input than there is. Type it in the Input box."
    ),
    "no-files": lambda _: Text(
        "Your files are not available here. Paste the text in the Input box and use input()."
    ),
    "no-module": lambda _: Text("Only Python's standard library is available here."),
}
