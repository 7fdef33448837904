"""The editor's tools, worked with the mouse."""

from dataclasses import replace
from functools import partial
from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.cli import main
from game.levels.level import Level
from game.levels.reader import read_levels
from game.levels.winnable import judge
from game.rules import CLASSIC_RAMP, Pond, Ramp
from game.rules.doodle.design import Puzzle
from game.rules.doodle.tiles import Tile
from game.rules.quack.board import COLOURS
from game.ui.scenes import routes
from game.ui.scenes.editor.scene import EditorScene

HILL = Ramp(((0, 6, 0), (7, 0, 4), (0, 5, 9), (3, 4, 0)))
LARGEST_RAMP = Ramp(((40,) * 10,) * 12, 8, ("s1",) * 12, tuple(Tile(f"t{n}", "shield", 20) for n in range(30)))
LARGEST_PUZZLE = replace(LARGEST_RAMP, offsets=(1, -1) * 6, puzzle=Puzzle((*[6] * 8, "shift")))
LARGEST_POND = Pond(tuple((colour, 3) for colour in COLOURS), (*COLOURS, *["blue"] * 4))
PUDDLE = Pond((("red", 1),), ("red", "blue"))


def edit(driver, board, **details):
    level = Level("mine", "Mine", board, **details)
    driver.services.library.save(level)
    driver.drawing = False
    driver.go.to(routes.Editor(driver.services.library.entries(level.game)[-1]))


def saved(driver, surprises=1):
    driver.frame(0)
    driver.finish_writing()
    path = driver.scene.draft.entry.path
    assert len(list(path.parent.iterdir())) <= 1 + surprises, "more than the opened level, and one for each surprise"
    file = read_levels(path)
    assert file.problems == []
    return file.levels[0]


def told(driver):
    return driver.services.words(driver.services.notices.current.text)


def places(driver):
    return [target.key for target in driver.scene.targets() if target.key.startswith("cell") and target.act]


def forecast(driver):
    driver.until(lambda: driver.scene.forecast.work.done, step=0)
    return " ".join(map(driver.services.words, (driver.scene.forecast.verdict, driver.scene.forecast.detail)))


def test_pads_are_added_numbered_and_rubbed_out(driver):
    edit(driver, HILL)
    driver.click("number 2", "cell 4,1", "more", "number 40", "cell 1,1", "eraser", "cell 3,3")
    assert saved(driver).board.strips == ((2, 6, 0), (7, 0, 0), (0, 5, 9), (40, 4, 0))
    driver.click("number 40", "cell 1,1")
    assert saved(driver).board.strips[-1] == (0, 4, 0)


def test_a_strip_keeps_its_only_pad_and_says_why(driver):
    edit(driver, HILL)
    driver.click("eraser", "cell 4,2")
    assert (saved(driver).board, told(driver)) == (HILL, "Every strip needs a pad.")


def test_a_click_on_the_ramp_from_another_tab_only_brings_the_numbers_back(driver):
    edit(driver, HILL)
    driver.click("tab dice", "cell 1,3", "number 1")
    assert saved(driver).board == HILL


def test_a_strip_and_a_column_are_cut_out_down_to_the_smallest_ramp(driver):
    edit(driver, HILL)
    driver.click("tab size", "cell 2,2", "no-strip", "no-column", "no-strip")
    assert saved(driver).board.strips == ((0, 6), (7, 4), (3, 0))
    assert told(driver) == "A ramp needs at least three strips."


def test_the_size_shuffle_dice_and_theme_are_chosen(driver):
    edit(driver, HILL)
    driver.click("tab size", "strips", "count 12", "columns", "count 10", "tab rules", "shuffle")
    driver.click("tab dice", "dice", "count 3", "face shift", "count 0", "face s2", "count 2")
    driver.click("tab looks", "theme space")
    level = saved(driver)
    assert (len(level.board.strips), level.board.strips[-1]) == (12, (3, 4, 0, 0, 0, 0, 0, 0, 0, 0))
    assert (level.board.dice, level.board.symbol_die) == (3, ("s1", "s2", "s2", "remove", "again"))
    assert (level.shuffle, level.theme) == (False, "space")


def test_a_die_gets_no_thirteenth_face(driver):
    edit(driver, HILL)
    driver.click("tab dice", "face again", "count 8")
    assert (saved(driver).board, told(driver)) == (HILL, "A die needs two to twelve faces.")


def test_a_tile_of_ones_own_is_counted_and_survives_an_empty_bag_and_a_surprise(driver):
    lefty = Tile("lefty", "rocket", 1, ("up-left",))
    edit(driver, replace(HILL, tiles=(lefty,)))
    driver.click(
        "tab tiles", "tab bag", "tile lefty", "count 0", "surprise", "tile lefty", "count 20", "tile shield", "count 2"
    )
    assert saved(driver).board.tiles == (replace(lefty, count=20), Tile("shield", "shield", 2))
    assert saved(driver).board.strips != HILL.strips
    assert forecast(driver).startswith("It can be won!")


def test_the_last_of_thirty_tiles_can_be_reached(driver):
    edit(driver, LARGEST_RAMP)
    driver.click("tab tiles", "tab bag", "more", "more", "more", "tile t29", "count 7")
    assert [tile.count for tile in saved(driver).board.tiles] == [20] * 29 + [7]


