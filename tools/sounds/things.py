"""What the things among the toys do when they are touched."""

from collections.abc import Callable

import numpy as np

from .instruments import bell, boing, breath, bubble, drum, harp, marimba, sparkle, tune, whistle, whoosh, wood
from .waves import Wave, clock, curve, faded, hertz, mix, noise, run, struck, tone, wobble


def sounds() -> dict[str, Wave]:
    return _outdoors() | _playroom() | _house() | _sky() | _paper()


def _outdoors() -> dict[str, Wave]:
    leaves = noise(0.55, 1700, 0.5) * (1 + 0.7 * noise(0.55, 22, seed=3))
    rumble = (noise(1.2, 170, 0.8) + 0.2 * noise(1.2, 500)) * (1 + 0.5 * noise(1.2, 9, seed=2))
    return {
        "drip": bubble(700, 0.08),
        "ripple": mix((0, bubble(440)), (0.12, 0.5 * bubble(587)), (0.22, 0.25 * bubble(784))),
        "bubbles": _scattered(9, 0.6, lambda size: bubble(350 + 600 * size, 0.07)),
        "rain": mix(
            (0, _scattered(38, 1.4, lambda size: bubble(900 + 700 * size, 0.03))), (0, 0.15 * breath(1.5, 1600))
        ),
        "rustle": faded(leaves, 0.08, 0.3),
        "wind": whoosh(1.1, 350, 700, 500, 800, 400),
        "thunder": faded(rumble, 0.06, 0.8),
        "bloom": mix((0, 0.4 * whistle(curve(0.3, 392, 784))), (0.26, sparkle("C6 E6 G6", 0.05))),
        "crackle": _scattered(14, 0.7, lambda size: wood(900 + 900 * size, 0.02)),
        "boat": run(0.3, [_pipe("G4", seconds) + _pipe("C4", seconds) for seconds in (0.22, 0.5)]),
        "reeds": run(0.09, [_pipe(note, 0.3) for note in ("G4", "A4", "C5", "D5", "E5")]),
    }


def _playroom() -> dict[str, Wave]:
    bounces = [(at, (1 - at) * drum(175 + 60 * at, 0.12)) for at in (0, 0.28, 0.48, 0.62, 0.72)]
    honk = faded(tone(curve(0.15, 392, 415, 392), (1, 0.7, 0.6, 0.4, 0.2, 0.1)), 0.012, 0.04)
    toot = [run(0, [_pipe(note, seconds) for note in ("E5", "G5", "A5")]) for seconds in (0.18, 0.45)]
    hum = tone(curve(1, 392, 523, 494, 330), (1, 0.3, 0.2)) * (1 + 0.4 * tone(curve(1, 18, 6)))
    return {
        "ball": mix(*bounces),
        "bounce": mix((0, drum(175, 0.16)), (0.01, 0.3 * boing(262, 330, 0.15, 25))),
        "harp": run(0.055, [harp(f"{letter}{octave}") for octave in (4, 5) for letter in "CDEGA"] + [harp("C6")]),
        "inflate": run(0.3, [whoosh(0.26, centre, centre * 1.4) for centre in (600, 800, 1050)]),
        "blocks": _scattered(8, 0.55, lambda size: wood(400 + 600 * size, 0.08)),
        "boing": boing(175, 392, 0.5, 14),
        "drum": mix(*((at, drum(pitch, 0.18)) for at, pitch in ((0, 196), (0.1, 196), (0.2, 262), (0.36, 147)))),
        "xylophone": tune("C5 D5 E5 G5 A5 C6", 0.07),
        "music-box": sparkle("C6 C6 G6 G6 A6 A6 G6", 0.17, 0.6),
        "squeak": run(0.16, [whistle(curve(0.14, 1100, 1700)), 0.7 * whistle(curve(0.18, 1600, 1000))]),
        "horn": run(0.2, [honk, honk]),
        "train": run(0.24, toot),
        "wind-up": run(0.045, [wood(1000 + 45 * tooth, 0.03) for tooth in range(12)]),
        "spin": faded(hum, 0.1, 0.5),
        "robot": run(0.09, [_beep(note) for note in ("C5", "G5", "E5", "C6", "G4")]),
        "pop": mix((0, struck(noise(0.09, 900, 0.7), 0.002)), (0, drum(262, 0.1))),
        "deflate": faded(tone(curve(0.7, 330, 440, 700), (1, 0.6, 0.4, 0.2)) * wobble(0.7, 34, 0.8), 0.03, 0.2),
        "grow": whistle(curve(0.4, 262, 1047)),
        "shrink": whistle(curve(0.4, 1047, 262)),
    }


