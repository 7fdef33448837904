import subprocess
import sys
from pathlib import Path

import pytest

from game.ui.kit.folders import open_folder


def test_the_file_manager_is_sent_to_where_the_system_really_put_the_folder(tmp_path, monkeypatch):
    """As with the Microsoft Store's Python, the real place shows only once the folder has been made."""
    real = tmp_path / "LocalCache/levels"
    opened = []
    monkeypatch.setattr(Path, "resolve", lambda folder: real if folder.is_dir() else folder)
    if sys.platform == "win32":
        monkeypatch.setattr("os.startfile", opened.append)
    else:
        monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[-1]))
    open_folder(tmp_path / "AppData/levels")
    monkeypatch.undo()
    assert opened == [real]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows always has its Explorer")
def test_a_missing_file_manager_is_not_blamed_on_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(OSError, match="this computer has no"):
        open_folder(tmp_path)
