"""Plays the clips of moves that have already been made."""

from game.rules.events import Events
from game.storage.preferences import Preferences
from game.ui.kit.motion.timeline import Attention, Clip, Timeline
from game.ui.kit.viewport import Viewport
from game.ui.play.view import NO_OFFER, Introduction, View

_PACE = {"slow": 0.65, "normal": 1.0, "fast": 1.7}
_HURRIED_PACE = 9


class ClipPlayer:
    def __init__(self, view: View, preferences: Preferences) -> None:
        self.view = view
        self._preferences = preferences
        self._timeline = Timeline()
        self._hurried = False

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def pace(self) -> float:
        return _PACE[self._preferences.settings.speed]

    def add(self, clip: Clip) -> None:
        self.view.present(NO_OFFER)
        self._timeline.add(clip)

    def show(self, events: Events) -> None:
        for event in events:
            self.add(self.view.clip(event))
            introduction = self.view.introduction(event)
            if introduction and introduction.topic not in self._preferences.settings.seen:
                self.add(self._once(introduction))

    def _once(self, introduction: Introduction) -> Clip:
        """A topic counts as seen only when its turn on the timeline comes, since the game may be left before."""
        if self._preferences.first_time(introduction.topic):
            yield from introduction.clip

    def hurry(self) -> None:
        self._hurried = self.busy

    def cut(self, viewport: Viewport) -> None:
        """Drops all clips, and shows the match as it stands."""
        self._timeline = Timeline()
        self._hurried = False
        self.view.effects.clear()
        self.view.rebuild(viewport)
        self.view.present(NO_OFFER)

    def update(self, seconds: float) -> None:
        seconds *= _HURRIED_PACE if self._hurried else self.pace
        self.view.effects.calm = self._preferences.settings.reduced_motion
        self.view.effects.advance(seconds)
        self.view.advance(seconds)
        before = self._timeline.beat
        self._timeline.advance(seconds)
        beat = self._timeline.beat
        needs_attention = beat is not before and isinstance(beat, Attention)
        if beat is None or needs_attention or self.view.waits_for_a_person:
            self._hurried = False
