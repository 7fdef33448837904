"""The options that describe a new game, which `play` and `simulate` share."""

import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.cli.failure import WrongCall
from game.cli.games import REPORTS
from game.cli.lookup import find_level
from game.levels.level import Level
from game.rules import Setup
from game.rules.setup import GAMES, NORMAL_VARIANT

_SEED_BITS = 48


@dataclass(frozen=True)
class GameOptions:
    level: Level
    setup: Setup
    """With the strips not yet shuffled, and seat 0 to start."""
    kinds: tuple[str, ...]
    seed: int


def add_game_options(parser: ArgumentParser, kinds: Sequence[str], usual_kind: str) -> None:
    parser.set_defaults(kinds=kinds)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--level", default="classic", metavar="NAME", help="default: classic")
    parser.add_argument(
        "--variant", metavar="V", help="doodle: plain, power (default) or expert; quack: classic (default) or younger"
    )
    parser.add_argument(
        "--players",
        default=f"{usual_kind},{usual_kind}",
        metavar="LIST",
        help=f"two to four of {', '.join(kinds)}, with commas (default: %(default)s)",
    )
    parser.add_argument(
        "--frogs", type=int, metavar="N", help="quack: frogs each (default: 12 for two players, else 8)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same strips and dice")
    parser.add_argument("--levels", type=Path, metavar="FILE", help="take the level from this file")


def read_game_options(args: Namespace) -> GameOptions:
    kinds = tuple(kind.strip().lower() for kind in args.players.split(","))
    for kind in kinds:
        if kind not in args.kinds:
            raise WrongCall(f"unknown player {kind!r}: choose from {', '.join(args.kinds)}")
    if args.frogs is not None and not REPORTS[args.game].has_frogs:
        raise WrongCall("--frogs is only for quack")
    level = find_level(args.game, args.level, args.levels)
    try:
        setup = Setup(level.board, args.variant or NORMAL_VARIANT[level.game], len(kinds), frogs=args.frogs)
    except ValueError as error:
        raise WrongCall(str(error)) from error
    return GameOptions(level, setup, kinds, secrets.randbits(_SEED_BITS) if args.seed is None else args.seed)
