"""The pond in the editor."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.levels.level import Level, Spot
from game.rules import Pond
from game.rules.quack.board import COLOURS, WATER
from game.ui.kit.controls.buttons import Action, button, card
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, INK, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.dice.faces import face_row, flat_face
from game.ui.play.editor.board_editor import Blank, BoardEditor, EditedLevel, Tab
from game.ui.play.editor.dials import face_dial
from game.ui.play.scenery import draw_scenery
from game.ui.quack import pond
from game.ui.quack.editor import edits
from game.ui.quack.editor.edits import Floating
from game.ui.quack.editor.rule_tools import rule_tools
from game.ui.quack.editor.water import Water
from game.ui.quack.layout import HORIZON
from game.ui.quack.lines import COLOUR_NAMES
from game.ui.quack.shape import Lily

_MOVE = "move"
_ERASER = "eraser"
_DIE_ROOM = 84
_FACE = 50
_LEAST_TARGET = 64
_THREE_AT_MOST = spoken("Three lilies of one colour at most.")
_PICK_A_LILY = spoken("Click a lily first.")
_BLANK = Level("blank", "", Pond((("yellow", 1),), ("yellow", WATER)))
"""Every pond needs a lily."""


class _Click(NamedTuple):
    """What a click on a lily or on the water would do, or why it would do nothing."""

    act: Action
    why_not: Line | None = None


class _Lifted(NamedTuple):
    level: Level
    lily: int


class PondEditor(BoardEditor):
    blanks = (Blank("pond", "pond/lily-yellow", spoken("New pond"), _BLANK),)

    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self._tool = next((it for it in COLOURS if edits.has_room_for(edited.level, it)), _MOVE)
        self._lifted: _Lifted | None = None
        super().__init__(edited, feedback)

    def tabs(self) -> list[Tab]:
        hints = {
            _MOVE: spoken("Click a lily or the hole, then click its new place."),
            _ERASER: spoken("Click a lily to take it away."),
        }
        hint = hints.get(self._tool, spoken("Pick a lily, then click on the pond."))
        return [
            Tab("lilies", "pond/lily-pink", spoken("Lilies"), hint, self._tools),
            Tab("die", "icons/roll", spoken("The die"), spoken("Choose the faces of the die."), self._die_tools),
            Tab(
                "rules", "icons/rules", spoken("Rules"), spoken("How is your level played?"), partial(rule_tools, self)
            ),
        ]

    @property
    def warning(self) -> Line | None:
        board = edits.pond_of(self.level)
        return None if board.count.keys() <= set(board.die) else spoken("The die never shows the marked lilies.")

    def surprise(self, seed: int) -> Level:
        return edits.surprise(self.level, seed)

    def _tools(self, area: FRect) -> list[Target]:
        upper = area.move_to(h=area.h * 0.7)
        lower = area.move_to(top=upper.bottom + 7, h=area.h - upper.h - 7)
        left, middle, right = grid(lower, columns=3, gap=6)
        return [
            *map(self._colour, COLOURS, grid(upper, columns=4, rows=2, gap=6)),
            self._tool_button(_MOVE, left, spoken("Move")),
            self._tool_button(_ERASER, middle, spoken("Eraser")),
            button("tidy", right, "icons/tidy", self.edit(edits.tidy_up), spoken("Tidy up"), captioned=True),
        ]

    def _tool_button(self, tool: str, rect: FRect, label: Line) -> Target:
        pick = partial(self._pick, tool)
        return button(tool, rect, f"icons/{tool}", pick, label, captioned=True, chosen=tool == self._tool)

    def _colour(self, colour: str, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite(pond.picture_of(colour), (area.centerx, area.centery - 10), area.w * 0.94)
            canvas.put(flat_face(canvas, colour, 32, disc=True), (area.centerx, area.bottom - 28))

        pick = partial(self._pick, colour)
        label = COLOUR_NAMES[colour]
        chosen = colour == self._tool
        return card(colour, rect, ("lily", colour), face, pick, label, colour=tint(BLUE_LIGHT), chosen=chosen)

    def _pick(self, tool: str) -> None:
        self._tool = tool
        self._lifted = None
        self.feedback.voice.interrupt(COLOUR_NAMES.get(tool, self.tabs()[0].hint))

    def _die_tools(self, area: FRect) -> list[Target]:
        board = edits.pond_of(self.level)
        dials = [
            face_dial(board.die, colour, None, partial(edits.set_face, self.level, colour))
            for colour in (*board.count, WATER)
        ]
        return self.dials.targets(dials, area)

    @property
    def _held(self) -> int | None:
        """The lily, or the hole, that waits for its new place. Any change to the level lets go of it."""
        if self._lifted and self._lifted.level is self.level and self.tab == "lilies":
            return self._lifted.lily
        return None

    def _water(self) -> Water:
        area = self.area
        top = max(area.top, self.window.h * HORIZON - 30)
        return Water(self.level, FRect(area.x, top, area.w, area.bottom - _DIE_ROOM - top))

    def targets(self) -> list[Target]:
        water = self._water()
        targets = []
        for spot in water.free_spots(without=self._held):
            rect = box(water.point(spot), (max(_LEAST_TARGET, water.step.x), max(_LEAST_TARGET, water.step.y)))
            targets.append(self._target(f"cell {spot[0]},{spot[1]}", rect, self._on_water(water, spot)))
        size = (max(_LEAST_TARGET, water.hole.width * 0.62), max(_LEAST_TARGET, water.hole.width * 0.46))
        for index, lily in sorted(enumerate([*water.lilies, water.hole]), key=lambda item: item[1].at.y):
            if lily is water.hole:
                target = self._target("hole", box(lily.at, size), self._on_hole(index))
            else:
                target = self._target(f"lily {index}", box(lily.at, size), self._on_lily(water, index))
            target.grab = partial(self._grab, water, index)
            targets.append(target)
        return targets

    def _target(self, key: str, rect: FRect, click: _Click) -> Target:
        if self.tab != "lilies":
            return Target(key, rect, partial(self.open, self.tabs()[0]))
        return Target(key, rect, click.act, why_not=click.why_not)

    def _grab(self, water: Water, index: int, start: Vector2) -> Drag:
        """It hops from one free spot to the next, under the hand."""
        before = self.level
        spots = water.free_spots(without=index)

        def level_at(point: Vector2) -> Level:
            nearest = min(spots, key=lambda spot: water.point(spot).distance_to(point))
            return edits.move(before, water.floating, index, nearest)

        return self.drag(level_at, "plop")

    def _on_water(self, water: Water, spot: Spot) -> _Click:
        held = self._held
        if held is not None:
            return _Click(partial(self._move, water, held, spot))
        if self._tool in (_MOVE, _ERASER):
            return _Click(None, _PICK_A_LILY)
        if not edits.has_room_for(self.level, self._tool):
            return _Click(None, _THREE_AT_MOST)
        return _Click(partial(self._set, [*water.floating, Floating(self._tool, spot)], water.point(spot)))

    def _on_hole(self, index: int) -> _Click:
        if self._tool == _ERASER:
            return _Click(None, spoken("Every pond has this hole of water."))
        return _Click(partial(self._lift_or_drop, index))

    def _on_lily(self, water: Water, index: int) -> _Click:
        lilies = list(water.floating)
        if self._tool == _ERASER:
            del lilies[index]
            if not lilies:
                return _Click(None, spoken("A pond needs a lily."))
        elif self._tool in (_MOVE, lilies[index].colour) or self._held is not None:
            return _Click(partial(self._lift_or_drop, index))
        elif edits.has_room_for(self.level, self._tool):
            lilies[index] = Floating(self._tool, lilies[index].spot)
        else:
            return _Click(None, _THREE_AT_MOST)
        return _Click(partial(self._set, lilies, water.lilies[index].at))

    def _lift_or_drop(self, index: int) -> None:
        self._lifted = None if index == self._held else _Lifted(self.level, index)

    def _move(self, water: Water, index: int, spot: Spot) -> None:
        self._splash(edits.move(self.level, water.floating, index, spot), water.point(spot))

    def _set(self, lilies: list[Floating], at: Vector2) -> None:
        self._splash(edits.set_lilies(self.level, lilies), at)

    def _splash(self, level: Level, at: Vector2) -> None:
        self._lifted = None
        self.change(level)
        self.feedback.speaker.play("plop")
        self.effects.rings(at + (0, 14), 220)

    def draw(self, canvas: Canvas, hot: str) -> None:
        draw_scenery(canvas, self.level)
        pond.draw_fireflies(canvas)
        water = self._water()
        held = self._held
        if self.tab == "lilies":
            self._draw_places(canvas, hot, water.hole.width)
        everything = [*water.lilies, water.hole]
        afloat = [lily for index, lily in enumerate(everything) if index != held]
        pond.draw_lilies(canvas, afloat, sitting={})
        if held is not None:
            _draw_held(canvas, everything[held])
        for lily in water.lilies:
            if lily.colour not in edits.pond_of(self.level).die:
                canvas.sprite("icons/warning", lily.at + Vector2(0.26, 0.1) * lily.width, round(lily.width * 0.26))
        self._draw_die(canvas)

    def _draw_places(self, canvas: Canvas, hot: str, width: float) -> None:
        for target in self.targets():
            if target.key == hot:
                canvas.put(canvas.haze((width * 1.2, width * 0.75), WHITE, opacity=0.7, core=0.5), target.rect.center)
            if target.act and target.key.startswith("cell"):
                _draw_place(canvas, target.rect)

    def _draw_die(self, canvas: Canvas) -> None:
        die = edits.pond_of(self.level).die
        tray = box((self.area.centerx, self.area.bottom - _DIE_ROOM / 2 - 2), (len(die) * (_FACE + 1) + 100, 68))
        plates.plate(canvas, tray)
        canvas.sprite("icons/roll", (tray.left + 42, tray.centery - 2), 52)
        face_row(canvas, die, (tray.centerx + 34, tray.centery - 2), _FACE, tray.w)


def _draw_place(canvas: Canvas, rect: FRect) -> None:
    def markup() -> str:
        cross = svg.line([(-9, 0), (9, 0)], WHITE, 3.5) + svg.line([(0, -6), (0, 6)], WHITE, 3.5)
        ripple = box((0, 0), (50, 30))
        return svg.oval(ripple, INK, 0, 0.2) + svg.oval(ripple, "none", 2.5, ink=WHITE) + cross

    canvas.put(canvas.shape("free place", box((0, 0), (56, 36)), markup), rect.center, alpha=0.8)


def _draw_held(canvas: Canvas, lily: Lily) -> None:
    at = lily.at - (0, 20 + 4 * canvas.sway(1.3))
    canvas.put(canvas.haze((lily.width * 1.4, lily.width), YELLOW_LIGHT, 0.95, 0.55), at)
    canvas.sprite(pond.picture_of(lily.colour), at, lily.width, pond.LILY_SEAT)
    canvas.sprite("icons/move", at, round(lily.width * 0.4))
