"""Two-player Quack, solved by value iteration.

The frogs in play, in both hands and on the pond, never grow in number. So the game falls into layers, one for each
total, and each is solved once those below it are. A layer is the same whichever game first asked for it.
"""

from array import array
from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from game.bots.quack.patterns import Patterns
from game.slices import Thinking

TOLERANCE = 1e-9
MOST_WORK = 14_000_000
"""For all layers together, in positions times the outcomes looked at: about a second."""
MOST_POSITIONS = 300_000
"""At eight bytes each."""

_ROW = 10  # A row itself costs about as much time and memory as this many positions.

Row = Sequence[float]
"""For one pattern: the chance that the player wins with 1, 2, 3... frogs, when the rival has all the others."""


class _Layer(NamedTuple):
    rolling: Sequence[Row]
    """By pattern, for a player who rolls now."""
    work: int
    positions: int
    """Like the work, this includes the layers below."""

    @property
    def affordable(self) -> bool:
        return self.work < MOST_WORK and self.positions < MOST_POSITIONS


class Duel:
    def __init__(self, patterns: Patterns, younger: bool) -> None:
        self._patterns = patterns
        self._younger = younger
        self._layers: dict[int, _Layer] = {}
        self.closed = not (patterns.water or younger)
        """Whether no frog ever leaves the game, so that it stays in one layer."""

    def solve(self, total: int) -> Thinking[bool]:
        """Solves every position that can follow one with so many frogs in play. False if that is too much work."""
        if self.closed:
            if total not in self._layers:
                self._layers = {total: (yield from self._solve_layer(total, None))}
            return self._layers[total].affordable
        below = None
        for frogs in range(total + 1):
            if frogs not in self._layers:
                self._layers[frogs] = yield from self._solve_layer(frogs, below)
            below = self._layers[frogs]
            if not below.affordable:
                return False
        return True

    def chance(self, mine: int, theirs: int, pattern: int) -> float:
        """The chance of winning for a player who rolls now, in a position that has been solved."""
        return self._layers[mine + theirs + self._patterns.all[pattern].frogs].rolling[pattern][mine - 1]

    def _solve_layer(self, total: int, below: _Layer | None) -> Thinking[_Layer]:
        patterns = self._patterns.all
        known: list[Row] = []
        rolling: list[Row] = []
        for index, pattern in enumerate(patterns):
            size = max(total - pattern.frogs - 1, 0)
            known.append(self._leaving(total, index, size))
            rolling.append([*below.rolling[index], 1.0][:size] if below else [0.5] * size)
            yield
        choosing = list(rolling)
        work = below.work if below else 0
        positions = below.positions if below else 0
        change = 1.0
        while change > TOLERANCE and work < MOST_WORK:
            change = 0.0
            for index, pattern in enumerate(patterns):
                row = known[index]
                if not row:
                    continue
                for step in pattern.free:
                    row = _add(row, step.chance, [*[1.0] * step.frogs, *choosing[step.pattern]])
                if not self._younger:
                    for step in pattern.taken:
                        row = _add_loss(row, step.chance, rolling[step.pattern][len(row) - 1 :: -1])
                    change = max(change, *map(abs, map(sub, row, rolling[index])))
                rolling[index] = row
                choosing[index] = _with_choice(row)
                work += (len(row) + _ROW) * (len(pattern.free) + len(pattern.taken) + 2)
                yield
        return _Layer([array("d", row) for row in rolling], work, positions + sum(len(row) + _ROW for row in rolling))

    def _leaving(self, total: int, index: int, size: int) -> Row:
        """What the rolls that make frogs dive add to a row. They lead to lower layers, which are solved."""
        row: Row = [0.0] * size
        if size and self._patterns.water:
            row = _add(row, self._patterns.water, [1.0, *_with_choice(self._layers[total - 1].rolling[index])])
        if size and self._younger:
            for step in self._patterns.all[index].taken:
                row = _add_loss(row, step.chance, self._layers[total - step.frogs].rolling[step.pattern][::-1])
        return row


def _with_choice(rolling: Row) -> Row:
    """Stopping lets the rival roll on the same pond: the same row, read from the other end."""
    return [roll if roll + rival > 1 else 1 - rival for roll, rival in zip(rolling, reversed(rolling), strict=True)]


def _add(row: Row, chance: float, wins: Row) -> Row:
    return [so_far + chance * win for so_far, win in zip(row, wins, strict=False)]


def _add_loss(row: Row, chance: float, rival_wins: Row) -> Row:
    return [so_far + chance * (1 - win) for so_far, win in zip(row, rival_wins, strict=True)]
