"""Placed tiles, shifted strips, house rules, puzzles and notes, as people type them and mistype them."""

from pathlib import Path

import pytest

from game.authorship import written_by_us
from game.levels.data import file_to_data
from game.levels.reader import parse_levels
from game.levels.warnings import warnings_for
from game.levels.writer import level_to_yaml
from game.rules import Puzzle

MINE = 'tiles: {lefty: {kind: rocket}, "it\'s,odd": {kind: shield}}'


def read(*keys, strip="7 . 4", game="doodle"):
    """The strip is on line 5, and the keys start on line 7."""
    board = ["strips:", "  - 1 2 3", f"  - {strip}", "  - 4 . 6"] if game == "doodle" else ["lilies: {red: 1}"]
    lines = [f"{game}:", "  mine:", *(f"    {line}" for line in (*board, *keys))]
    return parse_levels("\n".join(lines).encode(), Path("a.yaml"))


def level(*keys, **options):
    file = read(*keys, **options)
    assert [*file.problems, *file.warnings] == []
    return file.levels[0]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("7   .   4(spring)   >", "7 . 4(spring) >"),
        ("7(lefty) 1(ufo) 4(lefty) <", "7(lefty) 1(ufo) 4(lefty) <"),
        ("7 . 4>", "7 . 4 >"),
        ("7 . 4 <   # shifted", "7 . 4 <"),
        ("7 (Spring) . 4( black hole )", "7(spring) . 4(black_hole)"),
        ("7(Feder), ., 4, >", "7(spring) . 4 >"),
        ("7(shoes)\t\t4\t>", "7(shoes) . 4 >"),
        ("[7(LEFTY), ., 4, <]", "7(lefty) . 4 <"),
        ('[7, ., "4(spring)", ">"]', "7 . 4(spring) >"),
        ("(7(spring) . 4 >)", "7(spring) . 4 >"),
        ("(7 . 4(spring))", "7 . 4(spring)"),
        ('"7 . 4(it\'s,odd) <"', "7 . 4(it's,odd) <"),
    ],
)
def test_a_strip_is_written_back_with_single_spaces(typed, written):
    assert file_to_data([level(MINE, strip=typed)])["doodle"]["mine"]["strips"][1] == written


@pytest.mark.parametrize("strips", ["[1 2 <, 3(ufo) ., 5 6 >]", "[[1, 2, <], [3(ufo), .], [5, 6, '>']]"])
def test_strips_on_one_line_have_tiles_and_signs_too(strips):
    file = parse_levels(f"doodle:\n  mine:\n    strips: {strips}".encode(), Path("a.yaml"))
    assert file_to_data(file.levels)["doodle"]["mine"]["strips"] == ["1 2 <", "3(ufo) .", "5 6 >"]


@pytest.mark.parametrize(
    "typed",
    [
        ["puzzle: {dice: [4, 1, shift], from: [1, 3], holds: [shoes, lefty]}"],
        ["puzzle:", "  dice: 4 1 shift", "  from: 1,3", "  holds: shoes and lefty"],
        ["Puzzle: {Würfel: [4, 1, Shift], start: [1, 3], hand: [Schuhe, Lefty]}"],
    ],
)
def test_a_puzzle_is_read(typed):
    read = level(MINE, *typed)
    assert (read.board.puzzle, read.shuffle) == (Puzzle((4, 1, "shift"), (1, 3), ("shoes", "lefty")), False)


def test_notes_and_house_rules_are_read():
    read = level("about: Tip: go round, or don't.", "author: Class 3b", "variant: Expert", "pushing: no")
    assert (read.about, read.author, read.usual_variant) == ("Tip: go round, or don't.", "Class 3b", "expert")
    assert (read.board.pushing, read.board.hidden_backs) == (False, False)
    pond = level("variant: younger", "frogs: 5", game="quack")
    assert (pond.usual_variant, pond.frogs) == ("younger", 5)


@pytest.mark.parametrize("typed", [["title: The puzzle: part 1"], ["title: A song", "  about frogs"]])
def test_a_title_may_have_the_everyday_words_that_are_also_keys(typed):
    assert level(*typed).title == " ".join(" ".join(typed).split()[1:])


def test_the_house_rules_are_filled_in_for_scripts_but_not_written_into_files():
    assert file_to_data([level()])["doodle"]["mine"].items() >= {"pushing": True, "hidden_backs": False}.items()
    assert "pushing" not in level_to_yaml(level())


def test_the_editor_knows_its_own_designed_level():
    keys = ["pushing: false", "about: Hi!", "puzzle: {dice: [1, remove], from: [1, 1], holds: [lefty]}", MINE]
    assert written_by_us(level_to_yaml(level(*keys, strip="7(lefty) 10(ufo) 4 <")).encode())


