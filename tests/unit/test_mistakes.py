"""The classic mistakes are explained from evidence, and only from evidence."""

import pytest

from maze import marks
from tests.programs import CORRECT, FORGETFUL, LISTS, STEPS, TYPICAL, WRONG, changed
from tests.traces import digits, mistakes, traced


@pytest.mark.parametrize("name", WRONG)
def test_each_mistake_is_found(name):
    kind, source = WRONG[name]
    assert mistakes(traced(source)) == [kind]


@pytest.mark.parametrize(
    ("name", "evidence"),
    [
        ("no mark", "cycle (0, 0) → (0, 1) → (0, 0)"),
        ("one line swapped", "line 14 uses maze[y][x], but line 12 uses maze[x][y]"),
        ("every line swapped", "y is checked against the width (7)"),
        ("start swapped", "(6, 0), which is outside the 5 × 7 grid, while (0, 6) is inside"),
        ("off by one", "line 12 asks for (5, 0), outside the grid, where the rows are 0 to 4"),
        ("no check of the column", "Check 0 <= y < 7 first."),
        ("negative index", "asks for (0, -1). Python raises no error, and uses (0, 6)"),
        ("True is dropped", "find(4, 6) returned True, but line 18 ignores it, so find(0, 0) "),
        ("True is dropped in one direction", "find(0, 4) returned True, but line 20 ignores it"),
    ],
)
def test_the_advice_gives_the_evidence(name, evidence):
    assert evidence in str(traced(WRONG[name][1]).advice[0])


@pytest.mark.parametrize("name", ["no mark", "no mark in a loop"])
def test_the_cycle_is_drawn(name):
    replay = traced(WRONG[name][1])
    patched = {replay.maze.place(cell) for cell in replay.scene().patches}
    drawn = {(0, column) for column, digit in enumerate(digits(replay)[0]) if digit == 3}
    assert patched | drawn == {(0, 0), (0, 1)}


def test_no_line_joins_the_exit_to_a_dead_end():
    replay = traced(FORGETFUL)
    assert replay.scene().marks[replay.maze.cell(4, 6)] == marks.PATH


ROOM = f"""\
maze = [[0] * 40 for _ in range(40)]
def fill(r, c):
    if 0 <= r < 40 and 0 <= c < 40 and not maze[r][c]:
        maze[r][c] = 3
        for dr, dc in {STEPS}:
            fill(r + dr, c + dc)
        UNMARK
fill(0, 0)
"""

INNOCENT = {
    "all paths, cut off": changed(ROOM, "40", "9", "UNMARK", "maze[r][c] = 0"),
    "all paths by a queue, cut off": f"""\
maze = [[0] * 4 for _ in range(9)]
queue = [(0, 0, [])]
while queue:
    r, c, path = queue.pop()
    for dr, dc in {STEPS}:
        if 0 <= r + dr < 9 and 0 <= c + dc < 4 and not maze[r + dr][c + dc]:
            if (r + dr, c + dc) not in path:
                queue.append((r + dr, c + dc, path + [(r, c)]))
""",
    "a wall on the far side as a sentinel": changed(
        TYPICAL,
        *("x < 0 or y < 0 or x >= 5 or y >= 7", "False"),
        *("def find", "maze = [row + [1] for row in maze] + [[1] * 8]\ndef find"),
    ),
    "a helper with its own names": changed(
        TYPICAL,
        *("x < 0 or y < 0 or x >= 5 or y >= 7", "outside(y, x)"),
        *("def find", "def outside(x, y):\n    return not (0 <= x < 7 and 0 <= y < 5)\ndef find"),
    ),
    "a table indexed the other way round": changed(
        CORRECT["visited table"].source,
        *("visited[nr][nc]", "visited[nc][nr]"),
        *("* 7 for _ in range(5)", "* 5 for _ in range(7)"),
    ),
    **{
        f"a flag in place of the answer: {start}": changed(
            FORGETFUL,
            *("return True", "found.append(1)\n        return True"),
            *("print(find(0, 0))", f"found = []\n{start}\nprint(bool(found))"),
        )
        for start in (
            "find(0, 0)",
            "unused = find(0, 0)",
            "def go():\n    return find(0, 0)\ngo()",
            "import threading\nthreading.Thread(target=lambda: find(0, 0)).start()",
        )
    },
    "True for each cell that is filled": changed(
        FORGETFUL, "= 2\n    return False", "= 2\n    return True"
    ),
    "True for a start that is blocked": changed(
        FORGETFUL, "        return False", "        return True", "x == 4", "x == 9"
    ),
    "a count in place of the answer": changed(
        FORGETFUL, "= 2\n    return False", "= 2\n    return str(maze).count('3')"
    ),
    "diagonal moves": changed(TYPICAL, "if find(", "if find(x + 1, y - 1) or find("),
}


@pytest.mark.parametrize("name", INNOCENT)
def test_a_correct_program_is_not_blamed(name):
    assert mistakes(traced(INNOCENT[name])) == []


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (changed(ROOM, "UNMARK", "pass"), "too-deep"),
        ("input()", "no-input"),
        ("open('no-such-maze.txt')", "no-files"),
        ("import no_such_module", "no-module"),
    ],
)
def test_errors_from_the_surroundings_get_a_hint(source, kind):
    assert mistakes(traced(source)) == [kind]


READS_FIRST = f"""\
maze = {LISTS}
seen = set()
def go(r, c):
    try:
        wall = maze[r][c]
    except IndexError:
        return False
    if CHECK or wall or (r, c) in seen:
        return False
    seen.add((r, c))
    return (r, c) == (9, 9) or any(go(r + dr, c + dc) for dr, dc in {STEPS})
HELPER
go(0, 0)
"""


@pytest.mark.parametrize(
    ("check", "helper", "expected"),
    [
        ("min(r, c) < 0", "", []),
        ("-1 in (r, c)", "", []),
        ("r == -1 or c == -1", "", []),
        ("r not in range(5) or c not in range(7)", "", []),
        ("any(n < 0 for n in (r, c))", "", []),
        ("not inside((r, c))", "def inside(p): return p[0] >= 0 <= p[1]", []),
        ("r < 0", "", ["wrapped"]),
        ("max(r, c) < 0", "", ["wrapped"]),
    ],
)
def test_a_check_after_the_read_counts_however_it_is_spelled(check, helper, expected):
    assert mistakes(traced(changed(READS_FIRST, "CHECK", check, "HELPER", helper))) == expected


def test_an_unchecked_index_is_told_even_if_it_only_met_a_wall():
    source = changed(READS_FIRST, "CHECK", "c < 0", "HELPER", "maze[4][:3] = 1, 1, 1")
    source = changed(source, "(9, 9)", "(2, 2)")
    assert mistakes(traced(source)) == ["wrapped"]


@pytest.mark.parametrize(
    ("parameters", "decorators"),
    [("*cell", "@relay\n"), ("*cell", "@relay\n@relay\n"), ("x, y", "@relay\n")],
)
def test_passing_a_cell_on_is_no_move(parameters, decorators):
    relay = f"def relay(f):\n    return lambda {parameters}: f({parameters})\n{decorators}def find"
    endless = traced(changed(WRONG["no mark"][1], "def find", relay))
    assert "cycle (0, 0) → (0, 1) → (0, 0)" in str(endless.advice[0])
    plain, relayed = traced(TYPICAL), traced(changed(TYPICAL, "def find", relay))
    assert (relayed.scene().moves, relayed.scene().marks) == (14, plain.scene().marks)
