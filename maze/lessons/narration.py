"""The sentences of a lesson: one for each step, the result, and what to learn from it."""

from __future__ import annotations

from maze.marks import DEAD_END
from maze.search.base import ENTER
from maze.search.queues import AStar
from maze.search.walk import Walk
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.search.base import Search
    from maze.search.queues import QueueSearch

DIRECTIONS = (Text("north"), Text("east"), Text("south"), Text("west"))


def length(moves: int) -> Text:
    return Text(
        "{moves} {moves|move|moves} ({cells} {cells|cell|cells})", moves=moves, cells=moves + 1
    )


def opening(start: Place) -> Text:
    return Text("The search starts at {place}. Press Play, or go one step at a time.", place=start)


def walk_step(walk: Walk) -> Text:
    action, cell = walk.last_step()
    place = walk.maze.place(cell)
    if action != ENTER:
        return _returned(walk, cell, place)
    if walk.overflow:
        return Text("The stack is full: the call at {place} cannot make another.", place=place)
    if walk.arrived():
        return _arrived(walk, place)
    if walk.depth == 1:
        return Text("The first call enters the start, {place}.", place=place)
    way = DIRECTIONS[walk.maze.offsets.index(cell - walk.stack[walk.depth - 1])]
    if walk.algorithm == "all-shortest":
        return Text("Go {way} to {place}, one move nearer to the exit.", way=way, place=place)
    if walk.algorithm != "no-marks":
        return Text("Go {way} to {place} and mark it.", way=way, place=place)
    if cell in list(walk.stack[1 : walk.depth]):
        return Text("Go {way} to {place} again: no mark says we were here.", way=way, place=place)
    return Text("Go {way} to {place}, and leave no mark.", way=way, place=place)


def _arrived(walk: Walk, place: Place) -> Text:
    if walk.done:
        return Text("{place} is the exit! The calls on the stack are the path.", place=place)
    if walk.algorithm == "flood":
        return Text("{place} is an exit, but the flood goes on.", place=place)
    return Text(
        "{place} is an exit: record path {number}, of {length}.",
        place=place,
        number=walk.count,
        length=length(walk.moves()),
    )


def _returned(walk: Walk, cell: int, place: Place) -> Text:
    if walk.algorithm == "dfs":
        return Text(
            "{place} has nowhere left to go: mark it a dead end and return False.", place=place
        )
    if walk.algorithm == "no-marks":
        return Text("{place} has nowhere to go: return False.", place=place)
    if walk.algorithm == "flood":
        return Text("Every neighbour of {place} is visited or blocked: return.", place=place)
    if walk.algorithm == "all-paths":
        return Text("Unmark {place} and return, so that another path can use it.", place=place)
    if cell in walk.maze.exit_cells:
        return Text("The path is recorded: return from {place}.", place=place)
    return Text("No way downhill from {place} is left to try: return.", place=place)


def score(search: AStar, cell: int) -> str:
    moves, estimate = search.score_of(cell)
    return f"{moves} + {estimate} = {moves + estimate}"


def queue_step(search: QueueSearch, added: int) -> Text:
    place = search.maze.place(search.cell)
    if search.count:
        return Text("{place} is the exit! Trace the path back to the start.", place=place)
    if isinstance(search, AStar):
        return Text(
            "Take {place}, whose moves + estimate is the lowest: {score}.",
            place=place,
            score=score(search, search.cell),
        )
    if not added:
        return Text("Take {place} from the queue. It has no new neighbour.", place=place)
    return Text(
        "Take {place} from the queue and add {added} {added|neighbour|neighbours}.",
        place=place,
        added=added,
    )


def result(search: Search, first_moves: int | None) -> Text:
    """The outcome, or the outcome so far."""
    if search.overflow:
        return Text("Stack overflow after {frames} frames.", frames=search.step)
    if first_moves is None:
        if search.done:
            return Text("No path: the exit cannot be reached.")
        return Text("No path found yet.") if search.step else Text("Ready.")
    if search.algorithm == "flood":
        return Text(
            "Visited {cells} {cells|cell|cells}; reached the exit in {length}.",
            cells=search.visits(),
            length=length(first_moves),
        )
    if not search.algorithm.startswith("all-"):
        return Text("Found a path of {length}.", length=length(first_moves))
    count, shortest = search.count, length(search.fewest_moves)
    if search.done:
        return Text(
            "Found {count} {count|path|paths}. Shortest: {length}.", count=count, length=shortest
        )
    return Text(
        "{count} {count|path|paths} so far; the best has {length}.", count=count, length=shortest
    )


def closing(search: Search, shortest_moves: int | None) -> Text | None:
    """What the finished run shows. For dfs that waits for `shortest_moves`."""
    if isinstance(search, Walk) and search.overflow:
        return Text(
            "With no marks, {one} and {other} kept calling each other, and neither ever "
            "returned. Python stops that at 1,000 frames, with a RecursionError.",
            one=search.maze.place(search.stack[search.depth - 1]),
            other=search.maze.place(search.cell),
        )
    if not search.count:
        return Text("Walls cut the start off from the exit, so there was nothing left to try.")
    if search.algorithm == "dfs":
        return None if shortest_moves is None else _dfs_closing(search, shortest_moves)
    if search.algorithm == "no-marks":
        return Text(
            "That was luck: the first open direction always led onward. With another order or "
            "maze, the calls go round in a circle."
        )
    if search.algorithm == "flood":
        return Text(
            "The marks let each of the {cells} reachable {cells|cell|cells} be entered just once. "
            "The order only decided which came first.",
            cells=search.visits(),
        )
    if search.algorithm == "all-paths":
        return Text(
            "Unmarking let the search enter cells {times} {times|time|times} in all. {crosses}",
            times=search.visits(),
            crosses=_crosses(search),
        )
    if search.algorithm == "all-shortest":
        return Text("Every cell that was entered lies on a shortest path: none was wasted.")
    if search.algorithm == "bfs":
        return Text(
            "Cells left the queue in order of distance, so no path is shorter. The price was "
            "looking at {cells} {cells|cell|cells}.",
            cells=search.step,
        )
    return Text(
        "The estimate is never too high, so no path is shorter. It led to the exit after "
        "looking at {cells} {cells|cell|cells}.",
        cells=search.step,
    )


def _crosses(search: Search) -> Text:
    if isinstance(search, Walk) and search.history and bytes([DEAD_END]) in search.history:
        return Text("A crossed cell was entered but lies on no path.")
    return Text("Each of those cells lies on some path.")


def _dfs_closing(search: Search, shortest_moves: int) -> Text:
    if shortest_moves == search.fewest_moves:
        return Text(
            "In this maze no path is shorter. Depth-first search does not promise the "
            "shortest, though: it keeps the first path that it finds."
        )
    return Text(
        "This is not the shortest path, which has {moves} {moves|move|moves}. Depth-first search "
        "takes the first open direction in {order} and never compares routes.",
        moves=shortest_moves,
        order=search.order,
    )
