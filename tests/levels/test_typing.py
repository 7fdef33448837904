"""YAML as people type it."""

import codecs
import re
from pathlib import Path

import pytest
import yaml

from game.levels import composer
from game.levels.reader import parse_levels

CLEAN = """\
format: 1
doodle:
  hill:
    title: "Zoë: a hill"
    shuffle: false
    strips:
      - 5 . 10
      - . 8 3
      - [7, 4, .]
    symbol_die: [1, shift]
    tiles:
      lefty: {kind: rocket, arrows: [up-left]}
      black_hole: {count: 1}
quack:
  pool:
    lilies: {red: 2, green: 1}
    die: [red, green, blue]
"""


def read(text):
    return parse_levels(text if isinstance(text, bytes) else text.encode(), Path("a.yaml"))


def with_tabs(text, width):
    return re.sub(r"(?m)^ +", lambda indent: indent[0].replace(" " * width, "\t"), text)


TYPED = {
    "UTF-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 without a BOM": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "cp1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "Ctrl-Z at the end": CLEAN + "\x1a",
    "a tab for each indent": with_tabs(CLEAN, 2),
    "a tab for every four spaces": with_tabs(CLEAN, 4),
    "one line with a tab": CLEAN.replace("    shuffle", "\tshuffle"),
    "tabs at the ends of lines": CLEAN.replace("\n", "\t\n\t\n"),
    "tabs between words": CLEAN.replace("5 . 10", "5\t.\t10").replace("e: ", "e:\t").replace("- ", "-\t"),
    "capital keys": re.sub(r"(format|doodle|strips|kind|lilies|red|lefty)\b", lambda word: word[0].title(), CLEAN),
    "capital words": re.sub(r"false|shift|rocket|up-left|blue", lambda word: word[0].upper(), CLEAN),
    "spaces in keywords": CLEAN.replace("_", " ").replace("up-left", "up left"),
    "curly quotes": CLEAN.replace('"Zoë: a hill"', "\u201cZoë: a hill\u201d  # mine"),
    "German quotes": CLEAN.replace('"Zoë: a hill"', "\u201eZoë: a hill\u201c"),
    "curly quotes in a list": CLEAN.replace("4, .]", "4, \u2018.\u2019]").replace("pool", "\u201cpool\u201d"),
    "long dashes": CLEAN.replace("-", "\u2013"),
    "bullets": CLEAN.replace("- ", "\u2022 "),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "invisible characters": CLEAN.replace("strips", "\u200bstrips"),
    "a letter and its accent apart": CLEAN.replace("ë", "e\u0308"),
    "commas": CLEAN.replace("5 . 10", "5, ., 10,").replace(". 8 3", ".,8,3"),
    "no brackets": CLEAN.replace("[red, green, blue]", "red green blue"),
    "a leading zero": CLEAN.replace(" 10", " 010"),
    "no for false": CLEAN.replace("false", "No"),
    "no format": CLEAN.replace("format: 1\n", ""),
    "a Markdown fence": f"```yaml\n{CLEAN}```\n",
    "document marks": f"---\n{CLEAN}...\n---\n",
}


@pytest.mark.parametrize("way", TYPED)
def test_a_file_typed_another_way_gives_the_same_levels(way):
    file = read(TYPED[way])
    assert file.problems == []
    assert file.levels == read(CLEAN).levels
    assert [level.title for level in file.levels] == ["Zoë: a hill", "pool"]


@pytest.mark.parametrize("title", ["No", "null", "010", "1:30", "2024-13-45", "Pip\u2019s \u201cbest\u201d \u2013 yet"])
def test_a_title_stays_the_text_that_was_typed(title):
    assert read(CLEAN.replace('"Zoë: a hill"', title)).levels[0].title == title


def test_a_title_loses_only_what_cannot_be_drawn():
    assert read(CLEAN.replace("Zoë: a hill", r" a\0b\nc ")).levels[0].title == "a b c"


def test_a_merge_copies_a_level_whose_own_keys_win():
    text = CLEAN.replace("hill:\n", "hill: &hill\n").replace("quack:", "  b:\n    Shuffle: on\n    <<: *hill\nquack:")
    hill, copy, _ = read(text).levels
    assert (copy.board, copy.shuffle) == (hill.board, True)


def test_of_two_merged_levels_the_first_wins():
    text = "quack:\n a: &a {lilies: {red: 1}}\n b: &b {lilies: {red: 2}, title: B}\n c: {<<: [*a, *b]}"
    merged = read(text).levels[2]
    assert (merged.board.lilies, merged.title) == ((("red", 1),), "B")


def test_a_long_chain_of_merges_is_not_deep_nesting():
    chain = "".join(f" p{n + 1}: &p{n + 1} {{<<: *p{n}, title: t{n}}}\n" for n in range(40))
    assert read("quack:\n p0: &p0 {lilies: {red: 1}}\n" + chain).levels[40].title == "t39"


def test_a_column_is_counted_in_the_line_as_it_was_typed():
    (problem,) = read(with_tabs(CLEAN, 2).replace(". 8 3", ". 8 q")).problems
    assert problem.source[problem.column - 1 :] == "q"


def test_a_tab_that_fits_no_width_is_named():
    problem = read(CLEAN.replace("    shuffle", "\t\t\tshuffle")).problems[0]
    assert problem.line == 5
    assert "tabs" in problem.message


def test_without_libyaml_the_levels_and_problems_are_the_same(monkeypatch):
    texts = [CLEAN, CLEAN.replace("4, .]", "4, ."), CLEAN.replace("shuffle:", "shuffle"), CLEAN.replace('hill"', "")]
    with_libyaml = [read(text) for text in texts]
    monkeypatch.setattr(composer, "_Loader", yaml.SafeLoader)
    assert [read(text) for text in texts] == with_libyaml
