"""How moves are shown."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.match import Player
from game.rules.doodle import events as ramp
from game.rules.events import Event, Rolled
from game.rules.quack import events as pond
from game.ui.doodle.clips import CLIPS
from game.ui.kit.motion.timeline import Timeline, Together, Tween, pause
from tools.autoplay import tour

FRAME = 1 / 60


def seconds_until_settled(driver, step=FRAME):
    frames = 0
    while driver.scene.busy:
        driver.frame(step)
        frames += 1
    return frames * step


def staged(driver, game, wanted):
    driver.drawing = False
    driver.services.preferences.first_time = lambda what: False
    variant = "expert" if game == "doodle" else "classic"
    move = tour.stage(driver, tour.classic(driver, game), variant, [Player("", places=False)] * 2, wanted)
    driver.press(driver.target(driver.aim_at(move)).rect.center)


def test_every_event_of_the_ramp_has_a_clip():
    events = {kind for kind in vars(ramp).values() if isinstance(kind, type) and issubclass(kind, Event)} - {Event}
    assert len(events) > 10
    assert events <= CLIPS.keys()


def test_an_ordinary_roll_and_jump_take_under_two_seconds(driver):
    staged(driver, "doodle", tour.has(Rolled))
    roll = seconds_until_settled(driver)
    driver.wait(1)
    staged(driver, "doodle", lambda state, move, events: move.verb == "jump" and len(events) == 2)
    assert 1 < roll + seconds_until_settled(driver) < 2


@pytest.mark.parametrize("wanted", [tour.has(pond.Placed, frogs=2), tour.has(pond.Dived)])
def test_an_ordinary_roll_and_leap_take_under_two_seconds(driver, wanted):
    staged(driver, "quack", wanted)
    assert 1 < seconds_until_settled(driver) < 2


def test_a_clip_takes_as_long_at_ten_frames_a_second_as_at_sixty(driver):
    lengths = []
    for step in (FRAME, 0.1):
        driver.wait(1)
        staged(driver, "quack", tour.has(pond.Placed))
        lengths.append(seconds_until_settled(driver, step))
    assert lengths[0] == pytest.approx(lengths[1], abs=0.11)


def test_the_speed_setting_changes_how_long_clips_take(driver):
    lengths = []
    for speed in ("slow", "normal", "fast"):
        driver.services.preferences.change(speed=speed)
        driver.wait(1)
        staged(driver, "quack", tour.has(pond.Placed))
        lengths.append(seconds_until_settled(driver))
    assert lengths[0] > lengths[1] * 1.3 > lengths[2] * 1.3**2


def test_the_frog_count_does_not_give_away_a_die_that_still_tumbles(driver):
    staged(driver, "quack", tour.has(pond.Placed))
    shown = driver.scene.view.shown
    driver.wait(0.6, step=FRAME)
    assert shown.die.spin > 0
    assert [bank.count for bank in shown.banks] == list(driver.match.states[-3].frogs)
    driver.settle()
    assert (shown.die.spin, (shown.die.face,)) == (0, driver.match.moves[-1].dice)


@pytest.mark.parametrize("event", [ramp.Hopped, ramp.Fell, ramp.Shifted, ramp.Removed, ramp.Bumped, ramp.Swallowed])
def test_no_doodler_teleports(driver, event):
    staged(driver, "doodle", lambda state, move, events: all(state.doodlers) and tour.has(event)(state, move, events))
    doodlers, film = driver.scene.view.shown.ramp.doodlers, []
    while driver.scene.busy:
        film.append([(d.figure.foot - (0, d.figure.lift), d.figure.size) for d in doodlers])
        driver.frame(FRAME)
    for before, after in pairwise(film):
        for (start, size), (end, new_size) in zip(before, after, strict=True):
            assert start.distance_to(end) < 30 or min(size, new_size) < 10


def test_dice_never_overlap_at_rest(driver):
    tour.stage(driver, tour.TALLEST, "plain", tour.people(4), lambda state, move, events: len(state.roll) == 9)
    app, masks = driver.app, []
    for die in driver.scene.view.shown.dice:
        sheet = pygame.Surface(driver.window.surface.size, pygame.SRCALPHA)
        die.draw(app.canvas(sheet, app.scenes.viewport.scale))
        masks.append(pygame.mask.from_surface(sheet, 200))
    assert all(mask.count() > 1000 for mask in masks)
    assert not any(one.overlap(other, (0, 0)) for one, other in combinations(masks, 2))


def test_time_left_over_from_one_beat_goes_to_the_next():
    shares = []
    timeline = Timeline(pause(1), iter([Together(pause(1), pause(1), stagger=0.5), Tween(2, shares.append)]))
    assert timeline.advance(3) is None
    assert timeline.advance(2) == 0.5
    assert shares == [0.25, 1]
