"""`simulate`: computer games with no window, summed up for people or as JSON."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import TextIO

from game.bots import KINDS, RANDOM, Bots
from game.cli.failure import Failure, WrongCall
from game.cli.options import GameOptions, add_game_options, read_game_options
from game.files import write_atomically
from game.levels.folder import numbered
from game.rules.head_start import NO_HEAD_START, HeadStart
from game.scales.weighing import weigh
from game.simulation import Outcome, Series, Summary
from game.slices import finish
from game.storage.record import Record, encode


def configure(parser: ArgumentParser) -> None:
    add_game_options(parser, (*KINDS, RANDOM), "medium")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many (default: %(default)s)")
    parser.add_argument("--fair", action="store_true", help="with the head starts that the set-up's scales would give")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write a record of each game into this folder")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: Namespace) -> int:
    if args.games < 1:
        raise WrongCall(f"--games must be 1 or more, not {args.games}")
    options = read_game_options(args)
    setup = options.setup
    kinds = [player.kind for player in options.players]
    head_starts = _weighed(options, kinds) if args.fair else setup.head_starts
    series = Series(options.level, setup.variant, kinds, options.seed, setup.frogs, head_starts=head_starts)
    summary = Summary(len(series.kinds))
    bots = Bots()
    bar = ProgressBar(args.games, sys.stderr)
    try:
        for number in range(args.games):
            outcome = finish(series.game(number, bots))
            summary.add(outcome)
            if args.records:
                _keep(outcome, args.records, f"{series.level.game}-{number + 1:0{len(str(args.games))}}")
            bar.show(summary.games)
    finally:
        bar.clear()
    print(json.dumps(_as_data(series, summary)) if args.json else _as_text(series, summary))
    if args.fair and not args.json and all(head_start == NO_HEAD_START for head_start in head_starts):
        print("The scales gave nobody a head start.")
    return 0


def _weighed(options: GameOptions, kinds: list[str]) -> Sequence[HeadStart]:
    setup = options.setup
    if setup.has_head_starts:
        raise WrongCall("--fair works out the head starts, so leave out --extra-dice, --shields and frogs by seat")
    return finish(weigh(options.level, setup.variant, kinds, setup.frogs))


class ProgressBar:
    """Appears once a run has taken a second. A terminal has it redrawn in place; a log gets a line now and then."""

    _WIDTH = 30
    _FIRST_AFTER_SECONDS = 1.0
    _TERMINAL_SECONDS = 0.1
    _LOG_SECONDS = 10.0

    def __init__(self, games: int, stream: TextIO) -> None:
        self._games = games
        self._stream = stream
        self._in_place = stream.isatty()
        self._pause = self._TERMINAL_SECONDS if self._in_place else self._LOG_SECONDS
        self._due = monotonic() + max(self._pause, self._FIRST_AFTER_SECONDS)
        self._line = ""

    def show(self, done: int) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + self._pause
            filled = "#" * (self._WIDTH * done // self._games)
            self._line = f"[{filled:.<{self._WIDTH}}] {done} of {self._games} games"
            print(self._line, end="\r" if self._in_place else "\n", file=self._stream, flush=True)

    def clear(self) -> None:
        if self._in_place and self._line:
            print(" " * len(self._line), end="\r", file=self._stream, flush=True)


def _keep(outcome: Outcome, folder: Path, name: str) -> None:
    def free_path() -> Path:
        stem = numbered(name, lambda stem: os.path.lexists(folder / f"{stem}.json"))
        return folder / f"{stem}.json"

    try:
        write_atomically(folder / name, encode(Record(outcome.level, outcome.match)), free_path)
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"{folder}: cannot write records there: {reason}") from error


def _as_data(series: Series, summary: Summary) -> dict[str, object]:
    mean = summary.mean_turns
    return {
        "game": series.level.game,
        "level": series.level.name,
        "variant": series.variant,
        "players": list(series.kinds),
        "head_starts": [asdict(player.head_start) for player in series.players],
        "seed": series.seed,
        "games": summary.games,
        "wins": summary.wins,
        "unfinished": summary.unfinished,
        "intervals": [[round(end, 4) for end in summary.share(seat).interval] for seat in range(summary.players)],
        "starter_wins": summary.starter_wins,
        "turns": {
            "shortest": summary.turns(0),
            "median": summary.turns(),
            "mean": mean and round(mean, 2),
            "longest": summary.turns(1),
        },
    }


def _in_words(head_start: HeadStart) -> str:
    parts = {"frogs": head_start.frogs, "extra dice": head_start.extra_dice, "holds": " ".join(head_start.holds)}
    return ", ".join(f"{name} {value}" for name, value in parts.items() if value)


def _as_text(series: Series, summary: Summary) -> str:
    games = "1 game" if summary.games == 1 else f"{summary.games} games"
    lines = [
        f"{games} of {series.level.game}, level {series.level.name}, variant {series.variant}, seed {series.seed}",
        "",
        "seat  player    wins  share (95% confidence)",
        *(f"{seat:4}  {kind:6}{summary.wins[seat]:8}  {summary.share(seat)}" for seat, kind in enumerate(series.kinds)),
        "",
    ]
    if series.level.is_puzzle:
        return "\n".join([*lines, f"Lost: {summary.unfinished}."])
    lines += [
        f"Seat {seat} had a head start: {_in_words(head_start)}."
        for seat, head_start in enumerate(series.head_starts)
        if head_start != NO_HEAD_START
    ]
    if summary.finished:
        lines += [
            f"The player who started won {summary.starter_share}.",
            f"Turns of all players together: median {summary.turns()}, mean {summary.mean_turns:.1f}, "
            f"shortest {summary.turns(0)}, longest {summary.turns(1)}.",
        ]
    return "\n".join([*lines, f"Unfinished after {series.move_limit} moves: {summary.unfinished}."])
