from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze import Maze, MazeError, edit
from maze.grid import OPEN, WALL
from tests.strategies import mazes

places = st.tuples(st.integers(-3, 9), st.integers(-3, 9))
MAZE = Maze.from_rows([[0, 1, 0], [0, 1, 0], [0, 0, 0]])


def walls(maze):
    return {(r, c) for r, row in enumerate(maze.rows()) for c, wall in enumerate(row) if wall}


@given(places, places)
def test_a_line_can_be_walked_and_keeps_close_to_the_straight_one(origin, target):
    line = edit.line(origin, target)
    down, across = target[0] - origin[0], target[1] - origin[1]
    assert (line[0], line[-1], len(line)) == (origin, target, abs(down) + abs(across) + 1)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(line))
    for row, column in line:
        off = (row - origin[0]) * across - (column - origin[1]) * down
        assert 2 * abs(off) <= abs(down) + abs(across)


@given(mazes(), st.sampled_from([OPEN, WALL]), st.lists(places, min_size=1, max_size=5))
def test_a_stroke_changes_what_it_crosses_but_no_end(maze, value, points):
    stroke = edit.Stroke(maze, value)
    changed = [maze.place(cell) for point in points for cell in stroke.reach(point)]
    crossed = {place for a, b in pairwise(points[:1] + points) for place in edit.line(a, b)}
    crossed = {place for place in crossed if maze.contains(*place)} - {maze.start, *maze.exits}
    after = stroke.result()
    assert walls(after) == (walls(maze) | crossed if value else walls(maze) - crossed)
    assert sorted(changed) == sorted(walls(after) ^ walls(maze))
    assert after == Maze.from_rows(after.rows(), maze.start, maze.exits)


def test_an_end_opens_the_wall_that_it_is_put_on():
    moved = edit.move_start(MAZE, (0, 1))
    assert (moved.start, walls(moved)) == ((0, 1), {(1, 1)})
    added = edit.add_exit(MAZE, (1, 1))
    assert (added.exits, walls(added)) == ([(1, 1), (2, 2)], {(0, 1)})


def test_exits_move_and_go_but_one_stays():
    two = edit.add_exit(MAZE, (0, 2))
    assert edit.move_exit(two, (0, 2), (2, 0)).exits == [(2, 0), (2, 2)]
    assert edit.remove_exit(two, (0, 2)) == MAZE
    with pytest.raises(MazeError, match="only exit"):
        edit.remove_exit(MAZE, (2, 2))


@pytest.mark.parametrize("place", [(-1, 0), (0, 3), (40, 40)])
def test_an_end_outside_is_refused(place):
    with pytest.raises(MazeError, match="outside the maze"):
        edit.move_start(MAZE, place)


@given(mazes(), st.integers(1, 8), st.integers(1, 8))
def test_resizing_keeps_what_fits(maze, height, width):
    after = edit.resize(maze, height, width)
    assert (after.height, after.width) == (height, width)
    fitting = {place for place in walls(maze) if after.contains(*place)}
    assert walls(after) == fitting - {after.start, *after.exits}
    assert {end for end in maze.exits if after.contains(*end)} <= set(after.exits)
    assert after.start == maze.start or not after.contains(*maze.start)


def test_a_size_past_the_limit_is_refused():
    with pytest.raises(MazeError, match="limit"):
        edit.resize(MAZE, 10**9, 3)


def test_clearing_keeps_the_ends():
    assert edit.clear(edit.move_start(MAZE, (2, 0))) == Maze.from_rows([[0] * 3] * 3, (2, 0))
