"""The numbered dice and the symbol die: their odds and their sums."""

from collections import Counter
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from game.rules.chance import Chances
from game.rules.moves import Face, Move

PIPS = (1, 2, 3, 4, 5, 6)
SYMBOLS = ("s1", "s2", "shift", "remove", "again")
USUAL_SYMBOL_DIE = ("s1", "s2", "shift", "shift", "remove", "again")

VALUE: dict[Face, int] = {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, "s1": 1, "s2": 2}
"""The faces that count as numbers."""

Dice = tuple[Face, ...]


@lru_cache(maxsize=32)
def roll_chances(numbered: int, symbol_die: tuple[str, ...]) -> Chances:
    """The outcomes of rolling so many numbered dice and the symbol die, which is empty once it is spent."""
    symbols: list[Dice] = [(face,) for face in symbol_die] or [()]
    return Chances(
        (Move("dice", dice=(*pips, *symbol)), ways) for pips, ways in _throws(numbered) for symbol in symbols
    )


def _throws(dice: int) -> list[tuple[tuple[int, ...], int]]:
    return [
        (pips, factorial(dice) // prod(map(factorial, Counter(pips).values())))
        for pips in combinations_with_replacement(PIPS, dice)
    ]


@lru_cache(maxsize=2048)
def sums(roll: Dice) -> dict[int, tuple[Dice, ...]]:
    """Every number that a roll can pay, with each different way to pay it, the fewest dice first."""
    numbers = [face for face in roll if face in VALUE]
    ways: dict[int, tuple[Dice, ...]] = {}
    for size in range(1, len(numbers) + 1):
        for dice in dict.fromkeys(combinations(numbers, size)):
            total = sum(map(VALUE.__getitem__, dice))
            ways[total] = (*ways.get(total, ()), dice)
    return ways


def without(dice: Dice, spent: Dice) -> Dice:
    left = list(dice)
    for face in spent:
        left.remove(face)
    return tuple(left)


def leaders(rolls: dict[int, int]) -> list[int]:
    """The seats with the highest roll for who starts. If there are several, they roll again."""
    highest = max(rolls.values())
    return [seat for seat, pips in rolls.items() if pips == highest]
