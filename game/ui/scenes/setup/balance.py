"""The scales at work in the set-up: while they are on, the head starts follow the board and the players."""

from typing import NamedTuple

from game.levels.level import Level
from game.rules import HeadStart, Setup
from game.rules.head_start import NO_HEAD_START
from game.scales.ladders import ladder_for
from game.scales.weighing import weigh
from game.slices import Sliced
from game.storage.settings import Choices
from game.ui.scenes.setup.form import Form

_SLICES_A_FRAME = 9
"""Someone is waiting for the answer, and nothing else moves much, so the scales get most of each frame."""


class _Question(NamedTuple):
    level: Level
    variant: str
    kinds: tuple[str, ...]
    frogs: int | None


class Balance:
    def __init__(self, form: Form, stored: Choices | None) -> None:
        self._form = form
        self.is_on = bool(stored and stored.weighed)
        self._answers: dict[_Question, list[HeadStart]] = {}
        self._weighing: tuple[_Question, Sliced[list[HeadStart]]] | None = None
        if stored and stored.weighed and stored == form.choices_to_store(weighed=True) and not form.level.is_puzzle:
            self._answers[self._question] = [player.head_start for player in stored.players]

    @property
    def _question(self) -> _Question:
        form = self._form
        return _Question(form.level, form.variant, tuple(map(form.seating.strength, form.keys)), form.pieces)

    @property
    def busy(self) -> bool:
        return self.is_on and not self._form.level.is_puzzle and self._question not in self._answers

    @property
    def has_given_all(self) -> bool:
        """Someone has the largest head start that there is, which may not be enough."""
        form = self._form
        ladder = ladder_for(Setup(form.level.board, form.variant, len(form.keys), frogs=form.pieces))
        return any(player.head_start == ladder.rungs[-1] for player in form.seats)

    def switch_on(self) -> None:
        self.is_on = True

    def clear(self) -> None:
        self.is_on = False
        self._give([NO_HEAD_START] * len(self._form.keys))

    def give_by_hand(self, key: str, head_start: HeadStart) -> None:
        self.is_on = False
        self._form.seating.give(key, head_start)

    def update(self) -> None:
        """Until there is an answer, nobody has a head start."""
        if not self.is_on or self._form.level.is_puzzle:
            return
        question = self._question
        if question not in self._answers:
            self._work_on(question)
        self._give(self._answers.get(question, [NO_HEAD_START] * len(question.kinds)))

    def _work_on(self, question: _Question) -> None:
        if self._weighing is None or self._weighing[0] != question:
            self._weighing = (question, Sliced(weigh(*question)))
        _, work = self._weighing
        if answer := work.advance(_SLICES_A_FRAME):
            self._answers[question] = answer

    def _give(self, head_starts: list[HeadStart]) -> None:
        for key, head_start in zip(self._form.keys, head_starts, strict=True):
            self._form.seating.give(key, head_start)
