"""MicroPython's heap: making room in it, and showing its bytes to JavaScript."""

from __future__ import annotations

import gc

import uctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LARGEST_ALLOCATION = 24_000_000
_FIRST_HEAP = 1 << 20
_BYTES_BETWEEN_COLLECTIONS = 3_000_000
_anchors: list[bytearray] = []


def prepare() -> None:
    # An allocation larger than the whole heap fails, but leaves the heap that much larger.
    try:
        bytearray(_LARGEST_ALLOCATION)
    except MemoryError:
        # The collector gives back an empty area. This fits nowhere else, so it holds the new one.
        _anchors.append(bytearray(_FIRST_HEAP))
    # The default, 16 KB, would scan the largest maze and its checkpoints in every frame.
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]


def view(data: bytes | bytearray) -> Any:
    """A Uint8Array over `data`, with no copy. Use it at once: it dies when the heap grows."""
    import _pyscript

    address = uctypes.addressof(data)
    return _pyscript.interpreter._module.HEAPU8.subarray(address, address + len(data))


def copy_from(array: Any) -> bytearray:
    """The bytes of a Uint8Array."""
    import _pyscript
    import js

    data = bytearray(array.length)
    js.glue.copyIn(_pyscript.interpreter._module, uctypes.addressof(data), array)
    return data
