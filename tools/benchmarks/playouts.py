"""Random games through the public rules, beside OpenSpiel's tic-tac-toe in Python."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from game import rules
from game.rules import CLASSIC_POND, CLASSIC_RAMP, Setup
from game.rules.setup import VARIANTS

Playout = Callable[[Random], int]
"""Plays one random game, and counts its moves."""

ROUNDS = 5
TARGETS = {"doodle": 1, "quack": 4}
"""In multiples of the baseline's rate."""


def run(quick: bool) -> None:
    setups = [Setup(CLASSIC_RAMP, variant) for variant in VARIANTS["doodle"]]
    setups += [Setup(CLASSIC_POND, variant) for variant in VARIANTS["quack"]]
    baseline = _tic_tac_toe()
    playouts: list[Playout] = [partial(_play, setup) for setup in setups]
    rates = _rates([*playouts, baseline] if baseline else playouts, 0.04 if quick else 0.4)
    print("Random playouts, in moves a second of processor time (the moves of the dice and the bag count)")
    if baseline:
        print(f"  {'OpenSpiel python_tic_tac_toe':30}{rates[-1]:9,.0f}  baseline")
    else:
        print("  There is no baseline: install the project's `bench` extra for OpenSpiel.")
    for setup, rate in zip(setups, rates, strict=False):
        ratio = f"{rate / rates[-1]:.1f} times the baseline, " if baseline else ""
        print(f"  {f'{setup.game} {setup.variant}':30}{rate:9,.0f}  {ratio}target {TARGETS[setup.game]} times")


def _rates(playouts: list[Playout], seconds: float) -> list[float]:
    """The contenders take turns, so that a busy spell on the machine slows them all alike."""
    chance = Random(1)
    moves = [0] * len(playouts)
    spent = [0.0] * len(playouts)
    for _ in range(ROUNDS):
        for index, playout in enumerate(playouts):
            began = process_time()
            while process_time() - began < seconds:
                moves[index] += playout(chance)
            spent[index] += process_time() - began
    return [count / time for count, time in zip(moves, spent, strict=True)]


def _play(setup: Setup, chance: Random) -> int:
    state = rules.start(setup)
    moves = 0
    # A black hole can close the only way up, so a game of Doodle Jump need not end.
    while state.winner is None and moves < 10_000:
        if state.chance:
            chances = rules.chances(state)
            move = chances.pick(chance.randrange(chances.total))
        else:
            move = chance.choice(rules.legal_moves(state))
        state, _ = rules.apply(state, move)
        moves += 1
    return moves


def _tic_tac_toe() -> Playout | None:
    try:
        import open_spiel.python.games.tic_tac_toe  # noqa: F401  (importing it registers the game)
        import pyspiel
    except ImportError:
        return None
    game = pyspiel.load_game("python_tic_tac_toe")

    def play(chance: Random) -> int:
        state = game.new_initial_state()
        moves = 0
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            moves += 1
        return moves

    return play
