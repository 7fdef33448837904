"""A ramp's `puzzle`: from its keys, and back."""

from collections.abc import Collection

from game.levels import limits
from game.levels.checker import Checker, pairs_in
from game.levels.phrases import chosen_words, coordinates
from game.levels.problems import quoted
from game.levels.tree import Node
from game.levels.vocabulary import meaning
from game.rules import Puzzle, Ramp
from game.rules.doodle.design import PUZZLE_NUMBERS, PUZZLE_SYMBOLS
from game.rules.doodle.design_checks import start_fault
from game.rules.doodle.dice import PIPS, Dice
from game.rules.head_start import MOST_HELD
from game.rules.moves import Cell, Face

KEYS = ("dice", "from", "holds")
ROWS = range(1, limits.STRIPS[-1] + 1)
COLUMNS = range(limits.CELLS[-1] + 2)
"""A shifted strip may have a pad in column 0, or one past its width."""

_FACES: dict[str, Face] = {str(face): face for face in (*PIPS, *PUZZLE_SYMBOLS)}
_EXAMPLE = "{dice: [1, 2, 4, shift]}"


def read(check: Checker, node: Node, ramp: Ramp | None, tile_names: Collection[str]) -> Puzzle:
    """Without a sound `ramp` to compare it with, the puzzle is checked only in itself."""
    faults = check.faults
    fields = check.fields(node, "the puzzle", _EXAMPLE, KEYS)
    if "dice" not in fields and check.faults == faults and pairs_in(node) is not None:
        check.complain(node, f"the puzzle needs its 'dice', as in {_EXAMPLE}")
    dice = _dice(check, fields["dice"]) if "dice" in fields else ()
    start = _start(check, fields["from"]) if "from" in fields else None
    if ramp and start and (fault := start_fault(ramp, start)):
        check.complain(fields["from"], fault)
    holds = _holds(check, fields["holds"], ramp, tile_names) if ramp and "holds" in fields else ()
    return Puzzle(dice, start, holds)


def write(puzzle: Puzzle) -> dict[str, object]:
    data: dict[str, object] = {"dice": list(puzzle.dice)}
    if puzzle.start:
        data["from"] = list(puzzle.start)
    if puzzle.holds:
        data["holds"] = list(puzzle.holds)
    return data


def _dice(check: Checker, node: Node) -> Dice:
    listed = node.value if isinstance(node.value, list) else []
    for item in listed:
        if item.value in ("s1", "s2"):
            check.complain(item, "a puzzle's symbol die shows 'shift' or 'remove': write a number without the 's'")
    words = chosen_words(check, node, "the puzzle's dice", "face", _FACES)
    if words is None:
        return ()
    symbols = [word for word in words if word.value in PUZZLE_SYMBOLS]
    numbers = [word for word in words if word.value not in PUZZLE_SYMBOLS]
    if len(symbols) > 1:
        check.complain(symbols[1], "there is only one symbol die, so a puzzle has at most one 'shift' or 'remove'")
    check.counted(node, numbers, "a puzzle", "numbered dice", PUZZLE_NUMBERS)
    return tuple(_FACES[str(word.value)] for word in words)


def _start(check: Checker, node: Node) -> Cell | None:
    if node.value is None or (isinstance(node.value, str) and meaning(node.value, ("ground",))):
        return None
    parts = coordinates(node)
    if len(parts) != len(("row", "column")):
        check.complain(node, "'from' is two numbers, the row from the bottom and the column, such as [1, 2]")
        return None
    row = check.number(parts[0], "the row", ROWS, " (leave 'from' out to start on the ground)")
    column = check.number(parts[1], "the column", COLUMNS)
    return None if row is None or column is None else (row, column)


def _holds(check: Checker, node: Node, ramp: Ramp, tile_names: Collection[str]) -> tuple[str, ...]:
    if node.value is None:
        return ()
    words = chosen_words(check, node, "holds", "tile", tile_names) or []
    if len(words) > MOST_HELD:
        check.complain(node, f"a player can hold up to {MOST_HELD} tiles at the start, not {len(words)}")
        return ()
    for word in words:
        tile = ramp.tile_named(str(word.value))
        if not tile.kept:
            advice = f"place it on a pad instead, as in '4({tile.name})'"
            check.complain(word, f"{quoted(tile.name)} is never kept in a hand: {advice}")
    return tuple(str(word.value) for word in words)
