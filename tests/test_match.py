from collections import Counter
from dataclasses import replace

import pytest

from game import rules
from game.match import Match, Player, lot, roll_for_start, starter
from game.rules import CLASSIC_POND, CLASSIC_RAMP, IllegalMove, Puzzle, Ramp, Setup, parse_move
from game.rules.doodle.tiles import Tile
from tests.positions import TILES

PEOPLE = (Player("Pip"), Player("Momo"))
PERSON_AND_COMPUTER = (Player("Pip"), Player("Momo", "hard"))

EXPERT = Setup(CLASSIC_RAMP, "expert")
QUACK = Setup(CLASSIC_POND, "classic")
BOTH_GAMES = pytest.mark.parametrize("setup", [EXPERT, QUACK], ids=["doodle", "quack"])

# One numbered die and the symbol die, and a shield on 2,1.
SMALL = Setup(Ramp(((9, 9), (2, 1), (3, 4)), dice=2, tiles=(replace(TILES["shield"], count=2),)), "power")
ROLLED = ("draw shield", "roll", "dice 3 s1")


def small(*moves, players=PEOPLE):
    return Match(SMALL, players, 0, map(parse_move, moves))


def played_on(match, length=80):
    """Plays the first legal move, again and again."""
    while len(match.moves) < length and match.state.winner is None:
        match.play(match.chance_move() if match.state.chance else rules.legal_moves(match.state)[0])
    return match


def written(moves):
    return [str(move) for move in moves]


@BOTH_GAMES
def test_the_seed_decides_the_dice(setup):
    one, same, other = (played_on(Match(setup, PEOPLE, seed)).moves for seed in (1, 1, 2))
    assert one == same
    assert one != other


@pytest.mark.parametrize(
    ("setup", "luck"),
    [
        (EXPERT, "draw ufo, draw shield, draw shoes, draw ufo, dice 3 4 4 5 shift"),
        (QUACK, "dice purple, dice orange, dice orange"),
    ],
)
def test_a_saved_seed_gives_the_same_dice_and_tiles_in_every_release(setup, luck):
    moves = written(played_on(Match(setup, PEOPLE, 1), 6).moves)
    assert ", ".join(move for move in moves if move != "roll") == luck


@BOTH_GAMES
def test_undo_never_rerolls(setup):
    match = played_on(Match(setup, PEOPLE, 3))
    moves = list(match.moves)
    for length in reversed(range(len(moves))):
        match.rewind(length)
        match.undone = []
        assert played_on(match).moves == moves


@BOTH_GAMES
def test_reopening_never_rerolls(setup):
    moves = played_on(Match(setup, PEOPLE, 3)).moves
    for length in range(len(moves)):
        assert played_on(Match(setup, PEOPLE, 3, moves[:length])).moves == moves


def test_stopping_instead_hands_the_same_roll_to_the_next_player():
    opening = ["roll", "dice blue"] * 3
    for seed in range(10):
        bold, careful = (Match(QUACK, PEOPLE, seed, map(parse_move, opening + way)) for way in ([], ["stop"]))
        assert played_on(bold, 8).moves[-1] == played_on(careful, 9).moves[-1]


def test_draws_do_not_disturb_the_dice():
    plain, expert = played_on(Match(Setup(CLASSIC_RAMP, "plain"), PEOPLE, 5), 2), played_on(Match(EXPERT, PEOPLE, 5), 6)
    assert plain.moves == expert.moves[4:]


def test_the_last_tile_in_the_bag_can_be_drawn():
    match = small(*ROLLED, "jump 1,1 with 3", "roll", "dice s2", "jump 2,1 with s2")
    assert str(match.chance_move()) == "draw shield"


def test_the_die_is_fair_over_one_long_game():
    match = played_on(Match(Setup(CLASSIC_POND, "younger", players=4, frogs=99), PEOPLE * 2, 0), 1200)
    faces = Counter(move.dice for move in match.moves if move.verb == "dice")
    assert list(faces.values()) == pytest.approx([faces.total() / 6] * 6, rel=0.3)


def test_a_lot_depends_on_its_seed_purpose_and_number():
    arguments = [(1, "dice", 11), (11, "dice", 1), (1, "draw", 11), (1, "dice", 12), (-1, "dice", 11)]
    assert len({lot(*these, tickets=10**9) for these in arguments}) == len(arguments)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_highest_roll_of_one_die_starts_and_ties_roll_again(players):
    ties = 0
    for seed in range(100):
        rounds, rolling = roll_for_start(seed, players), list(range(players))
        for pips in rounds:
            assert len(rolling) > 1
            assert list(pips) == rolling
            assert set(pips.values()) <= {1, 2, 3, 4, 5, 6}
            rolling = [seat for seat in pips if pips[seat] == max(pips.values())]
        assert rolling == [starter(seed, players)]
        ties += len(rounds) > 1
    assert ties > 5


