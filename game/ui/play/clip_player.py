"""Plays the clips of moves that have already been made."""

from game.rules.events import Events
from game.ui.kit.motion.timeline import Attention, Clip, Timeline
from game.ui.kit.viewport import Viewport
from game.ui.play.view import NO_OFFER, View

_HURRY = 9


class ClipPlayer:
    def __init__(self, view: View) -> None:
        self.view = view
        self._timeline = Timeline()
        self._hurried = False

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    def add(self, clip: Clip) -> None:
        self.view.present(NO_OFFER)
        self._timeline.add(clip)

    def show(self, events: Events) -> None:
        for event in events:
            self.add(self.view.clip(event))

    def hurry(self) -> None:
        self._hurried = self.busy

    def cut(self, viewport: Viewport) -> None:
        """Drops all clips, and shows the match as it stands."""
        self._timeline, self._hurried = Timeline(), False
        self.view.effects.clear()
        self.view.rebuild(viewport)
        self.view.present(NO_OFFER)

    def update(self, seconds: float) -> None:
        services = self.view.services
        seconds *= _HURRY if self._hurried else services.pace
        self.view.effects.calm = services.settings.reduced_motion
        self.view.effects.advance(seconds)
        before = self._timeline.beat
        self._timeline.advance(seconds)
        beat = self._timeline.beat
        if beat is None or (beat is not before and isinstance(beat, Attention)):
            self._hurried = False
