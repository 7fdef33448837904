"""What tells one level's thumbnail from another's."""

from dataclasses import replace

import pygame
import pytest

from game.ui.doodle.thumbnail import typical_kinds
from game.ui.play.thumbnails import draw_level
from game.ui.play.toys.toy import Moment


def level_named(driver, name, game="doodle"):
    return next(entry.level for entry in driver.services.library.entries(game) if entry.level.name == name)


def draw(driver, level):
    canvas = driver.app.canvas(pygame.Surface((300, 160)), 1)
    draw_level(canvas, canvas.rect, driver.services.games[level.game], level)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("monster_hunt", ["monster", "ufo"]),
        ("bouncy_castle", ["trampoline", "spring"]),
        ("classic", []),
        ("toy_shop", []),
        ("two_fives", []),
    ],
)
def test_a_ramp_is_known_by_the_tiles_that_fill_its_bag(driver, name, kinds):
    assert typical_kinds(level_named(driver, name)) == kinds


def test_tiles_that_the_levels_variant_leaves_out_are_not_shown(driver):
    hunt = level_named(driver, "monster_hunt")
    assert typical_kinds(replace(hunt, variant="power")) == ["shield"]
    assert draw(driver, replace(hunt, variant="plain")) != draw(driver, hunt)


def test_the_scenerys_toys_are_in_the_picture(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr(Moment, "draw", lambda moment, canvas: drawn.append(moment.toy.name))
    draw(driver, level_named(driver, "classic", "quack"))
    assert "cottage" in drawn
