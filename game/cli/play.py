"""`play`: straight into a new game."""

from argparse import ArgumentParser, Namespace

from game.bots import KINDS
from game.cli.options import add_game_options, read_game_options
from game.cli.window import open_game
from game.match import HUMAN
from game.storage.settings import Choices
from game.ui.scenes import routes


def configure(parser: ArgumentParser) -> None:
    add_game_options(parser, (HUMAN, *KINDS), HUMAN)


def run(args: Namespace) -> int:
    options = read_game_options(args)
    choices = Choices(options.players, options.level.name, options.setup.variant, options.setup.frogs)
    return open_game(routes.NewGame(options.level, choices, seed=options.seed))