@pytest.mark.parametrize(
    ("strip", "column", "message"),
    [
        ("7 . 4(sprnig)", 15, "unknown tile 'sprnig': did you mean 'spring'?"),
        ("7 . 4(leftie)", 15, "did you mean 'lefty'?"),
        ("7 .(spring) 4", 11, "a tile needs a pad to lie on"),
        ("7 . 41(spring)", 13, "a pad must be a whole number from 1 to 40"),
        ("7 . 4()", 15, "the tile is empty"),
        ("7 . 4(spring", 13, "in round brackets right after its pad"),
        ("7 . 4spring", 13, "in round brackets right after its pad"),
        ("7 . spring", 13, "in round brackets right after its pad"),
        ("7 . 4 spring", 15, "in round brackets right after its pad"),
        ("7 . 4[spring]", 13, "in round brackets right after its pad"),
        ("7 . 4(spring)(ufo)", 15, "unknown tile"),
        ("7 > . 4", 11, "at the very end of a strip"),
        ("< 7 . 4", 9, "at the very end of a strip"),
        ("7 . 4 > >", 15, "at the very end of a strip"),
        ("7 . >", 9, "this strip has 2 cells, but another has 3"),
    ],
)
def test_a_mistake_in_a_strip_is_named_once_at_its_place(strip, column, message):
    (problem,) = read(MINE, strip=strip).problems
    assert (problem.line, problem.column) == (5, column)
    assert message in problem.message


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("pushing: maybe", "pushing must be true or false"),
        ("hidden_backs: [1]", "hidden_backs must be true or false"),
        ("hiden_backs: true", "did you mean 'hidden_backs'?"),
        ("variant: younger", "unknown variant 'younger': choose from plain, power, expert"),
        ("frogs: 3", "unknown key 'frogs'"),
        ("about: [a, b]", "about must be a text"),
        ("puzzle: true", "the puzzle must be 'key: value' pairs"),
        ("puzzle:", "the puzzle is empty"),
        ("puzzle: {from: [1, 1]}", "the puzzle needs its 'dice'"),
        ("puzzle: {dice: [1], hodls: [shoes]}", "did you mean 'holds'?"),
        ("puzzle: {dice: []}", "1 to 8 numbered dice, not 0"),
        ("puzzle: {dice: [shift]}", "1 to 8 numbered dice, not 0"),
        ("puzzle: {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1]}", "1 to 8 numbered dice, not 9"),
        ("puzzle: {dice: [7]}", "unknown face '7'"),
        ("puzzle: {dice: [1, again]}", "unknown face 'again'"),
        ("puzzle: {dice: [1, s1]}", "without the 's'"),
        ("puzzle: {dice: [1, shift, remove]}", "at most one 'shift' or 'remove'"),
        ("puzzle: {dice: [1], from: [1]}", "'from' is two numbers"),
        ("puzzle: {dice: [1], from: [0, 1]}", "leave 'from' out to start on the ground"),
        ("puzzle: {dice: [1], from: [1, 2]}", "no pad in column 2: choose from 1, 3"),
        ("puzzle: {dice: [1], from: [3, 1]}", "row 3 is the top"),
        ("puzzle: {dice: [1], from: [4, 1]}", "there is no row 4"),
        ("puzzle: {dice: [1], from: [2, 3]}", "start on a pad with no tile"),
        ("puzzle: {dice: [1], holds: [spring]}", "'spring' is never kept in a hand"),
        ("puzzle: {dice: [1], holds: [sheild]}", "did you mean 'shield'?"),
        ("puzzle: {dice: [1], holds: [ufo, ufo, ufo, ufo, ufo]}", "up to 4 tiles"),
        ("holds: [shoes]", "belongs below a line 'puzzle:'"),
    ],
)
def test_a_mistake_in_a_key_is_named_once_on_its_line(key, message):
    (problem,) = read(key, strip="7 . 4(spring)").problems
    assert problem.line == 7
    assert message in problem.message


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("frogs: 100", "1 to 99"),
        ("variant: power", "choose from classic, younger"),
        ("pushing: false", "unknown key"),
        ("spots: {blue: [[1, 2], [3, 4]]}", "the open water has one spot"),
    ],
)
def test_a_mistake_in_a_ponds_key_is_named(key, message):
    (problem,) = read(key, game="quack").problems
    assert message in problem.message


@pytest.mark.parametrize("spots", ["{blue: [[40, 60]], red: [[1, 2]]}", "{red: [1, 2], water: [40, 60]}"])
def test_the_open_water_has_a_spot_too_which_comes_last(spots):
    assert level(f"spots: {spots}", game="quack").spots == (("red", ((1, 2),)), ("blue", ((40, 60),)))


def test_a_faulty_tile_is_not_also_called_unknown_where_it_is_placed():
    (problem,) = read("tiles: {mine: {kind: rockit}}", strip="7 . 4(mine)").problems
    assert "did you mean 'rocket'?" in problem.message


def test_check_warns_of_a_puzzle_that_cannot_be_won_and_of_no_other():
    assert list(warnings_for(read("puzzle: {dice: [4, 4, 3, 2]}", strip="7 . 40"))) == []
    (warning,) = warnings_for(read("puzzle: {dice: [4, 4]}"))
    assert "the puzzle 'mine' cannot be won" in warning.message
