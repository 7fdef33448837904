"""All that the clips of the ramp work with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from pygame import FRect, Vector2

from game.rules.doodle.board import Place
from game.rules.doodle.dice import Dice
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.layout import Layout
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import Doodler, Picture
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.play.characters import Role


@dataclass
class ClipContext:
    picture: Picture
    layout: Layout
    roles: Sequence[Role]
    effects: Effects
    feedback: Feedback
    whole: FRect
    flourish: Random = field(default_factory=lambda: Random(1))
    """Varies how the dice tumble, never what they show."""
    picker: Picker | None = None
    """The latest person's, which knows which of two equal dice they meant."""
    paid: Dice = ()
    """The dice that pay for the jump that is about to be shown."""

    @property
    def ramp(self) -> Perspective:
        return self.layout.ramp

    def doodler(self, seat: int) -> Doodler:
        return self.picture.board.doodlers[seat]

    def stand(self, place: Place, seat: int) -> tuple[Vector2, float]:
        return self.ramp.stand(place, seat, len(self.roles))

    def sound(self, name: str) -> None:
        self.feedback.speaker.play(name)
