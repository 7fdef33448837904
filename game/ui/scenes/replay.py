"""Watching a game again, in the same view and with the same clips."""

from pygame import FRect

from game.match import Match
from game.storage.record import Record
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import pause
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, INK, PAPER
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.clip_player import ClipPlayer
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.board import BoardScene
from game.ui.scenes.progress_bar import progress_bar, share_out
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_BETWEEN_MOVES = 0.45
_HOLE = (15, 9)
_FIRST_HOLE = 16
_HOLE_EVERY = 30
_EDGE = 17
_PAUSE = ("icons/pause", spoken("Pause"))
_PLAY = ("icons/play", spoken("Play"))
_WATCH_AGAIN = ("icons/watch", spoken("Watch again"))


class ReplayScene(BoardScene):
    """The view's match starts with all its moves undone, and each step brings one back."""

    opens = Opens.ABOVE_HOME  # The replay of a test play leads back to the editor too.

    def __init__(self, go: Router, services: Services, route: routes.Replay) -> None:
        played = route.record.match
        record = Record(route.record.level, Match(played.setup, played.players, played.seed))
        record.match.undone = list(played.moves)
        super().__init__(go, services, record, ClipPlayer(services.view_of(record), services.preferences))
        self.playing = True

    @property
    def busy(self) -> bool:
        return self.playing or self.clips.busy

    def hurry(self) -> None:
        self.clips.hurry()

    def update(self, seconds: float) -> None:
        self.update_toys(seconds)
        self.clips.update(seconds)
        if self.playing and not self.clips.busy:
            self.playing = bool(self.match.undone)
            if self.playing:
                self.clips.add(pause(_BETWEEN_MOVES))
                self._advance()

    def targets(self) -> list[Target]:
        button_area, bar_area = share_out(self.view.progress_area)
        player = self.view.roles[self.match.state.turn]
        return [
            self._play_or_pause(button_area),
            progress_bar(bar_area, self._progress, player, self._seek),
            self.speed_button(),
            bar_button(self.viewport, "step back", self._step_back if self.match.moves else None),
            bar_button(self.viewport, "step on", self._step_on if self.match.undone else None),
        ]

    def home_button(self) -> list[Target]:
        """At the end the hand shows the way out, or a child who follows it would watch for ever."""
        (home,) = super().home_button()
        home.suggested = not self.match.undone
        return [home]

    def draw(self, canvas: Canvas, hot: str) -> None:
        """Between the perforated edges of a film, so that nobody takes it for a game that waits for them."""
        super().draw(canvas, hot)
        edge = FRect(0, 0, canvas.rect.w, _EDGE)

        def markup() -> str:
            places = range(_FIRST_HOLE, round(edge.w), _HOLE_EVERY)
            holes = (svg.rounded(box((x, _EDGE / 2), _HOLE), radius=3, fill=PAPER) for x in places)
            return svg.rounded(edge, 0, INK) + "".join(holes)

        for y in (_EDGE / 2, canvas.rect.bottom - _EDGE / 2):
            canvas.put(canvas.shape("film", edge, markup), (edge.centerx, y))

    @property
    def _progress(self) -> float:
        return len(self.match.moves) / max(1, len(self.match.moves) + len(self.match.undone))

    def _play_or_pause(self, rect: FRect) -> Target:
        """Where a player would find Roll."""
        if self.playing:
            look = _PAUSE
        elif self.busy or self.match.undone:
            look = _PLAY
        else:
            look = _WATCH_AGAIN
        picture, label = look
        target = button("play or pause", rect, picture, self._toggle, label, colour=BLUE_LIGHT, lively=not self.playing)
        target.in_bar = True
        target.suggested = bool(self.match.undone)
        return target

    def _seek(self, share: float) -> None:
        """Goes to the first choice of a player that lies so far into the game, and waits there."""
        match = self.match
        self.playing = False
        before = len(match.moves)
        length = round(share * (before + len(match.undone)))
        match.rewind(min(length, before))
        while match.undone and (len(match.moves) < length or match.state.chance):
            match.play(match.undone[0])
        if len(match.moves) != before or self.clips.busy:
            self.clips.cut(self.viewport)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and not self.match.undone:
            self._jump_to(0)

    def _step_on(self) -> None:
        self.playing = False
        if self.clips.busy:
            self.clips.cut(self.viewport)
        self._advance()

    def _step_back(self) -> None:
        self.playing = False
        choices = [length for length, state in enumerate(self.match.states[:-1]) if not state.chance]
        self._jump_to(max(choices, default=0))

    def _advance(self) -> None:
        """One choice of a player, with the rolls and draws that follow it."""
        match = self.match
        self.clips.show(match.play(match.undone[0]))
        while match.undone and match.state.chance:
            self.clips.show(match.play(match.undone[0]))

    def _jump_to(self, length: int) -> None:
        self.match.rewind(length)
        self.clips.cut(self.viewport)
        self.go.dissolve()
