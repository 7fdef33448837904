"""Where everything lies on a page of the map."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil, pi, sin

from pygame import FRect, Vector2

from game.levels.level import Spot
from game.levels.trail import Page, Trail
from game.ui.kit.viewport import Viewport, box
from game.ui.scenes.trail.curves import at_equal_steps, curve_through, length_of

MOST_STOPS = 11
"""On one page. The last page has the goal besides."""
STOP = FRect(-82, -122, 164, 160)
"""A stop's room, from the middle of its stone, at its usual size."""

_MARGIN = 12
_FACE_GAP = 8
_TITLE_HEIGHT = 84
_TITLE_WIDTHS = (380, 620)
_TITLE_SHARE = 0.42
"""Of the stage's width, which the faces leave free in a wide window."""
_ARROW = 92
_MOST_IN_A_ROW = 4
_MOST_IN_THREE_LEGS_WHEN_TALL = 8
_ZOOMS = {3: 1.4, 8: 1.2}
"""With up to so many places on a page, the stops are so much larger."""
_THREE_ROWS = 530
"""The height that three rows of stops need, at their usual size."""
_TURN_POINTS = 8
_WOBBLE = 14
_SPREADING_ROUNDS = 60


def map_pages(trail: Trail) -> list[Page]:
    """A page with too many stops continues on others, which share them evenly."""
    pages = []
    for page in trail.pages:
        count = len(page.stops)
        parts = ceil(count / MOST_STOPS)
        for part in range(parts):
            pages.append(Page(page.theme, page.stops[count * part // parts : count * (part + 1) // parts]))
    return pages


class MapLayout:
    def __init__(self, viewport: Viewport, wishes: Sequence[Spot | None], faces: int) -> None:
        """There is a wish for each place on the page. The map finds a place for each None."""
        whole = viewport.rect
        stage = viewport.stage.inflate(-2 * _MARGIN, -2 * _MARGIN)
        self.faces = _faces(stage, faces, viewport.tap + 6)
        self.title = _title(stage, self.faces)
        head = self.title.unionall(self.faces)
        free = stage.move_to(h=stage.bottom - head.bottom, bottom=stage.bottom)
        wanted = next((zoom for most, zoom in _ZOOMS.items() if len(wishes) <= most), 1.0)
        self.zoom = min(wanted, max(1, free.h / _THREE_ROWS))
        field = self._field(free)
        self.places = _winding(field, len(wishes), viewport.tall)
        for index, wish in enumerate(wishes):
            if wish:
                self.places[index] = Vector2(whole.w * wish[0], whole.h * wish[1]) / 100
        self._spread(field)
        first = self.places[0]
        last = self.places[-1]
        self.way_in = Vector2(-_ARROW, first.y + _WOBBLE)
        self.way_out = Vector2(whole.right + _ARROW, last.y - _WOBBLE)
        self.earlier = box((0, first.y - _WOBBLE), _ARROW).move_to(left=stage.left).clamp(stage)
        self.later = box((0, last.y - _WOBBLE), _ARROW).move_to(right=stage.right).clamp(stage)

    def room(self, place: Vector2) -> FRect:
        return FRect(place + Vector2(STOP.topleft) * self.zoom, Vector2(STOP.size) * self.zoom)

    def _field(self, free: FRect) -> FRect:
        """Where a stone may lie, so that its stop is clear of the edges and the arrows."""
        room = self.room(Vector2())
        beside = _ARROW + room.right + _MARGIN
        return FRect(free.left + beside, free.top - room.top, free.w - 2 * beside, free.h - room.h - _MARGIN)

    def _spread(self, field: FRect) -> None:
        """Pushes apart stops that would hide each other, as those placed by hand may in a window of another shape."""
        for _ in range(_SPREADING_ROUNDS):
            for place in self.places:
                place.update(box(place, 0).clamp(field).center)
            pairs = combinations(self.places, 2)
            crowded = [(one, other) for one, other in pairs if self.room(one).colliderect(self.room(other))]
            if not crowded:
                return
            for turn, (one, other) in enumerate(crowded):
                apart = (other - one) or Vector2(1, 0).rotate(turn * 50)
                step = apart.normalize() * _MARGIN / 2
                one -= step
                other += step

    def path(self, leads_on: bool) -> list[Vector2]:
        """A smooth line from the page's edge through all the places."""
        return curve_through([self.way_in, *self.places, *([self.way_out] if leads_on else [])])

    def covered(self) -> list[FRect]:
        """Where there is no room for toys."""
        return [self.title, *self.faces, self.earlier, self.later, *map(self.room, self.places)]


def _faces(stage: FRect, count: int, size: float) -> list[FRect]:
    """From the top right corner, in as many rows as it takes to leave room for the title."""
    step = size + _FACE_GAP
    for_the_title = max(_TITLE_WIDTHS[0], stage.w * _TITLE_SHARE)
    columns = min(count, int((stage.w - for_the_title) // step))
    left = stage.right - columns * step + _FACE_GAP
    cells = (divmod(index, columns) for index in range(count))
    return [FRect(left + column * step, stage.top + row * step, size, size) for row, column in cells]


def _title(stage: FRect, faces: Sequence[FRect]) -> FRect:
    free = stage.move_to(w=(faces[0].left if faces else stage.right) - stage.left, h=_TITLE_HEIGHT)
    return box((stage.centerx, free.centery), (min(free.w, _TITLE_WIDTHS[1]), free.h)).clamp(free)


def _winding(field: FRect, count: int, tall: bool) -> list[Vector2]:
    """At equal steps along a line that winds from the bottom left to the top right."""
    if count == 1:
        return [Vector2(field.center)]
    if count <= _MOST_IN_A_ROW and not tall:
        middle = field.scale_by(min(1, count / _MOST_IN_A_ROW + 0.1), 0.5)
        heights = (middle.bottom, middle.top)
        return [Vector2(middle.left + middle.w * index / (count - 1), heights[index % 2]) for index in range(count)]
    legs = 5 if tall and count > _MOST_IN_THREE_LEGS_WHEN_TALL else 3
    line = _serpentine(field, legs)
    places = at_equal_steps(line, length_of(line) / (count - 1))
    return [place + (0, _WOBBLE * sin(place.x / field.w * 3 * pi)) for place in places]


def _serpentine(field: FRect, legs: int) -> list[Vector2]:
    radius = field.h / (legs - 1) / 2
    bulge = min(radius, field.w / 4)
    points = [Vector2(field.bottomleft)]
    for turn in range(legs - 1):
        side = -1 if turn % 2 else 1
        middle = Vector2(field.centerx + side * (field.w / 2 - bulge), field.bottom - (2 * turn + 1) * radius)
        for step in range(_TURN_POINTS + 1):
            outwards = Vector2(0, 1).rotate(-side * 180 * step / _TURN_POINTS)
            points.append(middle + (outwards.x * bulge, outwards.y * radius))
    return [*points, Vector2(field.topright)]
