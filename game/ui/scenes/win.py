"""The party in the place where the game was played: a crown, kind words, the concert, and what to do next."""

from functools import partial

from pygame import FRect, Vector2

from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip, Timeline, Tween, Until
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.characters import wins
from game.ui.play.numbering import number_of
from game.ui.play.party.concert import Concert
from game.ui.play.party.guests import Dancer, bubble_of, paint_kind_word
from game.ui.play.party.layout import GUEST, WINNER, PartyLayout
from game.ui.play.party.moments import NEARLY_WON, one_each
from game.ui.play.portraits import portrait
from game.ui.play.puzzle import SOLVED
from game.ui.play.scenery import draw_scenery
from game.ui.scenes import routes
from game.ui.scenes.album.gifts import StickerGifts
from game.ui.scenes.base import BaseScene
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services
from game.ui.scenes.toys import party_toys

_DEAF_FOR = 1.0
"""The clicks that hurried the last clip must not choose a button here."""
_KIND_WORD_SECONDS = 2.4
_WE_ALL_WIN = spoken("We all win!")


class WinScene(BaseScene):
    opens = Opens.ON_TOP
    music = ""

    def __init__(self, go: Router, services: Services, route: routes.Win) -> None:
        super().__init__(go, services)
        self._record = route.record
        self._onward = route.onward
        replay = partial(go.to, routes.Replay(route.record))
        self._look_back = route.second_try or Answer("watch", "icons/watch", spoken("Watch again"), replay)
        match = route.record.match
        self._game = services.games[route.record.level.game]
        roles = self._game.cast(match.players)
        winner = match.state.winner or 0
        others = [seat for seat in range(len(roles)) if seat != winner]
        self._winner = Dancer(roles[winner], WINNER, crowned=True)
        self._guests = [Dancer(roles[seat], GUEST, crowned=seat in match.crowned) for seat in others]
        self.kind_words = one_each([list(self._game.best_moments(match, seat)) for seat in others])
        (self._winners_word,) = one_each(
            [[it for it in self._game.best_moments(match, winner) if it.praise != NEARLY_WON]]
        )
        self.headline = wins(roles[winner].name)
        if route.record.level.is_puzzle:
            self.headline = SOLVED
        elif len(match.crowned) > 1:
            self.headline = _WE_ALL_WIN
            self.greeting = _WE_ALL_WIN
        self._age = 0.0
        self._effects = Effects()
        self._effects.calm = services.settings.reduced_motion
        self._effects.confetti(self.viewport.rect, seconds=5)
        self._band = self._game.band(match)
        self.concert = Concert(self._band, services.feedback, self._effects, number_of(match.seed))
        self._seats = [winner, *others]
        self.gifts = StickerGifts(go, services, route.record, self._effects)
        self._programme = Timeline(self._open_the_party())
        self.resized()

    def resized(self) -> None:
        self._layout = PartyLayout(self.viewport, len(self._guests))
        self.gifts = self.gifts.laid_out(self._layout, self._seats)
        covered = self._layout.covered() + self.gifts.covered()
        self.toys = party_toys(self.services, self._record.level, self.viewport, covered)

    def _open_the_party(self) -> Clip:
        """The last kind word is said over the tune's introduction."""
        voice = self.services.voice
        yield Tween(0.4)
        yield Until(lambda: not voice.busy)
        yield from self.gifts.ceremony()
        if not self._winner.role.robot:
            self._cheer()
            yield Tween(_KIND_WORD_SECONDS)
        for index in range(len(self._guests)):
            if index > 0:
                yield Tween(_KIND_WORD_SECONDS)
                yield Until(lambda: not voice.busy)
            self._praise(index)
        if not self.concert.singing:
            self.concert.start_or_stop()

    def _praise(self, index: int) -> None:
        guest = self._guests[index]
        guest.since_jump = 0
        self._effects.sparkle(Vector2(guest.rect(self._layout.guests[index]).center), 130)
        self.services.voice.interrupt(spoken("{name}", name=guest.role.character.name))
        self.services.voice.say(self.kind_words[index].praise)

    def _cheer(self) -> None:
        self._winner.since_jump = 0
        self.services.speaker.play("toy/cheer")
        self.services.voice.interrupt(self._winners_word.praise)
        self._effects.sparkle(self._layout.winner - (0, WINNER * 0.8), 190)

    @property
    def busy(self) -> bool:
        return self._age < _DEAF_FOR

    @property
    def keeps_awake(self) -> bool:
        return self.busy or self._programme.busy or self.concert.singing

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.update_toys(seconds)
        self.gifts.update(seconds)
        self._programme.advance(seconds)
        self.concert.update(seconds, self._layout.singers)
        self._effects.advance(seconds)
        for dancer in (self._winner, *self._guests):
            dancer.since_jump += seconds

    def targets(self) -> list[Target]:
        return [*self._toys(), *self._buttons(), *self.gifts.targets()]

    def _toys(self) -> list[Target]:
        def guest(index: int, foot: Vector2) -> Target:
            rect = self._guests[index].rect(foot).union(bubble_of(self._guests[index], foot))
            return toy(f"guest {index}", rect, lambda point: self._praise(index))

        layout = self._layout
        return [
            toy("winner", self._winner.rect(layout.winner), lambda point: self._cheer()),
            *(guest(index, foot) for index, foot in enumerate(layout.guests)),
            *self.concert.targets(layout.singers),
        ]

    def _buttons(self) -> list[Target]:
        answer = self._onward
        onward = button(
            answer.key,
            self._layout.onward,
            answer.picture,
            answer.act,
            answer.label,
            colour=GREEN,
            captioned=True,
            lively=True,
        )
        onward.suggested = not self._programme.busy and self.concert.left_alone
        tune, beside_it = self._layout.small_buttons
        label = spoken("Stop") if self.concert.singing else spoken("Another song")
        music = button("tune", tune, "icons/music", self.concert.start_or_stop, label, chosen=self.concert.singing)
        back = self._look_back
        return [onward, music, button(back.key, beside_it, back.picture, back.act, back.label)]

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout = self._layout
        canvas.background((self._record, self._winner.role), self._paint_the_place, depth=1)
        self.toys.draw(canvas)
        beat = self.concert.beat if self.concert.singing else abs(canvas.sway(1.4))
        for guest, foot in zip(self._guests, layout.guests, strict=True):
            guest.draw(canvas, foot, beat)
        self._winner.draw(canvas, layout.winner, beat)
        self.concert.draw(canvas, layout.singers)
        self.toys.draw_over(canvas)
        self._effects.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.gifts.draw(canvas)

    def warm_up(self, canvas: Canvas) -> None:
        self.concert.warm_up(canvas, self._layout.singers)

    def _paint_the_place(self, canvas: Canvas) -> None:
        layout = self._layout
        heart = layout.winner - (0, WINNER * 0.43)
        draw_scenery(canvas, self._record.level)
        canvas.paint_over(_rays(heart, canvas.rect) + svg.haze(box(heart, 600), YELLOW_LIGHT, 0.85))
        self._game.paint_podium(canvas, layout.winner, layout.guests)
        self.concert.paint_seats(canvas, layout.singers)
        for guest, foot, moment in zip(self._guests, layout.guests, self.kind_words, strict=True):
            paint_kind_word(canvas, guest, foot, moment)
        role = self._winner.role
        letters = canvas.letters(self.headline, size=50, width=340)
        ribbon = box(layout.ribbon, (letters.width / canvas.scale + 130, 84))
        plates.ribbon(canvas, ribbon, tint(role.character.colour))
        canvas.put(letters, (ribbon.centerx + 36, ribbon.centery - 4))
        portrait(canvas, role, (ribbon.left + 50, ribbon.centery - 2), 66, "win")


def _rays(heart: Vector2, whole: FRect) -> str:
    reach = Vector2(whole.w + whole.h, 0)
    wedges = ([heart, heart + reach.rotate(angle), heart + reach.rotate(angle + 10)] for angle in range(5, 360, 20))
    return "".join(svg.polygon(wedge, WHITE, opacity=0.16) for wedge in wedges)
