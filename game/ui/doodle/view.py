"""Doodle Jump's part of a game scene."""

from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect

from game.bots.coach import Advice
from game.bots.doodle.reasons import Why
from game.levels.winnable.stuck import nobody_can_win
from game.match import roll_for_start
from game.rules import Move
from game.rules.doodle.board import DoodleState, number_at
from game.rules.doodle.dice import roll_chances
from game.rules.doodle.events import Drew
from game.rules.events import Event, TurnBegan, Won
from game.rules.moves import Cell
from game.ui.doodle import lines, owl
from game.ui.doodle.captions import Caption, draw_caption, whose_turn
from game.ui.doodle.choosing import in_the_panel
from game.ui.doodle.choosing.aids import Aids, aids_for, outcome
from game.ui.doodle.choosing.drags import Drags
from game.ui.doodle.choosing.on_the_ramp import LitPad
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.choosing.targets import targets_for
from game.ui.doodle.clips import CLIPS, tiles, turns
from game.ui.doodle.clips.context import Brisk, ClipContext
from game.ui.doodle.covered import covered
from game.ui.doodle.layout import Layout
from game.ui.doodle.pictograms import Icon
from game.ui.doodle.recap import Recap, turn_caption
from game.ui.doodle.shown import dice_sets, shown_of
from game.ui.doodle.story import Turn
from game.ui.doodle.sums import draw_wrong_sum, total
from game.ui.doodle.table import Table
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import Viewport
from game.ui.play.dice.rolling import Felt
from game.ui.play.dice.throw import Thrower
from game.ui.play.view import NO_OFFER, Introduction, Offer, View

_RECAP_ICON = "icons/tracks"


