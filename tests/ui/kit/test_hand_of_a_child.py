"""How clicks, touches and keys are taken."""

import pygame
import pytest
from pygame import Event

from game.rules.events import Won
from game.rules.moves import ROLL
from game.rules.setup import VARIANTS
from game.ui.kit.controls import hand
from game.ui.scenes.board import GameScene
from game.ui.scenes.gate import GateScene
from game.ui.scenes.grown_ups import GrownUpsScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.win import WinScene
from tools.autoplay import tour


@pytest.fixture
def quack(driver):
    driver.drawing = False
    driver.new_game("quack", "classic")
    driver.settle()
    return driver


def hands(driver, monkeypatch):
    """The rectangles that a hand is drawn pointing at."""
    pointed = []
    monkeypatch.setattr(hand, "point_at", lambda canvas, rect, age: pointed.append(rect))
    monkeypatch.setattr(hand, "point_closely", lambda canvas, tip, age: pointed.append(pygame.FRect(tip, (0, 0))))
    driver.screenshot()
    return pointed


def test_quack_is_running_after_three_clicks_and_then_after_two(driver):
    driver.click("quack", "play", "just play")
    assert isinstance(driver.scene, GameScene)
    driver.click("home", "quack", "play")
    assert isinstance(driver.scene, GameScene)


@pytest.mark.parametrize(("button", "rolls"), [(1, True), (2, True), (3, True), (4, False), (5, False), (6, False)])
def test_three_mouse_buttons_act_alike_and_the_wheel_never_clicks(quack, button, rolls):
    quack.press(quack.target("roll").rect.center, button)
    assert bool(quack.match.moves) == rolls


def test_a_near_miss_goes_to_the_nearest_target_and_a_far_one_does_nothing(quack):
    roll = quack.target("roll").rect
    quack.press((600, 20))
    assert not quack.match.moves
    quack.press((roll.centerx, roll.bottom + 15))
    assert quack.match.moves[0] == ROLL


def test_a_double_click_never_takes_the_next_players_turn(quack):
    roll = quack.target("roll").rect.center
    quack.press(roll)
    quack.wait(0.6)
    quack.press(roll)  # Hurries the throw.
    quack.wait(0.3, step=0.02)
    assert not quack.scene.busy
    quack.press(roll)
    assert len(quack.match.moves) == 2


def test_a_click_during_a_clip_hurries_it_and_does_nothing_else(quack):
    quack.click("roll")
    quack.press((600, 20))
    quack.wait(0.3, step=0.02)
    assert not quack.scene.busy
    assert len(quack.match.moves) == 2


def test_the_bar_works_during_a_clip(quack):
    quack.click("roll")
    quack.press(quack.target("mute").rect.center)
    assert quack.scene.busy
    assert not quack.services.settings.sound


def test_escape_and_home_leave_a_game_but_never_close_the_window(quack):
    quack.key(pygame.K_ESCAPE)
    assert isinstance(quack.scene, MenuScene)
    quack.key(pygame.K_ESCAPE)
    assert quack.go.running


def test_the_hand_points_after_a_few_idle_seconds(quack, monkeypatch):
    quack.wait(3)
    assert hands(quack, monkeypatch) == []
    quack.wait(3)
    assert hands(quack, monkeypatch) == [quack.target("roll").rect]


def test_a_wrong_click_says_why_and_shows_the_right_one(quack, monkeypatch):
    quack.click("stop")
    quack.wait(0.2)
    assert quack.services.notices.current.text.message == "Roll the die first."
    assert hands(quack, monkeypatch) == [quack.target("roll").rect]
    assert not quack.match.moves


@pytest.mark.parametrize("game", ["quack", "doodle"])
def test_a_whole_game_is_played_with_the_enter_key_alone(driver, monkeypatch, game):
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: 2)
    driver.drawing = False
    driver.services.preferences.first_time(f"lesson {game}")
    driver.key(pygame.K_TAB)
    if game == "quack":
        driver.key(pygame.K_RIGHT)
    for _ in range(3000):
        driver.key(pygame.K_RETURN)
        driver.frame(1)
        if isinstance(driver.scene, WinScene):
            break
    assert driver.match.setup.game == game
    assert driver.match.state.winner is not None


def test_the_focus_is_visible_and_arrows_move_it(quack, monkeypatch):
    ringed = []
    monkeypatch.setattr("game.ui.kit.paint.plates.ring", lambda canvas, rect: ringed.append(rect))
    quack.screenshot()
    for key in (pygame.K_TAB, pygame.K_LEFT):
        quack.key(key)
        quack.screenshot()
    assert ringed == [quack.target("roll").rect, quack.target("hint").rect]


def test_a_double_enter_never_takes_the_next_players_turn(quack):
    quack.click("roll")
    quack.wait(0.5)
    quack.key(pygame.K_RETURN)
    quack.wait(0.2, step=0.02)
    assert not quack.scene.busy
    quack.key(pygame.K_RETURN)
    assert len(quack.match.moves) == 2


