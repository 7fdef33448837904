"""`replay`: checks a record and tells the game, in words, as a trace or in the window."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import rules
from game.cli.failure import Failure
from game.cli.games import REPORTS, Report
from game.cli.story import tell
from game.cli.window import open_game
from game.rules import State
from game.storage.record import Record, RecordError, load
from game.ui.scenes import routes


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD", help="a .json file from the games folder")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--trace", action="store_true", help="print the position after each move as a line of JSON")
    form.add_argument("--watch", action="store_true", help="watch the game in the window")


def run(args: Namespace) -> int:
    try:
        record = load(args.record)
    except RecordError as error:
        if error.salvage and not args.watch:
            _print(error.salvage, args.trace)
        raise Failure(f"{args.record}: {error}") from error
    if args.watch:
        return open_game(routes.Replay(record))
    _print(record, args.trace)
    return 0


def _print(record: Record, as_trace: bool) -> None:
    report = REPORTS[record.match.setup.game]
    lines = (json.dumps(_trace(report, state)) for state in record.match.states) if as_trace else tell(record)
    for line in lines:
        print(line)


def _trace(report: Report, state: State) -> dict[str, object]:
    return {
        "winner": state.winner,
        "turn": state.turn,
        "chance": state.chance,
        "legal": sorted(map(str, rules.legal_moves(state))),
        **report.position(state),
    }
