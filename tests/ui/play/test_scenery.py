"""Someone's own pictures and themes, in the window."""

import shutil
from dataclasses import replace
from itertools import count

import pygame
import pytest
from PIL import Image

from game.levels.reader import read_levels
from game.levels.themes import find_theme
from game.paths import ASSETS, SearchPath
from game.ui.kit.paint import photos
from game.ui.play import scenery
from game.ui.play.toys.toybox import Toybox
from game.ui.scenes import routes
from tools.autoplay.staging import classic

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture(autouse=True)
def always_ask_the_disk(monkeypatch):
    monkeypatch.setattr(scenery, "monotonic", count().__next__)


def is_near(colour, wanted):
    return all(abs(have - want) < 12 for have, want in zip(colour, wanted, strict=False))


def painted(driver, level):
    canvas = driver.app.canvas(pygame.Surface((160, 90)), 1)
    scenery.paint_scenery(canvas, level)
    return canvas.surface


@pytest.mark.parametrize(
    ("mode", "name", "size"),
    [("CMYK", "a.jpg", (9, 9)), ("P", "a.png", (4000, 1)), ("RGBA", "a.png", (1, 4000)), ("RGB", "a.jpg", (1, 1))],
)
def test_a_photo_of_any_kind_and_shape_fills_the_room_in_its_own_colours(tmp_path, mode, name, size):
    Image.new("RGB", size, RED).convert(mode).save(tmp_path / name)
    image = photos.load(tmp_path / name, (64, 36), fills=True)
    assert image.size == (64, 36)
    assert is_near(image.get_at((63, 35)), (*RED, 255))


def test_a_pond_lies_over_a_photo_which_follows_its_file(driver, tmp_path):
    level = replace(classic(driver, "quack"), theme="cake.png", folder=tmp_path)
    for colour, wanted in ((RED, RED), (BLUE, BLUE), ((0, 0, 0, 0), (255, 248, 231))):
        Image.new("RGBA", (9 + sum(colour), 400), colour).save(tmp_path / "cake.png")
        picture = painted(driver, level)
        assert is_near(picture.get_at((80, 5)), wanted)
        water = picture.get_at((80, 70))
        assert water.b > water.r
    (tmp_path / "cake.png").unlink()
    assert painted(driver, level).get_at((80, 5)) == painted(driver, replace(level, theme="")).get_at((80, 5))


def test_a_packs_theme_builds_on_another_with_toys_and_sounds_of_its_own(tmp_path):
    folder = tmp_path / "themes/beach"
    folder.mkdir(parents=True)
    places = "like: morning\nwithout: [sun]\ntoys:\n  crab: {at: [9, 9], size: 90}\n  duck: {at: [1, 2], size: 90}\n"
    (folder / "toys.yaml").write_text(places + "  ../../spy: {at: [9, 9], size: 90}\n")
    for stem in (folder / "crab", tmp_path / "spy"):
        stem.with_suffix(".svg").write_text('<svg width="9mm" height="9mm"><circle id="body" r="9"/></svg>')
        stem.with_suffix(".yaml").write_text("stories:\n  - body: [{sound: snip}]\n")
    shutil.copy(ASSETS / "sounds/click.ogg", folder / "snip.ogg")
    toybox = Toybox(SearchPath(ASSETS))
    crab, duck, *others = toybox.of_theme(find_theme("quack", "beach", tmp_path)).residents
    assert crab.toy.stories[0].steps["body"][0].sound == str(folder / "snip")
    assert duck.at == (1, 2)
    assert {wish.toy.name for wish in others} & {"sun", "duck", "fish"} == {"fish"}
    assert ["spy.yaml" in problem.message for problem in toybox.take_problems()] == [True]


def test_a_photo_that_is_dropped_on_the_editor_is_saved_with_the_level_and_can_be_undone(driver, tmp_path):
    driver.drawing = False
    Image.new("RGB", (9, 9), RED).save(tmp_path / "Our cat.jpg")
    driver.go.to(routes.Editor(driver.services.library.entries("quack")[0]))
    driver.click("tab looks", "photo")
    assert driver.services.notices.current
    driver.drop(tmp_path / "Our cat.jpg")
    draft = driver.scene.draft
    (tmp_path / "Our cat.jpg").unlink()
    driver.click("tab looks", "theme night", "theme Our cat.jpg")
    driver.finish_writing()
    assert scenery.theme_of(read_levels(draft.entry.path).levels[0]).photo
    driver.click("undo", "undo", "undo")
    assert not scenery.theme_of(draft.level).photo
