"""Kills the real program at random moments of a game, and checks that no move that was shown has been lost."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

if __name__ == "__main__":
    import _prepare

from game.storage.record import load
from tools.bootstrap.needs import ROOT

# The program itself, sped up so that it is nearly always saving, and telling how many moves it has begun to show.
_PROGRAM = """
import sys
from game.cli import main
from game.ui.app import launch
from game.ui.play.clip_player import ClipPlayer

def show(clips, events, show=ClipPlayer.show):
    count = len(clips.view.match.moves)
    clips.add(beat for beat in [None] if print(count, flush=True))
    show(clips, events)

ClipPlayer.show, ClipPlayer.pace, launch._FRAMES_A_SECOND = show, 5000, 0
sys.exit(main())
"""


def kill_once(home: Path, seed: int) -> tuple[int, int]:
    """Returns how many moves had been shown, and how many the record holds. Raises if it does not open."""
    game = ["quack", "--frogs", "99"] if seed % 2 else ["doodle", "--variant", "expert"]
    words = ["play", *game, "--players", "easy,easy,easy,easy", "--seed", str(seed)]
    environment = os.environ | {"HOP_AND_QUACK_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [sys.executable, "-c", _PROGRAM, *words], cwd=ROOT, env=environment, stdout=subprocess.PIPE
    ) as program:
        assert program.stdout
        first = program.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.4))
        program.kill()
        shown = int([first, *program.stdout][-1])
    (record,) = home.glob("games/*.json")
    return shown, len(load(record).match.moves)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=300)
    times = parser.parse_args().times
    losses = 0
    mid_write = 0
    for seed in range(times):
        with tempfile.TemporaryDirectory() as home:
            shown, saved = kill_once(Path(home), seed)
            losses += saved < shown
            mid_write += any(Path(home).glob("games/*.tmp"))
    print(
        f"{times} kills, {mid_write} of them in the middle of a write: every record opened, {losses} lost a shown move"
    )
    return 1 if losses else 0


if __name__ == "__main__":
    sys.exit(main())
