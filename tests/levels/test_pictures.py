import io
import json
import os
import shutil
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.levels.library import Library
from game.levels.pictures import brought_along
from game.levels.reader import read_levels
from game.levels.themes import files_used, find_theme
from game.levels.tiled.exporting import export_map
from game.levels.tiled.importing import import_map
from game.match import Match, Player
from game.paths import SHIPPED_LEVELS
from game.pictures.finding import file_named
from game.rules import Setup
from game.storage.record import Record, decode, encode

DRAWING = '<svg viewBox="0 0 1600 900"><rect width="9" height="9" fill="{}"/></svg>'


def photo(kind="JPEG", colour="red"):
    file = io.BytesIO()
    Image.new("RGB", (32, 24), colour).save(file, kind)
    return file.getvalue()


def pack(folder, theme, files):
    text = f"quack:\n  party:\n    lilies: {{red: 2}}\n    theme: {theme}\n"
    for name, content in (files | {"levels.yaml": text}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_levels(folder / "levels.yaml")


def theme(level):
    return find_theme(level.game, level.theme, level.folder)


@pytest.mark.parametrize(
    ("named", "stored"),
    [
        ("cake.jpg", "Cake.JPG"),
        ("My photos\\the cake.jpg", "My photos/the cake.jpg"),
        ("gâteau торт.jpg", unicodedata.normalize("NFD", "gâteau торт.jpg")),
        ("cake.png", "cake.png"),
        ("cake", "cake.jpg"),
    ],
)
def test_a_picture_is_found_however_its_name_is_spelt(tmp_path, named, stored):
    file = pack(tmp_path, named, {stored: photo()})
    assert file.problems == file.warnings == []
    assert file_named(theme(file.levels[0]).photo).samefile(tmp_path / stored)


def vast_png():
    return photo("PNG")[:16] + (9000).to_bytes(4) * 2 + photo("PNG")[24:]


@pytest.mark.parametrize(
    ("named", "files", "cause"),
    [
        ("cake.jpg", {}, "there is no picture 'cake.jpg'"),
        ("cake.jpg", {"cake.jpg.png": photo()}, "did you mean 'cake.jpg.png'"),
        ("cake.jpg", {"cake.jpg": photo()[:-9]}, "damaged"),
        ("cake.png", {"cake.png": photo("PNG")[:-20]}, "damaged"),
        ("cake.png", {"cake.png": vast_png()}, "64 million pixels"),
        ("cake.png", {"cake.png": b""}, "no picture that the game can read"),
        ("cake.svg", {"cake.svg": "<svg"}, "not SVG"),
        ("../secret.jpg", {"../secret.jpg": photo()}, "outside"),
        ("a\\..\\..\\secret.jpg", {"../secret.jpg": photo(), "a/b": ""}, "outside"),
        ("C:\\secret.jpg", {}, "outside"),
        ("/secret.jpg", {}, "outside"),
    ],
)
def test_a_picture_that_cannot_be_shown_is_a_warning_and_the_usual_theme(tmp_path, named, files, cause):
    file = pack(tmp_path / "pack", named, files)
    (warning,) = file.warnings
    assert (warning.line, file.problems) == (4, [])
    assert cause in warning.message
    assert theme(file.levels[0]) == find_theme("quack", "dusk")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_no_link_leads_out_of_a_pack_and_no_pipe_is_read(tmp_path):
    folder = tmp_path / "pack"
    pack(tmp_path / "other", "beach", {"cake.jpg": photo(), "themes/beach/backdrop.svg": DRAWING})
    folder.mkdir()
    (folder / "link.jpg").symlink_to(tmp_path / "other/cake.jpg")
    (folder / "themes").symlink_to(tmp_path / "other/themes")
    os.mkfifo(folder / "pipe.jpg")
    for name in ("link.jpg", "pipe.jpg", "beach"):
        assert find_theme("quack", name, folder) == find_theme("quack", "dusk")
        assert files_used("quack", name, folder) == {}


def test_a_themes_files_are_checked_and_only_those_in_use_travel(tmp_path):
    files = {"toys.yaml": "like: night\ntoys: {crab: {at: [9, 9], size: 90}}", "crab.yaml": "", "old.svg": "<"}
    files["crab.svg"] = '<svg viewBox="0 0 9 9"><text>Hi</text></svg>'
    file = pack(tmp_path, "beach", {f"themes/beach/{name}": text for name, text in files.items()})
    (warning,) = file.warnings
    assert "'themes/beach/crab.svg' is drawn without its text" in warning.message
    assert theme(file.levels[0]).backdrop == "themes/quack/night/backdrop"
    assert {path.name for path in files_used("quack", "beach", tmp_path).values()} == files.keys() - {"old.svg"}


def test_two_packs_pictures_and_themes_of_one_name_stay_apart_in_one_folder(tmp_path):
    for colour in ("red", "blue", "red"):
        files = {"themes/beach/toys.yaml": "like: sand", "themes/sand/backdrop.svg": DRAWING.format(colour)}
        (level,) = pack(tmp_path / colour, "beach", files | {"cake.jpg": photo(colour=colour)}).levels
        assert colour in file_named(theme(brought_along(level, tmp_path / "mine")).backdrop).read_text()
        copy = brought_along(replace(level, theme="cake.jpg"), tmp_path / "mine")
        assert file_named(theme(copy).photo).read_bytes() == photo(colour=colour)
    assert sorted(path.name for path in (tmp_path / "mine").iterdir()) == ["cake-2.jpg", "cake.jpg", "themes"]


def test_a_picture_is_an_image_layer_in_tiled_and_comes_back(tmp_path):
    (level,) = pack(tmp_path / "pack", "photos/cake.jpg", {"photos/cake.jpg": photo()}).levels
    path = tmp_path / "maps/party.tmx"
    export_map(level, path)
    assert '<image source="photos/cake.jpg"' in path.read_text()
    assert import_map(path).theme == level.theme
    assert file_named(theme(import_map(path)).photo) == tmp_path / "maps/photos/cake.jpg"
    path.write_text(path.read_text().replace("<imagelayer", '<imagelayer visible="0"'))
    assert import_map(path).theme == ""


def saved(level):
    return encode(Record(level, Match(Setup(level.board, level.usual_variant, 2), [Player("")] * 2, 1)))


def test_a_record_finds_its_picture_wherever_the_data_folder_is_and_opens_without_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "old"))
    data = saved(pack(tmp_path / "old/levels/party", "cake.jpg", {"cake.jpg": photo()}).levels[0])
    assert json.loads(data)["format"] == 1
    (tmp_path / "old").rename(tmp_path / "new")
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "new"))
    assert theme(decode(data).level).photo
    shutil.rmtree(tmp_path / "new")
    assert theme(decode(data).level) == find_theme("quack", "dusk")
    assert encode(decode(data)) == data


