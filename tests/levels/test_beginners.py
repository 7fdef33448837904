"""Levels as beginners type them: each is read, read with a warning, or refused with its cause."""

from pathlib import Path

import pytest

from game.levels.data import level_from_data, level_to_data
from game.levels.reader import parse_levels

STRIPS = ["4 . 12", ". 6 2", "9 3 ."]


def read(text):
    return parse_levels(text.encode(), Path("a.yaml"))


def indented(text, spaces):
    return "".join(f"{' ' * spaces}{line}\n" for line in text.split("\n"))


def strips(text):
    """The first strip is on line 4."""
    return "doodle:\n  tower:\n    strips:\n" + indented(text, 6)


def ramp(keys):
    """The keys start on line 3."""
    return "doodle:\n  tower:\n" + indented(keys, 4) + "    strips:\n" + indented("- " + "\n- ".join(STRIPS), 6)


def pond(keys):
    """The keys start on line 3."""
    return "quack:\n  pool:\n" + indented(keys, 4)


def only_level(text):
    file = read(text)
    assert [str(problem) for problem in (*file.problems, *file.warnings)] == []
    (level,) = file.levels
    return level_to_data(level)


@pytest.mark.parametrize("mark", [*"xX-_*~/0oO\xb7\u2013\u2014", "--", "__", "..", "gap", "Leer", "vide", "null"])
@pytest.mark.parametrize("row", ["- {}", "{}", "* {}"])
def test_any_mark_for_nothing_is_a_gap(mark, row):
    typed = "\n".join(row.format(strip.replace(".", mark)) for strip in STRIPS)
    assert only_level(strips(typed))["strips"] == STRIPS


@pytest.mark.parametrize(
    "typed",
    [
        "-4 . 12\n-. 6 2\n-9 3 .",
        "+ 4 . 12\n+ . 6 2\n+ 9 3 .",
        "1. 4 . 12\n2. . 6 2\n3. 9 3 .",
        "1) 4 . 12\n2) . 6 2\n3) 9 3 .",
        "- 4 . 12\n. 6 2\n- 9 3 .",
        " 4  . 12\n .  6  2\n 9  3  .",
        "[4, ., 12]\n[., 6, 2]\n[9, 3, .]",
        "[4 . 12],\n[. 6 2],\n[9 3 .]",
        "- [4 . 12]\n- (., 6, 2)\n- {9, 3, .}",
        "- [4, , 12]\n- [, 6, 2]\n- [9, 3, ]",
        "- [4, -, 12]\n- [-, 6, 2]\n- [9, 3, -]",
        "- [4, *, 12]\n- ['', 6, 2]\n- [9, 3, \" \"]",
        '"4 . 12",\n". 6 2",\n"9 3 ."',
        "4,,12\n,6,2\n9,3,",
        "- 4;;12\n- ;6;2\n- 9;3;",
        "4;;12;;\n;6;2;;\n9;3;;;",
        '"4","","12"\n"","6","2"\n"9","3",""',
        "4\t\t12\n\t6\t2\n9\t3\t",
        "-\t4\t\t12\n-\t\t6\t2\n-\t9\t3\t",
        "- 4\t\t.\t12\n- .\t6\t\t2\n- 9\t3\t.",
        "- 4 | . | 12\n- . | 6 | 2\n- 9 | 3 | .",
        "| 4 |   | 12 |\n|---|---|----|\n|   | 6 | 2  |\n| 9 | 3 |    |",
        "- 4 - . - 12\n- . - 6 - 2\n- 9 - 3 - .",
        "- 4 / x / 12\n- x / 6 / 2\n- 9 / 3 / x",
        "-- 4 . 12\n-- . 6 2\n-- 9 3 .",
        "- [4] [ ] [12]\n- [] [6] [2]\n- (9) (3) ( )",
        "[\n4 . 12\n. 6 2\n9 3 .\n]",
        "- 4-.-12\n- .-6-2\n- 9-3-.",
        "- 4 .12\n- . 6 2\n- 9 3.",
        "- 4 . 12  # the top\n\n# the middle\n- . 6 2 // easy\n- 9 3 .",
        "- 4.0 . 12.0\n- . 6.0 2.0\n- 9.0 3.0 .",
    ],
)
def test_strips_are_read_in_any_plain_layout(typed):
    assert only_level(strips(typed))["strips"] == STRIPS


