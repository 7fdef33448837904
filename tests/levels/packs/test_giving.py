import errno
import os
import sys
import zipfile

import pygame
import pytest

from game.cli import main
from game.levels import limits
from game.levels.library import Library
from game.levels.packs.giving import Present, wrap
from game.levels.problems import LevelError
from game.paths import SHIPPED_LEVELS
from tools.autoplay.photos import jpeg

RAMP = "strips: [. 8 ., 6 . 7, 5 4 .]"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900"><rect width="9" height="9"/></svg>'
PARTY = f"""# yaml-language-server: $schema=/home/ann/levels.schema.json
doodle:  # as on page 3
  cake: {{title: "Cake #1/2", theme: Photos\\Cake.jpg, {RAMP}}}  # from C:\\Users\\ann
  sand: {{theme: beach, {RAMP}}}
trail:
  title: Party
  picture: cover.svg
  stops: [cake, {{level: sand, picture: toys/duck}}]
"""


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def library_of(home):
    return Library(SHIPPED_LEVELS, home / "levels")


def own_packs(home):
    return library_of(home).own_packs


def give_pack(home):
    return wrap(Present.of_pack(own_packs(home)[0]), home)


def give_level(home, text=f"title: My ramp, {RAMP}", name="mine"):
    put(home / "levels", {f"{name}.yaml": f"doodle:\n  {name}: {{{text}}}\n"})
    entry = next(entry for entry in library_of(home).entries("doodle") if entry.level.name == name)
    return wrap(Present.of_level(entry.level, entry.path), home).path


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def party(home):
    folder = home / "levels" / "party"
    photo = jpeg(pygame.Surface((16, 16)), 6, remark=b"GPS of ann")
    used = {"levels.yaml": PARTY, "photos/cake.jpg": photo, "cover.svg": SVG, "themes/beach/backdrop.svg": SVG}
    unused = ["photos/bath.jpg", "diary.txt", "themes/beach/old.svg", "themes/other/backdrop.svg"]
    put(folder, used | dict.fromkeys(unused, SVG))
    return folder


def test_a_pack_takes_along_what_it_uses_and_nothing_private(home, party):
    before = {path: path.read_bytes() for path in party.rglob("*.*")}
    given = members(give_pack(home).path)
    assert set(given) == {"levels.yaml", "pack.json", "photos/cake.jpg", "cover.svg", "themes/beach/backdrop.svg"}
    assert [name for name, data in given.items() if b"ann" in data or bytes(home) in data] == []
    assert b"# as on page 3" in given["levels.yaml"]
    assert {path: path.read_bytes() for path in party.rglob("*.*")} == before


def test_the_friend_gets_the_same_trail(home, party, tmp_path):
    library_of(tmp_path / "friend").add_file(give_pack(home).path)
    (received,) = own_packs(tmp_path / "friend")
    assert received.file.trail == own_packs(home)[0].file.trail
    assert [*received.file.problems, *received.file.warnings] == []


def test_a_theme_from_the_data_folder_goes_along(home, tmp_path, monkeypatch):
    put(home / "art", {"themes/doodle/beach/backdrop.svg": SVG})
    present = give_level(home, f"theme: beach, {RAMP}")
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "friend"))
    assert library_of(tmp_path / "friend").add_file(present).levels[0].theme == "beach"


def test_a_newer_present_replaces_the_older_and_two_friends_stay_apart(tmp_path):
    ann, ben, friend = (tmp_path / name for name in ("ann", "ben", "friend"))
    library_of(friend).add_file(give_level(ann))
    library_of(friend).add_file(give_level(ben, f"title: My ramp, dice: 4, {RAMP}"))
    library_of(friend).add_file(give_level(ann, f"title: My ramp, dice: 7, {RAMP}"))
    assert sorted(pack.file.levels[0].board.dice for pack in own_packs(friend)) == [4, 7]
    assert [path.name for path in (ann / "presents").iterdir()] == ["my-ramp.zip"]


def test_a_present_that_is_passed_on_is_still_the_same(home, tmp_path):
    first = give_level(tmp_path / "ann")
    library_of(home).add_file(first)
    assert members(give_pack(home).path) == members(first)


def test_no_other_file_is_written_over(home):
    put(home / "presents", {"my-ramp.zip": "someone's work"})
    assert [give_level(home, name=name).name for name in "aba"] == ["my-ramp-2.zip", "my-ramp-3.zip", "my-ramp-2.zip"]


@pytest.mark.parametrize(("title", "name"), [("../../x: *?", "x"), ("NUL", "nul-level"), ("Ёж", "ёж"), ("!", "level")])
def test_a_title_stays_text(home, title, name):
    assert give_level(home, f'title: "{title}", {RAMP}') == home / "presents" / f"{name}.zip"


