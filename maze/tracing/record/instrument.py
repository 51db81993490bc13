"""Routing a program's subscripts through the tracer, without changing what the program does.

`sys.settrace` reports lines and calls, but not which cell a line read or wrote, and comparing a
large grid after each line would be far too slow. So `maze[r][c]` is compiled as
`<cells>[site, maze, r, c]`. The hooks are built-ins with names that no program can spell.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import TypeVar

from maze.text import excerpt
from maze.tracing.record.outline import Outline, has_call, is_literal_row, last_name, walk

CELLS, ITEMS, MEMBERS, RECORDER = "<cells>", "<items>", "<members>", "<recorder>"

_CHANGERS = {"add", "append", "remove", "discard", "pop", "clear"}
_TAKERS = {"pop", "popleft", "heappop", "dequeue"}

Node = TypeVar("Node", bound=ast.AST)


@dataclass(frozen=True)
class Site:
    """A hooked place in the program's text."""

    line: int
    name: str  # of the grid or the collection
    indices: tuple[str, ...] = ()  # as written; for a take, the variables assigned
    literal: tuple[bool, ...] = ()  # for each index, whether it is a plain number

    def __str__(self) -> str:
        return self.name + "".join(f"[{index}]" for index in self.indices)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.sites: list[Site] = []
        self._loop_openers: set[ast.stmt] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        changed: ast.AST = node if is_literal_row(node) else super().visit(node)
        return changed

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        outer = node.value
        # The hook evaluates the column before it looks up the row, which only a call could notice.
        if isinstance(outer, ast.Subscript) and not has_call(node.slice):
            hook, parts = CELLS, [outer.value, outer.slice, node.slice]
        elif isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        else:
            hook, parts = ITEMS, [outer, node.slice]
        indices = tuple(ast.unparse(index) for index in parts[1:])
        literal = tuple(index.lstrip("-").isdigit() for index in indices)
        key = [self._site(Site(node.lineno, ast.unparse(parts[0]), indices, literal))]
        key += [self.visit(part) for part in parts]  # type: ignore[misc]
        return _at(node, ast.Subscript(_name(hook), ast.Tuple(key, ast.Load()), node.ctx))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """`seen.add(cell)` becomes `<members>(site, seen).add(cell)`."""
        method = node.func
        if (
            isinstance(method, ast.Attribute)
            and method.attr in _CHANGERS
            and last_name(method.value) in self.outline.searched
        ):
            site = self._site(Site(node.lineno, ast.unparse(method.value)))
            method.value = _at(method.value, ast.Call(_name(MEMBERS), [site, method.value], []))
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.AST]:
        """After `row, col = queue.popleft()`, tell the recorder what was taken."""
        names, value = _assigned(node.targets[0]), node.value
        opens_loop = node in self._loop_openers and isinstance(value, ast.Call | ast.Subscript)
        if not names or not (opens_loop or _is_take(value)):
            return self.generic_visit(node)
        site = self._site(Site(node.lineno, excerpt(ast.unparse(value)), names))
        self.generic_visit(node)
        took = ast.Call(_recorder("took"), [site, *map(_name, names)], [])
        return [node, _at(node, ast.Expr(took))]

    def visit_While(self, node: ast.While) -> ast.AST:
        """With a guard in it, even `while True: pass` reports its line on every turn."""
        self._loop_openers.add(node.body[0])
        return self._guarded(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        first = 0 if ast.get_docstring(node) is None else 1
        beside = node.body[min(first, len(node.body) - 1)]
        node.body.insert(first, _at(beside, _guard()))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = _at(node.body, ast.IfExp(_recorder("pending"), _interrupt(), node.body))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        return self._guarded(node)

    def _guarded(self, node: ast.While | ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, _at(node.body[0], _guard()))
        return node

    def _site(self, site: Site) -> ast.expr:
        self.sites.append(site)
        return ast.Constant(len(self.sites) - 1)


def _guard() -> ast.stmt:
    """Lets the recorder raise in the program. Raising from a trace function would end tracing."""
    return ast.If(_recorder("pending"), [ast.Expr(_interrupt())], [])


def _interrupt() -> ast.expr:
    return ast.Call(_recorder("interrupt"), [], [])


def _is_take(value: ast.expr) -> bool:
    call = value.value if isinstance(value, ast.Subscript) else value
    return isinstance(call, ast.Call) and last_name(call.func) in _TAKERS


def _assigned(target: ast.expr) -> tuple[str, ...]:
    if isinstance(target, ast.Tuple | ast.List):
        return tuple(name for item in target.elts for name in _assigned(item))
    return (target.id,) if isinstance(target, ast.Name) else ()


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _recorder(attribute: str) -> ast.expr:
    return ast.Attribute(_name(RECORDER), attribute, ast.Load())


def _at(original: ast.expr | ast.stmt, node: Node) -> Node:
    """Put new nodes on the original's first line, so that they add no line of their own."""
    for inner in walk(node):
        if not hasattr(inner, "lineno") and isinstance(inner, ast.expr | ast.stmt):
            inner.lineno = inner.end_lineno = original.lineno
            inner.col_offset = inner.end_col_offset = original.col_offset
    return node
