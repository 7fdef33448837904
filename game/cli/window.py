"""With no command, the game opens at its menu."""

from game.cli.pygames import require_pygame_ce
from game.ui.scenes import routes


def open_menu() -> int:
    return open_game(routes.Menu())


def open_game(first: routes.Route) -> int:
    """Every command's way to the window. pygame is imported only now."""
    require_pygame_ce()
    from game.ui.app.launch import open_window

    return open_window(first)
