"""Imports point one way, and only the page's own code touches the browser."""

import ast
import sys
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "maze"
LAYERS = [
    "grid marks text jobs",
    "search generate chance edit drags",
    "timeline checkpoint scene",
    "lessons tracing formats",
    "web cli __init__ __main__",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
BROWSER = {"js", "jsffi", "uctypes", "_pyscript"}


def imports():
    """Each part of the package, with each dotted name that it imports."""
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((part, [*node.module.split("."), alias.name]) for alias in node.names)


def test_imports_point_down():
    ours = {(part, name[1]) for part, name in imports() if name[0] == "maze"}
    assert [(part, other) for part, other in ours if LEVEL[other] > LEVEL[part]] == []
    assert not ours & {("web", "cli"), ("cli", "web")}


def test_only_the_page_needs_more_than_the_standard_library():
    foreign = {
        (part, name[0]) for part, name in imports() if name[0] not in sys.stdlib_module_names
    }
    assert {pair for pair in foreign if pair[1] != "maze"} == {("web", name) for name in BROWSER}
