"""The open book itself: where its parts lie, and its cover and paper."""

from pygame import FRect, Vector2

from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BROWN, INK, PAPER, PAPER_SHADE, RED, YELLOW, shade
from game.ui.kit.viewport import Viewport, box, grid
from game.ui.play.book.sketch import WHOLE

_PICTURE = (486, 486 * WHOLE.h / WHOLE.w)


class Leaf:
    """One page. In a tall window its words stand beside the picture."""

    def __init__(self, rect: FRect, tall: bool) -> None:
        self.rect = rect
        if tall:
            self.picture = box((rect.left + 26 + _PICTURE[0] / 2, rect.centery), _PICTURE)
            self.title = FRect(self.picture.right + 14, self.picture.top, rect.w - _PICTURE[0] - 58, 60)
            self.sentence = self.title.move_to(y=self.title.bottom, h=_PICTURE[1] - 60)
        else:
            self.title = box((rect.centerx, rect.top + 42), (_PICTURE[0], 50))
            self.picture = box((rect.centerx, self.title.bottom + 4 + _PICTURE[1] / 2), _PICTURE)
            self.sentence = self.title.move_to(y=self.picture.bottom + 8, h=96)
        self.rows = 7 if tall else 3


class Binding:
    def __init__(self, viewport: Viewport) -> None:
        page, self._tall, side = viewport.page, viewport.tall, max(76, viewport.tap)
        self.cover = FRect(page.x, page.y + 66, page.w, page.h - 66 - 42)
        self._paper = self.cover.inflate(-48, -40).move(0, -4)
        self.leaves = [Leaf(rect, viewport.tall) for rect in grid(self._paper, *((1, 2) if viewport.tall else (2, 1)))]
        self.bookmarks = [FRect(page.x + 44 + index * 122, page.y + 2, 112, side) for index in range(4)]
        self.close = box((page.right - 52, page.y + 46), side + 12)
        y = page.bottom - side / 2
        self.earlier, self.later = (box((x, y), (136, side)) for x in (page.left + 96, page.right - 96))
        self.learn = box((page.centerx, y), (340, side))

    def draw(self, canvas: Canvas) -> None:
        area = self.cover.inflate(30, 30)
        canvas.put(canvas.shape(("book", self._tall), area, self._markup), area.center)

    def _markup(self) -> str:
        cover, paper = self.cover, self._paper
        parts = [
            svg.rounded(cover.move(4, 9), 30, INK, 0, 0.25),
            svg.rounded(cover, 30, shade(RED), 3.5),
            svg.rounded(cover.inflate(-4, -10).move(0, -3), 28, RED),
            svg.rounded(cover.inflate(-16, -18).move(0, -2), 22, "none", 2, ink=YELLOW),
        ]
        # A tall book is a wide one, mirrored in its diagonal.
        flat = FRect(paper.y, paper.x, paper.h, paper.w) if self._tall else paper
        leaves = [_leaf(flat, side, depth) for depth in (2, 1, 0) for side in (-1, 1)]
        gutter = [svg.rounded(box(flat.center, (wide, flat.h - 26)), 0, BROWN, 0, 0.06) for wide in (44, 30, 18, 8)]
        mirror = "matrix(0 1 1 0 0 0)" if self._tall else "scale(1)"
        return "".join(parts) + f'<g transform="{mirror}">{"".join(leaves + gutter)}</g>'


def _leaf(paper: FRect, side: int, depth: int) -> str:
    """It curves down into the spine. Those at some depth peep out from under it."""
    reach, drop = paper.w / 2 + depth * 5, depth * 5
    edge = [Vector2(side * reach * share, 12 * (1 - share) ** 9) for share in ((step / 24) ** 2 for step in range(25))]
    top = [Vector2(paper.centerx, paper.top + drop) + point for point in edge]
    bottom = [Vector2(paper.centerx, paper.bottom + drop - 4) + point for point in reversed(edge)]
    return svg.polygon(top + bottom, PAPER_SHADE if depth else PAPER, 1.6 if depth else 2.6)
