"""Music and effects on SDL's dummy device, and a tune's timekeeping."""

import os
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.paths import ASSETS, asset_path
from game.ui.kit.sound.decoding import SoundCache
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.tunes import PITCHES, Performance, frog_sound, read_tune

FRAME = 1 / 60


@pytest.fixture
def loaded(monkeypatch):
    """The names of the files that were opened for streaming."""
    names = []
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda file: (names.append(file.stem), load(file)))
    return names


def levels(speaker, piece, seconds, resting=False):
    """What is heard of the music on each frame."""
    heard = []
    for _ in range(round(seconds / FRAME)):
        speaker.keep_music(piece, FRAME, resting)
        heard.append(pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0)
    return heard


def largest_step(heard):
    return max(abs(after - before) for before, after in pairwise(heard))


def test_a_piece_fades_in_to_its_own_volume(speaker):
    speaker.adjust(True, effects_volume=1, voice_volume=1, music_volume=0.5)
    heard = levels(speaker, "menu", 2)
    assert (heard[0], heard[-1]) == (0, 0.5)
    assert largest_step(heard) < 0.02


def test_one_piece_fades_out_before_the_next_fades_in(speaker, loaded):
    heard = levels(speaker, "menu", 2) + levels(speaker, "quack", 2)
    assert loaded == ["menu", "quack"]
    assert (min(heard[100:]), heard[-1]) == (0, 1)
    assert largest_step(heard) < 0.07


def test_the_music_gives_way_to_the_voice_and_comes_back(speaker, monkeypatch):
    heard = levels(speaker, "menu", 2)
    monkeypatch.setattr(Speaker, "speaking", True)
    heard += levels(speaker, "menu", 0.3)
    lowered = heard[-1]
    monkeypatch.setattr(Speaker, "speaking", False)
    between_lines = levels(speaker, "menu", 0.4)
    heard += between_lines + levels(speaker, "menu", 2)
    assert 0.2 < lowered == max(between_lines) < 0.5
    assert heard[-1] == 1
    assert largest_step(heard) < 0.07


@pytest.mark.parametrize(("played", "goes_on_at"), [(30, 30), (3000, 0)])
def test_the_music_stops_at_rest_and_goes_on_from_there(speaker, monkeypatch, played, goes_on_at):
    levels(speaker, "menu", 2)
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: played * 1000)
    levels(speaker, "menu", 2.2, resting=True)
    assert not pygame.mixer.music.get_busy()
    assert levels(speaker, "menu", 2)[-1] == 1
    assert speaker.music.accompany("menu", 0) == goes_on_at + played


def test_the_mixer_never_locks_up(tmp_path):
    # The disk driver can be run faster than real time, so that many more effects end.
    driver = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "out"), "SDL_DISKAUDIODELAY": "1"}
    environment = os.environ | driver | {"PYTHONPATH": str(ASSETS.parent)}
    command = [sys.executable, Path(__file__).with_name("stress.py"), "200"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(("on", "music_volume"), [(False, 1), (True, 0)])
def test_music_that_is_turned_off_is_not_decoded(speaker, on, music_volume):
    levels(speaker, "menu", 2)
    speaker.adjust(on, 1, 1, music_volume)
    levels(speaker, "menu", FRAME)
    assert not pygame.mixer.music.get_busy()
    speaker.adjust(True, 1, 1, 1)
    assert levels(speaker, "menu", 2)[-1] == 1


def test_a_users_music_that_cannot_be_played_is_tried_once_and_ours_plays(speaker, home, loaded):
    (home / "music").mkdir(parents=True)
    (home / "music" / "menu.ogg").write_text("no music")
    assert levels(speaker, "menu", 2)[-1] == 1
    assert loaded == ["menu", "menu"]


def test_a_users_sound_stands_in_for_ours_if_it_can_be_played(speaker, home):
    (home / "sounds").mkdir(parents=True)
    shutil.copyfile(ASSETS / "sounds" / "fanfare.ogg", home / "sounds" / "click.ogg")
    (home / "sounds" / "fanfare.ogg").write_text("no sound")
    effects = SoundCache(asset_path(home))
    assert effects.get("click").get_length() == effects.get("fanfare").get_length() > 1.9
    assert effects.get("no such sound") is None


def test_only_the_sounds_that_were_played_last_stay_in_memory(speaker, home):
    effects = SoundCache(asset_path(home))
    click = effects.get("click")
    for pitch in PITCHES:
        assert effects.get(frog_sound(pitch, held=True))
        assert effects.get("click") is click
    assert 5 < effects.kept_seconds <= 6


def test_a_tune_is_sung_whole_with_no_sound_device(deaf_speaker):
    performance = Performance(deaf_speaker, read_tune("twinkle"))
    sung = []
    while not performance.over:
        for note in performance.update(FRAME):
            assert performance.time == pytest.approx(note.start, abs=FRAME * 1.01)
            sung.append(note)
        deaf_speaker.keep_music("quack", FRAME)
    assert tuple(sung) == performance.tune.notes
    assert [note.pitch for note in sung[:7]] == [60, 60, 67, 67, 69, 69, 67]


def test_the_accompaniment_plays_only_while_the_tune_is_kept_going(speaker, loaded):
    levels(speaker, "quack", 2)
    performance = Performance(speaker, read_tune("twinkle"))
    while performance.time < performance.tune.first_beat:
        performance.update(FRAME)
        heard = levels(speaker, "quack", FRAME)
    assert (loaded, heard) == (["quack", "twinkle"], [1])
    levels(speaker, "quack", 1)
    assert loaded == ["quack", "twinkle", "quack"]


def test_after_a_stall_the_frogs_catch_up_with_the_accompaniment(speaker, monkeypatch):
    performance = Performance(speaker, read_tune("twinkle"))
    performance.update(FRAME)
    levels(speaker, "", FRAME)
    tenth = performance.tune.notes[9]
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 1000 * tenth.start)
    assert performance.update(FRAME) == [tenth]
