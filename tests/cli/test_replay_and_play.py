import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.games import REPORTS
from game.cli.story import _sentence
from game.rules import events
from game.rules.doodle import events as ramp
from game.rules.doodle.tiles import usual_tile
from game.rules.quack import events as pond
from game.ui.scenes.replay import ReplayScene

ROOT = Path(__file__).parent.parent.parent
SAMPLES = ROOT / "tests" / "samples"
PLAYERS = [{"name": "Pip", "kind": "human"}, {"name": "Mo\x1b[2Jmo", "kind": "hard"}]
DOODLE = {
    "format": 1,
    "game": "doodle",
    "variant": "power",
    "first": 1,
    "players": PLAYERS,
    "level": {"strips": ["6 . 2", ". 7 3", "8 4 ."], "tiles": {"shield": {"count": 1}}},
    "moves": [
        "draw shield",
        "roll",
        "dice 2 2 5 6 s1",
        "jump 1,1 with 2 6",
        "roll",
        "dice 1 6 s1",
        "jump 2,2 with 1 6",
    ],
}
QUACK = {
    "format": 1,
    "game": "quack",
    "variant": "classic",
    "first": 0,
    "frogs": 3,
    "players": PLAYERS,
    "level": {"lilies": {"red": 2, "green": 1}},
    "moves": ["roll", "dice red", "roll", "dice green", "roll", "dice blue"],
}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *flags):
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record))
        return main(["replay", str(file), *flags]), *capsys.readouterr()

    return run


@pytest.fixture
def opened(driver, monkeypatch):
    """Commands that would open a window use the driver's."""
    monkeypatch.setattr("game.ui.app.opening.open_window", lambda: driver.window)
    monkeypatch.setattr("game.ui.app.launch.run_in", lambda window, first: driver.go.to(first) or 0)
    return driver


def test_the_trace_of_doodle_jump_has_a_line_for_the_start_and_for_each_move(replay):
    status, out, _ = replay(DOODLE, "--trace")
    lines = [json.loads(line) for line in out.splitlines()]
    start = {"winner": None, "turn": 1, "chance": True, "legal": [], "doodlers": [None, None], "offsets": [0, 0, 0]}
    assert (status, len(lines)) == (0, 8)
    assert lines[0] == start | {"tiles": {}, "hands": [[], []]}
    assert (lines[1]["tiles"], lines[1]["legal"]) == ({"2,2": "shield"}, ["roll"])
    assert lines[3]["legal"] == ["jump 1,1 with 2 5 s1", "jump 1,1 with 2 6", "jump 1,2 with 2 2"]
    assert (lines[7]["doodlers"], lines[7]["hands"], lines[7]["legal"]) == (
        [None, "2,2"],
        [[], ["shield"]],
        ["roll", "stop"],
    )


def test_the_trace_of_quack(replay):
    lines = [json.loads(line) for line in replay(QUACK, "--trace")[1].splitlines()]
    assert lines[4] == {
        "winner": None,
        "turn": 0,
        "chance": False,
        "legal": ["roll"],
        "frogs": [1, 2],
        "taken": ["green", "red"],
    }
    assert lines[6]["winner"] == 0


def test_a_game_is_told_in_words_and_a_name_cannot_steer_the_terminal(replay):
    status, out, _ = replay(QUACK)
    assert status == 0
    assert "Pip rolls red. Pip puts 2 frogs on red." in out
    assert out.endswith("Pip wins!\n")
    assert "\x1b" not in out


def test_every_event_has_words():

    values = {"dice": (1,), "tile": usual_tile("ufo"), "colour": "red"} | dict.fromkeys(
        ("seat", "frogs", "row", "step", "pushed"), 1
    )
    kinds = {
        kind: REPORTS[game]
        for game, module in (("doodle", events), ("doodle", ramp), ("quack", pond))
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, events.Event)
    }
    sentences = {
        _sentence(kinds[kind], kind(*(values.get(name, (1, 1)) for name in kind.__match_args__)), "Pip")
        for kind in kinds.keys() - {events.Event}
    }
    assert len(sentences) == len(kinds) - 1


def test_an_illegal_move_is_named_with_its_number(replay):
    status, _, err = replay(DOODLE | {"moves": [*DOODLE["moves"][:3], "jump 1,1 with 6"]})
    assert status == 1
    assert 'game.json: move 4 ("jump 1,1 with 6"): those dice do not add up' in err


def test_a_missing_record_is_named(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "none.json")]) == 1
    assert "none.json: cannot read the file" in capsys.readouterr().err


def test_replay_runs_from_any_folder_without_importing_pygame(tmp_path):
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "replay", SAMPLES / "doodle-1.json"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, encoding="utf-8", errors="replace", check=True
    )
    assert "wins!" in done.stdout
    assert "game.rules" in done.stderr
    assert "pygame.base" not in done.stderr


def test_watch_opens_the_replay(opened):
    assert main(["replay", str(SAMPLES / "quack-1.json"), "--watch"]) == 0
    assert isinstance(opened.scene, ReplayScene)


@pytest.mark.parametrize(
    ("words", "variant", "kinds", "frogs"),
    [
        ("doodle", "power", ["human"] * 2, None),
        ("quack", "classic", ["human"] * 2, (12, 12)),
        ("quack --players human,hard,easy --variant younger", "younger", ["human", "hard", "easy"], (8, 8, 8)),
        ("quack --frogs 3", "classic", ["human"] * 2, (3, 3)),
    ],
)
def test_play_goes_straight_into_a_game_and_stores_it(opened, home, words, variant, kinds, frogs):
    assert main(["play", *words.split(), "--seed", "7"]) == 0
    match = opened.match
    assert (match.setup.variant, [player.kind for player in match.players], match.seed) == (variant, kinds, 7)
    assert getattr(match.state, "frogs", None) == frogs
    opened.frame(0)
    assert len(list(home.glob("games/*.json"))) == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "invalid choice"),
        ("quack --variant expert", "choose from classic, younger"),
        ("doodle --players human", "2 to 4 players"),
        ("doodle --players human,random", "unknown player 'random'"),
        ("doodle --frogs 5", "only for quack"),
        ("quack --frogs 0", "1 to 99 frogs"),
    ],
)
def test_a_wrong_call_ends_with_status_2(capsys, words, message):
    with pytest.raises(SystemExit) as ended:
        main(["play", *words.split()])
    assert ended.value.code == 2
    assert message in capsys.readouterr().err


def test_play_with_a_bad_levels_file_ends_with_status_1(capsys, tmp_path):
    file = tmp_path / "bad.yaml"
    file.write_text("format: 1\nquack:\n  classic:\n    lilies: {red: 9}\n")
    assert main(["play", "quack", "--levels", str(file)]) == 1
    assert "bad.yaml:4:" in capsys.readouterr().err
