"""All that can be touched at the pond."""

from game.ui.kit.controls.target import Target
from game.ui.play.view import Offer
from game.ui.quack.choosing import buttons, placing, toys
from game.ui.quack.clips.context import ClipContext


def targets(on: ClipContext, offer: Offer) -> list[Target]:
    errand = on.shown.asked
    if errand:
        return [*toys.around_the_lilies(on), *placing.targets(on, errand)]
    return [*toys.around_the_lilies(on), *toys.lilies(on), *buttons.targets(on, offer)]
