"""What holds in every game, checked by random play on random levels."""

from collections import Counter
from itertools import chain
from random import Random

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game import rules
from game.levels.level import Level
from game.match import Match, Player
from game.rules import CLASSIC_POND, CLASSIC_RAMP, HeadStart, IllegalMove, Setup, parse_move
from game.rules.doodle import events as did
from game.rules.doodle.board import number_at, tile_at, tiles_on
from game.rules.events import Lost, TurnBegan, Won
from game.rules.quack.events import Cleared, Dived
from game.rules.setup import VARIANTS, game_of, puzzle_of
from game.storage.record import Record, decode, encode
from tests.strategies import designed_ramps, hands, ponds, puzzles, ramps

LONGEST = 300
"""Moves. Not every level can be won."""

seeded = settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
seeds = st.integers(0, 2**32)
any_ramp = ramps() | designed_ramps() | puzzles()
either_game = any_ramp | ponds()


@st.composite
def setups(draw, boards):
    board, players = draw(boards), draw(st.integers(2, 4))
    if puzzle_of(board):
        return Setup(board, "plain", players=1)
    variant = draw(st.sampled_from(VARIANTS[game_of(board)][::-1]))  # The first is drawn most: make it `expert`.
    frogs = draw(st.none() | st.integers(1, 30)) if game_of(board) == "quack" else None
    given_to_each = st.lists(head_starts(board), min_size=players, max_size=players).map(tuple)
    return Setup(board, variant, players, draw(st.integers(0, players - 1)), frogs, draw(st.just(()) | given_to_each))


def head_starts(board):
    if game_of(board) == "quack":
        return st.builds(HeadStart, frogs=st.none() | st.integers(1, 30))
    return st.builds(HeadStart, extra_dice=st.integers(0, 3), holds=hands(board))


def new_match(setup, seed):
    return Match(setup, [Player(f"Seat {seat}") for seat in range(setup.players)], seed)


def play(match):
    """Yields the state and the events after each move."""
    luck = Random(match.seed)
    while not match.state.over and len(match.moves) < LONGEST:
        move = match.chance_move() if match.state.chance else eager_choice(match.state, luck)
        events = match.play(move)
        yield match.state, events


def eager_choice(state, luck):
    """Any move, but mostly one towards a tile or upwards: aimless play would seldom leave row 1."""
    moves = rules.legal_moves(state)
    aimed = [move for move in moves if move.cell[0]]
    if aimed and luck.random() < 0.7:
        return max(aimed, key=lambda move: (bool(tile_at(state.strips, move.cell)), move.cell[0], luck.random()))
    return luck.choice(moves)


def neighbours(move):
    """Moves that differ from this one in one respect, as a mistaken one would."""
    row, column = move.cell
    if row:
        yield from (move._replace(cell=cell) for cell in [(row - 1, column), (row + 1, column), (row, column + 1)])
    if move.row:
        yield from (move._replace(row=move.row + step) for step in (-1, 1))
    if move.dice:
        yield from (move._replace(dice=dice) for dice in [move.dice[::-1], (1, *move.dice), ("shift",)])
    if move.tile:
        yield from (move._replace(tile=tile) for tile in ("shield", "rocket", "ufo"))


def every_tile(state):
    held = [*sum(state.hands, ()), state.bounce, state.turning]
    return [*state.bag, *tiles_on(state.strips).values(), *filter(None, held)]


def known(tiles, state):
    """The tiles by name, with the unturned ones standing in for those that are face down."""
    return Counter([*(tile for tile in tiles if not tile.face_down), *state.unturned])


def is_accepted(state, move):
    try:
        rules.apply(state, move)
    except IllegalMove:
        return False
    return True


@seeded
@given(setups(ponds()), seeds)
def test_frogs_are_conserved(setup, seed):
    under_water = 0
    for state, events in play(new_match(setup, seed)):
        under_water += sum(event.frogs for event in events if isinstance(event, Cleared))
        under_water += sum(isinstance(event, Dived) for event in events)
        on_lilies = sum(lilies for colour, lilies in setup.board.lilies if colour in state.taken)
        surplus = on_lilies + under_water + sum(state.frogs) - sum(map(setup.frogs_of, range(setup.players)))
        # The winner's last frogs may leave up to two lilies of their colour bare.
        assert 0 <= surplus <= (0 if state.winner is None else 2)
        assert [seat for seat, frogs in enumerate(state.frogs) if frogs <= 0] in ([], [state.winner])


