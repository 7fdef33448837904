"""Packs as people hand them over: good ones in every wrapping, bad ones, and second copies."""

import json
import os
import struct
import subprocess
import sys
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from game.cli import main
from game.cli.lookup import find_level, read_named
from game.levels import limits
from game.levels.library import Library
from game.levels.packs.identity import Identity, read_identity
from game.levels.problems import LevelError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900"><rect width="9" height="9"/></svg>'
LIST_ENTRY = b"PK\x01\x02"


def ramp(strips="1 2, 3 4, 5 6", more=""):
    return f"doodle:\n  mine:\n    title: My ramp\n    strips: [{strips}]\n    {more}\n"


CAKE = {"levels.yaml": ramp(more="theme: art/bär.svg"), "art/bär.svg": SVG}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(path, files, year=2020):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, text in files.items():
            info = ZipInfo(date_time=(year, 1, 1, 12, 0, 0))
            info.filename = name
            archive.writestr(info, text, ZIP_DEFLATED)
    return path


def patched(path, offset, layout, value):
    """Changes what the list of files says about the last one."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.rfind(LIST_ENTRY) + offset, value)
    path.write_bytes(data)


@pytest.fixture
def library(home, tmp_path):
    return Library(put(tmp_path, {"ours.yaml": "quack: {pond: {lilies: {red: 1}}}"}) / "ours.yaml", home / "levels")


def is_whole(pack):
    return pack.file.levels[0].theme == "art/bär.svg" and not pack.file.problems and not pack.file.warnings


@pytest.mark.parametrize(
    "files",
    [
        CAKE,
        {f"party/{name}": text for name, text in CAKE.items()} | {"__MACOSX/party/._levels.yaml": "", ".DS_Store": ""},
        {"party\\": "", "party\\Levels.YAML": CAKE["levels.yaml"], "party\\art\\bär.svg": SVG},
        {"levels.yaml.txt": CAKE["levels.yaml"], unicodedata.normalize("NFD", "art/bär.svg"): SVG, "b.yaml": "]"},
    ],
)
def test_a_pack_is_taken_as_explorer_and_the_finder_wrap_it(library, tmp_path, files):
    assert is_whole(library.add_file(zipped(tmp_path / "Party (1).ZIP", files)).pack)
    assert ([pack.id for pack in library.own_packs], library.warnings, library.problems) == (["party"], [], [])
    assert not library.unpacked.exists()


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_names_are_read_in_an_encoding_that_the_zip_does_not_name(library, tmp_path, encoding):
    name = "bär".encode(encoding)
    stand_in = "Q" * len(name)
    path = zipped(tmp_path / "a.zip", {"levels.yaml": CAKE["levels.yaml"], f"art/{stand_in}.svg": SVG})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    assert is_whole(library.add_file(path).pack)


def test_a_dropped_folder_is_copied_and_a_dropped_file_brings_only_its_pictures(library, tmp_path):
    folder = put(tmp_path / "outer/party", CAKE | {"private.svg": SVG})
    pack = library.add_file(folder / "levels.yaml").pack
    assert (pack.id, is_whole(pack), sorted(os.listdir(pack.folder))) == ("party", True, ["art", "levels.yaml"])  # noqa: PTH208
    library.remove_pack(pack)
    assert (library.add_file(folder.parent).pack.folder / "private.svg").exists()


def refusal(library, path):
    with pytest.raises(LevelError) as refused:
        library.add_file(path)
    assert list(library.folder.parent.rglob("*")) == []
    assert str(refused.value).startswith(str(path))
    return str(refused.value)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        *(([name], "outside") for name in ("../a.png", "a\\..\\..\\b", "/a.png", "C:a.png", "__MACOSX/../../a")),
        *(([name], "Windows cannot") for name in ("NUL.png", "com1/a.png", "ab.png:hidden", "a. ")),
        *((names, "same name") for names in (["LEVELS.yaml"], ["a", "a/b"], ["A/a", "a/b"], ["é", "e\u0301"])),
        (["a" * 300], "too long"),
        ([str(number) for number in range(limits.PACK_FILES)], "500 files"),
        ([f".{number}" + "a" * 60_000 for number in range(10)], "500 files"),
    ],
)
def test_bad_names_are_refused(library, tmp_path, names, cause):
    assert cause in refusal(library, zipped(tmp_path / "a.zip", CAKE | dict.fromkeys(names, "")))


@pytest.mark.parametrize(
    ("offset", "layout", "value", "cause"),
    [
        (8, "<H", 0x801, "password"),
        (10, "<H", 9, "Deflate64"),
        (10, "<H", ZIP_BZIP2, "BZip2"),
        (16, "<I", 0, "damaged"),
        (24, "<I", 5, "damaged"),
        (24, "<I", limits.PACK_BYTES, "200 MB"),
        (38, "<I", 0o120777 << 16, "link"),
        (42, "<I", 0, "overlap"),
    ],
)
def test_a_list_of_files_that_lies_or_asks_too_much_is_refused(library, tmp_path, offset, layout, value, cause):
    path = zipped(tmp_path / "a.zip", CAKE)
    patched(path, offset, layout, value)
    assert cause in refusal(library, path)


def test_no_damaged_byte_brings_anything_but_a_message(home, tmp_path):
    path = zipped(tmp_path / "a.zip", {"levels.yaml": "quack: {a: {lilies: {red: 1}}}", "é": ""})
    data = path.read_bytes()
    for place in range(0, len(data), 2):
        path.write_bytes(data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
        file = read_named(path)
        assert file.levels or file.problems[0].file.is_relative_to(path)


def test_what_is_no_pack_or_has_no_level_is_refused(library, tmp_path):
    assert "no levels.yaml" in refusal(library, zipped(tmp_path / "a.zip", {"a/b/levels.yaml": ramp()}))
    assert "several" in refusal(library, put(tmp_path / "two", {"a/levels.yaml": "", "b/levels.yaml": ""}))
    assert "levels.yaml:4:" in refusal(library, zipped(tmp_path / "a.zip", {"levels.yaml": ramp("1 99, 2 3, 4 5")}))


def test_a_trail_through_our_levels_alone_is_a_pack(library, tmp_path):
    path = put(tmp_path, {"tour.yaml": "trail: {title: Tour, stops: [{level: classic, game: quack}]}"}) / "tour.yaml"
    assert library.add_file(path).pack.title == "Tour"
    assert library.add_file(path).already_there


def test_a_folder_with_a_link_is_refused(library, tmp_path):
    folder = put(tmp_path / "party", CAKE)
    try:
        (folder / "more").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")
    if not (folder / "more").is_symlink():
        pytest.skip("this system has no links")
    assert "link" in refusal(library, folder)


def test_half_a_pack_is_never_on_offer_and_the_next_start_sweeps_it_up(library, tmp_path, monkeypatch):
    adding = library.adding(zipped(tmp_path / "a.zip", CAKE))
    while not list(library.unpacked.glob("*/levels.yaml")):
        next(adding)
    assert (library.refresh(), library.leftovers()) == (False, [])
    monkeypatch.setattr("game.levels.catalogue.OWN_DRAFTS", "another program's")
    assert library.leftovers() == list(library.unpacked.iterdir())
    adding.close()
    assert not library.unpacked.exists()


def test_a_newer_copy_replaces_the_older_under_its_id_and_an_older_one_does_not(library, tmp_path):
    old = zipped(tmp_path / "birthday.zip", {"levels.yaml": ramp()})
    new = zipped(tmp_path / "birthday (1).zip", {"levels.yaml": ramp("1 2, 3 4, 5 7")}, year=2021)
    library.add_file(old)
    assert library.add_file(old).already_there
    replaced = library.add_file(new)
    assert (replaced.old_file / "levels.yaml").read_text() == ramp()
    assert library.add_file(old).is_outdated
    assert [(pack.id, pack.file.levels) for pack in library.own_packs] == [("birthday", replaced.levels)]
    library.remove_pack(replaced.pack)
    assert library.add_file(replaced.old_file).pack.id == "birthday"


def test_two_friends_ramps_are_both_kept_and_told_apart(library, tmp_path, capsys):
    for friend, strips in (("ann", "1 2, 3 4, 5 6"), ("ben", "2 2, 4 4, 5 6")):
        library.add_file(zipped(tmp_path / friend / "my-ramp.zip", {"levels.yaml": ramp(strips)}))
    _, ann, ben = library.entries("doodle")
    assert [(ann.key, ann.title), (ben.key, ben.title)] == [
        ("my-ramp/mine", "My ramp"),
        ("my-ramp-2/mine", "My ramp 2"),
    ]
    assert find_level("doodle", ben.key, None) == ben.level
    assert find_level("doodle", "mine", None) == ann.level
    assert ben.key in capsys.readouterr().err


def test_a_pack_does_not_stand_in_for_a_shipped_level(library):
    put(library.folder / "party", {"levels.yaml": ramp().replace("mine", "classic")})
    assert find_level("doodle", "classic", None).title == "Classic"


def test_an_identity_outweighs_names_contents_and_dates(library, tmp_path):
    def given(name, made, strips, year):
        files = {"levels.yaml": ramp(strips), "pack.json": Identity("same", made).encode()}
        return library.add_file(zipped(tmp_path / name, files, year))

    given("a.zip", 1, "1 2, 3 4, 5 6", 2022)
    assert given("b.zip", 2, "2 2, 4 4, 6 6", 2020).pack.id == "a"
    assert len(library.own_packs) == 1


def test_the_first_format_of_an_identity_is_read(tmp_path):
    sample = Path(__file__).parents[2] / "samples/pack-1.json"
    assert read_identity(put(tmp_path, {"pack.json": sample.read_text()})) == Identity("0123456789abcdef", 1798218000)


def test_of_the_zips_in_the_levels_folder_the_newest_copy_is_played(library):
    zipped(library.folder / "party.zip", CAKE)
    new = zipped(library.folder / "party (1).zip", CAKE | {"more.svg": SVG}, year=2021)
    (pack,) = library.own_packs
    assert (pack.id, pack.file.path, is_whole(pack)) == ("party", new / "levels.yaml", True)
    assert [warning.file.name for warning in library.warnings] == ["party.zip"]
    library.remove_pack(pack)
    assert (library.own_packs, len(library.leftovers())) == ([], 2)


def test_the_limit_on_folders_loses_no_pack_and_pictures_bring_no_warning(library, monkeypatch):
    monkeypatch.setattr("game.levels.listing._MOST_FOLDERS", 1)
    for name in ("a", "b", "class/c", "class/d"):
        put(library.folder / name, CAKE | {"themes/beach/toys.yaml": "]", "notes.doc": ""})
    put(library.folder, {"cake.JPG": ""})
    assert (len(library.own_packs), library.warnings, library.problems) == (4, [], [])


def test_a_picture_that_comes_later_ends_the_warning(library):
    put(library.folder / "party", {"levels.yaml": CAKE["levels.yaml"]})
    assert not is_whole(library.own_packs[0])
    put(library.folder / "party", {"art/bär.svg": SVG})
    library.refresh()
    assert is_whole(library.own_packs[0])


def test_check_names_places_in_the_zip_and_prints_the_trail(home, tmp_path, capsys):
    text = ramp(more="theme: gone.png") + "trail: {title: Up, stops: [mine]}\n"
    path = zipped(tmp_path / "a.zip", {"a/levels.yaml": text})
    assert main(["check", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["trail"]["title"], err.startswith(f"{path / 'levels.yaml'}:5:")) == ("Up", True)


def test_a_command_on_a_zip_needs_no_pygame_and_leaves_nothing(home, tmp_path):
    path = zipped(tmp_path / "a.zip", CAKE)
    (temporary := tmp_path / "temporary").mkdir()
    code = "import sys; from game.cli import main; sys.exit(main(sys.argv[1:]) or 'pygame' in sys.modules)"
    words = [sys.executable, "-c", code, "check", str(path)]
    subprocess.run(words, cwd=Path(__file__).parents[3], env=os.environ | {"TMPDIR": str(temporary)}, check=True)
    assert [*temporary.iterdir(), *home.rglob("*")] == []
