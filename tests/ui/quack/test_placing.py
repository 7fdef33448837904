"""Place it yourself."""

from dataclasses import replace

import pygame
import pytest

from game.match import Player
from game.rules.events import Won
from game.rules.moves import ROLL, STOP
from game.rules.quack.events import Cleared, Dived, Placed, TookBack
from game.storage.record import load
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.win import WinScene
from tools.autoplay import tour
from tools.autoplay.gestures import drag
from tools.autoplay.tour_quack import roll

RED = ["lily 2", "lily 3"]


@pytest.fixture(autouse=True)
def without_drawing(driver):
    driver.drawing = False


@pytest.fixture
def said(driver, monkeypatch):
    lines = []
    for method in ("say", "interrupt"):
        monkeypatch.setattr(driver.services.voice, method, lambda line: lines.append(driver.services.words(line)))
    return lines


def carry(driver, start, end):
    driver.frame(0.6)
    for event in drag(driver.app.scenes.viewport, start, end):
        driver.frame(0.02, event)


def middle(driver, key):
    return driver.target(key).rect.center


def shows_the_state(driver):
    driver.wait(2)
    view, state = driver.scene.view, driver.match.state
    colours = sorted(view.layout.lilies[index].colour for index in view.shown.sitting)
    taken = sorted(lily.colour for lily in view.layout.lilies if lily.colour in state.taken)
    frogs = tuple(len(bank.frogs) for bank in view.shown.banks)
    return not view.waits_for_a_person and (frogs, colours, view.shown.leaping) == (state.frogs, taken, [])


def test_the_frogs_wait_for_the_child_and_the_voice_counts_along(driver, said):
    roll(driver, tour.has(Placed, colour="red"))
    driver.wait(12, step=1)
    assert not {2, 3} & driver.scene.view.shown.sitting.keys()
    said.clear()
    driver.click("lily 3", "lily 2")
    assert said == ["One!", "Two!"]
    assert shows_the_state(driver)


def test_a_lily_that_is_done_takes_no_second_frog(driver):
    roll(driver, tour.has(Placed, colour="red"))
    driver.click("lily 3", "lily 3", "lily 3")
    assert driver.scene.view.shown.asked.frogs == 1


def test_at_a_wrong_lily_the_frog_shakes_its_head_and_looks_at_the_die_at_no_cost(driver):
    roll(driver, tour.has(Placed, colour="red"))
    moves, shown = list(driver.match.moves), driver.scene.view.shown
    driver.click("lily 4")
    poses = []
    for _ in range(16):
        driver.frame(0.1)
        poses.append(shown.ready.pose)
    assert list(dict.fromkeys(poses)) == ["no", "look", "idle"]
    driver.click(*RED)
    assert driver.match.moves == moves
    assert shows_the_state(driver)


@pytest.mark.parametrize(("clicks", "seconds"), [([], 5), (["lily 4", "hole"], 0.1), (["hint"], 0.1)])
def test_the_hand_helps_after_a_wait_after_two_mistakes_or_when_asked(driver, monkeypatch, clicks, seconds):
    pointed = []
    monkeypatch.setattr("game.ui.kit.controls.hand.point_at", lambda canvas, rect, *rest: pointed.append(rect))
    roll(driver, tour.has(Placed, colour="red"))
    driver.screenshot()
    assert (pointed, driver.scene.view.shown.lit) == ([], [])
    driver.click(*clicks)
    driver.wait(seconds)
    driver.screenshot()
    assert pointed == [driver.target("lily 2").rect]


@pytest.mark.parametrize("start", ["ready frog", "bank"])
def test_a_frog_can_be_carried_to_its_lily(driver, start):
    roll(driver, tour.has(Placed, colour="red"))
    bank = driver.scene.view.layout.places[driver.scene.view.shown.turn].bank
    for lily in RED:
        carry(driver, bank.center if start == "bank" else middle(driver, start), middle(driver, lily))
    assert shows_the_state(driver)


