"""Short descriptions of a program's values, made without running any of the program's code."""

from __future__ import annotations

from collections import deque
from enum import Enum
from inspect import getattr_static
from itertools import islice
from typing import Any, TypeAlias, TypeGuard

Place: TypeAlias = tuple[int, int]
# An argument as it was at the call: a number, or its text and the named numbers inside it.
Argument: TypeAlias = int | tuple[str, tuple[tuple[str, int], ...]]

PATH_END = "[-1]"
ROWS = (list, str, tuple, bytearray, bytes)
SCALARS = (int, str, bool, float, type(None))
_LARGE = 10**18
_LONGEST_STRING = 24
_COORDINATES = ("row", "col", "column", "r", "c", "x", "y", "i", "j")
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}


def glance(value: Any, levels: int = 2) -> str:
    """Like `repr`, but short, and quick however large the value is."""
    kind = type(value)
    if kind is int:
        return repr(value) if abs(value) < _LARGE else "…"
    if kind is str:
        return repr(value if len(value) <= _LONGEST_STRING else value[:_LONGEST_STRING] + "…")
    if kind in SCALARS:
        return repr(value)
    if kind is dict:
        return "{…}" if value else "{}"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{vars(value).get('_name_') or '…'}"  # unnamed while it is made
    if kind in _BRACKETS:
        return _glance_inside(value, levels)
    numbers = ", ".join(glance(number) for _, number in numbers_in(value))
    return f"{kind.__name__}({numbers or '…'})"


def _glance_inside(items: Any, levels: int) -> str:
    opening, closing = tuple(_BRACKETS[type(items)])
    if not items:
        return repr(items)
    if not levels:
        inside = "…"
    elif len(items) <= 3:
        inside = ", ".join([glance(item, levels - 1) for item in items])
    elif opening == "{":
        inside = glance(next(iter(items)), levels - 1) + ", …"
    else:
        inside = f"{glance(items[0], levels - 1)}, …, {glance(items[-1], levels - 1)}"
    return opening + inside + closing


def argument(name: str, value: Any) -> Argument:
    if type(value) is int and abs(value) < _LARGE:
        return value
    is_table = is_grid(value) and len(value[0]) != 2  # or it may be a path of [row, column]
    if is_table:
        return name, ()
    return glance(value), numbers_in(value) + _path_end(value)


def _path_end(value: Any) -> tuple[tuple[str, int], ...]:
    """The numbers of the last cell, if this is a path."""
    if type(value) not in (list, tuple, deque) or not value or type(value[-1]) in SCALARS:
        return ()
    return tuple([(PATH_END + suffix, number) for suffix, number in numbers_in(value[-1])])


def numbers_in(value: Any) -> tuple[tuple[str, int], ...]:
    """What might be coordinates in a value, each with the way to spell it: `[0]` or `.row`."""
    if type(value) is list or isinstance(value, tuple):
        if len(value) > 4:
            return ()
        return tuple([(f"[{at}]", item) for at, item in enumerate(value) if type(item) is int])
    fields = attributes(value)
    return tuple(
        [("." + name, fields[name]) for name in _COORDINATES if type(fields.get(name)) is int]
    )


def attributes(value: Any) -> dict[str, Any]:
    """The attributes of an instance of one of the program's classes."""
    kind = type(value)
    if kind.__module__ != "__main__":
        return {}
    try:
        fields: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return _slots(value)
    return fields


def _slots(value: Any) -> dict[str, Any]:
    fields = {}
    for name in getattr_static(value, "__slots__", ()):
        try:
            fields[name] = object.__getattribute__(value, name)
        except AttributeError:
            continue  # not assigned yet
    return fields


def bare(value: Any) -> Any:
    """What a member of an Enum stands for. Anything else stands for itself."""
    if not issubclass(type(value), Enum):
        return value
    meaning = vars(value).get("_value_")
    return meaning if type(meaning) in SCALARS else glance(value)


def same(one: Any, other: Any) -> bool:
    """Equality that never calls the program's `__eq__`."""
    return one is other or (type(one) in SCALARS and type(other) in SCALARS and one == other)


def is_place(value: Any) -> TypeGuard[Place]:
    return (
        (type(value) is list or isinstance(value, tuple))
        and len(value) == 2
        and type(value[0]) is int
        and type(value[1]) is int
    )


def is_grid(value: Any) -> bool:
    """Whether this looks like rows of cells. A list of `(row, column)` pairs does not."""
    if type(value) not in (list, tuple):
        return False
    for row in islice(value, 2):  # a triple-quoted maze may begin with an empty row
        if type(row) not in ROWS or (type(row) is tuple and len(row) == 2):
            return False
        if row:
            return type(bare(row[0])) in SCALARS and (len(row) > 1 or type(row) is not str)
    return False
