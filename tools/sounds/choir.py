"""The frogs' choir, the lilies' bells and the fanfare. The colours' notes are pentatonic, so that none clash."""

import numpy as np

from game.ui.kit.sound.tunes import PITCHES, SCALE, frog_sound, xylophone_sound

from .instruments import bell, drum, marimba, sparkle, tune, voice, xylophone
from .waves import Wave, clock, curve, faded, hertz, mix, run, tone, wobble

CHOIR = {
    "green": "G3", "brown": "A3", "purple": "C4", "red": "D4",
    "orange": "E4", "yellow": "G4", "pink": "A4", "white": "C5",
}  # fmt: skip


def concert() -> dict[str, Wave]:
    croaks = {f"croak-{colour}": _croak(hertz(note)) for colour, note in CHOIR.items()}
    bells = {f"bell-{colour}": bell(2 * hertz(note), 1.1) for colour, note in CHOIR.items()}
    return croaks | bells | {"fanfare": _fanfare()}


def singers() -> dict[str, Wave]:
    short = {frog_sound(pitch): _sung(pitch, 0.36) for pitch in PITCHES}
    held = {frog_sound(pitch, held=True): _sung(pitch, 0.85) for pitch in PITCHES}
    bars = {xylophone_sound(pitch): xylophone(2 * _hertz(pitch), 0.55) for pitch in SCALE}
    return short | held | bars


def _hertz(number: int) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def _sung(number: int, seconds: float) -> Wave:
    """'Kwaa'. It scoops up to the note with a rattle, and then clears, so that a tune can be told by it."""
    time = clock(seconds)
    centre = _hertz(number)
    scoop = 1 - 0.07 * np.exp(-time / 0.015)
    vibrato = wobble(seconds, 5.5, 0.012 * np.clip((time - 0.25) / 0.25, 0, 1))
    mouth = (centre + 500) * (1.35 - 0.8 * np.exp(-time / 0.04)) * curve(seconds, 1, 1, 0.75)
    roughness = 0.25 + 0.55 * np.exp(-time / 0.12)
    rattle = 1 - roughness * np.sin(np.pi * 38 * time) ** 2
    return faded(voice(centre * scoop * vibrato, mouth) * rattle * curve(seconds, 1, 0.7), 0.012, seconds * 0.35)


def _croak(pitch: float) -> Wave:
    """'Rib-bit'. The throat rattles and the mouth moves, but the pitch holds, so that frogs can sing together."""

    def syllable(seconds: float, *mouth: float) -> Wave:
        rattle = 0.3 + np.sin(np.pi * 36 * clock(seconds)) ** 4
        sung = voice(pitch * curve(seconds, 0.985, 1, 1, 1, 1), (pitch + 450) * curve(seconds, *mouth))
        return faded(sung * rattle, 0.012, 0.04)

    return mix((0, 0.8 * syllable(0.11, 0.8, 1.2)), (0.13, syllable(0.17, 1, 1.7, 1.1)))


def _fanfare() -> Wave:
    def horn(note: str, seconds: float) -> Wave:
        pitch = hertz(note) * wobble(seconds, 6, curve(seconds, 0, 0.006))
        return mix((0, 0.45 * faded(tone(pitch, (1, 0.45, 0.2, 0.08)), 0.02, seconds * 0.6)), (0, marimba(note)))

    melody = [(0, "G4", 0.12), (0.13, "C5", 0.12), (0.26, "E5", 0.12), (0.39, "G5", 0.25), (0.65, "E5", 0.12)]
    return mix(
        *((start, horn(note, seconds)) for start, note, seconds in melody),
        (0.78, horn("G5", 0.12)),
        (0.91, horn("C6", 1.09)),
        (0.91, 0.4 * run(0.015, [horn(note, 1) for note in ("C4", "G4", "E5")])),
        (0, 0.5 * tune("C4 E4", 0.39)),
        (0.91, 0.6 * drum(hertz("C3"), 0.4)),
        (1.1, 0.25 * sparkle("E6 G6 A6 C7", 0.09, 0.6)),
    )
