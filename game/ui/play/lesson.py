"""A short guided game with set dice, through the real rules. A computer shows each idea; the child repeats it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.bots.coach import pond_advice
from game.levels.level import Level
from game.match import HUMAN, Match, Player
from game.rules import CLASSIC_POND, Move, Ramp, Setup
from game.rules.moves import STOP
from game.rules.quack.board import QuackState
from game.rules.setup import Game
from game.storage.record import Record
from game.ui.kit.text.words import Line, spoken
from game.ui.play.characters import cast
from game.ui.play.controller import Controller
from game.ui.play.view import Offer, View

_TIME_TO_LISTEN = 2.6
_RAMP = Ramp(((7, 0, 0, 0, 8), (5, 0, 7, 0, 0), (0, 9, 0, 4, 0), (3, 0, 5, 0, 6)))
_FOLLOW_THE_HAND = spoken("Click where the hand points.")
_NOW_YOU = spoken("Now you! Click the green button.")


class Step(NamedTuple):
    move: str
    line: Line | None = None
    """Said before the move."""
    otherwise: tuple[str, ...] = ()
    """Another move that the child may choose, and how the lesson then goes on."""


SCRIPTS: dict[Game, list[Step]] = {
    "quack": [
        Step("roll", spoken("Watch! The die shows where the frogs jump.")),
        Step("dice red"),
        Step("roll", _NOW_YOU),
        Step("dice yellow"),
        Step("roll", spoken("Blue is the water. A frog dives in.")),
        Step("dice blue"),
        Step("stop", spoken("After a lucky roll, you may roll again, or stop.")),
        Step("roll", _NOW_YOU),
        Step("dice blue"),
        Step("roll", spoken("Be brave, and roll again!")),
        Step("dice purple"),
        Step("stop", spoken("Now stop, to be safe. Click the hand.")),
        Step("roll", spoken("If frogs sit on the colour already, you have to take them.")),
        Step("dice red"),
        Step("roll", _NOW_YOU),
        Step("dice yellow"),
        Step("roll", spoken("That can happen to anyone.")),
        Step("dice blue"),
        Step("stop"),
        Step("roll", spoken("Whoever has no frogs left wins. Roll!")),
        Step("dice red"),
        Step(
            "roll",
            spoken("Now you choose: roll again, or stop?"),
            ("stop", "roll", "dice blue", "stop", "roll", "dice yellow"),
        ),
        Step("dice yellow"),
    ],
    "doodle": [
        Step("roll", spoken("Watch! We race to the crown.")),
        Step("dice 1 1 3 4 s1"),
        Step("jump 1,1 with 3", spoken("A three pays for the pad with the three.")),
        Step("stop", spoken("Stop, and you are safe on your pad.")),
        Step("roll", _NOW_YOU),
        Step("dice 1 1 1 6 s1"),
        Step("jump 1,5 with 6", spoken("You have a six. Click the glowing pad.")),
        Step("stop", spoken("Now stop, to be safe. Click the hand.")),
        Step("roll"),
        Step("dice 1 1 4 5 s1"),
        Step("jump 2,2 with 4 5", spoken("Dice add up. Four and five make nine.")),
        Step("roll", spoken("You may roll again, with the dice that are left.")),
        Step("dice 1 1 s1"),
        Step("fall", spoken("But if nothing fits, you fall.")),
        Step("roll", _NOW_YOU),
        Step("dice 1 3 5 6 s2"),
        Step("jump 2,4 with 1 3", spoken("One and three make four. Jump!")),
        Step("roll", spoken("Be brave, and roll again!")),
        Step("dice 3 4 s1"),
        Step("jump 3,3 with 3 4"),
        Step("stop"),
        Step("roll"),
        Step("dice 1 1 2 2 shift"),
        Step("shift 1 right", spoken("This symbol slides a strip.")),
        Step("stop"),
        Step("roll"),
        Step("dice 1 1 2 3 shift"),
        Step("shift 4 left", spoken("Slide the top strip, so that you can reach it.")),
        Step("roll"),
        Step("dice 1 3 5 6"),
        Step("jump 4,4 with 3 5", spoken("The first on the top strip wins!")),
    ],
}


def lesson_record(game: Game, players: Sequence[Player]) -> Record:
    """The child keeps the character that they have picked, and the computer starts."""
    roles = sorted(cast(game, players), key=lambda role: role.kind != HUMAN)
    child, guide = (role.character.key for role in roles[:2])
    setup = Setup(_RAMP, "plain", first=1) if game == "doodle" else Setup(CLASSIC_POND, "classic", first=1, frogs=6)
    match = Match(setup, [Player("", HUMAN, child), Player("", "easy", guide)], seed=0)
    return Record(Level("lesson", "", setup.board, shuffle=False), match)


class Lesson(Controller):
    def __init__(self, view: View) -> None:
        super().__init__(view, file=None)
        self._script = SCRIPTS[view.level.game]
        self._told = -1

    @property
    def _step(self) -> Step:
        return self._script[len(self.match.moves)]

    @property
    def pointed_move(self) -> Move | None:
        return self.view.offer.moves[0] if len(self.view.offer.moves) == 1 else None

    def _next(self) -> Move:
        if self._step.line and self._told != len(self.match.moves):
            self._told = len(self.match.moves)
            self.services.tell(self._step.line, "props/owl", seconds=14)
        return rules.parse_move(self._step.move)

    def _chance_move(self) -> Move:
        return self._next()

    def _computer_move(self) -> Move | None:
        return self._next()

    def _ask_person(self) -> None:
        moves = (self._next(), *map(rules.parse_move, self._step.otherwise[:1]))
        self.view.present(Offer(moves, self._choose, self._step.line or _FOLLOW_THE_HAND))
        if isinstance(state := self.match.state, QuackState) and STOP in moves:
            self.view.advice = pond_advice(state, moves[0])  # It shows what there is to be afraid of.

    def _choose(self, move: Move) -> None:
        if str(move) != self._step.move:
            self._script = [*self._script[: len(self.match.moves)], *map(Step, self._step.otherwise)]
        self.commit(move)

    def _pause(self) -> float:
        if self._step.line and not self._hurried:
            return math.inf if self.services.voice.busy else _TIME_TO_LISTEN
        return super()._pause()
