"""How a game of Doodle Jump starts: what lies where, who holds what, and what is drawn first."""

from collections.abc import Iterable, Sequence

from game.rules.doodle.board import DoodleState, Ramp, bag_for, lay_out, numbered_dice
from game.rules.doodle.tiles import Tile, face_down
from game.rules.head_start import HeadStart

STRIPS_PER_DRAW = 2


def start(ramp: Ramp, variant: str, first: int, head_starts: Sequence[HeadStart]) -> DoodleState:
    """The state before the set-up draws. There is a head start, if only an empty one, for every seat."""
    players = len(head_starts)
    tiles = bag_for(ramp, variant)
    draws = 0 if ramp.placed else min(len(ramp.strips) // STRIPS_PER_DRAW, len(tiles))
    dice_each = tuple(numbered_dice(ramp, players, head_start.extra_dice) for head_start in head_starts)
    state = DoodleState(
        ramp=ramp,
        strips=lay_out(ramp),
        doodlers=(None,) * players,
        hands=tuple(hand_of(ramp, head_start.holds) for head_start in head_starts),
        bag=tuple(face_down(tile.kind) for tile in tiles) if ramp.hidden_backs else tiles,
        turn=first,
        phase="set-up" if draws else "opening",
        numbered=dice_each[first],
        symbol=True,
        roll=(),
        draws=draws,
        bounce=None,
        winner=None,
        dice_each=dice_each,
        unturned=tiles if ramp.hidden_backs else (),
        turning=None,
        unspent=(),
    )
    if ramp.puzzle is None:
        return state
    return state._replace(
        doodlers=(ramp.puzzle.start,),
        hands=(hand_of(ramp, ramp.puzzle.holds),),
        symbol=bool(ramp.puzzle.symbols),
        unspent=ramp.puzzle.roll,
    )


def hand_of(ramp: Ramp, names: Iterable[str]) -> tuple[Tile, ...]:
    """The tiles that a player holds from the start. Raises ValueError for one that nobody can hold."""
    hand = [ramp.tile_named(name) for name in names]
    for tile in hand:
        if not tile.kept:
            raise ValueError(f"{tile.name!r} cannot be held: a {tile.kind.replace('_', ' ')} is never kept in a hand")
    return tuple(sorted(hand))
