"""A Doodle Jump level: from its keys, and back."""

from dataclasses import replace

from game.levels import limits, puzzles
from game.levels.checker import Checker, pairs_in, tidy, whole_number
from game.levels.level import SHARED_KEYS, Level
from game.levels.phrases import as_counts, as_named, chosen_words, die_faces
from game.levels.problems import quoted
from game.levels.strip_marks import strip_text
from game.levels.strips import check_strips
from game.levels.tree import Node, Pair
from game.levels.vocabulary import among, meaning
from game.rules.doodle.board import Ramp
from game.rules.doodle.tiles import ARROWS, KINDS, REWARDS, USUAL_TILES, Tile, usual_tile

KEYS = (*SHARED_KEYS, "shuffle", "pushing", "hidden_backs", "strips", "puzzle", "dice", "symbol_die", "tiles")
UNWRITTEN: dict[str, object] = {"pushing": True, "hidden_backs": False}
"""Defaults that are left out, so that the first release can still read a level that does not depart from them."""
TILE_KEYS = ("kind", "count", "arrows", "rewards")
FACES = {"1": "s1", "2": "s2", "shift": "shift", "remove": "remove", "again": "again"}
"""The symbol die's faces as a level writes them, and as the rules do."""

_WRITTEN_FACES = {face: int(word) if word.isdigit() else word for word, face in FACES.items()}


def read(check: Checker, fields: dict[str, Node], name: str) -> Level:
    """The level that the fields describe. It is of use only if there was no complaint."""
    faults = check.faults
    ramp = Ramp((), tiles=_tiles(check, fields["tiles"])) if "tiles" in fields else Ramp(())
    # If a tile is faulty, it would only mislead to say that a pad or a hand names one that is missing.
    tile_names = _tile_names(ramp) if check.faults == faults else ()
    if "strips" in fields:
        ramp = ramp.with_strips(check_strips(check, fields["strips"], tile_names))
    if "puzzle" in fields:
        is_sound = "strips" in fields and check.faults == faults
        ramp = replace(ramp, puzzle=puzzles.read(check, fields["puzzle"], ramp if is_sound else None, tile_names))
    if "dice" in fields:
        ramp = replace(ramp, dice=_dice(check, fields["dice"]))
    if "symbol_die" in fields:
        faces = die_faces(check, fields["symbol_die"], "the symbol die", "face", FACES)
        ramp = replace(ramp, symbol_die=tuple(FACES[str(face.value)] for face in faces))
    if "pushing" in fields:
        ramp = replace(ramp, pushing=bool(check.switch(fields["pushing"], "pushing")))
    if "hidden_backs" in fields:
        ramp = replace(ramp, hidden_backs=bool(check.switch(fields["hidden_backs"], "hidden_backs")))
    shuffle = check.switch(fields["shuffle"], "shuffle") if "shuffle" in fields else True
    return Level(name, name, ramp, shuffle=bool(shuffle) and not ramp.puzzle)


def write(level: Level) -> dict[str, object]:
    ramp = level.board
    assert isinstance(ramp, Ramp)
    house_rules = {"pushing": ramp.pushing, "hidden_backs": ramp.hidden_backs}
    data: dict[str, object] = {"shuffle": level.shuffle}
    data |= {key: value for key, value in house_rules.items() if value != UNWRITTEN[key]}
    data["strips"] = [strip_text(strip) for strip in ramp.designed_strips]
    if ramp.puzzle:
        data["puzzle"] = puzzles.write(ramp.puzzle)
    return data | {
        "dice": ramp.dice,
        "symbol_die": [_WRITTEN_FACES[face] for face in ramp.symbol_die],
        "tiles": {tile.name: _tile_to_data(tile) for tile in ramp.tiles},
    }


def _tile_names(ramp: Ramp) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*(tile.name for tile in ramp.tiles), *KINDS]))


def _tile_to_data(tile: Tile) -> dict[str, object]:
    usual = usual_tile(tile.kind)
    data: dict[str, object] = {} if tile.name == tile.kind else {"kind": tile.kind}
    data["count"] = tile.count
    if usual.arrows:
        data["arrows"] = list(tile.arrows)
    if usual.rewards:
        data["rewards"] = list(tile.rewards)
    return data


