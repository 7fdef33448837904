"""Whoever jumps furthest starts. The match has drawn that lot already, and the frogs act it out on a sandbank.

A person's frog waits a little to be touched, so that a child jumps for herself.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from game.ui.kit.controls.hand import point_closely
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.motion.figure import Figure, leap, squash
from game.ui.kit.motion.timeline import Clip, Together, Tween
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import (
    ORANGE,
    PINK,
    PURPLE_LIGHT,
    TEAL_LIGHT,
    WHITE,
    WOOD,
    WOOD_LIGHT,
    WOOD_SHADE,
    YELLOW_LIGHT,
)
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.quack.clips.context import ClipContext
from game.ui.quack.layout import Layout

_WHO_JUMPS_FURTHEST = spoken("Long jump! Whoever jumps furthest starts.")
_SAND = "#fbeec1"
_PEBBLES = (PINK, WHITE, PURPLE_LIGHT, TEAL_LIGHT, ORANGE)
_PEBBLE_EVERY = 7
_RIM = 40
_PLANK = 130
"""The length of the planks from which they take off."""
_DEEPEST_LANE = 150
_MARKS = 8
_SHORTER_JUMPS = (0.48, 0.62, 0.76)
"""As shares of the winner's, and far enough apart for a child to see who won."""
_FADE = 0.25
_STAGGER = 0.55
_PATIENCE = 2.5
"""Seconds for each person, who may have to pass the mouse on. After them all, a frog jumps untouched."""
_MOMENT = 0.05


@dataclass
class Lane:
    role: Role
    jumper: Figure
    start: Vector2
    end: Vector2
    waits: bool
    """For a touch."""
    waited: float = 0

    def touch(self, point: Vector2) -> None:
        self.waits = False


@dataclass
class LongJump:
    sandbank: FRect
    lanes: list[Lane]
    alpha: float = 0
    decided: bool = False


def line_up(on: ClipContext, first: int) -> LongJump:
    roles = on.roles
    shares = on.flourish.sample(_SHORTER_JUMPS, len(roles) - 1)
    shares.insert(first, 1)
    sandbank = _sandbank_of(on.layout)
    track = sandbank.inflate(-2 * _RIM, -2 * _RIM)
    depth = track.h / len(roles)
    size = round(min(140, depth * 1.3))
    lanes = []
    for seat, role in enumerate(roles):
        start = Vector2(track.left + _PLANK / 2, track.top + depth * (seat + 0.72))
        end = Vector2(lerp(start.x, track.right - size * 0.75, shares[seat]), start.y)
        jumper = Figure(role.character.folder, start, size, drawn_at=size)
        lanes.append(Lane(role, jumper, start, end, waits=on.places_by_hand(seat)))
    return LongJump(sandbank, lanes)


def _sandbank_of(layout: Layout) -> FRect:
    """It covers the lilies."""
    lilies = layout.hole.rect.unionall([lily.rect for lily in layout.lilies])
    lanes = min(layout.pond.h, _DEEPEST_LANE * len(layout.places) + 2 * _RIM)
    return box(layout.pond.center, (round(layout.pond.w), round(max(lanes, lilies.h + 10))))


def hold(on: ClipContext, contest: LongJump, first: int) -> Clip:
    def fade(start: float, end: float, t: float) -> None:
        contest.alpha = lerp(start, end, t)

    on.feedback.voice.interrupt(_WHO_JUMPS_FURTHEST)
    yield Tween(_FADE, partial(fade, 0, 1))
    yield Tween(0.7)
    on.sound("whistle")
    yield Together(*(_jump(on, lane, seat) for seat, lane in enumerate(contest.lanes)))
    winner = contest.lanes[first].jumper
    contest.decided = True
    on.sound("toy/cheer")
    on.effects.sparkle(winner.point(0, 0.5), 130)
    for _ in range(3):
        yield from leap(winner, winner.foot, winner.size, height=30, seconds=0.38, pose="win")
    yield Tween(_FADE, partial(fade, 1, 0))


def targets(contest: LongJump) -> list[Target]:
    return [
        toy(f"jumper {seat}", box(lane.jumper.point(0, 0.45), lane.jumper.size), lane.touch)
        for seat, lane in enumerate(contest.lanes)
        if lane.waits
    ]


def _wait_for_a_touch(lane: Lane, seconds: float) -> Clip:
    while lane.waits and lane.waited < seconds:
        yield Tween(_MOMENT)
        lane.waited += _MOMENT
    lane.waits = False


