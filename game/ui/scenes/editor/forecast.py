"""Can the level be won, and how long does it take? Worked out between frames, for two players or a puzzle's one."""

from game.bots import Bots
from game.levels.level import Level
from game.levels.winnable import Judgement, Verdict, judge
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.ways import count_ways
from game.rules import Ramp
from game.rules.setup import FEWEST_PLAYERS
from game.simulation import Series, Summary
from game.slices import Sliced, Thinking
from game.ui.kit.text.words import Line, counted, spoken
from game.ui.play.editor.dice_search import SOLVABLE
from game.ui.play.owl import THINKING
from game.ui.play.puzzle import NO_SOLUTION

_VERY_LONG = spoken("It may take very long.")
_GAMES = 15
_MOVE_LIMIT = 1200
_MOST_UNFINISHED = 3
"""With these limits the answer comes before an idle window goes to rest."""


class Forecast:
    """What is known so far: first the verdict, then the detail."""

    def __init__(self, level: Level, variant: str, bots: Bots) -> None:
        self.level = level
        self._variant = variant
        self.picture = "props/owl"
        self.verdict = THINKING
        self.detail: Line | None = None
        self.work = Sliced(self._solve() if level.is_puzzle else self._think(bots))

    def is_about(self, level: Level) -> bool:
        """A level's name and its looks change nothing."""
        known = self.level
        return (level.board, level.shuffle, level.variant, level.frogs) == (
            known.board,
            known.shuffle,
            known.variant,
            known.frogs,
        )

    def _solve(self) -> Thinking[None]:
        """The search for one win is far quicker than the count of all."""
        assert isinstance(self.level.board, Ramp)
        start = puzzle_start(self.level.board)
        answer = yield from solve(start)
        if answer.verdict == "dead end":
            self.picture = "icons/sad"
            self.verdict = NO_SOLUTION
            self.detail = spoken("Click here to find dice for it.")
        elif answer.verdict == "too large":
            self.picture = "icons/warning"
            self.verdict = spoken("Can it be won? Not sure.")
        else:
            self.picture = "icons/happy"
            self.verdict = SOLVABLE
            ways = yield from count_ways(start)
            if ways.exact:
                self.detail = counted("In just one way.", "In {count} ways.", ways.count)
            else:
                self.detail = counted("In at least one way.", "In at least {count} ways.", max(1, ways.count))

    def _think(self, bots: Bots) -> Thinking[None]:
        by_dice = yield from judge(self.level)
        judgement = by_dice
        if by_dice.verdict is not Verdict.YES and self._variant != "plain":
            judgement = yield from judge(self.level, self._variant)
        self._announce(judgement, by_dice)
        if judgement.verdict is Verdict.NO:
            self.detail = spoken("Try more pads, or smaller numbers.")
            return
        self.detail = yield from self._length(bots)
        if judgement.verdict is Verdict.UNKNOWN and self.detail != _VERY_LONG:
            # No proof for every shuffle, but games that were won say more than "not sure".
            self.picture = "minds/medium"
            self.verdict = spoken("The computer could win it.")

    def _announce(self, judgement: Judgement, by_dice: Judgement) -> None:
        """`by_dice` is the judgement of a game without tiles."""
        if judgement.verdict is Verdict.NO:
            self.picture = "icons/sad"
            self.verdict = spoken("Some shuffles can't be won.") if judgement.bad_order else spoken("It can't be won.")
        elif judgement.verdict is Verdict.UNKNOWN:
            needs_tiles = by_dice.verdict is Verdict.NO and not by_dice.bad_order
            self.picture = "icons/warning"
            self.verdict = spoken("Dice alone can't win it.") if needs_tiles else spoken("Can it be won? Not sure.")
        else:
            self.picture = "icons/happy"
            self.verdict = spoken("It can be won!") if judgement is by_dice else spoken("It can be won with tiles.")

    def _length(self, bots: Bots) -> Thinking[Line]:
        series = Series(self.level, self._variant, frogs=self.level.frogs, move_limit=_MOVE_LIMIT)
        summary = Summary(FEWEST_PLAYERS)
        for number in range(_GAMES):
            result = yield from series.game(number, bots)
            summary.add(result)
            if summary.unfinished > _MOST_UNFINISHED:
                return _VERY_LONG
        return counted("It takes about one turn.", "It takes about {count} turns.", summary.turns() or 0)
