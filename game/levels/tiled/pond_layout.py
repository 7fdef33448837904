"""A Quack level as a map: painted water and shore, and a tile object for each lily."""

from collections import defaultdict
from xml.etree.ElementTree import Element

from game.levels.level import Level, Spot
from game.levels.problems import LevelError, quoted
from game.levels.tiled.layout import Layout
from game.levels.tiled.tilesets import EXTRAS, SHORE, TILE, TILESETS, WATER, Meaning
from game.levels.tiled.tmx import Drawing
from game.levels.tiled.xml_files import element
from game.levels.tree import Node, tree_of
from game.rules import Pond
from game.rules.quack import board as quack

_WIDTH = 12
_WATER_ROWS = 7
_SHORE_ROWS = 2
_ROUNDING = 0.5


class PondLayout(Layout):
    tileset = TILESETS["quack"]
    more_tilesets = (EXTRAS,)
    object_layer = "Lilies"
    locks_ground = True
    meanings = ("lily", "ground")
    drawn_keys = ("lilies", "spots")

    def rows(self, level: Level) -> list[list[Meaning]]:
        return [[WATER] * _WIDTH] * _WATER_ROWS + [[SHORE] * _WIDTH] * _SHORE_ROWS

    def objects(self, level: Level) -> list[Element]:
        """A lily with a spot floats there; the others wait on the shore."""
        assert isinstance(level.board, Pond)
        spots = dict(level.spots)
        lilies = [(colour, index) for colour, count in level.board.lilies for index in range(count)]
        if quack.WATER in spots:
            lilies.append((quack.WATER, 0))
        objects = []
        for number, (colour, index) in enumerate(lilies):
            x, y = _on_the_water(spots[colour][index]) if colour in spots else _on_the_shore(number)
            # Tiled places a tile object by its bottom left corner.
            corner = {"x": f"{(x - 0.5) * TILE:g}", "y": f"{(y + 0.5) * TILE:g}"}
            gid = self.gid(("lily", colour))
            objects.append(element("object", id=number + 1, gid=gid, **corner, width=TILE, height=TILE))
        return objects

    def properties(self, level: Level) -> list[Element]:
        pond = level.board
        assert isinstance(pond, Pond)
        # Left empty, the usual die follows the lilies that are added in Tiled.
        usual = pond.die == (*pond.count, quack.WATER)
        return [
            element("property", name="die", value="" if usual else ", ".join(pond.die)),
            element("property", name="frogs", value=level.frogs or ""),
        ]

    def drawn_fields(self, drawing: Drawing, settings: dict[str, Node]) -> dict[str, Node]:
        """A lily on the water keeps its place; one on the shore is placed by the game."""
        water = [(piece.x, piece.y) for piece in drawing.pieces if piece.meaning.get("ground") == "water"]
        corners_of_the_map = [(0.5, 0.5), (drawing.width - 0.5, drawing.height - 0.5)]
        xs, ys = zip(*(water or corners_of_the_map), strict=True)
        columns = (min(xs), max(xs))
        rows = (min(ys), max(ys))
        found: dict[str, list[Spot | None]] = defaultdict(list)
        for piece in drawing.pieces:
            if "lily" in piece.meaning:
                across = _percent(piece.x, *columns)
                down = _percent(piece.y, *rows)
                found[piece.meaning["lily"]].append(None if across is None or down is None else (across, down))
        if not found.keys() - {quack.WATER}:
            raise LevelError("no lily or pad is to be seen: place some from one of our tilesets, on a visible layer")
        for colour, spots in found.items():
            if any(spots) and not all(spots):
                raise LevelError(f"the {quoted(colour)} lilies must be all on the water, or all on the shore")
        return {
            "lilies": tree_of({colour: len(found[colour]) for colour in found if colour != quack.WATER}, "lilies"),
            "spots": tree_of({colour: spots for colour, spots in found.items() if all(spots)}, "spots"),
        }


def _on_the_water(spot: Spot) -> tuple[float, float]:
    across, down = spot
    return across / 100 * _WIDTH, down / 100 * _WATER_ROWS


def _on_the_shore(number: int) -> tuple[float, float]:
    row, column = divmod(number, _WIDTH)
    return column + 0.5, _WATER_ROWS + row + 0.5


def _percent(position: float, first: float, last: float) -> int | None:
    """How far across the tiles whose centres run from `first` to `last`; None if outside them."""
    percent = 100 * (position - first + 0.5) / (last - first + 1)
    return round(percent) if -_ROUNDING < percent < 100 + _ROUNDING else None
