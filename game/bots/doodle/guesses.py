"""What a player who counts the tiles expects of those that lie face down."""

from collections import Counter

from game.rules.doodle.board import DoodleState, Lying
from game.rules.doodle.tiles import Tile


def with_likeliest_tiles(state: DoodleState) -> DoodleState:
    """The state with each face-down tile on the ramp taken to be the commonest of its kind that is still unturned."""
    if not state.unturned:
        return state
    likeliest: dict[str, Tile] = {}
    for tile, _ in Counter(state.unturned).most_common():
        likeliest.setdefault(tile.kind, tile)

    def guess(lying: Lying) -> Lying:
        return Lying(lying.pad, likeliest[lying.tile.kind]) if lying.tile.face_down else lying

    return state._replace(strips=tuple(strip._replace(tiles=tuple(map(guess, strip.tiles))) for strip in state.strips))
