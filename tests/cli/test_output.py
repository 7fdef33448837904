import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from game.cli import main
from game.paths import SHIPPED_LEVELS

MAIN = SHIPPED_LEVELS.parent / "main.py"
STEERING = "\x9b2J\x1b[31m\r\u202e"
RECORD = {
    "format": 1,
    "game": "quack",
    "variant": "classic",
    "first": 0,
    "frogs": 3,
    "players": [{"name": STEERING, "kind": "human"}, {"name": "Bo", "kind": "human"}],
    "level": {"lilies": {"red": 1}},
    "moves": ["roll", f"dice {STEERING}"],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.yaml").write_text("quack: {pool: {lilies: {red: 1}}}")
    (tmp_path / "bad.yaml").write_text("quack: {pool: {lilies: {red: 9}}}")
    (tmp_path / "bad.json").write_text(json.dumps(RECORD))


@pytest.mark.parametrize(
    "call",
    [
        ["replay", "bad.json"],
        ["replay", "a\x9b.json"],
        ["check", "a\x9b.yaml"],
        ["check", "good.yaml", STEERING],
        ["simulate", "quack", "--levels", "a\x9b.yaml"],
    ],
    ids=range(5),
)
def test_control_characters_are_escaped_in_all_that_is_printed(call, capsys):
    with suppress(SystemExit):  # A wrong call.
        main(call)
    printed = "".join(capsys.readouterr())
    assert "\\x9b" in printed or "\\u009b" in printed
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("call", "status"),
    [("check bad.yaml", 1), ("check bad.yaml --json", 1), ("replay bad.json", 1), ("check good.yaml", 0)],
)
def test_a_closed_pipe_does_not_change_the_status(call, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, MAIN, *call.split()], stdout=writing, stderr=writing, check=False)
    os.close(writing)
    assert done.returncode == status
