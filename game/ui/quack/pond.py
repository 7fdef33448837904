"""Draws the pond: lilies, banks, frogs and fireflies."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.rules.quack.board import WATER
from game.ui.kit.motion.figure import FEET, Figure
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, PAPER, WHITE, YELLOW_LIGHT, tint
from game.ui.play.characters import Role
from game.ui.play.dice.faces import flat_face
from game.ui.play.portraits import portrait
from game.ui.quack.layout import HORIZON, Bank, Lily


def draw_lilies(canvas: Canvas, lilies: Sequence[Lily], hole: Lily, sitting: Mapping[int, Figure]) -> None:
    paint_lilies(canvas, [*lilies, hole])
    draw_sitting(canvas, lilies, sitting)


def paint_lilies(canvas: Canvas, lilies: Iterable[Lily]) -> None:
    for lily in sorted(lilies, key=lambda lily: lily.at.y):
        canvas.sprite(
            "pond/hole" if lily.colour == WATER else f"pond/lily-{lily.colour}", lily.at, lily.width, (0.5, 0.62)
        )
        _draw_emblem(canvas, lily)


def _draw_emblem(canvas: Canvas, lily: Lily) -> None:
    canvas.put(flat_face(canvas, lily.colour, round(lily.width * 0.24), disc=True), lily.at + (0, lily.width * 0.16))


def draw_call(canvas: Canvas, lilies: Sequence[Lily], colour: str, unlucky: bool) -> None:
    """A light under the lilies that the die has called, or a dark cloud if they were taken."""
    called = [lily for lily in lilies if lily.colour == colour]
    for lily in called:
        light = canvas.haze((lily.width * 1.35, lily.width * 0.85), INK if unlucky else WHITE, 0.8, 0.6)
        canvas.put(light, lily.at + (0, lily.width * 0.03))
    paint_lilies(canvas, called)


def draw_sitting(canvas: Canvas, lilies: Sequence[Lily], sitting: Mapping[int, Figure]) -> None:
    for index, frog in sorted(sitting.items(), key=lambda item: item[1].foot.y):
        frog.draw_shadow(canvas)
        _draw_frog(canvas, frog, index * 0.37)
        _draw_emblem(canvas, lilies[index])


def _draw_frog(canvas: Canvas, frog: Figure, phase: float) -> None:
    pose = frog.pose
    if pose == "idle" and canvas.now_and_then(17, 0.4, phase):
        frog.pose = "croak"
    frog.draw(canvas, phase)
    frog.pose = pose


def paint_bank(canvas: Canvas, bank: Bank, role: Role) -> None:
    canvas.sprite(f"pond/bank-{role.character.key}", bank.rect.center, bank.rect.w)
    _paint_sign(canvas, _sign(bank), role, PAPER)


def _sign(bank: Bank) -> FRect:
    return FRect(bank.portrait.x, bank.portrait.y - 22, bank.rect.w * 0.72, 48)


def _paint_sign(canvas: Canvas, sign: FRect, role: Role, colour: str) -> None:
    plates.plate(canvas, sign, colour)
    canvas.text(role.name, (sign.centerx + 2, sign.centery - 3), 26, sign.w - 100)


def draw_bank(canvas: Canvas, bank: Bank, role: Role, frogs: Sequence[Figure], active: bool, won: bool) -> None:
    sign = _sign(bank)
    if not won:
        # The goal comes to light as the last frogs leave.
        goal = canvas.art("props/crown", round(bank.rect.h * 0.3))
        canvas.put(goal, (bank.rect.right - 74, bank.rect.centery - 30), angle=-24, alpha=0.9 - 0.15 * len(frogs))
    if active:
        plates.glow(canvas, sign)
        canvas.put(canvas.haze((170, 170), YELLOW_LIGHT, 0.95, 0.55), bank.portrait)
        _paint_sign(canvas, sign, role, tint(role.character.colour))
    plates.badge(canvas, str(len(frogs)), (sign.right - 20, sign.centery - 2), 50, WHITE)
    hop = 4 * abs(canvas.sway(1.6)) if active else 0
    portrait(canvas, role, bank.portrait - (0, hop), 96 if active else 74, "win" if won else "idle")
    for index, frog in reversed(list(enumerate(frogs))):
        if frog.pose == "idle" and frog.size == frog.drawn_at:
            # A crowd that sits still is cheaper to draw, and easier to count.
            pose = "blink" if canvas.now_and_then(6.1, 0.14, index * 0.37 + bank.rect.x) else "idle"
            image = canvas.stamp(("seated", pose), (frog.size, frog.size * 1.1), partial(_paint_seated, pose))
            canvas.put(image, frog.foot, anchor=(0.5, FEET[1] / 1.1))
        else:
            frog.draw_shadow(canvas)
            frog.draw(canvas)


def _paint_seated(pose: str, canvas: Canvas) -> None:
    size = canvas.rect.w
    foot = (size / 2, size * FEET[1])
    canvas.shadow(foot, size * 0.9)
    canvas.sprite(f"frog/{pose}", foot, size, FEET)


def draw_fireflies(canvas: Canvas) -> None:
    whole = canvas.rect
    for index in range(14):
        home = Vector2(whole.w * (index * 0.618 % 1), whole.h * (HORIZON - 0.09 + 0.11 * (index * 0.377 % 1)))
        drift = (34 * canvas.sway(9 + index % 4, index * 0.3), 16 * canvas.sway(5 + index % 3, index * 0.7))
        canvas.put(
            canvas.haze((20, 20), YELLOW_LIGHT, 1, 0.2), home + drift, alpha=0.65 + 0.35 * canvas.sway(3, index * 0.4)
        )
