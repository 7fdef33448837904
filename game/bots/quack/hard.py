"""The hard player of Quack."""

from math import prod

from game.bots.memo import Memo
from game.bots.quack.duel import TOLERANCE, Duel
from game.bots.quack.pace import worth_rolling
from game.bots.quack.patterns import Patterns, list_patterns
from game.rules.moves import ROLL, STOP, Move
from game.rules.quack.board import Pond, QuackState
from game.slices import Thinking

DIVES_AHEAD = 12
"""With more than two players, for how many blue rolls a turn is followed. Longer lucky runs are too rare to matter."""


class PondStudy:
    """What the hard player has worked out about one pond in one variant."""

    def __init__(self, patterns: Patterns, younger: bool) -> None:
        self._patterns = patterns
        self._younger = younger
        self._duel = Duel(patterns, younger)
        self._pace: Memo[int, list[bool]] = Memo(lambda players: worth_rolling(patterns, younger, players), room=3)

    def choose(self, state: QuackState) -> Thinking[Move]:
        mine, *rivals = state.frogs[state.turn :] + state.frogs[: state.turn]
        pattern = self._patterns.find(state.taken)
        if len(rivals) == 1:
            gain = yield from self._gain_in_duel(mine, rivals[0], pattern)
        else:
            gain = yield from self._gain_in_crowd(mine, rivals, pattern)
        if abs(gain) > 10 * TOLERANCE:
            return ROLL if gain > 0 else STOP
        return (yield from self.choose_by_pace(state))

    def choose_by_pace(self, state: QuackState) -> Thinking[Move]:
        """Quick, and blind to how near anyone is to winning."""
        rolls = yield from self._pace.get(len(state.frogs))
        return ROLL if rolls[self._patterns.find(state.taken)] else STOP

    def _gain_in_duel(self, mine: int, theirs: int, pattern: int) -> Thinking[float]:
        """What rolling adds to the chance of winning; 0 if there are too many frogs to tell."""
        if not (yield from self._duel.solve(mine + theirs + self._patterns.all[pattern].frogs)):
            return 0.0
        return self._duel.chance(mine, theirs, pattern) - (1 - self._duel.chance(theirs, mine, pattern))

    def _gain_in_crowd(self, mine: int, rivals: list[int], pattern: int) -> Thinking[float]:
        """The same for more rivals, as an estimate: winning is taken to mean winning a duel against each of them."""
        patterns = self._patterns.all
        water = self._patterns.water
        to_lose = mine + patterns[pattern].frogs
        if self._duel.closed or not (yield from self._duel.solve(to_lose + max(rivals))):
            return 0.0

        def passing(frogs: int, pond: int) -> float:
            return prod(1 - self._duel.chance(theirs, frogs, pond) for theirs in rivals) if frogs > 0 else 1.0

        # Frogs that go onto a lily stay in `left`, so only blue leads from one round of this loop to the one before.
        first = max(to_lose - DIVES_AHEAD, 1)
        choosing = [passing(first - 1 - pond.frogs, index) for index, pond in enumerate(patterns)]
        gains = [0.0] * len(patterns)
        for left in range(first, to_lose + 1):
            for index, pond in enumerate(patterns):
                frogs = left - pond.frogs
                if frogs > 0:
                    roll = water * choosing[index] + sum(step.chance * choosing[step.pattern] for step in pond.free)
                    for step in pond.taken:
                        roll += step.chance * passing(frogs if self._younger else frogs + step.frogs, step.pattern)
                    stop = passing(frogs, index)
                    choosing[index] = max(roll, stop)
                    gains[index] = roll - stop
                    yield
        return gains[pattern]


def study_pond(pond_and_variant: tuple[Pond, bool]) -> Thinking[PondStudy]:
    pond, younger = pond_and_variant
    return PondStudy((yield from list_patterns(pond)), younger)
