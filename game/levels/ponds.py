"""A Quack level: from its keys, and back."""

import re
from collections import Counter

from game.levels import limits
from game.levels.checker import Checker, pairs_in
from game.levels.level import SHARED_KEYS, Level, Spot
from game.levels.phrases import as_counts, as_named, die_faces
from game.levels.tree import Node, Pair
from game.levels.vocabulary import meaning
from game.rules.quack.board import COLOURS, WATER, Pond

KEYS = (*SHARED_KEYS, "frogs", "lilies", "die", "spots")

_FACES = (*COLOURS, WATER)
_COORDINATE = re.compile(r"[^\s,;/()%]+")
_AXES = (["x", "y"], ["across", "down"])
_A_SPOT = "a spot is two numbers, from the left and from the far shore, such as [30, 60]"


def read(check: Checker, fields: dict[str, Node], name: str) -> Level:
    """The level that the fields describe. It is of use only if there was no complaint."""
    faults = check.faults
    lilies = _lilies(check, fields["lilies"]) if "lilies" in fields else {}
    # If a lily is faulty, it would only mislead to say that the die or the spots name one that is missing.
    known = lilies if lilies and check.faults == faults else dict.fromkeys(COLOURS, 0) | lilies
    die = _die(check, fields["die"], known) if "die" in fields else (*lilies, WATER)
    placed = _spots(check, fields["spots"], known) if "spots" in fields else {}
    spots = tuple((colour, placed[colour]) for colour in (*lilies, WATER) if colour in placed)
    frogs = check.number(fields["frogs"], "frogs", limits.FROGS) if "frogs" in fields else None
    return Level(name, name, Pond(tuple(lilies.items()), die), spots=spots, frogs=frogs)


def write(level: Level) -> dict[str, object]:
    pond = level.board
    assert isinstance(pond, Pond)
    data: dict[str, object] = {"frogs": level.frogs} if level.frogs else {}
    data |= {"lilies": dict(pond.lilies), "die": list(pond.die)}
    if level.spots:
        data["spots"] = {colour: [list(spot) for spot in spots] for colour, spots in level.spots}
    return data


def _lilies(check: Checker, node: Node) -> dict[str, int]:
    node = as_named(node, ("colour",))
    counts = as_counts(node, _FACES)
    if counts.value == ():
        check.complain(node, "a pond needs at least one lily, such as {red: 2}")
    if pairs_in(node) is None and isinstance(counts.value, tuple):
        counts = counts._replace(value=_one_lily_for_each_mention(counts.value))
    return {
        colour: check.number(_count_in(pair.value), f"the number of {colour} lilies", limits.LILIES) or 0
        for colour, pair in _by_colour(check, counts, "lilies", "{yellow: 2, red: 1}").items()
    }


def _count_in(node: Node) -> Node:
    """`{count: 2}` counts lilies as it counts tiles."""
    pairs = pairs_in(node) or ()
    if len(pairs) == 1 and isinstance(pairs[0].key.value, str) and meaning(pairs[0].key.value, ("count",)):
        return pairs[0].value
    return node


def _one_lily_for_each_mention(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    """`[red, red, green]` is two red lilies and a green one."""
    mentions: Counter[str] = Counter()
    tallied = {}
    for index, pair in enumerate(pairs):
        colour = meaning(str(pair.key.value), _FACES) if pair.value.value is None else None
        if colour is None:
            tallied[str(index)] = pair
        else:
            mentions[colour] += 1
            tallied[colour] = Pair(pair.key, pair.key.part(str(mentions[colour]), 0))
    return tuple(tallied.values())


def _by_colour(
    check: Checker, node: Node, what: str, example: str, colours: tuple[str, ...] = COLOURS
) -> dict[str, Pair]:
    found = {}
    for name, pair in check.pairs(node, what, example, lambda key, _: meaning(key, _FACES) or key).items():
        if name in colours:
            found[name] = pair
        elif name == WATER:
            check.complain(pair.key, f"{WATER} is always the water: a lily is one of {', '.join(COLOURS)}")
        elif key := meaning(name, KEYS):
            check.complain(pair.key, f"'{key}' is not a colour: indent it only as far as '{what}'")
        else:
            check.unknown(pair.key, "colour", colours)
    return found


def _die(check: Checker, node: Node, lilies: dict[str, int]) -> tuple[str, ...]:
    if isinstance(node.value, str) and node.value.isdigit():
        check.expected(node, "a pond's die", "a list of its faces, such as [yellow, red, blue]")
        return ()
    if isinstance(node.value, str | list):
        counts = as_counts(node, _FACES)
        if isinstance(counts.value, tuple) and any(pair.value.value for pair in counts.value):
            node = counts
    faces = die_faces(check, node, "the die", "colour", _FACES)
    for face in faces:
        colour = str(face.value)
        if colour != WATER and colour not in lilies:
            check.complain(face, f"the die shows {colour}, but no lily is {colour}: add one, or change this face")
    return tuple(str(face.value) for face in faces)


def _spots(check: Checker, node: Node, lilies: dict[str, int]) -> dict[str, tuple[Spot, ...]]:
    placed: dict[str, tuple[Spot, ...]] = {}
    for colour, pair in _by_colour(check, node, "spots", "'red: [[30, 60], [70, 40]]'", _FACES).items():
        spots = _spots_in(pair.value)
        if colour == WATER and len(spots) == 1:
            placed[colour] = (_spot(check, spots[0]),)
        elif colour == WATER:
            check.complain(pair.value, f"the open water has one spot such as [50, 50], not {len(spots)}")
        elif colour not in lilies:
            check.complain(pair.key, f"there is no {colour} lily to place: add it to 'lilies', or remove its spots")
        elif len(spots) == lilies[colour]:
            placed[colour] = tuple(_spot(check, spot) for spot in spots)
        elif lilies[colour]:
            wanted = f"{lilies[colour]}, not {len(spots)}"
            check.complain(pair.value, f"{colour} needs one spot such as [30, 60] for each of its lilies: {wanted}")
    return placed


def _spots_in(node: Node) -> list[Node]:
    """The spots of one colour. Numbers that are not in brackets of their own are taken two by two."""
    if isinstance(node.value, tuple):
        return [node]
    items = node.value if isinstance(node.value, list) else [node]
    if any(isinstance(item.value, list | tuple) for item in items):
        return items
    numbers = [number for item in items for number in _coordinates(item)]
    if len(numbers) % 2:
        return items if any(len(_coordinates(item)) > 1 for item in items) else [node]
    return [numbers[start]._replace(value=numbers[start : start + 2]) for start in range(0, len(numbers), 2)]


def _coordinates(node: Node) -> list[Node]:
    if isinstance(node.value, tuple):
        pairs = sorted(node.value, key=lambda pair: str(pair.key.value))
        has_axes = [pair.key.value for pair in pairs] in _AXES
        return [pair.value for pair in pairs] if has_axes else []
    if isinstance(node.value, list):
        return _coordinates(node.value[0]) if len(node.value) == 1 else node.value
    return [node.part(found[0], found.start()) for found in _COORDINATE.finditer(node.value or "")]


def _spot(check: Checker, node: Node) -> Spot:
    numbers = _coordinates(node)
    if len(numbers) != 2:
        check.complain(node, _A_SPOT)
        return 0, 0
    across, down = (check.number(number, "a spot's percentage", limits.PERCENT) or 0 for number in numbers)
    return across, down
