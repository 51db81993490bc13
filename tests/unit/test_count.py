import math
import random
import sys

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze import Maze
from maze.generate import KINDS, generate
from maze.jobs import finish
from maze.search import count
from maze.search.count import OutOfReach, count_paths, count_shortest, decimal
from maze.search.distance import distances
from maze.search.simpath import order
from tests import oracle
from tests.strategies import mazes

# OEIS A007764: simple paths between opposite corners of n x n open cells.
A007764 = [1, 2, 12, 184, 8512, 1262816, 575780564, 789360053252, 3266598486981642]
A007764 += [41044208702632496804, 1568758030464750013214100]
# OEIS A064298: the same on 7 x k.
A064298 = [1, 64, 1369, 29739, 752061, 20562673, 575780564]


def room(height, width, start=None, exits=None):
    return Maze.from_rows([bytes(width)] * height, start, exits)


def paths_by_networkx(maze, past_exit):
    graph, total = oracle.graph(maze), 0
    if maze.start in maze.exits and not past_exit:
        return 1
    for end in maze.exits:
        others = [] if past_exit else [other for other in maze.exits if other != end]
        allowed = nx.Graph(nx.restricted_view(graph, others, []))
        total += sum(1 for _ in nx.all_simple_paths(allowed, maze.start, end))
    return total


def chain_of_rooms(side, rooms):
    """Square rooms down a diagonal. Each shares a corner, a cut cell, with the next."""
    size = (side - 1) * rooms + 1
    rows = [bytearray(b"\1" * size) for _ in range(size)]
    for corner in range(0, size - 1, side - 1):
        for row in rows[corner : corner + side]:
            row[corner : corner + side] = bytes(side)
    return Maze.from_rows(rows)


@given(mazes())
def test_distances_match_networkx(maze):
    lengths = oracle.exit_distances(maze)
    expected = [lengths.get(maze.place(cell), -1) + 1 for cell in range(len(maze.cells))]
    assert list(finish(distances(maze))) == expected


@given(mazes(side=7))
def test_shortest_paths_match_networkx(maze):
    graph = oracle.graph(maze)
    graph.add_edges_from((end, "out") for end in maze.exits)
    expected = (0, None)
    if nx.has_path(graph, maze.start, "out"):
        paths = list(nx.all_shortest_paths(graph, maze.start, "out"))
        expected = (len(paths), len(paths[0]) - 2)
    assert finish(count_shortest(maze)) == expected


@pytest.mark.parametrize(("height", "width"), [(1, 1), (21, 21), (1, 1025), (200, 300)])
def test_shortest_paths_of_a_room_are_a_binomial(height, width):
    moves = height + width - 2
    assert finish(count_shortest(room(height, width))) == (math.comb(moves, width - 1), moves)


@settings(max_examples=300)
@given(mazes(side=5, exits=4), st.booleans())
def test_simple_paths_match_networkx(maze, past_exit):
    assert finish(count_paths(maze, past_exit)) == paths_by_networkx(maze, past_exit)


@pytest.mark.parametrize("seed", range(24))
def test_mazes_with_loops_and_ends_anywhere_match_networkx(seed, monkeypatch):
    monkeypatch.setattr(order, "_WORK_PER_PLAN", seed % 2 * order._WORK_PER_PLAN)  # both planners
    chance = random.Random(seed)
    made = finish(generate(KINDS[seed % 4 // 2], 13, 15, seed, 0.2))
    start, *exits = chance.sample(sorted(oracle.graph(made)), chance.randint(2, 4))
    maze, past_exit = Maze.from_rows(made.rows(), start, exits), seed % 3 == 0
    assert finish(count_paths(maze, past_exit)) == paths_by_networkx(maze, past_exit)


def test_published_counts():
    assert [finish(count_paths(room(n, n))) for n in range(1, 12)] == A007764
    assert [finish(count_paths(room(7, k))) for k in range(1, 8)] == A064298
    assert [finish(count_paths(room(k, 7))) for k in range(1, 8)] == A064298


def test_a_path_may_be_counted_from_either_end():
    there, back = room(9, 9, (4, 4), [(1, 6)]), room(9, 9, (1, 6), [(4, 4)])
    assert finish(count_paths(there)) == finish(count_paths(back))


def test_a_ladder_doubles_with_each_rung():
    assert finish(count_paths(room(2, 1025))) == 2**1024


def test_rooms_joined_at_cut_cells_multiply():
    assert finish(count_paths(chain_of_rooms(9, 40))) == A007764[8] ** 40


def test_a_huge_room_off_the_way_is_dropped():
    rows = [bytes(200), b"\0" + b"\1" * 199] + [bytes(200)] * 200
    assert finish(count_paths(Maze.from_rows(rows, (0, 0), [(0, 199)]))) == 1


def test_a_border_of_exits():
    border = [(row, column) for row in (0, 2) for column in range(500)]
    assert finish(count_paths(room(3, 500, (1, 0), border))) == 1000


def test_a_large_perfect_maze_has_one_path_and_a_few_loops_stay_in_reach():
    assert finish(count_paths(finish(generate("division", 401, 401, 1)))) == 1
    assert finish(count_paths(finish(generate("backtracker", 401, 401, 1, 0.003)))) > 1


@pytest.mark.parametrize("side", [12, 30, 300])
def test_a_wide_room_is_out_of_reach(side):
    with pytest.raises(OutOfReach, match="too many interlocking loops"):
        finish(count_paths(room(side, side)))


@pytest.mark.parametrize("job", [count_paths, count_shortest])
def test_progress_only_grows(job):
    progress = list(job(finish(generate("backtracker", 151, 151, 3, 0.02))))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


@given(st.integers(0, 12_000), st.integers(-1, 1))
def test_decimal_has_no_limit(zeros, change):
    digits = finish(decimal(10**zeros + change))
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        assert digits == str(10**zeros + change)
    finally:
        sys.set_int_max_str_digits(limit)


SPENDING = """
import json
from maze.generate import generate
from maze.jobs import finish
from maze.search import count

class Watched(count.Budget):
    def __init__(self):
        super().__init__()
        budgets.append(self)

budgets, counts = [], []
count.Budget = Watched
for case in [("scatter", 10, 10, 0, 1), ("backtracker", 81, 81, 2, 0.1), ("scatter", 25, 25, 5, 0)]:
    counts.append(finish(count.decimal(finish(count.count_paths(finish(generate(*case)))))))
print(json.dumps([counts, [budget.spent for budget in budgets]]))
"""


def test_micropython_counts_the_same_with_the_same_work(micropython, monkeypatch):
    monkeypatch.setattr(count, "Budget", count.Budget)  # undoes the program's change
    here = {}
    exec(SPENDING, here)
    counts, spent = micropython(SPENDING)
    assert counts == here["counts"]
    assert counts[0] == str(A007764[9])
    assert spent == [budget.spent for budget in here["budgets"]]
