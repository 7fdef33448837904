"""The others' last turns, drawn on the ramp in their colours: where they jumped, whom they pushed, what they moved."""

from collections.abc import Mapping, Sequence
from itertools import count, pairwise

from pygame import FRect, Vector2, draw

from game.rules.moves import LEFT
from game.ui.doodle import tiles
from game.ui.doodle.marks import sights
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.pictograms import DieFace
from game.ui.doodle.shown import ShownRamp
from game.ui.doodle.story import Act, Deed, Spot, Turn
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK, WHITE, tint
from game.ui.kit.viewport import box
from game.ui.play.characters import Role

_WIDTH = 8
_RIM = 4.5
_HEAD = 15
_STICKER = 34
_CURVE_STEPS = 10
_BULGES = (0.3, -0.3, 0.16, -0.16)
"""By seat, so that two tracks over the same pads do not cover each other."""
_FALL_LANE = -0.55
"""In columns from a pad's middle: between two columns, where no Doodler hides it."""
_GROUND_ROW = 0.78
"""A track that starts on the ground has its sticker on the lower edge of the ramp."""
_END_OF_A_FALL = 0.1
"""To the ground. The arrow's head must stay clear of the caption."""
_FIRST_LANE = 42
_LANE_WIDTH = 24
"""Left of the ramp, each lifted strip has a lane for its arrow."""
_GAP_DASHES = 21
_FRONT_EDGE = -0.12
"""The height at which tracks meet the ground."""


def paint_tracks(
    canvas: Canvas, perspective: Perspective, ramp: ShownRamp, turns: Mapping[int, Turn], roles: Sequence[Role]
) -> None:
    painter = _Painter(canvas, perspective, ramp, roles)
    for seat, turn in turns.items():
        for deed in turn:
            painter.line(seat, deed)
        if jumps := [deed for deed in turn if deed.act is Act.JUMP]:
            painter.start_sticker(seat, jumps[0])


def draw_stickers(
    canvas: Canvas, perspective: Perspective, ramp: ShownRamp, turns: Mapping[int, Turn], roles: Sequence[Role]
) -> None:
    """They say what happened, and so go over the Doodlers."""
    painter = _Painter(canvas, perspective, ramp, roles)
    for seat, turn in turns.items():
        for deed in turn:
            painter.sticker(seat, deed)


def draw_lift(canvas: Canvas, perspective: Perspective, start: float, end: int, colour: str, lane: int = 0) -> None:
    """An arrow beside the ramp, from the row in which a strip lay to the one in which it lies."""
    way = [_beside_the_ramp(perspective, start, lane), _beside_the_ramp(perspective, end, lane)]
    if start < end:
        _arrow(canvas, way, colour)


def _beside_the_ramp(perspective: Perspective, row: float, lane: int) -> Vector2:
    return perspective.centre(row, 0.5) - (_FIRST_LANE + lane * _LANE_WIDTH, 0)


