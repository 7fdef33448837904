"""The two tabs that paint on the ramp, with a click or a drag: pad numbers, and tiles."""

from abc import abstractmethod
from functools import partial

from pygame import FRect, Vector2

from game.levels import limits
from game.levels.level import Level
from game.rules.doodle.board import GAP
from game.rules.doodle.tiles import Tile
from game.ui.doodle import ramp_art
from game.ui.doodle.editor import edits
from game.ui.doodle.editor.tools import Spot, Tools, spots_of, tile_image, tile_name
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.ramp import tile_size, tile_spot
from game.ui.doodle.tiles import LOOKS, tile_card
from game.ui.kit.controls.buttons import button, card, text_button
from game.ui.kit.controls.target import Drag, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN_LIGHT, WHITE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.play.editor.board_editor import TOOL_GAP, BoardEditor, Tab, tool
from game.ui.play.editor.dials import Dial
from game.ui.play.editor.pages import Pages

_ERASER = spoken("Eraser")
_NUMBERS_ON_A_PAGE = 20
_NUMBER_GAP = 4
_EFFECT_SIZE = 60
_PREVIEW_ALPHA = 0.6
_EMPTY_ALPHA = 0.17
_BRUSHED_PART = 0.7
"""Of a cell. A slanted stroke only grazes the corners of the cells beside it."""
_TILE_SHARE = 0.8


class _Brush(Tools):
    @abstractmethod
    def _painted(self, level: Level, spot: Spot) -> Level: ...

    @abstractmethod
    def _rubbed_out(self, level: Level, spot: Spot) -> Level: ...

    @property
    @abstractmethod
    def _erasing(self) -> bool: ...

    def _rubs_out(self, spot: Spot) -> bool:
        """A second click takes back the first."""
        return self._erasing or self._is_on(spot)

    @abstractmethod
    def _is_on(self, spot: Spot) -> bool:
        """Whether the spot already has what the brush paints."""

    def target(self, spot: Spot, view: Perspective) -> Target:
        return Target(spot.key, spot.rect, partial(self._click, spot), grab=partial(self._stroke, spot, view))

    def _click(self, spot: Spot) -> None:
        editor = self.editor
        rubs_out = self._rubs_out(spot)
        level = self._rubbed_out(self.level, spot) if rubs_out else self._painted(self.level, spot)
        if level == self.level:
            return
        editor.change(level)
        if rubs_out:
            editor.feedback.speaker.play("poof")
            editor.effects.puff(Vector2(spot.rect.center), _EFFECT_SIZE)
        else:
            editor.feedback.speaker.play("land")
            editor.effects.sparkle(Vector2(spot.rect.center), _EFFECT_SIZE)

    def _stroke(self, first: Spot, view: Perspective, start: Vector2) -> Drag:
        spots = spots_of(self.ramp, view)
        edit = self._rubbed_out if self._erasing else self._painted
        last = start

        def level_at(point: Vector2) -> Level:
            nonlocal last
            level = self.level
            for spot in spots:
                if spot == first or spot.rect.scale_by(_BRUSHED_PART).clipline(last, point):
                    level = edit(level, spot)
            last = point
            return level

        return self.editor.drag(level_at, "poof" if self._erasing else "land")


