"""The toys of the scenery: the shipped ones, a modder's own, and files with mistakes."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import Surface, Vector2

from game.levels.themes import themes
from game.paths import ASSETS, SearchPath
from game.storage.settings import Choices
from game.ui.kit.controls.aim import target_at
from game.ui.kit.viewport import box
from game.ui.play.toys.placing import Placed
from game.ui.play.toys.playground import Playground
from game.ui.play.toys.story import Pose, Step, Story
from game.ui.play.toys.toybox import Toybox
from game.ui.scenes import routes
from tools.autoplay import tour

SHIPPED = SearchPath(ASSETS)
THEMES = [(game, theme) for game in ("doodle", "quack") for theme in themes(game, SHIPPED)]
KITE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 50" fill="#ff00ff">
  <g id="kite"><rect width="50" height="50"/></g>
  <g id="bow" style="display:none"><rect width="50" height="50" fill="#00ff00"/></g>
</svg>"""
STORIES = "stories:\n  - bow: [{show: 1, sound: toy/wind}, {time: 1}]\n"
PLACES = "toys:\n  kite: {at: [1200, 90], size: 100}\n  fish: {at: [400, 300], size: 100, room: [0, 240, 1600, 900]}\n"


def play(driver, game, theme, players=2, seed=0):
    driver.drawing = False
    level = replace(tour.classic(driver, game), theme=theme)
    variant = "plain" if game == "doodle" else "classic"
    driver.go.to(routes.NewGame(level, Choices(tuple(tour.people(players)), "classic", variant), 0, seed))
    driver.frame(0)


def names(driver):
    return {target.key.split()[1] for target in driver.scene.toys.targets()}


def own_toy(home, stories=STORIES, drawing=KITE, places=PLACES):
    folder = home / "art/themes/quack/dusk"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (("kite.yaml", stories), ("kite.svg", drawing), ("toys.yaml", places)):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def colour_at(driver, point):
    return driver.screenshot().get_at(Vector2(point) * driver.scene.viewport.scale)[:3]


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_eight_toys_of_each_theme_can_be_reached_and_none_makes_a_move(driver, game, theme):
    for size, players in (((1024, 600), 2), ((1024, 600), 4), ((960, 600), 3), ((1068, 600), 4)):
        driver.resize(size)
        play(driver, game, theme, players)
        driver.settle()
        toys = driver.scene.toys.targets()
        reached = [toy for toy in toys if target_at(driver.scene.all_targets(), Vector2(toy.rect.center)) is toy]
        assert len(reached) >= 8
        assert not [(one.key, other.key) for one, other in combinations(toys, 2) if one.rect.colliderect(other.rect)]
        moves = list(driver.match.moves)
        for toy in reached:
            driver.press(toy.rect.center)
        assert driver.match.moves == moves
        assert driver.services.notices.current is None or not driver.services.notices.current.urgent


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_each_of_five_games_in_a_row_has_a_toy_that_was_not_there_before(driver, game, theme):
    seen = set()
    for number in range(7, 12):
        play(driver, game, theme, seed=number)
        assert names(driver) - seen
        seen |= names(driver)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_story_of_every_shipped_toy_is_heard_and_seen_and_ends(driver, monkeypatch, reduced_motion):
    sounds = []
    monkeypatch.setattr(driver.services.speaker, "play", sounds.append)
    toybox = Toybox(SHIPPED)
    files = [path for path in sorted(ASSETS.glob("art/**/*.yaml")) if path.name != "toys.yaml"]
    assert len(files) > 40

    def picture(playground):
        canvas = driver.app.canvas(Surface((160, 160)), 1)
        playground.draw(canvas)
        playground.draw_over(canvas)
        return pygame.image.tobytes(canvas.surface, "RGB")

    for path in files:
        toy = toybox.named([path.stem], path.parent.relative_to(ASSETS / "art").as_posix()).get(path.stem)
        assert toy, toybox.take_problems()
        for story in toy.stories:
            alone = replace(toy, stories=(replace(story, every=0),))
            playground = Playground([Placed(alone, box((80, 80), 64))], driver.services.speaker)
            playground.update(0, reduced_motion)
            at_rest = picture(playground)
            sounds.clear()
            playground.targets()[0].act()
            pictures = set()
            for _ in range(3):
                playground.update(story.seconds / 4, reduced_motion)
                pictures.add(picture(playground))
            assert pictures != {at_rest}, path.stem
            assert (len(pictures) == 1) or not reduced_motion, path.stem
            playground.update(story.seconds, reduced_motion)
            playground.update(2, reduced_motion)
            assert sounds, path.stem
            assert picture(playground) == at_rest, path.stem


