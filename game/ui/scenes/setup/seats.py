"""The four character cards: who plays, under what name, and whether a person or a computer."""

from dataclasses import replace
from functools import partial

from pygame import FRect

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
from game.ui.kit.viewport import box, grid, row_of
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


def seat_targets(scene: BaseScene, form: Form, area: FRect) -> list[Target]:
    cards = grid(area, *((2, 2) if scene.viewport.tall else (4, 1)), 10)
    return [
        target
        for character, card in zip(form.game.cover.characters, cards, strict=True)
        for target in _seat(scene, form, character, card)
    ]


def _seat(scene: BaseScene, form: Form, character: Character, card: FRect) -> list[Target]:
    key, playing = character.key, character.key in form.playing
    player, picture = form.players[key], card.move_to(h=card.h - 146) if playing else card
    corner = box((card.left + 41, card.top + 43), 64)

    def paint(canvas: Canvas, look: Look) -> None:
        if look.hot:
            plates.glow(canvas, card)
        plates.plate(canvas, card, tint(character.colour) if playing else PAPER_SHADE)
        size = min(176, card.h - 142)
        foot = (card.centerx, card.top + size + (0 if playing else 36))
        blinks = not playing or canvas.now_and_then(4.1, 0.14, card.x / 700)
        canvas.shadow(foot, size * 0.8)
        image = canvas.art(f"{character.folder}/{'blink' if blinks else 'idle'}", size)
        canvas.put(image, (foot[0], foot[1] - look.nudge[1] * 4), anchor=FEET, alpha=1 if playing else 0.55)
        if playing:
            canvas.sprite("icons/yes", corner.center, 44)
            if player.kind != HUMAN:
                canvas.sprite(f"minds/{player.kind}", (foot[0] + size * 0.5, foot[1]), size * 0.56, FEET)
        else:
            plates.plate(canvas, box((card.centerx, card.bottom - 52), (96, 70)), PAPER)
            canvas.sprite("icons/plus", (card.centerx, card.bottom - 55), 50)

    own_name = spoken("{name}", name=character.name)

    def join() -> None:
        """A child who clicks a character that plays means "this one", so it answers and stays."""
        form.change(key, player)
        scene.services.voice.interrupt(own_name)

    targets = [Target(f"seat {key}", picture, join, own_name, paint)]
    if not playing:
        return targets

    def rename(name: str) -> None:
        form.change(key, replace(form.players[key], name=name))

    begin = partial(setattr, scene, "typing", Typing(f"name {key}", player.name, LONGEST_NAME, rename))
    name = box((card.centerx, card.bottom - 112), (card.w - 16, 66))
    targets.append(
        text_field(f"name {key}", name, player.name or character.name, scene.typing, begin, spoken("Type a name"))
    )
    side = min(72, (card.w - 16) / 4)
    for (kind, label), rect in zip(
        _MINDS.items(), row_of(4, (card.centerx, card.bottom - 45), (side - 2, 66), 2), strict=True
    ):
        act = partial(form.change, key, replace(player, kind=kind))
        targets.append(button(f"{kind} {key}", rect, f"minds/{kind}", act, label, chosen=player.kind == kind))
    if form.can_spare_a_player:
        targets.append(button(f"leave {key}", corner, "icons/minus", partial(form.leave, key), spoken("Take away")))
    option = form.game.seat_option
    if option and player.kind == HUMAN:
        act = partial(_toggle, scene, form, key, option)
        place = box((card.right - 41, card.top + 43), 64)
        chosen = option.is_on(player)
        targets.append(button(f"{option.key} {key}", place, option.picture, act, option.label, chosen=chosen))
    return targets


def _toggle(scene: BaseScene, form: Form, key: str, option: SeatOption) -> None:
    """It says what it is for, since a finger never sees a button's name."""
    player = form.players[key]
    switched_on = not option.is_on(player)
    form.change(key, option.switched(player, switched_on))
    scene.services.notices.clear()
    if switched_on:
        scene.services.feedback.tell(option.label, option.picture, seconds=2)
