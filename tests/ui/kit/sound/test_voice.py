"""The shipped clips, measured since no test can listen to them, and the order in which Voice plays lines."""

import numpy as np
import pygame
import pytest

from game.paths import ASSETS, SearchPath
from game.ui.app.wiring import close_services, open_services
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.text.words import Words, spoken
from tools import make_sounds
from tools.languages import ledger
from tools.languages.messages import spoken_lines
from tools.languages.scoring import share_out, word_errors
from tools.languages.synthesis import VOICES
from tools.sounds import measure, ogg
from tools.sounds.waves import samples

FOLDER = ASSETS / "voice"
RED, GREEN, BLUE, PLAY = spoken("Red!"), spoken("Green!"), spoken("Blue!"), spoken("Play")

each_voice = pytest.mark.parametrize("language", VOICES)


@pytest.mark.parametrize("language", [*VOICES, "nl"])
def test_lines_share_a_clip_only_if_they_have_the_same_words(language):
    words = Words(SearchPath(ASSETS), pytest.fail)
    words.choose(language)
    in_the_clip = {line.clip_name: words(line) for line in spoken_lines()}
    assert [line for line in spoken_lines() if word_errors(words(line), in_the_clip[line.clip_name])] == []


def test_a_spoken_line_holds_nothing_that_a_clip_cannot_know():
    english = Words(SearchPath(), pytest.fail)
    assert [line for line in spoken_lines() if "{" in english(line)] == []


def test_every_spoken_line_has_a_clip_in_each_voice_and_no_clip_is_stray():
    shipped = {file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.*")}
    assert shipped == {f"{language}/{line.clip_name}.ogg" for language in VOICES for line in spoken_lines()}


@each_voice
def test_the_clips_say_what_the_catalogue_says_now(language):
    words = Words(SearchPath(ASSETS), pytest.fail)
    words.choose(language)
    clips = ledger.read(language)
    # The ledger has words for numbers, and spelling those out takes a package that only the voice tool has.
    texts = {line.clip_name: words(line) for line in spoken_lines() if not any(map(str.isdigit, words(line)))}
    assert [name for name, text in texts.items() if word_errors(text, clips[name].text)] == []


@each_voice
def test_each_voice_was_understood(language):
    assert ledger.error_rate(ledger.read(language).values()) <= ledger.MOST_ERRORS


@each_voice
def test_clips_are_trimmed_unclipped_and_a_little_louder_than_the_effects(language):
    # They are all levelled by one function, and decoding every one would take half a minute.
    for file in sorted((FOLDER / language).iterdir())[::12]:
        wave = ogg.read(file)
        audible = np.flatnonzero(np.abs(wave) > 0.004)
        assert 1 < measure.loudness(wave) - make_sounds.LOUDNESS < 5, file
        assert measure.peak(wave) < -1, file
        assert max(audible[0], len(wave) - audible[-1]) < samples(0.35), file


def test_the_games_mixer_plays_a_clip(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker(SearchPath(ASSETS))
    speaker.start()
    try:
        speaker.speak(FOLDER / "en" / "red.ogg")
        assert speaker.speaking
        speaker.close()  # Waits for the clip to be decoded.
        speaker.update()
        assert pygame.mixer.Channel(0).get_sound().get_length() > 0.2
    finally:
        pygame.mixer.quit()


def test_a_transcript_is_shared_out_among_its_clips():
    texts = ["Pip wins!", "Shoot", "Two frogs left.", "Back"]
    assert share_out(texts, "Pip wings. Two frogs, left. Back up") == ["pip wings", "", "two frogs left", "back up"]


@pytest.mark.parametrize(("heard", "errors"), [("roll THE die", 0), ("roll die", 1), ("role the die now", 2), ("", 3)])
def test_wrong_missing_and_extra_words_are_errors(heard, errors):
    assert word_errors("Roll the die!", heard) == errors


class Loudspeaker(Speaker):
    """Notes what it is given, and goes on speaking until the test says otherwise."""

    speaking = False

    def __init__(self, assets):
        super().__init__(assets)
        self.files = []

    def speak(self, file, on_failure):
        self.files.append(file)
        self.speaking = True

    @property
    def said(self):
        return [file.stem for file in self.files]


@pytest.fixture
def services(home, monkeypatch):
    monkeypatch.setattr("game.ui.app.wiring.Speaker", Loudspeaker)
    services = open_services(home)
    yield services
    close_services(services)


def finish_line(services):
    services.speaker.speaking = False
    services.voice.update(0.1)


def record(file):
    file.parent.mkdir(parents=True)
    file.touch()
    return file


def test_one_line_plays_at_a_time(services):
    services.voice.say(RED)
    services.voice.say(GREEN)
    services.voice.update(0.1)
    assert services.speaker.said == ["red"]
    finish_line(services)
    assert services.speaker.said == ["red", "green"]


def test_a_line_that_waited_too_long_is_dropped(services):
    services.voice.interrupt(RED)
    services.voice.say(GREEN)
    services.voice.update(5)
    services.voice.say(BLUE)
    finish_line(services)
    assert services.speaker.said == ["red", "blue"]


def test_an_interruption_drops_what_was_waiting(services):
    services.voice.say(RED)
    services.voice.interrupt(GREEN)
    finish_line(services)
    assert services.speaker.said == ["green"]


def test_a_buttons_name_does_not_talk_over_the_game(services):
    services.voice.interrupt(RED)
    services.voice.read_out(PLAY)
    finish_line(services)
    assert services.speaker.said == ["red"]


def test_repeating_says_the_last_line_and_not_a_buttons_name(services):
    services.voice.interrupt(RED)
    finish_line(services)
    services.voice.read_out(PLAY)
    services.voice.repeat()
    assert services.speaker.said == ["red", "play", "red"]


def test_a_parents_recording_comes_before_ours(services, home):
    recording = record(home / "voice" / "en" / "red.wav")
    services.voice.interrupt(RED)
    services.voice.interrupt(GREEN)
    assert services.speaker.files == [recording, FOLDER / "en" / "green.ogg"]


def test_a_language_without_a_voice_speaks_only_what_a_parent_recorded(services, home):
    recording = record(home / "voice" / "nl" / "red.mp3")
    services.preferences.change(language="nl")
    services.voice.interrupt(RED)
    services.voice.interrupt(GREEN)
    assert services.speaker.files == [recording]