class PadBrush(_Brush):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._number = edits.USUAL_NUMBER
        """GAP for the eraser."""
        self._first_shown = 1

    def tabs(self) -> list[Tab]:
        return [Tab("pads", "icons/pad", spoken("Pads"), spoken("Pick a number, then click on the ramp."), self._tools)]

    @property
    def _erasing(self) -> bool:
        return self._number == GAP

    def _is_on(self, spot: Spot) -> bool:
        return spot.number == self._number

    def _painted(self, level: Level, spot: Spot) -> Level:
        return edits.set_pad(level, spot.strip, spot.pad, self._number)

    def _rubbed_out(self, level: Level, spot: Spot) -> Level:
        return edits.set_pad(level, spot.strip, spot.pad, GAP)

    def target(self, spot: Spot, view: Perspective) -> Target:
        target = super().target(spot, view)
        if self._rubs_out(spot) and edits.is_only_pad(self.ramp.strips[spot.strip], spot.pad):
            target.act = None
            target.why_not = spoken("Every strip needs a pad.")
        return target

    def _tools(self, area: FRect) -> list[Target]:
        places = grid(area, columns=5, rows=5, gap=_NUMBER_GAP)
        numbers = range(self._first_shown, self._first_shown + _NUMBERS_ON_A_PAGE)
        other_page = numbers.stop if numbers.stop in limits.PAD_NUMBERS else 1
        last_row = places[_NUMBERS_ON_A_PAGE].union(places[-1])
        left, right = grid(last_row, columns=2, gap=_NUMBER_GAP)
        eraser = button("eraser", left, "icons/eraser", partial(self._pick, GAP), _ERASER, chosen=self._erasing)
        other_numbers = f"{other_page} … {other_page + _NUMBERS_ON_A_PAGE - 1}"
        more = text_button("more", right, other_numbers, partial(self._show_from, other_page), size=30)
        more.label = spoken("More")
        return [*map(self._number_card, numbers, places), eraser, more]

    def _number_card(self, number: int, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            canvas.text(str(number), (area.centerx, area.centery - 2), size=36)

        pick = partial(self._pick, number)
        chosen = number == self._number
        return card(f"number {number}", rect, ("pad", number), face, pick, None, colour=GREEN_LIGHT, chosen=chosen)

    def _pick(self, number: int) -> None:
        self._number = number

    def _show_from(self, number: int) -> None:
        self._first_shown = number

    def draw(self, canvas: Canvas, view: Perspective, pointed: Spot | None) -> None:
        """A faint pad shows that there is room for one."""
        for spot in spots_of(self.ramp, view):
            if spot.number != GAP:
                continue
            previewed = spot == pointed and not self._erasing
            pad = ramp_art.pad(canvas, view, *spot.cell)
            canvas.put(pad, spot.rect.center, alpha=_PREVIEW_ALPHA if previewed else _EMPTY_ALPHA)
            if previewed:
                letters = canvas.letters(str(self._number), round(min(spot.rect.size) / 2))
                canvas.put(letters, spot.rect.center, alpha=_PREVIEW_ALPHA)


class TileBrush(_Brush):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._name = "monster"
        """Empty for the eraser."""
        self._pages = Pages()

    def tabs(self) -> list[Tab]:
        place = spoken("Pick a tile, then click on a pad.")
        bag = spoken("Which tiles go in the bag?")
        return [
            Tab("tiles", "tiles/monster", spoken("Tiles"), place, self._tools),
            Tab("bag", "props/bag", spoken("Bag"), bag, self._bag_tools, parent="tiles"),
        ]

    @property
    def _tile(self) -> Tile | None:
        return next((tile for tile in edits.tiles_to_place(self.level) if tile.name == self._name), None)

    @property
    def _erasing(self) -> bool:
        return self._tile is None

    def _is_on(self, spot: Spot) -> bool:
        return spot.tile == self._name

    def _painted(self, level: Level, spot: Spot) -> Level:
        return edits.place_tile(level, spot.strip, spot.pad, self._name)

    def _rubbed_out(self, level: Level, spot: Spot) -> Level:
        return edits.place_tile(level, spot.strip, spot.pad, "")

    def _tools(self, area: FRect) -> list[Target]:
        rows = grid(area, columns=1, rows=4, gap=TOOL_GAP)
        places = grid(rows[0].union(rows[-2]), columns=3, rows=3, gap=TOOL_GAP)
        left, right = grid(rows[-1], columns=2, gap=TOOL_GAP)
        bag = self.editor.tab_tool("bag", right)
        if self.level.is_puzzle:
            bag = tool(bag.key, right, "props/bag", None, spoken("Bag"))
            bag.why_not = spoken("A puzzle has no bag.")
        eraser = tool("eraser", left, "icons/eraser", partial(self._pick, ""), _ERASER, chosen=self._erasing)
        return [*self._pages.targets(edits.tiles_to_place(self.level), places, self._tile_card), eraser, bag]

    def _tile_card(self, tile: Tile, rect: FRect) -> Target:
        def face(canvas: Canvas, area: FRect) -> None:
            canvas.put(tile_card(canvas, tile, min(area.size) * _TILE_SHARE), (area.centerx, area.centery - 3))

        pick = partial(self._pick, tile.name)
        label = LOOKS[tile.kind].name
        target = card(f"place {tile.name}", rect, tile, face, pick, label, colour=WHITE, chosen=tile.name == self._name)
        target.wordless = True
        return target

    def _pick(self, name: str) -> None:
        self._name = name
        if tile := self._tile:
            self.editor.feedback.voice.interrupt(LOOKS[tile.kind].explanation)

    def _bag_tools(self, area: FRect) -> list[Target]:
        def dial(tile: Tile) -> Dial:
            turned = partial(edits.set_tile, self.level, tile)
            key = f"tile {tile.name}"
            return Dial(key, tile_name(tile), tile_image(tile), tile.count, limits.TILE_COUNTS, turned, looks=tile)

        return self.editor.dials.targets([dial(tile) for tile in edits.tiles_for_the_bag(self.level)], area)

    def draw(self, canvas: Canvas, view: Perspective, pointed: Spot | None) -> None:
        tile = self._tile
        if tile and pointed and not pointed.tile:
            image = tile_card(canvas, tile, tile_size(view, pointed.cell[0]))
            canvas.put(image, tile_spot(view, *pointed.cell), alpha=_PREVIEW_ALPHA)