@seeded
@given(setups(any_ramp), seeds)
@example(Setup(CLASSIC_RAMP, "expert", players=4), 1)
def test_tiles_and_strips_are_conserved(setup, seed):
    match, used = new_match(setup, seed), []
    for state, events in play(match):
        used += [event.tile for event in events if isinstance(event, did.Used | did.Discarded)]
        if match.moves[-1].verb == "bounce":
            used.append(events[0].tile)
        now, at_first = [*every_tile(state), *used], every_tile(match.states[0])
        assert Counter(tile.kind for tile in now if tile.face_down) == Counter(tile.kind for tile in state.unturned)
        assert known(now, state) == known(at_first, match.states[0])
        assert sorted(strip.cells for strip in state.strips) == sorted(setup.board.strips)
        assert {strip.offset for strip in state.strips} <= {-1, 0, 1}
        assert {tile.effect for tile in sum(state.hands, ())} <= {"fly", "shield", "foe"}


@seeded
@given(setups(any_ramp), seeds)
@example(Setup(CLASSIC_RAMP, "expert", players=4), 2)
def test_each_doodler_has_a_pad_to_itself_and_only_the_winner_is_on_top(setup, seed):
    for state, _ in play(new_match(setup, seed)):
        pads = [place for place in state.doodlers if place]
        assert len(pads) == len(set(pads))
        assert all(number_at(state.strips, pad) and not tile_at(state.strips, pad) for pad in pads)
        on_top = [seat for seat, place in enumerate(state.doodlers) if place and place[0] == len(state.strips)]
        assert on_top == ([] if state.winner is None else [state.winner])


@seeded
@given(setups(either_game), seeds)
def test_there_is_always_a_move_until_the_game_is_over(setup, seed):
    for state, _ in play(new_match(setup, seed)):
        moves = rules.legal_moves(state)
        assert [bool(moves), state.chance, state.over].count(True) == 1
        assert len(set(moves)) == len(moves)


@seeded
@given(setups(either_game), seeds)
def test_every_change_of_turn_and_the_win_are_told_last(setup, seed):
    turn = setup.first
    for state, events in play(new_match(setup, seed)):
        if state.winner is not None:
            assert events[-1] == Won(turn)
        elif state.over:
            assert events[-1] == Lost(turn)
        elif state.turn != turn:
            turn = (turn + 1) % setup.players
            assert (events[-1], state.turn) == (TurnBegan(turn), turn)
        else:
            assert {event.seat for event in events if not isinstance(event, did.Fell)} <= {turn}


@settings(seeded, max_examples=20)
@given(setups(either_game), seeds)
@example(Setup(CLASSIC_RAMP, "expert"), 3)
def test_every_legal_move_is_accepted_and_every_other_refused(setup, seed):
    match, luck = new_match(setup, seed), Random(seed)
    for state, _ in play(match):
        allowed = rules.chances(state).ways if state.chance else rules.legal_moves(state)
        some = [*luck.choices(match.moves, k=3), *rules.legal_moves(state)[-3:]]
        assert [parse_move(str(move)) for move in some] == some
        for move in chain(some, *map(neighbours, some)):
            assert is_accepted(state, move) == (move in allowed), move


@seeded
@given(setups(either_game), seeds)
@example(Setup(CLASSIC_RAMP, "expert"), 4)
@example(Setup(CLASSIC_POND, "younger"), 4)
def test_a_record_replays_to_the_same_state(setup, seed):
    match = new_match(setup, seed)
    states = [state for state, _ in play(match)]
    reopened = decode(encode(Record(Level("random", "Random", setup.board, shuffle=False), match))).match
    assert reopened.states[1:] == states


@seeded
@given(setups(designed_ramps()), seeds)
def test_nobody_is_pushed_without_pushing_and_no_hand_holds_a_secret(setup, seed):
    for state, events in play(new_match(setup, seed)):
        assert setup.board.pushing or not any(isinstance(event, did.Fell) and event.pushed for event in events)
        assert not any(tile.face_down for tile in filter(None, [*sum(state.hands, ()), state.bounce]))