class _Painter:
    def __init__(self, canvas: Canvas, perspective: Perspective, ramp: ShownRamp, roles: Sequence[Role]) -> None:
        self._canvas = canvas
        self._perspective = perspective
        self._ramp = ramp
        self._roles = roles
        self._taken: list[Vector2] = []
        self._lanes = count()

    def line(self, seat: int, deed: Deed) -> None:
        colour = self._roles[deed.seat].character.colour
        if deed.act in (Act.JUMP, Act.BUMP) and deed.end:
            start = self._point(deed.start, below=deed.end)
            end = self._perspective.centre(*deed.end)
            bulge = (end - start).rotate(90) * _BULGES[seat]
            shares = [0.1 + 0.62 * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
            self._ring(deed.end, colour)
            _arrow(self._canvas, [start.lerp(end, share) + bulge * arc(share) for share in shares], colour)
        elif deed.act in (Act.FALL, Act.PUSH, Act.BLACK_HOLE) and deed.start:
            _arrow(self._canvas, self._fall(deed.start, deed.end), colour, dashed=True)
        elif deed.act is Act.SHOT and deed.start and deed.end:
            way = [self._perspective.centre(*deed.start), self._perspective.centre(*deed.end) + (0, _STICKER)]
            _arrow(self._canvas, way, colour, dashed=True)
        elif deed.act is Act.REMOVE and deed.start:
            self._mark_gap(deed.start[0], colour)
            draw_lift(self._canvas, self._perspective, deed.start[0], deed.strip, colour, next(self._lanes))
        if deed.act in (Act.SHIFT, Act.REMOVE):
            self._frame_strip(deed.strip, colour)

    def start_sticker(self, seat: int, jump: Deed) -> None:
        assert jump.end
        row, column = jump.start or (_GROUND_ROW, jump.end[1])
        self._face(seat, self._perspective.point(column - 0.36, row - 0.72))

    def sticker(self, seat: int, deed: Deed) -> None:
        if deed.act in (Act.PUSH, Act.FALL) and deed.start:
            at = self._perspective.point(deed.start[1] + _FALL_LANE, deed.start[0] - 0.45)
            self._canvas.sprite("icons/push" if deed.act is Act.PUSH else "icons/fall", at, _STICKER * 1.3)
        elif deed.act is Act.SHOT and deed.end:
            # Beside the pad, on which a new tile may lie by now.
            at = self._perspective.centre(deed.end[0], deed.end[1] + _FALL_LANE)
            plates.disc(self._canvas, at, _STICKER * 1.2, WHITE)
            if deed.tile:
                self._canvas.sprite(tiles.picture(deed.tile), at, _STICKER)
            sights(self._canvas, at, _STICKER * 1.5)
        elif deed.act is Act.SHIFT:
            self._strip_sticker(seat, deed.strip, "icons/left" if deed.step == LEFT else "icons/right")
        elif deed.act is Act.REMOVE and deed.start:
            at = _beside_the_ramp(self._perspective, deed.start[0], next(self._lanes))
            plates.disc(self._canvas, at, _STICKER * 1.25, self._roles[seat].character.colour)
            DieFace("remove").draw(self._canvas, at, _STICKER * 0.86)

    def _point(self, spot: Spot | None, below: Spot) -> Vector2:
        """The ground has no columns, so a track meets it right below the pad at its other end."""
        return self._perspective.centre(*spot) if spot else self._perspective.point(below[1], _FRONT_EDGE)

    def _fall(self, start: Spot, end: Spot | None) -> list[Vector2]:
        top = self._perspective.point(start[1] + _FALL_LANE, start[0] - 0.6)
        if end:
            return [top, self._perspective.point(end[1] + _FALL_LANE, end[0] - 0.45)]
        return [top, self._perspective.point(start[1] + _FALL_LANE, _END_OF_A_FALL)]

    def _ring(self, spot: Spot, colour: str) -> None:
        """Round a pad that was landed on, unless its strip has been taken out since."""
        if spot[0] % 1:
            return
        width, height = self._perspective.cell_size(spot[0])
        area = box((0, 0), (round(width * 0.9), round(min(height * 0.74, width * 0.9))))
        ring = svg.rounded(area, min(area.size) * 0.34, "none", 6, ink=colour)
        image = self._canvas.shape(("landed", colour), area.inflate(8, 8), lambda: ring)
        self._canvas.put(image, self._perspective.centre(*spot))

    def _frame_strip(self, row: int, colour: str) -> None:
        offset = self._ramp.slats[row - 1].offset
        right = offset + self._perspective.columns + 0.48
        corners = self._perspective.corners(offset + 0.52, right, row - 0.86, row - 0.06)
        self._strokes(list(pairwise([*corners, corners[0]])), colour)

    def _mark_gap(self, row: float, colour: str) -> None:
        """A broken line right across the ramp, where a strip has been taken out."""
        left = self._perspective.point(0.2, row - 0.46)
        right = self._perspective.point(self._perspective.columns + 0.8, row - 0.46)
        points = [left.lerp(right, step / _GAP_DASHES) for step in range(_GAP_DASHES + 1)]
        self._strokes(list(pairwise(points))[::2], colour)

    def _strokes(self, strokes: Sequence[tuple[Vector2, Vector2]], colour: str) -> None:
        """With a dark rim, so that yellow shows on the golden strip too."""
        canvas = self._canvas
        for paint, width in ((INK, 8.5), (colour, 5)):
            for start, end in strokes:
                draw.aaline(canvas.surface, paint, start * canvas.scale, end * canvas.scale, canvas.pixels(width))

    def _strip_sticker(self, seat: int, row: int, picture: str) -> None:
        """At the end of the strip at which there is room."""
        offset = self._ramp.slats[row - 1].offset + self._ramp.slats[row - 1].dragged
        column = offset if offset > 0 else offset + self._perspective.columns + 1
        at = self._free_spot(self._perspective.centre(row, column))
        plates.plate(self._canvas, box(at, (2 * _STICKER + 2, _STICKER + 10)), tint(self._roles[seat].character.colour))
        self._canvas.sprite(self._roles[seat].character.portrait, at + (-_STICKER * 0.45, -3), _STICKER)
        self._canvas.sprite(picture, at + (_STICKER * 0.45, -2), _STICKER * 0.9)

    def _free_spot(self, at: Vector2) -> Vector2:
        """A little higher, if there is a sticker already."""
        while at in self._taken:
            at = at - (0, _STICKER * 0.8)
        self._taken.append(at)
        return at

    def _face(self, seat: int, at: Vector2) -> None:
        at = self._free_spot(at)
        character = self._roles[seat].character
        plates.disc(self._canvas, at, _STICKER, WHITE)
        self._canvas.sprite(character.portrait, at - (0, 2), _STICKER * 0.92)


def _around(points: Sequence[Vector2], margin: float) -> FRect:
    return FRect(points[0], (0, 0)).unionall([FRect(point, (0, 0)) for point in points]).inflate(2 * margin, 2 * margin)


def _arrow(canvas: Canvas, way: Sequence[Vector2], colour: str, dashed: bool = False) -> None:
    """Its head begins where the way ends."""
    tip = way[-1]
    if tip == way[-2]:
        return
    forward = (tip - way[-2]).normalize() * _HEAD
    head = [tip + forward, tip + forward.rotate(105), tip + forward.rotate(-105)]

    def markup() -> str:
        shaft = svg.line(way, INK, _WIDTH + _RIM) + svg.line(way, colour, _WIDTH)
        if dashed:
            shaft = svg.dashed(shaft, 4, 16)
        return shaft + svg.polygon(head, colour, _RIM / 2)

    area = _around(way, _HEAD + _RIM)
    canvas.put(canvas.shape(("track", colour, dashed, *way[0]), area, markup), area.center)
