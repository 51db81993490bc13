"""The tracer: programs behave as on CPython, are recognised, and are stopped at the limits."""

import sys
from textwrap import dedent

import pytest
from hypothesis import given, settings

from maze import ALGORITHMS, solve
from maze.jobs import finish
from maze.lessons.examples import example
from maze.lessons.program import program
from maze.tracing import story
from maze.tracing.format import MAX_OUTPUT, MAX_STEPS
from tests.programs import CORRECT, ODDITIES, ROWS, TYPICAL
from tests.strategies import mazes, orders
from tests.traces import digits, mistakes, on_cpython, published, replay_of, scenes, traced


@pytest.mark.parametrize("style", CORRECT)
def test_a_correct_program_prints_the_same_and_is_recognised(style):
    source, grid, wall, axes, typed = CORRECT[style]
    replay, real = traced(source, typed), on_cpython(source, typed)
    summary = replay.trace.summary
    assert real.returncode == 0
    assert replay.output == real.stdout != b""
    assert (summary["grid"], summary["wall"], summary["axes"]) == (grid, wall, axes)
    assert [list(row) for row in replay.maze.rows()] == ROWS
    assert replay.maze.start == (0, 0)
    assert (replay.problem, replay.advice) == (None, [])


@pytest.mark.parametrize("style", CORRECT)
def test_a_correct_program_is_seen_to_walk_and_mark_open_cells(style):
    replay = traced(CORRECT[style].source, CORRECT[style].typed)
    heads, marked = set(), set()
    for scene in scenes(replay):
        heads.add(scene.head)
        rows = digits(replay)
        marked |= {(r, c) for r in range(5) for c in range(7) if rows[r][c] != ROWS[r][c]}
    assert {(0, 1), (1, 2), (2, 2), (2, 4)} <= heads & marked
    assert not any(ROWS[row][column] for row, column in marked)


@pytest.mark.parametrize("source", ODDITIES)
def test_the_hooks_change_nothing(source):
    replay, real = traced(dedent(source)), on_cpython(dedent(source))
    assert replay.output == real.stdout
    assert replay.trace.summary["error"] == "".join(real.stderr.decode().splitlines()[-1:])


def test_lines_calls_and_stack_are_those_of_the_plain_program():
    expected = []

    def note(frame, event, value):
        if frame.f_code.co_name != "find":
            return None
        stack, outer = [], frame
        while outer.f_code.co_name == "find":
            stack.append("find({x}, {y})".format(**outer.f_locals))
            outer = outer.f_back
        returned = f"{stack.pop(0)} returned {value}" if event == "return" else None
        expected.append((frame.f_lineno, stack, returned))
        return note

    before = sys.gettrace()
    sys.settrace(note)
    exec(TYPICAL, {"print": lambda *_: None})
    sys.settrace(before)
    replay = traced(TYPICAL)
    shown = [
        (
            scene.line,
            [frame.call for frame in replay.frames(0, 99)],
            scene.returned and f"{scene.returned.call} {scene.returned.note}",
        )
        for scene in scenes(replay)
        if scene.depth or scene.returned
    ]
    assert shown == expected
    assert replay.trace.summary["calls"] == sum(bool(step[2]) for step in expected)


@settings(max_examples=40)
@given(mazes(), orders)
def test_the_lessons_program_leaves_the_marks_of_the_built_in_search(maze, order):
    replay = traced(finish(program(maze, "dfs", order, False, {})))
    result = solve(maze, "dfs", order)
    printed = [line.split() for line in replay.output.decode().splitlines()[1:]]
    assert digits(replay) == [[int(cell) for cell in line] for line in printed]
    assert (replay.maze, replay.scene().moves, replay.advice) == (maze, result.moves, [])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_lessons_program_is_recognised(algorithm):
    maze = example("two-routes")
    replay = traced(finish(program(maze, algorithm, "NESW", False, {})))
    assert replay.maze == maze
    assert mistakes(replay) == (["no-mark"] if algorithm == "no-marks" else [])
    heads = {scene.head for scene in scenes(replay)}
    assert heads >= set(solve(maze, algorithm).path or [maze.start])


SILENT = """\
maze = {rows}
found = False
def search(x, y):
    global found
    if found or not (0 <= x < 8 and 0 <= y < 8) or CELL != 0:
        return
    CELL = 3
    if (x, y) == (7, 7):
        {at_exit}
    search(x - 1, y)
    search(x, y + 1)
    search(x + 1, y)
    search(x, y - 1)
    if not found:
        CELL = 2
search(0, 0)
for row in maze:
    print(*row)
"""


@pytest.mark.parametrize("cell", ["maze[x][y]", "maze[y][x]"])
@pytest.mark.parametrize("at_exit", ["found = True", "return", "pass"])
def test_a_search_that_returns_nothing_ends_with_the_grid_that_it_prints(cell, at_exit):
    maze = example("classic")
    rows = [list(row) for row in maze.rows()]
    source = SILENT.format(rows=rows, at_exit=at_exit).replace("CELL", cell)
    replay, printed = traced(source), on_cpython(source).stdout.splitlines()
    assert digits(replay) == [list(map(int, line.split())) for line in printed]
    assert (replay.maze, replay.advice) == (maze, [])


def test_output_keeps_in_step():
    replay = traced("for n in range(2):\n    print('한', n)\nx = 1")
    shown = [(scene.line, replay.output[: replay.printed()].decode()) for scene in scenes(replay)]
    one, both = "한 0\n", "한 0\n한 1\n"
    assert shown == [
        (0, ""),
        (1, ""),
        (2, one),
        (1, one),
        (2, both),
        (1, both),
        (3, both),
        (0, both),
    ]


