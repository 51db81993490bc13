"""A column of numbers, read from bytes that may lie outside Python's heap.

MicroPython's collector scans every byte of its heap, so a long trace there would stall the page.
"""

from __future__ import annotations

import struct
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Part(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, __span: slice) -> bytes: ...


class Column:
    def __init__(self, part: Part, code: str) -> None:
        self.part = part
        self.item_size = struct.calcsize(code)
        self._code = code
        self._length = len(part) // self.item_size

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> int:
        return self.between(index, index + 1)[0]

    def between(self, first: int, end: int) -> array[int]:
        return array(self._code, self.part[first * self.item_size : end * self.item_size])

    def count_to(self, most: int) -> int:
        """How many numbers of a sorted column are at most `most`. MicroPython has no `bisect`."""
        low, high = 0, self._length
        while low < high:
            middle = (low + high) // 2
            if self[middle] <= most:
                low = middle + 1
            else:
                high = middle
        return low
