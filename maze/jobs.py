"""Long work as generators, so that the page can run it a slice at a time.

A job yields its progress, from 0 to 1, after every few milliseconds of MicroPython's work,
and returns its result.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Job: TypeAlias = Generator[float, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end and return its result."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result
