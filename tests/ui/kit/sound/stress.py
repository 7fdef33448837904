"""Works the mixer as hard as it can, and exits with 1 if it locks up. `test_speaker.py` runs it as a program."""

import faulthandler
import random
import sys
import threading
import time

import pygame

from game.paths import ASSETS, SearchPath
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.tunes import PITCHES, frog_sound

SHORT = [f"knock/{kind}-{number}" for kind in ("wood", "felt", "die") for number in (1, 2, 3)]
CLIP = ASSETS / "voice" / "en" / "red.ogg"


def think():
    while True:
        keep_the_interpreter()
        time.sleep(0.002)


def keep_the_interpreter():
    """As drawing does. An effect that ends meanwhile makes the audio thread wait, with its lock in hand."""
    sum(range(100_000))


def stress(steps):
    luck = random.Random(1)
    speaker = Speaker(SearchPath(ASSETS))
    speaker.start()
    assert pygame.mixer.get_init()
    piece = "menu"
    for _ in range(steps):
        faulthandler.dump_traceback_later(30, exit=True)
        keep_the_interpreter()
        speaker.play(luck.choice(SHORT), pan=luck.uniform(-1, 1))
        if luck.random() < 0.1:
            speaker.play(frog_sound(luck.choice(PITCHES), held=True))  # These push others out of memory.
            speaker.speak(CLIP)
        if luck.random() < 0.05:
            piece = luck.choice(["menu", "quack"])
            speaker.adjust(luck.random() < 0.8, 1, 1, 1)
        if luck.random() < 0.05:
            speaker.music.accompany("tunes/twinkle", 0)
        keep_the_interpreter()
        speaker.update()
        keep_the_interpreter()
        speaker.keep_music(piece, 2, resting=luck.random() < 0.3)
    speaker.close()


if __name__ == "__main__":
    sys.setswitchinterval(1)
    threading.Thread(target=think, daemon=True).start()
    stress(int(sys.argv[1]))
    print("done")
