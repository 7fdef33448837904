"""Which toys a screen has, and where."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.levels.level import Level
from game.ui.kit.viewport import Viewport
from game.ui.play.numbering import number_of
from game.ui.play.scenery import theme_of
from game.ui.play.toys.placing import Wish, place
from game.ui.play.toys.playground import Playground
from game.ui.play.view import View
from game.ui.scenes.bar import bar_ends
from game.ui.scenes.services import Services

# Each in shares of the stage. The same balloons hang on its right side too, mirrored.
_BALLOONS = {"red-balloon": (0.05, 0.2), "yellow-balloon": (0.12, 0.11), "blue-balloon": (0.19, 0.16)}
_BALLOON_WIDTH = 84
_SCENERY_AT_A_PARTY = 3
_BALLOON_SKY = 0.62
"""The share of the window's height, from the top, in which they float."""


def board_toys(services: Services, view: View, viewport: Viewport) -> Playground:
    """Each game has another of the theme's visitors than the game before."""
    wishes = services.toybox.wishes(theme_of(view.level), viewport, visit=number_of(view.match.seed))
    return _playground(services, wishes, viewport, view.covered())


def map_toys(services: Services, level: Level, viewport: Viewport, covered: Sequence[FRect]) -> Playground:
    """On a map a photo has no pond or table for toys to be on."""
    theme = theme_of(level)
    wishes = [] if theme.photo else services.toybox.wishes(theme, viewport, visit=0)
    return _playground(services, wishes, viewport, covered)


def party_toys(services: Services, level: Level, viewport: Viewport, covered: Sequence[FRect]) -> Playground:
    stage = viewport.stage
    sky = viewport.rect.move_to(h=viewport.rect.h * _BALLOON_SKY)
    wishes = []
    for name, toy in services.toybox.named(list(_BALLOONS)).items():
        inwards = Vector2(_BALLOONS[name]).elementwise() * Vector2(stage.size)
        wishes.append(Wish(toy, stage.topleft + inwards, _BALLOON_WIDTH, sky))
        wishes.append(Wish(toy, stage.topright + Vector2(-inwards.x, inwards.y), _BALLOON_WIDTH, sky, mirrored=True))
    scenery = services.toybox.wishes(theme_of(level), viewport, visit=None)
    # The theme's chief toy chooses its place before the balloons do.
    wishes = [*scenery[:1], *wishes, *scenery[1:_SCENERY_AT_A_PARTY]]
    return _playground(services, wishes, viewport, covered)


def _playground(services: Services, wishes: list[Wish], viewport: Viewport, covered: Sequence[FRect]) -> Playground:
    return Playground(place(wishes, viewport.rect, [*covered, *bar_ends(viewport)]), services.speaker)
