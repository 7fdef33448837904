"""`replay`: checks a record and tells the game, in words, as a trace or in the window."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import rules
from game.cli.failure import Failure
from game.cli.story import tell
from game.cli.window import open_game
from game.rules import State
from game.rules.moves import Cell
from game.rules.quack.board import QuackState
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
    lines = (json.dumps(trace(state)) for state in record.match.states) if as_trace else tell(record)
    for line in lines:
        print(line)


def trace(state: State) -> dict[str, object]:
    line: dict[str, object] = {
        "winner": state.winner,
        "turn": state.turn,
        "chance": state.chance,
        "legal": sorted(map(str, rules.legal_moves(state))),
    }
    if isinstance(state, QuackState):
        return line | {"frogs": state.frogs, "taken": sorted(state.taken)}
    rows = enumerate(state.strips, 1)
    return line | {
        "doodlers": [place and _cell(place) for place in state.doodlers],
        "offsets": [strip.offset for strip in state.strips],
        "tiles": {_cell((row, strip.tile_column)): strip.tile.name for row, strip in rows if strip.tile},
        "hands": [sorted(tile.name for tile in hand) for hand in state.hands],
    }


def _cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
