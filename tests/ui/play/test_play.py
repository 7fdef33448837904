"""The play controller: computer players, the coach, undo, rematches and replays."""

import pygame
import pytest
from pygame import Event

from game.match import Player, roll_for_start
from game.rules.events import Won
from game.rules.moves import ROLL, STOP
from game.slices import finish
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.win import WinScene
from tools.autoplay import tour


@pytest.fixture(autouse=True)
def without_drawing(driver):
    driver.drawing = False


def about_to_stop_against_a_computer(driver):
    players = [Player(""), Player("", "medium")]
    tour.stage(driver, tour.classic(driver, "quack"), "classic", players, lambda state, move, events: move == STOP)
    return list(driver.match.moves)


@pytest.mark.parametrize(("game", "variant"), [("doodle", "expert"), ("quack", "younger")])
def test_computers_play_the_same_game_for_a_seed_at_any_frame_rate(driver, game, variant):
    games = []
    for step in (0.3, 2):
        driver.new_game(game, variant, "easy,medium,hard", seed=4)
        driver.until(lambda: isinstance(driver.scene, WinScene), step)
        games.append(driver.match.moves)
    assert games[0] == games[1]


def test_computers_wait_while_the_window_is_minimised(driver):
    driver.new_game("quack", "classic", "easy,easy")
    driver.frame(0, Event(pygame.WINDOWMINIMIZED))
    driver.wait(30, step=1)
    assert not driver.match.moves
    driver.frame(0, Event(pygame.WINDOWRESTORED))
    driver.wait(10, step=1)
    assert driver.match.moves


def test_the_highest_roll_that_is_shown_starts(driver):
    for seed in range(6):
        driver.new_game("doodle", "plain", "human,human,human", seed)
        picture, last = driver.scene.view.shown, roll_for_start(seed, 3)[-1]
        shown = []
        while driver.scene.busy:
            shown = [die.face for die in picture.starting_dice] or shown
            driver.frame(0.1)
        assert shown == list(last.values())
        assert last[driver.match.state.turn] == max(shown)


@pytest.mark.parametrize("verb", ["jump", "shift", "roll", "shield", "bounce"])
def test_the_hint_points_at_the_move_of_the_hard_player(driver, verb):
    def wanted(state, move, events):
        return finish(driver.services.bots.think("hard", state, 0)).verb == verb

    tour.stage(driver, tour.classic(driver, "doodle"), "power", tour.people(2), wanted)
    best = finish(driver.services.bots.think("hard", driver.match.state, 0))
    driver.click("hint")
    driver.until(lambda: driver.scene.insists)
    driver.screenshot()
    (pointed,) = (target for target in driver.scene.targets() if target.suggested)
    length = len(driver.match.moves)
    driver.click(pointed.key)
    assert driver.match.moves[length] == best


def test_a_computer_waits_two_seconds_after_a_stop_so_that_it_can_be_undone(driver):
    before = about_to_stop_against_a_computer(driver)
    driver.services.preferences.change(speed="fast")
    driver.click("stop")
    driver.press((600, 20))  # Hurrying does not shorten it.
    driver.wait(1.9)
    assert driver.match.moves == [*before, STOP]
    driver.press(driver.target("undo").rect.center)
    assert driver.match.moves == before
    driver.click("redo")
    assert driver.match.moves == [*before, STOP]


def test_undo_does_not_mend_bad_luck(driver):
    about_to_stop_against_a_computer(driver)
    driver.click("roll")
    assert driver.target("undo").act is None


def test_undo_of_any_depth_steps_over_the_computer_and_never_rerolls(driver):
    before = about_to_stop_against_a_computer(driver)
    driver.services.preferences.change(undo_any_depth=True)
    driver.click("stop")
    driver.settle()
    after = list(driver.match.moves)
    assert ROLL in after[len(before) :]
    driver.click("undo")
    assert driver.match.moves == before
    driver.match.undone = []
    driver.click("stop")
    driver.settle()
    assert driver.match.moves == after


def won(driver, game, variant):
    driver.play(
        tour.stage(driver, tour.classic(driver, game), variant, [Player("Ann"), Player(""), Player("")], tour.has(Won))
    )
    driver.settle()
    assert isinstance(driver.scene, WinScene)
    return driver.match


def test_a_rematch_of_quack_passes_the_start_on(driver):
    old = won(driver, "quack", "younger")
    driver.click("rematch")
    assert (driver.match.setup.first, driver.match.setup.variant) == (old.setup.first + 1, "younger")
    assert driver.match.players[0].name == "Ann"


def test_a_rematch_shuffles_the_strips_again(driver, monkeypatch):
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: 77)
    old = won(driver, "doodle", "plain").setup.board.strips
    driver.click("rematch")
    assert driver.match.setup.board.strips != old
    assert sorted(driver.match.setup.board.strips) == sorted(old)


@pytest.mark.parametrize(("game", "variant"), [("doodle", "expert"), ("quack", "classic")])
def test_a_replay_plays_pauses_and_steps_either_way_and_writes_nothing(driver, home, game, variant):
    moves = list(won(driver, game, variant).moves)
    files = {file: file.read_bytes() for file in home.glob("games/*")}
    driver.click("watch")
    assert isinstance(driver.scene, ReplayScene)
    driver.wait(9, step=1)
    driver.click("play or pause")
    paused = list(driver.match.moves)
    driver.wait(9, step=1)
    assert driver.match.moves == paused == moves[: len(paused)] != []
    driver.click("step on")
    assert len(driver.match.moves) > len(paused)
    driver.click("step back")
    assert driver.match.moves == paused
    driver.click("play or pause")
    driver.settle(step=2)
    driver.screenshot()
    assert driver.match.moves == moves
    assert [target.key for target in driver.scene.all_targets() if target.suggested] == ["home"]
    assert {file: file.read_bytes() for file in home.glob("games/*")} == files


def test_resizing_in_the_middle_of_a_clip_shows_the_state(driver):
    driver.new_game("doodle", "expert")
    driver.settle()
    driver.click("roll")
    driver.wait(0.2)
    driver.resize((700, 900))
    driver.screenshot()
    assert not driver.scene.busy
    assert tuple(die.face for die in driver.scene.view.shown.dice) == driver.match.state.roll


def test_a_child_who_keeps_pressing_enter_does_not_take_the_next_turn_of_doodle_jump(driver):
    driver.new_game("doodle", "plain", "human,human,human")
    driver.settle()
    match = driver.match
    first = match.state.turn
    for _ in range(60):
        driver.key(pygame.K_RETURN)
        driver.wait(0.5, step=0.25)
    assert match.state.turn != first
    assert {state.turn for state in match.states[:-1]} == {first}
