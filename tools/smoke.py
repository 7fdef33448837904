"""Tries the bundle in dist/ in a real window, on Linux. Pictures of what it saw go to build/smoke/.

The bundle runs from a read-only folder with an awkward name, started from elsewhere, with no sound device, no standard
streams, no Python on the path and next to no environment.
"""

import argparse
import os
import tempfile
from pathlib import Path

if __name__ == "__main__":
    import _prepare

from tools.bundling import builders
from tools.bundling.processes import expect, finish
from tools.trials.bundle import PICTURES, BundleTrial
from tools.trials.installer import try_installer
from tools.trials.xvfb import start_xvfb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="try the Windows bundle and its installer")
    builder = builders.under_wine() if parser.parse_args().wine else builders.native()
    expect(builder.archive.exists(), f"there is no {builder.archive}: run tools/bundle.py first")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none-such")  # For the player's twin.
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, start_xvfb(Path(scratch)) as xvfb:
        trial = BundleTrial(builder, xvfb, Path(scratch))
        trial.unpack()
        with trial.wine_started():
            trial.try_commands()
            print("The commands work.")
            if trial.wine:
                trial.try_inside_a_zip()
                print("Opened inside a ZIP, the bundle and main.py each show a dialog.")
            trial.try_games()
            trial.compare_starts()
    if trial.wine:
        try_installer(builder)
        print("The installer installs, updates and uninstalls.")
    print(f"{builder.archive.name} passes.")


if __name__ == "__main__":
    finish(main)
