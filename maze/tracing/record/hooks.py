"""The hooks that `instrument` compiles in. Each does what the program asked, and tells a Watch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from maze.tracing.record.layers import ABSENT, Grid
from maze.tracing.record.values import glance, is_place
from maze.tracing.record.watch import Miss, Watch


class Cells:
    """`holder[row][column]`."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch

    def __getitem__(self, key: tuple[int, Any, Any, Any]) -> Any:
        site, holder, row, column = key
        grid = self._watch.touch(site, holder, row, column, False)
        if grid and grid.first_read is None:
            grid.first_read = grid.last_step
        try:
            return holder[row][column]
        except IndexError as error:
            self._missed(error, grid, key)
            raise

    def __setitem__(self, key: tuple[int, Any, Any, Any], value: Any) -> None:
        site, holder, row, column = key
        grid = self._watch.touch(site, holder, row, column, True)
        try:
            self._watch.store(site, holder[row], column, value)
        except IndexError as error:
            self._missed(error, grid, key)
            raise

    def __delitem__(self, key: tuple[int, Any, Any, Any]) -> None:
        del key[1][key[2]][key[3]]

    def _missed(self, error: IndexError, grid: Grid | None, key: tuple[int, Any, Any, Any]) -> None:
        if grid:
            self._watch.miss = Miss(error, grid, grid.uses[key[0]], key[2], key[3])


class Items:
    """`holder[key]`, as the target of an assignment or of `del`."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch

    def __getitem__(self, key: tuple[int, Any, Any]) -> Any:
        return key[1][key[2]]

    def __setitem__(self, key: tuple[int, Any, Any], value: Any) -> None:
        self._watch.store(*key, value)

    def __delitem__(self, key: tuple[int, Any, Any]) -> None:
        site, holder, place = key
        del holder[place]
        layer = self._watch.collections.get(id(holder))
        self._watch.changed(site, layer, place, True, ABSENT, "")


class Members:
    """Stands in for a set, a list or a dict while one of its methods is called."""

    def __init__(self, watch: Watch, site: int, holder: Any) -> None:
        self._watch, self._site, self._holder = watch, site, holder

    def __getattr__(self, name: str) -> Callable[..., Any]:
        watch, site, holder = self._watch, self._site, self._holder
        method = getattr(holder, name)

        def call(*arguments: Any, **keywords: Any) -> Any:
            adds = name in ("add", "append")
            if adds and arguments and is_place(arguments[0]):
                watch.collection(site, holder)
            layer = watch.collections.get(id(holder))
            cleared = list(holder) if layer and name == "clear" else []
            result = method(*arguments, **keywords)
            popped = name == "pop" and type(holder) is not dict
            for place in [result] if popped else cleared or arguments[:1]:
                old, new = (ABSENT, True) if adds else (True, ABSENT)
                words = f".{name}({'' if popped or cleared else glance(place)})"
                watch.changed(site, layer, place, old, new, words)
            return result

        return call


def members(watch: Watch, site: int, holder: Any) -> Any:
    return Members(watch, site, holder) if type(holder) in (set, list, dict) else holder
