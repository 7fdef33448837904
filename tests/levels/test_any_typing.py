"""Random levels, each typed in a random mixture of the forgiven ways, come back as they were."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels import ponds, ramps, vocabulary
from game.levels.data import level_to_data
from game.levels.reader import parse_levels
from game.levels.themes import themes
from game.levels.vocabulary import GAP_MARK, meaning, words_for
from game.levels.writer import inline
from game.rules.doodle.tiles import ARROWS, KINDS, REWARDS
from game.rules.quack.board import COLOURS, WATER
from game.rules.setup import GAMES
from tests.strategies import levels


class Typist:
    """Writes a level's data as lines. Each line is its depth and its text."""

    def __init__(self, seed):
        self.pick = Random(seed).choice

    def word(self, word):
        words = [other for other in words_for(str(word)) if other.replace(" ", "").replace("_", "").isalnum()]
        return self.pick([str, str.lower, str.title])(self.pick([str(word), self.pick(words)]))

    def key(self, key):
        return self.word(key) + self.pick([": ", ": ", ":", " : ", " = ", ":\t"])

    def listed(self, key, items, depth):
        words = [self.word(item) for item in items]
        way = self.pick(["[{}]", "{}", "({})", "lines"]) if words else "[{}]"
        if way == "lines":
            bullet = self.pick("-*\u2022")
            return [(depth, self.key(key)), *((depth + 1, f"{bullet} {word}") for word in words)]
        between = ", " if way == "[{}]" or len(words) < 2 else self.pick([", ", ",", "; ", " / "])
        # Alone and without brackets, `up left` may be two arrows.
        return [(depth, self.key(key) + ("[{}]" if len(words) == 1 else way).format(between.join(words)))]

    def strips(self, strips):
        between = self.pick([" ", "  ", ",", ", ", ";", " | ", "\t"])
        marks = [mark for mark in words_for(GAP_MARK) if mark not in ("-", "/")]
        rows = [strip.split() for strip in strips]
        has_empty_column = any(set(column) == {GAP_MARK} for column in zip(*rows, strict=True))
        if not has_empty_column:
            marks += ["-", *[""] * 10] if between.strip(" ") else ["-"]
        gap = self.pick(marks)
        frames = ["- {}", "* {}", "\u2022 {}", "- [{}]", "[{}]", "({})", '- "{}"']
        frame = self.pick(frames if gap in "-*\u2022\xb7" and gap else [*frames, "{}", "{}"])
        lines = [frame.format(between.join(gap if cell == GAP_MARK else cell for cell in row)) for row in rows]
        return [(0, self.key("strips") + self.pick(["", "", "|"])), *((1, line) for line in lines)]

    def tiles(self, tiles):
        if not tiles:
            return [(0, self.key("tiles") + self.pick(["{}", "[]", self.word("none")]))]
        lines = [(0, self.key("tiles"))]
        for name, tile in tiles.items():
            name = inline(name) if "kind" in tile else self.word(name)
            if list(tile) == ["count"] and self.pick([True, False]):
                lines.append((1, f"{name}: {tile['count']}"))
                continue
            lines.append((1, f"{name}:"))
            for key, value in tile.items():
                lines += (
                    self.listed(key, value, 2) if isinstance(value, list) else [(2, self.key(key) + self.word(value))]
                )
        return lines

    def lilies(self, lilies):
        form = self.pick(["{0}: {1}", "{0}:{1}", "{0} {1}", "{1} {0}", "{0} x{1}"])
        counts = [form.format(self.word(colour), count) for colour, count in lilies.items()]
        if self.pick([True, False]):
            return [(0, self.key("lilies") + "{" + ", ".join(counts) + "}")]
        bullet = self.pick(["", "- "])
        return [(0, self.key("lilies")), *((1, bullet + count) for count in counts)]

    def spots(self, spots):
        form = self.pick(["[{}, {}]", "({}, {})", "{}% {}%"])
        lines = [
            f"{self.word(colour)}: " + ", ".join(form.format(*spot) for spot in each) for colour, each in spots.items()
        ]
        return [(0, self.key("spots")), *((1, line) for line in lines)]

    def file(self, level):
        lines = []
        for key, value in level_to_data(level).items():
            if key in ("strips", "tiles", "lilies", "spots"):
                lines += getattr(self, key)(value)
            elif isinstance(value, list):
                lines += self.listed(key, value, 0)
            else:
                lines.append((0, self.key(key) + (inline(value) if key == "title" else self.word(inline(value)))))
        step = self.pick([" ", "  ", "    ", "\t"])
        head = [self.pick(["", "---", "format: 1", "# Mine"]), self.key(level.game), f"{step}{level.name}:"]
        text = self.pick(["\n", "\r\n"]).join([*head, *(step * (2 + depth) + line for depth, line in lines)])
        return text.encode(self.pick(["utf-8", "utf-8-sig", "utf-16"]))


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(levels(), st.integers(0, 2**32))
def test_any_level_comes_back_however_it_is_typed(level, seed):
    level = replace(level, name="mine")
    for typist in range(5):
        typed = Typist(f"{seed} {typist}").file(level)
        file = parse_levels(typed, Path("a.yaml"))
        assert (file.levels, file.problems) == ([level], []), typed


@pytest.mark.parametrize(
    "choices",
    [
        ("format", *GAMES),
        ramps.KEYS,
        ponds.KEYS,
        ramps.TILE_KEYS,
        tuple(ramps.FACES),
        tuple(KINDS),
        tuple(ARROWS),
        REWARDS,
        (*COLOURS, WATER),
        ("true", "false"),
        vocabulary.NUMBERS,
        *map(themes, GAMES),
    ],
    ids=lambda choices: choices[-1],
)
def test_no_word_means_two_things_in_one_place(choices):
    assert [word for choice in choices for word in words_for(choice) if meaning(word, choices) != choice] == []
