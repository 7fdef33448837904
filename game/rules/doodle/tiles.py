"""The kinds of tile, and the set that is in the box."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

ARROWS = {"left": (0, -1), "right": (0, 1), "up-left": (1, -1), "up": (1, 0), "up-right": (1, 1)}
"""How many rows and columns each arrow leads."""

REWARDS = ("shift", "remove", "again")

Effect = Literal["bounce", "fly", "shield", "foe", "swallow"]
"""A free jump at once; a free jump later; staying instead of falling; a UFO or monster; a black hole."""


class Kind(NamedTuple):
    effect: Effect
    usual_count: int
    arrows: tuple[str, ...] = ()


KINDS = {
    "spring": Kind("bounce", 3, ("up-left", "up-right")),
    "trampoline": Kind("bounce", 3, ("up-left", "up", "up-right")),
    "shoes": Kind("fly", 3, ("left", "right")),
    "propeller": Kind("fly", 3, ("up",)),
    "rocket": Kind("fly", 2, ("up-left", "up", "up-right")),
    "shield": Kind("shield", 4),
    "ufo": Kind("foe", 3),
    "monster": Kind("foe", 3),
    "black_hole": Kind("swallow", 1),
}


@dataclass(frozen=True, slots=True, order=True)
class Tile:
    """One sort of tile in a level, of which the bag starts with `count`."""

    name: str
    kind: str
    count: int
    arrows: tuple[str, ...] = ()
    rewards: tuple[str, ...] = ()
    face_down: bool = False
    """With hidden backs, a tile from the bag shows only its kind until someone takes it and turns it over."""

    @property
    def effect(self) -> Effect:
        return KINDS[self.kind].effect

    @property
    def expert(self) -> bool:
        return self.effect in ("foe", "swallow")

    @property
    def kept(self) -> bool:
        """Whether it goes into the hand of whoever takes it."""
        return self.effect in ("fly", "shield", "foe")


def usual_tile(kind: str) -> Tile:
    usual = KINDS[kind]
    return Tile(kind, kind, usual.usual_count, usual.arrows, REWARDS if usual.effect == "foe" else ())


def face_down(kind: str) -> Tile:
    return Tile(kind, kind, count=0, face_down=True)


USUAL_TILES = tuple(usual_tile(kind) for kind in KINDS if KINDS[kind].usual_count)
"""A kind that is not in the box has a count of 0, and so never turns up in a level that does not name it."""
