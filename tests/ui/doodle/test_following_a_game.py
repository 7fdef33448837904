"""What the screen tells before a choice and after a move."""

from fractions import Fraction
from statistics import median

import pytest

from game import rules
from game.bots.doodle.reasons import Why, rows_at_stake
from game.levels.level import Level
from game.rules import Ramp
from game.rules.doodle import events as did
from game.rules.doodle.board import in_reach, number_at
from game.rules.doodle.tiles import usual_tile
from game.rules.moves import FALL, ROLL
from game.storage.settings import Choices
from game.ui.doodle import lines, marks, owl, sums
from game.ui.doodle.pictograms import Icon, Pad, Pie
from game.ui.kit.viewport import box
from game.ui.scenes import routes
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.setup.scene import SetupScene
from tools.autoplay import gestures, tour, tour_doodle
from tools.benchmarks import pace


@pytest.fixture(autouse=True)
def without_drawing(driver):
    driver.drawing = False
    driver.services.preferences.first_time = lambda what: False


def seen(driver):
    """The table and the caption of the next frame."""
    driver.screenshot()
    return driver.scene.view.table, driver.scene.view.caption()


def numbers_in_reach(state):
    return sorted({number_at(state.strips, cell) for cell in in_reach(state)})


def stage(driver, wanted, variant="plain"):
    return tour.stage(driver, tour.classic(driver, "doodle"), variant, tour.people(2), wanted)


@pytest.mark.parametrize(
    ("move", "phase", "text"), [(ROLL, "choosing", lines.YOU_NEED), (FALL, "table", lines.YOU_NEEDED)]
)
def test_the_pads_in_reach_are_marked_before_rolling_on_and_after_a_failed_roll(driver, move, phase, text):
    stage(driver, lambda state, made, events: made == move and state.phase == phase and in_reach(state))
    table, caption = seen(driver)
    assert table.aids.wanted == in_reach(driver.match.state)
    assert (caption.text, [pad.number for pad in caption.after if isinstance(pad, Pad)]) == (
        text,
        numbers_in_reach(driver.match.state),
    )


def test_the_caption_shows_what_rolling_on_risks(driver):
    stage(
        driver,
        lambda state, move, events: (
            state.phase == "choosing" and in_reach(state) and move == ROLL and rows_at_stake(state) == 2
        ),
    )
    assert seen(driver)[1].after[-1] == owl.stake(2)


def test_a_fall_shows_what_was_needed(driver):
    stage(driver, lambda state, move, events: move == FALL and state.doodlers[state.turn] and in_reach(state))
    state = driver.match.state
    driver.play(FALL)
    driver.wait(0.2)
    assert driver.scene.view.shown.wanted == in_reach(state)
    assert [pad.number for pad in seen(driver)[1].after] == numbers_in_reach(state)


@pytest.mark.parametrize("verb", ["shift", "remove"])
def test_pointing_at_a_shift_or_remove_shows_its_result_and_makes_no_move(driver, verb):
    move = tour_doodle.before_moving_a_strip(driver, verb)
    before = driver.match.state
    after, _ = rules.apply(before, move)
    tour_doodle.point_at(driver, driver.aim_at(move))
    table, caption = seen(driver)
    assert [(slat.cells, slat.offset) for slat in table.ramp.slats] == [(s.cells, s.offset) for s in after.strips]
    assert [slat.cells for slat in table.ramp.slats if slat.ghost] == [before.strips[move.row - 1].cells]
    assert table.aids.wanted == in_reach(after)
    assert [pad.number for pad in caption.after] == numbers_in_reach(after)
    tour_doodle.point_at(driver, "home")
    assert seen(driver)[0].aids.ghost is None
    assert driver.match.state is before


def test_a_fall_s_line_keeps_to_the_player_s_column(driver):
    stage(driver, lambda state, move, events: move == ROLL and state.doodlers[state.turn] == (1, 1))
    ramp = driver.scene.view.layout.ramp
    top, bottom = marks.fall_line(ramp, driver.match.state)
    column = ramp.point(1, 0) - ramp.point(1, ramp.rows)
    assert abs((bottom - top).angle_to(column)) < 0.01


