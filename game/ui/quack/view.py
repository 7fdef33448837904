"""Quack's part of a game scene."""

from pygame import FRect

from game.bots.coach import Advice, pond_advice
from game.rules.events import Event
from game.rules.moves import ROLL, STOP
from game.rules.quack.board import QuackState
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, RED_LIGHT, YELLOW_LIGHT, tint
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import Viewport, box
from game.ui.play.big_buttons import move_button
from game.ui.play.dice.faces import face_row
from game.ui.play.portraits import banner, crown
from game.ui.play.scenery import draw_scenery
from game.ui.play.view import Offer, View
from game.ui.quack import pond
from game.ui.quack.clips import Clips
from game.ui.quack.layout import Layout
from game.ui.quack.shown import picture_of

_ROLL_FIRST = spoken("Roll the die first.")
_FROGS_JUMP_ALONE = spoken("The frogs jump by themselves. Just roll!")


class QuackView(View):
    def rebuild(self, viewport: Viewport) -> None:
        self.layout = Layout(viewport, self.level, len(self.roles))
        self.picture = picture_of(self.match, self.layout)
        frogs = self.match.setup.frogs_each
        self._clips = Clips(self.picture, self.layout, self.roles, frogs, self.effects, self.feedback, viewport.rect)

    def opening(self, by_lot: bool) -> Clip:
        if by_lot:
            yield from self._clips.draw_lots(self.match.setup.first)
        yield from self._clips.turn_began(self.match.setup.first)

    def clip(self, event: Event) -> Clip:
        return self._clips.of(event)

    def present(self, offer: Offer) -> None:
        super().present(offer)
        if offer.guidance and STOP in offer.moves:
            # A lesson shows what there is to be afraid of.
            assert isinstance(self.match.state, QuackState)
            self.advice = pond_advice(self.match.state, offer.moves[0])

    @property
    def notice_area(self) -> FRect:
        return self.layout.sky

    @property
    def progress_area(self) -> FRect:
        return self.layout.roll

    def targets(self) -> list[Target]:
        layout, offer = self.layout, self.offer
        stop = move_button(STOP, layout.stop, offer)
        stop.why_not = _ROLL_FIRST
        roll = move_button(ROLL, layout.roll, offer, "icons/roll-colour")
        scenery = [box(lily.at, (lily.width * 0.8, lily.width * 0.6)) for lily in (*layout.lilies, layout.hole)]
        scenery += [bank.rect.inflate(-40, -40) for bank in layout.banks]
        return [
            *(Target(f"scenery {index}", rect, None, why_not=_FROGS_JUMP_ALONE) for index, rect in enumerate(scenery)),
            roll,
            Target("die", box(layout.stump - (0, 20), (190, layout.roll.h + 10)), roll.act, roll.label, move=ROLL),
            stop,
        ]

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout, picture = self.layout, self.picture
        canvas.background((self.level, tuple(self.roles)), self._paint_background, depth=1)
        pond.draw_fireflies(canvas)
        pond.draw_call(canvas, [*layout.lilies, layout.hole], picture.called, picture.unlucky)
        pond.draw_sitting(canvas, layout.lilies, picture.sitting)
        for seat, (bank, role) in enumerate(zip(layout.banks, self.roles, strict=True)):
            pond.draw_bank(canvas, bank, role, picture.banks[seat], seat == picture.turn, seat == picture.winner)
        if picture.crown:
            crown(canvas, picture.crown, 76)
        rollable = ROLL in self.offer.moves
        if rollable:
            canvas.put(canvas.haze((190, 190), YELLOW_LIGHT, 0.9, 0.45), picture.die.at)
        picture.die.draw(canvas, 8 * (hot == "die") + rollable * 3 * canvas.sway(1.3))
        for frog in picture.leaping:
            frog.draw_shadow(canvas)
        for frog in picture.leaping:
            frog.draw(canvas)
        if not (picture.drawing_lots or self.feedback.notices.current):
            banner(canvas, layout.sky, self.roles[picture.turn], picture.winner is not None)

    def _paint_background(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.level)
        pond.paint_lilies(canvas, [*self.layout.lilies, self.layout.hole])
        for bank, role in zip(self.layout.banks, self.roles, strict=True):
            pond.paint_bank(canvas, bank, role)
        canvas.sprite("pond/stump", self.layout.stump, 216, (0.5, 0.42))

    def warm_up(self, canvas: Canvas) -> None:
        for pose in ("blink", "croak", "crouch", "leap", "dive"):
            canvas.art(f"frog/{pose}", self.layout.hole.frog_size)

    def draw_advice(self, canvas: Canvas, advice: Advice) -> None:
        """The die's faces, sorted into happy and sad, low enough to leave the banner or a notice in sight."""
        sky, step = self.layout.sky, min(54, 440 // len(advice.happy + advice.sad))
        moods = (("happy", advice.happy, GREEN_LIGHT), ("sad", advice.sad, RED_LIGHT))
        widths = [76 + step * len(faces) for _, faces, _ in moods]
        sheet = box((sky.centerx, sky.top + 135), (34 + sum(widths), 80))
        plates.plate(canvas, sheet)
        left = sheet.left + 12
        for (mood, faces, colour), width in zip(moods, widths, strict=True):
            group = FRect(left, sheet.top + 8, width, 60)
            plates.well(canvas, group, tint(colour))
            canvas.sprite(f"icons/{mood}", (group.left + 34, group.centery + 2), 54)
            face_row(canvas, faces, (group.centerx + 30, group.centery + 2), step - 2, group.w)
            left += width + 10
