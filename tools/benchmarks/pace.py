"""How long a child has to wait, at normal speed. The clock is made up, so a slow machine gives the same figures."""

import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from game.match import HUMAN
from game.rules.moves import ROLL
from game.rules.setup import Game
from game.slices import finish
from game.ui.scenes.board import GameScene
from tools.autoplay.driver import Driver

_STEP = 1 / 25
_FIRST_RELEASE = {"quack roll": 3.1, "quack action": 4.3, "doodle roll": 4.0, "doodle longest": 37.0}


@dataclass
class Pace:
    """Of one game, from its first move until the winning one."""

    waits: list[float] = field(default_factory=list)
    """The seconds after each thing that the child did, until she could act again."""
    computer_seconds: float = 0
    computer_rolls: int = 0


def run(quick: bool) -> None:
    games = 3 if quick else 15
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        driver.drawing = False
        try:
            quack = [measure(driver, "quack", "classic", "human,easy", seed) for seed in range(games)]
            doodle = [measure(driver, "doodle", "power", "human,medium,medium,medium", seed) for seed in range(games)]
        finally:
            driver.close()
    waits = [wait for game in quack for wait in game.waits]
    print(f"Pace at normal speed, in seconds, over {games} games of each kind")
    _report("Quack: a computer's roll", _per_roll(quack), "quack roll", 2)
    _report("Quack: the wait for each thing that a child does", sum(waits) / len(waits), "quack action", 2)
    _report("Doodle Jump: a computer's roll", _per_roll(doodle), "doodle roll", 2.6)
    longest = median(max(game.waits) for game in doodle)
    _report("Doodle Jump: the median game's longest wait, 3 rivals", longest, "doodle longest", 20)


def _report(what: str, seconds: float, baseline: str, target: float) -> None:
    print(f"  {what:55}{seconds:6.2f}  first release {_FIRST_RELEASE[baseline]:g}, target {target:g}")


def _per_roll(games: list[Pace]) -> float:
    return sum(game.computer_seconds for game in games) / sum(game.computer_rolls for game in games)


def measure(driver: Driver, game: Game, variant: str, kinds: str, seed: int) -> Pace:
    """The child plays as the medium computer would, acts the moment that she can, and never hurries a clip."""
    driver.new_game(game, variant, kinds, seed)
    scene = driver.scene
    assert isinstance(scene, GameScene)
    match = scene.match
    pace = Pace()
    driver.until(lambda: not scene.clips.busy, _STEP)
    while match.state.winner is None:
        if scene.busy:
            _wait_a_frame(driver, scene, pace)
        else:
            _act(driver, scene)
            pace.waits.append(0)
    rollers = [state.turn for state, move in zip(match.states, match.moves[:-2], strict=False) if move == ROLL]
    pace.computer_rolls = len([seat for seat in rollers if match.players[seat].kind != HUMAN])
    return pace


def _act(driver: Driver, scene: GameScene) -> None:
    if scene.view.waits_for_a_person:
        next(target for target in scene.targets() if target.suggested).choose(None)
    else:
        match = scene.match
        scene.view.offer.choose(finish(driver.services.bots.think("medium", match.state, match.whim)))
    driver.frame(0)


def _wait_a_frame(driver: Driver, scene: GameScene, pace: Pace) -> None:
    match = scene.match
    # While clips play, the match is already at the next player.
    acting = match.states[-2] if scene.clips.busy else match.state
    if match.players[acting.turn].kind != HUMAN:
        pace.computer_seconds += _STEP
    if pace.waits:
        pace.waits[-1] += _STEP
    driver.frame(_STEP)
