"""The toys on one screen: they take touches, play their stories, and are drawn."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Vector2

from game.ui.kit.controls.target import Target, toy
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.sound.speaker import Speaker
from game.ui.play.toys.placing import Placed
from game.ui.play.toys.story import Step, Story
from game.ui.play.toys.toy import Moment

EFFECTS: dict[str, Callable[[Effects, Vector2, float], None]] = {
    "splash": Effects.splash,
    "rings": Effects.rings,
    "sparkle": lambda effects, at, width: effects.sparkle(at, width * 0.7),
    "puff": lambda effects, at, width: effects.puff(at, width * 0.7),
    "dust": Effects.dust,
}
"""Any other effect is a picture that floats up."""

_AT_REST = Story()
_FIRST_MOMENT = 0.001
"""Played with the touch itself, so that the first sound does not wait for a frame."""
_FEET = 0.92
"""How far down in its box a toy stands."""
_BOB_SECONDS = 3.1
_BLINK_EVERY_SECONDS = 4.3
_BLINK_SECONDS = 0.14
_PHASE_WAVELENGTH = 263
"""Keeps neighbours from bobbing and blinking in step."""


class _LiveToy:
    def __init__(self, placed: Placed) -> None:
        self.placed = placed
        self.touches = 0
        self.story: Story | None = None
        self.time = 0.0
        self.still = 0.0
        """The one moment of the story that is shown with reduced motion."""
        self.touched_again = False

    def begin(self) -> None:
        self.touches += 1
        self.story = self.placed.toy.story_for(self.touches)
        self.time = 0
        self.still = self.placed.toy.telling_time(self.story)
        self.touched_again = False

    def moment(self, story: Story, time: float, rise: float = 0) -> Moment:
        return Moment(self.placed.toy, self.placed.rect.move(0, -rise), story, time, self.placed.mirrored)


class Playground:
    def __init__(self, placed: Sequence[Placed], speaker: Speaker) -> None:
        self._toys = [_LiveToy(each) for each in placed]
        self._speaker = speaker
        self._effects = Effects()
        self._targets = [self._target(live) for live in self._toys]

    def _target(self, live: _LiveToy) -> Target:
        side = " mirrored" if live.placed.mirrored else ""
        return toy(f"toy {live.placed.toy.name}{side}", live.placed.rect, partial(self._touch, live))

    def targets(self) -> list[Target]:
        return list(self._targets)

    def touch_all(self) -> None:
        """For a screen that has targets of its own for its toys."""
        for live in self._toys:
            self._touch(live, Vector2(live.placed.rect.center))

    @property
    def playing(self) -> bool:
        return any(live.story is not None for live in self._toys)

    def _touch(self, live: _LiveToy, point: Vector2) -> None:
        if live.story is None:
            live.begin()
            self._play_on(live, _FIRST_MOMENT)
        else:
            # Breaking a story off would make the toy jump, so the next one waits.
            live.touched_again = True
            self._effects.sparkle(point, live.placed.rect.w / 2)
            self._speaker.play("toy/twinkle", volume=0.5)

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._effects.calm = reduced_motion
        self._effects.advance(seconds)
        for live in self._toys:
            self._play_on(live, seconds)

    def _play_on(self, live: _LiveToy, seconds: float) -> None:
        story = live.story
        if story is None:
            return
        for part, step in story.beginning(live.time, live.time + seconds):
            self._cue(step, live.moment(story, step.start), part)
        live.time += seconds
        if live.time >= story.seconds:
            live.story = None
            if live.touched_again:
                live.begin()

    def _cue(self, step: Step, moment: Moment, part: str) -> None:
        if step.sound:
            self._speaker.play(step.sound)
        if step.effect in EFFECTS:
            EFFECTS[step.effect](self._effects, moment.pivot_on_screen(part), moment.rect.w)
        elif step.effect:
            self._effects.float_up(step.effect, moment.pivot_on_screen(part), moment.rect.w)

    @property
    def resting(self) -> tuple[Hashable, ...]:
        """All that `draw` depends on, for a screen that paints it into a background."""
        return tuple((live.placed.toy, tuple(live.placed.rect), live.story is None) for live in self._toys)

    def draw(self, canvas: Canvas) -> None:
        """The toys at rest, each as one small image. They belong straight on the scenery."""
        for live in self._toys:
            rect = live.placed.rect
            if live.placed.shelf:
                canvas.sprite(live.placed.shelf, (rect.centerx, rect.top + rect.h * _FEET), rect.w)
            if live.story is None:
                _draw_at_rest(canvas, live.placed)

    def draw_over(self, canvas: Canvas) -> None:
        """The toys that play. They may leap in front of the board for a moment."""
        for live in self._toys:
            if live.story is not None:
                time = live.still if self._effects.calm else live.time
                live.moment(live.story, time, _bob(canvas, live.placed)).draw(canvas)
        self._effects.draw(canvas)


def _bob(canvas: Canvas, placed: Placed) -> float:
    height = placed.toy.bob * placed.rect.w / placed.toy.box.w
    return height * canvas.sway(_BOB_SECONDS, placed.rect.x / _PHASE_WAVELENGTH)


def _draw_at_rest(canvas: Canvas, placed: Placed) -> None:
    blinks = canvas.now_and_then(_BLINK_EVERY_SECONDS, _BLINK_SECONDS, placed.rect.x / _PHASE_WAVELENGTH)
    story = placed.toy.blink if blinks and placed.toy.blink else _AT_REST

    def paint(sheet: Canvas) -> None:
        Moment(placed.toy, placed.rect.move_to(topleft=(0, 0)), story, 0, placed.mirrored).draw(sheet)

    image = canvas.stamp(("toy", placed.toy, placed.mirrored, story is _AT_REST), placed.rect.size, paint)
    canvas.put(image, Vector2(placed.rect.center) - (0, _bob(canvas, placed)))
