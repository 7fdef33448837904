import shutil
import subprocess
import sys

import pytest

from game.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the command is for Linux")


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ['/my "gämes" 100% $1/hop-and-quack', "desktop"])
    return tmp_path / "applications/hop-and-quack.desktop"


def test_the_entry_starts_this_copy_and_has_its_icon(entry):
    assert main(["desktop", "add"]) == 0
    values = dict(line.split("=", 1) for line in entry.read_text("utf-8").splitlines()[1:])
    assert values["Exec"] == r'"/my \\"gämes\\" 100%% \\$1/hop-and-quack"'
    assert "<svg" in (entry.parent / values["Icon"]).read_text("utf-8")


def test_a_checkout_is_started_through_its_python(entry):
    sys.argv[0] = "/games/main.py"
    main(["desktop", "add"])
    assert f'Exec="{sys.executable}" "/games/main.py"\n' in entry.read_text("utf-8")


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="desktop-file-utils is not installed")
def test_the_entry_is_valid(entry):
    main(["desktop", "add"])
    result = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_removing_leaves_no_file_and_can_be_repeated(entry, tmp_path):
    assert [main(["desktop", change]) for change in ("add", "remove", "remove")] == [0, 0, 0]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_menu_that_cannot_be_changed_is_a_plain_failure(entry, capsys):
    entry.parent.touch()
    assert main(["desktop", "add"]) == 1
    assert "cannot change the desktop's menu" in capsys.readouterr().err
