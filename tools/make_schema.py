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
from game.levels.trail import STOPS
from game.levels.trail_rivals import RIVALS
from game.paths import ASSETS
from game.players import CHARACTERS, COMPUTERS
from game.rules.doodle.design import PUZZLE_NUMBERS, PUZZLE_SYMBOLS
from game.rules.doodle.dice import PIPS
from game.rules.doodle.tiles import ARROWS, KINDS, REWARDS
from game.rules.head_start import MOST_HELD
from game.rules.quack.board import COLOURS, WATER
from game.rules.setup import GAMES, VARIANTS, Game

PATH = ASSETS / "levels.schema.json"

Schema = dict[str, object]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}


def schema() -> Schema:
    games = {
        "format": _told("The version of this file's format.", {"const": FORMAT}),
        "doodle": _told("Doodle Jump ramps, by name.", {"type": ["object", "null"], "additionalProperties": _ramp()}),
        "quack": _told("Quack ponds, by name.", {"type": ["object", "null"], "additionalProperties": _pond()}),
        "trail": _told("Lays levels along a map.", _trail()),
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


def _trail() -> Schema:
    names = [name.title() for game in GAMES for name in CHARACTERS[game]]
    kinds = _keys(dict.fromkeys(names, _one_of(COMPUTERS))) | {"minProperties": 1, "maxProperties": RIVALS[-1]}
    rival: Schema = {"anyOf": [_one_of((*names, *COMPUTERS)), kinds]}
    picture = _told("A file beside this one, or one of the game's, such as toys/duck.", {"type": "string"})
    stop = {
        "level": _told("A level of this file, or else one of the game's.", _TEXT),
        "game": _told("Needed only if both games have a level of that name.", _one_of(GAMES)),
        "against": _told("The computer players.", {"anyOf": [rival, _list(rival, RIVALS), _number(RIVALS)]}),
        "map": _told("Begins a new page of the map, with this theme or picture.", _theme(*GAMES)),
        "picture": picture,
        "at": _told("Percent of the page, from the left and the top.", _list(_number(limits.PERCENT), range(2, 3))),
        "guided": _told("true lets the hand point at a good move.", {"type": "boolean"}),
    }
    keys = {
        "title": _told("What the game calls the trail.", _TEXT),
        "about": _told("A line about the trail.", _TEXT),
        "author": _told("Who made it.", _TEXT),
        "picture": picture,
        "surprise": _told("true offers fresh puzzles after the last stop.", {"type": "boolean"}),
        "stops": _told("In order.", _list({"anyOf": [_TEXT, _keys(stop) | {"required": ["level"]}]}, STOPS)),
    }
    return _keys(keys) | {"required": ["stops"]}


def _theme(*games: Game) -> Schema:
    """Any name will do, since a pack may bring its own. Ours are listed for the editor to suggest."""
    return {"type": "string", "examples": [theme for game in games for theme in themes(game)]}


def _shared(game: Game) -> dict[str, Schema]:
    return {
        "title": _told("What the game calls the level.", _TEXT),
        "about": _told("A line about the level.", _TEXT),
        "author": _told("Who made it.", _TEXT),
        "variant": _told("What the set-up and `play` start from.", _one_of(VARIANTS[game])),
        "theme": _told("The scenery: a theme, or a picture beside this file.", _theme(game)),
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
