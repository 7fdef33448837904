"""The settings file, beside other running copies and other people's edits."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from game.files import patiently
from game.storage.settings import Settings, SettingsFile
from game.storage.shared_file import Damaged, Unreadable

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-1.json"


def holding(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data.encode() if isinstance(data, str) else data)
    return SettingsFile(home)


def test_two_copies_keep_each_others_settings(home):
    one, other = SettingsFile(home), SettingsFile(home)
    start = one.load()
    one.save(start, replace(start, sound=False))
    other.save(start, replace(start, speed="fast"))
    assert one.load() == Settings(sound=False, speed="fast")


def test_the_new_music_starts_as_quiet_as_the_sounds_and_then_goes_its_own_way(home):
    file = holding(home, '{"format": 1, "effects_volume": 25}')
    before = file.load()
    assert (before.music_volume, file.trouble) == (25, None)
    file.save(before, replace(before, effects_volume=100))
    assert file.load() == Settings(music_volume=25)


def test_settings_that_are_written_at_the_same_moment_stay_whole(home):
    def change(number):
        SettingsFile(home).save(Settings(), Settings(voice_volume=number))
        return json.loads(patiently((home / "settings.json").read_bytes))["format"]

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(change, range(40))) == {1}
    assert list(home.iterdir()) == [home / "settings.json"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "7",
        '{"format": 1, "speed": "warp"}',
        '{"format": 1, "window": [1]}',
        '{"format": 1, "quack": {"players": 3}}',
        '{"format": 1, "quack": []}',
        "[" * 50_000,
    ],
    ids=lambda text: text[:30],
)
def test_damaged_settings_fall_back_to_the_defaults_and_are_kept_aside(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert SettingsFile(home).load() == Settings()
    assert (home / "set-aside" / "settings.json").read_text() == text


def test_unknown_settings_survive_and_a_newer_file_is_left_alone(home):
    home.mkdir()
    file = SettingsFile(home)
    file.path.write_text('{"format": 1, "later": 5}')
    file.save(Settings(), Settings(sound=False))
    assert json.loads(file.path.read_bytes())["later"] == 5
    file.path.write_text('{"format": 2, "sound": "loud"}')
    file.save(file.load(), Settings(sound=False))
    assert file.path.read_text() == '{"format": 2, "sound": "loud"}'


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('"speed": "Fast"', {"speed": "fast"}),
        ('"voice_volume": 80.0', {"voice_volume": 80}),
        ('"music_volume": "30"', {"music_volume": 30}),
        ('"captions": "Yes"', {"captions": True}),
        ('"voice_volume": 101', {}),
        ('"voice_volume": true', {}),
        ('"voice_volume": NaN', {}),
        ('"position": [-1900, 20.0]', {"position": (-1900, 20)}),
        ('"window": [-1900, 20]', {}),
        ('"seen": ["a", 5, "b"]', {"seen": ("a", "b")}),
        ('"speed": fast', {}),
        ('"speed": "fast",', {"speed": "fast"}),
        ('"speed": "fast" "captions": true', {"speed": "fast", "captions": True}),
    ],
)
def test_one_odd_value_costs_no_other_and_is_told_once(home, typed, kept):
    text = f'{{"format": 1, "sound": false, {typed}, "language": "nl"}}'
    file = holding(home, text)
    assert file.load() == Settings(sound=False, language="nl", **kept)
    assert file.trouble.copy.read_text() == text
    assert file.load() == Settings(sound=False, language="nl", **kept)
    assert file.trouble is None


def test_settings_without_a_format_are_read(home):
    assert holding(home, '{"sound": false}').load() == Settings(sound=False)


def test_a_cut_off_file_keeps_what_came_before_the_cut_and_misreads_nothing(home):
    data = SAMPLE.read_bytes()
    whole = vars(holding(home, data).load())
    for cut in range(1, data.index(b'"seen"'), 9):
        for key, value in vars(holding(home, data[:cut]).load()).items():
            followed = data[:cut].partition(f'\n "{key}"'.encode())[2].count(b'\n "')
            assert value == whole[key] or (value == getattr(Settings(), key) and not followed)
    assert holding(home, data[: data.index(b"spring")]).load().seen == ("lesson quack",)
    assert holding(home, '{"format": 1, "voice_volume": 8').load().voice_volume == 100


def test_a_damaged_file_that_cannot_be_copied_aside_is_not_replaced(home):
    file = holding(home, '{"format": 1, "sound": false, "speed": "warp"}')
    (home / "set-aside").touch()
    assert file.load() == Settings(sound=False)
    assert file.trouble == Damaged('speed: unknown speed "warp": choose from slow, normal, fast')
    with pytest.raises(FileExistsError):
        file.save(Settings(), Settings(captions=True))
    assert "warp" in file.path.read_text()


def test_an_unreadable_file_gives_the_defaults_and_its_cause(home):
    (home / "settings.json").mkdir(parents=True)
    file = SettingsFile(home)
    assert file.load() == Settings()
    assert isinstance(file.trouble, Unreadable)


def test_copies_that_save_at_the_same_moment_keep_all_that_each_has_seen(home):
    def see(number):
        SettingsFile(home).save(Settings(), Settings(seen=(f"tile {number}",)))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(see, range(12)))
    assert set(SettingsFile(home).load().seen) == {f"tile {number}" for number in range(12)}


def test_what_one_copy_forgets_is_forgotten_and_the_rest_stays(home):
    file = holding(home, '{"format": 1, "seen": ["a", "theirs"]}')
    file.save(Settings(seen=("a",)), Settings(seen=("b",)))
    assert file.load().seen == ("theirs", "b")
