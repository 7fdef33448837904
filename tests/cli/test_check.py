import json
import subprocess
import sys

import pytest

from game.cli import main
from game.cli.failure import Failure
from game.cli.lookup import find_level
from game.levels.level import BUILT_IN
from game.paths import SHIPPED_LEVELS

POOL = "quack:\n  pool:\n    lilies: {red: 2}\n"


def ramp(*strips, more=""):
    return "doodle:\n  hill:\n    strips:\n" + "".join(f"      - {strip}\n" for strip in strips) + f"    {more}\n"


@pytest.fixture(autouse=True)
def own(tmp_path, monkeypatch):
    """A file in the user's levels folder."""
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path))
    (tmp_path / "levels").mkdir()
    monkeypatch.chdir(tmp_path / "levels")
    return tmp_path / "levels" / "a.yaml"


@pytest.fixture
def check(own, capsys):
    def check(text, *options):
        own.write_text(text)
        return main(["check", own.name, *options]), *capsys.readouterr()

    return check


def test_a_sound_file_gets_one_line_and_status_0(check):
    assert check(POOL) == (0, "a.yaml: 1 playable level\n", "")


def test_problems_go_to_standard_error_and_json_still_has_the_sound_levels(check):
    status, out, err = check(ramp("1 2", "1 q", "1 2") + POOL, "--json")
    assert status == 1
    assert err.startswith("a.yaml:5:11: a pad must be")
    pool = {"title": "pool", "lilies": {"red": 2}, "die": ["red", "blue"]}
    assert json.loads(out) == {"format": 1, "doodle": {}, "quack": {"pool": pool}}


def test_without_a_file_the_shipped_levels_and_the_users_are_checked(own, capsys):
    own.write_text(POOL.replace("2", "9"))
    assert main(["check"]) == 1
    out, err = capsys.readouterr()
    assert out.startswith(f"{SHIPPED_LEVELS}: ")
    assert err.startswith(f"{own}:3:19: ")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            ramp("3 4", "3 33", "3 4"),
            "5:9: warning: no roll can pay for the pad 33 in column 2: the dice make at most 32",
        ),
        (ramp("3 4", "3 27", "3 4"), "5:9: warning: no roll can pay for the pad 27 in column 2 with 2 players"),
        (ramp("40 .", "40 .", "40 ."), "2:3: warning: 'hill' cannot be won: "),
        (ramp("3 4", "27 .", "3 4"), "2:3: warning: 'hill' cannot be won in the plain game with 2 players: "),
        (ramp("3 . .", ". 3 .", ". . 3", more="symbol_die: [1, 2]\n    tiles: {}"), "if its strips are shuffled into"),
        (ramp("40 .", *["3 4"] * 5), "could not decide whether 'hill' can be won in the power or expert game"),
        (POOL + "    die: [blue, blue]", "2:3: warning: the die never shows red"),
    ],
    ids=range(7),
)
def test_a_warning_names_the_games_that_it_is_about_and_leaves_the_status_0(check, text, warning):
    status, _, err = check(text)
    assert status == 0
    assert warning in err


def test_balance_reports_length_unfinished_games_and_the_starters_edge(check):
    # With only water on the die, whoever starts is safe to roll until the last frog is gone.
    _, out, _ = check(POOL + "    die: [blue, blue]", "--balance", "--games", "4")
    assert "quack pool classic 2 3 3 0 100.0% (51.0% to 100.0%), fair is 50%" in " ".join(out.split())


def test_balance_counts_games_that_never_end_and_keeps_out_of_the_json(check):
    _, out, err = check(ramp("40 .", "40 .", "40 .", more="tiles: {}") + POOL, *["--balance", "--games", "1", "--json"])
    assert json.loads(out)["format"] == 1
    assert "doodle hill plain 2 - - 1 - doodle hill plain 4 - - 1 - quack" in " ".join(err.split())


def test_balance_can_try_one_level(check):
    text = ramp("1 2", "1 2", "1 2") + POOL
    assert "hill" not in check(text, "--balance", "--games", "1", "--level", "pool")[1]
    assert check(text, "--balance", "--level", "pol")[::2] == (1, "unknown level 'pol': did you mean 'pool'?\n")


@pytest.mark.parametrize("options", [["--games", "5"], ["--balance", "--games", "0"]])
def test_options_that_make_no_sense_are_a_wrong_call(check, options):
    with pytest.raises(SystemExit, match="2"):
        check(POOL, *options)


def test_checking_needs_no_pygame_and_a_record_needs_no_yaml():
    program = (
        "import sys, game.levels.data; assert 'yaml' not in sys.modules;"
        "from game.cli import main; assert main(['check']) == 0; assert 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], cwd=SHIPPED_LEVELS.parent, check=True)


def test_the_users_level_wins_over_a_shipped_one_of_the_same_name(own):
    assert find_level("quack", "classic", None) == BUILT_IN[1]
    own.write_text(POOL.replace("pool", "classic"))
    assert find_level("quack", "Classic", None).board.lilies == (("red", 2),)


@pytest.mark.parametrize("lilies", ["{red: 9}", "{red: 1"])
def test_a_broken_level_of_the_users_is_reported_and_not_replaced_by_the_shipped_one(own, lilies):
    own.write_text(f"quack:\n  classic:\n    lilies: {lilies}\n")
    with pytest.raises(Failure, match=r"a\.yaml:3:"):
        find_level("quack", "classic", None)
    assert find_level("doodle", "classic", None) == BUILT_IN[0]


def test_an_unknown_level_is_answered_with_those_on_offer(own):
    own.write_text(POOL)
    with pytest.raises(Failure, match=r"no quack level 'classic': choose from pool$"):
        find_level("quack", "classic", own)


def test_a_bare_name_is_looked_for_in_the_levels_folder_and_a_map_there_is_pointed_out(own, monkeypatch, capsys):
    own.write_text(POOL)
    own.with_name("castle.tmx").touch()
    monkeypatch.chdir(own.parent.parent)
    assert (main(["check", "a.yaml"]), main(["check", "./b/a.yaml"]), main(["check"])) == (0, 1, 0)
    assert "castle.tmx:1:1: warning" in capsys.readouterr().err


def test_a_level_is_also_found_by_its_title():
    assert find_level("doodle", "the TOWER", None).name == "tower"


def test_a_name_in_two_of_the_users_files_is_warned_of_and_notepads_ending_is_found(own, capsys):
    own.write_text(POOL)
    own.with_name("b.yaml.txt").write_text(POOL)
    assert (main(["check", "b.yaml"]), main(["check"])) == (0, 0)
    assert "b.yaml.txt:2:3: warning: a.yaml also has a level 'pool'" in capsys.readouterr().err


def test_a_warning_of_the_reader_is_printed_by_check_and_when_its_level_is_played(check, own, capsys):
    status, _, err = check(POOL + "    title: Pool #1\n  other:\n    lilies: {red: 1}\n")
    assert (status, err.startswith("a.yaml:4:17: warning: '#' starts a comment")) == (0, True)
    find_level("quack", "other", own)
    assert capsys.readouterr().err == ""
    find_level("quack", "pool", own)
    assert "warning: '#' starts a comment" in capsys.readouterr().err
