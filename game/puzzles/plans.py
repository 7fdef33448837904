"""Lays out a puzzle that has nothing but its way to the top."""

from collections.abc import Sequence
from random import Random

from game.rules import Puzzle, Ramp
from game.rules.doodle.board import GAP
from game.rules.doodle.design import PUZZLE_NUMBERS, DesignedStrip
from game.rules.doodle.dice import PIPS
from game.rules.doodle.tiles import ARROWS, KINDS
from game.rules.moves import Face

WIDTH = 5

_ASIDE = (-1, 1)
_FREE_PADS = range(7, 13)
"""The numbers of the pads that a tile leads to: dear, but not plainly so."""
_SHOT = 1


def planned_ramp(moves: Sequence[str], random: Random) -> Ramp | None:
    """Each of the `moves` climbs one strip. None if the ramp has no room for them, or they take too many dice.

    A move is "die", "sum", "side step", "shift", "remove", "shot", or the kind of a tile that jumps.
    """
    plan = _Plan(random)
    try:
        for move in moves:
            plan.climb(move)
    except _NoRoom:
        return None
    strips = plan.strips
    if "remove" in moves:
        strips.insert(random.randrange(len(strips) - 2), strips.pop())
    puzzle = Puzzle(tuple(plan.dice))
    if len(puzzle.numbers) not in PUZZLE_NUMBERS or len({strip.cells for strip in strips}) < len(strips):
        return None
    return Ramp((), puzzle=Puzzle(puzzle.roll)).with_strips(strips[::-1])


def with_pad(strip: DesignedStrip, pad: int, number: int) -> DesignedStrip:
    return strip._replace(cells=(*strip.cells[:pad], number, *strip.cells[pad + 1 :]))


class _NoRoom(Exception):
    pass


class _Plan:
    def __init__(self, random: Random) -> None:
        self.strips: list[DesignedStrip] = []
        """The bottom one first."""
        self.dice: list[Face] = []
        self._random = random
        self._pad = random.randrange(WIDTH)
        self._landings: list[tuple[int, int]] = []

    def climb(self, move: str) -> None:
        random = self._random
        across = random.choice((*_ASIDE, 0))
        if move in ("side step", "shoes"):
            across = random.choice(_ASIDE)
            self._land(across, self._paid(1) if move == "side step" else self._free(move))
            number = self._paid(random.choice((1, 2)))
        elif move in KINDS:
            across = ARROWS[random.choice(KINDS[move].arrows)][1]
            number = self._free(move)
        else:
            number = self._paid(2 if move == "sum" else 1)
        if move in ("shift", "remove"):
            self.dice.append(move)
        if move == "shift":
            across = 2 * random.choice(_ASIDE)
        self.strips.append(DesignedStrip((GAP,) * WIDTH))
        self._land(0 if move == "shot" else across, number)
        if move == "shot":
            self.dice.append(_SHOT)
            self._place("monster", self._landings[-1:])

    def _land(self, across: int, number: int) -> None:
        self._pad += across
        if self._pad not in range(WIDTH):
            raise _NoRoom
        self.strips[-1] = with_pad(self.strips[-1], self._pad, number)
        self._landings.append((len(self.strips) - 1, self._pad))

    def _paid(self, count: int) -> int:
        dice = self._random.choices(PIPS, k=count)
        self.dice += dice
        return sum(dice)

    def _free(self, kind: str) -> int:
        """A bounce starts from the last pad. A tile that is kept may lie further down, and has to be saved."""
        self._place(kind, self._landings[-1:] if KINDS[kind].effect == "bounce" else self._landings)
        return self._random.choice(_FREE_PADS)

    def _place(self, kind: str, landings: list[tuple[int, int]]) -> None:
        bare = [(row, pad) for row, pad in landings if not self.strips[row].name_at(pad)]
        if not bare:
            raise _NoRoom
        row, pad = self._random.choice(bare)
        self.strips[row] = self.strips[row].with_tile(pad, kind)
