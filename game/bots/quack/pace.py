"""Quack as a race with no finish in sight: on which ponds does another roll gain most on the rivals?"""

from game.bots.quack.patterns import Patterns
from game.slices import Thinking

ROUNDS = 12
"""How far ahead the race is followed. The pond forgets a choice well within that."""

Shed = list[float]
"""The frogs that each player can expect to get rid of, starting with the one whose turn it is."""


def worth_rolling(patterns: Patterns, younger: bool, players: int) -> Thinking[list[bool]]:
    """For each pattern, whether to roll again, if all players want the largest lead over the average rival."""
    rolls = [True] * len(patterns.all)
    if patterns.water == 1:
        return rolls
    opening: list[Shed] = [[0.0] * players for _ in patterns.all]
    for _ in range(ROUNDS * players):
        passed = [[shed[-1], *shed[:-1]] for shed in opening]
        opening = []
        choosing: list[Shed] = []
        for index, pattern in enumerate(patterns.all):
            dry = [patterns.water] + [0.0] * (players - 1)
            for step in pattern.free:
                dry = _add(dry, step.chance, choosing[step.pattern], step.frogs)
            for step in pattern.taken:
                dry = _add(dry, step.chance, passed[step.pattern], 0 if younger else -step.frogs)
            # Blue leaves the pond as it is, so a player who rolls once rolls until another colour comes.
            rolling = [frogs / (1 - patterns.water) for frogs in dry]
            rolls[index] = _lead(rolling) >= _lead(passed[index])
            choosing.append(rolling if rolls[index] else passed[index])
            opening.append(_add(dry, patterns.water, choosing[index], 0))
            yield
    return rolls


def _add(shed: Shed, chance: float, later: Shed, now: int) -> Shed:
    total = [so_far + chance * frogs for so_far, frogs in zip(shed, later, strict=True)]
    total[0] += chance * now
    return total


def _lead(shed: Shed) -> float:
    return shed[0] - sum(shed[1:]) / len(shed[1:])
