"""All that the clips of the pond work with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip, Timeline
from game.ui.kit.text.words import Line
from game.ui.play.characters import Role
from game.ui.quack.layout import Layout
from game.ui.quack.shown import Shown


@dataclass
class ClipContext:
    shown: Shown
    layout: Layout
    roles: Sequence[Role]
    effects: Effects
    feedback: Feedback
    places_by_hand: Callable[[int], bool]
    """By seat."""
    flourish: Random
    """Varies how the die rolls and how frogs leap, never where they end."""
    explained: set[Line] = field(default_factory=set)
    """The errands that the voice has explained in this game."""
    lucky_rolls: int = 0
    """In this turn."""
    _asides: list[Timeline] = field(default_factory=list)

    def sound(self, name: str) -> None:
        self.feedback.speaker.play(name)

    def aside(self, clip: Clip) -> None:
        """Plays a clip that the game does not wait for."""
        timeline = Timeline(clip)
        timeline.advance(0)
        self._asides.append(timeline)

    def advance(self, seconds: float) -> None:
        for timeline in list(self._asides):
            timeline.advance(seconds)
        self._asides = [timeline for timeline in self._asides if timeline.busy]
        self.shown.live(seconds, self.layout.lilies)
