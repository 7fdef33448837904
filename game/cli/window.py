"""With no command, the game opens at its menu."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

from game.cli.pygames import require_pygame_ce

if TYPE_CHECKING:
    from game.ui.scenes.routes import Route


def open_game(first: Route | None = None) -> int:
    """Every command's way to the window; by default to the menu. pygame is imported only now."""
    require_pygame_ce()
    gc.disable()  # Importing makes no garbage, and looking for some would only hold up the start.
    from game.ui.app import opening

    window = opening.open_window()
    if window is None:
        gc.enable()
        return 1
    if first is None:
        opening.start_on_the_title(window)
    # The title's pictures are rendered while the bulk of the program is imported.
    from game.ui.app import launch

    gc.freeze()
    gc.enable()
    return launch.run_in(window, first)
