"""What a level may add to a race, played with the mouse."""

from dataclasses import replace

import pytest

from game.match import Player
from game.rules.doodle.board import tiles_on
from game.slices import finish
from game.storage.settings import Choices
from game.ui.doodle import lines
from game.ui.scenes import routes
from game.ui.scenes.win import WinScene
from tools.autoplay.staging import people, stage
from tools.autoplay.tour_editor import DESIGNED

TALL = replace(
    DESIGNED,
    board=DESIGNED.board.with_strips([*DESIGNED.board.designed_strips, *[DESIGNED.board.designed_strips[-1]] * 3]),
)


def assert_the_picture_fits_the_state(driver):
    shown = driver.scene.view.shown
    state = driver.match.state
    assert tuple(slat.as_strip() for slat in shown.ramp.slats) == state.strips
    assert [sorted(doodler.hand) for doodler in shown.ramp.doodlers] == [sorted(hand) for hand in state.hands]
    assert len(shown.dice) == state.dice_each[state.turn] + 1
    assert shown.flying == []


@pytest.mark.parametrize("has_placed_tiles", [True, False])
def test_a_whole_game_shows_placed_and_turned_tiles_shifted_strips_and_head_starts(driver, has_placed_tiles):
    level = TALL if has_placed_tiles else replace(TALL, board=replace(TALL.board, placed=()))
    players = (Player("", extra_dice=2), Player("", holds=("shield", "rocket")))
    driver.drawing = False
    driver.go.to(routes.NewGame(level, Choices(players, level.name, "power"), first=0, seed=3))
    driver.settle()
    match = driver.match
    assert match.state.dice_each == (6, 4)
    assert {tile.face_down for tile in tiles_on(match.state.strips).values()} == {not has_placed_tiles}
    while not isinstance(driver.scene, WinScene):
        assert_the_picture_fits_the_state(driver)
        driver.play(finish(driver.services.bots.think("easy", match.state, match.whim)))
        driver.settle()
    assert has_placed_tiles or "turn" in [move.verb for move in match.moves]


def test_without_pushing_a_click_on_a_taken_pad_says_why(driver):
    def someone_else_is_on_the_ramp(state, move, events):
        return state.phase == "table" and state.doodlers[1 - state.turn] and not state.bounce

    driver.drawing = False
    stage(driver, TALL, "plain", people(2), someone_else_is_on_the_ramp)
    row, column = driver.match.state.doodlers[1 - driver.match.state.turn]
    driver.click(f"dark {row},{column}")
    assert driver.services.notices.current.text == lines.NO_PUSHING
