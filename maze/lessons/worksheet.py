"""The answer page of a worksheet."""

from __future__ import annotations

from maze.lessons.start import new_lesson
from maze.scene import END
from maze.search.base import RETURN
from maze.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from maze.jobs import Job
    from maze.scene import Scene
    from maze.search.base import Search

_LISTED_VISITS = 150
_STEPS_IF_ENDLESS = 200_000


class Answer:
    def __init__(self, scene: Scene, visits: Text) -> None:
        self.scene = scene
        self.result = scene.result
        self.visits = visits


def answer(like: Search) -> Job[Answer]:
    """The end of a fresh run of the same search, with its shortest path drawn."""
    lesson = new_lesson(like.maze, like.algorithm, like.order, like.past_exit)
    search = lesson.search
    places: list[object] = []
    while len(places) <= _LISTED_VISITS and not search.done:
        yield from lesson.seek(lesson.step + 1)
        if search.last_step()[0] != RETURN:
            places.append(like.maze.place(search.cell))
    if len(places) > _LISTED_VISITS:
        places[-1] = "…"
    yield from lesson.seek(_STEPS_IF_ENDLESS if like.algorithm.startswith("all-") else END)
    scene = lesson.scene()
    shortest = [one for one in lesson.timeline.arrivals if one.moves == search.fewest_moves]
    if shortest and not search.arrived():
        scene.marks = yield from lesson.marks_with_path(shortest[0])
    scene.head = None
    return Answer(scene, Text("Cells in order: {places}", places=places))
