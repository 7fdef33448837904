"""The picture rule book, leafed through with the mouse."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.levels.level import BUILT_IN
from game.rules.doodle.tiles import USUAL_TILES, Tile
from game.ui.doodle.book.sketch import RampSketch
from game.ui.doodle.tiles import LOOKS
from game.ui.scenes import routes
from tools.autoplay.tour_editor import DESIGNED, PUZZLE

RAMP, POND = BUILT_IN


@pytest.fixture
def heard(driver, monkeypatch):
    lines = []
    monkeypatch.setattr(driver.services.voice, "interrupt", lines.append)
    driver.drawing = False
    return lines


def with_tiles(*tiles):
    return replace(RAMP, board=replace(RAMP.board, tiles=tiles))


def leaf_through(driver):
    """Looks at every page, and waits for both of a pair to be read."""
    while True:
        driver.screenshot()
        driver.frame(3)
        if not driver.target("later").act:
            return
        driver.click("later")


@pytest.mark.parametrize("game", ["doodle", "quack"])
def test_every_page_is_drawn_and_read_out_in_order(driver, heard, game):
    driver.click(game)
    heard.clear()
    driver.click("book")
    leaf_through(driver)
    assert heard == [page.sentence for page in driver.scene.pages]
    assert len(set(heard)) == len(heard)
    assert ({LOOKS[tile.kind].explanation for tile in USUAL_TILES} <= set(heard)) == (game == "doodle")


def test_a_click_on_a_picture_reads_that_page_alone(driver, heard):
    driver.go.to(routes.Book(POND, "classic"))
    driver.click("chapter taken", "page 7", "page 6")
    driver.wait(5, step=1)
    assert heard[-2:] == [driver.scene.pages[7].sentence, driver.scene.pages[6].sentence]


@pytest.mark.parametrize(("variant", "words"), [("classic", "you get its frogs"), ("younger", "its frogs dive")])
def test_a_taken_colour_is_explained_for_the_variant_that_is_played(driver, variant, words):
    driver.new_game("quack", variant)
    driver.click("book")
    (sentence,) = (page.sentence.message for page in driver.scene.pages if "is taken" in page.sentence.message)
    assert words in sentence


def test_a_tile_of_ones_own_is_shown_with_its_own_arrows_and_an_absent_one_is_not(driver):
    level = with_tiles(Tile("lefty", "rocket", 1, ("left", "up-left")), Tile("ufo", "ufo", 0))
    driver.go.to(routes.Book(level, "expert"))
    pages = {driver.services.words(page.title): page for page in driver.scene.pages}
    sketch = pages["lefty"].sketch()
    assert isinstance(sketch, RampSketch)
    assert sketch.lit == [(2, 1), (3, 1)]
    assert pages.keys().isdisjoint({"Flying saucer", "Shoot", "Rocket"})


def test_tiles_with_no_arrows_or_rewards_can_be_drawn(driver, heard):
    level = with_tiles(Tile("dud", "shoes", 1), Tile("flat", "spring", 1), Tile("mean", "ufo", 1))
    driver.go.to(routes.Book(level, "expert"))
    driver.click("chapter power")
    leaf_through(driver)
    assert heard[-1] == driver.scene.pages[-1].sentence


def test_it_closes_onto_the_game_that_opened_it(driver, heard):
    driver.new_game("quack", "classic")
    game = driver.scene
    driver.click("book", "close")
    assert driver.scene is game
    driver.click("book")
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is game


def test_it_leads_to_the_game_s_trail(driver, heard):
    driver.click("quack", "book", "learn")
    assert driver.scene.trip.pack.id == "stream"


def test_a_picture_acts_out_its_rule_unless_motion_is_reduced(driver, heard):
    def picture_moves():
        driver.click("page 0")
        area = [side * driver.scene.viewport.scale for side in driver.target("page 0").rect.scale_by(0.7)]
        looks = set()
        for _ in range(3):
            driver.frame(0.5)
            looks.add(pygame.image.tobytes(driver.screenshot().subsurface(area), "RGB"))
        return len(looks) > 1

    driver.go.to(routes.Book(RAMP, "expert"))
    for _ in range(8):  # Until the menu has faded.
        driver.screenshot()
        driver.frame(0.05)
    assert picture_moves()
    driver.services.preferences.change(reduced_motion=True)
    assert not picture_moves()


@pytest.mark.parametrize("size", [(1024, 600), (1280, 1024), (800, 1200)])
def test_its_buttons_are_large_in_the_window_and_clear_of_one_another(driver, heard, size):
    driver.resize(size)
    driver.go.to(routes.Book(RAMP, "expert"))
    window = driver.scene.viewport.rect
    buttons = [target for target in driver.scene.all_targets() if not target.key.startswith("page")]
    assert [it.key for it in buttons if min(it.rect.size) < min(window.size) / 12 - 0.01] == []
    assert [it.key for it in buttons if not window.contains(it.rect)] == []
    assert [(a.key, b.key) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)] == []


def sentences(driver, level):
    driver.go.to(routes.Book(level, level.usual_variant))
    return " ".join(page.sentence.message for page in driver.scene.pages)


@pytest.mark.parametrize("words", ["lie on their pads", "stick out", "no pushing", "turn it over"])
def test_an_addition_has_a_page_only_if_the_level_uses_it(driver, heard, words):
    assert (words in sentences(driver, DESIGNED), words in sentences(driver, RAMP)) == (True, False)


def test_a_book_tells_no_rule_that_its_level_lacks(driver, heard):
    assert "Land on someone" not in sentences(driver, DESIGNED)
    of_the_puzzle = sentences(driver, PUZZLE)
    assert [words for words in ("Roll", "roll", "bag", "push", "trampoline") if words in of_the_puzzle] == []
    assert [words for words in ("only once", "You start with", "shoes", "monster") if words not in of_the_puzzle] == []
