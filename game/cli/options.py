"""The options that describe a new game, which `play` and `simulate` share."""

import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from game.cli.failure import WrongCall
from game.cli.games import REPORTS
from game.cli.lookup import find_level
from game.levels.level import Level
from game.levels.problems import quoted
from game.match import Player, setup_for
from game.rules import HeadStart, Ramp, Setup
from game.rules.head_start import MOST_HELD
from game.rules.setup import FEWEST_PLAYERS, GAMES, Game

_SEED_BITS = 48


@dataclass(frozen=True)
class GameOptions:
    level: Level
    setup: Setup
    """With the strips not yet shuffled, and seat 0 to start."""
    players: tuple[Player, ...]
    """With their kinds and head starts, and no names."""
    seed: int


def add_game_options(parser: ArgumentParser, kinds: Sequence[str], usual_kind: str) -> None:
    parser.set_defaults(kinds=kinds, usual_kind=usual_kind)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--level", default="classic", metavar="NAME", help="default: classic")
    parser.add_argument(
        "--variant",
        metavar="V",
        help="doodle: plain, power or expert; quack: classic or younger (default: the level's, else power or classic)",
    )
    parser.add_argument(
        "--players",
        metavar="LIST",
        help=f"two to four of {', '.join(kinds)}, with commas (default: {usual_kind},{usual_kind}; a puzzle has one)",
    )
    parser.add_argument(
        "--frogs",
        metavar="N",
        help="quack: frogs each, or by seat as in 6,12 (default: the level's, else 12 for two players and 8 for more)",
    )
    parser.add_argument("--extra-dice", metavar="LIST", help="doodle: 0 to 3 more dice, by seat as in 1,0")
    parser.add_argument("--shields", metavar="LIST", help="doodle: 0 to 4 shields in hand, by seat as in 2,0")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same strips and dice")
    parser.add_argument("--levels", type=Path, metavar="FILE", help="take the level from this file or pack")


def read_game_options(args: Namespace) -> GameOptions:
    kinds = _kinds(args)
    given = {"--frogs": args.frogs, "--extra-dice": args.extra_dice, "--shields": args.shields}
    numbers = {option: _numbers(args.game, option, text) for option, text in given.items() if text is not None}
    level = find_level(args.game, args.level, args.levels)
    if not kinds:
        kinds = [args.usual_kind] * (1 if level.is_puzzle else FEWEST_PLAYERS)
    frogs = level.frogs
    if len(set(numbers.get("--frogs", ()))) == 1 and len(numbers["--frogs"]) in (1, len(kinds)):
        frogs = numbers.pop("--frogs")[0]  # The same for all is no head start.
    try:
        head_starts = _head_starts(level, numbers, len(kinds))
        players = tuple(Player("", kind).given(head_start) for kind, head_start in zip(kinds, head_starts, strict=True))
        setup = setup_for(level.board, args.variant or level.usual_variant, players, frogs=frogs)
    except ValueError as error:
        raise WrongCall(str(error)) from error
    return GameOptions(level, setup, players, secrets.randbits(_SEED_BITS) if args.seed is None else args.seed)


def _kinds(args: Namespace) -> list[str]:
    if args.players is None:
        return []
    kinds = [kind.strip().lower() for kind in args.players.split(",")]
    for kind in kinds:
        if kind not in args.kinds:
            raise WrongCall(f"unknown player {kind!r}: choose from {', '.join(args.kinds)}")
    return kinds


def _numbers(game: Game, option: str, text: str) -> list[int]:
    if option not in REPORTS[game].options:
        owner = next(other for other in GAMES if option in REPORTS[other].options)
        raise WrongCall(f"{option} is only for {owner}")
    try:
        return [int(number) for number in text.split(",")]
    except ValueError:
        raise WrongCall(f"{option} takes one number, or one for each seat with commas, not {quoted(text)}") from None


def _head_starts(level: Level, numbers: dict[str, list[int]], players: int) -> list[HeadStart]:
    """One number serves every seat."""
    by_seat: list[dict[str, int]] = [{} for _ in range(players)]
    for option, listed in numbers.items():
        if len(listed) not in (1, players):
            raise WrongCall(f"{option} needs one number, or one for each of the {players} seats, not {len(listed)}")
        for own, number in zip(by_seat, cycle(listed)):
            own[option] = number
    return [
        HeadStart(own.get("--frogs"), own.get("--extra-dice", 0), _shields(level, own.get("--shields", 0)))
        for own in by_seat
    ]


def _shields(level: Level, count: int) -> tuple[str, ...]:
    if not 0 <= count <= MOST_HELD:
        raise WrongCall(f"a player can start with 0 to {MOST_HELD} shields, not {count}")
    if count and isinstance(level.board, Ramp) and level.board.tile_named("shield").kind != "shield":
        raise WrongCall(f"the level {quoted(level.name)} gives the name 'shield' to another kind of tile")
    return ("shield",) * count