@pytest.mark.parametrize(
    "typed",
    [
        "strips: |\n      4 . 12\n      . 6 2\n      9 3 .",
        "strips: >\n      4 . 12\n      . 6 2\n      9 3 .",
        "strips: [\n      4 . 12\n      . 6 2\n      9 3 .\n    ]",
        "strips: [\n      [4, ., 12]\n      [., 6, 2]\n      [9, 3, .]\n    ]",
        "strips: [[4 . 12], [. 6 2], [9 3 .]]",
        "strips: [4 . 12] [. 6 2] [9 3 .]",
        "strips: (4, ., 12), (., 6, 2), (9, 3, .)",
        "strips: (4 . 12, . 6 2, 9 3 .)",
        "strips: 4 . 12, . 6 2, 9 3 .",
        "strips: 4 . 12 / . 6 2 / 9 3 .",
        "strips: 4,.,12; .,6,2; 9,3,.",
        "strips: 4 . 12\n            . 6 2\n            9 3 .",
        "strips: - 4 . 12\n            - . 6 2\n            - 9 3 .",
        "strips:\n4\t\t12\n\t6\t2\n9\t3\t\n    dice: 5",
        "strips:\n    4 . 12\n    . 6 2\n    9 3 .\n    dice 5",
        "strips\n      - 4 . 12\n      - . 6 2\n      - 9 3 .",
        "Rows =\n      - 4 . 12\n      - . 6 2\n      - 9 3 .",
        "- Streifen:\n      - 4 . 12\n      - . 6 2\n      - 9 3 .\n    - dice: 5",
    ],
)
def test_strips_are_read_in_a_block_in_brackets_or_on_one_line(typed):
    assert only_level(f"doodle:\n  tower:\n    {typed}\n")["strips"] == STRIPS


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        *[(way, "dice", 3) for way in ("dice:3", "dice = 3", "dice=3", "dice 3", "dice : 3", "dice; 3", "dice: 3,")],
        *[(way, "dice", 3) for way in ("dice: three", "dice: 3 dice", "dice: 3.0", "Würfel: drei", "Wuerfel: 3")],
        *[(f"shuffle: {no}", "shuffle", False) for no in ("n", "nein", "non", "Nee", "FALSO", "0")],
        *[(f"shuffle: {yes}", "shuffle", True) for yes in ("y", "ja", "oui", "sì", "si", "1")],
        ("theme: Weltraum", "theme", "space"),
        ("name: Up we go", "title", "Up we go"),
        ('title: "My big\ndice game"', "title", "My big dice game"),
        ("title:Up we go", "title", "Up we go"),
        *[(f"title: {title}", "title", title) for title in ("Part 2: up", "*Stars*", '"Big" tower', "[new] tower")],
        *[(f"title: {title}", "title", title) for title in ("@home", "100% fun", "!!!", "Ready:")],
        ("symbol dice: +1, two, slide and roll again", "symbol_die", [1, 2, "shift", "again"]),
        ("symbol_die: [1 2 shift]", "symbol_die", [1, 2, "shift"]),
        ("symbol_die: {1: 2, shift: 1}", "symbol_die", [1, 1, "shift"]),
        ("symbol_die:\n  * schieben\n  * noch mal", "symbol_die", ["shift", "again"]),
        *[(f"tiles: {none}", "tiles", {}) for none in ("none", "no", "[]", "keine")],
        ("tiles:\n  guard: shield", "tiles", {"guard": {"kind": "shield", "count": 4}}),
        ("tiles:\n  - name: guard\n    kind: shield", "tiles", {"guard": {"kind": "shield", "count": 4}}),
        ("tiles: [shield]", "tiles", {"shield": {"count": 4}}),
        ("tiles: {schild: {kind: shield}}", "tiles", {"schild": {"kind": "shield", "count": 4}}),
    ],
)
def test_a_key_of_a_ramp_is_read_in_any_plain_spelling(typed, key, value):
    assert only_level(ramp(typed))[key] == value


