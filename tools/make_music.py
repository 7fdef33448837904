"""Renders the scores in tools/music/scores into assets/music, and prints what the decoded files measure.

Beside the `dev` packages it needs the Fluid R3 sound font (Debian's fluid-soundfont-gm) and:

    pip install --no-deps tinysoundfont
"""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import numpy as np

from game.paths import ASSETS
from game.ui.kit.sound.tunes import TUNES, Note, Tune
from tools.music import score as scores
from tools.music.band import SOUND_FONT, Band
from tools.music.playback import seam_as_played
from tools.music.score import CHOIR, Score
from tools.sounds import measure, ogg
from tools.sounds.waves import RATE, Wave, curve, samples

FOLDER = ASSETS / "music"
PIECES = ("menu", "doodle", "quack")

PIECE_LOUDNESS = -31
"""Eleven decibels below the effects."""
TUNE_LOUDNESS = -25
"""Five below the frogs, whom it accompanies."""
_LARGEST_SEAM = -68
_LEAD_IN = 0.4
"""Seconds of silence before a tune, in which the game fades out the piece before it."""
_RING_OUT = 1.5


def looped(band: Band, score: Score) -> Wave:
    """Whatever rings past the end comes round at the start."""
    wave = band.play(score)
    length = samples(score.seconds(score.bars))
    wave[: len(wave) - length] += wave[length:]
    return _levelled(wave[:length], PIECE_LOUDNESS)


def write_loop(file: Path, loop: Wave) -> None:
    """The codec's errors differ at the file's two ends, so cuts before the first beat are tried until they meet."""
    for early in np.arange(0.04, 0.2, 0.005):
        ogg.write_music(file, np.roll(loop, samples(early), axis=0))
        if _seam(ogg.read(file)) < _LARGEST_SEAM:
            return
    sys.exit(f"{file} clicks at its seam, wherever it is cut. Let its last bar end more quietly.")


def _seam(loop: Wave) -> float:
    return max(measure.seam(side) for side in loop.T)


def accompaniment(band: Band, score: Score) -> Wave:
    wave = band.play(score)[: samples(score.seconds(score.bars) + _RING_OUT)]
    wave[-samples(_RING_OUT) :] *= curve(_RING_OUT, 1, 0)[:, np.newaxis]
    return np.pad(_levelled(wave, TUNE_LOUDNESS), ((samples(_LEAD_IN), 0), (0, 0)))


def tune(name: str) -> Tune:
    """What the game needs to sing it."""
    score = scores.read(f"tunes/{name}")
    notes = []
    for note in score.notes:
        if note.instrument == CHOIR:
            start = score.seconds(note.start)
            seconds = score.seconds(note.start + note.length) - start
            notes.append(Note(round(_LEAD_IN + start, 3), round(seconds, 3), note.pitch, note.phrase))
    whole = round(_LEAD_IN + score.seconds(score.bars) + _RING_OUT, 3)
    return Tune(name, whole, _LEAD_IN, round(score.beat, 5), tuple(notes))


def _as_json(tune: Tune) -> str:
    """One note to a line."""
    facts = {key: value for key, value in asdict(tune).items() if key not in ("name", "notes")}
    notes = ",\n".join(f"  {json.dumps(note._asdict())}" for note in tune.notes)
    return f'{json.dumps(facts).removesuffix("}")}, "notes": [\n{notes}\n]}}\n'


def _levelled(wave: Wave, loudness: float) -> Wave:
    gain: float = 10 ** ((loudness - measure.usual_loudness(wave.mean(axis=1))) / 20)
    return gain * wave


def describe(name: str) -> str:
    file = FOLDER / f"{name}.ogg"
    wave = ogg.read(file)
    figures = [len(wave) / RATE, file.stat().st_size / 1000, measure.peak(wave)]
    figures.append(measure.usual_loudness(wave.mean(axis=1)))
    if name in PIECES:
        figures += [_seam(wave), seam_as_played(file)]
    return f"{name:20}" + "".join(f"{figure:10.1f}" for figure in figures)


def main() -> None:
    names = [*PIECES, *(f"tunes/{name}" for name in TUNES)]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=names, help="one score")
    parser.add_argument("--sound-font", type=Path, default=SOUND_FONT, help="where FluidR3_GM.sf2 is")
    arguments = parser.parse_args()
    if not arguments.sound_font.is_file():
        sys.exit(f"{arguments.sound_font} is missing.\nSee --help for what this tool needs.")
    try:
        band = Band(arguments.sound_font)
    except ModuleNotFoundError as error:
        sys.exit(f"{error}\nSee --help for what this tool needs.")
    (FOLDER / "tunes").mkdir(parents=True, exist_ok=True)
    titles = ("seconds", "kB", "peak dB", "loud dB", "seam dB", "mixer dB")
    print(" " * 20 + "".join(f"{title:>10}" for title in titles))
    chosen = [arguments.only] if arguments.only else names
    for name in chosen:
        file = FOLDER / f"{name}.ogg"
        if name in PIECES:
            write_loop(file, looped(band, scores.read(name)))
        else:
            ogg.write_music(file, accompaniment(band, scores.read(name)))
            notes = _as_json(tune(name.removeprefix("tunes/")))
            file.with_suffix(".json").write_text(notes, encoding="utf-8", newline="\n")
        print(describe(name), flush=True)


if __name__ == "__main__":
    main()
