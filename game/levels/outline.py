"""The top two steps of a levels file: its games, the names of their levels, and its trail."""

from collections.abc import Sequence
from typing import NamedTuple

from game.levels import limits
from game.levels.checker import Checker, key_of, pairs_in, whole_number
from game.levels.data import FORMAT, FORMATS, GAME_BY_REQUIRED_KEY, game_by_keys
from game.levels.phrases import as_named
from game.levels.problems import quoted
from game.levels.syntax import UNREADABLE
from game.levels.tree import Node, Pair
from game.levels.vocabulary import among, meaning
from game.rules.setup import GAMES, Game

_FILE_KEYS = ("format", *GAMES, "trail")


class NamedLevel(NamedTuple):
    game: Game
    name: str
    pair: Pair


class Outline(NamedTuple):
    """What a file holds, not yet checked."""

    levels: Sequence[NamedLevel] = ()
    trail: Pair | None = None


def outline_of(check: Checker, tree: Node) -> Outline:
    """A game may be there more than once, as it is when two examples are pasted."""
    pairs = pairs_in(tree)
    if pairs is None:
        _complain_of_no_keys(check, tree)
        return Outline()
    pairs = _without_a_bare_level(check, _with_inner_parts_moved_out(pairs), None)
    by_game: dict[Game, list[Pair]] = {game: [] for game in GAMES}
    trails = []
    for pair in pairs:
        key = key_of(pair, _FILE_KEYS)
        game = next((game for game in GAMES if game == key), None)
        if key == "format":
            if not _is_our_format(check, pair.value):
                return Outline()
        elif key == "trail" and not _is_level(pair):
            trails.append(pair)
        elif game and (among(str(pair.key.value), GAMES) or not _is_level(pair)):
            by_game[game] += _levels_below(check, game, pair.value)
        else:
            _complain_of_key(check, pair)
    levels = [
        NamedLevel(game, name, pair)
        for game, named in by_game.items()
        for name, pair in check.pairs(Node(tuple(named)), game, "").items()
    ]
    if len(levels) > limits.FILE_LEVELS:
        message = f"the file has {len(levels):,} levels, more than {limits.FILE_LEVELS:,}: split it into several"
        check.complain(levels[limits.FILE_LEVELS].pair.key, message)
        return Outline()
    for trail in trails[1:]:
        check.complain(trail.key, f"a file has one trail, and that is on line {trails[0].key.line}: join the two")
    return Outline(levels, trails[0] if trails else None)


def _with_inner_parts_moved_out(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    """An example that is pasted at the end of a file may get the indent of the level above it."""
    outer = []
    for pair in pairs:
        below = pair.value.value if isinstance(pair.value.value, tuple) else ()
        parts = [inner for inner in below if _is_a_part_of_the_file(inner)]
        if parts and (_is_game(pair) or _is_trail(pair)):
            own = tuple(inner for inner in below if not _is_a_part_of_the_file(inner))
            outer += [Pair(pair.key, pair.value._replace(value=own)), *parts]
        else:
            outer.append(pair)
    return tuple(outer)


def _named(levels: Node) -> tuple[Pair, ...] | None:
    return pairs_in(as_named(levels, ("name", "title")))


def _is_game(pair: Pair) -> bool:
    return key_of(pair, GAMES) is not None


def _is_trail(pair: Pair) -> bool:
    has_stops = any(key_of(inner, ("stops",)) for inner in pairs_in(pair.value) or ())
    return has_stops and key_of(pair, ("trail",)) is not None and not _is_level(pair)


def _is_a_part_of_the_file(pair: Pair) -> bool:
    return _is_game_with_levels(pair) or _is_trail(pair)


def _is_game_with_levels(pair: Pair) -> bool:
    return _is_game(pair) and not _is_level(pair) and any(_is_level(inner) for inner in _named(pair.value) or ())


def _complain_of_no_keys(check: Checker, tree: Node) -> None:
    if tree.value is None:
        check.complain(tree, "the file is empty: start it with 'doodle:' or 'quack:'")
    else:
        example = "'doodle:', then 'my_level:', then 'strips:', each indented further than the last"
        check.expected(tree, "a levels file", f"lines such as {example}")


def _is_our_format(check: Checker, node: Node) -> bool:
    if node is UNREADABLE or (isinstance(node.value, str) and whole_number(node.value) == FORMAT):
        return True
    check.expected(node, "format", f"{FORMAT} (a higher one needs a newer Hop & Quack)")
    return False


def _levels_below(check: Checker, game: Game, node: Node) -> tuple[Pair, ...]:
    pairs = _named(node)
    if pairs is None and node.value is not None:
        check.expected(node, game, "followed by a name such as 'my_level:', with no dash, and the level indented below")
    return _without_a_bare_level(check, pairs or (), game)


def _is_level(pair: Pair) -> bool:
    return game_by_keys(pair.value) is not None


def _without_a_bare_level(check: Checker, pairs: tuple[Pair, ...], below: Game | None) -> tuple[Pair, ...]:
    """Complains once of a level's keys that stand where games or names should, and returns the other pairs."""
    named = [pair for pair in pairs[: limits.FILE_PARTS] if isinstance(pair.key.value, str)]
    loose = [pair for pair in named if pair.value is not UNREADABLE and not _is_level(pair)]
    required = next(filter(None, (meaning(str(pair.key.value), GAME_BY_REQUIRED_KEY) for pair in loose)), None)
    if required is None:
        return pairs
    game = GAME_BY_REQUIRED_KEY[required]
    keys = [pair for pair in loose if meaning(str(pair.key.value), FORMATS[game].keys)]
    first = keys[0].key
    above = [pair for pair in named if pair.key.line < first.line and not meaning(str(pair.key.value), _FILE_KEYS)]
    if above and (below or above[-1].value.value is None):
        name = above[-1]
        advice = f"indent it, and the level's other keys, further than {quoted(str(name.key.value))}"
        check.complain(first, f"{quoted(str(first.value))} belongs to the level on line {name.key.line}: {advice}")
        keys.append(name)
    elif below:
        check.complain(first, "this level needs a line with its name above it, such as 'my_level:', less indented")
    else:
        lines = f"'{game}:', and below that a name such as 'my_level:'"
        check.complain(first, f"two lines are missing above this one: {lines}; indent each further than the last")
    set_aside = {id(pair) for pair in keys}
    return tuple(pair for pair in pairs if id(pair) not in set_aside)


def _complain_of_key(check: Checker, pair: Pair) -> None:
    if not isinstance(pair.key.value, str):
        check.expected(pair.key, "a key", "a word")
    elif game := game_by_keys(pair.value):
        name = quoted(pair.key.value)
        check.complain(pair.key, f"the level {name} needs the line '{game}:' above it, less indented")
    elif among(pair.key.value, ("stops", "surprise")):
        check.complain(pair.key, f"{quoted(pair.key.value)} belongs below a line 'trail:', and indented further")
    else:
        check.unknown(pair.key, "key", _FILE_KEYS, ", or put a '#' before a heading or a note")
