"""The stream: its ponds are short and fair, each shows what it is there for, and each has a new toy."""

from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import mean, median

import pytest

from game.bots import RANDOM, Bots
from game.levels.packs.shipped import shipped_pack
from game.levels.themes import weather_of
from game.levels.trail import Stop
from game.levels.warnings import warnings_for
from game.match import Match, Player, setup_for
from game.paths import ASSETS, asset_path
from game.rules.quack.board import CLASSIC_POND, WATER
from game.slices import finish
from game.ui.kit.viewport import Viewport
from game.ui.play.scenery import theme_of
from game.ui.play.toys.placing import place
from game.ui.play.toys.toybox import Toybox
from game.ui.quack.layout import Layout
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_ends

FILE = shipped_pack(ASSETS / "packs" / "stream").file
STOPS = {stop.level.name: stop for stop in FILE.trail.stops}
GAMES = 120
WINDOWS = [(1280, 720), (1024, 600), (1024, 768), (2560, 1080), (720, 1080)]

SHOWS = {
    "spring": "Placed 1",
    "ducklings": "Placed 1",
    "mill": "Placed 2",
    "bridge": "Placed 3",
    "dam": "Dived",
    "picnic": "Cleared",
    "rainbow": "choice",
    "waterfall": "TookBack",
    "jetty": "choice with most lilies taken",
    "lanterns": "third turn",
    "fireflies": "third turn",
    "sea": "TookBack",
}
"""What the child herself must meet at each pond."""


def play(stop: Stop, seed: int, bots: Bots, child: str = RANDOM) -> Counter[str]:
    """The child starts. Counts everyone's rolls, and what she meets."""
    level = stop.level
    players = [Player("", kind) for kind in (child, *(rival.kind for rival in stop.rivals))]
    match = Match(setup_for(level.board, level.usual_variant, players, 0, level.frogs), players, seed)
    seen = Counter(TurnBegan=1)
    while not match.state.over:
        state = match.state
        seen["rolls"] += state.chance
        if state.turn == 0 and state.phase == "choosing":
            taken = sum(state.pond.count[colour] for colour in state.taken)
            seen["choice"] += 1
            seen["choice with most lilies taken"] += 2 * taken > sum(state.pond.count.values())
        move = match.chance_move() if state.chance else finish(bots.think(match.player.kind, state, match.whim))
        for event in match.play(move):
            if event.seat == 0:
                kind = type(event).__name__
                seen[f"{kind} {event.frogs}" if kind == "Placed" else kind] += 1
    seen["third turn"] = seen["TurnBegan"] >= 3
    return seen


@cache
def games_at(name: str) -> list[Counter[str]]:
    bots = Bots()
    return [play(STOPS[name], seed, bots) for seed in range(GAMES)]


@pytest.fixture(scope="module")
def toybox(tmp_path_factory):
    return Toybox(asset_path(tmp_path_factory.mktemp("home")))


def test_the_pack_has_no_mistake_and_no_level_off_the_trail():
    assert [*FILE.problems, *warnings_for(FILE)] == []
    assert [level.name for level in FILE.levels] == list(STOPS) == list(SHOWS)


def test_it_grows_from_two_colours_and_three_frogs_to_the_whole_game():
    levels = [stop.level for stop in STOPS.values()]
    assert (len(levels[0].board.lilies), levels[0].frogs) == (2, 3)
    assert (levels[-1].board, levels[-1].variant) == (CLASSIC_POND, "classic")
    has_water = [WATER in level.board.die for level in levels]
    is_classic = [level.variant == "classic" for level in levels]
    assert has_water == sorted(has_water)
    assert is_classic == sorted(is_classic)
    assert 0 < has_water.index(True) < is_classic.index(True)


@pytest.mark.parametrize("name", STOPS)
def test_a_pond_is_short(name):
    usual, longest = {"spring": (8, 12), "sea": (30, 100)}.get(name, (20, 60))
    rolls = [seen["rolls"] for seen in games_at(name)]
    assert median(rolls) <= usual
    assert max(rolls) <= longest


@pytest.mark.parametrize("name", STOPS)
def test_most_games_show_what_a_pond_is_there_for(name):
    assert mean(seen[SHOWS[name]] > 0 for seen in games_at(name)) >= 0.6


@pytest.mark.parametrize("name", STOPS)
def test_a_child_who_plays_at_random_wins_nearly_her_share(name):
    share = 1 / (1 + len(STOPS[name].rivals))
    assert mean(seen["Won"] for seen in games_at(name)) >= 0.75 * share


def test_at_the_jetty_the_hand_points_at_stop_in_most_games():
    """It points at the hard player's move."""
    bots = Bots()
    assert STOPS["jetty"].guided
    assert mean(play(STOPS["jetty"], seed, bots, child="hard")["Stopped"] > 0 for seed in range(40)) >= 0.6


def test_every_pond_has_a_new_toy_which_stands_at_its_stop(toybox):
    met = set()
    for stop in STOPS.values():
        toys = [wish.toy for wish in toybox.of_theme(theme_of(stop.level)).residents]
        assert toybox.take_problems() == []
        assert toys[0].name not in met
        assert len(toys[0].stories) >= 3
        assert stop.picture == f"themes/{stop.level.theme}/{toys[0].name}.svg"
        met.update(toy.name for toy in toys)


def test_every_page_of_the_map_has_toys(toybox):
    for page in FILE.trail.pages:
        assert toybox.of_theme(theme_of(replace(page.stops[0].level, theme=page.theme))).residents
        assert toybox.take_problems() == []


@pytest.mark.parametrize("window", WINDOWS)
def test_the_new_toy_finds_room_and_is_large(toybox, window):
    viewport = Viewport(window)
    for name, stop in STOPS.items():
        wishes = toybox.wishes(theme_of(stop.level), viewport, visit=0)
        covered = Layout(viewport, stop.level, 1 + len(stop.rivals)).covered()
        widths = {each.toy: each.rect.w for each in place(wishes, viewport.rect, [*covered, *bar_ends(viewport)])}
        assert widths.get(wishes[0].toy, 0) >= 150, name


def test_it_rains_at_the_shower_and_nowhere_else(driver):
    driver.drawing = False
    weathers = {name: weather_of(theme_of(stop.level)) for name, stop in STOPS.items()}
    assert all(weathers.values())
    assert [name for name, weather in weathers.items() if weather == "rain"] == ["rainbow"]
    driver.until(lambda: driver.services.library.ready)
    for _ in range(2):
        driver.go.to(routes.AtStop("stream", "", STOPS["rainbow"].key))
        assert driver.scene.view.occasion.weather == "rain"
