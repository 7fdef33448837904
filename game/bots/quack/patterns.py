"""The ways in which a pond can be filled, and where each face of the die leads from them.

Colours with as many lilies and as many faces are interchangeable, so only their number matters: the classic pond has
12 patterns instead of 32, and no pond has more than about 150.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from game.rules.quack.board import WATER, Pond
from game.slices import Thinking


class Step(NamedTuple):
    chance: float
    frogs: int
    pattern: int


class Pattern(NamedTuple):
    frogs: int
    """How many sit on the pond."""
    free: list[Step]
    taken: list[Step]


class Patterns(NamedTuple):
    all: list[Pattern]
    """The full pond first and the empty one last, so a free colour always leads to an earlier pattern."""
    water: float
    """The chance of blue."""
    groups: list[frozenset[str]]
    by_counts: dict[tuple[int, ...], int]

    def find(self, taken: frozenset[str]) -> int:
        return self.by_counts[tuple(len(taken & group) for group in self.groups)]


def list_patterns(pond: Pond) -> Thinking[Patterns]:
    alike: dict[tuple[int, float], set[str]] = defaultdict(set)
    for colour, lilies in pond.lilies:
        if colour in pond.die:
            alike[lilies, pond.die.count(colour) / len(pond.die)].add(colour)
    every = product(*(range(len(colours), -1, -1) for colours in alike.values()))
    by_counts = {counts: index for index, counts in enumerate(every)}
    patterns = []
    for counts in by_counts:
        frogs = 0
        free = []
        taken = []
        for group, ((lilies, chance), colours) in enumerate(alike.items()):
            before = counts[:group]
            count = counts[group]
            after = counts[group + 1 :]
            frogs += count * lilies
            if count < len(colours):
                free.append(Step((len(colours) - count) * chance, lilies, by_counts[(*before, count + 1, *after)]))
            if count:
                taken.append(Step(count * chance, lilies, by_counts[(*before, count - 1, *after)]))
        patterns.append(Pattern(frogs, free, taken))
        yield
    return Patterns(patterns, pond.die.count(WATER) / len(pond.die), list(map(frozenset, alike.values())), by_counts)
