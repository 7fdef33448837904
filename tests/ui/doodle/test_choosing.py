"""How pads, dice and tiles are chosen in Doodle Jump."""

from itertools import combinations

import pytest

from game import rules
from game.match import Player
from game.rules.doodle import events as ramp
from game.rules.doodle.dice import VALUE
from game.rules.moves import ROLL, STOP
from game.ui.doodle import lines
from game.ui.kit.viewport import box
from tools.autoplay import tour


def test_the_hand_never_points_into_a_trap(driver):
    def may_fall(state, move, events):
        return {"fall", "jump"} == {move.verb for move in rules.legal_moves(state)}

    tour.stage(driver, tour.classic(driver, "doodle"), "expert", tour.people(2), may_fall)
    assert [target.key for target in driver.scene.targets() if target.suggested] == ["fall"]


def test_a_lit_pad_takes_the_fewest_dice_unless_others_are_picked_first(driver):
    def several_sums(state, move, events):
        return len({len(m.dice) for m in rules.legal_moves(state) if m.verb == "jump" and m.cell == move.cell}) > 1

    move = tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), several_sums)
    sums = [m for m in rules.legal_moves(driver.match.state) if m.cell == move.cell]
    pad = f"pad {move.cell[0]},{move.cell[1]}"
    assert len(driver.target(pad).move.dice) == min(len(m.dice) for m in sums)
    longest = max(sums, key=lambda m: len(m.dice))
    driver.play(longest)
    assert driver.match.moves[-1] == longest


def test_for_a_player_who_adds_pads_stay_dark_and_a_wrong_sum_costs_nothing(driver, monkeypatch):
    def two_dice(state, move, events):
        return move.verb == "jump" and len(move.dice) == 2

    move = tour.stage(driver, tour.classic(driver, "doodle"), "plain", [Player("", adds=True)] * 2, two_dice)
    view, before, dark = driver.scene.view, list(driver.match.moves), f"dark {move.cell[0]},{move.cell[1]}"
    lit, sums = [], []
    monkeypatch.setattr("game.ui.doodle.marks.draw_cost", lambda *args: lit.append(args))
    monkeypatch.setattr("game.ui.doodle.view.draw_wrong_sum", lambda canvas, area, *args: sums.append(args))
    assert view.picker.remark == lines.PICK_DICE
    driver.click(dark)
    assert driver.services.notices.current.text == lines.PICK_DICE
    first, second = (f"die {index}" for index in view.picker.dice_for(move))
    driver.click(first, dark)
    assert sums[-1][0] == move.dice[:1]
    driver.click(second)
    assert (driver.match.moves, lit) == (before, [])
    driver.click(dark)
    assert driver.match.moves[-1] == move


def test_a_click_on_a_stale_die_never_risks_a_fall(driver):
    def rolls_on(state, move, events):
        return move == ROLL and state.phase == "choosing"

    tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), rolls_on)
    before = list(driver.match.moves)
    driver.click("tray")
    assert (driver.match.moves, driver.services.notices.current.text) == (before, lines.STALE_DICE)


def test_the_arrows_wait_for_the_symbol_die_while_a_pad_can_be_paid(driver):
    def jump_or_shift(state, move, events):
        return {"jump", "shift"} <= {move.verb for move in rules.legal_moves(state)}

    def on_offer():
        return {target.move.verb for target in driver.scene.targets() if target.move and target.act}

    tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), jump_or_shift)
    assert on_offer() == {"jump"}
    driver.click("shift")
    assert on_offer() == {"shift"}
    driver.click("shift")
    assert on_offer() == {"jump"}


def test_the_costs_of_two_pads_never_cover_each_other(driver, monkeypatch):
    def above_one_another(state, move, events):
        cells = {move.cell for move in rules.legal_moves(state) if move.verb == "jump"}
        return any((row + 1, column) in cells & set(state.doodlers) for row, column in cells)

    def face_row(canvas, faces, at, size, room):
        costs.append(box(at, (min(room, size * len(faces)), size)))

    costs = []
    driver.drawing = False
    tour.stage(driver, tour.TALLEST, "plain", tour.people(4), above_one_another)
    monkeypatch.setattr("game.ui.doodle.marks.face_row", face_row)
    driver.screenshot()
    assert len(costs) > 1
    assert not any(one.colliderect(other) for one, other in combinations(costs, 2))


