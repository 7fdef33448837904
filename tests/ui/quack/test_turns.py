"""Who starts, how the turn passes, the pace, and the toys that work all the while."""

from itertools import combinations

import pygame
import pytest
from pygame import Vector2

from game.match import Player
from game.rules.moves import ROLL
from game.storage.settings import Choices
from game.ui.kit.viewport import Viewport
from game.ui.quack.layout import Layout
from game.ui.quack.occasion import occasion_of
from game.ui.scenes import routes
from game.ui.scenes.win import WinScene
from tools.autoplay import tour
from tools.benchmarks import pace


@pytest.fixture(autouse=True)
def without_drawing(driver):
    driver.drawing = False


def begin(driver, players, first=0):
    driver.go.to(routes.NewGame(tour.classic(driver, "quack"), Choices(tuple(players), "", "classic"), first, seed=1))
    driver.frame(0)


def rollers(match):
    return {state.turn for state, move in zip(match.states, match.moves, strict=False) if move == ROLL}


@pytest.mark.parametrize("places", [True, False])
@pytest.mark.parametrize("gap", [0.3, 0.52, 1.5])
def test_a_child_who_keeps_tapping_one_spot_rolls_for_nobody_else(driver, places, gap):
    begin(driver, [Player("", places=places)] * 4)
    driver.settle()
    spot = driver.target("roll").rect.center
    for _ in range(40):
        driver.press(spot)
        driver.wait(gap, step=gap / 2)
    assert rollers(driver.match) == {0}


def test_nor_does_one_who_keeps_pressing_enter(driver):
    begin(driver, tour.people(4))
    driver.settle()
    for _ in range(40):
        driver.key(pygame.K_RETURN)
        driver.wait(0.5, step=0.25)
    assert rollers(driver.match) == {0}
    driver.wait(1)
    driver.key(pygame.K_RETURN)
    assert rollers(driver.match) == {0, 1}


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (800, 1200), (1000, 1050), (1050, 1000)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_near_miss_reaches_two_players_dice(driver, size, players):
    layout = Layout(Viewport(size), tour.classic(driver, "quack"), players)
    for one, other in combinations(layout.places, 2):
        assert not one.roll.inflate(60, 60).colliderect(other.roll.inflate(60, 60))


def test_the_die_lies_with_whoever_has_the_turn(driver):
    begin(driver, tour.people(4))
    for seat in range(4):
        driver.settle()
        view = driver.scene.view
        assert view.layout.places[seat].roll == driver.target("roll").rect
        assert view.layout.places[seat].roll.collidepoint(view.shown.die.at)
        driver.click("roll")


@pytest.mark.parametrize("seed", range(5))
def test_whoever_jumps_furthest_starts(driver, seed):
    driver.new_game("quack", "classic", "human,human,human,human", seed)
    contest = driver.scene.view.long_jump
    driver.settle()
    jumps = [lane.jumper.foot.x - lane.start.x for lane in contest.lanes]
    assert jumps.index(max(jumps)) == driver.match.state.turn
    assert sorted(jumps)[-2] < 0.8 * max(jumps)


def test_a_persons_frog_jumps_when_it_is_touched_and_a_computers_by_itself(driver):
    driver.new_game("quack", "classic", "human,human,easy")
    lanes = driver.scene.view.long_jump.lanes
    driver.wait(1.2)
    driver.click("jumper 1")
    driver.wait(1.3)
    assert [lane.jumper.foot.x > lane.start.x for lane in lanes] == [False, True, True]


def test_the_long_jump_leaves_three_people_time_to_pass_the_mouse(driver):
    driver.new_game("quack", "classic", "human,human,human")
    lanes = driver.scene.view.long_jump.lanes
    driver.wait(8)
    assert all(lane.waits for lane in lanes)
    driver.wait(1)
    assert not any(lane.waits for lane in lanes)


def test_there_is_no_long_jump_when_the_players_say_who_won_theirs(driver):
    begin(driver, tour.people(2), first=1)
    assert driver.scene.view.long_jump is None


def test_every_toy_answers_in_a_computers_turn_and_changes_nothing(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.services.speaker, "play", lambda name, **how: sounds.append(name))
    begin(driver, [Player("", "easy")] * 2)
    driver.until(lambda: len(driver.scene.view.shown.sitting) > 1)
    view, moves = driver.scene.view, list(driver.match.moves)
    toys = [target for target in view.targets() if target.is_toy and target.key != "water"]
    spots = [target.rect.center for target in toys] + [Vector2(view.layout.pond.midbottom) - (0, 2)]
    assert len(spots) > 12
    for spot in spots:
        sounds.clear()
        driver.press(spot)
        assert sounds
        assert "nope" not in sounds
    assert driver.match.moves == moves
    driver.screenshot()
    driver.until(lambda: isinstance(driver.scene, WinScene), step=2)


def test_a_patted_frog_croaks_hops_and_sits_down_again(driver):
    begin(driver, tour.people(2))
    driver.settle()
    frog = driver.scene.view.shown.banks[1].frogs[2]
    foot = Vector2(frog.foot)
    driver.press(frog.point(0, 0.45))
    film = []
    for _ in range(20):
        driver.frame(0.06)
        film.append((frog.pose, frog.lift))
    assert film[0][0] == "croak"
    assert max(lift for _, lift in film) > 20
    assert (film[-1], frog.foot) == (("idle", 0), foot)


def test_each_of_five_games_in_a_row_has_a_new_hat_and_weather(driver):
    driver.services.preferences.change(seen=("lesson quack",), games_begun=41)
    occasions = []
    for _ in range(5):
        driver.click("quack", "play")
        occasions.append(driver.scene.view.occasion)
        driver.screenshot()
        driver.click("home")
    assert [len(set(kind)) for kind in zip(*occasions, strict=True)] == [5, 5]


def test_every_hat_and_weather_has_its_picture(driver):
    for number in range(9):
        hat, weather = occasion_of(number)
        for folder, name in (("hats", hat), ("weather", weather)):
            assert name in ("", "clear") or driver.services.assets.find(f"art/pond/{folder}/{name}.svg")


def test_a_computers_roll_and_a_childs_wait_take_two_seconds_at_most(driver):
    """On the made-up clock."""
    driver.services.preferences.first_time("first round")
    games = [pace.measure(driver, "quack", "classic", "human,easy", seed) for seed in range(2)]
    waits = [wait for game in games for wait in game.waits]
    assert 1.2 < sum(game.computer_seconds for game in games) / sum(game.computer_rolls for game in games) <= 2
    assert sum(waits) / len(waits) <= 2


def test_players_may_start_with_different_numbers_of_frogs(driver):
    begin(driver, [Player("", frogs=3), Player("", frogs=20)])
    driver.settle()
    banks = driver.scene.view.shown.banks
    assert [len(bank.frogs) for bank in banks] == [3, 20]
    assert all(bank.place.bank.collidepoint(frog.foot) for bank in banks for frog in bank.frogs)
