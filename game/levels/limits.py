"""How small and how large a level may be."""

STRIPS = range(3, 13)
CELLS = range(2, 11)
PAD_NUMBERS = range(1, 41)
DICE = range(2, 9)
FACES = range(2, 13)
TILE_COUNTS = range(21)
TILE_NAMES = range(31)
LILIES = range(1, 4)
FROGS = range(1, 100)
PERCENT = range(101)
NAME_LENGTH = range(1, 201)

FILE_BYTES = 1024 * 1024
FILE_LEVELS = 1000
FILE_PARTS = 4 * FILE_LEVELS
"""Enough for each level to be pasted with its own `format` line and both games."""
FILE_DEPTH = 20
PROBLEMS_SHOWN = 100

PACK_FILES = 500
PACK_BYTES = 200 * 1024 * 1024


def span(limit: range) -> str:
    return f"{limit[0]} to {limit[-1]}"
