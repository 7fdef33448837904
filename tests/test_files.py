from pathlib import Path

import pytest

from game import files
from game.files import sweep_drafts, write_atomically
from game.storage.settings import Settings, SettingsFile


def link(place, target):
    try:
        place.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")
    if not place.is_symlink():
        pytest.skip("this system has no links")
    return place


@pytest.mark.parametrize("named_late", [False, True])
def test_a_link_stays_and_its_target_is_written(tmp_path, named_late):
    target = tmp_path / "cloud" / "level.yaml"
    write_atomically(target, b"old")
    place = link(tmp_path / "link.yaml", Path("cloud", "level.yaml"))
    written = write_atomically(tmp_path / "x", b"new", lambda: place) if named_late else write_atomically(place, b"new")
    assert (written, place.is_symlink(), target.read_bytes()) == (place, True, b"new")
    assert list(tmp_path.rglob("*.tmp")) == []


def test_damaged_settings_behind_a_link_are_mended_there(home, tmp_path):
    target = tmp_path / "shared.json"
    target.write_text('{"format": 1, "speed": "Slow"}')
    home.mkdir()
    place = link(home / "settings.json", target)
    assert SettingsFile(home).load() == Settings(speed="slow")
    assert place.is_symlink()
    assert '"slow"' in target.read_text()


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    refusals = [PermissionError(13, "Access is denied")] * 15
    replace = Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    assert write_atomically(tmp_path / "game.json", b"move").read_bytes() == b"move"


def test_sweeping_takes_our_drafts_and_nothing_else(tmp_path):
    for name in (".0123456789ab.tmp", "notes.tmp", ".mine.tmp"):
        (tmp_path / name).touch()
    sweep_drafts(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".mine.tmp", "notes.tmp"]


def test_a_draft_that_another_copy_sweeps_up_is_written_again(tmp_path):
    def swept_meanwhile():
        sweep_drafts(tmp_path)
        return tmp_path / "game.json"

    assert write_atomically(tmp_path / "game.json", b"move", swept_meanwhile).read_bytes() == b"move"