def test_of_two_equal_dice_the_one_that_was_picked_is_spent(driver):
    def one_of_a_pair(state, move, events):
        return move.verb == "jump" and len(move.dice) == 1 and state.roll.count(move.dice[0]) > 1

    driver.drawing = False
    move = tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), one_of_a_pair)
    shown = driver.scene.view.shown
    last = [die for die in shown.unspent if die.face == move.dice[0]][-1]
    driver.click(f"die {shown.unspent.index(last)}", f"pad {move.cell[0]},{move.cell[1]}")
    driver.settle()
    assert shown.spent[-1] is last


def test_a_stop_that_is_the_only_move_needs_no_click(driver):
    def spends_all(state, move, events):
        return any(isinstance(e, ramp.Spent) and len(e.dice) == len(state.roll) for e in events) and len(events) == 2

    driver.drawing = False
    driver.play(tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), spends_all))
    driver.settle()
    assert driver.match.moves[-1] == STOP


def test_a_click_on_a_pad_that_a_kept_tile_reaches_picks_up_the_tile(driver):
    driver.drawing = False
    tour.visit(driver, "doodle-rocket")
    move = next(move for move in rules.legal_moves(driver.match.state) if move.tile == "rocket")
    before, (row, column) = list(driver.match.moves), move.cell
    driver.click(f"dark {row},{column}")
    assert driver.match.moves == before
    driver.click(f"pad {row},{column}")
    assert driver.match.moves[len(before)] == move


@pytest.mark.parametrize(
    ("verbs", "remark"),
    [
        ({"shift"}, lines.MUST_USE["shift"]),
        ({"remove"}, lines.MUST_USE["remove"]),
        ({"fall", "shield"}, lines.NOTHING_FITS),
        ({"bounce", "stay"}, lines.BOUNCE),
        ({"jump", "shoot"}, lines.NO_SHOT),
        ({"jump"}, None),
    ],
)
def test_a_choice_that_is_no_plain_jump_is_explained(driver, verbs, remark):
    def only_those(state, move, events):
        return {move.verb for move in rules.legal_moves(state)} == verbs

    driver.drawing = False
    tour.stage(driver, tour.classic(driver, "doodle"), "expert", tour.people(2), only_those)
    assert driver.scene.view.picker.remark == remark


def test_picked_dice_that_pay_for_no_pad_are_added_up(driver):
    def all_too_much(state, move, events):
        return move.verb == "jump" and not move.tile and sum(state.roll[:4]) > 10

    driver.drawing = False
    tour.stage(driver, tour.classic(driver, "doodle"), "plain", tour.people(2), all_too_much)
    driver.click("die 0", "die 1", "die 2", "die 3")
    total = sum(VALUE[face] for face in driver.match.state.roll[:4])
    assert driver.scene.view.picker.remark == lines.no_pad_for(total)


def test_a_tile_that_leads_nowhere_says_so(driver):
    def grounded(state, move, events):
        return move == ROLL and "propeller" in {tile.name for tile in state.hands[state.turn]} - {
            move.tile for move in rules.legal_moves(state)
        }

    driver.drawing = False
    tour.stage(driver, tour.classic(driver, "doodle"), "power", tour.people(2), grounded)
    driver.click("tile propeller")
    assert driver.services.notices.current.text == lines.NO_FLIGHT


def test_a_player_who_adds_is_warned_of_a_trap_too(driver, monkeypatch):
    def into_the_hole(state, move, events):
        return bool(move.dice) and any(isinstance(event, ramp.Swallowed) for event in events)

    driver.drawing = False
    move = tour.stage(driver, tour.classic(driver, "doodle"), "expert", [Player("", adds=True)] * 2, into_the_hole)
    drawn = []
    monkeypatch.setattr(
        "game.ui.kit.paint.canvas.Canvas.sprite", lambda canvas, name, at, *more, **options: drawn.append((name, at))
    )
    driver.screenshot()
    hole = driver.scene.view.layout.ramp.cell_rect(move.cell)
    assert any(name == "icons/warning" and hole.collidepoint(at) for name, at in drawn)


@pytest.mark.parametrize("with_a_tile", [False, True])
def test_a_remove_that_is_chosen_freely_is_explained(driver, with_a_tile):
    def removes(state, move, events):
        can_jump = any(other.dice for other in rules.legal_moves(state))
        return move.verb == "remove" and bool(move.tile) == with_a_tile and can_jump

    driver.drawing = False
    driver.aim_at(tour.stage(driver, tour.classic(driver, "doodle"), "expert", tour.people(2), removes))
    assert driver.scene.view.picker.remark == lines.SYMBOL_RULES["remove"]
