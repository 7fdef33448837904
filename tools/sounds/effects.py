"""A sound for each thing that happens. Whatever has a pitch is in C major, so that sounds that overlap agree."""

import numpy as np

from .instruments import boing, bubble, drum, marimba, sparkle, tune, voice, whistle, whoosh, wood
from .waves import Wave, curve, faded, hertz, mix, noise, run, samples, struck, tone, wobble


def buttons() -> dict[str, Wave]:
    return {
        "click": wood(hertz("G5"), 0.09),
        "nope": run(0.17, [_hum("E4", 0.11), _hum("C4", 0.17)]),
        "turn": mix((0, tune("G4 C5", 0.14, 0.5)), (0, 0.3 * sparkle("G5 C6", 0.14, 0.6))),
        "hint": sparkle("E6 G6 E6 A6", 0.08),
        "undo": mix((0, marimba("G5", 0.12)[::-1]), (0.11, tune("E5 C5", 0.07, 0.22))),
    }


def table() -> dict[str, Wave]:
    return {
        "dice": _dice(),
        "spend": run(0.06, [wood(hertz("C6")), wood(hertz("G5"), 0.09)]),
        "slide": mix((0, _cardboard(0.36)), (0.31, 0.7 * wood(330, 0.09))),
        "lift": mix((0, wood(392)), (0.02, 0.8 * whoosh(0.45, 400, 800, 1500))),
        "draw": mix((0, 0.35 * _cardboard(0.14)), (0.1, bubble(440)), (0.16, 0.7 * marimba("G5", 0.25))),
        "take": mix((0, tune("C5 E5 G5", 0.06)), (0.18, 0.8 * sparkle("C6", 0))),
        "poof": mix((0, struck(noise(0.35, 650, 0.8), 0.025)), (0, 0.4 * bubble(260))),
    }


def knocks() -> dict[str, Wave]:
    """Three of each kind, so that a throw does not sound like a machine."""
    sounds = {"shake": mix(*((start, level * wood(1100 + 4000 * start, 0.04)) for start, level in _RATTLE[:4]))}
    for number, size in enumerate((1, 1.11, 0.9), 1):
        sounds[f"knock/wood-{number}"] = mix((0, wood(880 * size, 0.06)), (0, 0.8 * wood(270 * size, 0.11)))
        sounds[f"knock/felt-{number}"] = mix((0, drum(185 * size, 0.08)), (0, 0.4 * struck(noise(0.05, 600 * size))))
        sounds[f"knock/die-{number}"] = mix((0, wood(1450 * size, 0.04)), (0.011, 0.4 * wood(1750 * size, 0.03)))
    return sounds


def doodlers() -> dict[str, Wave]:
    return {
        "hop": faded(tone(curve(0.16, 294, 784), (1, 0.2, 0.05)), 0.01, 0.1),
        "land": mix((0, drum(196, 0.14)), (0, 0.35 * wood(523))),
        "fall": whistle(np.geomspace(hertz("E6"), hertz("E4"), samples(0.6))),
        "thud": mix((0, drum(131, 0.25)), (0, 0.3 * struck(noise(0.12, 400))), (0.17, 0.35 * drum(165, 0.14))),
        "push": mix((0, drum(220, 0.14)), (0.05, 0.5 * faded(voice(curve(0.2, 523, 784, 587), 1100), 0.02, 0.1))),
        "bump": mix((0, wood(392, 0.14)), (0.02, 0.5 * boing(330, 196, 0.35, 16))),
    }