def _house() -> dict[str, Wave]:
    hinge = tone(curve(0.55, 330, 470, 400, 560), (0.6, 1, 0.6, 0.3)) * np.sin(np.pi * 42 * clock(0.55)) ** 2
    return {
        "switch": mix((0, wood(1300, 0.03)), (0.05, wood(950, 0.04)), (0.08, 0.25 * bell(hertz("E6"), 0.4))),
        "knock": run(0.16, [mix((0, wood(247, 0.1)), (0, 0.5 * drum(147, 0.08)))] * 3),
        "creak": faded(hinge, 0.06, 0.15),
        "doorbell": run(0.32, [bell(hertz("E5"), 0.7), bell(hertz("C5"), 0.9)]),
        "bell": run(0.06, [bell(hertz("A6"), 0.35)] * 4),
        "clock": run(0.24, [wood(1047, 0.05), wood(784, 0.06)] * 2),
        "puff": run(0.22, [breath(0.2, 600, seed) for seed in range(3)]),
    }


def _sky() -> dict[str, Wave]:
    signal = tone(curve(0.7, 700, 1500, 500, 1100), (1, 0.1)) + 0.3 * noise(0.7, 1500, 0.5)
    return {
        "twinkle": sparkle("E6 A6 G6 C7", 0.07),
        "chime": run(0.11, [bell(hertz(note), 0.8) for note in ("A5", "E6", "C6", "G6", "D6")]),
        "shooting-star": mix((0, 0.4 * whoosh(0.7, 2000, 1400, 700)), (0.05, sparkle("C7 A6 G6 E6 D6 C6", 0.08))),
        "glow": faded(run(0, [tone(hertz(note) * wobble(1, 5, 0.004)) for note in ("C5", "E5", "G5")]), 0.35, 0.55),
        "magic": mix((0, sparkle("C5 E5 G5 A5 C6 E6 G6 A6", 0.045, 0.5)), (0.4, bell(hertz("C7"), 0.6))),
        "whoosh": whoosh(0.4, 500, 1400, 700),
        "radio": faded(signal * wobble(0.7, 13, 0.5), 0.05, 0.2),
        "ping": run(0.22, [level * bell(hertz("G6"), 0.4) for level in (1, 0.4, 0.15)]),
        "firework": mix((0, 0.3 * whistle(curve(0.4, 700, 1800))), (0.42, drum(131, 0.3)), (0.5, 0.4 * _embers())),
    }


def _paper() -> dict[str, Wave]:
    strokes = [breath(0.11, centre, seed) for seed, centre in enumerate((1300, 1700, 1200, 1800))]
    return {
        "scribble": run(0.1, strokes),
        "page": mix((0, whoosh(0.25, 900, 1800)), (0.2, 0.6 * struck(noise(0.06, 1200)))),
        "sticker": mix((0, 0.4 * breath(0.1, 1700)), (0.1, drum(262, 0.08)), (0.13, 0.6 * marimba("C6", 0.3))),
        "ta-da": mix((0, tune("E5 G5", 0.01, 0.15)), (0.15, tune("C5 E5 G5 C6", 0.012, 0.7))),
    }


def _scattered(count: int, seconds: float, sound: Callable[[float], Wave]) -> Wave:
    """Small sounds at uneven times that grow softer. Each is made from a number between 0 and 1."""
    luck = np.random.default_rng(count)
    starts = (np.arange(count) + luck.uniform(0, 0.7, count)) / count
    return mix(*(((at - starts[0]) * seconds, (1 - 0.6 * at) * sound(luck.random())) for at in starts))


def _embers() -> Wave:
    return _scattered(12, 0.5, lambda size: wood(1300 + 600 * size, 0.02))


def _pipe(note: str, seconds: float) -> Wave:
    blown = tone(np.full(len(clock(seconds)), hertz(note)), (1, 0.05, 0.15)) + 0.15 * noise(seconds, 2 * hertz(note))
    return faded(blown, 0.03, seconds / 2)


def _beep(note: str) -> Wave:
    return faded(tone(curve(0.08, hertz(note), hertz(note)), (1, 0, 0.3, 0, 0.1)), 0.006, 0.02)
