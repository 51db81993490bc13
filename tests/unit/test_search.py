import json
from itertools import islice, pairwise
from math import comb

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze
from maze import ALGORITHMS, Maze, MazeError, solve, steps
from maze.lessons.examples import example
from maze.marks import digit
from tests.oracle import Recursion, exit_distances, graph
from tests.strategies import mazes, orders


def room(height, width):
    return Maze.from_rows([[0] * width] * height)


def visits(*arguments):
    return [place for action, place in steps(*arguments) if action == "enter"]


def places(text):
    return [(int(pair[0]), int(pair[1])) for pair in text.split()]


def grid(result):
    return [[digit(mark) for mark in row] for row in result.search.maze.rows(result.search.marks)]


def test_classic_ends_as_in_the_textbook():
    result = solve(example("classic"))
    rows = "32222221 31121121 32212221 31221122 31112211 31333121 33313331 01110133"
    assert grid(result) == [[int(cell) for cell in row] for row in rows.split()]
    assert (result.found, result.moves, result.steps, result.complete) == (True, 16, 57, True)


def test_reference_visit_orders():
    corridor = "10 11 12 13 14 24 34 44 45 46 47 57 67 77"
    loop = " 54 53 52 51 41 31 21"
    second = " 21 31 41 51 52 53 54 44 45 46 47 57 67 77 34 24 14 13 12"
    two_routes = example("two-routes")
    assert visits(example("corridor"), "flood", "EWSN") == places(corridor)
    assert visits(two_routes, "flood", "EWSN") == places(corridor + loop + " 01")
    assert visits(two_routes, "all-paths", "EWSN") == places(corridor + loop + second + " 01")
    shortest = solve(two_routes, "all-shortest", "EWSN")
    assert (shortest.count, shortest.moves) == (1, 13)


@pytest.mark.parametrize("algorithm", ["dfs", "flood", "all-paths", "all-shortest"])
@given(data=st.data(), order=orders, past_exit=st.booleans())
def test_walks_match_plain_recursion(algorithm, data, order, past_exit):
    m = data.draw(mazes(side=4 if algorithm == "all-paths" else 8))
    expected = Recursion(m, algorithm, order, past_exit)
    result = solve(m, algorithm, order, past_exit=past_exit)
    assert list(steps(m, algorithm, order, past_exit)) == expected.steps
    assert (result.steps, result.count) == (len(expected.steps), len(expected.paths))
    assert result.paths == expected.paths[:100]
    assert grid(result) == expected.grid


@given(mazes(), orders)
def test_no_marks_matches_plain_recursion(m, order):
    expected = Recursion(m, "no-marks", order)
    result = solve(m, "no-marks", order)
    assert list(islice(steps(m, "no-marks", order), 200)) == expected.steps
    assert result.overflow == (len(expected.steps) == 200)
    assert result.steps == (1000 if result.overflow else len(expected.steps))
    assert result.complete


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
@given(m=mazes(side=12), order=orders)
def test_queue_searches_find_a_shortest_path(algorithm, m, order):
    result, open_cells = solve(m, algorithm, order), graph(m)
    expanded = [place for _, place in steps(m, algorithm, order)]
    assert result.moves == exit_distances(m).get(m.start)
    assert len(expanded) == len(set(expanded)) == result.steps
    if result.found:
        assert result.path[0] == m.start
        assert result.path[-1] == expanded[-1] in m.exits
        assert all(open_cells.has_edge(*move) for move in pairwise(result.path))
    else:
        assert set(expanded) == nx.node_connected_component(open_cells, m.start)


@given(mazes(side=4, exits=1), orders)
def test_all_paths_are_those_of_networkx(m, order):
    expected = list(nx.all_simple_paths(graph(m), m.start, m.exits[0]))
    result = solve(m, "all-paths", order)
    assert result.count == len(expected)
    assert all(path in expected for path in result.paths)


def test_published_counts():
    assert [solve(room(n, n), "all-paths").count for n in range(1, 6)] == [1, 2, 12, 184, 8512]
    assert solve(room(7, 9), "all-shortest").count == comb(14, 6)


def test_past_exit_enters_more_cells_for_the_same_paths():
    assert len(visits(room(3, 3), "all-paths", "NESW", False)) == 51
    assert len(visits(room(3, 3), "all-paths", "NESW", True)) == 79
    assert solve(room(3, 3), "all-paths", past_exit=True).count == 12


@pytest.mark.parametrize("algorithm", ["dfs", "bfs", "astar"])
def test_a_very_long_path_needs_no_recursion(algorithm):
    rows = [[0] * 201 if r % 2 == 0 else [1] * 201 for r in range(201)]
    for r in range(1, 201, 2):
        rows[r][200 if r % 4 == 1 else 0] = 0
    assert solve(Maze.from_rows(rows), algorithm).moves == 101 * 201 + 100 - 1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("limit", [0, 1, 7])
def test_max_steps_leaves_the_answer_incomplete(algorithm, limit):
    result = solve(room(9, 9), algorithm, max_steps=limit)
    assert (result.steps, result.complete, result.path) == (limit, False, None)


def test_a_limit_that_is_just_enough_is_complete():
    assert solve(example("classic"), max_steps=57).complete


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Maze.from_rows([]), "empty"),
        (lambda: Maze.from_rows([[]]), "empty"),
        (lambda: Maze.from_rows([0, 1]), "list of rows"),
        (lambda: Maze.from_rows([[0, 0], [0]]), "Row 1 has 1 cell"),
        (lambda: Maze.from_rows([[0, 7], [0, 0]]), "Row 0, column 1"),
        (lambda: Maze.from_rows([[1, 0]]), r"start \(0, 0\) is in a wall"),
        (lambda: Maze.from_rows([[0, 0]], exits=[(0, 2)]), r"exit \(0, 2\) is outside"),
        (lambda: Maze.from_rows([[0, 0]], start=(0, -1)), "outside"),
        (lambda: Maze.from_rows([[0, 0]], exits=(0, 1)), r"must be \(row, column\)"),
        (lambda: Maze.from_rows([[0, 0]], exits=[]), "at least one exit"),
        (lambda: Maze.from_rows([[0] * 1026]), "1,025"),
        (lambda: solve(room(2, 2), "dijkstra"), "dijkstra"),
        (lambda: solve(room(2, 2), order="NNSW"), "NNSW"),
        (lambda: solve(room(2, 2), max_steps=-1), "-1"),
        (lambda: steps(room(2, 2), order="N"), "each of N, E, S and W"),
    ],
)
def test_bad_input_names_the_place(make, words):
    with pytest.raises(MazeError, match=words):
        make()


def test_micropython_takes_the_same_steps(micropython):
    program = """
import json, maze
rows = [[int((r * 7 + c * 13 + r * c) % 5 == 1) for c in range(6)] for r in range(5)]
mazes = [maze.Maze.from_rows(rows, (0, 0), exits) for exits in ([(4, 5)], [(4, 5), (0, 5)])]
runs = [
    list(maze.steps(m, algorithm, order))
    for m in mazes for algorithm in maze.ALGORITHMS for order in ("NESW", "SWEN")
]
"""
    here = {"maze": maze}
    exec(program, here)
    assert micropython(program + "print(json.dumps(runs))") == json.loads(json.dumps(here["runs"]))
