"""Synthesises every sound of the game into assets/sounds, and prints what the decoded files measure."""

import argparse
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import numpy as np

from tools.sounds import choir, creatures, effects, measure, ogg, things
from tools.sounds.waves import RATE, Wave, samples

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

LOUDNESS = -20
"""Low enough for the sharpest sounds to peak well below full scale, and for a few to play at once."""
_HIGHEST_PEAK = -6.7
TRIM = {"click": -3, "spend": -2, "shake": -3, "hint": -2, "fanfare": 2}
"""Decibels off the common level: what is heard all the time holds back, and the win stands out."""
FOLDER_TRIM = {"knock": -4, "toy": -2}
"""The same for all in a folder. A toy stays behind the game."""


def recipes() -> dict[str, Wave]:
    shots = effects.buttons() | effects.table() | effects.doodlers() | effects.tiles() | effects.frogs()
    shots |= effects.knocks() | choir.concert() | choir.singers()
    shots |= {f"toy/{name}": wave for name, wave in (creatures.sounds() | things.sounds()).items()}
    # The codec smears a sharp start, which must not reach the file's first sample.
    return {name: np.pad(wave, samples(0.008)) for name, wave in shots.items()}


def levelled(name: str, wave: Wave) -> Wave:
    loudness = LOUDNESS + TRIM.get(name, 0) + FOLDER_TRIM.get(name.partition("/")[0], 0)
    gain: float = 10 ** (min(loudness - measure.loudness(wave), _HIGHEST_PEAK - measure.peak(wave)) / 20)
    return gain * wave


def describe(name: str, path: Path) -> str:
    wave = ogg.read(path)
    edge = measure.ends(wave)
    pitch = f"{measure.pitch(wave):8.1f}" if name.startswith(("croak", "frog/", "bell")) else ""
    sizes = f"{len(wave) / RATE:8.2f}{path.stat().st_size / 1000:8.1f}"
    return f"{name:16}{sizes}{measure.peak(wave):8.1f}{measure.loudness(wave):8.1f}{edge:8.0f}{pitch}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="somewhere else to write them")
    folder: Path = parser.parse_args().folder
    print(" " * 16 + "".join(f"{title:>8}" for title in ("seconds", "kB", "peak dB", "loud dB", "edge dB", "Hz")))
    for name, wave in recipes().items():
        path = folder / f"{name}.ogg"
        path.parent.mkdir(parents=True, exist_ok=True)
        ogg.write(path, levelled(name, wave))
        print(describe(name, path))


if __name__ == "__main__":
    main()
