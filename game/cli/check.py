"""`check`: every problem of a levels file, and how its levels play."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from game.cli.failure import Failure, WrongCall
from game.cli.games import REPORTS
from game.cli.lookup import by_precedence, find_file, open_library, read_named
from game.cli.output import is_read
from game.cli.pack_warnings import about_other_levels, about_toys
from game.levels.data import file_to_data
from game.levels.level import Level
from game.levels.library import Library
from game.levels.limits import PROBLEMS_SHOWN
from game.levels.packs.shipped import shipped_packs
from game.levels.problems import Problem, unknown
from game.levels.reader import LevelFile
from game.levels.trail_writer import trail_to_data
from game.levels.warnings import namesakes, warnings_for
from game.puzzles.solver import puzzle_start
from game.puzzles.ways import count_ways
from game.rules import Ramp
from game.rules.setup import FEWEST_PLAYERS, MOST_PLAYERS
from game.slices import finish

_USUAL_GAMES = 100
_MOVE_LIMIT = 3000
"""Several hundred turns: no child would play on, and a ramp that is stuck does not hold up the table."""
_ROW = "{:<{width}}  {:<7}  {:>7}  {:>5}  {:>10}  {:>10}  {}"
_HEADINGS = ("level", "variant", "players", "turns", "90% within", "unfinished", "starter wins (95% interval)")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a levels file or a pack (default: ours and your own)"
    )
    parser.add_argument("--json", action="store_true", help="print the levels, with their defaults filled in")
    parser.add_argument("--balance", action="store_true", help="let computer players try the levels")
    parser.add_argument("--games", type=int, metavar="N", help=f"with --balance: games a row (default: {_USUAL_GAMES})")
    parser.add_argument("--level", metavar="NAME", help="with --balance: try only this level")


def run(args: Namespace) -> int:
    if not args.balance and (args.games is not None or args.level is not None):
        raise WrongCall("--games and --level go with --balance")
    if args.games is not None and args.games < 1:
        raise WrongCall("--games must be at least 1")
    if args.file:
        path = find_file(args.file)
        file = read_named(path)
        _report(file, about_other_levels(path), args.json)
        files, in_json = [file], [file]
    else:
        library = open_library()
        _report_all(library, args.json)
        files, in_json = list(library.files.values()), by_precedence(library)
    levels = [level for file in files for level in file.levels]
    if args.json:
        # Of two levels with one name the last is printed, and that must be the one that `--level` takes.
        data = file_to_data([level for file in reversed(in_json) for level in file.levels])
        trail = {"trail": trail_to_data(files[0].trail)} if args.file and files[0].trail else {}
        print(json.dumps({**data, **trail}, indent=2))
    if args.balance and levels:
        stream = sys.stderr if args.json else sys.stdout
        for row in _balance(_chosen(levels, args.level), args.games or _USUAL_GAMES):
            print(row, file=stream, flush=True)
            if not is_read(stream):
                break
    trails = [] if args.file else [pack.file for pack in shipped_packs()]
    return 1 if any(file.problems for file in (*files, *trails)) else 0


def _report_all(library: Library, as_json: bool) -> None:
    for warning in library.warnings:
        print(warning, file=sys.stderr)
    earlier: list[LevelFile] = []
    for file in library.files.values():
        # A pack's levels can be named with their pack, so their names need not differ from others.
        is_loose = file.path != library.shipped and not library.pack_of(file.path)
        _report(file, namesakes(file, earlier) if is_loose else [], as_json)
        if is_loose:
            earlier.append(file)
    for pack in shipped_packs():
        _report(pack.file, [], as_json)


def _report(file: LevelFile, more_warnings: Iterable[Problem], as_json: bool) -> None:
    warnings = list(islice(chain(warnings_for(file), about_toys(file), more_warnings), PROBLEMS_SHOWN))
    for problem in (*file.problems, *warnings):
        print(problem, file=sys.stderr)
    if not as_json:
        print(_summary(file, len(warnings)))


def _summary(file: LevelFile, warnings: int) -> str:
    stops = len(file.trail.stops) if file.trail else 0
    counts = {"playable level": len(file.levels), "stop": stops, "problem": len(file.problems), "warning": warnings}
    said = [f"{count} {thing}{'' if count == 1 else 's'}" for thing, count in counts.items() if count]
    if PROBLEMS_SHOWN in (len(file.problems), warnings):
        said.append(f"at most {PROBLEMS_SHOWN} of each are shown")
    return f"{file.path}: {', '.join(said) or 'no levels'}"


def _chosen(levels: list[Level], name: str | None) -> list[Level]:
    chosen = [level for level in levels if name is None or level.name.casefold() == name.casefold()]
    if not chosen:
        raise Failure(unknown("level", str(name), dict.fromkeys(level.name for level in levels)))
    return chosen


def _balance(levels: Sequence[Level], games: int) -> Iterator[str]:
    from game.simulation import Series  # A plain check has no need of the computer players.

    width = max(len(f"{level.game} {level.name}") for level in levels)
    yield f"\n{games} games a row between medium players. Turns are the median, of all players together."
    yield _ROW.format(*_HEADINGS, width=width)
    for level in levels:
        if level.is_puzzle:
            yield f"{f'{level.game} {level.name}':<{width}}  {_about_puzzle(level, games)}"
            continue
        for variant in REPORTS[level.game].distinct_variants(level.board):
            for players in (FEWEST_PLAYERS, MOST_PLAYERS):
                series = Series(level, variant, ("medium",) * players, frogs=level.frogs, move_limit=_MOVE_LIMIT)
                played = series.play(games)
                edge = f"{played.starter_share}, fair is {1 / players:.0%}" if played.finished else "-"
                figures = (played.turns() or "-", played.turns(0.9) or "-", played.unfinished, edge)
                yield _ROW.format(f"{level.game} {level.name}", variant, players, *figures, width=width)


def _about_puzzle(level: Level, games: int) -> str:
    from game.simulation import Series

    assert isinstance(level.board, Ramp)
    ways = finish(count_ways(puzzle_start(level.board)))
    by_luck = Series(level, level.usual_variant, ("random",)).play(games).share(0)
    counted = f"{ways.count} way" if ways.count == 1 else f"{ways.count} ways"
    return f"a puzzle with {counted if ways.exact else f'at least {counted}'} to win; random moves win {by_luck}"
