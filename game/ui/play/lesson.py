"""A short guided game with set dice, through the real rules. A computer shows each idea; the child repeats it."""

from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.bots import Bots
from game.levels.level import Level
from game.match import HUMAN, Match, Player
from game.rules import Move, Setup
from game.rules.events import Events, Rolled
from game.storage.preferences import Preferences
from game.storage.record import Record
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.timeline import Attention, Clip, Until
from game.ui.kit.text.words import Line, spoken
from game.ui.play.characters import Role
from game.ui.play.controller import Controller
from game.ui.play.view import Offer, View

GUIDE = 1
"""The computer's seat."""
NOW_YOU = spoken("Now you! Click the green button.")
_FOLLOW_THE_HAND = spoken("Click where the hand points.")
_TIME_TO_LISTEN = 2.6
_TIME_TO_LOOK = 1.6
_TIME_TO_READ = 14


class Step(NamedTuple):
    move: str
    line: Line | None = None
    """Said before a player's move, but after a roll of the dice, once they have landed."""
    otherwise: tuple[str, ...] = ()
    """Another move that the child may choose, and how the lesson then goes on."""


class Script(NamedTuple):
    setup: Setup
    steps: Sequence[Step]


def lesson_record(script: Script, roles: Sequence[Role]) -> Record:
    """The child keeps the character that they have picked. There must be two roles at least."""
    child, guide, *_ = sorted(roles, key=lambda role: role.kind != HUMAN)
    players = [
        Player("", HUMAN, child.character.key, drawing=child.character.drawing),
        Player("", "easy", guide.character.key),
    ]
    return Record(Level("lesson", "", script.setup.board, shuffle=False), Match(script.setup, players, seed=0))


class LessonController(Controller):
    def __init__(
        self, script: Script, match: Match, view: View, feedback: Feedback, preferences: Preferences, bots: Bots
    ) -> None:
        super().__init__(match, view, feedback, preferences, bots)
        self._steps = script.steps
        self._last_told = -1

    @property
    def _step(self) -> Step:
        return self._steps[len(self.match.moves)]

    @property
    def pointed_move(self) -> Move | None:
        moves = self.view.offer.moves
        return moves[0] if len(moves) == 1 else None

    @property
    def insists(self) -> bool:
        return super().insists or self.view.waits_for_a_person

    def _scripted_move(self) -> Move:
        """Says the step's line too, the first time that it is asked for."""
        if self._step.line and self._last_told != len(self.match.moves):
            self._last_told = len(self.match.moves)
            self.feedback.tell(self._step.line, "props/owl", _TIME_TO_READ)
        return rules.parse_move(self._step.move)

    def _chance_move(self) -> Move:
        return rules.parse_move(self._step.move)

    def _show(self, events: Events) -> None:
        last_step = self._steps[len(self.match.moves) - 1]
        for event in events:
            self.clips.show((event,))
            if isinstance(event, Rolled) and last_step.line:
                self.clips.add(self._explain(last_step.line, event.seat))

    def _explain(self, line: Line, seat: int) -> Clip:
        """The guide waits until the child has heard what the dice mean. The child may act on them at once."""
        self.feedback.notices.show(line, "props/owl", _TIME_TO_READ)
        self.feedback.voice.say(line)
        if seat == GUIDE:
            yield Attention(_TIME_TO_LOOK)
            yield Until(lambda: self._hurried or not self.feedback.voice.busy)

    def _computer_move(self) -> Move | None:
        return self._scripted_move()

    def _ask_person(self) -> None:
        moves = [self._scripted_move()]
        if self._step.otherwise:
            moves.append(rules.parse_move(self._step.otherwise[0]))
        self.view.present(Offer(tuple(moves), self._choose, self._step.line or _FOLLOW_THE_HAND))

    def _choose(self, move: Move) -> None:
        if str(move) != self._step.move:
            steps_so_far = self._steps[: len(self.match.moves)]
            self._steps = [*steps_so_far, *map(Step, self._step.otherwise)]
        self.commit(move)

    def _has_waited_enough(self) -> bool:
        if self._step.line and not self._hurried:
            return self._since_clips >= _TIME_TO_LISTEN and not self.feedback.voice.busy
        return super()._has_waited_enough()
