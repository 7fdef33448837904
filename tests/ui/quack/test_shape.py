"""A pond has one shape, and nothing covers a lily's sign."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from pygame import FRect, Vector2

from game.levels.level import Level
from game.rules import CLASSIC_POND, Pond
from game.rules.quack.board import COLOURS, WATER
from game.ui.kit.viewport import Viewport
from game.ui.quack.editor.edits import set_lilies
from game.ui.quack.editor.water import Water
from game.ui.quack.layout import Layout
from game.ui.quack.shape import apart, point_of, shape_of
from tests.strategies import levels
from tools.autoplay import tour
from tools.autoplay.tour_quack import DIAMOND

CLASSIC = Level("classic", "", CLASSIC_POND)
SIZES = [(1024, 600), (1920, 1080), (1024, 768), (800, 1200), (2560, 1080), (1050, 1000), (1000, 1050)]


def proportions(points):
    """The same for any two sets of points of which one is the other, moved and enlarged."""
    unit = points[0].distance_to(points[1])
    return [side / unit for point in points for side in point - points[0]]


def pond_of(count):
    colours = [colour for colour in COLOURS for _ in range(3)][:count]
    lilies = tuple((colour, colours.count(colour)) for colour in dict.fromkeys(colours))
    return Level("pond", "", Pond(lilies, (*dict(lilies), WATER)))


@pytest.mark.parametrize("level", [CLASSIC, DIAMOND, tour.CROWDED])
def test_a_pond_has_the_same_shape_in_the_editor_and_in_every_game(level):
    shape = proportions([lily.at for lily in shape_of(level)])
    water = Water(level, FRect(80, 160, 760, 500))
    assert proportions([lily.at for lily in (*water.lilies, water.hole)]) == pytest.approx(shape, abs=1e-4)
    for size in SIZES:
        for players in (2, 3, 4):
            layout = Layout(Viewport(size), level, players)
            assert proportions([lily.at for lily in layout.lilies]) == pytest.approx(shape, abs=1e-4)


def test_the_thumbnail_has_that_shape_too(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr("game.ui.quack.pond.draw_lilies", lambda canvas, lilies, sitting: drawn.append(lilies))
    driver.click("quack")
    driver.screenshot()
    shape = proportions([lily.at for lily in shape_of(CLASSIC)])
    assert proportions([lily.at for lily in drawn[0]]) == pytest.approx(shape, abs=1e-4)


def test_lilies_with_spots_float_at_them():
    spots = [point_of(spot) for _, spots in DIAMOND.spots for spot in spots]
    assert [lily.at for lily in shape_of(DIAMOND)[:-1]] == spots


def test_the_first_edit_leaves_the_lilies_where_they_were():
    edited = set_lilies(CLASSIC, Water(CLASSIC, FRect(0, 0, 760, 500)).floating)
    for before, after in zip(shape_of(CLASSIC), shape_of(edited), strict=True):
        assert before.at.distance_to(after.at) < (1 if before.colour != WATER else 10)


@pytest.mark.parametrize("count", range(4, 25))
def test_the_lilies_of_a_cluster_lie_in_no_rows(count):
    lilies = shape_of(pond_of(count))
    assert len({round(lily.at.y) for lily in lilies}) > 0.6 * len(lilies)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(levels().filter(lambda level: level.game == "quack"))
def test_no_lily_hides_another_and_no_sign_another_sign(level):
    for one, other in combinations(shape_of(level), 2):
        assert apart(one.at, other.at) > 0.9 * one.width > 10
        assert not one.sign.colliderect(other.sign)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("level", [CLASSIC, DIAMOND, tour.CROWDED, tour.LONELY])
def test_no_bank_or_button_covers_a_sign(level, size):
    for players in (2, 3, 4):
        layout = Layout(Viewport(size), level, players)
        parts = [part for place in layout.places for part in (place.bank, place.sign, place.roll, place.stop)]
        assert [lily.colour for lily in layout.lilies if lily.sign.collidelist(parts) >= 0] == []


def test_no_frog_covers_a_sign(driver):
    """Even the tallest hats in the fullest pond."""
    driver.drawing = False
    driver.services.preferences.change(reduced_motion=True)
    tour.visit(driver, "quack-crowded")
    driver.screenshot()
    driver.wait(1)
    view = driver.scene.view
    scale = driver.app.scenes.viewport.scale

    def middles_of_signs():
        image = driver.screenshot()
        return [image.get_at(Vector2(lily.sign.center) * scale + (0, -1)) for lily in view.layout.lilies]

    for frog in view.shown.sitting.values():
        frog.hat = "bunny"
    with_frogs = middles_of_signs()
    view.shown.sitting.clear()
    assert with_frogs == middles_of_signs()


def test_a_lily_that_bobs_leaves_no_copy_of_itself_behind(driver):
    driver.drawing = False
    driver.services.preferences.change(reduced_motion=True)
    tour.visit(driver, "quack-one-lily")
    driver.screenshot()
    driver.wait(1)
    view = driver.scene.view
    view.shown.sitting.clear()
    tip = (view.layout.lilies[0].at - (0, view.layout.lilies[0].width * 0.3)) * driver.app.scenes.viewport.scale
    petal = driver.screenshot().get_at(tip)
    view.shown.dips[0] = 60
    assert driver.screenshot().get_at(tip) != petal