@pytest.mark.parametrize(
    "typed",
    [
        "tiles:\n  shield: 2\n  black hole: 1",
        "tiles:\n  shield:2\n  black hole = 1",
        "tiles:\n  - shield: 2\n  - black_hole",
        "tiles:\n  - 2 shields\n  - one black hole",
        "tiles:\n  shield 2\n  black hole 1",
        "tiles:\n  - kind: shield\n    count: 2\n  - kind: black hole",
        "tiles: 2 x shield and 1 black hole",
        "tiles: [shield x2, black hole (1)]",
        "tiles:{shield:{count:2},black_hole:{count=1}}",
        "tiles:\n  Bouclier: {nombre: deux}\n  trou noir:",
        "tiles:\n  shield:\n    - amount: 2\n  black_hole: 1x",
    ],
)
def test_tiles_are_counted_in_any_plain_way(typed):
    assert only_level(ramp(typed))["tiles"] == {"shield": {"count": 2}, "black_hole": {"count": 1}}


@pytest.mark.parametrize(
    "typed",
    [
        "up left, up right",
        "up left up right",
        "left-up right-up",
        "left up and right up",
        "up-left / up-right",
        "[top left, upper right]",
        "[up-left up-right]",
        "\u2196 \u2197",
        "links oben; oben rechts",
        "en haut à gauche, en haut à droite",
        "linksboven en rechtsboven",
        "\n      up left\n      up right",
    ],
)
def test_slanting_arrows_are_read_in_any_order_of_words(typed):
    assert only_level(ramp(f"tiles:\n  shoes:\n    arrows: {typed}"))["tiles"]["shoes"]["arrows"] == [
        "up-left",
        "up-right",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "lilies: {Rot: 2, violett: 1}",
        "nénuphars: {rouge: 2, violet: 1}",
        "colours: {rosso: due, viola: una}",
        "lilies: {red:2, purple:1}",
        "lilies: {red = 2, purple = 1}",
        "lilies: {red 2, purple 1}",
        "lilies: {2: red, 1: purple}",
        "lilies: [red: 2, purple: 1]",
        "lilies: [red, purple, red]",
        "lilies:\n  - colour: red\n    count: 2\n  - colour: purple\n    count: 1",
        "lilies: red red purple",
        "lilies: 2 red lilies and 1 purple lily",
        "lilies: red x2, purple",
        "lilies: red:2, purple:1",
        "lilies:\n  red: 2,\n  purple: 1",
        "lilies:\n  - red: 2\n  - purple: 1",
        "lilies:\n  red:2\n  purple:1",
        "lilies:\n  2 red\n  1 purple",
        "lilies: {red: 2, purple: 1}\ndice: rood, paars en water",
        "lilies: {red: 2, purple: 1}\ndie: (red, purple, blue)",
        "lilies: {red: 2, purple: 1}\ndie: {red, purple, blue}",
        "lilies: {red: 2, purple: 1}\ndie:[red purple eau]",
        "lilies: {red: 2, purple: 1}\ndie: 1 red, 1 purple, 1 blue",
    ],
)
def test_a_pond_is_read_in_any_plain_way(typed):
    level = only_level(pond(typed))
    assert (level["lilies"], level["die"]) == ({"red": 2, "purple": 1}, ["red", "purple", "blue"])


@pytest.mark.parametrize(
    "typed", ["[15, 70]", "15, 70", "15% 70%", "(15, 70)", "[(15, 70)]", "{x: 15, y: 70}", "[{y: 70, x: 15}]"]
)
def test_one_spot_needs_no_second_pair_of_brackets(typed):
    assert only_level(pond(f"lilies: {{pink: 1}}\nspots:\n  pink: {typed}"))["spots"] == {"pink": [[15, 70]]}


