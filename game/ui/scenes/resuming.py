"""Opens a stored game, from the menu or the shelf."""

from pathlib import Path

from game.ui.scenes import routes
from game.ui.scenes.file_messages import about_damage
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services


def resume(go: Router, services: Services, path: Path) -> None:
    """Reads the file again, since another running copy may have played on."""
    stored = services.records.recover(path)
    if stored.problem:
        services.notices.warn(about_damage(stored))
    if stored.record is None:
        return
    if stored.record.match.state.winner is None:
        go.to(routes.StoredGame(stored.record, path))
    else:
        go.to(routes.Replay(stored.record))