def test_lilies_are_placed_moved_coloured_and_removed_and_the_die_follows(driver):
    edit(driver, PUDDLE)
    driver.click("pink", "cell 0,0", "move", "lily 1", "cell 100,0")
    assert dict(saved(driver).spots)["pink"] == ((100, 0),)
    assert saved(driver).board == Pond((("red", 1), ("pink", 1)), ("red", "blue", "pink"))
    driver.click("white", "lily 1", "eraser", "lily 0", "lily 0")
    assert saved(driver).board == Pond((("white", 1),), ("blue", "white"))
    assert (saved(driver).spots, told(driver)) == ((("white", ((100, 0),)),), "A pond needs a lily.")
    driver.click("tidy")
    assert saved(driver).spots == ()


def test_there_is_always_a_place_for_one_more_lily_until_the_pond_is_full(driver):
    edit(driver, Pond((("red", 1),), ("red",) * 12))
    for colour in COLOURS:
        driver.click(colour)
        while places(driver):
            driver.click(places(driver)[0])
    assert saved(driver).board.count == LARGEST_POND.count
    assert set(saved(driver).board.die) == set(COLOURS)


def test_a_typed_title_is_one_step_to_undo(driver):
    edit(driver, HILL)
    driver.click("tab looks", "title")
    driver.frame(0, *(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in ": #1"))
    driver.click("undo")
    assert saved(driver).title == "Mine"
    driver.click("redo")
    assert saved(driver).title == "Mine: #1"


def test_a_test_play_has_the_whole_bag_and_leads_back_to_the_same_editor(driver):
    edit(driver, HILL, shuffle=False)
    editor = driver.scene
    driver.click("cell 1,3", "try")
    assert (driver.match.setup.board.strips[-1], driver.match.setup.variant) == ((3, 4, 5), "expert")
    driver.click("home", "undo")
    assert driver.scene is editor
    assert saved(driver).board == HILL


def test_the_forecast_follows_the_level_and_marks_pads_that_no_roll_can_pay(driver):
    edit(driver, replace(HILL, tiles=(), symbol_die=("s1", "s2")), shuffle=False)
    assert forecast(driver).startswith("It can be won! It takes about")
    driver.click("more", "number 27", "cell 4,2")
    assert forecast(driver).startswith("It can't be won.")
    assert driver.scene.board_editor.unpayable == ((0, 1),)
    driver.click("verdict")
    assert told(driver) == "The dice can't add up to the marked pads."


def test_the_forecast_says_when_it_takes_tiles_to_win(driver):
    edit(driver, Ramp(((40, 40), (1, 1), (1, 1), (1, 1)), symbol_die=("s1", "s2")), shuffle=False)
    assert forecast(driver).startswith("It can be won with tiles.")


def test_the_forecast_tells_what_is_proved_for_dice_alone_when_tiles_leave_a_doubt(driver, monkeypatch):
    def undecided_with_tiles(level, variant="plain"):
        return judge(level) if variant == "plain" else judge(level, variant, budget=-1)

    monkeypatch.setattr("game.ui.scenes.editor.forecast.judge", undecided_with_tiles)
    edit(driver, Ramp(((40, 40), (40, 40), (40, 40)), tiles=(Tile("shield", "shield", 1),)))
    assert forecast(driver).startswith("Dice alone can't win it.")


def test_the_forecast_says_when_it_cannot_tell(driver, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.editor.forecast.judge", partial(judge, budget=-1))
    edit(driver, HILL)
    assert forecast(driver).startswith("The computer could win it. It takes about")


@pytest.mark.parametrize(
    ("board", "size"),
    [
        *product([LARGEST_RAMP, LARGEST_POND, PUDDLE], [(1024, 600), (1920, 1080), (800, 1200)]),
        (CLASSIC_RAMP, (1280, 1024)),
        *product([LARGEST_PUZZLE], [(1024, 600), (800, 1200)]),
    ],
)
def test_every_tool_is_large_enough_in_the_window_and_clear_of_the_others(driver, board, size):
    driver.resize(size)
    edit(driver, board)
    window = driver.scene.viewport.rect
    for tab in driver.scene.tabs():
        driver.scene.board_editor.open(tab)
        targets = driver.scene.all_targets()
        tools = [target for target in targets if not target.key.startswith(("cell", "lily", "hole"))]
        assert [it.key for it in targets if not window.contains(it.rect)] == []
        assert [
            it.key for it in targets if min(it.rect.size) < min(window.size) / (12 if it in tools else 24) - 0.01
        ] == []
        assert [(a.key, b.key) for a, b in combinations(tools, 2) if a.rect.colliderect(b.rect)] == []


@pytest.mark.parametrize("board", [CLASSIC_RAMP, PUDDLE], ids=["ramp", "pond"])
def test_random_clicks_always_leave_a_level_that_check_accepts(driver, board, monkeypatch):
    random, levels, clicked = Random(6), set(), []
    monkeypatch.setattr("game.ui.scenes.editor.scene.urandom", random.randbytes)
    monkeypatch.setattr(EditorScene, "update", lambda *_: None)  # The forecast would take most of the time.
    edit(driver, board)
    leading_away = ("try", "done", "tab files", "give")
    for click in range(200):
        targets = [target for target in driver.scene.targets() if target.key not in leading_away]
        tools = [target for target in targets if not target.key.startswith("cell")]
        clicked.append(random.choice(tools if click % 3 else targets).key)
        driver.click(clicked[-1])
        if driver.scene.draft.level not in levels:
            levels.add(driver.scene.draft.level)
            on_disk = saved(driver, clicked.count("surprise"))
            assert replace(on_disk, name="mine") == driver.scene.draft.level  # A surprise has a new name.
        if click % 100 == 0:
            driver.screenshot()
    assert len(levels) > 20
    assert main(["check", str(driver.scene.draft.entry.path)]) == 0