def tiles() -> dict[str, Wave]:
    saucer = curve(0.7, 523, 880, 659) * wobble(0.7, 11, 0.08)
    gargle = voice(curve(0.55, 147, 220, 131), curve(0.55, 400, 900, 700, 350)) * wobble(0.55, 19, 0.6)
    whirlpool = curve(0.8, 784, 330, 131) * wobble(0.8, 9, 0.12)
    whirr = tone(curve(0.65, 196, 330, 392), (1, 0.5, 0.3, 0.1)) + 0.5 * noise(0.65, 900)
    return {
        "spring": boing(220, 587, 0.5, 21),
        "trampoline": mix((0, drum(131, 0.2)), (0.05, boing(147, 392, 0.6, 11))),
        "shoes": run(0.11, [boing(392, 659, 0.13, 30), boing(523, 880, 0.2, 30)]),
        "propeller": faded(whirr * (1 + tone(curve(0.65, 12, 30)) * 0.85), 0.06, 0.25),
        "rocket": mix((0, whoosh(0.8, 300, 600, 1200, 2000)), (0.08, 0.5 * whistle(curve(0.65, 262, 1319)))),
        "shield": mix((0, bubble(262, 0.14)), (0.05, 0.5 * sparkle("C5 G5 C6 E6", 0.02, 0.8) * wobble(0.86, 9, 0.3))),
        "ufo": faded(tone(saucer, (1, 0.1)), 0.06, 0.3),
        "monster": faded(gargle, 0.04, 0.2),
        "black_hole": mix((0, faded(tone(whirlpool, (1, 0.3, 0.1)), 0.05, 0.3)), (0.78, 1.5 * bubble(330, 0.12))),
        "shot": mix((0, 0.6 * wood(659, 0.05)), (0, struck(tone(curve(0.25, 1319, 440, 330), (1, 0.1))))),
    }


def frogs() -> dict[str, Wave]:
    return {
        "pick-up": mix((0, 0.6 * bubble(392, 0.06)), (0.03, whistle(curve(0.12, 523, 784)))),
        "whistle": faded(tone(curve(0.4, 1480, 1568, 1568) * wobble(0.4, 32, 0.025)) * wobble(0.4, 32, 0.4), 0.02, 0.1),
        "leap": whistle(curve(0.24, 392, 880)),
        "plop": mix((0, 0.5 * drum(196, 0.08)), (0.01, bubble(330, 0.13))),
        "splash": _splash(),
        "back": run(0.11, [mix((0, marimba(note, 0.25)), (0, 0.4 * bubble(300))) for note in ("A4", "G4", "E4", "G4")]),
    }


def _hum(note: str, seconds: float) -> Wave:
    return faded(voice(hertz(note) * curve(seconds, 1.02, 0.97), 550), 0.015, 0.06)


def _cardboard(seconds: float) -> Wave:
    grain = 1 + 0.35 * noise(seconds, 45, seed=1)
    return 0.5 * faded((noise(seconds, 650) + 0.3 * noise(seconds, 1700)) * grain, seconds / 4, seconds / 3)


def _dice() -> Wave:
    """A rattle in the hand, three bounces in time with the dice on screen, and a last rocking."""
    luck = np.random.default_rng(6)
    rattle = [(start, level * wood(luck.uniform(1100, 1700), 0.04)) for start, level in _RATTLE]
    clacks = [
        (start + lag, level * (1 - 12 * lag) * wood(luck.uniform(750, 1400), 0.06))
        for start, level in _BOUNCES
        for lag in (0, 0.014, 0.033)
    ]
    tabletop = [(start, 0.7 * level * wood(240, 0.11)) for start, level in _BOUNCES]
    return mix(*rattle, *clacks, *tabletop)


_RATTLE = ((0, 0.25), (0.04, 0.2), (0.09, 0.25), (0.14, 0.15), (0.38, 0.12), (0.73, 0.18), (0.76, 0.1))
_BOUNCES = ((0.25, 1), (0.5, 0.7), (0.65, 0.45))


def _splash() -> Wave:
    luck = np.random.default_rng(2)
    drops = [(at, (0.75 - at) * bubble(luck.uniform(500, 1200), 0.07)) for at in np.linspace(0.1, 0.52, 8)]
    return mix((0, bubble(196, 0.16)), (0.02, 0.8 * struck(noise(0.55, 1500, 0.7), 0.03)), *drops)
