"""The four character cards: who plays, under what name, and whether a person or a computer."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.match import HUMAN
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.field import text_field
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.motion.figure import FEET
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, PAPER_SHADE, tint
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box, row_of
from game.ui.play.characters import Character
from game.ui.play.game_ui import SeatOption
from game.ui.scenes.base import BaseScene
from game.ui.scenes.setup.form import LONGEST_NAME, Form

_MINDS = {
    HUMAN: spoken("A person"),
    "easy": spoken("An easy robot"),
    "medium": spoken("A good robot"),
    "hard": spoken("A clever robot"),
}

_CONTROLS_HEIGHT = 146
"""The lower part of a player's card, with the name and the minds."""
_CONTROL_HEIGHT = 66
_CORNER_BUTTON_SIZE = 64
_LARGEST_FIGURE = 176
_WIDEST_MIND = 72
_ABSENT_DROP = 36
_ABSENT_ALPHA = 0.55
_CLICK_HOP = 4
"""A clicked character hops so many times as far as a button would sink."""


def seat_targets(scene: BaseScene, form: Form, cards: list[FRect]) -> list[Target]:
    characters = form.game.cover.characters
    seats = [_Seat(scene, form, character, card) for character, card in zip(characters, cards, strict=True)]
    return [target for seat in seats for target in seat.targets()]


class _Seat:
    """One card, as the form stands in this frame."""

    def __init__(self, scene: BaseScene, form: Form, character: Character, card: FRect) -> None:
        self._scene = scene
        self._form = form
        self._character = character
        self._card = card
        self._key = character.key
        self._player = form.players[character.key]
        self._playing = character.key in form.playing
        self._spoken_name = spoken("{name}", name=character.name)
        self._left_corner = box((card.left + 41, card.top + 43), _CORNER_BUTTON_SIZE)
        self._right_corner = box((card.right - 41, card.top + 43), _CORNER_BUTTON_SIZE)

    def targets(self) -> list[Target]:
        seat = Target(f"seat {self._key}", self._card, self._join, self._spoken_name, self._paint)
        if not self._playing:
            return [seat]
        seat.rect = self._card.move_to(h=self._card.h - _CONTROLS_HEIGHT)
        targets = [seat, self._name_field(), *self._mind_buttons()]
        if self._form.can_spare_a_player:
            leave = partial(self._form.leave, self._key)
            targets.append(button(f"leave {self._key}", self._left_corner, "icons/minus", leave, spoken("Take away")))
        option = self._form.game.seat_option
        if option and self._player.kind == HUMAN:
            targets.append(self._option_button(option))
        return targets

    def _join(self) -> None:
        """A click on a character who already plays does not remove it: a child means "I want this one"."""
        self._form.change(self._key, self._player)
        self._scene.services.voice.interrupt(self._spoken_name)

    def _name_field(self) -> Target:
        key = f"name {self._key}"

        def begin() -> None:
            self._scene.typing = Typing(key, self._player.name, LONGEST_NAME, self._rename)

        rect = box((self._card.centerx, self._card.bottom - 112), (self._card.w - 16, _CONTROL_HEIGHT))
        name = self._player.name or self._character.name
        return text_field(key, rect, name, self._scene.typing, begin, spoken("Type a name"))

    def _rename(self, name: str) -> None:
        self._form.change(self._key, replace(self._form.players[self._key], name=name))

    def _mind_buttons(self) -> list[Target]:
        gap = 2
        width = min(_WIDEST_MIND, (self._card.w - 16) / len(_MINDS)) - gap
        places = row_of(len(_MINDS), (self._card.centerx, self._card.bottom - 45), (width, _CONTROL_HEIGHT), gap)
        targets = []
        for (kind, label), rect in zip(_MINDS.items(), places, strict=True):
            choose = partial(self._form.change, self._key, replace(self._player, kind=kind))
            chosen = self._player.kind == kind
            targets.append(button(f"{kind} {self._key}", rect, f"minds/{kind}", choose, label, chosen=chosen))
        return targets

    def _option_button(self, option: SeatOption) -> Target:
        is_on = option.is_on(self._player)

        def switch() -> None:
            self._form.change(self._key, option.switched(self._player, not is_on))
            self._scene.services.notices.clear()
            if not is_on:
                # On a touch screen nothing is pointed at, so the button's name would never show.
                self._scene.services.feedback.tell(option.label, option.picture, seconds=2)

        key = f"{option.key} {self._key}"
        return button(key, self._right_corner, option.picture, switch, option.label, chosen=is_on)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        if look.hot:
            plates.glow(canvas, self._card)
        size = min(_LARGEST_FIGURE, self._card.h - _CONTROLS_HEIGHT + 4)
        foot = Vector2(self._card.centerx, self._card.top + size)
        hop = Vector2(0, -look.nudge[1] * _CLICK_HOP)
        if self._playing:
            self._paint_player(canvas, foot, size, hop)
        else:
            self._paint_absent(canvas, foot + (0, _ABSENT_DROP), size, hop)

    def _paint_player(self, canvas: Canvas, foot: Vector2, size: float, hop: Vector2) -> None:
        plates.plate(canvas, self._card, tint(self._character.colour))
        blinks = canvas.now_and_then(every=4.1, lasting=0.14, phase=self._card.x / 700)
        pose = "blink" if blinks else "idle"
        canvas.shadow(foot, size * 0.8)
        canvas.sprite(f"{self._character.folder}/{pose}", foot + hop, size, FEET)
        canvas.sprite("icons/yes", self._left_corner.center, width=44)
        if self._player.kind != HUMAN:
            canvas.sprite(f"minds/{self._player.kind}", foot + (size / 2, 0), size * 0.56, FEET)

    def _paint_absent(self, canvas: Canvas, foot: Vector2, size: float, hop: Vector2) -> None:
        plates.plate(canvas, self._card, PAPER_SHADE)
        canvas.shadow(foot, size * 0.8)
        asleep = canvas.art(f"{self._character.folder}/blink", size)
        canvas.put(asleep, foot + hop, anchor=FEET, alpha=_ABSENT_ALPHA)
        plus = box((self._card.centerx, self._card.bottom - 52), (96, 70))
        plates.plate(canvas, plus, PAPER)
        canvas.sprite("icons/plus", (plus.centerx, plus.centery - 3), width=50)
