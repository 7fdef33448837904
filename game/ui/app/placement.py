"""Where a window opens: as it was left, but wholly on a screen, with its title bar. All lengths are in points."""

from collections.abc import Sequence

from pygame import Rect

SMALLEST = (480, 400)
_USUAL = (1280, 720)
_TITLE_BAR = 32
_ROOM_AROUND = (24, 90)
"""What a first window leaves free of a small screen, for a task bar and its own frame."""


def place(size: tuple[int, int] | None, position: tuple[int, int] | None, screens: Sequence[Rect]) -> Rect:
    """The remembered size and position may come from a screen that has gone, or that had more room."""
    screen = screens[0]
    if size is None:
        size = (min(_USUAL[0], screen.w - _ROOM_AROUND[0]), min(_USUAL[1], screen.h - _ROOM_AROUND[1]))
    window = Rect(position or (0, 0), size)
    if position:
        screen = max(screens, key=lambda other: _overlap(other, window))
    room = Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)
    was_on_it = position is not None and _overlap(screen, window) > 0
    window.w = max(SMALLEST[0], min(window.w, room.w))
    window.h = max(SMALLEST[1], min(window.h, room.h))
    if not was_on_it:
        window.center = screen.center
    return window.clamp(room)


def _overlap(one: Rect, other: Rect) -> int:
    shared = one.clip(other)
    return shared.w * shared.h
