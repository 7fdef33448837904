"""The tab that moves, shifts, adds and takes away strips, and sets the ramp's size."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.levels import limits
from game.levels.level import Level
from game.ui.doodle.editor import edits
from game.ui.doodle.editor.tools import Spot, Tools
from game.ui.doodle.perspective import Perspective
from game.ui.kit.controls.buttons import Action, button
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE, YELLOW
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.editor.board_editor import TOOL_GAP, BoardEditor, Tab
from game.ui.play.editor.dials import Dial, icon

_NO_FURTHER = spoken("It can't go any further.")
_MARKER_SIZE = 42
_RING_RADIUS = 12
_RING_WIDTH = 7


class StripTools(Tools):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._picked_strip = 1
        self._picked_pad = 0

    def tabs(self) -> list[Tab]:
        hint = spoken("Click a strip, then move it. You can drag it too.")
        return [Tab("size", "icons/strips", spoken("Strips"), hint, self._tools)]

    @property
    def _strip(self) -> int:
        """The ramp may have shrunk since it was picked."""
        return min(self._picked_strip, len(self.ramp.strips) - 1)

    @property
    def _pad(self) -> int:
        return min(self._picked_pad, len(self.ramp.strips[0]) - 1)

    def target(self, spot: Spot, view: Perspective) -> Target:
        return Target(spot.key, spot.rect, partial(self._pick, spot), grab=partial(self._grab, spot, view))

    def _pick(self, spot: Spot) -> None:
        self._picked_strip = spot.strip
        self._picked_pad = spot.pad

    def _grab(self, spot: Spot, view: Perspective, start: Vector2) -> Drag:
        before = self.level
        old_offset = self.ramp.designed_strips[spot.strip].offset
        self._pick(spot)

        def level_at(point: Vector2) -> Level:
            goal = min(range(view.rows), key=lambda strip: abs(view.centre(view.rows - strip, 1).y - point.y))
            columns = round((point.x - start.x) / spot.rect.w)
            offset = int(clamp(old_offset + columns, edits.OFFSETS[0], edits.OFFSETS[-1]))
            self._picked_strip = goal
            return edits.move_strip(edits.set_offset(before, spot.strip, offset), spot.strip, goal)

        return self.editor.drag(level_at, "slide")

    def _tools(self, area: FRect) -> list[Target]:
        level = self.level
        height = len(self.ramp.strips)
        width = len(self.ramp.strips[0])
        taller = partial(edits.set_height, level)
        wider = partial(edits.set_width, level)
        strips = Dial("strips", spoken("Strips"), icon("icons/strips"), height, limits.STRIPS, taller)
        columns = Dial("columns", spoken("Columns"), icon("icons/columns"), width, limits.CELLS, wider)
        dials = self.editor.dials
        if dials.open:
            return dials.targets([strips, columns], area)
        cards: list[Callable[[FRect], Target]] = [
            partial(dials.card, strips),
            partial(self._move_button, "up", spoken("Up"), -1),
            partial(dials.card, columns),
            partial(self._shift_button, "left", spoken("Slide left"), -1),
            partial(self._move_button, "down", spoken("Down"), 1),
            partial(self._shift_button, "right", spoken("Slide right"), 1),
            self._insert_button,
            self._remove_strip_button,
            self._remove_column_button,
        ]
        return [card(rect) for card, rect in zip(cards, grid(area, columns=3, rows=3, gap=TOOL_GAP), strict=True)]

    def _move_button(self, way: str, label: Line, step: int, rect: FRect) -> Target:
        goal = self._strip + step
        act = partial(self._move_to, goal) if goal in range(len(self.ramp.strips)) else None
        return _button(way, rect, act, label, _NO_FURTHER)

    def _move_to(self, goal: int) -> None:
        self._change(edits.move_strip(self.level, self._strip, goal), "slide")
        self._picked_strip = goal

    def _shift_button(self, way: str, label: Line, step: int, rect: FRect) -> Target:
        offset = self.ramp.designed_strips[self._strip].offset + step
        act = partial(self._shift_to, offset) if offset in edits.OFFSETS else None
        return _button(way, rect, act, label, _NO_FURTHER)

    def _shift_to(self, offset: int) -> None:
        self._change(edits.set_offset(self.level, self._strip, offset), "slide")

    def _insert_button(self, rect: FRect) -> Target:
        def insert() -> None:
            self._change(edits.insert_strip(self.level, self._strip), "land")

        act = insert if len(self.ramp.strips) + 1 in limits.STRIPS else None
        return _button("add-strip", rect, act, spoken("New strip"), spoken("A ramp has twelve strips at most."))

    def _remove_strip_button(self, rect: FRect) -> Target:
        def remove() -> None:
            self._change(edits.remove_strip(self.level, self._strip), "poof")

        act = remove if len(self.ramp.strips) - 1 in limits.STRIPS else None
        # Translators: a small button that takes the picked strip away.
        return _button("no-strip", rect, act, spoken("Cut strip"), spoken("A ramp needs at least three strips."))

    def _remove_column_button(self, rect: FRect) -> Target:
        def remove() -> None:
            self._change(edits.remove_column(self.level, self._pad), "poof")

        act = remove if len(self.ramp.strips[0]) - 1 in limits.CELLS else None
        # Translators: a small button that takes the picked column away.
        return _button("no-column", rect, act, spoken("Cut column"), spoken("A ramp needs at least two columns."))

    def _change(self, level: Level, sound: str) -> None:
        self.editor.change(level)
        self.editor.feedback.speaker.play(sound)

    def draw(self, canvas: Canvas, view: Perspective, pointed: Spot | None) -> None:
        """A ring round the picked strip, and an arrow on the rail under the picked column."""
        strips = self.ramp.designed_strips
        strip = view.strip_rect(view.rows - self._strip, strips[self._strip].offset)
        frame = box((0, 0), strip.size)

        def markup() -> str:
            edge = svg.rounded(frame, _RING_RADIUS, "none", _RING_WIDTH + 5)
            return edge + svg.rounded(frame, _RING_RADIUS, "none", _RING_WIDTH, ink=YELLOW)

        canvas.put(canvas.shape("picked strip", frame.inflate(2 * _RING_WIDTH, 2 * _RING_WIDTH), markup), strip.center)
        below = view.point(self._pad + 1 + strips[-1].offset, 0)
        canvas.sprite("icons/up", below + (0, _MARKER_SIZE / 4), _MARKER_SIZE)


def _button(name: str, rect: FRect, act: Action, label: Line, why_not: Line) -> Target:
    target = button(name, rect, f"icons/{name}", act, label, colour=WHITE)
    target.why_not = why_not
    target.repeats = True
    return target
