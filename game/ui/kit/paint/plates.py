"""The rounded cardboard plate behind every button and panel, and the glow around one."""

import pygame
from pygame import FRect, Surface

from game.ui.kit.paint import stretching, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.stretching import draw_stretched
from game.ui.kit.palette import INK, PAPER, TEAL, WHITE, YELLOW, mix, shade
from game.ui.kit.viewport import Point, box

OUTLINE = 3.2
MARGIN = stretching.MARGIN


def plate(canvas: Canvas, rect: FRect, colour: str = PAPER, radius: float = 22, alpha: float = 1) -> None:
    def markup(body: FRect, radius: float) -> str:
        lip = min(6, rect.h / 10)
        face = FRect(body.x, body.y, body.w, body.h - lip)
        shine = FRect(face.x, face.y + 4, face.w, face.h - 4)
        return (
            "".join(svg.rounded(body.inflate(n, n).move(2, 5), radius + n / 2, INK, 0, 0.08) for n in (1, 5, 9))
            + svg.rounded(body, radius, shade(colour))
            + svg.rounded(face, radius, mix(colour, WHITE, 0.45))
            + svg.rounded(shine, radius, colour)
            + svg.rounded(body, radius, "none", OUTLINE)
        )

    draw_stretched(canvas, ("plate", colour), rect, radius, markup, alpha)


def panel(canvas: Canvas, rect: FRect, colour: str = TEAL) -> None:
    """A large sheet of paper in a painted frame."""
    plate(canvas, rect, colour, 44)
    paper = rect.inflate(-26, -30).move(0, -2)
    well(canvas, paper, PAPER, 32)
    draw_stretched(canvas, "edge", paper, 32, lambda body, r: svg.rounded(body, r, "none", 2.5))


def ribbon(canvas: Canvas, rect: FRect, colour: str) -> None:
    """A plate for a title, with a forked tail folded behind each end."""
    high = round(rect.h * 0.8)
    tail = [(0, 0), (high * 1.2, 0), (high * 0.86, high / 2), (high * 1.2, high), (0, high)]
    fold = [(0, high * 0.66), (high * 0.4, high * 0.66), (0, high)]

    def markup() -> str:
        return svg.polygon(tail, shade(colour), OUTLINE) + svg.polygon(fold, mix(colour, INK, 0.5), OUTLINE)

    image = canvas.shape(("tail", colour), FRect(0, 0, high * 1.2, high).inflate(6, 6), markup)
    for side in (-1, 1):
        canvas.put(image, (rect.centerx + side * (rect.w / 2 + high * 0.2), rect.bottom - high * 0.2), flip=side < 0)
    plate(canvas, rect, colour, 10)


def well(canvas: Canvas, rect: FRect, colour: str, radius: float = 14) -> None:
    """A hollow in a plate."""

    def markup(body: FRect, radius: float) -> str:
        floor = FRect(body.x, body.y + 4, body.w, body.h - 4)
        return svg.rounded(body, radius, shade(colour)) + svg.rounded(floor, radius, colour)

    draw_stretched(canvas, ("well", colour), rect, radius, markup)


def glow(canvas: Canvas, rect: FRect, radius: float = 22) -> None:
    def markup(body: FRect, radius: float) -> str:
        rings = ((30, 0.14), (25, 0.22), (20, 0.36), (15, 0.8))
        halo = "".join(svg.rounded(body.inflate(n, n), radius + n / 2, YELLOW, 0, share) for n, share in rings)
        return halo + svg.rounded(body.inflate(9, 9), radius + 4.5, WHITE)

    draw_stretched(canvas, "glow", rect, radius, markup)


def ring(canvas: Canvas, rect: FRect, radius: float = 22) -> None:
    """The keyboard's focus: dark and light, so that it shows on any ground."""

    def markup(body: FRect, radius: float) -> str:
        outer = svg.rounded(body.inflate(14, 14), radius + 7, "none", 11)
        return outer + svg.rounded(body.inflate(14, 14), radius + 7, "none", 4.5, ink=WHITE)

    draw_stretched(canvas, "ring", rect, radius, markup)


def disc(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    area = box((0, 0), size)
    canvas.put(
        canvas.shape(("disc", colour), area.inflate(4, 4), lambda: svg.oval(area, colour, min(3, size / 11))), at
    )


def badge(canvas: Canvas, text: str, at: Point, size: float, colour: str = PAPER) -> None:
    """A number in a small disc."""

    def paint(sheet: Canvas) -> None:
        disc(sheet, sheet.rect.center, size, colour)
        sheet.text(text, sheet.rect.center, size * (0.72, 0.6, 0.44)[min(len(text), 3) - 1])

    canvas.put(canvas.stamp(("badge", text, colour), (size + 4, size + 4), paint), at)


def framed(canvas: Canvas, rect: FRect, image: Surface, radius: float = 16) -> None:
    """Rounds an image's corners, which changes it, and draws it with an outline."""
    body = FRect((0, 0), rect.size)
    image.blit(canvas.drawing(svg.rounded(body, radius, WHITE), body), (0, 0), None, pygame.BLEND_RGBA_MULT)
    canvas.put(image, rect.center)
    canvas.put(canvas.drawing(svg.rounded(body, radius, "none", 2.5), body.inflate(4, 4)), rect.center)
