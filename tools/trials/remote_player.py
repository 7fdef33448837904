"""Plays another process's game with real clicks.

It sees only the saved games. To learn where to click, it opens them in a twin: a hidden game in this process.
"""

import shutil
import time
from pathlib import Path

from game.rules import Move
from game.rules.setup import Game
from game.storage.record import Record, load
from game.ui.scenes.resuming import resume
from tools.autoplay.driver import Driver
from tools.bundling.processes import Failed, expect
from tools.trials.xvfb import Xvfb, wait_for

_BETWEEN_CLICKS = 0.6
"""Too slow for a double click."""
_MOST_CLICKS = 300
_PREFERRED_VERBS = ("jump", "roll", "stop")
"""Rolling on rather than stopping keeps a game on a low ramp short."""


class RemotePlayer:
    def __init__(self, xvfb: Xvfb, home: Path, levels: Path, scratch: Path) -> None:
        """The other program shows its menu. `home` and `levels` are its own."""
        self._xvfb = xvfb
        self._home = home
        self._twins_home = scratch / "twin"
        shutil.rmtree(self._twins_home, ignore_errors=True)
        if home.exists():
            shutil.copytree(home, self._twins_home)
        self._twin = Driver(self._twins_home, xvfb.window_size(), levels)
        self._twin.drawing = False
        self._twin.wait(1)

    def close(self) -> None:
        self._twin.close()

    def click(self, *keys: str) -> None:
        for key in keys:
            self._click_there(key)
            self._twin.click(key)

    def start(self, game: Game, *choices: str) -> Path:
        """From the menu into a new game. Returns the file that it is saved in."""
        self.click(game, *choices, "play", "just play")
        return wait_for(f"a saved game of {game}", lambda: next(self._home.glob(f"games/*-{game}-*.json"), None), 20)

    def play(self, saved: Path, moves: int | None = None) -> Record:
        """Plays on until there is a winner, or the record has so many moves."""
        for _ in range(_MOST_CLICKS):
            expect(not (self._home / "crash.log").exists(), "the game wrote a crash log")
            record = load(saved)
            if record.match.state.winner is not None or (moves and len(record.match.moves) >= moves):
                return record
            # While the game is busy, the click only hurries it, and is made again.
            self._click_there(self._next_target(saved))
        raise Failed(f"{saved.name} has no winner after {_MOST_CLICKS} clicks")

    def _next_target(self, saved: Path) -> str:
        twin = self._twin
        copy = Path(shutil.copy(saved, self._twins_home / "position.json"))
        resume(twin.go, twin.services, copy)
        twin.settle()
        # Of several jumps, the one to the highest row sorts last, and stays.
        targets = sorted(twin.scene.all_targets(), key=lambda target: str(target.move))
        offered = {target.move.verb: target.key for target in targets if isinstance(target.move, Move) and target.act}
        # With nothing on offer, the game has been won meanwhile.
        return next((offered[verb] for verb in (*_PREFERRED_VERBS, *offered) if verb in offered), "")

    def _click_there(self, key: str) -> None:
        if key:
            x, y = self._twin.target(key).rect.center
            scale = self._twin.app.scenes.viewport.scale
            self._xvfb.click(round(x * scale), round(y * scale))
        time.sleep(_BETWEEN_CLICKS)
