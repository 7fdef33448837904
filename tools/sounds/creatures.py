"""What the animals and people among the toys say when they are touched."""

import numpy as np

from .instruments import breath, bubble, call, whistle, whoosh, wood
from .waves import Wave, clock, curve, faded, hertz, mix, noise, run, struck, tone, wobble


def sounds() -> dict[str, Wave]:
    return _birds() | _beasts() | _small_fry() | _moods()


def _birds() -> dict[str, Wave]:
    quack = call(0.17, (300, 330, 260), (900, 1500, 1100), rattle=70)
    crow = [call(0.12, (pitch, pitch), (1100, 1400), rattle=45) for pitch in (523, 659, 587)]
    return {
        "bird": run(0.12, [whistle(curve(0.08, pitch, pitch * 1.25)) for pitch in (2100, 2350, 2100, 2640)]),
        "chick": run(0.16, [whistle(curve(0.1, 2300, 2800, 2100))] * 3),
        "cuckoo": run(0.3, [_hoot(hertz("G5"), 0.18), _hoot(hertz("E5"), 0.3)]),
        "owl": mix((0, _hoot(392, 0.2)), (0.32, 0.7 * _hoot(370, 0.1)), (0.46, _hoot(349, 0.45))),
        "duck": run(0.22, [quack, 0.8 * quack]),
        "swan": run(0.26, [call(0.2, (pitch * 0.9, pitch, pitch), (800, 1200)) for pitch in (392, 523)]),
        "heron": call(0.35, (200, 240, 170), (1000, 1300, 800), rattle=48),
        "rooster": run(0.14, [*crow, call(0.55, (698, 784, 740, 587), (1300, 1500, 900), rattle=45)]),
        "flutter": faded(noise(0.5, 900) * np.sin(np.pi * 15 * clock(0.5)) ** 4, 0.04, 0.25),
    }


def _beasts() -> dict[str, Wave]:
    bark = call(0.13, (260, 380, 220), (500, 950, 500), rattle=60)
    return {
        "cat": call(0.6, (520, 740, 690, 480), (1900, 1500, 1000, 600)),
        "purr": faded(noise(0.9, 260) * np.sin(np.pi * 24 * clock(0.9)) ** 4 * curve(0.9, 1, 0.3, 0.8), 0.08, 0.25),
        "dog": run(0.22, [bark, bark]),
        "cow": call(0.9, (123, 147, 147, 110), (250, 500, 650, 350)),
        "sheep": call(0.6, (300, 330, 294), (700, 1300, 1200), rattle=13),
        "goat": run(0.3, [call(seconds, (392, 440, 370), (900, 1600, 1500), rattle=17) for seconds in (0.22, 0.5)]),
        "elephant": call(0.7, (330, 587, 622, 523), (900, 1900, 2000, 1400), rattle=55) + 0.12 * breath(0.7, 1500),
        "snap": mix((0, 0.3 * whoosh(0.14, 500, 1100)), (0.13, wood(520, 0.09)), (0.33, 0.7 * wood(440, 0.09))),
        "mouse": run(0.1, [whistle(curve(0.07, 1900, 2600, 2200))] * 3),
        "teddy": call(0.65, (175, 196, 165, 131), (400, 750, 600, 350), rattle=26),
        "roar": call(0.6, (131, 196, 110), (450, 950, 500), rattle=31) + 0.2 * breath(0.6, 800),
        "turtle": run(0.3, [call(0.24, (147, 165), (350, 500)), call(0.35, (196, 147), (550, 350))]),
        "otter": run(0.09, [call(0.07, (pitch, pitch * 1.3), (1500, 1900)) for pitch in (880, 988, 880, 1175)]),
        "whale": faded(tone(curve(1.5, 220, 392, 523, 330, 294), (1, 0.4, 0.15)) * wobble(1.5, 4, 0.2), 0.3, 0.5),
        "toad": run(0.26, [call(0.2, (110, 131, 104), (400, 700, 450), rattle=28)] * 2),
        "alien": run(0.1, [call(0.09, (pitch, pitch * 1.4), (700, 1800)) for pitch in (523, 784, 440, 880, 659)]),
    }


