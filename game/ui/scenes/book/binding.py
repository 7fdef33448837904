"""The open book itself: where its parts lie, and its cover and paper."""

from pygame import FRect, Vector2

from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BROWN, INK, PAPER, PAPER_SHADE, RED, YELLOW, shade
from game.ui.kit.viewport import Viewport, box, grid
from game.ui.play.book.sketch import WHOLE

_SKETCH_WIDTH = 486
_SKETCH_SIZE = (_SKETCH_WIDTH, _SKETCH_WIDTH * WHOLE.h / WHOLE.w)
_ABOVE_COVER = 66
_BELOW_COVER = 42
_LEAST_BUTTON_HEIGHT = 76
_MOST_BOOKMARKS = 5
_BOOKMARK_WIDTH = 112
_BOOKMARK_GAP = 10
_ARROW_WIDTH = 136
_ARROW_FROM_EDGE = 96
_LEARN_WIDTH = 340
_SHEET_OFFSET = 5
"""How far each sheet of paper peeps out from under the one above."""
_SPINE_DIP = 12
_EDGE_POINTS = 24
_SPINE_SHADOW_WIDTHS = (44, 30, 18, 8)


class Leaf:
    """One page. In a tall window its words stand beside the sketch."""

    def __init__(self, rect: FRect, tall: bool) -> None:
        self.rect = rect
        sketch = FRect((0, 0), _SKETCH_SIZE)
        if tall:
            self.sketch = sketch.move_to(left=rect.left + 26, centery=rect.centery)
            words = self.sketch.move_to(x=self.sketch.right + 14, w=rect.w - sketch.w - 58)
            self.title = words.move_to(h=60)
            self.sentence = words.move_to(y=self.title.bottom, h=words.h - self.title.h)
            self.sentence_rows = 7
        else:
            self.title = box((rect.centerx, rect.top + 42), (sketch.w, 50))
            self.sketch = sketch.move_to(centerx=rect.centerx, top=self.title.bottom + 4)
            self.sentence = self.title.move_to(y=self.sketch.bottom + 8, h=96)
            self.sentence_rows = 3


class Binding:
    def __init__(self, viewport: Viewport) -> None:
        page = viewport.page
        self._tall = viewport.tall
        self.cover = FRect(page.x, page.y + _ABOVE_COVER, page.w, page.h - _ABOVE_COVER - _BELOW_COVER)
        self._paper = self.cover.inflate(-48, -40).move(0, -4)
        halves = grid(self._paper, columns=1, rows=2) if viewport.tall else grid(self._paper, columns=2)
        self.leaves = [Leaf(half, viewport.tall) for half in halves]

        height = max(_LEAST_BUTTON_HEIGHT, viewport.tap)
        bookmark = FRect(page.x + 44, page.y + 2, _BOOKMARK_WIDTH, height)
        self.bookmarks = [bookmark.move(index * (bookmark.w + _BOOKMARK_GAP), 0) for index in range(_MOST_BOOKMARKS)]
        self.close = box((page.right - 52, page.y + 46), height + 12)
        bottom_row = page.bottom - height / 2
        self.earlier = box((page.left + _ARROW_FROM_EDGE, bottom_row), (_ARROW_WIDTH, height))
        self.later = box((page.right - _ARROW_FROM_EDGE, bottom_row), (_ARROW_WIDTH, height))
        self.learn = box((page.centerx, bottom_row), (_LEARN_WIDTH, height))

    def draw(self, canvas: Canvas) -> None:
        area = self.cover.inflate(30, 30)
        image = canvas.shape(("book", self._tall), area, lambda: self._cover_markup() + self._paper_markup())
        canvas.put(image, area.center)

    def _cover_markup(self) -> str:
        cover = self.cover
        shadow = svg.rounded(cover.move(4, 9), radius=30, fill=INK, opacity=0.25)
        edge = svg.rounded(cover, radius=30, fill=shade(RED), outline=3.5)
        cloth = svg.rounded(cover.inflate(-4, -10).move(0, -3), radius=28, fill=RED)
        gold_line = svg.rounded(cover.inflate(-16, -18).move(0, -2), radius=22, fill="none", outline=2, ink=YELLOW)
        return shadow + edge + cloth + gold_line

    def _paper_markup(self) -> str:
        paper = self._paper
        if not self._tall:
            return _open_paper(paper)
        # A tall book is a wide one with x and y swapped.
        wide = _open_paper(FRect(paper.y, paper.x, paper.h, paper.w))
        return f'<g transform="matrix(0 1 1 0 0 0)">{wide}</g>'


def _open_paper(paper: FRect) -> str:
    parts = [_sheet(paper, side, depth) for depth in (2, 1, 0) for side in (-1, 1)]
    for width in _SPINE_SHADOW_WIDTHS:
        parts.append(svg.rounded(box(paper.center, (width, paper.h - 26)), radius=0, fill=BROWN, opacity=0.06))
    return "".join(parts)


def _sheet(paper: FRect, side: int, depth: int) -> str:
    """One half of a sheet, which curves down into the spine. The top sheet has depth 0."""
    offset = depth * _SHEET_OFFSET
    width = paper.w / 2 + offset
    edge = []
    for step in range(_EDGE_POINTS + 1):
        from_spine = (step / _EDGE_POINTS) ** 2  # The points lie closest where the curve is.
        edge.append(Vector2(side * width * from_spine, offset + _SPINE_DIP * (1 - from_spine) ** 9))
    top = [paper.midtop + point for point in edge]
    bottom = [paper.midbottom + point - (0, 4) for point in reversed(edge)]
    if depth:
        return svg.polygon(top + bottom, PAPER_SHADE, outline=1.6)
    return svg.polygon(top + bottom, PAPER, outline=2.6)
