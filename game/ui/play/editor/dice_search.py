"""Looks for dice that solve the puzzle in the editor, between frames."""

from collections.abc import Callable
from dataclasses import replace

from game.levels.level import Level
from game.puzzles.dice import with_solving_dice
from game.rules import Ramp
from game.slices import Sliced, Thinking
from game.ui.kit.feedback import Feedback
from game.ui.kit.text.words import spoken

SOLVABLE = spoken("It can be solved!")

_SLICES = 6
"""Most of a frame, since someone is waiting for it."""


class DiceSearch:
    def __init__(self, change: Callable[[Level, bool], None], feedback: Feedback) -> None:
        self._change = change
        self._feedback = feedback
        self._level: Level | None = None
        self._work: Sliced[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, level: Level, same_step: bool = False) -> None:
        self._level = level
        self._work = Sliced(self._search(level, same_step))

    def advance(self, level: Level) -> None:
        """Any change to the level ends the search, whose dice would be for another puzzle."""
        if self._work is None:
            return
        if level == self._level:
            self._work.advance(_SLICES)
        if level != self._level or self._work.done:
            self._work = None

    def _search(self, level: Level, same_step: bool) -> Thinking[None]:
        assert isinstance(level.board, Ramp)
        ramp = yield from with_solving_dice(level.board)
        if ramp is None:
            self._feedback.tell(spoken("I found no dice for it. Try fewer strips, or other pads."), "props/owl")
        elif ramp != level.board:
            self._change(replace(level, board=ramp), same_step)
            self._feedback.speaker.play("toy/ta-da")
            self._feedback.tell(SOLVABLE, "icons/roll")
