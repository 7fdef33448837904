"""How a person picks dice or a tile in Doodle Jump, before the click that makes the move."""

from collections.abc import Iterator

from game.rules import Move
from game.ui.doodle.view import DoodleView
from game.ui.play.view import View


def clicks_before(view: View, move: Move) -> Iterator[str]:
    """The keys of the targets. Each must be clicked before the next is asked for. Another game needs none."""
    if not isinstance(view, DoodleView):
        return
    picker = view.picker
    for index in list(picker.picked):
        yield f"die {index}"
    if picker.armed:
        yield from _leaf_to(view, picker.armed)
        yield f"tile {picker.armed}"
    if not move.tile:
        for index in picker.dice_for(move):
            yield f"die {index}"
        return
    yield from _leaf_to(view, move.tile)
    if move.verb != "shield":
        yield f"tile {move.tile}"
    if all(target.move != move for target in view.targets()):
        yield f"reward {move.verb}"


def _leaf_to(view: DoodleView, tile: str) -> Iterator[str]:
    while all(target.key != f"tile {tile}" for target in view.targets()):
        yield "more tiles"
