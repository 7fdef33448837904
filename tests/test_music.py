"""The scores, and measures of the music that was rendered from them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.ui.kit.sound.tunes import PITCHES, SCALE, TUNES, read_tune
from tools import make_music, make_sounds
from tools.make_music import FOLDER, PIECES
from tools.music import playback, score
from tools.sounds import measure, ogg
from tools.sounds.waves import RATE, samples

ALL = [*PIECES, *(f"tunes/{name}" for name in TUNES)]

SMALL_SCORE = """
tempo: 60
beats: 2
instruments: {harp: {program: 46}}
voicings: {C: C3 G3, G: G2 D3}
patterns: {rocking: 1 2}
sections:
  only:
    chords: C | G
    melody: |
      C4 - . F#4+Bb4
      - G4
form:
  - {section: only, frogs: melody+12}
  - {section: only, harp: rocking}
"""


@cache
def music(name):
    return ogg.read(FOLDER / f"{name}.ogg")


def test_a_score_is_read_as_its_notation_says(tmp_path, monkeypatch):
    monkeypatch.setattr(score, "SCORES", tmp_path)
    (tmp_path / "small.yaml").write_text(SMALL_SCORE)
    small = score.read("small")
    assert [(note.pitch, small.seconds(note.start), note.length) for note in small.notes] == [
        *[(72, 0, 0.5), (78, 1.5, 0.75), (82, 1.5, 0.75), (79, 3, 0.5)],
        *[(48, 4, 0.5), (55, 5, 0.5), (43, 6, 0.5), (50, 7, 0.5)],
    ]


def test_a_staff_with_a_bar_too_few_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(score, "SCORES", tmp_path)
    (tmp_path / "small.yaml").write_text(SMALL_SCORE.replace("- G4", ""))
    with pytest.raises(ValueError, match="melody has 1 bars, but its chords have 2"):
        score.read("small")


@pytest.mark.parametrize("name", ALL)
def test_no_long_note_grinds_a_semitone_above_its_chord(name):
    written = score.read(name)
    long_notes = [note for note in written.notes if note.length * written.beats * written.beat > 0.7]
    grinding = [
        note
        for note in long_notes
        if (note.pitch - 1) % 12 in (tones := {pitch % 12 for pitch in note.chord}) and note.pitch % 12 not in tones
    ]
    assert long_notes
    assert grinding == []


def test_all_the_music_is_shipped_and_leaves_room_in_a_bundle():
    files = list(FOLDER.rglob("*.ogg"))
    assert set(files) == {FOLDER / f"{name}.ogg" for name in ALL}
    assert sum(file.stat().st_size for file in files) < 3_600_000


@pytest.mark.parametrize("name", ALL)
def test_the_music_is_stereo_and_does_not_clip(name):
    left, right = music(name).T
    assert soundfile.info(FOLDER / f"{name}.ogg").samplerate == RATE
    assert 0.2 < np.corrcoef(left, right)[0, 1] < 0.95
    assert measure.peak(music(name)) < -6


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_as_long_as_its_score_and_over_a_minute(name):
    written = score.read(name)
    assert len(music(name)) == samples(written.seconds(written.bars)) > samples(60)


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_stays_well_below_the_effects(name):
    assert -14 < measure.usual_loudness(music(name)[: samples(40)].mean(axis=1)) - make_sounds.LOUDNESS < -9


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_loops_without_a_click_or_a_gap(name):
    piece = music(name)
    assert max(measure.seam(side) for side in piece.T) < -65
    assert min(measure.peak(piece[: samples(0.02)]), measure.peak(piece[-samples(0.02) :])) > -60


@pytest.mark.parametrize("name", PIECES)
def test_the_mixer_joins_a_pieces_end_to_its_start_sample_for_sample(name):
    assert playback.seam_as_played(FOLDER / f"{name}.ogg") < -80


def test_a_gap_of_one_millisecond_at_the_seam_would_be_noticed(monkeypatch):
    piece = music("menu")
    with_gap = np.concatenate([piece[-samples(0.5) :], np.zeros((samples(0.001), 2)), piece[: samples(0.5)]])
    monkeypatch.setattr(playback, "_record", lambda *_, **__: with_gap)
    assert playback.seam_as_played(FOLDER / "menu.ogg") > -40


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_in_step_with_its_score_and_its_accompaniment(name):
    tune = read_tune(name)
    assert tune == make_music.tune(name), "run tools/make_music.py"
    assert len(music(f"tunes/{name}")) / RATE == pytest.approx(tune.seconds, abs=0.01)


@pytest.mark.parametrize("name", TUNES)
def test_the_frogs_can_sing_a_tune_and_it_ends_at_home(name):
    tune = read_tune(name)
    assert {note.pitch for note in tune.notes} <= set(SCALE) <= set(PITCHES)
    assert tune.notes[-1].pitch % 12 == 0
