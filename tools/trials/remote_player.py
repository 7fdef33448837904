"""Plays another process's game with real clicks.

It sees only the saved games. To learn where to click, it opens them in a twin: a hidden game in this process.
"""

import shutil
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.rules import Move
from game.rules.setup import Game
from game.storage.record import Record, load
from game.ui.scenes.board import BoardScene
from game.ui.scenes.resuming import resume
from tools.autoplay.driver import Driver
from tools.bundling.processes import Failed, expect
from tools.trials.xvfb import Xvfb, wait_for

_BETWEEN_CLICKS = 1.1
"""Long enough for the turn to pass from one person to the next, which waits for the clicking to stop."""
_DIE_SECONDS = 3
"""Long enough for a die to come to rest."""
_MOST_TRIES = 150
_PREFERRED_VERBS = ("jump", "roll", "stop")
"""Rolling on rather than stopping keeps a game on a low ramp short."""

_Pixel = tuple[int, int]


class _Plan(NamedTuple):
    moves_before: int
    move: _Pixel | None
    frogs: list[_Pixel]
    """The lilies to click once the move is made."""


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
        """Targets that each open another screen. Until that shows, the game takes no clicks."""
        for key in keys:
            before = self._xvfb.row()
            self._xvfb.click(*self._click_in_twin(key))
            wait_for(f"the screen after {key!r}", partial(self._xvfb.shows_another_screen, before))
            time.sleep(_BETWEEN_CLICKS)

    def start(self, game: Game) -> Path:
        """From the menu into a new game. Returns the file that it is saved in."""
        self.click(game, "play", "just play")
        return wait_for(f"a saved game of {game}", lambda: next(self._home.glob(f"games/*-{game}-*.json"), None), 20)

    def play(self, saved: Path, moves: int | None = None) -> Record:
        """Plays on until there is a winner, or the record has so many moves.

        While the game is busy, a click only hurries it. So each click is made again until the record grows.
        """
        made = _Plan(moves_before=-1, move=None, frogs=[])
        plan = made
        for _ in range(_MOST_TRIES):
            expect(not (self._home / "crash.log").exists(), "the game wrote a crash log")
            record = load(saved)
            if record.match.state.winner is not None:
                time.sleep(_DIE_SECONDS)
                self._click_at(*plan.frogs)
                return record
            if moves and len(record.match.moves) >= moves:
                return record
            if len(record.match.moves) != plan.moves_before:
                made = plan
                plan = self._plan_from(saved)
            # A move is saved at once, and its frogs are placed after that.
            self._click_at(*made.frogs)
            if plan.move:
                self._click_at(plan.move)
            else:
                time.sleep(_BETWEEN_CLICKS)
        raise Failed(f"{saved.name} has no winner after {_MOST_TRIES} tries")

    def _plan_from(self, saved: Path) -> _Plan:
        """Makes the next move in the twin, whose dice fall the same way, and notes the clicks."""
        twin = self._twin
        copy = Path(shutil.copy(saved, self._twins_home / "position.json"))
        moves_before = len(load(copy).match.moves)
        resume(twin.go, twin.services, copy)
        twin.settle()
        # Of several jumps, the one to the highest row sorts last, and stays.
        targets = sorted(twin.scene.all_targets(), key=lambda target: str(target.move))
        offered = {target.move.verb: target.key for target in targets if isinstance(target.move, Move) and target.act}
        if not offered:
            return _Plan(moves_before, None, [])  # A computer player is about to win.
        verb = next(verb for verb in (*_PREFERRED_VERBS, *offered) if verb in offered)
        move = self._click_in_twin(offered[verb])
        frogs = []
        twin.until_asked()
        while isinstance(twin.scene, BoardScene) and twin.scene.view.waits_for_a_person:
            frogs.append(self._click_in_twin(next(target.key for target in twin.scene.targets() if target.suggested)))
            twin.until_asked()
        twin.finish_writing()
        return _Plan(moves_before, move, frogs)

    def _click_in_twin(self, key: str) -> _Pixel:
        x, y = self._twin.target(key).rect.center
        scale = self._twin.app.scenes.viewport.scale
        self._twin.click(key)
        return round(x * scale), round(y * scale)

    def _click_at(self, *pixels: _Pixel) -> None:
        for x, y in pixels:
            self._xvfb.click(x, y)
            time.sleep(_BETWEEN_CLICKS)
