"""`solve`: the record of a puzzle's shortest win."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.failure import Failure
from game.cli.lookup import find_level
from game.levels.problems import quoted
from game.match import Match, Player
from game.puzzles.solver import puzzle_start, solve
from game.rules import Ramp, Setup
from game.slices import finish
from game.storage.record import Record, encode


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a ramp with a puzzle")
    parser.add_argument("--levels", type=Path, metavar="FILE", help="take the level from this file or pack")


def run(args: Namespace) -> int:
    level = find_level("doodle", args.name, args.levels)
    name = quoted(level.name)
    if not level.is_puzzle:
        raise Failure(f"{name} is not a puzzle: give it a line such as 'puzzle: {{dice: [1, 2, 4]}}'")
    assert isinstance(level.board, Ramp)
    answer = finish(solve(puzzle_start(level.board)))
    if answer.verdict == "dead end":
        raise Failure(f"there is no solution: the puzzle {name} cannot be won")
    if answer.verdict == "too large":
        raise Failure(f"the puzzle {name} is too large to decide: give it fewer dice, UFOs or monsters")
    setup = Setup(level.board, level.usual_variant, players=1)
    match = Match(setup, [Player("Owl", "hard")], seed=0, moves=answer.moves)
    print(_in_ascii(encode(Record(level, match)).decode()), end="")
    return 0


def _in_ascii(record: str) -> str:
    """With JSON's own escapes, since a Windows terminal would spoil the letters that its code page lacks."""
    return "".join(letter if letter.isascii() else json.dumps(letter).strip('"') for letter in record)
