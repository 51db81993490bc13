"""Generated mazes for the property tests."""

from hypothesis import strategies as st

from maze import Maze

orders = st.permutations("NESW").map("".join)


@st.composite
def mazes(draw, side=6, exits=3):
    height, width = draw(st.integers(1, side)), draw(st.integers(1, side))
    row = st.lists(st.sampled_from([0, 0, 1]), min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=height, max_size=height))
    places = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    start, ends = draw(places), draw(st.lists(places, min_size=1, max_size=exits))
    for r, c in [start, *ends]:
        rows[r][c] = 0
    return Maze.from_rows(rows, start, ends)
