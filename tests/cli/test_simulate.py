import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main, simulate
from game.storage.record import load


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "home"))


@pytest.fixture
def run(capsys):
    def run(words, *more):
        assert main(["simulate", *words.split(), *map(str, more)]) == 0
        return capsys.readouterr().out

    return run


def test_two_medium_players_play_by_default(run):
    result = json.loads(run("doodle --games 6 --json"))
    assert (result["players"], result["variant"]) == (["medium", "medium"], "power")
    assert (result["games"], sum(result["wins"]), result["unfinished"]) == (6, 6, 0)


def test_a_run_can_be_repeated_from_the_seed_that_it_prints(run):
    words = "quack --players easy,random,hard --frogs 4 --games 10 --json"
    first = run(words)
    assert run(words, "--seed", json.loads(first)["seed"]) == first


def test_the_text_gives_wins_with_intervals_and_the_lengths_of_the_games(run):
    words = "quack --players medium,random --games 20 --seed 3"
    result, text = json.loads(run(words, "--json")), run(words)
    seat, kind, wins, _, low, _, high = text.splitlines()[3].replace("(", "").replace("%", "").rstrip(")").split()
    assert (seat, kind, int(wins)) == ("0", "medium", result["wins"][0])
    assert [float(low) / 100, float(high) / 100] == pytest.approx(result["intervals"][0], abs=0.001)
    assert f"median {result['turns']['median']}," in text


def test_a_level_that_cannot_be_won_gives_unfinished_games(run, tmp_path):
    levels = tmp_path / "levels.yaml"
    levels.write_text("format: 1\ndoodle:\n  apart:\n    shuffle: false\n    symbol_die: [1, 2]\n    strips:\n")
    with levels.open("a") as file:
        file.write("      - 5 . . .\n      - . . . 5\n      - 5 . . .\n")
    text = run("doodle --level apart --variant plain --players easy,random --games 1 --levels", levels)
    assert text.endswith("moves: 1.\n")
    assert "median" not in text


@pytest.mark.parametrize("game", ["doodle --variant expert", "quack --frogs 5"])
def test_the_records_replay_to_the_winners_that_were_counted(run, tmp_path, game):
    result = json.loads(run(f"{game} --games 4 --json --records", tmp_path / "new" / "folder"))
    matches = [load(path).match for path in sorted((tmp_path / "new" / "folder").iterdir())]
    assert [match.setup.first for match in matches] == [0, 1, 0, 1]
    assert [[match.state.winner for match in matches].count(seat) for seat in (0, 1)] == result["wins"]


def test_records_never_overwrite_a_file(run, tmp_path):
    (tmp_path / "quack-1.json").write_text("mine")
    run("quack --games 2 --records", tmp_path)
    assert (tmp_path / "quack-1.json").read_text() == "mine"
    assert {path.name for path in tmp_path.glob("*.json")} == {"quack-1.json", "quack-1-2.json", "quack-2.json"}


def test_a_file_in_place_of_the_records_folder_is_reported(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["simulate", "quack", "--games", "1", "--records", str(tmp_path / "file")]) == 1
    assert "it is not a folder" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["--games 0", "--games many", "--players human,hard", "--players hard", "--frogs 0"])
def test_a_wrong_call_exits_with_2(words):
    with pytest.raises(SystemExit) as ended:
        main(["simulate", "quack", *words.split()])
    assert ended.value.code == 2


def test_the_progress_bar_appears_only_on_a_long_run_and_leaves_no_trace(monkeypatch):
    now, terminal = [0.0], io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(simulate, "monotonic", lambda: now[0])
    bar = simulate.ProgressBar(10, terminal)
    bar.show(1)
    assert terminal.getvalue() == ""
    now[0] = 2.0
    bar.show(5)
    bar.clear()
    shown, wiped, _ = terminal.getvalue().split("\r")
    assert shown == f"[{'#' * 15}{'.' * 15}] 5 of 10 games"
    assert wiped == " " * len(shown)


def test_simulating_imports_neither_pygame_nor_numpy():
    script = (
        "import sys; from game.cli import main; status = main('simulate quack --players hard,easy --games 1'.split());"
        "sys.exit(status or 'pygame' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True, capture_output=True)


def test_fair_plays_with_the_scales_head_starts_and_reports_them(run, monkeypatch, tmp_path):
    monkeypatch.setattr("game.scales.weighing.WORK", 100_000)
    result = json.loads(run("quack --players easy,medium --fair --games 1 --json --records", tmp_path))
    frogs = result["head_starts"][0]["frogs"]
    assert load(tmp_path / "quack-1.json").match.states[0].frogs[0] == frogs < 12
    assert f"Seat 0 had a head start: frogs {frogs}." in run("quack --players easy,medium --fair --games 1")
    assert "The scales gave nobody a head start." in run("doodle --fair --games 1")


def test_fair_does_not_go_with_head_starts_of_one_s_own(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "doodle", "--fair", "--shields", "1,0"])
    assert "--fair works out the head starts" in capsys.readouterr().err
