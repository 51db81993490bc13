"""Each feature on the page, on a perfect maze. In brackets, the longest task if over 100 ms."""

from benchmarks.browser import choose, click, hosting, timed
from benchmarks.measure import SIDES, made, ms
from maze.formats.writers import write_maze
from maze.jobs import finish

SLOWDOWN = 4
LONGEST_TASK = 0.1

PASTE = """const data = new DataTransfer();
data.setData("text/plain", text);
document.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }))"""

STROKE = """const box = maze.getBoundingClientRect();
for (const [type, at] of [["down", 0.4], ["move", 0.5], ["move", 0.6], ["up", 0.6]]) {
  const point = { clientX: box.left + at * box.width, clientY: box.top + at * box.height };
  maze.dispatchEvent(new PointerEvent("pointer" + type, point));
  await frame();
}"""

NEW_ADDRESS = "location.hash !== hash"
NOTE_ADDRESS = "window.hash = location.hash;"


def exists(name, condition="true"):
    return f"(e => e && {condition})(document.getElementById('{name}'))"


def playing(page):
    for algorithm in ("dfs", "bfs", "astar", "flood"):
        timed(page, choose("algorithm", algorithm))
        yield f"Finish, {algorithm}", timed(page, click("finish"))
    last = int(page.get_attribute("#result", "data-step"))
    seeks = [timed(page, choose("timeline", last * n // 11, "input")) for n in (3, 9, 1, 7, 5, 10)]
    yield "Seek in that flood, the worst of six", max(seeks)
    yield "Back", timed(page, click("back"))
    yield "Step and draw", timed(page, click("step"))
    counted = exists("paths-count", "e.textContent.endsWith(': 1')")
    yield "Count", timed(page, choose("algorithm", "all-paths"), counted)
    timed(page, choose("algorithm", "dfs"))


def sharing(page):
    timed(page, click("finish"))
    yield "Share a link", timed(page, click("open-share"), exists("share-link", "e.value"))
    page.click("#share-picture-tab")
    for name in ("png", "gif"):
        saved = "window.saved = false; HTMLAnchorElement.prototype.click = () => (saved = true);"
        yield f"Export a {name.upper()}", timed(page, saved + click(f"share-{name}"), "saved")
    page.click("#share-close")


def editing(page, maze):
    page.evaluate("text => window.text = text", finish(write_maze(maze, "text")))
    yield "Read a pasted drawing", timed(page, PASTE, exists("import-use", "!e.disabled"))
    timed(page, click("import-use"), "!location.hash.includes('step=')")
    page.click("#open-editor")
    page.wait_for_selector("#editor-export")
    yield "Export as text", timed(page, click("editor-export"), exists("export-text", "e.value"))
    page.click("#export-close")
    page.click("#editor-tool-erase")
    yield "Draw a stroke", timed(page, NOTE_ADDRESS + STROKE, NEW_ADDRESS)
    yield "Undo", timed(page, NOTE_ADDRESS + click("editor-undo"), NEW_ADDRESS)
    page.click("#editor-tab-generate")
    for name in ("rows", "columns"):
        page.fill(f"#editor-new-{name}", str(maze.height))
    yield "Generate", timed(page, NOTE_ADDRESS + click("editor-make"), NEW_ADDRESS)
    page.click("#editor-close")


def my_code(page, maze):
    """A program that builds its own grid, since the largest one is too long to type."""
    program = f"""import sys
sys.setrecursionlimit(10 ** 6)
size = {maze.height}
maze = [[int(r % 2 and c != (size - 1) * (r % 4 == 1)) for c in range(size)] for r in range(size)]
def find(r, c):
    if not (0 <= r < size and 0 <= c < size) or maze[r][c]:
        return False
    maze[r][c] = 3
    return r == c == size - 1 or find(r, c + 1) or find(r + 1, c) or find(r, c - 1)
print(find(0, 0))
"""
    page.click("#open-mycode")
    page.get_by_label("Your Python").fill(program)
    traced = "result.dataset.calls"
    yield "Run my code, the first time", timed(page, click("mycode-run"), traced)
    yield "Run my code again", timed(page, click("mycode-run"), traced)
    last = int(page.get_attribute("#timeline", "max"))
    seeks = [timed(page, choose("timeline", last * n // 11, "input")) for n in (3, 9, 1, 7)]
    yield "Seek in my code, the worst of four", max(seeks)


def column(host, maze, slowdown):
    with host.page(host.link(maze=maze), cpu_slowdown=slowdown) as page:
        opened = page.evaluate("[reached.ready / 1000, 0]")
        parts = playing(page), sharing(page), editing(page, maze), my_code(page, maze)
        return {"Open the link": opened} | {name: found for part in parts for name, found in part}


def spell(seconds, longest):
    return ms(seconds) + (f" (**{ms(longest)}**)" if longest > LONGEST_TASK else "")


def table(options):
    cases = [(side, 1) for side in SIDES] + [(SIDES[-1], SLOWDOWN)]
    yield "Page", *(f"{n} × {n}" + (f", CPU ÷ {by}" if by > 1 else "") for n, by in cases)
    with hosting() as host:
        columns = [column(host, made("perfect", n, options.seed), by) for n, by in cases]
    for name in columns[0]:
        yield name, *(spell(*found[name]) for found in columns)
