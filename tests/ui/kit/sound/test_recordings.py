"""A parent's own recordings, in the shapes in which they arrive."""

import os
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.paths import ASSETS
from game.ui.kit.text.words import spoken

RED = spoken("Red!")
OWN = pytest.approx(3, abs=0.1)
M4A = b"\0\0\0\x1cftypM4A \0\0\2\0M4A isomiso2" + bytes(500)


def shipped():
    return pytest.approx(soundfile.info(ASSETS / "voice" / "en" / "red.ogg").duration, abs=0.03)


def write(home, name, content):
    file = home / "voice" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file


def record(home, name, kind="WAV", subtype=None, seconds=3):
    file = write(home, name, b"")
    soundfile.write(file, 0.1 * np.sin(np.arange(16000 * seconds) / 9), 16000, subtype, format=kind)
    return file


@pytest.mark.parametrize(
    ("name", "kind", "subtype"),
    [
        ("en/red.WAV", "WAV", None),
        ("en/red.opus", "OGG", "OPUS"),
        ("en/red.flac", "FLAC", None),
        ("en/red.aiff", "AIFF", None),
        ("en/red.mp3", "WAV", None),
        ("en/Red!.ogg", "OGG", "VORBIS"),
        ("en/red.wav.wav", "WAV", None),
        ("EN/red.wav", "WAV", None),
        ("en-GB/red.wav", "WAV", None),
    ],
)
def test_a_recording_is_played(hear, home, warnings, name, kind, subtype):
    record(home, name, kind, subtype)
    assert hear(RED) == OWN
    assert warnings == []


@pytest.mark.parametrize(
    ("name", "content"),
    [("red.m4a", M4A), ("red.mp3", M4A), ("red.wav", b""), ("red.ogg", b"OggS" + bytes(99))],
    ids=["m4a", "m4a renamed", "empty", "damaged"],
)
def test_what_cannot_be_played_gives_the_shipped_voice_and_one_notice(hear, home, warnings, name, content):
    write(home, f"en/{name}", content)
    assert [hear(RED), hear(RED)] == [shipped(), shipped()]
    assert len(warnings) == 1
    assert f"voice/en/{name} can't be played" in warnings[0]


@pytest.mark.parametrize("seconds", [0, 180])
def test_a_recording_of_nothing_or_of_minutes_is_passed_over(hear, home, warnings, seconds):
    record(home, "en/red.wav", seconds=seconds)
    assert hear(RED) == shipped()
    assert len(warnings) == 1


def test_a_wav_whose_length_was_never_written_does_not_abort_the_program(hear, home, warnings):
    file = record(home, "en/red.wav")
    header, mark, rest = file.read_bytes().partition(b"data")
    file.write_bytes(header + mark + bytes(4) + rest[4:])
    assert hear(RED) == shipped()
    assert len(warnings) == 1


def test_a_converted_copy_beside_the_original_is_played(hear, home, warnings):
    write(home, "en/red.m4a", M4A)
    record(home, "en/red.wav")
    assert hear(RED) == OWN
    assert warnings == []


def test_a_mended_recording_is_played_without_a_new_start(hear, home):
    os.utime(write(home, "en/red.wav", M4A), (0, 0))
    assert hear(RED) == shipped()
    record(home, "en/red.wav")
    assert hear(RED) == OWN


@pytest.mark.parametrize(("name", "cause"), [("red.wav", "folder voice/en"), ("en/rood.wav", "name of a line")])
def test_a_recording_that_can_never_be_heard_gets_a_notice(hear, home, warnings, name, cause):
    record(home, name)
    assert [hear(RED), hear(RED)] == [shipped(), shipped()]
    assert len(warnings) == 1
    assert name in warnings[0]
    assert cause in warnings[0]


def test_other_files_are_left_alone(hear, home, warnings):
    for name in ("en/._red.wav", "en/red.txt", "en/Thumbs.db", "notes.txt", "nl"):
        write(home, name, b"anything")
    assert hear(RED) == shipped()
    assert warnings == []


@pytest.mark.parametrize("closed", ["voice", "voice/en"])
def test_an_unreadable_folder_gives_the_shipped_voice_and_one_notice(hear, home, warnings, monkeypatch, closed):
    record(home, "en/red.wav")
    iterdir = Path.iterdir

    def refuse(folder):
        if folder == home / closed:
            raise PermissionError(13, "Permission denied", str(folder))
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", refuse)
    assert [hear(RED), hear(RED)] == [shipped(), shipped()]
    assert warnings == [f"The folder {home / closed} can't be read (Permission denied)."]
