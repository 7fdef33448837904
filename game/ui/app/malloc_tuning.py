"""Keeps the memory of dropped pictures from piling up."""

import sys
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

# The numbers of mallopt's parameters.
_TRIM_THRESHOLD = -1
_MMAP_THRESHOLD = -3
_ARENA_MAX = -8
_LARGE = 1 << 20


@cache
def _glibc() -> Any:
    """None on other systems, in a Python without ctypes, and with another C library."""
    if sys.platform == "linux":
        with suppress(ImportError):
            import ctypes

            library = ctypes.CDLL(None)
            if hasattr(library, "malloc_trim"):
                return library
    return None


def return_large_blocks() -> None:
    """Once glibc has seen a window-sized block freed, it takes the next ones from its heap and seldom gives them back.

    A fixed threshold stops that. The trim threshold spares a frame's small surfaces a trip to the system.
    """
    if glibc := _glibc():
        glibc.mallopt(_MMAP_THRESHOLD, _LARGE)
        glibc.mallopt(_TRIM_THRESHOLD, 2 * _LARGE)
        glibc.mallopt(_ARENA_MAX, 1)  # Else the painter's thread would keep a heap of its own.


def return_free_pages() -> None:
    """The small pictures of a screen that has gone leave holes in the heap."""
    if glibc := _glibc():
        Thread(target=glibc.malloc_trim, args=(0,)).start()  # It can take as long as a frame.
