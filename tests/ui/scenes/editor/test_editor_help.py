"""The editor helps a child who is stuck, and says what became of a level."""

from dataclasses import replace
from functools import partial

import pytest

from game.puzzles.dice import with_solving_dice
from game.rules import Ramp
from game.rules.doodle.design import Puzzle
from game.ui.play.editor import dice_search
from tests.ui.scenes.editor.test_editor import HILL, edit, forecast, saved, told

LADDER = Ramp(((0, 5, 0),) * 6)
STUCK = replace(HILL, puzzle=Puzzle((1,)))


def wait_for_dice(driver):
    driver.until(lambda: not driver.scene.board_editor.dice_search.busy, step=0)


def verdict(driver):
    return driver.services.words(driver.target("verdict").label)


def test_a_new_puzzle_gets_dice_that_solve_it_in_the_same_step(driver):
    edit(driver, LADDER)
    driver.click("tab tiles", "cell 3,2", "tab rules")
    race = saved(driver)
    driver.click("puzzle")
    wait_for_dice(driver)
    assert forecast(driver).startswith("It can be solved!")
    driver.click("undo")
    assert saved(driver) == race


def test_a_click_on_the_verdict_finds_dice_and_can_be_undone(driver):
    edit(driver, STUCK)
    assert forecast(driver) == "This puzzle can't be solved. Click here to find dice for it."
    driver.click("verdict")
    wait_for_dice(driver)
    assert forecast(driver).startswith("It can be solved!")
    assert saved(driver).board.strips == HILL.strips
    driver.click("undo")
    assert saved(driver).board == STUCK


def test_chosen_dice_come_back_even_if_they_solve_nothing(driver):
    edit(driver, STUCK)
    driver.click("tab rules", "race", "puzzle")
    wait_for_dice(driver)
    assert saved(driver).board == STUCK


def test_the_owl_says_if_it_finds_no_dice(driver, monkeypatch):
    monkeypatch.setattr(dice_search, "with_solving_dice", partial(with_solving_dice, most_steps=100))
    edit(driver, Ramp(((0, 40, 0),) * 4, puzzle=Puzzle((1,))))
    forecast(driver)
    driver.click("verdict")
    wait_for_dice(driver)
    assert told(driver).startswith("I found no dice")
    assert driver.scene.draft.earlier == []


def test_a_change_ends_the_search_for_dice(driver):
    edit(driver, STUCK)
    scene = driver.scene
    scene.board_editor.dice_search.start(scene.level)
    scene.change(replace(scene.level, board=HILL))
    wait_for_dice(driver)
    assert saved(driver).board == HILL


def test_a_surprise_says_that_the_old_level_is_kept_but_not_of_another_surprise(driver):
    edit(driver, HILL)
    driver.click("surprise")
    driver.wait(0.5)
    assert told(driver) == "This is a new level. Your old one is kept."
    driver.services.notices.clear()
    driver.click("surprise")
    assert driver.services.notices.current is None


def test_deleting_says_so_and_the_bin_shows_no_other_levels_verdict(driver):
    edit(driver, HILL)
    driver.click("tab files", "delete")
    assert verdict(driver) == "Your level is deleted. You can bring it back."
    driver.click("tab files", "new ramp", "tab files", "tab bin")
    assert "verdict" not in [target.key for target in driver.scene.targets()]


@pytest.mark.parametrize(
    ("ramp", "key", "tab"), [(HILL, "the dice", "dice"), (HILL, "the bag", "bag"), (STUCK, "the dice", "dice")]
)
def test_the_dice_and_the_bag_under_the_ramp_open_their_tabs(driver, ramp, key, tab):
    edit(driver, ramp)
    driver.click(key)
    assert driver.scene.board_editor.tab == tab
