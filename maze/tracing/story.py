"""The sentences that tell a traced run: each step, the ending, and what was recognised."""

from __future__ import annotations

from maze.grid import MAX_SIDE
from maze.text import Text
from maze.tracing import format as layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from maze.tracing.trace import Trace


def step(number: int, kind: int, line: int, call: str, words: str, printed: bool) -> Text:
    if not number:
        return Text("Your program is about to start.")
    if kind == layout.CALL:
        return Text("Call {call}.", call=call)
    if kind == layout.RETURN:
        return Text("{call} returns {value}.", call=call, value=words)
    if kind == layout.YIELD:
        return Text("{call} yields {value}.", call=call, value=words)
    if kind == layout.RAISE:
        return Text("Line {line} raises {error}.", line=str(line), error=words)
    if kind in (layout.WRITE, layout.TAKE):
        return Text("Line {line}: {effect}", line=str(line), effect=words)
    if printed:
        return Text("Line {line} prints.", line=str(line))
    if call:
        return Text("Line {line} runs, in {call}.", line=str(line), call=call)
    return Text("Line {line} runs.", line=str(line))


def returned(kind: int, value: str) -> Text:
    if kind == layout.YIELD:
        return Text("yielded {value}", value=value)
    return Text("returned {value}", value=value)


def result(summary: dict[str, Any], steps: int, at_end: bool) -> Text:
    counts = Text(
        "{steps} {steps|step|steps} and {calls} {calls|call|calls}",
        steps=steps,
        calls=summary["calls"],
    )
    if not at_end:
        return Text("The whole run has {counts}.", counts=counts)
    if summary["ending"] == layout.FINISHED:
        return Text("Ran to the end in {counts}.", counts=counts)
    if summary["ending"] == layout.FAILED:
        return Text("An error, after {counts}.", counts=counts)
    return Text("Stopped after {counts}.", counts=counts)


def problem(summary: dict[str, Any], interruption: Text | None) -> Text | None:
    """Why the program did not run to its end."""
    ending = summary["ending"]
    if ending == layout.FAILED:
        if not summary["line"]:
            return Text("{message}", message=summary["error"])
        return Text("Line {line}: {effect}", line=str(summary["line"]), effect=summary["error"])
    if ending == layout.TOO_LONG:
        return Text(
            "Your program was stopped at the limit of {limit} steps. It may have an endless loop.",
            limit=layout.MAX_STEPS,
        )
    if ending == layout.TOO_LOUD:
        return Text(
            "Your program was stopped at the output limit of {limit} bytes.",
            limit=layout.MAX_OUTPUT,
        )
    return None if ending == layout.FINISHED else interruption


def recognised(trace: Trace) -> list[Text]:
    summary = trace.summary
    if not trace.maze:
        return [_no_maze(summary)]
    maze = trace.maze
    sentences = [
        Text(
            "The maze is “{name}”, {height} × {width}.",
            name=summary["grid"],
            height=maze.height,
            width=maze.width,
        ),
        Text("A wall is {value}.", value=summary["wall"])
        if summary["wall"]
        else Text("It has no walls."),
    ]
    if len(summary["axes"]) == 3:
        name, row, column = summary["axes"]
        sentences.append(
            Text(
                "In {name}, “{row}” is the row and “{column}” the column.",
                name=name,
                row=row,
                column=column,
            )
        )
    else:
        sentences.append(Text("No current cell was found."))
    if summary["layers"]:
        sentences.append(Text("Marks are in “{names}”.", names="”, “".join(summary["layers"])))
    return sentences


def _no_maze(summary: dict[str, Any]) -> Text:
    if max(summary["size"] + [0]) > MAX_SIDE:
        return Text(
            "“{name}” is too large to draw. The limit is {limit} × {limit}.",
            name=summary["grid"],
            limit=MAX_SIDE,
        )
    return Text("No maze was found (a list of lists or of strings), so only the code is shown.")