@pytest.mark.parametrize("between", ["", "\n", "---\n", "...\n---\n", "-------\n", "=====\n", "```\n\n```yaml\n"])
def test_examples_that_are_pasted_below_each_other_all_count(between):
    examples = [
        ramp("dice: 3"),
        pond("lilies: {red: 1}"),
        ramp("dice: 4").replace("tower", "spire").replace("  ", "   "),
    ]
    file = read(between.join(f"format: 1\n{example}" for example in examples))
    assert ([level.name for level in file.levels], file.problems) == (["tower", "spire", "pool"], [])


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (strips("- 4     12\n-    6  2\n- 9  3"), 4, "a blank is not read as a gap"),
        (strips("- 4 5 # 12\n- 1 6 # 2\n- 9 3 # 1"), 4, "'#' starts a comment"),
        (strips("- 4\t\t12\n- 6\t\t2\n- 9\t\t3"), 4, "between these tabs"),
        (strips("- 4 - 12\n- 6 - 2\n- 9 - 3"), 4, "this sign is read as a gap"),
        (ramp("title: Tower #2"), 3, "the title is only 'Tower'"),
        (ramp("title: Tower # 2"), 3, "the title is only 'Tower'"),
        (ramp("title: &more fun"), 3, "the title is only 'fun'"),
        (ramp("title: Tower\n  dice:3"), 4, "a part of the title on line 3"),
        (ramp("title: Tower\n  theme space"), 4, "a part of the title on line 3"),
        (ramp("title: Tower dice:3"), 3, "a part of the title"),
        (ramp("tiles:\n  shoes: {arrows: up left}"), 4, "'up left' is read as two: write up-left"),
        (pond("lilies: {red: 1}\ndie: red blue #00ff00"), 4, "'#' starts a comment"),
    ],
)
def test_what_is_sound_but_may_not_be_meant_is_read_with_a_warning(text, line, said):
    file = read(text)
    (warning,) = file.warnings
    assert (len(file.levels), file.problems, warning.line, warning.message.startswith("warning: ")) == (
        1,
        [],
        line,
        True,
    )
    assert said in warning.message


