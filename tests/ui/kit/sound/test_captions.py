import numpy as np
import soundfile

from game.ui.kit.text.words import spoken

RED, GREEN, PLAY = spoken("Red!"), spoken("Green!"), spoken("Play")
LONG = spoken("Roll the die. One of your frogs jumps on each lily of that colour.")


def test_a_line_is_shown_for_its_time_with_no_sound_device(voice):
    voice.interrupt(RED)
    voice.update(voice.caption.seconds - 0.1)
    assert voice.caption.line == RED
    voice.update(0.2)
    assert voice.caption is None


def test_a_longer_line_stays_longer(voice):
    voice.interrupt(RED)
    short = voice.caption.seconds
    voice.interrupt(LONG)
    assert voice.caption.seconds > short + 3


def test_silent_lines_are_shown_one_after_another_and_hold_nothing_up(voice, speaker, words):
    words.choose("nl")
    voice.interrupt(RED)
    voice.say(GREEN)
    voice.update(0.1)
    assert (voice.caption.line, voice.busy) == (RED, False)
    voice.update(voice.caption.seconds)
    assert voice.caption.line == GREEN


def test_an_interruption_replaces_what_is_shown_and_what_waits(voice):
    voice.interrupt(RED)
    voice.say(GREEN)
    voice.update(0.1)
    voice.interrupt(LONG)
    assert voice.caption.line == LONG
    voice.update(10)
    assert voice.caption is None


def test_a_silent_buttons_name_does_not_push_a_line_away(voice):
    voice.interrupt(RED)
    voice.read_out(PLAY)
    assert voice.caption.line == RED
    voice.update(10)
    voice.read_out(PLAY)
    assert (voice.caption.line, voice.caption.is_label) == (PLAY, True)


def test_a_caption_lasts_as_long_as_a_slow_recording(voice, hear, home):
    (home / "voice" / "en").mkdir(parents=True)
    soundfile.write(home / "voice" / "en" / "red.wav", np.zeros(8000 * 20), 8000)
    hear(RED)
    voice.update(0.1)
    assert 20 < voice.caption.seconds < 21