def test_one_click_does_not_hurry_past_the_explanation_of_a_tile(driver):
    driver.drawing = False
    driver.new_game("doodle", "power")
    driver.press((600, 20))
    driver.wait(3, step=0.02)
    assert len([seen for seen in driver.services.settings.seen if seen.startswith("tile")]) == 1


def test_a_toddler_gets_into_fullscreen_but_not_out_of_it(driver):
    driver.drawing = False
    driver.click("fullscreen", "windowed")
    assert driver.window.fullscreen
    tour.pass_the_gate(driver)
    assert not driver.window.fullscreen
    assert isinstance(driver.scene, MenuScene)


def test_a_finger_leaves_nothing_pointed_at(quack):
    pixel = [side * quack.app.scenes.viewport.scale for side in quack.target("roll").rect.center]
    quack.frame(0.1, Event(pygame.MOUSEMOTION, pos=pixel, touch=False))
    assert quack.app.input.hot == "roll"
    quack.frame(0.1, Event(pygame.MOUSEMOTION, pos=pixel, touch=True))
    assert quack.app.input.hot == ""


def test_a_button_that_is_pointed_at_is_read_out_once(quack, monkeypatch):
    read = []
    monkeypatch.setattr(quack.services.voice, "read_out", lambda line: read.append(line.message))
    pixel = [side * quack.app.scenes.viewport.scale for side in quack.target("home").rect.center]
    quack.frame(0, Event(pygame.MOUSEMOTION, pos=pixel, touch=False))
    quack.wait(3)
    assert read == ["Home"]


def test_the_voice_names_the_colour_counts_the_frogs_and_says_whose_turn_it_is(quack, monkeypatch):
    said = []
    for method in ("say", "interrupt"):
        monkeypatch.setattr(quack.services.voice, method, lambda line: said.append(quack.services.words(line)))
    seat = quack.match.state.turn
    quack.click("roll")
    quack.settle()
    colour, frogs = quack.match.moves[1].dice[0], quack.match.state.frogs[seat]
    assert said == [
        f"{colour.title()}!",
        "Where is that colour? Show the frog!",
        "One!",
        f"{frogs} frogs left.",
        "In the first round, everyone rolls just once.",
        f"{quack.match.player.name}, your turn!",
    ]


def test_a_tile_is_explained_only_the_first_time_that_it_appears(driver, monkeypatch):
    told = []
    monkeypatch.setattr("game.ui.kit.feedback.Feedback.tell", lambda feedback, line, picture: told.append(picture))
    driver.drawing = False
    for _ in range(2):
        driver.new_game("doodle", "power")
        driver.settle()
    drawn = {f"tiles/{move.tile}" for move in driver.match.moves}
    assert sorted(picture for picture in told if picture.startswith("tiles/")) == sorted(drawn)


def test_a_wrong_digit_closes_the_gate_and_the_right_ones_open_it(driver):
    driver.click("grown-ups")
    assert isinstance(driver.scene, GateScene)
    driver.click(f"digit {driver.scene.code[0]}", f"digit {driver.scene.code[0]}")
    assert isinstance(driver.scene, MenuScene)
    driver.click("grown-ups")
    tour.pass_the_gate(driver)
    assert isinstance(driver.scene, GrownUpsScene)


def test_quit_lies_where_the_gate_had_no_button(driver):
    driver.click("grown-ups")
    before = [target.rect for target in driver.scene.all_targets()]
    tour.pass_the_gate(driver)
    assert driver.target("quit").rect.collidelist(before) == -1
    driver.click("quit")
    assert not driver.go.running


@pytest.mark.parametrize("game", ["quack", "doodle"])
def test_the_win_screen_has_no_button_where_roll_and_stop_were(driver, game):
    driver.drawing = False
    level = tour.classic(driver, game)
    move = tour.stage(driver, level, VARIANTS[game][0], tour.people(2), tour.has(Won))
    before = [target.rect for target in driver.scene.targets() if target.key in ("roll", "stop")]
    driver.play(move)
    driver.settle()
    assert [
        target.key for target in driver.scene.targets() if target.paint and target.rect.collidelist(before) >= 0
    ] == []


def test_captions_show_what_the_voice_says_once_a_grown_up_has_asked_for_them(driver, monkeypatch):
    captions = []
    monkeypatch.setattr("game.ui.app.application.draw_subtitle", lambda canvas, line, *areas: captions.append(line))
    driver.click("grown-ups")
    tour.pass_the_gate(driver)
    driver.click("music_volume 25", "voice_volume 50")
    assert driver.services.speaker.music_volume == 0.25
    assert captions == []
    driver.click("captions True", "home")
    assert captions[-1] == MenuScene.greeting
