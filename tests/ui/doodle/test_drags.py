"""Flicking the dice, and dragging a strip."""

import pygame
import pytest
from pygame import Vector2

from game.rules.moves import ROLL
from tools.autoplay import gestures, tour, tour_doodle


@pytest.fixture(autouse=True)
def without_drawing(driver):
    driver.drawing = False


def drag(driver, start, by, seconds=0.02, let_go=True):
    events = gestures.drag(driver.app.scenes.viewport, start, Vector2(start) + by)
    driver.wait(1)
    for event in events if let_go else events[:-1]:
        driver.frame(seconds, event)


def before_a_roll(driver, phase):
    def wanted(state, move, events):
        return move == ROLL and state.phase == phase

    tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), wanted)
    return driver.scene.view.layout.felt.center, len(driver.match.moves)


@pytest.mark.parametrize("phase", ["opening", "choosing"])
def test_a_flick_rolls_what_a_click_would_have_rolled(driver, phase):
    felt, length = before_a_roll(driver, phase)
    drag(driver, felt, (-120, 10))
    flicked = driver.match.moves[length:]
    before_a_roll(driver, phase)
    driver.click("roll")
    assert flicked == driver.match.moves[length:] != []


def test_dice_that_are_only_pushed_about_do_not_risk_a_fall(driver):
    felt, length = before_a_roll(driver, "choosing")
    drag(driver, felt, (60, 0), seconds=0.2)
    assert len(driver.match.moves) == length
    assert all(die.spin == die.lift == 0 for die in driver.scene.view.shown.dice)


def strip_to_drag(driver, verb):
    move = tour_doodle.before_moving_a_strip(driver, verb)
    view = driver.scene.view
    width, height = view.layout.ramp.cell_size(move.row)
    return move, driver.target(f"strip {move.row}").rect.center, Vector2(move.step * width, 0 if move.step else -height)


@pytest.mark.parametrize("verb", ["shift", "remove"])
def test_a_strip_is_moved_by_dragging_it(driver, verb):
    move, middle, way = strip_to_drag(driver, verb)
    drag(driver, middle, way)
    assert driver.match.moves[-1] == move
    driver.settle()
    slats = driver.scene.view.shown.ramp.slats
    assert [(slat.cells, slat.offset, slat.resting) for slat in slats] == [
        (strip.cells, strip.offset, True) for strip in driver.match.state.strips
    ]


@pytest.mark.parametrize("verb", ["shift", "remove"])
def test_a_strip_goes_back_after_a_short_drag_or_escape(driver, verb):
    move, middle, way = strip_to_drag(driver, verb)
    moves, slat = list(driver.match.moves), driver.scene.view.shown.ramp.slats[move.row - 1]
    drag(driver, middle, way * 0.38)
    assert slat.resting
    drag(driver, middle, way, let_go=False)
    assert not slat.resting
    driver.key(pygame.K_ESCAPE)
    assert slat.resting
    assert driver.match.moves == moves