def _small_fry() -> dict[str, Wave]:
    chirp = run(0.036, [faded(np.sin(2 * np.pi * hertz("G7") * clock(0.028)), 0.01, 0.016)] * 3)
    buzz = tone(curve(0.75, 196, 233, 185, 220) * wobble(0.75, 9, 0.02), (1, 0.8, 0.6, 0.5, 0.3, 0.2, 0.1))
    wings = tone(curve(0.5, 110, 147, 123), (0.4, 0.7, 0.6, 0.5, 0.4)) + 0.4 * noise(0.5, 1400)
    return {
        "cricket": run(0.24, [chirp] * 3),
        "bee": faded(buzz * curve(0.75, 0.4, 1, 0.5, 0.8), 0.1, 0.25),
        "dragonfly": faded(wings * wobble(0.5, 33, 0.7), 0.08, 0.25),
        "fish": mix((0, bubble(330)), (0.06, 0.5 * whistle(curve(0.25, 523, 1047, 784))), (0.42, bubble(220, 0.15))),
        "snail": faded(tone(curve(0.6, 262, 392, 330, 440), (1, 0.2)) * wobble(0.6, 8, 0.4), 0.15, 0.2),
        "scurry": run(0.05, [wood(pitch, 0.035) for pitch in (1200, 1400) * 4]),
    }


def _moods() -> dict[str, Wave]:
    snore = faded(noise(0.55, 300) * np.sin(np.pi * 30 * clock(0.55)) ** 4, 0.3, 0.1)
    gasps = run(0.26, [call(0.18, (392, 466), (800, 1000)), call(0.26, (440, 622), (850, 1150))])
    bite = struck(noise(0.09, 1300, 0.5) * (1 + 0.6 * noise(0.09, 90)), 0.004)
    return {
        "giggle": run(0.105, [call(0.08, (pitch * 1.1, pitch), (1500, 1200)) for pitch in (784, 740, 698, 622, 659)]),
        "hello": run(0.18, [call(0.15, (659, 784), (600, 800)), call(0.28, (659, 640), (800, 500))]),
        "whee": call(0.5, (440, 880, 988, 784), (500, 1800, 2000)),
        "hmm": call(0.35, (262, 247, 349), (300, 350)),
        "uh-uh": run(0.17, [call(0.11, (349, 349), (650, 600)), call(0.15, (294, 262), (650, 550))]),
        "yawn": call(0.95, (294, 440, 330, 196), (500, 1000, 800, 350)) + 0.1 * breath(0.95, 900),
        "snore": mix((0, snore), (0.62, 0.35 * whistle(curve(0.4, 1047, 659)))),
        "sneeze": mix((0, 0.6 * gasps), (0.6, struck(noise(0.25, 1700, 0.5), 0.008))),
        "hiccup": mix((0, 0.5 * bubble(220, 0.05)), (0.04, call(0.08, (523, 988), (900, 1700)))),
        "burp": mix((0, call(0.32, (110, 131, 98), (450, 800, 500), rattle=34)), (0.34, 0.5 * bubble(330))),
        "munch": run(0.17, [bite, 0.8 * bite, bite]),
        "slurp": mix((0, whoosh(0.4, 500, 900, 1700) * wobble(0.4, 26, 0.7)), (0.42, bubble(240, 0.12))),
        "kiss": mix((0, 0.4 * call(0.14, (330, 392), (300, 350))), (0.15, bubble(900, 0.06))),
        "cheer": mix(*((at, call(0.6, (low, 1.5 * low, 1.33 * low), (1700, 1000, 1500))) for at, low in _CROWD)),
    }


_CROWD = ((0, 392), (0.04, 330), (0.07, 523), (0.11, 440), (0.13, 262))


def _hoot(pitch: float, seconds: float) -> Wave:
    blown = tone(pitch * curve(seconds, 0.96, 1, 0.97), (1, 0.1, 0.05)) + 0.06 * noise(seconds, pitch * 2)
    return faded(blown, seconds / 4, seconds / 2)
