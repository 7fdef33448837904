"""Drags, toys and fingers, on a scene that only notes what happens to it."""

from unittest.mock import Mock

import pygame
import pytest
from pygame import Event, FRect

from game.ui.kit.controls.target import Drag, Target, toy
from game.ui.kit.input import Input
from game.ui.kit.scene import Scene
from game.ui.kit.viewport import Viewport
from tools.autoplay.gestures import DOWN, MOVE, UP, drag, finger, first_finger, mouse

VIEW = Viewport((1280, 750))
BUTTON, PLUS, FROG, BALL, NOWHERE = (150, 150), (150, 450), (650, 150), (260, 150), (1000, 600)


class Table(Scene):
    busy = False

    def __init__(self):
        super().__init__(VIEW)
        self.log = []
        self.feedback = Mock()
        self.input = Input(self.feedback)

    def note(self, what):
        return lambda *points: self.log.append((what, *map(tuple, points)) if points else what)

    def grab(self, start):
        self.note("grab")(start)
        return Drag(self.note("move"), self.note("drop"), self.note("cancel"))

    def targets(self):
        return [
            Target("button", FRect(100, 100, 100, 100), self.note("button")),
            Target("plus", FRect(100, 400, 100, 100), self.note("plus"), repeats=True),
            Target("frog", FRect(600, 100, 100, 100), self.note("frog"), grab=self.grab),
            Target("dark pad", FRect(280, 100, 50, 100), None),
            toy("ball", FRect(150, 100, 200, 100), lambda point: self.log.append("ball")),
        ]

    def draw(self, canvas, hot):
        pass

    def back(self):
        self.log.append("back")

    def hurry(self):
        self.log.append("hurry")

    def send(self, *events, seconds=0.02):
        for event in events:
            self.input.update(seconds, self, self.targets())
            self.input.handle(event, self)

    def click(self, point):
        self.send(mouse(VIEW, DOWN, point), mouse(VIEW, UP, point))


@pytest.fixture
def table():
    pygame.display.init()
    return Table()


def key(code):
    return Event(pygame.KEYDOWN, key=code, mod=0)


def test_a_drag_begins_at_the_press_and_is_dropped_with_its_velocity(table):
    table.send(*drag(VIEW, FROG, (950, 150), steps=10)[:-1], seconds=0.025)
    table.send(mouse(VIEW, UP, (950, 150)), seconds=0)
    assert table.log[:2] == [("grab", FROG), ("move", (680, 150))]
    assert table.log[-1] == ("drop", (950, 150), pytest.approx((1200, 0), rel=0.3))
    assert "frog" not in table.log


def test_what_was_held_still_is_dropped_without_velocity(table):
    *carrying, release = drag(VIEW, FROG, NOWHERE)
    table.send(*carrying)
    table.send(release, seconds=0.5)
    assert table.log[-1] == ("drop", NOWHERE, (0, 0))


def test_a_press_that_slides_a_little_is_still_a_click(table):
    table.send(*drag(VIEW, FROG, (665, 160)))
    assert table.log == ["frog"]


@pytest.mark.parametrize("event", [key(pygame.K_ESCAPE), Event(pygame.WINDOWFOCUSLOST)])
def test_an_interrupted_drag_is_cancelled_and_never_dropped(table, event):
    *carrying, release = drag(VIEW, FROG, NOWHERE)
    table.send(*carrying, event, release)
    assert table.log[-2:] == [("move", NOWHERE), "cancel"]


def test_a_drag_ends_with_its_scene(table):
    table.send(*drag(VIEW, FROG, NOWHERE)[:-1])
    table.input.update(0, Table(), [])
    assert table.log[-1] == "cancel"


def test_nothing_is_dragged_while_the_scene_is_busy(table):
    table.busy = True
    table.send(*drag(VIEW, FROG, NOWHERE))
    assert table.log == ["hurry"]


@pytest.mark.parametrize("busy", [False, True])
def test_a_toy_answers_every_click_at_any_time_without_the_click_sound(table, busy):
    table.busy = busy
    for point in (BALL, BALL, (300, 150)):
        table.click(point)
    assert table.log == ["ball"] * 3
    table.feedback.speaker.play.assert_not_called()


@pytest.mark.parametrize(("point", "log"), [((180, 150), ["button"]), ((220, 150), ["button"]), ((360, 150), [])])
def test_a_toy_lies_under_real_targets_and_takes_no_near_miss(table, point, log):
    table.click(point)
    assert table.log == log


def test_the_keyboard_never_stops_at_a_toy(table):
    visited = set()
    for code in [pygame.K_TAB] * 6 + [pygame.K_RIGHT, pygame.K_LEFT] * 2:
        table.send(key(code), Event(pygame.KEYUP, key=code))
        visited.add(table.input.hot)
    assert visited == {"button", "plus", "frog"}


def test_a_double_click_acts_once_but_twice_on_a_button_that_repeats(table):
    for point in (BUTTON, BUTTON, PLUS, PLUS):
        table.click(point)
    assert table.log == ["button", "plus", "plus"]


def test_the_first_finger_taps_once_although_it_comes_as_the_mouse_too(table):
    table.send(*first_finger(VIEW, DOWN, PLUS), *first_finger(VIEW, UP, PLUS))
    assert table.log == ["plus"]


def test_fingers_tap_and_drag_while_a_palm_rests_on_the_screen(table):
    table.send(*first_finger(VIEW, DOWN, NOWHERE))
    table.send(finger(VIEW, DOWN, BUTTON, 1), finger(VIEW, UP, BUTTON, 1))
    table.send(finger(VIEW, DOWN, FROG, 2), *first_finger(VIEW, MOVE, (900, 600)), finger(VIEW, UP, (640, 375), 2))
    assert table.log[:3] == ["button", ("grab", FROG), ("move", (640, 375))]
    assert table.log[3][:2] == ("drop", (640, 375))


def test_the_fingers_on_a_trackpad_never_click(table):
    table.send(*first_finger(VIEW, DOWN, NOWHERE))
    table.send(finger(VIEW, DOWN, BUTTON, 1, device=7), finger(VIEW, UP, BUTTON, 1, device=7))
    assert table.log == []