def test_every_seat_is_as_likely_to_start():
    assert list(Counter(starter(seed, 4) for seed in range(2000)).values()) == pytest.approx([500] * 4, rel=0.15)


def test_the_match_knows_whose_turn_it_is():
    assert small(*ROLLED).player.name == "Pip"
    assert small(*ROLLED, "jump 1,1 with 3", "stop").player.name == "Momo"


def test_an_illegal_move_changes_nothing():
    match = small(*ROLLED, "jump 1,1 with 3")
    match.rewind(3)
    with pytest.raises(IllegalMove):
        match.play(parse_move("dice 1 s1"))
    assert vars(match) == vars(small(*ROLLED)) | {"undone": [parse_move("jump 1,1 with 3")]}


def test_there_is_nothing_to_undo_before_a_persons_first_choice():
    assert small().undo_point(any_depth=True) is None
    assert small("draw shield").undo_point(any_depth=True) is None


def test_undo_takes_back_the_last_choice():
    match = small(*ROLLED, "jump 1,1 with 3")
    match.rewind(match.undo_point(any_depth=False))
    assert (match.state, written(match.moves)) == (small(*ROLLED).state, list(ROLLED))


def test_a_chosen_stop_is_undone_alone_and_a_forced_one_with_the_move_before():
    assert small(*ROLLED, "jump 1,1 with 3", "stop").undo_point(any_depth=False) == 4
    assert small(*ROLLED, "jump 1,2 with 3 s1", "stop").undo_point(any_depth=False) == 3


def test_a_roll_bars_undo_unless_any_depth_is_allowed():
    assert small(*ROLLED).undo_point(any_depth=False) is None
    assert small(*ROLLED).undo_point(any_depth=True) == 1


def test_a_draw_bars_undo_too():
    match = small(*ROLLED, "jump 1,1 with 3", "roll", "dice s2", "jump 2,1 with s2", "draw shield")
    assert match.undo_point(any_depth=False) is None
    assert match.undo_point(any_depth=True) == 6


COMPUTERS_TURN = (*ROLLED, "jump 1,1 with 3", "stop", "roll", "dice 4 s1", "jump 1,2 with 4", "stop")


def test_undo_goes_back_past_a_computers_turn():
    assert small(*COMPUTERS_TURN, players=PERSON_AND_COMPUTER).undo_point(any_depth=True) == 4


def test_redo_plays_on_to_a_persons_next_choice():
    match = small(*COMPUTERS_TURN, players=PERSON_AND_COMPUTER)
    match.rewind(4)
    match.rewind(1)
    lengths = []
    for _ in range(4):
        match.redo()
        lengths.append(len(match.moves))
    assert lengths == [3, 4, 9, 9]
    assert written(match.moves) == list(COMPUTERS_TURN)


def test_repeating_an_undone_move_keeps_the_rest_and_another_move_forgets_them():
    match = small(*ROLLED, "jump 1,1 with 3", "stop", "roll")
    match.rewind(3)
    match.play(parse_move("jump 1,1 with 3"))
    assert written(match.undone) == ["stop", "roll"]
    match.play(parse_move("roll"))
    assert match.undone == []


def test_in_a_puzzle_the_rolls_are_made_unasked_and_undo_goes_back_over_them():
    board = Ramp(((1, 1),) * 3, puzzle=Puzzle((1, 1, 1)))
    moves = ["roll", "dice 1 1 1", "jump 1,1 with 1", "roll", "dice 1 1"]
    match = Match(Setup(board, "plain", players=1), [Player("Pip")], 1, map(rules.parse_move, moves))
    assert [str(match.made_unasked(state)) for state in match.states[2:4]] == ["None", "roll"]
    assert match.undo_point(any_depth=False) == moves.index("jump 1,1 with 1")
    assert starter(seed=1, players=1) == 0


def test_undoing_never_turns_a_tile_over_anew():
    tiles = tuple(Tile(f"shield{number}", "shield", 1) for number in range(20))
    setup = Setup(Ramp(((1, 1),) * 3, tiles=tiles, hidden_backs=True), "power")
    moves = ["draw shield", "roll", "dice 1 1 1 1 s1", "jump 1,1 with 1", "roll", "dice 1 1 1 s1", "jump 2,1 with 1"]
    match = Match(setup, [Player("Pip"), Player("Bo")], 1, map(rules.parse_move, moves))
    turn = match.chance_move()
    match.play(turn)
    match.rewind(len(moves))
    match.undone = []
    assert (turn.verb, match.chance_move()) == ("turn", turn)
