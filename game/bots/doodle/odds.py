"""The exact odds of a roll.

A set of rolls is an integer with one bit for each roll, so "pays for this pad or for that one" is a single `|`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations_with_replacement
from math import factorial, prod
from operator import indexOf, or_
from typing import NamedTuple

from game.rules.doodle.dice import PIPS, SYMBOLS, VALUE, Dice
from game.slices import Thinking

Rolls = int


class Payment(NamedTuple):
    """One way to split the cost of a number between the two sorts of dice, and the rolls that allow it."""

    numbered: int
    symbol: bool
    rolls: Rolls

    @property
    def dice(self) -> int:
        return self.numbered + 1 if self.symbol else self.numbered


class _Throws(NamedTuple):
    """The different throws of some numbered dice, one bit each."""

    size: int
    by_ways: dict[int, Rolls]
    """The throws that can come about in so many ways."""
    by_sum: dict[tuple[int, int], Rolls]
    """The throws in which so many dice add up to a total."""


class Cup:
    """Some unspent dice, about to be rolled. The bits of the throws are repeated for each face of the symbol die."""

    def __init__(self, numbered: int, throws: _Throws, symbol_die: Sequence[str]) -> None:
        starts = [1 << face * throws.size for face in range(len(symbol_die) or 1)]
        self.total: int = len(PIPS) ** numbered * len(starts)
        self.all: Rolls = (1 << throws.size * len(starts)) - 1
        self._numbered = numbered
        self._by_sum = throws.by_sum
        self._any_face = sum(starts)
        self._face = {
            symbol: sum(start for start, face in zip(starts, symbol_die, strict=False) if face == symbol)
            for symbol in SYMBOLS
        }
        self._by_ways = [(ways, rolls * self._any_face) for ways, rolls in throws.by_ways.items()]
        self.showing = {symbol: ((1 << throws.size) - 1) * face for symbol, face in self._face.items()}
        self._payments: dict[int, list[Payment]] = {}

    def ways(self, rolls: Rolls) -> int:
        """In how many of `total` equally likely ways one of these rolls comes up."""
        return sum([ways * (rolls & alike).bit_count() for ways, alike in self._by_ways])

    def only(self, roll: Dice) -> Rolls:
        """The set that holds just this roll."""
        pips = tuple(VALUE[face] for face in roll[: self._numbered])
        throw = indexOf(combinations_with_replacement(PIPS, self._numbered), pips)
        return (self._face[str(roll[-1])] if len(roll) > self._numbered else 1) << throw

    def payments(self, number: int) -> list[Payment]:
        """How the number can be paid, with the fewest dice first."""
        if number not in self._payments:
            splits = [(dice, symbol) for dice in range(self._numbered + 1) for symbol in (False, True)]
            payments = [Payment(dice, symbol, self._split(number, dice, symbol)) for dice, symbol in splits]
            self._payments[number] = [payment for payment in payments if payment.rolls]
        return self._payments[number]

    def chance_of_any(self, numbers: Iterable[int]) -> float:
        rolls = reduce(or_, [payment.rolls for number in numbers for payment in self.payments(number)], 0)
        return self.ways(rolls) / self.total

    def shots(self, distance: int) -> list[Payment]:
        return [payment for payment in self.payments(distance) if payment.dice == 1]

    def _split(self, number: int, dice: int, symbol: bool) -> Rolls:
        if not symbol:
            return self._by_sum.get((dice, number), 0) * self._any_face
        faces = (face for face in SYMBOLS if face in VALUE)
        return sum(self._by_sum.get((dice, number - VALUE[face]), 0) * self._face[face] for face in faces)


Odds = dict[tuple[int, bool], Cup]
"""A cup for each count of numbered dice, with and without the symbol die."""


def count_odds(dice: tuple[int, tuple[str, ...]]) -> Thinking[Odds]:
    """The odds for up to so many numbered dice, and a symbol die."""
    most, symbol_die = dice
    odds: Odds = {}
    for numbered in range(most + 1):
        throws = yield from _list_throws(numbered)
        odds[numbered, False] = Cup(numbered, throws, ())
        odds[numbered, True] = Cup(numbered, throws, symbol_die)
    return odds


def _list_throws(numbered: int) -> Thinking[_Throws]:
    throws = list(combinations_with_replacement(PIPS, numbered))
    by_ways: dict[int, Rolls] = defaultdict(int)
    by_sum: dict[tuple[int, int], Rolls] = defaultdict(int)
    for index, pips in enumerate(throws):
        bit = 1 << index
        by_ways[factorial(numbered) // prod(map(factorial, Counter(pips).values()))] |= bit
        sums = {(0, 0)}
        for pip in pips:
            sums |= {(dice + 1, total + pip) for dice, total in sums}
        for paid in sums:
            by_sum[paid] |= bit
        yield
    return _Throws(len(throws), dict(by_ways), dict(by_sum))
