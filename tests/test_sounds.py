"""Measures the shipped sounds, decoded, since no test can listen to them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.paths import ASSETS
from game.rules.doodle.tiles import KINDS
from game.rules.quack.board import COLOURS
from game.ui.kit.sound.tunes import PITCHES, SCALE, frog_sound, xylophone_sound
from tools import make_sounds
from tools.sounds import creatures, measure, ogg, things
from tools.sounds.waves import RATE, clock, samples

FOLDER = ASSETS / "sounds"

EFFECTS = [
    "click", "nope", "turn", "dice", "spend", "hop", "land", "fall", "thud", "push", "bump", "slide", "lift", "draw",
    "take", "poof", *KINDS,
    "shot", "leap", "plop", "splash", "back", "pick-up", "whistle", "hint", "undo", "fanfare",
    *(f"croak-{colour}" for colour in COLOURS),
]  # fmt: skip
BELLS = [f"bell-{colour}" for colour in COLOURS]
KNOCKS = ["shake", *(f"knock/{kind}-{number}" for kind in ("wood", "felt", "die") for number in (1, 2, 3))]
SINGERS = [frog_sound(pitch, held) for pitch in PITCHES for held in (False, True)]
BARS = [xylophone_sound(pitch) for pitch in SCALE]
TOYS = [f"toy/{name}" for name in creatures.sounds() | things.sounds()]
ALL = [*EFFECTS, *BELLS, *KNOCKS, *SINGERS, *BARS, *TOYS]

# As MIDI numbers: 60 is the middle C.
CHOIR = {"green": 55, "brown": 57, "purple": 60, "red": 62, "orange": 64, "yellow": 67, "pink": 69, "white": 72}


@cache
def sound(name):
    return ogg.read(FOLDER / f"{name}.ogg")


def midi(hertz):
    return 69 + 12 * np.log2(hertz / 440)


def spectrum(name):
    """The pitches in a sound, and the share of its energy at each."""
    energy = np.abs(np.fft.rfft(sound(name))[1:]) ** 2
    return np.fft.rfftfreq(len(sound(name)), 1 / RATE)[1:], energy / energy.sum()


def those(names, faulty):
    return [name for name in names if faulty(sound(name))]


def test_the_measures_agree_with_a_known_tone():
    tone = 0.5 * np.cos(2 * np.pi * 500 * clock(1))
    assert measure.peak(tone) == pytest.approx(-6, abs=0.1)
    assert measure.loudness(tone) == pytest.approx(-9, abs=0.5)
    assert measure.pitch(tone) == pytest.approx(500, abs=0.5)
    assert measure.ends(tone) == pytest.approx(-6, abs=0.1)
    assert measure.seam(tone) < -70
    assert measure.seam(tone[:-20]) > -20


def test_every_sound_is_shipped_as_a_small_mono_file():
    files = list(FOLDER.rglob("*.ogg"))
    assert {file.relative_to(FOLDER).with_suffix("").as_posix() for file in files} == set(ALL)
    assert {(info.channels, info.samplerate) for info in map(soundfile.info, files)} == {(1, 44100)}
    assert sum(file.stat().st_size for file in files) < 7000 * len(files)


def test_nothing_clips_even_when_it_plays_twice_at_once():
    assert those(ALL, lambda wave: measure.peak(2 * wave) >= 0) == []


def test_the_effects_are_evenly_loud():
    assert those(EFFECTS + BELLS + SINGERS + BARS, lambda wave: abs(measure.loudness(wave) + 20.5) > 3) == []


def test_toys_and_knocks_are_heard_but_stay_behind_the_game():
    assert those(TOYS + KNOCKS, lambda wave: not -27 < measure.loudness(wave) < -21) == []


def test_no_sound_is_shrill():
    spectra = {name: spectrum(name) for name in ALL}
    assert [name for name, (pitches, shares) in spectra.items() if shares[pitches > 4000].sum() >= 0.02] == []


def test_no_effect_starts_or_ends_with_a_click():
    assert those(ALL, lambda wave: measure.ends(wave) > -50) == []


@pytest.mark.parametrize(("name", "seconds"), [("dice", 0.8), ("fall", 0.6), ("croak-red", 0.3), ("fanfare", 2)])
def test_a_sound_is_as_long_as_its_clip(name, seconds):
    assert len(sound(name)) / RATE == pytest.approx(seconds, abs=0.02)


@pytest.mark.parametrize("moment", [0.25, 0.5, 0.65])
def test_the_dice_are_heard_when_they_bounce(moment):
    before, after = (sound("dice")[samples(start) :][: samples(0.03)] for start in (moment - 0.03, moment))
    assert measure.peak(after) > measure.peak(before) + 12


@pytest.mark.parametrize("colour", COLOURS)
def test_each_colour_croaks_its_own_note_of_the_pentatonic_scale(colour):
    assert midi(measure.pitch(sound(f"croak-{colour}"))) == pytest.approx(CHOIR[colour], abs=0.1)


@pytest.mark.parametrize("colour", COLOURS)
def test_a_lilys_bell_rings_an_octave_above_its_frog(colour):
    assert midi(measure.pitch(sound(f"bell-{colour}"))) == pytest.approx(CHOIR[colour] + 12, abs=0.1)


@pytest.mark.parametrize("held", [False, True])
def test_the_frogs_sing_in_tune(held):
    sung = [midi(measure.pitch(sound(frog_sound(pitch, held)))) for pitch in PITCHES]
    assert sung == pytest.approx(list(PITCHES), abs=0.1)


def test_the_xylophone_is_in_tune_an_octave_above_the_frogs():
    assert [midi(measure.pitch(sound(name))) - 12 for name in BARS] == pytest.approx(list(SCALE), abs=0.1)


def test_the_fanfare_is_in_the_key_of_the_croaks():
    pitches, shares = spectrum("fanfare")
    in_key = np.isin(np.round(midi(pitches)) % 12, [note % 12 for note in CHOIR.values()])
    assert shares[in_key].sum() > 0.9


def test_the_recipes_make_the_shipped_sounds(tmp_path):
    recipes = make_sounds.recipes()
    assert recipes.keys() == set(ALL)
    for name, wave in recipes.items():
        ogg.write(tmp_path / "made.ogg", make_sounds.levelled(name, wave))
        # Not byte for byte: another release of the encoder rounds differently.
        difference = ogg.read(tmp_path / "made.ogg") - sound(name)
        assert difference.std() < 0.2 * sound(name).std(), name
