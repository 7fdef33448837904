import time

import pygame
import pytest

from game.paths import asset_path
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.voice import Voice
from game.ui.kit.text.words import Words


@pytest.fixture
def deaf_speaker(home):
    """One whose device was never opened."""
    speaker = Speaker(asset_path(home))
    yield speaker
    speaker.close()


@pytest.fixture
def speaker(deaf_speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    deaf_speaker.start()
    yield deaf_speaker
    deaf_speaker.close()
    pygame.mixer.quit()


@pytest.fixture
def words(home):
    words = Words(asset_path(home), pytest.fail)
    words.choose("en")
    return words


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def voice(deaf_speaker, words, home, warnings):
    """It is heard if the test asks for `speaker` too."""
    return Voice(deaf_speaker, words, asset_path(home), lambda text: warnings.append(words(text)))


@pytest.fixture
def hear(speaker, voice):
    """Speaks a line, and gives the length of the clip that reaches the device, or 0."""

    def hear(line):
        pygame.mixer.stop()
        voice.interrupt(line)
        while speaker.speaking and not speaker.line_seconds:
            time.sleep(0.001)
            speaker.update()
        return speaker.line_seconds

    return hear