@pytest.mark.parametrize("end", ["lily 4", "home"])
def test_a_frog_that_is_let_go_elsewhere_goes_back(driver, end):
    roll(driver, tour.has(Placed, colour="red"))
    view = driver.scene.view
    carry(driver, middle(driver, "ready frog"), middle(driver, end))
    driver.wait(3)
    assert (view.shown.asked.frogs, view.shown.ready.foot) == (2, view.layout.places[view.shown.turn].ready.foot)
    driver.click(*RED)
    assert shows_the_state(driver)


def test_escape_puts_a_carried_frog_back(driver):
    roll(driver, tour.has(Dived))
    for event in drag(driver.app.scenes.viewport, middle(driver, "ready frog"), middle(driver, "hole"))[:-1]:
        driver.frame(0.02, event)
    driver.key(pygame.K_ESCAPE)
    driver.click("hole")
    assert shows_the_state(driver)


def test_for_blue_any_open_water_will_do(driver):
    roll(driver, tour.has(Dived))
    driver.press(driver.scene.view.layout.pond.inflate(-10, -10).bottomright)
    assert shows_the_state(driver)


@pytest.mark.parametrize(("variant", "event"), [("classic", TookBack), ("younger", Cleared)])
def test_frogs_of_a_taken_colour_are_fetched_by_a_click_or_carried(driver, variant, event):
    roll(driver, tour.has(event, colour="red"), variant=variant)
    view = driver.scene.view
    goal = view.layout.places[view.shown.turn].bank.center if event is TookBack else middle(driver, "hole")
    carry(driver, middle(driver, "lily 2"), middle(driver, "lily 4"))
    assert view.shown.asked.frogs == 2
    driver.click("lily 3")
    carry(driver, middle(driver, "lily 2"), goal)
    assert shows_the_state(driver)


def test_the_last_frog_may_take_either_lily(driver):
    def one_frog_for_two_lilies(state, move, events):
        return tour.has(Won)(state, move, events) and tour.has(Placed, colour="red", frogs=1)(state, move, events)

    roll(driver, one_frog_for_two_lilies)
    driver.click("lily 3")
    driver.until_asked()
    assert isinstance(driver.scene, WinScene)


def test_the_keyboard_moves_on_to_the_next_lily(driver):
    roll(driver, tour.has(Placed, colour="red"))
    for _ in RED:
        driver.key(pygame.K_RETURN)
        driver.frame(0.5)
    assert shows_the_state(driver)


def test_the_moves_are_the_same_whether_or_not_a_child_places_her_frogs(driver):
    games, asked = [], []
    for places in (True, False):
        players = (Player("", places=places), Player("", "easy"))
        driver.go.to(routes.NewGame(tour.classic(driver, "quack"), Choices(players, "", "classic", 5), seed=3))
        driver.settle(step=1)
        match, view = driver.match, driver.scene.view
        while match.state.winner is None:
            driver.play(STOP if len(match.state.taken) > 2 and STOP in view.offer.moves else ROLL)
            driver.until_asked(step=1)
            asked.append((places, view.waits_for_a_person))
            driver.settle(step=1)
        games.append(match.moves)
    assert games[0] == games[1]
    assert (True, True) in asked
    assert (False, True) not in asked


def test_leaving_half_way_loses_nothing(driver, home):
    roll(driver, tour.has(Placed, colour="red"))
    driver.click("lily 2")
    moves = list(driver.match.moves)
    driver.click("home")
    driver.finish_writing()
    (file,) = home.glob("games/*.json")
    record = load(file)
    assert record.match.moves == moves
    driver.go.to(routes.StoredGame(record, file))
    assert shows_the_state(driver)


def test_it_is_on_until_a_grown_up_turns_it_off_for_one_person(driver):
    driver.click("quack", "seat lulu", "human lulu", "seat hugo", "places hugo")
    tour.pass_the_gate(driver)
    driver.click("done", "play", "just play")
    assert [player.places for player in driver.match.players] == [False, True]
    assert driver.services.settings.quack.players[0] == replace(driver.match.players[0], name="")


def test_a_replay_never_waits_for_anyone(driver):
    roll(driver, tour.has(Won))
    driver.settle()
    moves = list(driver.match.moves)
    driver.click("watch")
    driver.until_asked(step=2)
    assert driver.match.moves == moves
