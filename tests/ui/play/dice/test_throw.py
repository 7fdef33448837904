"""Thrown dice."""

from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from pygame import FRect, Vector2

from game.rules.doodle.dice import PIPS
from game.ui.kit.motion.timeline import Timeline
from game.ui.play.dice.die import Die
from game.ui.play.dice.rolling import ROOM, Felt
from game.ui.play.dice.throw import Thrower, toss

FELT = Felt(FRect(0, 0, 340, 200))
SIZE = 44
FRAME = 1 / 60


def thrown(count, seed, felt=FELT, flick=None, calm=False):
    """The dice after the throw, the faces that they were to show, each frame's places, and the sounds."""
    chance = Random(seed)
    dice = [Die(PIPS, 1, Vector2(90 + index % 3 * 70, 35 + index // 3 * 65), SIZE) for index in range(count)]
    faces = [chance.choice(PIPS) for _ in dice]
    sounds, film = [], []
    timeline = Timeline(Thrower(felt, sounds.append, chance, flick).throw(dice, faces, calm))
    while timeline.busy:
        timeline.advance(FRAME)
        film.append([tuple(die.at) for die in dice])
    return dice, faces, film, sounds


@pytest.mark.parametrize("count", [1, 2, 6, 9])
def test_dice_settle_apart_on_the_felt_with_the_decided_faces_on_top_in_under_a_second(count):
    for seed in range(25):
        dice, faces, film, _ = thrown(count, seed)
        assert [(die.face, die.spin, die.lift) for die in dice] == [(face, 0, 0) for face in faces]
        assert all(FELT.rect.inflate(-SIZE, -SIZE).collidepoint(die.at) for die in dice)
        assert all(one.at.distance_to(other.at) > SIZE * ROOM - 1 for one, other in combinations(dice, 2))
        assert len(film) * FRAME < 1


def test_no_two_throws_are_alike():
    assert len({tuple(thrown(3, seed)[2][-1]) for seed in range(20)}) == 20


def test_dice_are_heard_to_knock_against_the_felt_the_rim_and_each_other():
    sounds = thrown(6, seed=1)[3]
    assert {name.split("-")[0] for name in sounds} == {"shake", "knock/felt", "knock/wood", "knock/die"}
    assert all(Path(f"assets/sounds/{name}.ogg").is_file() for name in sounds)
    assert not any(name.startswith("knock/die") for name in thrown(1, seed=1)[3])


@pytest.mark.parametrize("across", [-1, 1])
def test_a_flicked_die_goes_the_way_of_the_flick_without_a_shake(across):
    _, _, film, sounds = thrown(1, seed=1, flick=Vector2(across, 0))
    assert (film[0][0][0] - 90) * across > 0
    assert "shake" not in sounds


def test_with_reduced_motion_dice_turn_over_where_they_lie():
    dice, faces, film, _ = thrown(6, seed=1, calm=True)
    assert film[0] == film[-1]
    assert [die.face for die in dice] == faces


@pytest.mark.parametrize("calm", [False, True])
def test_a_tossed_die_comes_to_rest_on_its_spot(calm):
    die = Die(PIPS, 1, Vector2(), SIZE)
    Timeline(toss(die, 4, Vector2(300, 0), Vector2(50, 80), Random(1), [].append, calm)).advance(0.7)
    assert (die.face, die.at, die.spin, die.lift) == (4, (50, 80), 0, 0)