def _dice(check: Checker, node: Node) -> int:
    if isinstance(node.value, str):
        number, _, unit = node.value.partition(" ")
        if meaning(unit, ("dice",)):
            node = node.part(number, 0)
    hint = " (how many there are; faces go in 'symbol_die')" if isinstance(node.value, list) else ""
    return check.number(node, "dice", limits.DICE, hint) or 0


def _tiles(check: Checker, node: Node) -> tuple[Tile, ...]:
    if isinstance(node.value, str) and meaning(node.value, ("none",)):
        return ()
    if isinstance(node.value, str) and meaning(node.value, ("usual",)):
        return USUAL_TILES
    node = as_counts(as_named(node, ("name", "kind")), KINDS)
    pairs = check.pairs(node, "tiles", "'shield: {count: 4}', or {} for no tiles", _tile_name)
    if not check.counted(node, pairs, "tiles", "names", limits.TILE_NAMES):
        return ()
    return tuple(tile for name, pair in pairs.items() if (tile := _tile(check, name, pair)))


def _tile_name(key: str, value: Node) -> str:
    """Moves are read in lower case, and name their tiles. With a `kind`, even `rakete` is a name of the author's."""
    keys = [pair.key.value for pair in pairs_in(value) or ()]
    has_kind = any(meaning(key, TILE_KEYS) == "kind" for key in keys if isinstance(key, str))
    kind = among(key, KINDS) if has_kind else meaning(key, KINDS)
    return kind or tidy(key.lower())


def _tile(check: Checker, name: str, pair: Pair) -> Tile | None:
    fields = _tile_fields(check, name, pair.value)
    if "kind" in fields:
        kind = check.choice(fields["kind"], "kind", KINDS)
    elif name in KINDS:
        kind = name
    else:
        _complain_of_name(check, name, pair.key)
        return None
    if " " in name or len(name) not in limits.NAME_LENGTH:
        check.complain(pair.key, f"a tile's name must be one short word, such as 'big_spring', not {quoted(name)}")
    count = check.number(fields["count"], "count", limits.TILE_COUNTS) if "count" in fields else None
    arrows = _some_of(check, fields.get("arrows"), "arrow", tuple(ARROWS))
    rewards = _some_of(check, fields.get("rewards"), "reward", REWARDS)
    if kind is None:
        return None
    usual = usual_tile(kind)
    if arrows and not usual.arrows:
        check.complain(fields["arrows"], f"a {kind} makes no jump, so it has no arrows: remove them")
    if rewards and not usual.rewards:
        check.complain(fields["rewards"], f"only a ufo or a monster has rewards, not a {kind}: remove them")
    return Tile(
        name,
        kind,
        usual.count if count is None else count,
        usual.arrows if arrows is None else arrows,
        usual.rewards if rewards is None else rewards,
    )


def _tile_fields(check: Checker, name: str, node: Node) -> dict[str, Node]:
    is_misplaced_key = name not in KINDS and pairs_in(node) is None and meaning(name, (*KEYS, *TILE_KEYS))
    if node.value is None or is_misplaced_key:
        return {}
    if isinstance(node.value, str) and whole_number(node.value) is not None:
        return {"count": node}
    if isinstance(node.value, str) and name not in KINDS and meaning(node.value, KINDS):
        return {"kind": node}
    return check.fields(node, f"the tile {quoted(name)}", "{count: 3}", TILE_KEYS)


def _complain_of_name(check: Checker, name: str, key: Node) -> None:
    if meaning(name, TILE_KEYS):
        check.complain(key, f"{quoted(name)} belongs to a tile: indent it further than the tile's name above it")
    elif meaning(name, KEYS):
        check.complain(key, f"{quoted(name)} is not a tile: indent it only as far as 'tiles'")
    else:
        check.unknown(key, "tile", KINDS, ", or give your own tile one of these as its 'kind'")


def _some_of(check: Checker, node: Node | None, what: str, choices: tuple[str, ...]) -> tuple[str, ...] | None:
    """Each word once, since a repeated arrow would offer the same move twice."""
    if node is None:
        return None
    words = chosen_words(check, node, f"{what}s", what, choices)
    if words is None:
        return None
    return tuple(dict.fromkeys(str(word.value) for word in words))