def test_the_dice_that_pay_show_their_sum_near_the_pad_and_over_no_number(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr(sums.Sum, "draw", lambda paid, canvas, alpha: drawn.append(paid))
    move = stage(driver, lambda state, move, events: move.verb == "jump" and len(move.dice) == 2 and move.cell[0] > 2)
    driver.play(move)
    driver.wait(0.4)
    table, _ = seen(driver)
    (paid,) = drawn
    assert paid.dice == move.dice
    assert table.layout.ramp.centre(*move.cell).distance_to(paid.at) < 200
    driver.settle()
    assert paid.rect.collidelist([number.rect for number in seen(driver)[0].numbers()]) < 0


@pytest.mark.parametrize(
    ("wanted", "line"),
    [
        (tour.has(did.Fell, pushed=True, black_hole=None), lines.PUSHED),
        (lambda state, move, events: move == FALL and events[0].end, lines.FELL),
        (tour.has(did.Shifted), lines.SLID),
        (tour.has(did.Removed), lines.REMOVED),
        (tour.has(did.Shot), lines.SHOT),
    ],
)
def test_what_happens_gets_a_caption_with_pictures_and_a_voice_line(driver, monkeypatch, wanted, line):
    move = stage(driver, wanted, "expert")
    name = driver.scene.view.roles[driver.match.state.turn].name
    key, said = driver.aim_at(move), []
    monkeypatch.setattr(driver.services.voice, "say", said.append)
    driver.click(key)
    driver.until(lambda: line in said, step=0.05)
    caption = seen(driver)[1]
    assert name in driver.services.words(caption.text)
    assert caption.before
    assert caption.after


def test_the_others_tracks_stay_until_the_child_rolls_and_a_button_shows_them_again(driver):
    tour_doodle.at_the_start_of_a_turn(driver)
    assert list(seen(driver)[0].tracks) == [1, 2, 3]
    driver.click("roll")
    driver.settle()
    assert seen(driver)[0].tracks == {}
    moves, one_by_one = list(driver.match.moves), []
    driver.click("recap")
    for _ in range(4):
        one_by_one.append(list(seen(driver)[0].tracks))
        driver.wait(2.3)
    assert one_by_one == [[1], [2], [3], [1, 2, 3]]
    assert driver.match.moves == moves


def test_the_owl_shows_what_is_at_stake_when_it_says_stop(driver):
    tour_doodle.owl_says_stop(driver)
    table, caption = seen(driver)
    odds, stake = caption.after
    assert driver.services.words(caption.text) == "Stop! A fall from here is long."
    assert odds.parts == (Pie(driver.scene.view.advice.success),)
    assert (stake.parts, driver.services.words(stake.label)) == ((Icon("icons/fall"),), "3 strips")
    assert table.warns_of_the_fall


def test_the_owl_has_words_for_every_reason():
    assert owl.REASONS.keys() == set(Why)


@pytest.mark.parametrize(
    ("chance", "words"),
    [("7/10", "7 in 10"), ("995/1000", "nearly sure"), ("2/1000", "hardly ever"), ("1", "10 in 10"), ("0", "0 in 10")],
)
def test_odds_are_told_in_tenths_and_never_call_a_risk_certain(driver, chance, words):
    assert driver.services.words(owl.odds_in_words(Fraction(chance))) == words


@pytest.mark.parametrize(("verb", "tile"), [("again", False), ("remove", False), ("shift", True), ("jump", True)])
def test_one_click_on_what_the_hand_points_at_makes_the_owl_s_move(driver, verb, tile):
    move = stage(driver, lambda state, move, events: move.verb == verb and bool(move.tile) == tile, "expert")
    view, length = driver.scene.view, len(driver.match.moves)
    driver.click("hint")
    driver.until(lambda: driver.scene.insists)
    view.take_advice(type(view.advice)(move, reason=view.advice.reason))
    (pointed,) = (target for target in driver.scene.targets() if target.suggested)
    driver.click(pointed.key)
    assert driver.match.moves[length] == move


def test_a_game_that_nobody_can_win_says_so_and_offers_a_new_one(driver):
    tour.visit(driver, "doodle-dead-end")
    assert driver.scene.title == owl.NOBODY_CAN_WIN
    driver.click("new game")
    assert isinstance(driver.scene, SetupScene)


def test_whoever_plays_on_is_not_asked_again_and_the_owl_does_not_say_to_roll(driver):
    tour.visit(driver, "doodle-dead-end")
    driver.click("play on")
    driver.settle()
    driver.click("hint")
    driver.until(lambda: driver.scene.insists)
    assert seen(driver)[1].text == owl.NOBODY_CAN_WIN
    for _ in range(6):
        driver.play(rules.legal_moves(driver.match.state)[-1])
        driver.settle()
    assert not driver.scene.overlay


def test_computers_stop_when_a_game_becomes_hopeless_during_play(driver):
    """The black hole is still in the bag at the start, and is drawn onto the top strip's only pad later."""
    tiles = (usual_tile("black_hole"), usual_tile("shield"))
    strips = ((0, 19, 0), (2, 5, 3), (4, 2, 6))
    level = Level("closing", "", Ramp(strips, symbol_die=("s1", "s2"), tiles=tiles), shuffle=False)
    robots = Choices(tuple(tour_doodle.AGAINST_THREE[1:3]), level.name, "expert")
    lengths = []
    for seed in range(4):
        driver.go.to(routes.NewGame(level, robots, seed=seed))
        scene = driver.scene
        driver.until(lambda game=scene: driver.scene is not game, step=2)
        if isinstance(driver.scene, Dialog):
            lengths.append(len(driver.match.moves))
    assert max(lengths) > 4


def test_the_speed_can_be_changed_within_a_game_even_while_computers_play(driver):
    driver.new_game("doodle", "plain", "hard,hard")
    speeds = []
    for _ in range(3):
        driver.click("speed")
        speeds.append(driver.services.settings.speed)
    assert speeds == ["fast", "slow", "normal"]


def test_computers_keep_to_their_pace(driver):
    """On a made-up clock. The benchmark has the figures of many games."""
    game = pace.measure(driver, "doodle", "expert", "human,medium,medium,medium", seed=0)
    assert game.computer_seconds / game.computer_rolls <= 2.6
    assert median(wait for wait in game.waits if wait > 5) <= 20


def test_a_replay_s_bar_can_be_clicked_and_dragged(driver):
    tour.visit(driver, "replay")
    match, bar = driver.match, driver.target("progress").rect
    whole = match.moves + match.undone
    driver.wait(1)
    driver.press(bar.center)
    assert len(match.moves) == pytest.approx(len(whole) / 2, abs=3)
    lengths = []
    for event in gestures.drag(driver.app.scenes.viewport, (bar.left + 4, bar.centery), bar.midright):
        driver.frame(0.1, event)
        lengths.append(len(match.moves))
        assert not match.state.chance
    assert lengths[1:] == sorted(lengths[1:])
    assert len(set(lengths)) > 4
    assert match.moves == whole
    assert driver.scene.view.shown.ramp.crowned == match.state.winner


def test_after_the_first_roll_the_caption_says_to_pick_a_pad(driver):
    stage(driver, lambda state, move, events: move.verb == "jump" and state.doodlers == (None, None))
    assert seen(driver)[1].text == lines.PICK_A_PAD


def test_a_sum_is_gone_once_the_turn_has_passed(driver, monkeypatch):
    turns = []
    stage(driver, lambda state, move, events: move.verb == "jump" and len(move.dice) == 2)
    payer = driver.match.state.turn
    shown = driver.scene.view.shown
    monkeypatch.setattr(sums.Sum, "draw", lambda *_, **__: turns.append(shown.turn))
    driver.play(next(move for move in rules.legal_moves(driver.match.state) if len(move.dice) == 2))
    driver.drawing = True
    driver.until(lambda: turns, step=0.05)
    shown.turn = 1 - payer
    driver.screenshot()
    assert set(turns) == {payer}


def test_a_tile_is_turned_over_where_no_number_lies_across_it(driver):
    level = next(it.level for it in driver.services.library.entries("doodle") if it.level.name == "surprise_tiles")
    turning = []

    def turns_a_tile(state, move, events):
        turning[:] = [move]
        return any(isinstance(event, did.Turned) for event in events)

    tour.stage(driver, level, "expert", tour.people(2), turns_a_tile)
    driver.play(*turning)
    shown = driver.scene.view.shown
    driver.until(lambda: any(flying.width < 1 for flying in shown.flying), step=0.05)
    tile = box(shown.flying[-1].at, shown.flying[-1].size)
    assert tile.collidelist([number.rect for number in seen(driver)[0].numbers()]) < 0
