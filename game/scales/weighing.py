"""Finds the fair height on the ladder for each player, by letting computer players play.

After each game a loser climbs a little and the winner comes down a little, in ever smaller steps, so each ends up
swaying around the height at which they win their share. The answer is the average of that sway. This is stochastic
approximation (Robbins and Monro, with Polyak's averaging): no game is spent on a head start that is far off.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from game import rules
from game.levels.level import Level
from game.rules import HeadStart, Setup
from game.rules.head_start import NO_HEAD_START
from game.scales.ladders import Ladder, ladder_for
from game.scales.stand_ins import StandIns
from game.slices import Thinking

STRENGTHS = ("random", "easy", "medium", "hard")
"""The weakest first."""

WORK = 1_200_000
"""In microseconds, as estimated from counted moves. No clock is read, so one question always has one answer."""
_THOUGHT_COST = 45
"""Of each slice of a computer player's thinking."""
_LONGEST_GAME = 2_000
_MOVES_IN_A_SLICE = 16
_FIRST_STEP = 0.7
"""As a share of the ladder."""
_SLOWING = 0.6
_SETTLING = 0.15
"""This share of the games is left out of the average, since the climb had only begun."""
_OVERHANG = 1.5
"""A height may sway so far beyond the ladder's ends, or an end could never be the average."""


def weigh(level: Level, variant: str, kinds: Sequence[str], frogs: int | None = None) -> Thinking[list[HeadStart]]:
    """A head start for each seat. Players of one kind get the same, and the strongest get no help."""
    if level.is_puzzle or len(set(kinds)) == 1:
        return [NO_HEAD_START] * len(kinds)
    setup = Setup(level.board, variant, len(kinds), frogs=frogs)
    ladder = ladder_for(setup)
    heights = yield from _Weighing(level, setup, kinds, ladder).run()
    return ladder.head_starts([heights.get(kind, 0) for kind in kinds])


class _Weighing:
    def __init__(self, level: Level, setup: Setup, kinds: Sequence[str], ladder: Ladder) -> None:
        self._level = level
        self._setup = setup
        self._kinds = kinds
        self._ladder = ladder
        self._top = len(ladder.rungs) - 1
        self._stand_ins = StandIns(setup, kinds)
        self._chance = Random("scales")
        self._work = 0
        weaker = sorted(set(kinds), key=STRENGTHS.index)[:-1]
        self._heights = {kind: [0.0] for kind in weaker}
        """After each game that had a winner."""

    def run(self) -> Thinking[dict[str, float]]:
        games = 0
        while self._work < WORK:
            winner = yield from self._play(first=games % len(self._kinds))
            games += 1
            if winner is not None:
                self._climb(self._kinds[winner])
        return {kind: self._on_ladder(_settled(heights)) for kind, heights in self._heights.items()}

    def _climb(self, winning_kind: str) -> None:
        for kind, heights in self._heights.items():
            fair_share = self._kinds.count(kind) / len(self._kinds)
            won = 1 if kind == winning_kind else 0
            step = _FIRST_STEP * self._top * len(self._kinds) / 2 / len(heights) ** _SLOWING
            height = heights[-1] + step * (fair_share - won)
            heights.append(min(max(height, -_OVERHANG), self._top + _OVERHANG))

    def _on_ladder(self, height: float) -> float:
        return min(max(height, 0), self._top)

    def _rung(self, kind: str) -> HeadStart:
        """Between two rungs, the nearer is taken more often."""
        if kind not in self._heights:
            return NO_HEAD_START
        return self._ladder.rungs[int(self._on_ladder(self._heights[kind][-1] + self._chance.random()))]

    def _play(self, first: int) -> Thinking[int | None]:
        """The winner's seat. A Match would keep every state and hash every roll, which leaves time for fewer games."""
        chance = self._chance
        head_starts = tuple(self._stand_ins.equipped(kind, self._rung(kind)) for kind in self._kinds)
        board = self._level.dealt(chance.getrandbits(32)).board
        state = rules.start(replace(self._setup, board=board, first=first, head_starts=head_starts))
        for number in range(_LONGEST_GAME):
            if state.over or self._work >= WORK:
                break
            if state.chance:
                chances = rules.chances(state)
                move = chances.pick(chance.randrange(chances.total))
            else:
                moves = rules.legal_moves(state)
                move = yield from self._stand_ins.think(state, moves, chance)
                self._work += len(moves) * self._ladder.choice_cost + self._stand_ins.take_slices() * _THOUGHT_COST
            state, _ = rules.apply(state, move)
            self._work += self._ladder.move_cost
            if number % _MOVES_IN_A_SLICE == 0:
                yield
        return state.winner


def _settled(heights: Sequence[float]) -> float:
    return fmean(heights[int(len(heights) * _SETTLING) :])
