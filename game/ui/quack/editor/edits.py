"""Changes to a pond. Each takes a valid level and gives a valid one."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.levels import limits
from game.levels.level import Level, Spot
from game.rules import Pond
from game.rules.quack.board import COLOURS, WATER
from game.ui.play.editor.die_edits import Faces, with_faces


class Floating(NamedTuple):
    colour: str
    spot: Spot


def pond_of(level: Level) -> Pond:
    assert isinstance(level.board, Pond)
    return level.board


def has_room_for(level: Level, colour: str) -> bool:
    return pond_of(level).count.get(colour, 0) + 1 in limits.LILIES


def set_lilies(level: Level, lilies: Sequence[Floating]) -> Level:
    """Exactly these lilies, each at its spot, unless no pond may have them. The die follows the colours."""
    spots: dict[str, tuple[Spot, ...]] = {}
    for colour, spot in lilies:
        spots[colour] = (*spots.get(colour, ()), spot)
    if not spots or any(len(places) not in limits.LILIES for places in spots.values()):
        return level
    counts = tuple((colour, len(places)) for colour, places in spots.items())
    hole = [(colour, places) for colour, places in level.spots if colour == WATER]
    return replace(level, board=Pond(counts, _die_for(pond_of(level), list(spots))), spots=(*spots.items(), *hole))


def move(level: Level, lilies: Sequence[Floating], index: int, spot: Spot) -> Level:
    """Moves one of the lilies, and leaves the others where they are. After the last lily comes the hole of water."""
    if index == len(lilies):
        return set_lilies(replace(level, spots=((WATER, (spot,)),)), lilies)
    return set_lilies(level, [*lilies[:index], Floating(lilies[index].colour, spot), *lilies[index + 1 :]])


def set_frogs(level: Level, frogs: int | None) -> Level:
    return replace(level, frogs=frogs)


def _die_for(old: Pond, colours: list[str]) -> Faces:
    die = [face for face in old.die if face == WATER or face in colours]
    for colour in colours:
        if colour not in old.count:
            if len(die) == limits.FACES[-1]:
                die.remove(max(die, key=die.count))  # There are fewer colours than faces, so this one is a double.
            die.append(colour)
    return tuple(die + [WATER] * (limits.FACES.start - len(die)))


def tidy_up(level: Level) -> Level:
    """Lets the game place every lily."""
    return replace(level, spots=())


def set_face(level: Level, colour: str, count: int) -> Level:
    pond = pond_of(level)
    return replace(level, board=replace(pond, die=with_faces(pond.die, colour, count, (*COLOURS, WATER))))


def surprise(level: Level, seed: int) -> Level:
    random = Random(f"surprise {seed}")
    colours = random.sample(COLOURS, random.randint(3, 7))
    lilies = tuple((colour, random.choice((1, 1, 2, 2, 3))) for colour in colours)
    return replace(level, board=Pond(lilies, (*colours, *[WATER] * random.randint(1, 2))), spots=())
