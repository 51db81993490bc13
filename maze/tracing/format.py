"""The trace, as the recorder writes it and the replay reads it.

A trace is a list of byte strings: a summary in JSON, then the columns of TABLES in order.
Calls form a tree that is never changed, so the stack of any step is known without replaying.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.grid import Place

MAX_STEPS = 2_000_000
MAX_OUTPUT = 1_000_000  # bytes
MAX_CODE = 4_000_000  # characters, of the program and of its input
MAX_LINES = 20_000
MAX_TEXTS = 16_000_000  # bytes; later calls and values are shown as "…"

# The columns of each table, with their array type codes. Columns of one table are equally long.
TABLES = (
    # A step: its line, its frame, and its kind plus KINDS times the number of its text.
    (("lines", "H"), ("owners", "i"), ("notes", "i")),
    # A frame; 0 is the program itself. `jumps` is an ancestor, for climbing in logarithmic time.
    (("parents", "i"), ("jumps", "i"), ("depths", "i"), ("labels", "i"), ("places", "i")),
    (("peak_steps", "i"),),  # when each depth was first reached
    (("change_steps", "i"), ("change_cells", "i"), ("change_marks", "B")),
    (("head_steps", "i"), ("head_places", "i")),
    (("print_steps", "i"), ("print_ends", "i")),
    (("text_ends", "i"),),
    (("texts", "B"),),
    (("output", "B"),),
    (("cells", "B"),),  # the walls, laid out like Maze.cells
)
COLUMNS = [column for table in TABLES for column in table]

# Kinds of step.
LINE, CALL, RETURN, YIELD, RAISE, WRITE, TAKE = range(7)
KINDS = 8

# How a trace ends. A trace that is still RUNNING is what remains of a run that was cut off.
FINISHED = "finished"
FAILED = "failed"
TOO_LONG = "steps"
TOO_LOUD = "output"
RUNNING = "running"
ENDINGS = (FINISHED, FAILED, TOO_LONG, TOO_LOUD, RUNNING)

_SPAN = 1 << 14
_ORIGIN = _SPAN // 2


def pack(place: Place | None) -> int:
    """A place, which may be outside the maze, as one number; 0 for none."""
    if place is None or max(abs(place[0]), abs(place[1])) >= _ORIGIN:
        return 0
    return (place[0] + _ORIGIN) * _SPAN + place[1] + _ORIGIN


def unpack(number: int) -> Place | None:
    return (number // _SPAN - _ORIGIN, number % _SPAN - _ORIGIN) if number else None
