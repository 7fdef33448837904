"""Failures before there is a window. A script stands in for the desktop's dialog program."""

import os
import subprocess
import sys

import pytest

from game.cli import main
from tools.bootstrap.needs import ROOT


@pytest.fixture
def start(tmp_path):
    """Starts the game where no window can open, and returns what the dialog showed."""
    if sys.platform == "win32":
        pytest.skip("on Windows the dialog is the system's own, and no script can stand in for it")
    shown, zenity = tmp_path / "shown", tmp_path / "zenity"
    zenity.write_text(f'#!/bin/sh\necho "$@" > "{shown}"\n')
    zenity.chmod(0o755)
    environment = os.environ | {"PATH": str(tmp_path), "SDL_VIDEODRIVER": "none-such"}

    def start(rest):
        command = ["/bin/sh", "-c", f'"$0" "$1" {rest}', sys.executable, ROOT / "main.py"]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert result.returncode == 1
        return shown.read_text() if shown.exists() else "", result.stderr

    return start


@pytest.mark.parametrize("streams", ["2>/dev/null", "<&- >&- 2>&-"])
def test_after_a_double_click_a_dialog_tells_that_the_window_cannot_open(start, streams):
    assert "cannot open its window" in start(streams)[0]


def test_there_is_no_dialog_when_someone_reads_the_message(start):
    dialog, printed = start("")
    assert not dialog
    assert "cannot open its window" in printed


def test_no_dialog_holds_up_a_script(start):
    assert start("play quack 2>/dev/null") == ("", "")


@pytest.mark.parametrize("words", [[], ["play", "quack"], ["tiled", "import", "a.tmx"]])
def test_plain_pygame_is_met_with_the_way_to_mend_it(tmp_path, monkeypatch, capsys, words):
    (tmp_path / "pygame-2.6.1.dist-info").mkdir()
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame/__init__.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "pygame", raising=False)
    monkeypatch.setitem(sys.modules, "game.ui.app.opening", None)  # A window would never close.
    assert main(words) == 1
    assert "pip uninstall --yes pygame pygame-ce" in capsys.readouterr().err
