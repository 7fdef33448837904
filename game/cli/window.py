"""With no command, the game opens at its menu."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.pygames import require_pygame_ce

if TYPE_CHECKING:
    from game.ui.app.navigator import Navigator


def configure(parser: ArgumentParser) -> None:
    """There are no options."""


def run(args: Namespace) -> int:
    return open_game(lambda go: go.menu())


def open_game(first_scene: Callable[[Navigator], None]) -> int:
    """Every command's way to the window. pygame is imported only now."""
    require_pygame_ce()
    from game.ui.app.launch import open_window

    return open_window(first_scene)
