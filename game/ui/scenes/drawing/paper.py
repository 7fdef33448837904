"""The sheet on the easel: it takes the strokes of the mouse, of several fingers, and of the arrow keys."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.storage.drawings import SIDE
from game.ui.kit.controls.target import Drag, Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE, WHITE, WOOD
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.viewport import box
from game.ui.play.drawn import crayons
from game.ui.play.drawn.body import EYE_RADIUS, Body
from game.ui.play.drawn.poses import eye_markup
from game.ui.scenes.drawing.sketchbook import Sketchbook
from game.ui.scenes.drawing.tools import TOOLS, Hand, crayon_image

FRAME = 14
# In the drawing's pixels.
_KEY_STEP = 32
_LEAST_MOVE = 3
_LONGEST_STROKE = 3000
"""A longer stroke is put on the paper in parts, so that no frame has much to draw."""
_SCRIBBLE_EVERY = 260
_PEN_LENGTH = 110


@dataclass(eq=False)
class _Stroke:
    colour: str | None
    """None for the eraser."""
    points: list[Vector2]
    length: float = 0

    def apply(self, pixels: Surface) -> None:
        if self.colour:
            crayons.draw_line(pixels, self.points, self.colour)
        else:
            crayons.erase_line(pixels, self.points)


class Paper:
    def __init__(self, book: Sketchbook, hand: Hand, speaker: Speaker) -> None:
        self._book = book
        self._hand = hand
        self._speaker = speaker
        self.body: Body | None = None
        """Where the eyes are."""
        self._strokes: list[_Stroke] = []
        self._unheard = 0.0
        self._held_eyes: list[Vector2] | None = None
        self._pen: Vector2 | None = None
        """Where the keyboard draws. It is None while a pointer is in use."""
        self._pen_is_down = False

    def target(self, rect: FRect) -> Target:
        def on_paper(point: Vector2) -> Vector2:
            return _clamped((point - rect.topleft) * SIDE / rect.w)

        def grab(point: Vector2) -> Drag | None:
            drag = self._grab(on_paper(point))
            if drag is None:
                return None
            return Drag(lambda at: drag.move(on_paper(at)), drag.drop, drag.cancel)

        return Target(
            "paper",
            rect,
            self._press_pen,
            paint=partial(self._paint_pen, rect),
            act_at=lambda point: self._click(on_paper(point)),
            grab=grab,
            slide=_LEAST_MOVE,
            takes_many_fingers=True,
            steer=self._steer,
            silent=True,
            repeats=True,
            suggested=self._book.is_blank,
        )

    def lift_pen(self) -> None:
        self._pen_is_down = False

    def _click(self, point: Vector2) -> None:
        self._pen = None
        self._use_tool(point)

    def _use_tool(self, point: Vector2) -> None:
        if self._hand.tool == "pot":
            self._speaker.play("toy/drip")
            self._book.paint(lambda pixels: crayons.pour(pixels, point, self._hand.colour))
        elif self._hand.tool == "eyes":
            self._put_eyes(self._both_eyes_at(point))
        else:
            self._speaker.play("toy/scribble")
            self._book.paint(self._stroke_from(point).apply)

    def _stroke_from(self, *points: Vector2) -> _Stroke:
        return _Stroke(None if self._hand.tool == "eraser" else self._hand.colour, list(points))

    def _grab(self, start: Vector2) -> Drag | None:
        self._pen = None
        if self._hand.tool == "pot":
            return None
        if self._hand.tool == "eyes":
            return self._grab_eyes(start)
        stroke = self._stroke_from(start)
        self._strokes.append(stroke)
        self._speaker.play("toy/scribble")
        # A stroke that is broken off stays: it can be undone, but could not be brought back.
        return Drag(partial(self._extend, stroke), lambda *_: self._end(stroke), partial(self._end, stroke))

    def _extend(self, stroke: _Stroke, point: Vector2) -> None:
        distance = point.distance_to(stroke.points[-1])
        if distance < _LEAST_MOVE:
            return
        stroke.points.append(point)
        self._unheard += distance
        if self._unheard > _SCRIBBLE_EVERY:
            self._unheard = 0
            self._speaker.play("toy/scribble", volume=0.6)
        stroke.length += distance
        if stroke.length > _LONGEST_STROKE:
            self._book.paint(stroke.apply)
            stroke.points = [point]
            stroke.length = 0

    def _end(self, stroke: _Stroke) -> None:
        self._strokes.remove(stroke)
        self._book.paint(stroke.apply)

    def _both_eyes_at(self, point: Vector2) -> list[Vector2]:
        if self.body is None:
            return []
        apart = Vector2(EYE_RADIUS * 1.1 / self.body.zoom, 0)
        return [point - apart, point + apart]

    def _grab_eyes(self, start: Vector2) -> Drag | None:
        """The eye that is taken hold of moves. From anywhere else, both come along."""
        if self.body is None:
            return None
        nearer, further = sorted(self.body.eyes_on_paper, key=start.distance_to)
        holds_one = start.distance_to(nearer) < EYE_RADIUS * 1.3 / self.body.zoom

        def move(point: Vector2) -> None:
            self._held_eyes = [point, further] if holds_one else self._both_eyes_at(point)

        def let_go() -> None:
            self._put_eyes(self._held_eyes or [])
            self._held_eyes = None

        return Drag(move, lambda *_: let_go(), let_go)

    def _put_eyes(self, places: list[Vector2]) -> None:
        if places:
            self._speaker.play("toy/pop")
            self._book.put_eyes(places)

    def _press_pen(self) -> None:
        """Enter puts the crayon down, and lifts it again."""
        self._pen = self._pen or Vector2(SIDE / 2)
        if self._pen_is_down:
            self.lift_pen()
        else:
            self._pen_is_down = self._hand.tool in ("crayon", "eraser")
            self._use_tool(self._pen)

    def _steer(self, direction: Vector2) -> bool:
        start = self._pen or Vector2(SIDE / 2)
        end = start + direction * _KEY_STEP
        if not (0 < end.x < SIDE and 0 < end.y < SIDE):
            return self._pen_is_down  # A lifted crayon leaves the paper.
        self._pen = end
        if self._pen_is_down:
            self._speaker.play("toy/scribble", volume=0.6)
            self._book.paint(self._stroke_from(start, end).apply)
        return True

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        plates.plate(canvas, rect.inflate(2 * FRAME, 2 * FRAME + 6).move(0, 3), WOOD)
        side = canvas.pixels(rect.w)
        sheet = canvas.kept(
            ("paper", self._book.drawing.packed, side),
            lambda: pygame.transform.smoothscale(crayons.on_white(self._book.pixels), (side, side)),
            can_wait=False,
        )
        canvas.surface.blit(sheet, Vector2(rect.topleft) * canvas.scale)
        if self._book.is_blank and not self._strokes:
            canvas.put(canvas.art("props/dotted-doodler", rect.w * 0.7), rect.center)
        for stroke in self._strokes:
            _draw_wet(canvas, rect, stroke)
        self._draw_eyes(canvas, rect)

    def _draw_eyes(self, canvas: Canvas, rect: FRect) -> None:
        """Faint while she draws, so that they hide nothing."""
        if self.body is None:
            return
        scale = rect.w / SIDE
        radius = round(EYE_RADIUS / self.body.zoom * scale)
        eye = canvas.shape("eye", box((0, 0), 3 * radius), lambda: eye_markup(Vector2(), radius, "calm"))
        places = self._held_eyes or self.body.eyes_on_paper
        for place in places:
            canvas.put(eye, place * scale + rect.topleft, alpha=0.35 if self._strokes else 1)

    def _paint_pen(self, rect: FRect, canvas: Canvas, look: Look) -> None:
        if self._pen is None or not look.hot:
            return
        tip = self._pen * rect.w / SIDE + rect.topleft
        plates.disc(canvas, tip, 20, self._hand.colour if self._pen_is_down else PAPER_SHADE)
        lift = Vector2(0, 0) if self._pen_is_down else Vector2(10, -18)
        if self._hand.tool == "crayon":
            middle = tip + lift + Vector2(_PEN_LENGTH / 2, 0).rotate(-45)
            canvas.put(crayon_image(canvas, self._hand.colour, _PEN_LENGTH), middle, angle=45)
        else:
            canvas.sprite(TOOLS[self._hand.tool][0], tip + lift, 70, anchor=(0.2, 0.9))


def _clamped(point: Vector2) -> Vector2:
    return Vector2(clamp(point.x, 0, SIDE), clamp(point.y, 0, SIDE))


def _draw_wet(canvas: Canvas, rect: FRect, stroke: _Stroke) -> None:
    """Straight onto the screen, since scaling the whole sheet anew would slow every frame of a stroke."""
    area = FRect([side * canvas.scale for side in rect])
    scale = area.w / SIDE
    radius = (crayons.CRAYON_WIDTH if stroke.colour else crayons.ERASER_WIDTH) * scale / 2
    points = [point * scale + area.topleft for point in stroke.points]
    colour = stroke.colour or WHITE
    canvas.surface.set_clip(area)
    for point in points:
        pygame.draw.circle(canvas.surface, colour, point, radius)
    for start, end in pairwise(points):
        aside = (end - start).normalize().rotate(90) * radius
        pygame.draw.polygon(canvas.surface, colour, [start + aside, end + aside, end - aside, start - aside])
    canvas.surface.set_clip(None)