def test_a_damaged_photo_is_left_out_and_named(home, party):
    put(party, {"photos/cake.jpg": b"\xff\xd8\xff\xe1\x10\x00Exif GPS of ann"})
    wrapped = give_pack(home)
    assert wrapped.left_out == ["photos/cake.jpg"]
    assert b"ann" not in wrapped.path.read_bytes()


def test_a_full_disk_is_named_and_leaves_the_earlier_present_alone(home, party, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    earlier = give_pack(home).path
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(LevelError, match=r"presents: No space left"):
        give_pack(home)
    assert list(earlier.parent.iterdir()) == [earlier]
    assert "levels.yaml" in members(earlier)


@pytest.mark.parametrize(("limit", "most"), [("PACK_FILES", 4), ("PACK_BYTES", 900)])
def test_what_the_friends_game_would_refuse_is_not_written(home, party, monkeypatch, limit, most):
    present = Present.of_pack(own_packs(home)[0])
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(LevelError, match=r"more than|larger than"):
        wrap(present, home)
    assert list((home / "presents").iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot have the file")
def test_a_name_that_windows_cannot_have_is_not_given(home):
    put(home / "levels", {"why?.svg": SVG})
    with pytest.raises(LevelError, match="rename it"):
        give_level(home, f"theme: 'why?.svg', {RAMP}")


def test_a_pack_with_a_mistake_is_not_given(home, party):
    put(party, {"levels.yaml": PARTY.replace("theme: beach", "dice: 99")})
    with pytest.raises(LevelError, match="line 4"):
        give_pack(home)


@pytest.mark.parametrize("path", ["/home/ann/a.jpg", "'C:/Users/ann/a.jpg'", "../ann.jpg"])
def test_a_path_to_a_picture_elsewhere_is_not_given_away(home, party, path):
    put(party, {"levels.yaml": PARTY.replace("cover.svg", path)})
    with pytest.raises(LevelError, match="outside the folder"):
        give_pack(home)
    with pytest.raises(LevelError, match="outside the folder"):
        give_level(home, f"theme: {path}, {RAMP}")


@pytest.mark.parametrize("what", ["party", "PARTY", "{party}", "{party}/levels.yaml"])
def test_the_command_gives_what_the_button_gives(home, party, capsys, what):
    by_button = give_pack(home).path
    assert main(["give", what.format(party=party)]) == 0
    assert capsys.readouterr().out == f"{by_button}\n"


def test_the_command_gives_one_level_to_another_folder(party, tmp_path, capsys):
    assert main(["give", "cake", "--to", str(tmp_path / "stick")]) == 0
    assert set(members(tmp_path / "stick" / "cake-1-2.zip")) == {"levels.yaml", "pack.json", "photos/cake.jpg"}
    assert main(["give", "nothing"]) == 1
    assert "there is no file or folder 'nothing'" in capsys.readouterr().err


CRAB = {
    "themes/beach/toys.yaml": "toys: {crab: {at: [9, 9], size: 90}}",
    "themes/beach/crab.yaml": "stories:\n  - all: [{time: 1, hop: 9}]",
    "themes/beach/crab.svg": SVG,
}


def test_a_themes_own_toys_reach_the_friend_and_are_never_taken_for_levels(home, party, tmp_path):
    put(party, CRAB)
    put(home / "levels", CRAB | {"themes/beach/snip.ogg": "", "themes/old/a.yaml": f"doodle:\n  a: {{{RAMP}}}"})
    friend = library_of(tmp_path / "friend")
    wrapped = give_pack(home)
    assert wrapped.other_levels == []
    assert (friend.add_file(wrapped.path).pack.folder / "themes/beach/crab.yaml").exists()
    for library in (library_of(home), friend):
        assert (library.problems, library.warnings) == ([], [])
    assert home / "levels/themes/old/a.yaml" in library_of(home).files


def test_check_names_a_mistake_in_a_themes_toys(home, party, capsys):
    put(party, CRAB | {"themes/beach/crab.yaml": "stories:\n  - all: [{tme: 1}]"})
    for place in (party, give_pack(home).path):
        assert main(["check", str(place)]) == 0
        assert f"{place / 'themes/beach/crab.yaml'}:2:1: warning: " in capsys.readouterr().err


@pytest.mark.parametrize("command", ["check", "give"])
def test_a_second_levels_file_is_named_as_left_out(party, capsys, command):
    put(party, {"more.yaml": f"doodle:\n  more: {{{RAMP}}}"})
    assert main([command, str(party)]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert ("more.yaml" in line, "left out" in line) == (True, True)