def test_a_record_from_elsewhere_cannot_point_at_our_files(tmp_path, monkeypatch):
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "theirs"))
    data = saved(pack(tmp_path / "desk", "cake.jpg", {"cake.jpg": photo()}).levels[0])
    assert theme(decode(data).level).photo
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "ours"))
    assert decode(data).level.folder is None
    for folder in ("home:../desk", f"home:{tmp_path / 'desk'}", str(tmp_path / "desk"), 7, "home:\0"):
        assert decode(json.dumps(json.loads(data) | {"level_folder": folder}).encode()).level.folder is None


@pytest.mark.parametrize("named", ["cake.jpg", "C:\\Users\\annabel\\cake.jpg", "/home/annabel/cake.jpg"])
def test_a_record_does_not_name_the_user(tmp_path, monkeypatch, named):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "annabel"))
    data = saved(pack(tmp_path / "annabel/desk", named, {"cake.jpg": photo()}).levels[0])
    assert b"annabel" not in data
    assert bool(theme(decode(data).level).photo) == (named == "cake.jpg")


@pytest.mark.parametrize("newer", ["levels/party.zip", "levels/party (1).zip", "levels/party/"])
def test_a_record_finds_its_picture_in_a_newer_copy_of_its_zip(home, tmp_path, newer):
    pack(tmp_path / "party", "cake.jpg", {"cake.jpg": photo()})
    older = Path(shutil.make_archive(home / "levels/party", "zip", tmp_path / "party"))
    library = Library(SHIPPED_LEVELS, home / "levels")
    data = saved(library.own_packs[0].file.levels[0])
    older.unlink()
    pack(tmp_path / "party", "cake.jpg", {"cake.jpg": photo(colour="blue"), "more.txt": ""})
    if newer.endswith(".zip"):
        shutil.make_archive((home / newer).with_suffix(""), "zip", tmp_path / "party")
    else:
        shutil.copytree(tmp_path / "party", home / newer)
    library.refresh()
    for folder in library.leftovers():
        shutil.rmtree(folder)
    assert file_named(theme(decode(data).level).photo).read_bytes() == photo(colour="blue")


def test_a_maps_picture_is_copied_from_wherever_it_was_picked(home, tmp_path):
    (level,) = pack(tmp_path / "photos", "cake.jpg", {"cake.jpg": photo()}).levels
    path = tmp_path / "maps/party.tmx"
    export_map(level, path)
    path.with_name("cake.jpg").unlink()
    text = path.read_text()
    library = Library(SHIPPED_LEVELS, home / "levels")
    for source in ("../photos/cake.jpg", "../photos/levels.yaml"):
        path.write_text(text.replace("cake.jpg", source))
        library.add_file(path)
    assert (home / "levels/cake.jpg").read_bytes() == photo()
    assert not (home / "levels/levels.yaml").exists()


def test_a_theme_without_a_backdrop_is_told_what_it_lacks(tmp_path):
    (problem,) = pack(tmp_path, "beach", {"themes/beach/backdrop.png": photo("PNG")}).problems
    assert "needs a backdrop.svg" in problem.message
