"""The complete program around a listing: the maze, the helpers and a printed result."""

from __future__ import annotations

from maze.lessons.listing import Listing
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Maze
    from maze.jobs import Job

_BLOCKED = """\
def blocked(row, col):
    inside = 0 <= row < len(maze) and 0 <= col < len(maze[0])
    return not inside or maze[row][col] != 0
"""

_DOWNHILL = """\
def measure():
    distance = {cell: 0 for cell in EXITS}
    queue = deque(EXITS)
    while queue:
        row, col = queue.popleft()
        for dr, dc in N, E, S, W:
            near = row + dr, col + dc
            if not blocked(*near) and near not in distance:
                distance[near] = distance[row, col] + 1
                queue.append(near)
    return distance


def downhill(row, col):
    if not path:
        return True
    return (row, col) in distance and distance[row, col] < distance[path[-1]]
"""

_PATH_TO = """\
def path_to(row, col):
    path = []
    cell = row, col
    while cell:
        maze[cell[0]][cell[1]] = 3
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
"""

_QUEUE = """\
def add(row, col, parent):
    maze[row][col] = 2
    came_from[row, col] = parent
    queue.append((row, col))
"""

_HEAP = """\
def shorter(row, col, parent):
    if (row, col) in queue:
        return moves[parent] + 1 < moves[row, col]
    return not blocked(row, col)


def add(row, col, parent):
    maze[row][col] = 2
    came_from[row, col] = parent
    moves[row, col] = moves[parent] + 1 if parent else 0
    estimate = min(abs(row - r) + abs(col - c) for r, c in EXITS)
    score = moves[row, col] + estimate
    heappush(heap, (score, -len(taken), next(tickets), (row, col)))
    queue.add((row, col))


def take_best():
    while True:
        cell = heappop(heap)[-1]
        if cell in queue:
            queue.remove(cell)
            taken.append(cell)
            return cell
"""

_DEEP = "sys.setrecursionlimit(1000 + len(maze) * len(maze[0]))\n"
_GRID = "for line in maze:\n    print(*line)\n"
_SEARCH = "came_from = {}\nprint(search(*START))\n"
_DEQUE = "from collections import deque\n"

# algorithm: (imports, helpers, the lines that start it)
_PARTS = {
    "no-marks": ("", [], "print(find(*START))\n"),
    "dfs": ("import sys\n", [], _DEEP + "print(find(*START))\n" + _GRID),
    "flood": ("import sys\n", [], _DEEP + "fill(*START)\n" + _GRID),
    "all-paths": ("import sys\n", [], _DEEP + "path = []\nwalk(*START)\n"),
    "all-shortest": (
        "import sys\n" + _DEQUE,
        [_DOWNHILL],
        _DEEP + "distance = measure()\npath = []\ndescend(*START)\n",
    ),
    "bfs": (_DEQUE, [_QUEUE, _PATH_TO], "queue = deque()\n" + _SEARCH),
    "astar": (
        "from heapq import heappop, heappush\nfrom itertools import count\n",
        [_HEAP, _PATH_TO],
        "queue, heap, taken, moves, tickets = set(), [], [], {}, count()\n" + _SEARCH,
    ),
}


def program(
    maze: Maze, algorithm: str, order: str, past_exit: bool, translations: dict[str, str]
) -> Job[str]:
    imports, helpers, main = _PARTS[algorithm]
    lines = [imports] if imports else []
    lines.append("maze = [  # " + Text("0 is open, 1 is a wall").render(translations))
    for number, row in enumerate(maze.rows()):
        values = row.replace(b"\0", b"0, ").replace(b"\1", b"1, ")
        lines.append("    [" + values[:-2].decode() + "],")
        yield number / maze.height
    lines.append("]")
    lines.append(f"START = {maze.start}")
    lines.append("EXITS = {" + ", ".join([str(place) for place in maze.exits]) + "}")
    lines.append("N, E, S, W = (-1, 0), (0, 1), (1, 0), (0, -1)\n")
    listing = "\n".join(Listing(algorithm, order, past_exit).code(translations)) + "\n"
    return "\n\n".join(["\n".join(lines), _BLOCKED] + helpers + [listing, main])