def test_an_exception_keeps_its_line_and_its_stack():
    source = dedent("""\
        def f(n):
            try:
                return 1 // n + f(n - 1)
            finally:
                print(n)
        f(2)""")
    replay = traced(source)
    scene = replay.scene()
    assert (scene.line, scene.failed, replay.output) == (3, True, b"0\n1\n2\n")
    assert [frame.call for frame in replay.frames(0, 9)] == ["f(0)", "f(1)", "f(2)"]
    assert str(replay.problem).startswith("Line 3: ZeroDivisionError: ")


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("x = 1\nif x\n    pass", 2, "SyntaxError: expected ':'"),
        ("def f():\npass", 2, "IndentationError"),
        ("x = 1\nreturn x", 2, "SyntaxError: 'return' outside function"),
        ("x = 1\nnext(iter([]))", 2, "StopIteration"),
        ("\0", 0, "null bytes"),
    ],
)
def test_other_errors_name_their_line(source, line, message):
    replay = traced(source)
    assert (replay.scene().line, replay.scene().failed) == (line, True)
    assert message in str(replay.problem)


def test_recursion_overflows_where_cpython_does_and_tracing_goes_on():
    source = dedent("""\
        import sys
        def down(n):
            global deepest
            deepest = n
            down(n + 1)
        for limit in 1000, 3000:
            sys.setrecursionlimit(limit)
            try:
                down(1)
            except RecursionError as error:
                print(deepest, error)
        """)
    replay = traced(source)
    assert replay.output == on_cpython(source).stdout
    assert replay.trace.summary["calls"] == 999 + 2999


@pytest.mark.parametrize(
    "source",
    [
        "while True: pass",
        "while True:\n    try:\n        while True: 1 / 0\n    except BaseException:\n        pass",
        "while True:\n    try:\n        while True: pass\n    except:\n        print('caught')",
        "import sys\nsys.setrecursionlimit(10**9)\nf = lambda: f()\nf()",
    ],
)
def test_an_endless_program_is_stopped_with_its_trace(source):
    replay = traced(source, max_steps=5000)
    assert 5000 <= replay.known < 5100
    assert f"limit of {MAX_STEPS:,} steps" in str(replay.problem)
    assert replay.output == b""


def test_runaway_output_is_cut_between_characters():
    replay = traced("while True:\n    try: print('미로' * 999, end='')\n    except: pass")
    assert replay.output.decode() == ("미로" * MAX_OUTPUT)[: MAX_OUTPUT // 3]
    assert "output limit" in str(replay.problem)


def test_a_draft_goes_out_before_a_line_that_might_hang():
    drafts = published("print('before')\nx = 1\nsum(range(9))\nprint('after')")[:-1]
    replay = replay_of(drafts[-1])
    assert (replay.output, list(scenes(replay))[-1].line) == (b"before\n", 3)


def test_a_large_grid_costs_steps_only_for_what_the_program_does():
    source = dedent("""\
        maze = [[0 for _ in range(1025)] for _ in range(1025)]
        def walk(r, c):
            maze[r][c] = 3
            if c < 900:
                walk(r, c + 1)
        walk(1024, 0)
        """)
    replay = traced(source)
    assert replay.known < 5000
    assert digits(replay)[1024] == [3] * 901 + [0] * 124


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("names = ['Ann', 'Bo', 'Cyril']\nsteps = [[0, 1], [1, 0]]", "No maze was found"),
        ("maze = [[0] * 1026]", "“maze” is too large to draw"),
    ],
)
def test_a_program_without_a_maze_still_runs(source, sentence):
    replay = traced(source + "\nprint(1)")
    assert (replay.trace.maze, replay.output) == (None, b"1\n")
    assert str(story.recognised(replay.trace)[0]).startswith(sentence)


def test_carving_the_maze_is_not_the_walk():
    carve = dedent("""\
        plan, maze = maze, [[1] * 7 for _ in range(5)]
        def carve(x, y):
            if 0 <= x < 5 and 0 <= y < 7 and maze[x][y] > plan[x][y]:
                maze[x][y] = 0
                carve(x + 1, y), carve(x - 1, y), carve(x, y + 1), carve(x, y - 1)
        carve(0, 0)
        def find""")
    replay = traced(TYPICAL.replace("def find", carve))
    assert replay.trace.summary["axes"] == ["find", "x", "y"]
    assert digits(replay) == digits(traced(TYPICAL))


def test_what_was_recognised_can_be_corrected():
    source = "other = ['###', '#.#', '#.#']\n" + TYPICAL
    summary = traced(source).trace.summary
    assert (summary["grids"], summary["walls"]) == (["maze", "other"], ["0", "1"])
    assert summary["cells"] == ["find: (x, y)", "find: (y, x)"]
    assert traced(source, choices={"grid": "other"}).maze.height == 3
    assert traced(source, choices={"wall": "0"}).maze.rows()[0] == b"\1\1\1\0\1\1\1"
    mirrored = traced(source, choices={"cell": "find: (y, x)"})
    assert next(scene.head for scene in scenes(mirrored) if scene.depth == 2) == (0, 1)
    assert traced(source, choices={"grid": "gone", "cell": "gone"}).trace.summary == summary


@pytest.mark.parametrize(
    "source",
    [
        "from collections import namedtuple\nSpot = namedtuple('Spot', 'row col dir')",
        "field_names = ['row', 'column']",
    ],
)
def test_a_list_of_names_is_not_a_maze(source):
    assert traced(source).trace.maze is None
