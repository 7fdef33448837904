"""Designed levels, head starts and puzzles through the commands and their records."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.storage.record import RecordError, decode, encode

LEVELS = """
doodle:
  noted: {strips: [1 2, 1 2, 1 2], about: Hello, author: Us, variant: expert, pushing: true, hidden_backs: false}
  placed: {strips: [1 2, 1(ufo) 2, 1 2]}
  shifted: {strips: [1 2, 1 2 <, 1 2]}
  gentle: {strips: [1 2, 1 2, 1 2], pushing: false}
  hidden: {strips: [1 2, 1 2, 1 2], hidden_backs: true}
  riddle: {title: Rätsel, strips: [. 7 ., 9 . 4, . 5 6], puzzle: {dice: [1, 2, 3, 4, 6]}}
  hopeless: {strips: [. 7 ., 9 . 4, . 5 6], puzzle: {dice: [1, 2, 3]}}
quack:
  small: {lilies: {red: 1}, variant: younger, frogs: 3}
"""


@pytest.fixture(autouse=True)
def levels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(LEVELS, "utf-8")


def simulated(game, level, *options):
    assert (
        main(
            ["simulate", game, "--level", level, "--levels", "mine.yaml", "--games", "1", "--records", "out", *options]
        )
        == 0
    )
    data = Path(f"out/{game}-1.json").read_bytes()
    assert encode(decode(data)) == data
    return json.loads(data)


def trace(capsys, record):
    Path("a.json").write_text(json.dumps(record))
    capsys.readouterr()
    assert main(["replay", "a.json", "--trace"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def record(level, *moves, players=({}, {}), variant="plain"):
    people = [{"name": "", "kind": "human", **player} for player in players]
    return {
        "format": 2,
        "game": "doodle",
        "variant": variant,
        "first": 0,
        "players": people,
        "level": level,
        "moves": moves,
    }


@pytest.mark.parametrize("level", ["placed", "shifted", "gentle", "hidden", "riddle"])
def test_a_record_with_a_designed_rule_says_format_2(level):
    assert simulated("doodle", level)["format"] == 2


def test_a_record_without_one_stays_as_the_first_release_reads_it():
    written = simulated("doodle", "noted", "--extra-dice", "0,0", "--shields", "0")
    assert (written["format"], written["variant"]) == (1, "expert")
    assert set(written["level"]) == {"title", "shuffle", "strips", "dice", "symbol_die", "tiles"}
    assert set(written["players"][0]).isdisjoint({"frogs", "extra_dice", "holds"})
    assert decode(json.dumps(written).encode()).level.about == "Hello"


def test_a_levels_variant_and_frogs_are_where_a_game_starts_from():
    written = simulated("quack", "small")
    assert (written["format"], written["variant"], written["frogs"]) == (1, "younger", 3)


@pytest.mark.parametrize("frogs", ["5", "5,5"])
def test_the_options_win_over_the_level_and_one_number_serves_all(frogs):
    written = simulated("quack", "small", "--variant", "classic", "--frogs", frogs)
    assert (written["format"], written["variant"], written["frogs"]) == (1, "classic", 5)


def test_frogs_by_seat_belong_to_the_players(capsys):
    written = simulated("quack", "small", "--frogs", "2,6")
    assert (written["format"], [player["frogs"] for player in written["players"]]) == (2, [2, 6])
    assert trace(capsys, written)[0]["frogs"] == [2, 6]


def test_extra_dice_and_shields_belong_to_the_players(capsys):
    written = simulated("doodle", "noted", "--extra-dice", "1,0", "--shields", "0,2")
    first, second = written["players"]
    assert (written["format"], first["extra_dice"], second["holds"]) == (2, 1, ["shield", "shield"])
    assert trace(capsys, written)[0]["hands"] == [[], ["shield", "shield"]]


def test_play_hands_the_head_starts_and_a_puzzles_one_player_to_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.play.open_game", lambda route: opened.append(route.choices) or 0)
    main(["play", "quack", "--frogs", "6,12"])
    main(["play", "doodle", "--level", "riddle", "--levels", "mine.yaml"])
    assert [player.frogs for player in opened[0].players] == [6, 12]
    assert ([player.kind for player in opened[1].players], opened[1].variant) == (["human"], "plain")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("quack --frogs 6,12,3", "one for each of the 2 seats, not 3"),
        ("quack --frogs 6,0", "1 to 99 frogs"),
        ("quack --frogs six", "takes one number"),
        ("quack --shields 1,0", "--shields is only for doodle"),
        ("doodle --extra-dice 4,0", "0 to 3 extra dice"),
        ("doodle --shields 5,0", "0 to 4 shields"),
        ("doodle --levels mine.yaml --level riddle --players easy,easy", "a puzzle is for one player"),
        ("doodle --levels mine.yaml --level riddle --variant power", "the variant 'plain'"),
        ("doodle --levels mine.yaml --level riddle --shields 1", "no head starts"),
    ],
)
def test_a_wrong_head_start_is_a_wrong_call(capsys, words, message):
    with pytest.raises(SystemExit) as stopped:
        main(["simulate", *words.split()])
    assert stopped.value.code == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ({"extra_dice": 4}, r"players\[0\].extra_dice: expected 0 to 3"),
        ({"holds": ["shield"] * 5}, r"players\[0\].holds: expected 0 to 4"),
        ({"holds": "shield"}, r"players\[0\].holds: expected a list"),
        ({"holds": ["spring"]}, "'spring' cannot be held"),
        ({"frogs": 0}, r"players\[0\].frogs: expected 1 to 99"),
    ],
)
def test_a_wrong_head_start_in_a_record_is_named(player, message):
    with pytest.raises(RecordError, match=message):
        decode(json.dumps(record({"strips": ["1 2"] * 3}, players=(player, {}))).encode())


def test_the_trace_shows_kinds_and_the_turn_as_chance(capsys):
    level = {
        "strips": ["1 2", "1 2 >", "1 2"],
        "hidden_backs": True,
        "tiles": {"lefty": {"kind": "rocket", "count": 1}},
    }
    jumps = ["roll", "dice 2 2 2 2 s1", "jump 1,2 with 2", "roll", "dice 2 2 2 s1", "jump 2,3 with 2"]
    start, drawn, *_, taken, turned = trace(capsys, record(level, "draw rocket", *jumps, "turn lefty", variant="power"))
    assert (start["offsets"], drawn["tiles"]) == ([0, 1, 0], {"2,3": "rocket"})
    assert [taken[key] for key in ("chance", "legal", "tiles", "hands")] == [True, [], {}, [[], []]]
    assert turned["hands"] == [["lefty"], []]


def test_a_lost_puzzle_has_no_winner_no_chance_and_no_move(capsys):
    lost = record({"strips": ["3 3"] * 3, "puzzle": {"dice": [1]}}, "roll", "dice 1", "fall", players=[{}])
    assert [trace(capsys, lost)[-1][key] for key in ("winner", "chance", "legal")] == [None, False, []]
    assert main(["replay", "a.json"]) == 0
    assert capsys.readouterr().out.endswith("the puzzle is lost.\n")


def test_solve_prints_the_record_of_a_win(capsys):
    assert main(["solve", "riddle", "--levels", "mine.yaml"]) == 0
    printed = capsys.readouterr().out
    solved = json.loads(printed)
    assert printed.isascii()
    assert (solved["format"], solved["first"], solved["variant"], len(solved["players"])) == (2, 0, "plain", 1)
    assert (solved["level"]["title"], trace(capsys, solved)[-1]["winner"]) == ("Rätsel", 0)


@pytest.mark.parametrize(
    ("name", "message"), [("hopeless", "there is no solution"), ("placed", "not a puzzle"), ("x", "no doodle level")]
)
def test_solve_says_why_it_has_no_record(capsys, name, message):
    assert main(["solve", name, "--levels", "mine.yaml"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, message in printed.err) == ("", True)


def test_the_balance_of_a_puzzle_is_its_ways_and_its_luck(capsys):
    assert main(["check", "mine.yaml", "--balance", "--games", "3", "--level", "riddle"]) == 0
    assert "a puzzle with 1 way to win; random moves win" in capsys.readouterr().out
