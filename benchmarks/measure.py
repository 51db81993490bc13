"""Mazes to measure on, and a stopwatch."""

import gc
from functools import cache
from time import perf_counter

from maze.generate import generate
from maze.jobs import finish

SIDES = (8, 101, 1025)
KINDS = {
    "perfect": ("backtracker", 0.0),
    "divided": ("division", 0.0),
    "with loops": ("backtracker", 0.05),
    "scattered": ("scatter", 0.0),
}


@cache
def made(kind, side, seed):
    maker, loops = KINDS[kind]
    return finish(generate(maker, side, side, seed, loops))


def rows_of(maze):
    return [list(row) for row in maze.rows()]


def best(action, rounds=3):
    """The shortest time in seconds, and the last result."""
    times = []
    for _ in range(rounds):
        result = None
        gc.collect()
        began = perf_counter()
        result = action()
        times.append(perf_counter() - began)
    return min(times), result


def ms(seconds):
    milliseconds = seconds * 1000
    return f"{milliseconds:,.0f} ms" if milliseconds >= 10 else f"{milliseconds:.2g} ms"


def verdict(figure, met):
    return figure if met else f"**{figure}, missed**"
