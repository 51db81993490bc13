"""The code that stands beside the maze. Each line has a role, by which the lesson points at it."""

from __future__ import annotations

from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Line: TypeAlias = tuple[str, str, Text | None]  # role, code, comment

_AT_EXIT = ("at_exit", "    if (row, col) in EXITS:", None)
_LOOP = "for dr, dc in {order}:"
_CHECK = ("check", "    if blocked(row, col):", Text("outside, wall or marked"))
_MARK = ("mark", "    maze[row][col] = 3", Text("on the path"))
_PUSH = ("push", "    path.append((row, col))", None)
_RECORD = ("found", "        print(path)", Text("one more path"))


def _find(marks: bool) -> list[Line]:
    lines: list[Line] = [
        ("def", "def find(row, col):", None),
        _CHECK if marks else ("check", _CHECK[1], Text("outside or wall")),
        ("refuse", "        return False", None),
        _MARK,
        _AT_EXIT,
        ("found", "        return True", None),
        ("loop", "    " + _LOOP, None),
        ("call", "        if find(row + dr, col + dc):", None),
        ("relay", "            return True", None),
        ("tidy", "    maze[row][col] = 2", Text("dead end")),
        ("leave", "    return False", None),
    ]
    return [line for line in lines if marks or line[0] not in ("mark", "tidy")]


def _fill() -> list[Line]:
    return [
        ("def", "def fill(row, col):", None),
        _CHECK,
        ("refuse", "        return", None),
        _MARK,
        _AT_EXIT,
        ("found", '        print("exit", (row, col))', Text("and go on")),
        ("loop", "    " + _LOOP, None),
        ("call", "        fill(row + dr, col + dc)", None),
        ("leave", "    maze[row][col] = 2", Text("visited")),
    ]


def _branches(name: str, past_exit: bool) -> list[Line]:
    indent = "    " if past_exit else "        "
    lines: list[Line] = [
        _AT_EXIT,
        _RECORD,
        ("else", "    else:", None),
        ("loop", indent + _LOOP, None),
        ("call", f"{indent}    {name}(row + dr, col + dc)", None),
    ]
    return [line for line in lines if line[0] != "else" or not past_exit]


def _walk(past_exit: bool) -> list[Line]:
    before: list[Line] = [
        ("def", "def walk(row, col):", None),
        _CHECK,
        ("refuse", "        return", None),
        _MARK,
        _PUSH,
    ]
    after: list[Line] = [
        ("tidy", "    path.pop()", None),
        ("leave", "    maze[row][col] = 0", Text("free for other paths")),
    ]
    return before + _branches("walk", past_exit) + after


def _descend() -> list[Line]:
    before: list[Line] = [
        ("def", "def descend(row, col):", None),
        ("check", "    if not downhill(row, col):", Text("no nearer to an exit")),
        ("refuse", "        return", None),
        _PUSH,
    ]
    return before + _branches("descend", False) + [("leave", "    path.pop()", None)]


def _search(take: str, which: Text, check: str) -> list[Line]:
    return [
        ("def", "def search(row, col):", None),
        ("begin", "    add(row, col, None)", Text("mark it and queue it")),
        ("more", "    while queue:", None),
        ("take", "        row, col = " + take, which),
        ("at_exit", "        if (row, col) in EXITS:", None),
        ("found", "            return path_to(row, col)", None),
        ("loop", "        " + _LOOP, None),
        ("call", "            near = row + dr, col + dc", None),
        ("check", "            if " + check + ":", None),
        ("add", "                add(*near, (row, col))", None),
        ("leave", "    return None", Text("no path")),
    ]


class Listing:
    def __init__(self, algorithm: str, order: str, past_exit: bool = False) -> None:
        if algorithm == "bfs":
            lines = _search("queue.popleft()", Text("the oldest"), "not blocked(*near)")
        elif algorithm == "astar":
            lines = _search("take_best()", Text("moves + estimate"), "shorter(*near, (row, col))")
        elif algorithm == "flood":
            lines = _fill()
        elif algorithm == "all-paths":
            lines = _walk(past_exit)
        elif algorithm == "all-shortest":
            lines = _descend()
        else:
            lines = _find(marks=algorithm == "dfs")
        self.function = lines[0][1][len("def ") :].split("(")[0]
        self.line_of = {line[0]: number for number, line in enumerate(lines, 1)}
        self._lines = lines
        self._order = ", ".join(order)

    def roles(self, *wanted: str) -> list[str]:
        """Those of the `wanted` roles that this listing has."""
        return [role for role in wanted if role in self.line_of]

    def code(self, translations: dict[str, str]) -> list[str]:
        return [
            code.replace("{order}", self._order)
            + ("  # " + comment.render(translations) if comment else "")
            for _, code, comment in self._lines
        ]
