"""Makes assets/levels.schema.json, with which text editors complete and check a levels file.

It describes the tidy way to write a level. The game forgives more, and checks more: a schema cannot see that two
strips differ in width.
"""

import json
from collections.abc import Iterable

if __name__ == "__main__":
    import _prepare

from game.levels import limits
from game.levels.data import FORMAT
from game.levels.puzzles import COLUMNS, ROWS
from game.levels.ramps import FACES
from game.levels.themes import themes
from game.paths import ASSETS
from game.rules.doodle.design import PUZZLE_NUMBERS, PUZZLE_SYMBOLS
from game.rules.doodle.dice import PIPS
from game.rules.doodle.tiles import ARROWS, KINDS, REWARDS
from game.rules.head_start import MOST_HELD
from game.rules.quack.board import COLOURS, WATER
from game.rules.setup import VARIANTS, Game

PATH = ASSETS / "levels.schema.json"

Schema = dict[str, object]


def schema() -> Schema:
    games = {
        "format": _told("The version of this file's format.", {"const": FORMAT}),
        "doodle": _told("Doodle Jump ramps, by name.", {"type": ["object", "null"], "additionalProperties": _ramp()}),
        "quack": _told("Quack ponds, by name.", {"type": ["object", "null"], "additionalProperties": _pond()}),
    }
    head: Schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Hop & Quack levels"}
    return head | _keys(games) | {"definitions": {"tile": _tile() | {"type": ["object", "null"]}}}


def _ramp() -> Schema:
    pad = rf"({'|'.join(map(str, limits.PAD_NUMBERS))})"
    cell = rf"(\.|{pad}(\([^ ]+\))?)"
    more_cells = f"{{{limits.CELLS[0] - 1},{limits.CELLS[-1] - 1}}}"
    text = {"type": "string", "pattern": rf"^{cell}([ ,]+{cell}){more_cells}([ ,]+[<>])?$"}
    item: Schema = {"anyOf": [_number(limits.PAD_NUMBERS), {"type": "string", "pattern": rf"^({cell}|[<>])$"}]}
    cells_and_sign = range(limits.CELLS.start, limits.CELLS.stop + 1)
    strip: Schema = {"anyOf": [text, _list(item, cells_and_sign)]}
    faces = _one_of(int(face) if face.isdigit() else face for face in FACES)
    tiles = {
        "type": "object",
        "maxProperties": limits.TILE_NAMES[-1],
        "properties": {kind: {"$ref": "#/definitions/tile"} for kind in KINDS},
        "additionalProperties": _tile() | {"required": ["kind"]},
    }
    keys = _shared("doodle") | {
        "shuffle": _told("false keeps the strips in the order written.", {"type": "boolean"}),
        "pushing": _told("false puts a pad with another Doodler out of reach.", {"type": "boolean"}),
        "hidden_backs": _told("true shows only a tile's kind until it is taken.", {"type": "boolean"}),
        "strips": _told(
            "The top strip first, all of one width. '.' is a gap, 4(spring) has a tile, and a last < or > shifts it.",
            _list(strip, limits.STRIPS),
        ),
        "puzzle": _told("Makes the ramp one turn for one player, with dice that never change.", _puzzle()),
        "dice": _told("Numbered dice. Two players use one fewer.", _number(limits.DICE)),
        "symbol_die": _told("The faces of the symbol die.", _list(faces, limits.FACES)),
        "tiles": _told("What is in the bag, in place of the usual tiles.", tiles),
    }
    return _keys(keys) | {"required": ["strips"]}


def _puzzle() -> Schema:
    dice_and_symbol = range(PUZZLE_NUMBERS.start, PUZZLE_NUMBERS.stop + 1)
    dice = _list(_one_of((*PIPS, *PUZZLE_SYMBOLS)), dice_and_symbol) | {"contains": _one_of(PIPS)}
    start = {"type": "array", "items": [_number(ROWS), _number(COLUMNS)], "minItems": 2, "maxItems": 2}
    keys = {
        "dice": _told("1 to 8 numbers, and at most one of shift and remove.", dice),
        "from": _told("The row from the bottom, and the column. Without it, the ground.", start),
        "holds": _told("Tiles in hand from the start.", _list({"type": "string"}, range(MOST_HELD + 1))),
    }
    return _keys(keys) | {"required": ["dice"]}


def _tile() -> Schema:
    return _keys(
        {
            "kind": _told("What a tile with a name of your own takes after.", _one_of(KINDS)),
            "count": _told("How many are in the bag.", _number(limits.TILE_COUNTS)),
            "arrows": _told("Where its free jump may go.", {"type": "array", "items": _one_of(ARROWS)}),
            "rewards": _told("What a won UFO or monster can do.", {"type": "array", "items": _one_of(REWARDS)}),
        }
    )


def _pond() -> Schema:
    lilies = _keys(dict.fromkeys(COLOURS, _number(limits.LILIES))) | {"minProperties": 1}
    spot = _list(_number(limits.PERCENT), range(2, 3))
    spots = _keys(dict.fromkeys(COLOURS, _list(spot, limits.LILIES)) | {WATER: _list(spot, range(1, 2))})
    keys = _shared("quack") | {
        "frogs": _told("Each player's frogs, unless the players choose otherwise.", _number(limits.FROGS)),
        "lilies": _told("How many lilies of each colour.", lilies),
        "die": _told("The faces of the die; blue is the water.", _list(_one_of((*COLOURS, WATER)), limits.FACES)),
        "spots": _told("For each lily, and blue for the water: percent from the left and the far shore.", spots),
    }
    return _keys(keys) | {"required": ["lilies"]}


def _shared(game: Game) -> dict[str, Schema]:
    text: Schema = {"type": ["string", "number", "boolean"]}
    return {
        "title": _told("What the game calls the level.", text),
        "about": _told("A line about the level.", text),
        "author": _told("Who made it.", text),
        "variant": _told("What the set-up and `play` start from.", _one_of(VARIANTS[game])),
        "theme": _told("The scenery.", _one_of(themes(game))),
    }


def _told(description: str, schema: Schema) -> Schema:
    return {"description": description} | schema


def _keys(keys: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _number(limit: range) -> Schema:
    return {"type": "integer", "minimum": limit[0], "maximum": limit[-1]}


def _one_of(choices: Iterable[object]) -> Schema:
    return {"enum": list(choices)}


def _list(item: Schema, length: range) -> Schema:
    return {"type": "array", "items": item, "minItems": length[0], "maxItems": length[-1]}


if __name__ == "__main__":
    PATH.write_bytes(f"{json.dumps(schema(), indent=1)}\n".encode())
