"""Line by line: the lines that run between two steps, derived from the state after the first."""

from __future__ import annotations

from maze.grid import MOVES, WALL
from maze.lessons.narration import DIRECTIONS
from maze.marks import DEAD_END, EXPANDED, QUEUED
from maze.search.base import ENTER
from maze.search.walk import STOP, TURN_BACK
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place
    from maze.lessons.listing import Listing
    from maze.search.base import Search
    from maze.search.queues import QueueSearch
    from maze.search.walk import Walk


class Beat:
    """One line of the listing, and how the picture differs from the step's."""

    def __init__(self, role: str, sentence: Text) -> None:
        self.role = role
        self.sentence = sentence
        self.direction: int | None = None  # that the newest entered frame is trying
        self.probe: Place | None = None
        self.refused = False
        self.calling = False  # the probe has a frame of its own
        self.unwound = 0  # frames that have returned True
        self.patches: dict[int, int] = {}


def probe_of(search: Search, direction: int) -> Place:
    row, column = search.maze.place(search.cell)
    return row + MOVES[direction][0], column + MOVES[direction][1]


def obstacle(search: Search, place: Place) -> Text | None:
    """Why no search can enter `place`, if the maze itself forbids it."""
    if not search.maze.contains(*place):
        return Text("{place} is outside the maze.", place=place)
    if search.maze.cells[search.maze.cell(*place)] == WALL:
        return Text("{place} is a wall.", place=place)
    return None


def refusal(walk: Walk, place: Place) -> Text | None:
    """Why the newest frame cannot enter the neighbouring `place`; None if it can."""
    reason, cell = obstacle(walk, place), walk.maze.cell(*place)
    if reason:
        return reason
    if walk.blocked[cell]:
        return Text("{place} is already marked.", place=place)
    if walk.distance and walk.distance[cell] >= walk.distance[walk.cell]:
        return Text("{place} is no nearer to the exit.", place=place)
    return None


def walk_beats(walk: Walk, listing: Listing) -> list[Beat]:
    """The lines after a step's own. At the end of a run, `unwinding` goes on from these."""
    place = walk.maze.place(walk.cell)
    if not walk.step:
        return [_probing("check", Text("{place} is free to enter.", place=place), None, place)]
    beats = []
    if walk.last_step()[0] == ENTER and not walk.overflow:
        for role in listing.roles("mark", "push", "at_exit")[1:]:
            added = Text("Add {place} to the path.", place=place)
            beats.append(Beat(role, added if role == "push" else _exit_test(walk, place)))
        if walk.arrived() and walk.at_exit != STOP:
            beats.append(Beat("found", Text("Report it, and go on.")))
    if walk.done:
        return beats
    for direction in walk.untried_directions():
        beats += _call(walk, listing, direction)
        if not beats[-1].refused:
            return beats
    if walk.at_exit != TURN_BACK or walk.cell not in walk.maze.exit_cells:
        beats.append(Beat("loop", Text("No direction is left.")))
    if walk.algorithm == "dfs":
        beats.append(Beat("tidy", Text("Mark {place} as a dead end.", place=place)))
        beats[-1].patches = {walk.cell: DEAD_END}
    elif listing.roles("tidy"):
        beats.append(Beat("tidy", Text("Take {place} off the path.", place=place)))
    return beats


def unwinding(walk: Walk, frames: int) -> Beat:
    """The line with which the newest `frames` frames have all returned True."""
    place = walk.maze.place(walk.stack[walk.depth - frames + 1])
    if frames == 1:
        beat = Beat("found", Text("{place} is the exit: return True.", place=place))
    else:
        inner = walk.maze.place(walk.stack[walk.depth - frames + 2])
        beat = Beat(
            "relay",
            Text(
                "find{inner} returned True, so find{place} returns True.", inner=inner, place=place
            ),
        )
    beat.unwound = frames
    return beat


def _exit_test(search: Search, place: Place) -> Text:
    if search.arrived():
        return Text("{place} is an exit.", place=place)
    return Text("{place} is not an exit.", place=place)


def _probing(role: str, sentence: Text, direction: int | None, place: Place | None) -> Beat:
    beat = Beat(role, sentence)
    beat.direction, beat.probe, beat.calling = direction, place, role == "check"
    return beat


def _turning(direction: int) -> Beat:
    sentence = Text("The next direction is {way}.", way=DIRECTIONS[direction])
    return _probing("loop", sentence, direction, None)


def _call(walk: Walk, listing: Listing, direction: int) -> list[Beat]:
    place = probe_of(walk, direction)
    reason = refusal(walk, place)
    calling = Text("Call {function}{place}.", function=listing.function, place=place)
    beats = [
        _turning(direction),
        _probing("call", calling, direction, place),
        _probing(
            "check", reason or Text("{place} is free to enter.", place=place), direction, place
        ),
    ]
    if reason:
        sentence = Text("{reason} The call returns at once.", reason=reason)
        beats.append(_probing("refuse", sentence, direction, place))
        beats[-1].refused = beats[-2].refused = True
    return beats


def added_cells(search: QueueSearch) -> list[int]:
    """The cells that the last step put in the queue."""
    return [
        search.cell + offset
        for direction, offset in enumerate(search.maze.offsets)
        if search.step and search.marks[search.cell + offset] == QUEUED + direction
    ]


def queue_beats(search: QueueSearch) -> list[Beat]:
    """A step does all of these at once, so each hides the cells that are yet to be added."""
    place = search.maze.place(search.cell)
    more = Beat("more", Text("The queue is not empty: go round again."))
    if not search.step:
        return [Beat("begin", Text("Put {place} in the queue.", place=place)), more]
    beats = [Beat("at_exit", _exit_test(search, place))]
    if search.count:
        return beats + [Beat("found", Text("Follow each cell back to the one that added it."))]
    hidden = dict.fromkeys(added_cells(search), 0)
    beats[0].patches = hidden
    for direction in search.directions:
        for beat in _neighbour(search, direction, hidden):
            if beat.role == "add":
                near = search.cell + search.maze.offsets[direction]
                hidden = {cell: 0 for cell in hidden if cell != near}
            beat.patches, beat.calling = hidden, False
            beats.append(beat)
    beats.append(Beat("loop", Text("No direction is left.")))
    if not search.done:
        return beats + [more]
    return beats + [
        Beat("more", Text("The queue is empty.")),
        Beat("leave", Text("Every reachable cell has been tried: return None.")),
    ]


def _neighbour(search: QueueSearch, direction: int, added: dict[int, int]) -> list[Beat]:
    place = probe_of(search, direction)
    cell = search.maze.cell(*place)
    beats = [
        _turning(direction),
        _probing("call", Text("Look at {place}.", place=place), direction, place),
    ]
    if cell in added:
        return beats + [
            _probing("check", Text("{place} is free to enter.", place=place), direction, place),
            _probing("add", Text("Put {place} in the queue.", place=place), direction, place),
        ]
    reason = obstacle(search, place)
    if not reason:
        waiting = QUEUED <= search.marks[cell] < EXPANDED
        reason = (
            Text("{place} is already in the queue.", place=place)
            if waiting
            else Text("{place} is already marked.", place=place)
        )
    beats.append(_probing("check", reason, direction, place))
    beats[-1].refused = True
    return beats
