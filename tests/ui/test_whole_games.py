"""Games played through the scenes by mouse events alone."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pygame import Vector2

from game import rules
from game.match import Player
from game.rules.doodle.board import DoodleState, Strip
from game.rules.doodle.tiles import Tile, usual_tile
from game.rules.setup import VARIANTS
from game.slices import finish
from game.storage.record import load
from game.storage.settings import Choices
from game.ui.doodle import shown as on_the_ramp
from game.ui.kit.controls.aim import target_at
from game.ui.quack.shown import shown_of
from game.ui.scenes import routes
from game.ui.scenes.win import WinScene
from tests.strategies import levels
from tools.autoplay import tour


def every_legal_move_has_a_click(driver):
    for move in rules.legal_moves(driver.match.state):
        key, targets = driver.aim_at(move), driver.scene.all_targets()
        centres = {target.key: target.rect.center for target in targets}
        assert target_at(targets, Vector2(centres[key])).move == move


def clips_left_the_picture_as_the_state_is(driver):
    view = driver.scene.view
    if isinstance(driver.match.state, DoodleState):
        shown, true = view.shown, on_the_ramp.shown_of(view.match, view.layout, view.roles)

        def facts(picture):
            return (
                [(slat.cells, slat.row, slat.offset, slat.tiles, slat.resting) for slat in picture.ramp.slats],
                [
                    (d.place, sorted(d.hand), d.riding, round(d.figure.foot), round(d.figure.size))
                    for d in picture.ramp.doodlers
                ],
                [(d.figure.lift, d.figure.angle % 360, d.figure.stretch, d.figure.pose) for d in picture.ramp.doodlers],
                [die.face for die in picture.spent],
                [die.face for die in picture.unspent if die.alpha == 1],
                (picture.bag, picture.turn, picture.flying),
                picture.story.others(),
            )
    else:
        driver.wait(1)  # The last frog lands while the game goes on.
        shown, true = view.shown, shown_of(view.match, view.layout)

        def facts(shown):
            return (
                [[(round(frog.foot), frog.size) for frog in bank.frogs] for bank in shown.banks],
                {index: round(frog.foot) for index, frog in shown.sitting.items()},
                (shown.turn, shown.leaping, round(shown.die.at)),
            )

    assert facts(shown) == facts(true)


def play_on(driver, chance, most_moves=10_000):
    for _ in range(most_moves):
        driver.settle(step=1)
        if isinstance(driver.scene, WinScene):
            break
        match, length = driver.match, len(driver.match.moves)
        clips_left_the_picture_as_the_state_is(driver)
        every_legal_move_has_a_click(driver)
        move = finish(
            driver.services.bots.think(chance.choice(("medium", "medium", "random")), match.state, chance.random())
        )
        driver.play(move)
        assert match.moves[length] == move


@pytest.mark.parametrize(("game", "variant"), [(game, variant) for game in VARIANTS for variant in VARIANTS[game]])
def test_a_game_is_clicked_through_from_the_menu_to_the_crown(driver, home, monkeypatch, game, variant):
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: 5)
    driver.drawing = False
    third = ["seat ziggy", "done"] if game == "doodle" else ["seat lulu", "human lulu", "seat otto", "done"]
    driver.click(game, *third, "options", variant, "done", "play", "just play")
    play_on(driver, Random(1))
    driver.screenshot()
    (file,) = home.glob("games/*.json")
    saved = load(file).match
    assert saved.state.winner is not None
    assert (saved.setup.variant, saved.setup.players, saved.moves) == (variant, 3, driver.match.moves)


WITH_DICE = ["roll", "stop", "jump", "shoot", "shift", "remove", "again", "bounce", "stay", "fall"]
WITH_A_TILE = ["jump", "shield", "shift", "remove", "again"]


@pytest.mark.parametrize(
    ("verb", "tile"), [(verb, False) for verb in WITH_DICE] + [(verb, True) for verb in WITH_A_TILE]
)
def test_every_kind_of_move_is_made_by_clicking(driver, verb, tile):
    def wanted(state, move, events):
        return (move.verb, bool(move.tile)) == (verb, tile)

    driver.drawing = False
    move = tour.stage(driver, tour.classic(driver, "doodle"), "expert", tour.people(2), wanted)
    length = len(driver.match.moves)
    every_legal_move_has_a_click(driver)
    driver.play(move)
    assert driver.match.moves[length] == move
    play_on(driver, Random(1), most_moves=1)


def test_a_pad_that_can_be_jumped_at_and_shot_with_the_same_die_offers_both(driver):
    driver.drawing = False
    driver.new_game("doodle", "plain")
    driver.settle()
    state, ufo = driver.match.state, usual_tile("ufo")
    strips = (Strip((5, 0, 0, 0, 0, 0, 0)), Strip((1, 0, 0, 0, 0, 0, 0)).with_tile(0, ufo), *state.strips[2:])
    driver.match.states[-1] = state._replace(
        strips=strips, doodlers=((1, 1), None), turn=0, phase="table", roll=(1, 6, 6, 6, "s2")
    )
    driver.scene.resized()
    driver.settle()
    assert {str(move) for move in rules.legal_moves(driver.match.state)} == {"jump 2,1 with 1", "shoot 2,1 with 1"}
    every_legal_move_has_a_click(driver)


@settings(max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    level=levels(),
    players=st.integers(2, 4),
    adds=st.booleans(),
    seed=st.integers(0, 99),
    frogs=st.sampled_from([None, 1, 99]),
)
def test_any_level_can_be_clicked_and_drawn(driver, level, players, adds, seed, frogs):
    driver.drawing = False
    choices = Choices((Player("", adds=adds),) * players, level.name, VARIANTS[level.game][-1 - seed % 2], frogs)
    driver.go.to(routes.NewGame(level, choices, seed=seed))
    play_on(driver, Random(seed), most_moves=8)
    driver.screenshot()
    driver.go.to(routes.Menu())
    driver.wait(0.3)
    driver.screenshot()


def test_a_hand_of_many_sorts_of_tile_can_be_leafed_through_and_played(driver):
    driver.drawing = False
    driver.new_game("doodle", "plain")
    driver.settle()
    match = driver.match
    hand = tuple(Tile(f"jet{number}", "rocket", 1, ("up",)) for number in range(8))
    match.states[-1] = match.state._replace(hands=(hand, hand))
    driver.scene.resized()
    driver.settle()
    assert len(rules.legal_moves(match.state)) > 8
    every_legal_move_has_a_click(driver)
