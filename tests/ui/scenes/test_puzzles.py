"""Puzzles in the window, solved with the mouse."""

from dataclasses import replace

import pygame
import pytest

from game.levels.packs.shipped import shipped_pack
from game.match import Player
from game.paths import ASSETS
from game.rules import Move, Ramp
from game.rules.doodle.design import Puzzle
from game.rules.moves import STAY
from game.storage.record import load
from game.storage.settings import Choices
from game.ui.doodle.lines import NO_SUM
from game.ui.play.puzzle import DEAD_END, NO_SOLUTION, SOLVED
from game.ui.scenes import routes
from game.ui.scenes.routes import Answer
from game.ui.scenes.win import WinScene
from tools.autoplay import tour_editor
from tools.autoplay.tour_editor import PUZZLE, open_puzzle

LADDER = replace(PUZZLE, board=Ramp(((3, 0), (2, 0), (1, 6)), puzzle=Puzzle((1, 2, 3))))


@pytest.fixture(autouse=True)
def unseen(driver):
    driver.drawing = False


def play(driver, *moves):
    for move in moves:
        driver.play(move)
        driver.settle()
    driver.wait(0.3)


def dice_on_the_table(driver):
    return [(die.face, tuple(die.at), die.alpha) for die in driver.scene.view.shown.unspent]


def suggested(driver):
    return [target.key for target in driver.scene.targets() if target.suggested]


def follow_the_owl(driver):
    while not isinstance(driver.scene, WinScene):
        driver.click("hint")
        driver.until(lambda: driver.scene.insists)
        driver.click(*suggested(driver))
        driver.settle()


def test_the_dice_lie_there_and_stay_where_they_are(driver):
    open_puzzle(driver, LADDER)
    before = dice_on_the_table(driver)
    assert [(face, alpha) for face, _, alpha in before] == [(1, 1), (2, 1), (3, 1)]
    play(driver, Move("jump", (1, 1), dice=(1,)))
    assert dice_on_the_table(driver) == before[1:]
    assert {target.key for target in driver.scene.targets()}.isdisjoint({"roll", "stop", "fall"})
    assert suggested(driver) == ["hint"]


@pytest.mark.parametrize(("clicks", "left"), [(["die 2"], [1, 2]), (["die 0", "die 1"], [3])])
def test_a_pad_that_can_be_paid_in_two_ways_asks_for_the_dice(driver, clicks, left):
    open_puzzle(driver, replace(LADDER, board=replace(LADDER.board, strips=((3, 0), (3, 0)))))
    start = driver.match.state
    driver.click("pad 1,1")
    driver.wait(0.3)
    assert (driver.match.state, suggested(driver), driver.scene.insists) == (start, ["tray"], True)
    driver.click(*clicks)
    driver.settle()
    assert sorted(driver.match.state.unspent) == left


def test_a_pad_that_can_be_paid_in_one_way_takes_one_click(driver):
    open_puzzle(driver, replace(LADDER, board=replace(LADDER.board, strips=((1, 0), (5, 0)))))
    driver.click("pad 1,1")
    driver.settle()
    assert list(driver.match.state.unspent) == [1]


def test_a_solved_puzzle_is_called_solved_and_not_won(driver):
    open_puzzle(driver)
    view = driver.scene.view
    follow_the_owl(driver)
    assert (view.caption().text, driver.scene.headline) == (SOLVED, SOLVED)


def test_a_dead_end_is_told_at_once_and_undo_leads_out_of_it(driver):
    open_puzzle(driver)
    before = dice_on_the_table(driver)
    play(driver, tour_editor.DEAD_END)
    assert (driver.scene.view.caption().text, suggested(driver)) == (DEAD_END, ["undo"])
    driver.key(pygame.K_RETURN)
    driver.wait(0.3)
    assert (driver.scene.view.dead_end, dice_on_the_table(driver)) == (None, before)


def test_a_puzzle_has_one_undo(driver):
    open_puzzle(driver)
    (undo,) = [target for target in driver.scene.all_targets() if target.key in ("undo", "redo")]
    assert not undo.in_bar


def test_undo_keeps_its_place_on_a_spring(driver):
    (level,) = [
        it.level for it in shipped_pack(ASSETS / "packs" / "climb").file.trail.stops if it.level.name == "boing"
    ]
    open_puzzle(driver, level)
    start = driver.match.state
    place = driver.target("undo").rect
    play(driver, Move("jump", (1, 3), dice=(5,)), Move("jump", (2, 3), dice=(2, 4)), STAY)
    for _ in range(3):
        assert driver.target("undo").rect == place
        driver.click("undo")
        driver.wait(0.6)
    assert driver.match.state == start


def test_a_pad_that_the_picked_dice_do_not_pay_for_says_so(driver):
    open_puzzle(driver, LADDER)
    driver.click("die 1", "dark 1,1")
    assert driver.scene.view.picker.picked == []
    assert driver.services.notices.current.text == NO_SUM


def test_a_lost_puzzle_stays_open_also_when_it_is_opened_again(driver, home):
    open_puzzle(driver, LADDER)
    play(driver, Move("jump", (1, 2), dice=(1, 2, 3)))
    assert (driver.match.state.over, driver.scene.view.dead_end) == (True, DEAD_END)
    (path,) = home.glob("games/*.json")
    driver.go.to(routes.StoredGame(load(path), path))
    driver.click("undo")
    driver.settle()
    follow_the_owl(driver)
    assert driver.match.state.winner == 0


def test_start_again_takes_back_every_step(driver):
    open_puzzle(driver, LADDER)
    start = driver.match.state
    play(driver, Move("jump", (1, 1), dice=(1,)), Move("jump", (2, 1), dice=(2,)))
    driver.click("start again")
    assert driver.match.state == start


def test_a_puzzle_without_a_solution_says_so(driver):
    open_puzzle(driver, replace(LADDER, board=replace(LADDER.board, puzzle=Puzzle((4,)))))
    driver.wait(0.3)
    assert driver.scene.view.caption().text == NO_SOLUTION


def test_the_owl_leads_through_every_shipped_puzzle_and_each_win_to_the_next(driver):
    puzzles = [entry.level for entry in driver.services.library.entries("doodle") if entry.level.is_puzzle]
    players = (Player("", "hard"), Player("Ada", extra_dice=2))
    driver.go.to(routes.NewGame(puzzles[0], Choices(players, "", "expert")))
    for level in puzzles:
        driver.settle()
        assert (driver.scene.record.level.name, driver.match.player.name) == (level.name, "Ada")
        follow_the_owl(driver)
        driver.click("new game" if level is puzzles[-1] else "next puzzle")
    assert len(puzzles) > 1


def test_whoever_opens_a_puzzle_says_what_comes_next(driver, home):
    calls = []
    onward = Answer("onward", "icons/play", DEAD_END, lambda: calls.append("onward"))
    driver.go.to(routes.Puzzle(PUZZLE, onward))
    driver.settle()
    follow_the_owl(driver)
    driver.click("onward")
    assert (calls, list(home.glob("games/*.json"))) == (["onward"], [])


def test_a_solved_puzzle_can_be_watched_again(driver):
    open_puzzle(driver)
    follow_the_owl(driver)
    driver.click("watch")
    driver.until(lambda: driver.scene.view.shown.ramp.crowned == 0)
    assert [die.face for die in driver.scene.view.shown.spent] == [2, 1, 6]
