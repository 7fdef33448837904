"""The commands. Each is a module with `configure(parser)` and `run(args)`, imported only when it is called."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from game import __version__
from game.cli.failure import Failure, WrongCall
from game.cli.output import safe_streams

_INTERRUPTED = 130

COMMANDS = {
    "play": "go straight into a new game",
    "check": "check a levels file",
    "replay": "check a game record and tell the game",
    "simulate": "let computer players play, with no window",
    "solve": "print the record of a puzzle's win",
    "give": "write a level or a pack as one .zip for a friend",
    "tiled": "take a level to the Tiled map editor and back",
    "desktop": "add the game to a Linux desktop's menu, or take it out",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, or opens the game, and returns the exit status."""
    with safe_streams():
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            with suppress(Failure):
                sys.stdout.flush()  # After a failure too, while a closed pipe still does no harm.


def _run(words: list[str]) -> int:
    try:
        status = _run_command(words) if words else _open_game()
        sys.stdout.flush()
    except Failure as error:
        return _give_up(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        return _report_crash(error)
    return status


def _open_game() -> int:
    from game.cli.window import open_game

    return open_game()


def _run_command(words: list[str]) -> int:
    import argparse  # A double click does without it, and starts sooner.

    parser = argparse.ArgumentParser(
        prog="hop-and-quack", description="Two children's dice games. Without a command, the game opens."
    )
    parser.add_argument("--version", action="version", version=f"Hop & Quack {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parsers = {name: commands.add_parser(name, help=summary, description=summary) for name, summary in COMMANDS.items()}
    name = words[0]
    if name not in COMMANDS:
        parser.parse_args(words)  # --help, --version and any mistake end the program here.
        return _open_game()
    command = import_module(f"game.cli.{name}")
    command.configure(parsers[name])
    try:
        status: int = command.run(parser.parse_args(words))
    except WrongCall as error:
        parsers[name].error(str(error))
    return status


def _report_crash(error: Exception) -> int:
    from game.paths import user_folder
    from game.storage.crashes import log_crash

    log = log_crash(user_folder(), error)
    details = f" The details are in {log}" if log else ""
    return _give_up(f"Hop & Quack ran into a fault of its own ({type(error).__name__}: {error}).{details}")


def _give_up(message: str) -> int:
    from game.alerts import alert

    alert(message)
    return 1
