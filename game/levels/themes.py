"""The looks that a level may ask for."""

from functools import cache
from pathlib import Path

from game.paths import SearchPath, asset_path
from game.rules.setup import Game

USUAL_THEME: dict[Game, str] = {"doodle": "playroom", "quack": "dusk"}


def themes(game: Game, assets: SearchPath | None = None) -> tuple[str, ...]:
    """Every folder with a backdrop is a theme, so adding one takes no code. By default, the user's own count too."""
    return _themes(game, (assets or asset_path()).folders)


@cache
def _themes(game: Game, folders: tuple[Path, ...]) -> tuple[str, ...]:
    assets = SearchPath(*folders)
    folder = f"art/themes/{game}"
    names = {path.name for path in assets.listing(folder)}
    return tuple(sorted(name for name in names if assets.find(f"{folder}/{name}/backdrop.svg")))