class DoodleView(View):
    thinking_pause = 0.12

    @property
    def state(self) -> DoodleState:
        assert isinstance(self.match.state, DoodleState)
        return self.match.state

    def rebuild(self, viewport: Viewport) -> None:
        state = self.state
        dice = dice_sets(self.match)
        # With eight dice, the first roll would stutter over this.
        roll_chances(max(state.dice_each), state.ramp.symbol_die)
        self.layout = Layout(viewport, state.ramp, len(self.roles), most_dice=max(map(len, dice)))
        self.shown = shown_of(self.match, self.layout, self.roles)
        flourish = Random(f"{self.match.seed} {len(self.match.moves)}")
        self._thrower = Thrower(Felt(self.layout.felt), self.feedback.speaker.play, flourish)
        self._context = ClipContext(
            self.shown,
            self.layout,
            self.roles,
            dice,
            self._thrower,
            self.effects,
            self.feedback,
            viewport.rect,
            self.level.is_puzzle,
        )
        self._start_choosing(NO_OFFER)
        self.table = self._table_now(hot="")
        """As it was last drawn."""

    def opening(self, by_lot: bool) -> Clip:
        if by_lot:
            yield from turns.roll_for_start(self._context, roll_for_start(self.match.seed, len(self.roles)))
        yield from self.clip(TurnBegan(self.match.setup.first))

    def clip(self, event: Event) -> Clip:
        self.shown.story.note(event)
        clip = CLIPS[type(event)](self._context, event)
        turn = self.shown.turn
        if turn is not None and self.roles[turn].robot and not isinstance(event, Won):
            yield Brisk(clip)
        else:
            yield from clip

    def introduction(self, event: Event) -> Introduction | None:
        if isinstance(event, Drew):
            return Introduction(f"tile {event.tile.kind}", tiles.explain(self._context, event))
        return None

    def advance(self, seconds: float) -> None:
        self.shown.caption_seconds -= seconds
        self._recap.advance(seconds)

    @property
    def nobody_can_win(self) -> bool:
        """Asked only as a turn starts, since the proof takes a moment. A puzzle is left to its solver."""
        return self.state.phase == "opening" and not self.state.ramp.puzzle and nobody_can_win(self.state)

    @property
    def notice_area(self) -> FRect:
        return self.layout.speech

    @property
    def progress_area(self) -> FRect:
        return self.layout.controls

    def present(self, offer: Offer) -> None:
        super().present(offer)
        self._drags.cancel()
        self._start_choosing(offer)
        if remark := self.picker.remark:
            self.feedback.voice.say(remark)

    def _start_choosing(self, offer: Offer) -> None:
        self.picker = Picker(self.state, replace(offer, choose=self._choose), self.match.player.adds)
        self._drags = Drags(self.picker, self.shown, self.layout.ramp, self._thrower)
        self._recap = Recap()

    def _choose(self, move: Move) -> None:
        unspent = self.shown.unspent
        self.shown.lifted = [unspent[index] for index in self.picker.dice_for(move)]
        self.offer.choose(move)

    def lead_to(self, move: Move) -> None:
        self.picker.lead_to(move)

    def take_guidance(self, advice: Advice) -> None:
        """Picked dice darken the other pads, so the hand picks them only if it has nothing to point at without."""
        self.picker.put_dice_back()
        if all(target.move != advice.move for target in self.targets()):
            self.lead_to(advice.move)

    def take_advice(self, advice: Advice) -> None:
        self.lead_to(advice.move)
        self.advice = advice
        self._recap = Recap()
        self._owl_says = owl.answer(advice, self.state, self.roles)
        self.feedback.notices.clear()
        if self._owl_says.text:
            self.feedback.voice.interrupt(self._owl_says.text)

    def _try_sum(self, cell: Cell) -> None:
        """A right sum lights its pad, so this one is wrong."""
        if not self.picker.adds:
            self.picker.put_dice_back()
            self.feedback.tell(lines.NO_SUM, "props/owl")
            return
        self.picker.tried = cell
        too_few = total(self.picker.faces) < number_at(self.state.strips, cell)
        self.feedback.notices.clear()
        self.feedback.speaker.play("nope")
        self.feedback.voice.interrupt(lines.TOO_FEW if too_few else lines.TOO_MANY)

    def _ask_for_dice(self, pad: LitPad) -> None:
        self.picker.asked = pad.move
        self.feedback.notices.clear()
        self.feedback.voice.interrupt(lines.PICK_DICE)

    def covered(self) -> list[FRect]:
        return covered(self.layout, self._context.whole)

    def targets(self) -> list[Target]:
        choices = targets_for(self.picker, self.layout, self.shown, self._drags, self._try_sum, self._ask_for_dice)
        return [*self._recap_targets(), *choices]

    def _recap_targets(self) -> list[Target]:
        """The button for all the others' turns, and each one's card."""
        seats = list(self.shown.story.others())
        if not (seats and self.offer.moves):
            return []
        cards = [toy(_card_key(seat), self.layout.cards[seat], partial(self._show_again, [seat])) for seat in seats]
        again = partial(self._show_again, seats)
        recap = button("recap", self.layout.recap_button, _RECAP_ICON, again, lines.WHAT_HAPPENED)
        recap.in_bar = True
        recap.wordless = False
        return [*cards, recap]

    def _show_again(self, seats: list[int], *_: object) -> None:
        self._recap = Recap(seats)
        self.shown.tracks = True
        self.feedback.notices.clear()
        self.feedback.speaker.play("turn")

    def _recapped_seat(self, hot: str) -> int | None:
        pointed_at = (seat for seat in self.shown.story.others() if hot == _card_key(seat))
        return next(pointed_at, self._recap.seat)

    def _table_now(self, hot: str) -> Table:
        if self._drags.result:
            aids = outcome(self.picker, self._drags.result)
        else:
            aids = aids_for(self.picker, self.layout.ramp, self.roles, hot, advised=self.advice is not None)
        start = self.match.states[0]
        assert isinstance(start, DoodleState)
        tracks = self._tracks(hot, aids)
        table = Table(
            self.level, self.layout, self.roles, bool(start.bag), self.shown, self.picker, aids, self.toys, tracks
        )
        if self.advice and self.advice.reason:
            table.warns_of_the_fall = self.advice.reason.why in (Why.LONG_FALL, Why.POOR_ODDS, Why.GOOD_PLACE)
        return table

    def _tracks(self, hot: str, aids: Aids) -> dict[int, Turn]:
        turns = self.shown.story.others()
        if (seat := self._recapped_seat(hot)) is not None:
            return {seat: turns[seat]}
        return turns if self.shown.tracks and not aids.ghost else {}

    def caption(self, hot: str = "") -> Caption | None:
        """The most pressing thing that there is to say."""
        aids = self.table.aids
        if (seat := self._recapped_seat(hot)) is not None:
            return turn_caption(seat, self.shown.story.others(), self.roles)
        if hot == "recap":
            return Caption((Icon(_RECAP_ICON),), lines.WHAT_HAPPENED)
        if self.advice:
            return self._owl_says
        if aids.remark:
            return aids.remark
        if self.shown.caption_seconds > 0:
            return self.shown.caption
        if self.shown.turn is None:
            return None
        return aids.reminder or whose_turn(self.roles[self.shown.turn], won=self.shown.ramp.crowned is not None)

    def draw(self, canvas: Canvas, hot: str) -> None:
        self.table = self._table_now(hot)
        self.table.draw_background(canvas)
        self._draw_speech(canvas, hot)
        self.table.draw(canvas)

    def _draw_speech(self, canvas: Canvas, hot: str) -> None:
        if self.feedback.notices.current:
            return  # It has the same place.
        if self.picker.tried:
            wanted = number_at(self.state.strips, self.picker.tried)
            draw_wrong_sum(canvas, self.layout.speech, self.picker.faces, wanted)
        elif caption := self.caption(hot):
            draw_caption(canvas, self.layout.speech, caption)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.table.draw_on_top(canvas)

    def warm_up(self, canvas: Canvas) -> None:
        self.table.warm_up(canvas)
        in_the_panel.warm_up(canvas, self.layout)

    def draw_advice(self, canvas: Canvas, advice: Advice) -> None:
        """The owl's answer is a caption like any other."""


def _card_key(seat: int) -> str:
    return f"card {seat}"
