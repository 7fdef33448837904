"""Draws, unseen, what a game will show often. What it shows seldom is left out, or the cache would overflow."""

from dataclasses import replace

from pygame import Surface

from game.rules.moves import ROLL, STOP
from game.ui.kit.controls.target import Look
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.play.portraits import banner, portrait
from game.ui.play.view import Offer
from game.ui.quack import banks, frog, pond, signs
from game.ui.quack.choosing import buttons
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.shown import Errand

_ANYWHERE = (0, 0)
_MOST_COUNTS = 16


def warm_up(canvas: Canvas, on: ClipContext, hat: str) -> None:
    canvas = replace(canvas, target=Surface((1, 1)))
    _frogs(canvas, on, hat)
    _players(canvas, on)
    _water(canvas, on)
    for moves in ((ROLL,), (ROLL, STOP)):
        for target in buttons.targets(on, Offer(moves, lambda move: None)):
            if target.paint:
                target.paint(canvas, Look())


def _frogs(canvas: Canvas, on: ClipContext, hat: str) -> None:
    place = on.layout.places[0]
    canvas.shadow(_ANYWHERE, on.layout.hole.frog_size * 0.9)
    for size, poses in (
        (on.layout.hole.frog_size, ("idle", "blink", "croak", "crouch", "leap", "dive")),
        (place.ready.size, ("idle", "blink", "leap")),
        (on.shown.banks[0].seat(0).size, ("blink", "crouch", "leap")),
    ):
        for pose in poses:
            frog.image_of(canvas, pose, size, hat)
    banks.draw_stone(canvas, place)


def _players(canvas: Canvas, on: ClipContext) -> None:
    sky = on.layout.sky
    for seat, (bank, role) in enumerate(zip(on.shown.banks, on.roles, strict=True)):
        for mood in ("idle", "win", "oops"):
            banks.draw_bank(canvas, replace(bank, mood=mood), role, active=True, without=None)
        portrait(canvas, role, _ANYWHERE, banks.PORTRAIT, "oops")
        banner(canvas, sky, role, won=False)
        for fetching in (False, True):
            signs.draw_errand(canvas, sky, Errand(seat, [], 0, fetching), on.layout.lilies[0].colour, role)
    for count in range(_MOST_COUNTS):
        plates.badge(canvas, str(count), _ANYWHERE, banks.COUNT_BADGE, WHITE)


def _water(canvas: Canvas, on: ClipContext) -> None:
    hole = on.layout.hole
    pond.paint_petals(canvas, on.layout.lilies)
    for dark in (False, True):
        pond.draw_lights(canvas, [hole], dark)
    effects = Effects()
    effects.sparkle(hole.at, hole.width)
    effects.splash(hole.at, hole.width * 1.1)
    effects.rings(hole.at, hole.width * 1.3)
    effects.advance(0.2)
    effects.draw(canvas)
