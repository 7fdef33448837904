"""All that the clips of the ramp work with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.rules.doodle.board import Place
from game.ui.doodle import pictograms
from game.ui.doodle.captions import Caption
from game.ui.doodle.layout import Layout
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import DiceSet, Doodler, Shown
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip, Timeline
from game.ui.kit.text.words import Line
from game.ui.play.characters import Role
from game.ui.play.dice.die import Die
from game.ui.play.dice.throw import Thrower

_CAPTION_SECONDS = 2.2
_BRISK_PACE = 1.2


class Brisk:
    """Plays a computer's clip a little faster than a person's, since three of them in a row are a long wait."""

    def __init__(self, clip: Clip) -> None:
        self._timeline = Timeline(clip)

    def advance(self, seconds: float) -> float | None:
        left = self._timeline.advance(seconds * _BRISK_PACE)
        return None if left is None else left / _BRISK_PACE


@dataclass
class ClipContext:
    shown: Shown
    layout: Layout
    roles: Sequence[Role]
    dice_sets: Sequence[DiceSet]
    thrower: Thrower
    effects: Effects
    feedback: Feedback
    whole: FRect
    is_puzzle: bool
    paying: list[Die] = field(default_factory=list)
    """The dice that pay for the jump or shot that is about to be shown."""

    @property
    def ramp(self) -> Perspective:
        return self.layout.ramp

    def doodler(self, seat: int) -> Doodler:
        return self.shown.ramp.doodlers[seat]

    def stand(self, place: Place, seat: int) -> tuple[Vector2, float]:
        return self.ramp.stand(place, seat, len(self.roles))

    def name(self, seat: int) -> str:
        return self.roles[seat].name

    def likeness(self, seat: int, pose: str = "idle") -> pictograms.Icon:
        return pictograms.doodler(self.roles[seat].character, pose)

    def sound(self, name: str) -> None:
        self.feedback.speaker.play(name)

    def tell(self, caption: Caption, line: Line) -> None:
        """The caption stays while the next clips play, unless one of them has its own."""
        self.shown.caption = caption
        self.shown.caption_seconds = _CAPTION_SECONDS
        self.feedback.voice.say(line)
