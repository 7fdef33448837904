"""The editor's tools for designed levels: tiles, strips, rules, puzzles and the water."""

import threading
from dataclasses import replace

import pygame
import pytest

from game.levels.data import level_to_data
from game.levels.level import Level
from game.levels.library import Library
from game.puzzles.solver import puzzle_start, solve
from game.rules.doodle.design import Puzzle
from game.slices import finish
from game.ui.doodle.editor import puzzle_edits
from game.ui.play.puzzle import PuzzleController
from tests.ui.scenes.editor.test_editor import HILL, PUDDLE, edit, forecast, saved, told
from tools.autoplay import gestures

HILL_PUZZLE = replace(HILL, puzzle=Puzzle((5, 6, 4), start=(1, 2)))


def strips(driver):
    return level_to_data(saved(driver))["strips"]


def drag(driver, start, end, let_go=True):
    driver.frame(1)
    events = gestures.drag(driver.scene.viewport, driver.target(start).rect.center, driver.target(end).rect.center, 2)
    for event in events if let_go else events[:-1]:
        driver.frame(0, event)


def type_text(driver, text):
    driver.frame(0, *(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))


def test_tiles_are_placed_and_taken_away_and_go_with_their_pad(driver):
    edit(driver, HILL)
    driver.click("tab tiles", "cell 2,2", "cell 2,3", "place spring", "cell 2,1", "cell 3,1", "cell 3,1")
    assert strips(driver)[1:3] == ["7 . 4", "5(spring) 5(monster) 9(monster)"]
    driver.click("eraser", "cell 2,2", "tab pads", "eraser", "cell 2,1")
    assert strips(driver)[2] == ". 5 9(monster)"


def test_a_quick_drag_paints_every_cell_on_its_way_as_one_step(driver):
    edit(driver, HILL)
    drag(driver, "cell 1,1", "cell 4,1")
    assert strips(driver) == ["5 6 .", "5 . 4", "5 5 9", "5 4 ."]
    driver.click("undo")
    assert saved(driver).board == HILL


def test_escape_takes_back_a_drag_and_leaves_no_step(driver):
    edit(driver, HILL)
    drag(driver, "cell 1,1", "cell 1,3", let_go=False)
    driver.key(pygame.K_ESCAPE)
    assert (saved(driver).board, driver.scene.draft.earlier) == (HILL, [])


def test_a_strip_is_shifted_and_moved_with_its_tiles_and_the_order_then_stays(driver):
    edit(driver, HILL)
    driver.click("tab tiles", "cell 2,3", "tab size", "cell 2,2", "left", "left")
    assert told(driver) == "It can't go any further."
    driver.click("up", "add-strip")
    assert strips(driver) == [". 6 .", ". 2 .", ". 5 9(monster) <", "7 . 4", "3 4 ."]
    assert not saved(driver).shuffle


def test_a_strip_is_dragged_up_and_sideways(driver):
    edit(driver, HILL)
    driver.click("tab size")
    drag(driver, "cell 1,2", "cell 3,3")
    assert strips(driver) == [". 6 .", "3 4 . >", "7 . 4", ". 5 9"]


def test_the_house_rules_the_variant_and_the_texts_are_chosen(driver):
    edit(driver, HILL)
    driver.click("tab rules", "pushing", "hidden", "variant power", "tab looks", "about")
    type_text(driver, "Go: left!")
    driver.click("author")
    type_text(driver, "3b")
    level = saved(driver)
    assert (level.board.pushing, level.board.hidden_backs) == (False, True)
    assert (level.variant, level.about, level.author) == ("power", "Go: left!", "3b")


def test_a_test_play_has_the_strips_as_drawn_and_the_levels_own_wishes(driver):
    tall = HILL.with_strips([strip._replace(offset=1) for strip in HILL.designed_strips] + [*HILL.designed_strips] * 2)
    edit(driver, tall, variant="power")
    driver.click("try")
    assert (driver.match.setup.board, driver.match.setup.variant) == (tall, "power")
    edit(driver, PUDDLE, variant="younger", frogs=3)
    driver.click("try")
    assert (driver.match.state.frogs, driver.match.setup.variant) == ((3, 3), "younger")


def test_a_puzzle_is_made_counted_and_tried(driver):
    edit(driver, HILL, variant="expert")
    driver.click("tab rules", "puzzle", "cell 4,2")
    assert told(driver) == "Start on a pad with no tile, below the top."
    driver.click("cell 1,2", "tab dice", "die 0", "die 0", "die 0")
    assert saved(driver).board == replace(HILL, puzzle=Puzzle((4, 5, 6), start=(1, 2)))
    assert forecast(driver) == "It can be solved! In just one way."
    driver.click("die 0")
    assert forecast(driver).startswith("This puzzle can't be solved.")
    driver.click("add shift", "add remove", "tab rules", "tab holds", "hold rocket", "count 3", "hold shoes", "count 2")
    assert saved(driver).board.puzzle == Puzzle((5, 6, "remove"), (1, 2), ("rocket",) * 3)
    driver.click("try")
    assert isinstance(driver.scene.controller, PuzzleController)


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        (["cell 1,2", "right", "up"], (2, 3)),
        (["cell 1,1", "no-column"], (1, 1)),
        (["cell 1,2", "no-column"], None),
        (["cell 1,2", "no-strip"], None),
        (["cell 2,2", "down"], (2, 2)),
    ],
)
def test_a_puzzles_start_stays_on_its_pad(driver, keys, start):
    edit(driver, HILL_PUZZLE)
    driver.click("tab size", *keys)
    assert saved(driver).board.puzzle.start == start


def test_a_surprise_puzzle_can_always_be_solved():
    for seed in range(50):
        level = puzzle_edits.surprise(Level("mine", "", HILL_PUZZLE), seed)
        assert finish(solve(puzzle_start(level.board))).verdict == "solvable"


def test_the_water_is_moved_by_clicks_or_a_drag_and_stays_when_lilies_change(driver):
    edit(driver, PUDDLE)
    driver.click("hole", "cell 0,0", "pink", "cell 100,100")
    assert dict(saved(driver).spots)["blue"] == ((0, 0),)
    drag(driver, "hole", "cell 100,0")
    assert dict(saved(driver).spots)["blue"] == ((100, 0),)


def test_a_pond_gets_its_own_number_of_frogs_or_the_usual_one(driver):
    edit(driver, PUDDLE)
    driver.click("tab rules", "fewer frogs", "fewer frogs")
    assert saved(driver).frogs == 10
    driver.click("usual frogs")
    assert saved(driver).frogs is None


def test_a_change_is_not_written_by_the_windows_thread(driver, monkeypatch):
    edit(driver, HILL)
    threads = []
    write = Library.write
    monkeypatch.setattr(Library, "write", lambda *args: threads.append(threading.current_thread()) or write(*args))
    driver.click("cell 1,3")
    assert strips(driver)[-1] == "3 4 5"
    assert threading.current_thread() not in threads
