"""The climb: each puzzle needs its idea, the ideas come one at a time, and each race shows what it is there for."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from game.bots import KINDS, Bots
from game.levels.packs.shipped import shipped_pack
from game.levels.trail import Stop
from game.levels.warnings import warnings_for
from game.match import Match, Player, setup_for
from game.paths import ASSETS
from game.puzzles.luck import random_win_chance
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.ways import Ways, count_ways
from game.rules.doodle.board import DoodleState, tiles_on
from game.rules.doodle.events import Fell, Swallowed
from game.rules.events import TurnBegan
from game.slices import finish
from tests.packs.climb_ideas import IDEAS, win_without

FILE = shipped_pack(ASSETS / "packs" / "climb").file
STOPS = {stop.level.name: stop for stop in FILE.trail.stops}
PUZZLES = [name for name, stop in STOPS.items() if stop.level.is_puzzle]
RACES = [name for name in STOPS if name not in PUZZLES]

NEEDS = {
    "first_hop": "jump",
    "add_up": "sum",
    "left_or_right": "slant",
    "side_step": "sideways",
    "choose_your_dice": "saving",
    "mind_the_gap": "dearer",
    "big_pad": "three",
    "long_way": "sideways",
    "boing": "spring",
    "spring_to_spring": "spring",
    "trampoline": "trampoline",
    "no_thanks": "stay",
    "new_shoes": "shoes",
    "propeller": "propeller",
    "rocket": "rocket",
    "go_shopping": "shoes propeller",
    "slide": "shift",
    "two_gaps": "shift",
    "all_aboard": "ride",
    "get_ready": "shift spring",
    "up_it_goes": "remove",
    "first_comes_last": "remove propeller",
    "line_up": "shift propeller",
    "in_the_way": "remove spring",
    "monster": "pounce",
    "sneak_up": "pounce sideways",
    "good_shot": "shot",
    "long_shot": "shot",
    "a_present": "shot reward shift",
    "air_lift": "pounce reward remove",
    "pass_it_on": "pounce reward shift",
    "far_away": "shot reward shift",
    "black_hole": "hole",
    "star_hopping": "hole spring trampoline",
    "near_miss": "hole shift",
    "detour": "hole remove rocket",
    "space_walk": "shoes shot reward shift propeller",
    "to_the_moon": "spring trampoline reward remove rocket",
}
"""What each puzzle is about: kinds of move from IDEAS, or a black hole that bars a tempting way."""

SHOWS = {
    "first_race": "stop",
    "one_more_roll": "dropped",
    "make_room": "pushed",
    "safe_and_sound": "shield",
    "second_chance": "again",
    "treetop_race": "shift",
    "monster_chase": "shoot",
    "cloud_race": "turn",
    "deep_space": "swallowed",
    "grand_final": "pushed",
}
"""What each race is there for: a move's verb, or a mishap."""

GAMES = 8


def start_of(name: str) -> DoodleState:
    return puzzle_start(STOPS[name].level.board)


def without_black_holes(state: DoodleState) -> DoodleState:
    strips = []
    for strip in state.strips:
        others = tuple(lying for lying in strip.tiles if lying.tile.kind != "black_hole")
        strips.append(strip._replace(tiles=others))
    return state._replace(strips=tuple(strips))


@cache
def luck_of(name: str) -> float:
    return finish(random_win_chance(start_of(name)))


def race(stop: Stop, seed: int, bots: Bots, child: str = "medium") -> tuple[Match, Counter[str]]:
    """The child starts, and plays as that computer player does."""
    players = [Player("", kind) for kind in (child, *(rival.kind for rival in stop.rivals))]
    match = Match(setup_for(stop.level.board, stop.level.usual_variant, players, 0, None), players, seed)
    seen = Counter(turns=1)
    while not match.state.over:
        assert seen["turns"] <= 25, "the race drags on"
        state = match.state
        move = match.chance_move() if state.chance else finish(bots.think(match.player.kind, state, match.whim))
        seen[move.verb] += 1
        for event in match.play(move):
            seen["turns"] += isinstance(event, TurnBegan) and event.seat == 0
            seen["swallowed"] += isinstance(event, Swallowed) or (isinstance(event, Fell) and bool(event.black_hole))
            if isinstance(event, Fell) and event.start:
                seen["pushed" if event.pushed else "dropped"] += 1
    return match, seen


def test_the_pack_has_no_mistake_and_no_level_off_the_trail():
    assert [*FILE.problems, *warnings_for(FILE)] == []
    assert [level.name for level in FILE.levels] == list(STOPS)
    assert len(PUZZLES) >= 36
    assert len(RACES) >= 8


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_won_in_one_way_only(name):
    assert finish(count_ways(start_of(name))) == Ways(1, exact=True)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_cannot_be_won_without_its_ideas(name):
    for idea in NEEDS[name].split():
        if idea == "hole":
            assert finish(count_ways(without_black_holes(start_of(name)))).count > 1
        else:
            assert win_without(start_of(name), [idea]) is None, idea


def test_every_idea_comes_alone_and_before_it_is_needed():
    known = set()
    for name in PUZZLES:
        new = set(NEEDS[name].split()) - known
        known |= new
        assert len(new) <= 1, name
        assert win_without(start_of(name), IDEAS.keys() - known) is not None, name
        has_a_hole = any(tile.kind == "black_hole" for tile in tiles_on(start_of(name).strips).values())
        assert "hole" in known or not has_a_hole, name
    assert known == {*IDEAS, "hole"}


def test_two_puzzles_in_three_are_seldom_won_by_luck():
    assert len([name for name in PUZZLES if luck_of(name) < 1 / 4]) >= len(PUZZLES) * 2 / 3


def test_the_wins_grow_longer_and_luck_helps_less():
    """A new idea starts small again, so this holds from one third of the trail to the next."""
    count = len(PUZZLES)
    thirds = [PUZZLES[count * part // 3 : count * (part + 1) // 3] for part in range(3)]
    steps = [mean(len(finish(solve(start_of(name))).steps) for name in third) for third in thirds]
    luck = [mean(map(luck_of, third)) for third in thirds]
    assert steps[0] < steps[1] < steps[2]
    assert luck[0] > luck[1] > luck[2]


def test_the_rivals_grow_from_easy_to_hard():
    strongest = [max(KINDS.index(rival.kind) for rival in STOPS[name].rivals) for name in RACES]
    assert strongest == sorted(strongest)
    assert set(strongest) == set(range(len(KINDS)))


@pytest.mark.parametrize("name", RACES)
def test_a_race_is_short_can_be_won_and_shows_its_idea(name):
    bots = Bots()
    games = [race(STOPS[name], seed, bots) for seed in range(GAMES)]
    assert mean(seen["turns"] for _, seen in games) <= 8
    assert any(match.state.winner == 0 for match, _ in games)
    assert mean(seen[SHOWS[name]] > 0 for _, seen in games) >= 1 / 3


@pytest.mark.parametrize("name", RACES[:-1])
def test_a_beginner_can_win_every_race_before_the_final(name):
    bots = Bots()
    assert any(race(STOPS[name], seed, bots, child="easy")[0].state.winner == 0 for seed in range(GAMES))
