"""Made-up events of a mouse and of fingers, in the order in which SDL sends them. Points are in layout units."""

import pygame
from pygame import Event, Vector2

from game.ui.kit.viewport import Point, Viewport

_FINGER_EVENTS = {
    pygame.MOUSEBUTTONDOWN: pygame.FINGERDOWN,
    pygame.MOUSEMOTION: pygame.FINGERMOTION,
    pygame.MOUSEBUTTONUP: pygame.FINGERUP,
}
DOWN, MOVE, UP = _FINGER_EVENTS
_TOUCH_SCREEN = 1


def mouse(viewport: Viewport, kind: int, point: Point, touch: bool = False) -> Event:
    pixel = (round(point[0] * viewport.scale), round(point[1] * viewport.scale))
    return Event(kind, pos=pixel, button=pygame.BUTTON_LEFT, touch=touch)


def finger(viewport: Viewport, kind: int, point: Point, number: int, device: int = _TOUCH_SCREEN) -> Event:
    """A finger that comes down while another is on the screen."""
    x = point[0] / viewport.rect.w
    y = point[1] / viewport.rect.h
    return Event(_FINGER_EVENTS[kind], touch_id=device, finger_id=number, x=x, y=y)


def first_finger(viewport: Viewport, kind: int, point: Point) -> list[Event]:
    return [mouse(viewport, kind, point, touch=True), finger(viewport, kind, point, number=0)]


def drag(viewport: Viewport, start: Point, end: Point, steps: int = 6) -> list[Event]:
    """With the mouse. Send them one to a frame, since the frames' times make the velocity."""
    path = [Vector2(start).lerp(end, step / steps) for step in range(1, steps + 1)]
    moves = [mouse(viewport, MOVE, point) for point in path]
    return [mouse(viewport, DOWN, start), *moves, mouse(viewport, UP, end)]
