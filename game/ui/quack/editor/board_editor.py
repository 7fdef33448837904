"""The pond in the editor."""

from dataclasses import replace
from functools import partial
from math import hypot

from pygame import FRect, Vector2

from game.levels.level import Level, Spot
from game.rules.quack.board import COLOURS, WATER
from game.ui.kit.controls.buttons import Action, button, card
from game.ui.kit.controls.target import Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, INK, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.dice.faces import face_row, flat_face
from game.ui.play.editor.board_editor import BoardEditor, EditedLevel, Tab
from game.ui.play.editor.dials import face_dial
from game.ui.play.scenery import draw_scenery
from game.ui.quack import pond
from game.ui.quack.editor import edits as edits
from game.ui.quack.layout import HORIZON, Lily, float_lilies, spot_area
from game.ui.quack.lines import COLOUR_NAMES

_MOVE, _ERASER = "move", "eraser"
_PLACES = [(round(100 * across / 6), 25 * down) for down in range(5) for across in range(7)]
"""Where a click can put a lily."""
_WIDEST_LILY = 150
"""In a game the lilies fill the pond. Here they leave room for more."""
_DIE_ROOM = 84
_THREE_AT_MOST = spoken("Three lilies of one colour at most.")
_PICK_A_LILY = spoken("Click a lily first.")