def _jump(on: ClipContext, lane: Lane, seat: int) -> Clip:
    if lane.waits:
        people = sum(map(on.places_by_hand, range(len(on.roles))))
        yield from _wait_for_a_touch(lane, people * _PATIENCE)
    else:
        yield Tween(seat * _STAGGER)
    distance = lane.end.x - lane.start.x
    yield from squash(lane.jumper, "blink", 0.3, depth=0.28)
    on.sound("leap")
    yield from leap(lane.jumper, lane.end, lane.jumper.size, distance * 0.3, 0.4 + distance / 1200, "win")
    on.sound("thud")
    on.effects.dust(lane.end, 130)
    yield from squash(lane.jumper, "idle", 0.18)


def draw(canvas: Canvas, contest: LongJump) -> None:
    sandbank = contest.sandbank
    image = canvas.shape("sandbank", sandbank.inflate(30, 30), partial(_sandbank, sandbank, contest.lanes))
    canvas.put(image, sandbank.center, alpha=contest.alpha)
    if contest.alpha < 0.6:
        return
    furthest = max(lane.end.x for lane in contest.lanes)
    for lane in contest.lanes:
        jumper = lane.jumper
        _draw_tape(canvas, lane)
        if contest.decided and lane.end.x == furthest:
            canvas.put(canvas.haze((190, 190), YELLOW_LIGHT, opacity=1, core=0.6), lane.end - (0, jumper.size * 0.4))
            canvas.sprite("icons/flag", lane.end + (jumper.size * 0.45, 0), 84, anchor=(0.15, 0.95))
        jumper.draw_shadow(canvas)
        jumper.draw(canvas)
        if lane.waits:
            point_closely(canvas, jumper.point(0.25, 0.3), lane.waited)


def _draw_tape(canvas: Canvas, lane: Lane) -> None:
    """Dots in the player's colour, which make the longest jump the longest row."""
    dot = box((0, 0), 22)
    colour = lane.role.character.colour
    image = canvas.shape(("tape", colour), dot.inflate(4, 4), lambda: svg.oval(dot, colour, 2.5))
    first = round(lane.start.x + _PLANK / 2 + 20)
    last = round(clamp(lane.jumper.foot.x, 0, lane.end.x))
    for x in range(first, last, 28):
        canvas.put(image, (x, lane.start.y - 10))


def _shore(rect: FRect) -> list[Vector2]:
    """Between an oval and a rectangle, and wavy."""
    points = []
    for degrees in range(0, 360, 2):
        way = Vector2(1, 0).rotate(degrees)
        squared_off = way / (way.x**6 + way.y**6) ** (1 / 6)
        wave = 0.985 + 0.015 * math.sin(math.radians(11 * degrees))
        points.append(rect.center + squared_off.elementwise() * Vector2(rect.size) / 2 * wave)
    return points


def _sandbank(rect: FRect, lanes: Sequence[Lane]) -> str:
    ripple = _shore(rect.inflate(20, 14).move(0, 5))
    dry_sand = _shore(rect.inflate(-5, -18).move(0, -7))
    pebble_line = _shore(rect.inflate(-44, -52).move(0, -6))
    markup = svg.polygon(ripple, "none", 3, opacity=0.5, ink=WHITE)
    markup += svg.polygon(_shore(rect), WOOD, 3.5)
    markup += svg.polygon(dry_sand, _SAND)
    for index, point in enumerate(pebble_line[::_PEBBLE_EVERY]):
        pebble = box(point + (0, index % 3 * 3), (13 + index % 4 * 3, 10 + index % 3))
        markup += svg.oval(pebble, _PEBBLES[index % len(_PEBBLES)], 2)
    track = rect.inflate(-2 * _RIM, -2 * _RIM)
    for mark in range(1, _MARKS):
        x = lerp(track.left + _PLANK, track.right, mark / _MARKS)
        markup += svg.dashed(svg.line([(x, track.top), (x, track.bottom - 6)], WOOD_LIGHT, 5), dash=12, gap=12)
    for lane in lanes:
        plank = box(lane.start - (0, 12), (_PLANK, 46))
        markup += svg.rounded(plank.move(0, 7), 10, WOOD_SHADE, 3) + svg.rounded(plank, 10, WOOD, 3)
        markup += svg.rounded(plank.move_to(w=20, right=plank.right), 8, lane.role.character.colour, 3)
    return markup
