"""What the editor keeps over a reload: its tab, and the mazes that undo and redo lead to.

The text is a line of JSON, then each maze's cells on a line of their own.
"""

from __future__ import annotations

import json

from maze.grid import Maze
from maze.web import dom
from maze.web.history import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.web.app import App
    from maze.web.history import History

_MOST_CELLS = 2_200_000  # two of the largest mazes, which is what browsers have room for


def spell(history: History, tab: str) -> str:
    past = _nearest(history.past + [history.present], _MOST_CELLS)
    future = _nearest(history.future, _MOST_CELLS - sum([len(c.maze.cells) for c in past]))
    choices = past + future
    facts = [
        (c.maze.height, c.maze.width, c.maze.start, c.maze.exits, c.example, c.own) for c in choices
    ]
    # A zero byte would end the string on its way to JavaScript.
    cells = [choice.maze.cells.replace(b"\0", b" ").decode() for choice in choices]
    return "\n".join([json.dumps([tab, len(past), facts])] + cells)


def restore(text: str, app: App) -> str:
    """Give the app its history back, and return the tab that was open, if any."""
    head, *lines = text.encode().split(b"\n")
    tab, count, facts = json.loads(head)
    choices = [
        Choice(Maze(height, width, line.replace(b" ", b"\0"), start, exits), example, own)
        for line, (height, width, start, exits, example, own) in zip(lines, facts)
    ]
    history, present = app.mazes, choices[count - 1]
    if present.maze != app.maze:
        if dom.root.getAttribute("data-state") == "error":  # the complaint about the link stays
            history.past = choices[:count]
            return str(tab)
        app.use_maze(present.maze)  # the reload came before the address had caught up
        history.present = present
        app.change()
    history.past, history.future = choices[: count - 1], choices[count:]
    return str(tab)


def _nearest(choices: list[Choice], room: int) -> list[Choice]:
    """As many from the end of the list as have room."""
    first = len(choices)
    while first and len(choices[first - 1].maze.cells) <= room:
        first -= 1
        room -= len(choices[first].maze.cells)
    return choices[first:]
