import os
import re
import shutil
import subprocess
import sys

import pytest

from game.cli import main
from game.cli.lookup import find_level
from game.levels.level import BUILT_IN
from game.levels.reader import parse_levels
from game.levels.tiled.tilesets import FOLDER
from game.paths import SHIPPED_LEVELS


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("level", BUILT_IN, ids=lambda level: level.game)
def test_import_prints_a_whole_levels_file_with_the_level_that_was_exported(tmp_path, capsys, level):
    assert main(["tiled", "export", level.game, "classic", "maps/a.tmx"]) == 0
    sources = re.findall(r'source="(.+?)"', (tmp_path / "maps" / "a.tmx").read_text())
    assert sources
    assert sorted(sources) == sorted(picture.name for picture in tmp_path.glob("maps/*.png"))
    capsys.readouterr()
    assert main(["tiled", "import", "maps/a.tmx"]) == 0
    assert parse_levels(capsys.readouterr().out.encode(), tmp_path).levels == [level]


def test_a_starter_map_is_added_under_the_name_that_it_was_saved_as(tmp_path):
    shutil.copy(FOLDER / "ramp.tmx", "castle.tmx")
    assert main(["tiled", "import", "castle.tmx", "--add"]) == 0
    assert find_level("doodle", "castle", None).title == "castle"


def test_import_prints_only_the_file_and_in_utf8_whatever_the_console(tmp_path):
    (tmp_path / "a.yaml").write_text("quack: {池: {lilies: {red: 1}}}", "utf-8")
    assert main(["tiled", "export", "quack", "池", "a.tmx", "--levels", "a.yaml"]) == 0
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(SHIPPED_LEVELS.parent)}
    environment.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    program = "from game.cli import main; main(['tiled', 'import', 'a.tmx'])"
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=True)
    assert done.stdout.decode().splitlines()[:3] == ["format: 1", "quack:", "  池:"]
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("import gone.tmx", "gone.tmx: cannot read"),
        ("export quack nowhere a.tmx", "no quack level 'nowhere'"),
        ("export quack classic file/a.tmx", "cannot write"),
    ],
)
def test_a_bad_file_gets_a_message_and_status_1(tmp_path, capsys, words, said):
    (tmp_path / "file").touch()
    assert main(["tiled", *words.split()]) == 1
    assert said in capsys.readouterr().err


def test_export_does_not_write_over_a_levels_file(tmp_path):
    with pytest.raises(SystemExit, match="2"):
        main(["tiled", "export", "quack", "classic", "levels.yaml"])
    assert list(tmp_path.iterdir()) == []


def test_export_keeps_a_different_map_that_was_there(tmp_path):
    words = ["tiled", "export", "doodle", "classic", str(tmp_path / "mine.tmx")]
    (tmp_path / "mine.tmx").write_text("hours of work")
    assert main(words) == main(words) == 0
    assert sorted(file.name for file in tmp_path.glob("*.tmx")) == ["mine-old.tmx", "mine.tmx"]
    assert (tmp_path / "mine-old.tmx").read_text() == "hours of work"


def test_check_tells_what_to_do_with_a_map(tmp_path, capsys):
    main(["tiled", "export", "doodle", "classic", str(tmp_path / "mine.tmx")])
    assert main(["check", str(tmp_path / "mine.tmx")]) == 1
    assert capsys.readouterr().err.count("tiled import") == 1


def test_an_export_saved_under_another_name_is_added_beside_its_original(capsys):
    main(["tiled", "export", "doodle", "classic", "classic.tmx"])
    shutil.copy("classic.tmx", "mine.tmx")
    assert main(["tiled", "import", "mine.tmx", "--add"]) == 0
    assert "Added the doodle level 'mine'" in capsys.readouterr().out
    assert [find_level("doodle", name, None).title for name in ("classic", "mine")] == ["Classic", "mine"]


def test_adding_a_map_again_says_what_became_of_the_level(tmp_path, capsys):
    def add(dice):
        starter = (FOLDER / "ramp.tmx").read_text("utf-8")
        (tmp_path / "castle.tmx").write_text(starter.replace('"int" value="5"', f'"int" value="{dice}"'), "utf-8")
        assert main(["tiled", "import", "castle.tmx", "--add"]) == 0
        return capsys.readouterr().out

    assert "Added" in add(5)
    assert "already there" in add(5)
    assert "replaces the earlier level" in add(6)