@pytest.mark.parametrize(
    "text",
    [
        strips("- 4   12  1\n- 10  6   2\n- 9   3   11"),
        strips("- 1 2 3\n- 10 11 12\n- 9 3 11"),
        strips("- 4 . 12  # 3\n- . 6 2  # 2\n- 9 3 .  # 1"),
        ramp("title: Tower  # for my class"),
        ramp("title: 'Tower #2'"),
        ramp("title: A tower\n  for my class"),
        ramp("tiles:\n  shoes: {arrows: left right}"),
    ],
)
def test_what_is_surely_meant_gets_no_warning(text):
    assert only_level(text)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (strips("- 4 . 12\n - . 6 2\n - 9 3 ."), 4, "indented less than line 5"),
        (strips("- 4 . 12\n  - . 6 2\n- 9 3 ."), 5, "indented further than line 4"),
        (strips("- 4 . 12\n- . 6 # 2\n- 9 3 ."), 5, "'#' starts a comment"),
        (strips("- 4 . 12\n- # 6 2\n- 9 3 ."), 5, "'#' starts a comment"),
        (strips("- 4 . 12\n- . 6 0\n- 9 3 ."), 5, "from 1 to 40"),
        (strips("- 4 . 12\n- . -6 2\n- 9 3 ."), 5, "from 1 to 40"),
        (strips("- 4 . 12\n- . 6.5 2\n- 9 3 ."), 5, "a pad is a whole number"),
        (strips("- 4 . 12\n- .   2\n- 9 3 ."), 5, "'.' for each gap"),
        (strips("row 1: 4 . 12\nrow 2: . 6 2\nrow 3: 9 3 ."), 4, "no name or number before it"),
        (strips("- 4 . 12\n- . 6 2\n- 9 3 .\ndice: 3"), 7, "further than line 3"),
        ("doodle:\n  tower:\n    strips: 4 . 12 . 6 2 9 3 .\n", 3, "each on a line of its own"),
        ("Towers by Kim\n" + ramp("dice: 3"), 1, "needs a '#'"),
        ("Made by: Kim\n" + ramp("dice: 3"), 1, "put a '#' before a heading"),
        (ramp("dice: 3") + "Have fun!\n", 8, "needs a '#'"),
        (ramp("dice: 3\nthis one is hard"), 4, "'#' before it"),
        ("lilies: {red: 1}\ntitle: Pool\n", 1, "two lines are missing above this one: 'quack:'"),
        ("quack:\n  title: Pool\n  lilies: {red: 1}\n", 2, "needs a line with its name"),
        ("quack:\n  pool:\n  lilies: {red: 1}\n", 3, "further than 'pool'"),
        ("quack:\npool:\nlilies: {red: 1}\n", 3, "further than 'pool'"),
        ("pond:\n  lilies: {red: 1}\n", 1, "needs the line 'quack:'"),
        ("quack:\npool:\n  lilies: {red: 1}\n", 2, "needs the line 'quack:'"),
        ("quack:\n  pool #1:\n    lilies: {red: 1}\n", 2, "'#' starts a comment"),
        (pond("lilies: {red: 1}\npuddle:\n  lilies: {red: 2}"), 4, "line it up with the other levels"),
        (pond("lilies: {red: 1}") + "---\n" + pond("lilies: {red: 2}"), 6, "on line 2 and on line 6"),
        (pond("lilies: red: 2, pink: 1"), 3, "braces"),
        (pond("lilies:\n  red: 2, pink: 1"), 4, "braces"),
        (pond("lilies: {red: 2 pink: 1}"), 3, "a comma is missing"),
        (pond("lilies: {red: 2}, pink: 1"), 3, "nothing may follow a closing bracket"),
        (pond("lilies: {red: 2}}"), 3, "closes nothing"),
        (pond("lilies: red 2 pink"), 3, "such as {yellow: 2, red: 1}"),
        (pond("lilies:\n  red: 2\n  die: [red, blue]"), 5, "'die' is not a colour"),
        (pond("lilies: {black: 2}\ndie: [red, blue]"), 3, "choose from yellow"),
        (pond("lilies: {red: 2}\ndie: [red,, blue]"), 4, "two commas in a row"),
        (pond("lilies: {red: 2}\ndie: [red, #00f]\ntitle: Pool"), 4, "'#' starts a comment"),
        (pond("lilies: {red: 2}\ndie: 6"), 4, "a list of its faces"),
        (pond("lilies: {red: 2}\nspots: {red: [15, 70]}"), 4, "one spot such as [30, 60] for each of its lilies"),
        (ramp("tiles:\n  shield: count: 2"), 4, "braces"),
        (ramp("tiles:\n  shield:\n  count: 2"), 5, "belongs to a tile"),
        (ramp("tiles:\n  shield: 2\n  dice: 3"), 5, "'dice' is not a tile"),
        (ramp("shield: 2"), 3, "belongs below a line 'tiles:'"),
        (ramp("tiles: {shoes: {arrows: up, left}}"), 3, "put [ ] round that list"),
        (ramp("title: 'Kim's tower'"), 3, "the quotes end before this"),
        (pond("lilies: {#f00: 2}"), 3, "'#' starts a comment"),
        (pond("- 4 . 12\n- . 6 2").replace("quack", "doodle"), 3, "write 'strips:'"),
        (strips("- 4 . 12\n-\n- 9 3 ."), 5, "this strip is empty"),
        (strips("[4, ., 12, 6]"), 4, "each on a line of its own"),
        (ramp("dice: [1, 2, shift]"), 3, "faces go in 'symbol_die'"),
        (ramp(" title: Tower\ndice: 3"), 3, "further than line 4"),
        (ramp("theme: `space`"), 3, "this sign cannot stand here"),
    ],
)
def test_what_is_not_plain_is_named_once_with_its_cause(text, line, said):
    problems = read(text).problems
    assert [(problem.line, said in problem.message) for problem in problems] == [(line, True)], problems


def test_an_example_may_be_pasted_with_an_indent_or_be_an_item_with_a_name():
    file = read(ramp("dice: 3") + indented("quack:\n  - name: pool\n    lilies: red", 2))
    assert ([level.name for level in file.levels], file.problems) == (["tower", "pool"], [])


@pytest.mark.parametrize("name", ["name", "title", "strips", "rows", "pond", "dice 4"])
def test_a_level_may_be_named_like_a_key(name):
    assert only_level(strips("4 x 12\nx 6 2\n9 3 x").replace("tower", name))["strips"] == STRIPS


def test_a_record_forgives_the_same():
    data = {"strips": "4 x 12\nx 6 2\n9 3 x", "tiles": {"shield": 2}}
    level = level_to_data(level_from_data("doodle", data))
    assert (level["strips"], level["tiles"]) == (STRIPS, {"shield": {"count": 2}})
