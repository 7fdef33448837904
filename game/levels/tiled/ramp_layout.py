"""A Doodle Jump level as a map: a tile for each cell of the ramp."""

from xml.etree.ElementTree import Element

from game.levels import limits
from game.levels.data import level_to_data
from game.levels.level import Level
from game.levels.problems import LevelError
from game.levels.tiled.layout import Layout
from game.levels.tiled.tilesets import GAP, TILESETS, Meaning
from game.levels.tiled.tmx import Drawing
from game.levels.tiled.xml_files import element
from game.levels.tree import Node
from game.levels.writer import inline, mapping_lines
from game.rules import Ramp


class RampLayout(Layout):
    tileset = TILESETS["doodle"]
    meanings = ("pad",)
    drawn_keys = ("strips",)

    def rows(self, level: Level) -> list[list[Meaning]]:
        assert isinstance(level.board, Ramp)
        return [[("pad", str(number)) if number else GAP for number in cells] for cells in level.board.strips]

    def properties(self, level: Level) -> list[Element]:
        data = level_to_data(level)
        # One text for all, because Tiled sorts properties by name, and the order of the bag decides the draws.
        tiles = element("property", name="tiles")
        tiles.text = "\n".join(mapping_lines(data["tiles"])) or "{}"
        return [
            element("property", name="shuffle", type="bool", value=inline(level.shuffle)),
            element("property", name="dice", type="int", value=data["dice"]),
            element("property", name="symbol_die", value=inline(data["symbol_die"]).strip("[]")),
            tiles,
        ]

    def drawn_fields(self, drawing: Drawing) -> dict[str, Node]:
        """The ramp is the smallest box around all that is painted. Inside it, an empty cell is a gap."""
        cells = {piece.cell: Node(piece.meaning["pad"], path=piece.place) for piece in drawing.pieces}
        if not cells:
            raise LevelError("no pad is to be seen: paint some from the ramp tileset, on a visible layer")
        xs, ys = zip(*cells, strict=True)
        width = max(xs) - min(xs) + 1
        height = max(ys) - min(ys) + 1
        if width not in limits.CELLS or height not in limits.STRIPS:
            allowed = f"{limits.span(limits.CELLS)} cells wide and {limits.span(limits.STRIPS)} strips high"
            raise LevelError(f"what is painted is {width} wide and {height} high, but a ramp is {allowed}")
        strips = []
        for y in range(min(ys), max(ys) + 1):
            row = [cells.get((x, y), Node(".")) for x in range(min(xs), max(xs) + 1)]
            strips.append(Node(row, path=f"the row at y = {y}"))
        return {"strips": Node(strips, path="the ramp")}
