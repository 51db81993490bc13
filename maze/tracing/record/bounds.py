"""Finding what a program compares an index with, to tell a missing check from a swapped one."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from maze.tracing.record.values import ROWS, attributes

# `index <operator> n` divides the numbers just below n + this.
_DIVIDES_AT = {ast.Lt: 0, ast.GtE: 0, ast.LtE: 1, ast.Gt: 1}
_FLOORS = ("-1", "0", "1")


@dataclass
class Bounds:
    has_floor: bool = False
    sizes: set[int] = field(default_factory=set)  # n, for each test that means `index < n`


def bounds_of(index: str, comparisons: list[ast.Compare], variables: Mapping[str, Any]) -> Bounds:
    bounds = Bounds()
    for other, shift in _compared_with(index, comparisons):
        try:
            value = _evaluate(other, variables)
        except (LookupError, TypeError):
            continue
        if type(value) is not int:
            continue
        if value + shift <= 1:
            bounds.has_floor = True
        else:
            bounds.sizes.add(value + shift)
    return bounds


def floored(comparisons: list[ast.Compare]) -> Iterator[str]:
    """Whatever might be an index that is kept from going negative, under any name."""
    for left, operator, right in _links(comparisons):
        for subject, limit in ((left, right), (right, left)):
            if not _could_be_index(subject):
                continue
            text = ast.unparse(limit)
            is_ordered = type(operator) in _DIVIDES_AT and text in _FLOORS
            if is_ordered or text == "-1" or text.startswith("range("):
                yield ast.unparse(subject)


def _could_be_index(node: ast.expr) -> bool:
    match node:
        case ast.Constant() | ast.Subscript(ast.Subscript()) | ast.Call(ast.Name("len")):
            return False
    return True


def _links(comparisons: list[ast.Compare]) -> Iterator[tuple[ast.expr, ast.cmpop, ast.expr]]:
    """`0 <= row < height` has two."""
    for node in comparisons:
        yield from zip([node.left, *node.comparators], node.ops, node.comparators)


def _compared_with(index: str, comparisons: list[ast.Compare]) -> Iterator[tuple[ast.expr, int]]:
    for left, operator, right in _links(comparisons):
        shift = _DIVIDES_AT.get(type(operator))
        if shift is not None and ast.unparse(left) == index:
            yield right, shift
        elif shift is not None and ast.unparse(right) == index:
            yield left, 1 - shift


def _evaluate(node: ast.expr, variables: Mapping[str, Any]) -> Any:
    """The value of a simple expression. Unlike `eval`, this cannot run the program's code."""

    def plain(inner: ast.expr, *kinds: type) -> Any:
        value = _evaluate(inner, variables)
        if type(value) not in kinds:
            raise TypeError
        return value

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return variables[name]
        case ast.Attribute(owner, name):
            return attributes(_evaluate(owner, variables))[name]
        case ast.Subscript(row, ast.Constant(int(at))):
            return plain(row, *ROWS)[at]
        case ast.Subscript(row, ast.Name()):
            return plain(row, *ROWS)[0]  # any row is as wide as the first
        case ast.Call(ast.Name("len"), [row]):
            return len(plain(row, *ROWS))
        case ast.UnaryOp(ast.USub(), number):
            return -plain(number, int)
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            return plain(left, int) + plain(right, int) * (1 if type(operator) is ast.Add else -1)
    raise TypeError