class PondEditor(BoardEditor):
    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self._tool = next((it for it in COLOURS if edits.has_room_for(edited.level, it)), _MOVE)
        self._lifted: tuple[Level, int] | None = None
        super().__init__(edited, feedback)

    def tabs(self) -> list[Tab]:
        hints = {
            _MOVE: spoken("Click a lily, then click its new place."),
            _ERASER: spoken("Click a lily to take it away."),
        }
        hint = hints.get(self._tool, spoken("Pick a lily, then click on the pond."))
        return [
            Tab("lilies", "pond/lily-pink", spoken("Lilies"), hint, self._tools),
            Tab("die", "icons/roll", spoken("The die"), spoken("Choose the faces of the die."), self._die_tools),
        ]

    @property
    def warning(self) -> Line | None:
        board = edits.pond_of(self.level)
        return None if board.count.keys() <= set(board.die) else spoken("The die never shows the marked lilies.")

    def surprise(self, seed: int) -> Level:
        return edits.surprise(self.level, seed)

    def _tools(self, area: FRect) -> list[Target]:
        upper = area.move_to(h=area.h * 0.7)
        left, middle, right = grid(FRect(area.x, upper.bottom + 7, area.w, area.h - upper.h - 7), 3, 1, 6)
        tools = ((_MOVE, left, "icons/move", spoken("Move")), (_ERASER, middle, "icons/eraser", spoken("Eraser")))
        return [
            *map(self._colour, COLOURS, grid(upper, 4, 2, 6)),
            *(
                button(key, rect, picture, partial(self._pick, key), label, captioned=True, chosen=key == self._tool)
                for key, rect, picture, label in tools
            ),
            button("tidy", right, "icons/tidy", self.edit(edits.tidy_up), spoken("Tidy up"), captioned=True),
        ]

    def _colour(self, colour: str, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            canvas.sprite(f"pond/lily-{colour}", (area.centerx, area.centery - 10), area.w * 0.94)
            canvas.put(flat_face(canvas, colour, 32, disc=True), (area.centerx, area.bottom - 28))

        pick, label, chosen = partial(self._pick, colour), COLOUR_NAMES[colour], colour == self._tool
        return card(colour, rect, ("lily", colour), face, pick, label, colour=tint(BLUE_LIGHT), chosen=chosen)

    def _pick(self, tool: str) -> None:
        self._tool, self._lifted = tool, None
        self.feedback.voice.interrupt(COLOUR_NAMES.get(tool, self.tabs()[0].hint))

    def _die_tools(self, area: FRect) -> list[Target]:
        level, board = self.level, edits.pond_of(self.level)
        dials = [
            face_dial(board.die, colour, None, partial(edits.set_face, level, colour))
            for colour in (*board.count, WATER)
        ]
        return self.dials.targets(dials, area)

    @property
    def _held(self) -> int | None:
        """The lily that waits for its new place. Any change to the level lets go of it."""
        return self._lifted[1] if self._lifted and self._lifted[0] is self.level and self.tab == "lilies" else None

    def _afloat(self) -> tuple[list[Lily], Lily, FRect]:
        """The lilies, the hole, and the area that spots are percentages of."""
        area = self.area
        top = max(area.top, self.window.h * HORIZON) + 4
        water = FRect(area.x + 6, top, area.w - 12, area.bottom - _DIE_ROOM - top)
        lilies, hole = float_lilies(self.level, water)
        width, room = min(hole.width, _WIDEST_LILY), spot_area(water)
        return [replace(lily, width=width) for lily in lilies], replace(hole, width=width), room

    def targets(self) -> list[Target]:
        lilies, hole, room = self._afloat()
        # Lilies that the game has placed get spots too, so that they stay where they are when another changes.
        floating = [edits.Floating(lily.colour, _spot(room, lily.at)) for lily in lilies]
        others = [lily for index, lily in enumerate((*lilies, hole)) if index != self._held]
        targets = []
        for spot in _free_places(room, others):
            at = _point(room, spot)
            rect = box(at, (max(64, room.w / 6), max(64, room.h / 4)))
            targets.append(self._target(f"cell {spot[0]},{spot[1]}", rect, *self._on_water(floating, spot, at)))
        size = (max(64, hole.width * 0.62), max(64, hole.width * 0.46))
        targets.append(Target("hole", box(hole.at, size), None, why_not=spoken("Every pond has this hole of water.")))
        for index, lily in sorted(enumerate(lilies), key=lambda item: item[1].at.y):
            targets.append(self._target(f"lily {index}", box(lily.at, size), *self._on_lily(floating, index, lily.at)))
        return targets

    def _target(self, key: str, rect: FRect, act: Action, why_not: Line) -> Target:
        return Target(key, rect, act if self.tab == "lilies" else lambda: self.open(self.tabs()[0]), why_not=why_not)

    def _on_water(self, lilies: list[edits.Floating], spot: Spot, at: Vector2) -> tuple[Action, Line]:
        if (held := self._held) is not None:
            return partial(
                self._set, [*lilies[:held], lilies[held]._replace(spot=spot), *lilies[held + 1 :]], at
            ), _PICK_A_LILY
        if self._tool in (_MOVE, _ERASER):
            return None, _PICK_A_LILY
        add = partial(self._set, [*lilies, edits.Floating(self._tool, spot)], at)
        return add if edits.has_room_for(self.level, self._tool) else None, _THREE_AT_MOST

    def _on_lily(self, lilies: list[edits.Floating], index: int, at: Vector2) -> tuple[Action, Line]:
        before, (colour, spot), after = lilies[:index], lilies[index], lilies[index + 1 :]
        if self._tool == _ERASER:
            return partial(self._set, before + after, at) if before or after else None, spoken("A pond needs a lily.")
        if self._tool in (_MOVE, colour) or self._held is not None:
            return partial(setattr, self, "_lifted", None if index == self._held else (self.level, index)), _PICK_A_LILY
        paint = partial(self._set, [*before, edits.Floating(self._tool, spot), *after], at)
        return paint if edits.has_room_for(self.level, self._tool) else None, _THREE_AT_MOST

    def _set(self, lilies: list[edits.Floating], at: Vector2) -> None:
        self._lifted = None
        self.change(edits.set_lilies(self.level, lilies))
        self.feedback.speaker.play("plop")
        self.effects.rings(at + (0, 14), 220)

    def draw(self, canvas: Canvas, hot: str) -> None:
        draw_scenery(canvas, self.level)
        pond.draw_fireflies(canvas)
        lilies, hole, _ = self._afloat()
        held, die = self._held, edits.pond_of(self.level).die
        for target in self.targets() if self.tab == "lilies" else ():
            if target.key == hot:
                canvas.put(canvas.haze((hole.width * 1.2, hole.width * 0.75), WHITE, 0.7, 0.5), target.rect.center)
            if target.act and target.key.startswith("cell"):
                _draw_place(canvas, target.rect)
        pond.draw_lilies(canvas, [lily for index, lily in enumerate(lilies) if index != held], hole, {})
        if held is not None:
            _draw_held(canvas, lilies[held])
        for lily in lilies:
            if lily.colour not in die:
                canvas.sprite("icons/warning", lily.at + Vector2(0.26, 0.1) * lily.width, round(lily.width * 0.26))
        tray = box((self.area.centerx, self.area.bottom - _DIE_ROOM / 2 - 2), (len(die) * 51 + 100, 68))
        plates.plate(canvas, tray)
        canvas.sprite("icons/roll", (tray.left + 42, tray.centery - 2), 52)
        face_row(canvas, die, (tray.centerx + 34, tray.centery - 2), 50, tray.w)


def _point(room: FRect, spot: Spot) -> Vector2:
    return Vector2(room.x + room.w * spot[0] / 100, room.y + room.h * spot[1] / 100)


def _spot(room: FRect, point: Vector2) -> Spot:
    across, down = (point.x - room.x) / room.w, (point.y - room.y) / room.h
    return round(100 * min(max(across, 0), 1)), round(100 * min(max(down, 0), 1))


def _free_places(room: FRect, lilies: list[Lily]) -> list[Spot]:
    """Those clear of the lilies; or in a crowded pond, the clearest."""

    def clearance(spot: Spot) -> float:
        at = _point(room, spot)
        return min(hypot(at.x - lily.at.x, (at.y - lily.at.y) * 1.1) for lily in lilies)

    clearances = {spot: clearance(spot) for spot in _PLACES}
    enough = min(lilies[0].width * 0.68, max(clearances.values()))
    return [spot for spot in _PLACES if clearances[spot] >= enough]


def _draw_place(canvas: Canvas, rect: FRect) -> None:
    def markup() -> str:
        cross = svg.line([(-9, 0), (9, 0)], WHITE, 3.5) + svg.line([(0, -6), (0, 6)], WHITE, 3.5)
        ripple = box((0, 0), (50, 30))
        return svg.oval(ripple, INK, 0, 0.2) + svg.oval(ripple, "none", 2.5, ink=WHITE) + cross

    canvas.put(canvas.shape("free place", box((0, 0), (56, 36)), markup), rect.center, alpha=0.8)


def _draw_held(canvas: Canvas, lily: Lily) -> None:
    at = lily.at - (0, 20 + 4 * canvas.sway(1.3))
    canvas.put(canvas.haze((lily.width * 1.4, lily.width), YELLOW_LIGHT, 0.95, 0.55), at)
    canvas.sprite(f"pond/lily-{lily.colour}", at, lily.width, (0.5, 0.62))
    canvas.sprite("icons/move", at, round(lily.width * 0.4))
