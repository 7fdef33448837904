"""Keeps the memory of dropped pictures from piling up."""

import sys
from contextlib import suppress

# The numbers of mallopt's parameters.
_TRIM_THRESHOLD = -1
_MMAP_THRESHOLD = -3
_ARENA_MAX = -8
_LARGE = 1 << 20


def return_large_blocks() -> None:
    """Once glibc has seen a window-sized block freed, it takes the next ones from its heap and seldom gives them back.

    A fixed threshold stops that. The trim threshold spares a frame's small surfaces a trip to the system.
    """
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # A Python without ctypes, or another C library.
            import ctypes

            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_MMAP_THRESHOLD, _LARGE)
            mallopt(_TRIM_THRESHOLD, 2 * _LARGE)
            mallopt(_ARENA_MAX, 1)  # Else the painter's thread would keep a heap of its own.
