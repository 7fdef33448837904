import re
from pathlib import Path

import pytest

from game import rules
from game.cli import COMMANDS, main
from game.levels import puzzles, trail
from game.levels.data import KEYS
from game.levels.ramps import TILE_KEYS
from game.levels.reader import parse_levels, read_levels
from game.levels.themes import themes
from game.levels.warnings import warnings_for
from game.paths import SHIPPED_LEVELS
from game.rules.doodle.tiles import KINDS, USUAL_TILES
from game.storage.record import decode

PAGE = (SHIPPED_LEVELS.parent / "docs" / "reference.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGE)


EXAMPLES = [block for block in blocks("yaml") if "oops" not in block]
(BROKEN,) = set(blocks("yaml")) - set(EXAMPLES)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split()[1])
def test_each_example_gives_levels_without_a_problem_or_a_warning(example):
    file = parse_levels(example.encode(), Path("a.yaml"))
    assert file.levels
    assert [*file.problems, *warnings_for(file)] == []


def test_the_broken_example_gets_the_message_that_is_shown():
    (problem,) = parse_levels(BROKEN.encode(), Path("oops.yaml")).problems
    assert [f"{problem}\n"] == blocks("text")


def test_the_commands_work(home, monkeypatch):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "moon.yaml").write_text(EXAMPLES[0])
    monkeypatch.chdir(home / "levels")
    assert {main(line.split()[2:]) for line in "".join(blocks("sh")).splitlines()} == {0}


@pytest.mark.parametrize("page", ["modding.md", "reference.md"])
def test_every_link_leads_somewhere(page):
    docs = SHIPPED_LEVELS.parent / "docs"
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", (docs / page).read_text("utf-8")):
        headings = re.findall(r"(?m)^#+ (.*)", (docs / (file or page)).read_text("utf-8"))
        assert anchor in ["", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)], file


def test_the_reference_has_every_key_theme_kind_and_shipped_level():
    rows = [f"| `{key}` |" for key in (*KEYS["doodle"], *KEYS["quack"], *TILE_KEYS, *puzzles.KEYS)]
    rows += [f"| `{key}` |" for key in (*trail.KEYS, *trail.STOP_KEYS)]
    rows += [f"`{command}" for command in COMMANDS]
    rows += [f"`{theme}`" for game in KEYS for theme in themes(game)]
    rows += [f"`{name}`" for name in KINDS]
    rows += [f"| {level.game} `{level.name}` |" for level in read_levels(SHIPPED_LEVELS).levels]
    assert [row for row in rows if row not in PAGE] == []


def test_the_rules_page_has_the_usual_count_and_arrows_of_each_power_tile():
    page = (SHIPPED_LEVELS.parent / "docs" / "rules.md").read_text("utf-8")
    for tile in USUAL_TILES:
        row = rf"\| {tile.name} \| {tile.count} \|.*\| {', '.join(tile.arrows)} ?\|"
        assert tile.expert or re.search(row, page), tile.name


def test_the_record_replays():
    (record,) = blocks("json")
    assert decode(record.encode()).match.state.doodlers == ((1, 1), None)


def test_the_python_example_plays_a_game_and_every_export_is_named():
    (example,) = blocks("python")
    names = {}
    exec(example, names)
    assert names["state"].winner is not None
    assert [name for name in rules.__all__ if f"`{name}" not in PAGE] == []