def test_stories_take_turns_and_a_special_one_comes_at_every_fifth_touch():
    teddy = Toybox(SHIPPED).named(["teddy"])["teddy"]
    assert [teddy.stories.index(teddy.story_for(touch)) for touch in range(1, 7)] == [0, 1, 2, 0, 3, 2]


def test_a_part_keeps_what_a_step_has_reached_and_goes_back_in_the_end():
    steps = (Step(0, 1, {"x": 100, "turn": 350}, ease="even", hop=40), Step(1, 1, {"x": 150}, times=1))
    story = Story({"arm": steps})
    poses = [story.pose("arm", Pose(), time) for time in (0.5, 1.5, 2, story.seconds)]
    assert [(pose.x, pose.y, pose.turn) for pose in poses] == [
        (50, -40, 175),
        (150, 0, 350),
        (100, 0, 350),
        (0, 0, 360),
    ]


@pytest.mark.parametrize(("game", "theme", "key"), [("doodle", "playroom", "toy teddy"), ("quack", "dusk", "toy fish")])
def test_a_toy_plays_while_the_game_is_busy_and_does_not_hurry_it(driver, monkeypatch, game, theme, key):
    play(driver, game, theme)
    driver.settle()
    driver.click("roll")
    monkeypatch.setattr(driver.scene, "hurry", lambda: pytest.fail("hurried"))
    resting = driver.scene.toys.resting
    assert driver.scene.busy
    driver.press(driver.target(key).rect.center)
    assert driver.scene.toys.resting != resting
    driver.wait(4)
    assert driver.scene.toys.resting == resting


def test_the_menus_characters_and_the_balloons_are_toys(driver):
    driver.until(lambda: driver.scene.search.done)
    assert names(driver) == {"pip", "momo", "ziggy", "bo", "hugo", "lulu", "otto", "fifi"}
    driver.drawing = False
    tour.visit(driver, "win")
    assert sum("balloon" in target.key for target in driver.scene.toys.targets()) == 6


def test_a_modders_toy_needs_no_code_and_a_change_shows_in_the_next_game(driver, home):
    own_toy(home, stories=STORIES.replace("\n", "\r\n").replace("  ", "\t").encode("utf-16"))
    play(driver, "quack", "dusk")
    driver.settle()
    driver.screenshot()
    driver.wait(1)
    middle = driver.target("toy kite").rect.center
    assert colour_at(driver, middle) == (255, 0, 255)
    driver.press(middle)
    assert colour_at(driver, middle) == (0, 255, 0)
    own_toy(home, drawing=KITE.replace("#ff00ff", "#0000ff"))
    play(driver, "quack", "dusk")
    driver.settle()
    driver.screenshot()
    driver.wait(1)
    assert colour_at(driver, middle) == (0, 0, 255)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"stories": STORIES.replace("bow", "bows")}, "kite.yaml, line 2: unknown part 'bows': did you mean 'bow'?"),
        ({"stories": STORIES.replace("wind", "wnid")}, "did you mean 'toy/wind'?"),
        ({"stories": STORIES.replace("time: 1", "time: nan")}, "time must be a number from 0 to 10, not 'nan'"),
        ({"stories": STORIES.replace("time: 1", "size: 1e9")}, "size must be a number from 0 to 5"),
        ({"stories": STORIES.replace("time: 1", "becomes: icons/none")}, "there is no picture art/icons/none.svg"),
        ({"stories": STORIES + "    every: 5\n"}, "one story must be without 'every'"),
        ({"stories": STORIES.replace("]", "")}, "not closed"),
        ({"stories": ""}, "a toy is empty"),
        ({"stories": bytes(range(256))}, "kite.yaml"),
        ({"stories": "[" * 5000}, "nested"),
        ({"drawing": KITE[:-3]}, "kite.svg, line 1: this is not SVG"),
        ({"drawing": KITE.replace("viewBox", "box")}, "it needs a viewBox"),
        ({"drawing": KITE.replace("0 0 50 50", "0 0 50 0")}, "no side of its viewBox"),
        ({"places": PLACES.replace("kite", "kit")}, "toys.yaml, line 2: there is no kit.yaml"),
        ({"places": PLACES.replace("[1200, 90]", "[1200]")}, "at must have 2 numbers"),
        ({"places": PLACES.replace("90], size: 100", "90]")}, "'size' is missing"),
    ],
)
def test_a_mistake_in_a_toy_is_named_and_the_other_toys_still_play(driver, home, files, message):
    own_toy(home, **files)
    play(driver, "quack", "dusk")
    assert message in driver.services.words(driver.services.notices.current.text)
    assert names(driver) == {"fish"}
