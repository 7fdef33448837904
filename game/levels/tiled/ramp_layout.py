"""A Doodle Jump level as a map: a tile for each cell of the ramp, and an object for each thing that lies on it."""

from xml.etree.ElementTree import Element

from game.levels import limits
from game.levels.checker import pairs_in
from game.levels.data import level_to_data
from game.levels.level import Level
from game.levels.problems import LevelError, unknown
from game.levels.strip_marks import OFFSETS, SIGNS
from game.levels.tiled.layout import Layout
from game.levels.tiled.tilesets import EXTRAS, GAP, SHIFTS, START, TILE, TILESETS, Meaning
from game.levels.tiled.tmx import Drawing, Piece
from game.levels.tiled.xml_files import element
from game.levels.tree import Node, Pair
from game.levels.vocabulary import GAP_MARK, meaning
from game.levels.writer import inline, mapping_lines
from game.rules import Ramp

_SIGNS = {side: SIGNS[offset] for offset, (_, side) in SHIFTS.items()}


class RampLayout(Layout):
    tileset = TILESETS["doodle"]
    more_tilesets = (EXTRAS,)
    object_layer = "On the pads"
    locks_ground = False
    meanings = ("pad", "tile", "shift", "start")
    drawn_keys = ("strips",)

    def rows(self, level: Level) -> list[list[Meaning]]:
        assert isinstance(level.board, Ramp)
        return [[("pad", str(number)) if number else GAP for number in cells] for cells in level.board.strips]

    def objects(self, level: Level) -> list[Element]:
        """A tile of the level's own has its kind's picture, and its name as the object's."""
        ramp = level.board
        assert isinstance(ramp, Ramp)
        objects = []
        for y, strip in enumerate(ramp.designed_strips):
            for placement in strip.placed:
                kind = ramp.tile_named(placement.name).kind
                name = "" if placement.name == kind else placement.name
                objects.append(self._object(("tile", kind), placement.pad, y, name))
            if strip.offset:
                objects.append(self._object(SHIFTS[strip.offset], len(strip.cells) - 1, y))
        if ramp.puzzle and ramp.puzzle.start:
            row, column = ramp.puzzle.start
            y = len(ramp.strips) - row
            objects.append(self._object(START, column - 1 - ramp.designed_strips[y].offset, y))
        for number, each in enumerate(objects, 1):
            each.set("id", str(number))
        return objects

    def _object(self, what: Meaning, x: int, y: int, name: str = "") -> Element:
        """Tiled places a tile object by its bottom left corner."""
        return element("object", name=name, gid=self.gid(what), x=x * TILE, y=(y + 1) * TILE, width=TILE, height=TILE)

    def properties(self, level: Level) -> list[Element]:
        ramp = level.board
        assert isinstance(ramp, Ramp)
        data = level_to_data(level)
        # One text for all, because Tiled sorts properties by name, and the order of the bag decides the draws.
        tiles = element("property", name="tiles")
        tiles.text = "\n".join(mapping_lines(data["tiles"])) or "{}"
        puzzle = data.get("puzzle", {})
        assert isinstance(puzzle, dict)
        puzzle.pop("from", None)  # It is drawn.
        switches = {"shuffle": level.shuffle, "pushing": ramp.pushing, "hidden_backs": ramp.hidden_backs}
        return [
            *(element("property", name=name, type="bool", value=inline(is_on)) for name, is_on in switches.items()),
            element("property", name="dice", type="int", value=data["dice"]),
            element("property", name="symbol_die", value=inline(data["symbol_die"]).strip("[]")),
            element("property", name="puzzle", value=inline(puzzle) if puzzle else ""),
            tiles,
        ]

    def drawn_fields(self, drawing: Drawing, settings: dict[str, Node]) -> dict[str, Node]:
        painted = _PaintedRamp(drawing)
        fields = {"strips": Node([painted.strip(y) for y in painted.ys], path="the ramp")}
        start = painted.start()
        if start is None:
            return fields
        if "puzzle" not in settings:
            advice = "erase it, or set the map's property 'puzzle' to something like {dice: [1, 2, 4]}"
            raise LevelError(f"{start.path}: only a puzzle has a start: {advice}")
        pairs = pairs_in(settings["puzzle"])
        if pairs is not None:
            fields["puzzle"] = settings["puzzle"]._replace(value=(*pairs, Pair(Node("from", path=start.path), start)))
        return fields


class _PaintedRamp:
    """The smallest box around all pads and gaps. Inside it, an empty cell is a gap."""

    def __init__(self, drawing: Drawing) -> None:
        def pieces(name: str) -> list[Piece]:
            return [piece for piece in drawing.pieces if name in piece.meaning]

        self._pads = {piece.cell: piece for piece in pieces("pad")}
        self._tiles = {piece.cell: piece for piece in pieces("tile")}
        self._shifts = {piece.cell[1]: piece for piece in pieces("shift")}
        self._starts = pieces("start")
        if not self._pads:
            raise LevelError("no pad is to be seen: paint some from the ramp tileset, on a visible layer")
        xs, ys = zip(*self._pads, strict=True)
        self.xs = range(min(xs), max(xs) + 1)
        self.ys = range(min(ys), max(ys) + 1)
        self._check_places()

    def _check_places(self) -> None:
        for piece in (*self._tiles.values(), *self._starts):
            if piece.cell not in self._pads:
                raise LevelError(f"{piece.place}: there is no pad under this: move it onto one, on a layer above")
        if len(self.xs) not in limits.CELLS or len(self.ys) not in limits.STRIPS:
            allowed = f"{limits.span(limits.CELLS)} cells wide and {limits.span(limits.STRIPS)} strips high"
            size = f"{len(self.xs)} wide and {len(self.ys)} high"
            raise LevelError(f"what is painted is {size}, but a ramp is {allowed}")
        for y, piece in self._shifts.items():
            if y not in self.ys:
                raise LevelError(f"{piece.place}: this arrow is beside no strip: move it into the row that it shifts")
        if len(self._starts) > 1:
            raise LevelError(f"{self._starts[1].place}: a puzzle has only one start: erase the others")

    def strip(self, y: int) -> Node:
        cells = [self._cell(x, y) for x in self.xs]
        if sign := self._sign(y):
            cells.append(Node(sign))
        return Node(cells, path=f"the row at y = {y}")

    def start(self) -> Node | None:
        """The row and the column, as a puzzle's `from` has them."""
        if not self._starts:
            return None
        piece = self._starts[0]
        x, y = piece.cell
        row = self.ys.stop - y
        column = self.xs.index(x) + 1 + OFFSETS.get(self._sign(y), 0)
        return Node(f"{row} {column}", path=piece.place)

    def _cell(self, x: int, y: int) -> Node:
        pad = self._pads.get((x, y))
        tile = self._tiles.get((x, y))
        if pad is None:
            return Node(GAP_MARK)
        if tile is None:
            return Node(pad.meaning["pad"], path=pad.place)
        return Node(f"{pad.meaning['pad']}({tile.name.strip() or tile.meaning['tile']})", path=tile.place)

    def _sign(self, y: int) -> str:
        piece = self._shifts.get(y)
        if piece is None:
            return ""
        side = meaning(piece.meaning["shift"], _SIGNS)
        if side is None:
            raise LevelError(f"{piece.place}: {unknown('shift', piece.meaning['shift'], _SIGNS)}")
        return _SIGNS[side]
