"""Quack's part of a game scene."""

from functools import partial
from random import Random

from pygame import FRect

from game.bots.coach import Advice
from game.levels.themes import weather_of
from game.match import HUMAN
from game.rules.events import Event, TurnBegan
from game.rules.moves import ROLL, STOP
from game.rules.quack.events import Dived, Placed
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import Viewport
from game.ui.play.portraits import banner, crown
from game.ui.play.scenery import draw_scenery, theme_of
from game.ui.play.view import Introduction, View
from game.ui.quack import banks, choosing, pond, signs
from game.ui.quack.choosing import placing
from game.ui.quack.clips import CLIPS, long_jump, turns
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.layout import Layout
from game.ui.quack.occasion import occasion_of
from game.ui.quack.shown import shown_of
from game.ui.quack.warm_up import warm_up

_BANNER_ROOM = 560


class QuackView(View):
    thinking_pause = 0
    """The frogs of the last roll are still in the air then, and the die has yet to be picked up."""

    def rebuild(self, viewport: Viewport) -> None:
        self.layout = Layout(viewport, self.level, len(self.roles))
        self.shown = shown_of(self.match, self.layout)
        self.occasion = occasion_of(self.match.seed, weather_of(theme_of(self.level)))
        self.long_jump: long_jump.LongJump | None = None
        self._on = ClipContext(
            shown=self.shown,
            layout=self.layout,
            roles=self.roles,
            effects=self.effects,
            feedback=self.feedback,
            places_by_hand=self._places_by_hand,
            flourish=Random(self.match.seed + len(self.match.moves)),
        )

    def _places_by_hand(self, seat: int) -> bool:
        player = self.match.players[seat]
        return self.live and player.kind == HUMAN and player.places

    def opening(self, by_lot: bool) -> Clip:
        first = self.match.setup.first
        if by_lot:
            self.long_jump = long_jump.line_up(self._on, first)
        return self._open(first)

    def _open(self, first: int) -> Clip:
        if self.long_jump:
            yield from long_jump.hold(self._on, self.long_jump, first)
            self.shown.die.at = self.long_jump.lanes[first].end
            self.long_jump = None
        yield from self.clip(TurnBegan(first))

    def clip(self, event: Event) -> Clip:
        return CLIPS[type(event)](self._on, event)

    def introduction(self, event: Event) -> Introduction | None:
        """A lucky roll that ends a person's turn needs a reason."""
        state = self.match.state
        turn_is_over = state.turn != event.seat and self.match.players[event.seat].kind == HUMAN
        if self.live and turn_is_over and isinstance(event, Placed | Dived):
            return Introduction("first round", turns.explain_first_round(self._on))
        return None

    def advance(self, seconds: float) -> None:
        self._on.advance(seconds)

    @property
    def waits_for_a_person(self) -> bool:
        return self.shown.asked is not None

    @property
    def shows_the_way(self) -> bool:
        errand = self.shown.asked
        return errand is not None and errand.helped

    def show_the_way(self) -> None:
        if errand := self.shown.asked:
            placing.help_with(self._on, errand)

    def take_guidance(self, advice: Advice) -> None:
        """Where a roll can bring frogs back, the happy and the sad faces explain stopping without words."""
        if STOP in self.offer.moves and self.match.setup.variant == "classic":
            self.advice = advice

    @property
    def notice_area(self) -> FRect:
        return self.layout.sky

    @property
    def progress_area(self) -> FRect:
        """In the sky if there is room beside the banner, and else where a Stop button would be."""
        sky = self.layout.sky
        beside_the_banner = FRect(sky.left + 12, sky.top + 26, (sky.w - _BANNER_ROOM) / 2, 112)
        return max(beside_the_banner, self.layout.places[0].stop, key=lambda area: area.w)

    def covered(self) -> list[FRect]:
        return self.layout.covered()

    def targets(self) -> list[Target]:
        if self.long_jump:
            return long_jump.targets(self.long_jump)
        return choosing.targets(self._on, self.offer)

    def draw(self, canvas: Canvas, hot: str) -> None:
        looks = (self.level, theme_of(self.level), tuple(self.roles))
        canvas.background(looks, self._paint_background, depth=1)
        pond.redraw_bobbing(canvas, self.layout.lilies, self.shown.dips, partial(draw_scenery, level=self.level))
        self.toys.draw(canvas)
        pond.draw_fireflies(canvas)
        pond.draw_weather(canvas, self.occasion.weather)
        if self.long_jump is None or self.long_jump.alpha < 1:
            self._draw_lilies(canvas)
        self._draw_banks(canvas)
        if self.long_jump:
            long_jump.draw(canvas, self.long_jump)
            return
        self._draw_die(canvas)
        self._draw_frogs_in_front(canvas)
        if not self.feedback.notices.current:
            self._draw_sign(canvas)

    @property
    def _active_seat(self) -> int | None:
        return None if self.long_jump else self.shown.turn

    def _paint_background(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.level)
        pond.paint_petals(canvas, self.layout.lilies)
        for place, role in zip(self.layout.places, self.roles, strict=True):
            banks.paint_place(canvas, place, role)

    def _draw_lilies(self, canvas: Canvas) -> None:
        shown = self.shown
        lilies = self.layout.lilies
        lit_lilies = [lilies[index].dipped(shown.dips.get(index, 0)) for index in shown.lit]
        pond.draw_lights(canvas, lit_lilies, dark=shown.unlucky and shown.asked is None)
        pond.paint_petals(canvas, lit_lilies)
        pond.draw_sitting(canvas, shown.sitting, shown.dips)
        pond.draw_signs(canvas, lilies, shown.dips, lively=shown.asked is not None)

    def _draw_banks(self, canvas: Canvas) -> None:
        shown = self.shown
        for seat, (bank, role) in enumerate(zip(shown.banks, self.roles, strict=True)):
            banks.draw_bank(canvas, bank, role, active=seat == self._active_seat, without=shown.ready)
        if shown.crown:
            crown(canvas, shown.crown, 76)

    def _draw_die(self, canvas: Canvas) -> None:
        if ROLL not in self.offer.moves:  # Else the Roll button carries it.
            self.shown.die.draw(canvas)

    def _draw_frogs_in_front(self, canvas: Canvas) -> None:
        shown = self.shown
        errand = shown.asked
        if errand and not errand.fetching:
            banks.draw_stone(canvas, self.layout.places[errand.seat])
        if shown.ready:
            shown.ready.draw(canvas, sunk=-5 * abs(canvas.sway(1.3)))
        for leaping in shown.leaping:
            leaping.draw_shadow(canvas)
        for leaping in shown.leaping:
            leaping.draw(canvas)

    def _draw_sign(self, canvas: Canvas) -> None:
        shown = self.shown
        role = self.roles[shown.turn]
        if shown.asked:
            signs.draw_errand(canvas, self.layout.sky, shown.asked, str(shown.die.face), role)
        else:
            banner(canvas, self.layout.sky, role, won=shown.winner is not None)

    def draw_on_top(self, canvas: Canvas) -> None:
        """While a child looks for a sign, not even the helping hand may cover one."""
        errand = self.shown.asked
        if errand and not errand.carried:
            pond.draw_signs(canvas, self.layout.lilies, self.shown.dips, lively=True)

    def warm_up(self, canvas: Canvas) -> None:
        warm_up(canvas, self._on, self.occasion.hat)

    def draw_advice(self, canvas: Canvas, advice: Advice) -> None:
        signs.draw_advice(canvas, self.layout.sky, advice)
