"""What the program's text says, before it runs."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from enum import Enum, auto

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DISPLAYS = (ast.List, ast.Tuple, ast.Set, ast.Dict)
_QUICK = {"print", "len", "range", "int", "abs", "input", "append", "add", "pop", "popleft"}


class Fate(Enum):
    """What a line does with the value of a call."""

    DROPPED = auto()
    RETURNED = auto()
    USED = auto()


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(walk(tree))
        self.comparisons = [node for node in nodes if isinstance(node, ast.Compare)]
        # The collections that the program asks "is this in you?".
        self.searched = {
            last_name(right)
            for node in self.comparisons
            for operator, right in zip(node.ops, node.comparators)
            if isinstance(operator, ast.In | ast.NotIn)
        } - {""}
        self._functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        self.fates = _fates(nodes)
        self.folded = _folded_lines(nodes)
        self.slow_lines = {self.folded.get(line, line) for line in _slow_lines(nodes)}

    def comparisons_beside(self, line: int) -> list[ast.Compare]:
        """Those in the same function as a line."""
        scope = self._scope(line)
        return [node for node in self.comparisons if self._scope(node.lineno) == scope]

    def _scope(self, line: int) -> int:
        around = (one for one in self._functions if one.lineno <= line <= (one.end_lineno or 0))
        return max((one.lineno for one in around), default=0)


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, without the million cells of a large maze."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        if not is_literal_row(node):
            waiting.extend(ast.iter_child_nodes(node))


def is_literal_row(node: ast.AST) -> bool:
    return isinstance(node, ast.List | ast.Tuple) and set(map(type, node.elts)) == {ast.Constant}


def has_call(node: ast.AST) -> bool:
    return any(isinstance(inner, ast.Call) for inner in walk(node))


def last_name(node: ast.AST) -> str:
    """`visited`, for both `visited` and `self.visited`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _fates(nodes: list[ast.AST]) -> dict[tuple[int, str], Fate]:
    """For each call, by its line and its function's name. Parents come first in `nodes`."""
    read = {one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Load)}
    known: dict[ast.AST | None, Fate] = {}
    fates: dict[tuple[int, str], Fate] = {}
    for node in nodes:
        match node:
            case ast.Expr(value):
                known[value] = Fate.DROPPED
            case ast.Assign([ast.Name(name)], value) if name not in read:
                known[value] = Fate.DROPPED
            case ast.Return(result) | ast.Lambda(body=result):
                known[result] = Fate.RETURNED
            case ast.BoolOp(values=parts) | ast.Tuple(parts) if node in known:
                known |= dict.fromkeys(parts, known[node])
            case ast.Call(function):
                key = node.lineno, last_name(function)
                if fates.get(key) is not Fate.USED:
                    fates[key] = known.get(node, Fate.USED)
    return fates


def _folded_lines(nodes: list[ast.AST]) -> dict[int, int]:
    """Comprehensions and long literals are one step: each of their lines, with their first."""
    folded: dict[int, int] = {}
    for node in nodes:
        if isinstance(node, _COMPREHENSIONS) or (
            isinstance(node, _DISPLAYS) and node.end_lineno != node.lineno and not has_call(node)
        ):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                folded.setdefault(line, node.lineno)
    return folded


def _slow_lines(nodes: list[ast.AST]) -> Iterator[int]:
    """The lines that might never come back to the tracer, such as `sum(range(10**12))`."""
    traced = _QUICK | {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.Call) and last_name(node.func) not in traced:
            yield node.lineno
        if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Pow):
            yield node.lineno
        if isinstance(node, _COMPREHENSIONS):
            yield node.lineno
