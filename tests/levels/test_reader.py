"""What is refused, and how it is said."""

import sys
from pathlib import Path
from random import Random

import pytest

from game import rules
from game.levels.data import level_from_data, level_to_data
from game.levels.level import BUILT_IN
from game.levels.problems import LevelError
from game.levels.reader import parse_levels, read_levels
from game.levels.themes import find_theme
from game.levels.writer import level_to_yaml
from game.match import Match, Player
from game.paths import SHIPPED_LEVELS
from game.rules.setup import VARIANTS, Setup

GOOD = """\
doodle:
  hill:
    strips:
      - 5 . 9
      - . 8 3
      - 7 4 .
    dice: 5
  dale: {strips: [1 2, 3 4, 5 6]}
quack:
  pool:
    lilies: {red: 2}
"""


def read(text):
    return parse_levels(text if isinstance(text, bytes) else text.encode(), Path("a.yaml"))


@pytest.mark.parametrize(
    ("old", "new", "place", "said"),
    [
        ("8 3", "8 41", "5:13", "from 1 to 40 (or '.' for a gap), not '41'"),
        ("8 3", "0 3", "5:11", "not '0'"),
        (". 8 3", "1,?,3", "5:11", "not '?'"),
        (". 8 3", ". . .", "5:9", "no pad"),
        ("5 . 9", "5 9", "4:9", "has 2 cells, but another has 3"),
        ("5 . 9", "5", "4:9", "2 to 10 cells"),
        ("5 . 9", "1 " * 11, "4:9", "2 to 10 cells"),
        ("      - 5 . 9\n", "", "4:7", "3 to 12 strips, not 2"),
        ("      - 5 . 9\n", "      - 5 . 9\n" * 11, "4:7", "3 to 12 strips, not 13"),
        ("dice: 5", "dice: 9", "7:11", "from 2 to 8"),
        ("dice: 5", "dice: 1:30", "7:11", "not '1:30'"),
        ("dice: 5", "dice: " + "9" * 5000, "7:11", "from 2 to 8"),
        ("dice: 5", "dise: 5", "7:5", "did you mean 'dice'?"),
        ("dice: 5", "dice: 5\n    Dice: 4", "8:5", "on line 7 and on line 8"),
        ("dice: 5", "shuffle: maybe", "7:14", "true or false"),
        ("dice: 5", "theme: spaec", "7:12", "did you mean 'space'?"),
        ("dice: 5", "title: #1", "7:12", "'#' starts a comment"),
        ("dice: 5", "symbol_die: [1]", "7:17", "2 to 12 faces"),
        ("dice: 5", "symbol_die: [1, 3]", "7:21", "unknown face '3'"),
        ("dice: 5", "tiles:", "7:11", "{} for no tiles"),
        ("dice: 5", "tiles: {sheild: {}}", "7:13", "unknown tile 'sheild': did you mean 'shield'?"),
        ("dice: 5", "tiles: {a b: {kind: ufo}}", "7:13", "one short word"),
        ("dice: 5", "tiles: {ufo: {count: 21}}", "7:26", "from 0 to 20"),
        ("dice: 5", "tiles: {ufo: {cuont:2}}", "7:19", "a space after the colon"),
        ("dice: 5", "tiles: {ufo: {arrows: up}}", "7:27", "has no arrows"),
        ("dice: 5", "tiles: {shoes: {rewards: shift}}", "7:30", "only a ufo or a monster"),
        ("dice: 5", "tiles: {shoes: {arrows: down}}", "7:29", "unknown arrow 'down'"),
        ("dice: 5", "tiles: {" + "".join(f"t{n}: {{kind: ufo}}, " for n in range(31)) + "}", "7:12", "0 to 30 names"),
        ("dice: 5", "title: a dice: 5", "7:18", "straight quotes"),
        ("dice: 5", 'title: "a', "7:12", "quote is not closed"),
        ("dice: 5", "symbol_die: [1, 2", "7:17", "'[' is not closed"),
        ("dice: 5", "dise 5", "7:5", "needs a colon and a space"),
        ("dice: 5", "dice: *five", "7:11", "'&five' above it"),
        ("dice: 5", "tiles: &loop {a: *loop}", "7:22", "finished '&loop'"),
        ("dice: 5", "title: !!python/name:os.sep", "7:12", "cannot start with '!'"),
        ("dice: 5", "<<: 5", "7:5", "an alias such as"),
        ("    dice: 5", "   dice: 5", "7:4", "indented less than line 3"),
        ("{red: 2}", "{red: 4}", "11:19", "from 1 to 3"),
        ("{red: 2}", "{}", "11:13", "at least one lily"),
        ("{red: 2}", "{blue: 1}", "11:14", "always the water"),
        ("{red: 2}", "{read: 1}", "11:14", "did you mean 'red'?"),
        ("{red: 2}", "{red: 2}\n    die: [red, pink]", "12:16", "no lily is pink"),
        ("{red: 2}", "{red: 2}\n    color: red", "12:5", "'color' means the same"),
        ("{red: 2}", "{red: 2}\n    spots: {red: [[1, 2]]}", "12:18", "for each of its lilies: 2, not 1"),
        ("{red: 2}", "{red: 1}\n    spots: {red: [[1, 101]]}", "12:23", "from 0 to 100"),
        ("{red: 2}", "{red: 1}\n    spots: {pink: [[1, 1]]}", "12:13", "no pink lily"),
        ("lilies: {red: 2}", "title: Pool", "10:3", "needs 'lilies'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_with_its_place_and_costs_only_its_own_level(old, new, place, said):
    file = read(GOOD.replace(old, new))
    (problem,) = file.problems
    assert str(problem).startswith(f"a.yaml:{place}: ")
    assert said in problem.message
    assert len(file.levels) == 2


def test_a_problem_shows_its_line_and_points_at_the_place():
    assert str(read(GOOD.replace("8 3", "8 q")).problems[0]).split("\n")[1:] == ["          - . 8 q", " " * 16 + "^"]


def test_all_problems_are_reported_at_once_in_the_order_of_the_file():
    text = GOOD.replace("8 3", "q 50").replace("5 6]", "5 6").replace("red: 2", "red: 9")
    assert [problem.line for problem in read(text).problems] == [5, 5, 8, 11]


def test_an_anchor_still_works_when_another_level_is_not_yaml():
    file = read("quack:\n a: &a {lilies: {red: 1}}\n b: [\n c: *a\n")
    assert [level.name for level in file.levels] == ["a", "c"]


def test_a_repeated_level_names_both_lines():
    assert "on line 2 and on line 8" in read(GOOD.replace("dale", "hill")).problems[0].message


def aliases(levels):
    return "quack:\n p0: &p {lilies: {red: 1}}\n" + "".join(f" p{n}: *p\n" for n in range(1, levels))


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
REFUSED = {
    "is empty": "# nothing yet\n",
    "larger than 1 MB: split": GOOD + "#" * 2**20,
    "aliases written out": BOMB,
    "1,001 levels": aliases(1001),
    "more than 20 deep": "[" * 100_000,
    "nested more": "a: &a " + "[" * 15 + "]" * 15 + "\nb: " + "[" * 15 + "*a" + "]" * 15,
    "newer Hop & Quack": "format: 2\n" + GOOD,
    "control character U+0000": GOOD + "\0",
    "word processor": b"PK\x03\x04\0",
    "not a list": "- doodle",
}


@pytest.mark.parametrize("said", REFUSED)
def test_a_file_past_the_limits_or_of_another_kind_is_refused_whole(said):
    file = read(REFUSED[said])
    assert file.levels == []
    assert [said in problem.message for problem in file.problems] == [True]


def test_a_second_document_is_not_passed_over():
    assert [level.name for level in read(f"{GOOD}---\nquack: {{b: {{lilies: red}}}}\n").levels][-2:] == ["pool", "b"]


def test_a_thousand_levels_are_allowed():
    assert len(read(aliases(1000)).levels) == 1000


@pytest.mark.parametrize(
    "level", [" p{}: {{lilies: {{red: 1}}}}\n", " p{}: {{lilies: [\n", " p{}: {{lilies: {{rad: 1}}}}\n"]
)
def test_the_work_grows_in_proportion_to_the_file(level):
    def calls(levels):
        text, events = "quack:\n" + "".join(map(level.format, range(levels))), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            read(text)
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(200) < 4.2 * calls(50)


@pytest.mark.parametrize(("name", "said"), [("missing.yaml", "cannot read"), ("", "folder")])
def test_a_file_that_cannot_be_read_is_a_problem_like_any_other(tmp_path, name, said):
    assert said in read_levels(tmp_path / name).problems[0].message


def test_only_strips_or_lilies_are_needed():
    ramp, pond = map(level_to_data, BUILT_IN)
    assert level_from_data("doodle", {"strips": ramp["strips"]}).board == BUILT_IN[0].board
    assert level_from_data("quack", {"lilies": pond["lilies"]}).board == BUILT_IN[1].board


def test_a_tile_takes_its_defaults_from_its_kind_and_has_each_arrow_once():
    tiles = {"Mine": {"kind": "rocket"}, "shoes": {"arrows": ["up", "up"]}, "ufo": None}
    level = level_from_data("doodle", {"strips": ["1 2"] * 3, "tiles": tiles})
    assert level_to_data(level)["tiles"] == {
        "mine": {"kind": "rocket", "count": 2, "arrows": ["up-left", "up", "up-right"]},
        "shoes": {"count": 3, "arrows": ["up"]},
        "ufo": {"count": 3, "rewards": ["shift", "remove", "again"]},
    }


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ({"strips": ["1 2", "1 2", "1 q"]}, r"level\.strips\[2\]: "),
        ({"strips": ["1 2", [1, True], "1 2"]}, r"level\.strips\[1\]\[1\]: "),
        ({"strips": ["1 2"] * 3, "tiles": {"ufo": {"count": 1.5}}}, r"level\.tiles\.ufo\.count: "),
        ([], "level: "),
    ],
)
def test_a_fault_in_a_record_is_named_by_its_path(data, place):
    with pytest.raises(LevelError, match=f"^{place}"):
        level_from_data("doodle", data)


def test_a_record_with_an_unknown_theme_gets_the_default():
    assert find_theme(
        "quack", level_from_data("quack", {"lilies": {"red": 1}, "theme": "../lava"}).theme
    ) == find_theme("quack", "dusk")


def test_whatever_survives_random_typing_can_be_played_and_written_again():
    random, shipped = Random(1), read_levels(SHIPPED_LEVELS).levels
    slips = [*"0123456789.,:-#[]{}&*!|>'\"\\?%\t\n \xa0\u201c\u2028\ufeff", "<<: ", "\n  ", "blue", "up", "", "", ""]
    accepted = 0
    for _ in range(600):
        text = level_to_yaml(random.choice(shipped))
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(slips) + text[at + random.choice([0, 1, 1, 6]) :]
        file = read(text)
        assert all(str(problem).startswith("a.yaml:") for problem in file.problems)
        for level in file.levels:
            accepted += 1
            assert read(level_to_yaml(level)).levels == [level]
            if level.is_puzzle:
                match = Match(Setup(level.board, "plain", players=1), [Player("a")], seed=accepted)
            else:
                match = Match(Setup(level.board, VARIANTS[level.game][-1]), [Player("a"), Player("b")], seed=accepted)
            while not match.state.over and len(match.moves) < 40:
                move = match.chance_move() if match.state.chance else random.choice(rules.legal_moves(match.state))
                match.play(rules.parse_move(str(move)))
    assert accepted > 50
