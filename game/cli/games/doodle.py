"""Doodle Jump in words, and as a trace."""

from game.rules import Ramp, State
from game.rules.doodle import events
from game.rules.doodle.board import VARIANTS, DoodleState, Place, bag_for, tiles_on
from game.rules.events import Event
from game.rules.moves import LEFT, Cell
from game.rules.setup import Board


def sentence(event: Event, name: str) -> str:
    match event:
        case events.Spent(dice=dice):
            return f"{name} spends {' '.join(map(str, dice))}."
        case events.Used(tile=tile):
            return f"{name} plays the {tile.name}."
        case events.Hopped(end=end, tile=tile):
            return f"{name} jumps to {_place(end)}{f' by {tile.name}' if tile else ''}."
        case events.Bumped(foe=foe):
            return f"{name} hits the tile on {_place(foe)} from below."
        case events.Fell(start=None):
            return f"{name} stays on the ground."
        case events.Fell(end=end, black_hole=hole, pushed=pushed):
            way = " through a black hole" if hole else ""
            return f"{name} {'is pushed, and falls' if pushed else 'falls'}{way} to {_place(end)}."
        case events.Swallowed():
            return f"The black hole sends {name} back to the ground."
        case events.Shielded():
            return f"{name} does not fall."
        case events.Shot(foe=foe):
            return f"{name} shoots at {_place(foe)}."
        case events.Took(tile=tile):
            return f"{name} takes the {tile.name}."
        case events.Turned(tile=tile):
            return f"{name} turns it over: it is the {tile.name}."
        case events.Discarded(tile=tile):
            return f"The {tile.name} goes unused."
        case events.Drew(tile=tile, cell=cell):
            return f"The {tile.name} is drawn, and laid on {_place(cell)}."
        case events.Shifted(row=row, step=step):
            return f"Row {row} shifts {'left' if step == LEFT else 'right'}."
        case events.Removed(row=row):
            return f"Row {row} goes to the top."
    raise NotImplementedError(event)


def _place(place: Place) -> str:
    return f"pad {_cell(place)}" if place else "the ground"


def position(state: State) -> dict[str, object]:
    assert isinstance(state, DoodleState)
    return {
        "doodlers": [_cell(place) if place else None for place in state.doodlers],
        "offsets": [strip.offset for strip in state.strips],
        "tiles": {_cell(cell): tile.name for cell, tile in tiles_on(state.strips).items()},
        "hands": [sorted(tile.name for tile in hand) for hand in state.hands],
    }


def _cell(cell: Cell) -> str:
    row, column = cell
    return f"{row},{column}"


def distinct_variants(board: Board) -> list[str]:
    """A variant that adds no tile to the bag is the same game as the one before."""
    assert isinstance(board, Ramp)
    bags = [bag_for(board, variant) for variant in VARIANTS]
    return [VARIANTS[bags.index(bag)] for bag in dict.fromkeys(bags)]
