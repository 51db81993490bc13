"""Running a job a slice at a time, so that the page never stands still."""

from __future__ import annotations

import asyncio

import js

from maze.web import dom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from maze.jobs import Job
    from maze.text import Text

    T = TypeVar("T")

_FIRST_SLICE_MS = 6  # short, because it shares its turn with whatever started the job
_SLICE_MS = 20
_SLICE_BESIDE_PLAYER_MS = 3
_QUIET_MS = 200  # work that is quicker than this shows no progress

_performance = js.performance
_working: list[Task] = []
_waiting: list[Callable[[], object]] = []
_channel = js.MessageChannel.new()
_channel.port1.onmessage = lambda _: dom.guarded(_waiting.pop(0))


def now() -> float:
    milliseconds: float = _performance.now()
    return milliseconds


def soon(action: Callable[[], object]) -> None:
    """Act once the browser has had its turn. Timers that follow each other wait 4 ms each."""
    _waiting.append(action)
    _channel.port2.postMessage(0)


def run_until(job: Job[object], deadline: float) -> float:
    """Returns the job's progress, or raises its StopIteration."""
    progress = next(job)
    while now() < deadline:
        progress = next(job)
    return progress


class Task:
    """A running job. Its first slice runs at once, so a small one is over before this returns."""

    def __init__(
        self,
        job: Job[Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] = dom.report,
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        self._job: Job[Any] | None = job
        self._done, self._failed, self._progressed = done, failed, progressed
        self._slice(_FIRST_SLICE_MS)

    def cancel(self) -> None:
        self._job = None  # even a finished generator holds on to its arrays, in MicroPython

    def stop(self) -> None:
        """Cancel, and tell whoever waits."""
        if self._job:
            self.cancel()
            self._failed(dom.StoppedError())

    def _go_on(self) -> None:
        # Work that nobody is watching gives way to a run that is playing.
        if not self._progressed and dom.root.getAttribute("data-state") == "playing":
            js.setTimeout(lambda: self._slice(_SLICE_BESIDE_PLAYER_MS))
        else:
            soon(lambda: self._slice(_SLICE_MS))

    def _slice(self, milliseconds: int) -> None:
        if not self._job:
            return
        try:
            progress = run_until(self._job, now() + milliseconds)
        except StopIteration as end:
            self.cancel()
            dom.guarded(self._done, end.value)
        except Exception as error:
            self.cancel()
            self._failed(error)
        else:
            if self._progressed:
                self._progressed(progress)
            self._go_on()


async def work(job: Job[T], label: Text) -> T:
    """Wait for a job, with progress and a Stop button if it takes a while."""
    began, over = now(), asyncio.Event()
    outcome: list[Any] = []

    def end(value: object) -> None:
        outcome.append(value)
        over.set()

    def show_progress(progress: float) -> None:
        if now() - began > _QUIET_MS:
            dom.keep_in_front("working", "notices")
            dom.show("working", True)
            dom.write("working-label", label)
            dom.get("progress").value = progress

    task = Task(job, end, end, show_progress)
    if not outcome:
        _working.append(task)
        await over.wait()
        _working.remove(task)
        dom.show("working", False)
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    result: T = outcome[0]
    return result


def stop_work() -> None:
    for task in list(_working):
        task.stop()
