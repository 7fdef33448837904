"""Turns lines that are plain to a person into lines that are YAML.

Each line keeps its number. What already has a meaning in YAML is left alone, so a repair never changes a sound file.
"""

import re
from collections.abc import Sequence
from itertools import islice

from game.levels import limits, punctuation, text_cleanup, titles
from game.levels.cells import BOXES, BULLET
from game.levels.text_cleanup import indent_of, is_filled, split_comment
from game.levels.trail_repairs import repair_trail
from game.levels.tree import STAND_IN, Complaint, Node, SourceLine
from game.levels.vocabulary import meaning

_ANCHOR = re.compile(r"&[\w-]++ *+")

_IN_A_STRIP = r"(?:[^\[\]{}&!\\*]|\*(?![\w-]))*+"
_BEFORE_BRACKETS = r"[^\[\]{}\w]*+"
_STRIP = re.compile(
    rf"(?: *+\*(?=[0-9]))?{_IN_A_STRIP}|{_BEFORE_BRACKETS}(?:[\[{{]{_IN_A_STRIP}[\]}}][\s,;]*+|{BOXES})"
)
"""Without the anchors, aliases, tags, escapes and nested or open brackets that only YAML can read."""
_TABLE_RULE = re.compile(r" *+[|+]( *+:?[-=]{3,}:? *+[|+])++ *+")
_END_OF_STRIPS = re.compile(r"(---|\.\.\.|[-=_*~]{4,}) *+| *+]")
_LONG_WORD = re.compile(r"[^\W\d]{2}")
_COLOUR_CODE = re.compile(r"#([0-9a-fA-F]{3}){1,2}\b")
_MOST_LINES_IN_QUOTES = 20
_BLOCK_SIGNS = ("|", "|-", "|+", ">", ">-")


class RepairedText:
    def __init__(self, typed: Sequence[str], tab_width: int) -> None:
        self.lines = [text_cleanup.mend(line, tab_width) for line in typed]
        self.strips: dict[int, Node] = {}
        """The strips that are to be read as they were typed, by the line of their key, which has a stand-in."""
        self.warnings: list[Complaint] = []
        self._typed = typed
        self._filled = [index for index, line in enumerate(self.lines) if is_filled(line)]
        """The indexes of the lines that count. A position is an index into this list."""
        repair_trail(self.lines, self._filled)
        position = 0
        while position < len(self._filled):
            position = self._repair(position)

    def _repair(self, position: int) -> int:
        """Repairs one line, with those that belong to it, and returns the position of the next."""
        index = self._filled[position]
        line = punctuation.with_key_and_bullet(self.lines[index])
        self.lines[index] = line
        key = punctuation.KEY.match(line)
        if key is None:
            is_open = line.lstrip().startswith(("{", "[", '"', "'")) and not line.rstrip().endswith(":")
            return self._end_of_value(position, len(indent_of(line))) if is_open else position + 1
        text, comment = split_comment(line[key.end() :])
        value = text.rstrip()
        name = meaning(key[1], (*titles.FREE_TEXTS, "strips", "die"))
        if name == "die" and value[-1:].isalpha() and _COLOUR_CODE.match(comment):
            message = "'#' starts a comment, so the rest of this line is not read: write a colour by its name"
            self.warnings.append(Complaint(Node(None, index + 1, key.end() + len(text) + 1), message))
        if name == "strips" and (end := self._take_strips(position, key, value)):
            return end
        has_value = bool(value) and not _ANCHOR.fullmatch(value)
        if not has_value and (name not in titles.FREE_TEXTS or self._has_key(position + 1)):
            return position + 1
        end = max(self._end_of_value(position, key.start(1)), self._end_of_quotes(position, line[key.end() :]))
        if name in titles.FREE_TEXTS and not value.startswith("{"):
            further = self._filled[position + 1 : end]
            self.warnings += islice(
                titles.warnings(self.lines, str(name), index, key.end(), further), limits.PROBLEMS_SHOWN + 1
            )
            if not further:
                self.lines[index] = titles.with_quotes(line, key.end())
        elif end == position + 1 and (one_list := punctuation.as_one_list(value)):
            self.lines[index] = key[0] + one_list
        elif value.startswith("{") and '"' not in value and "'" not in value:
            for inner in self._filled[position:end]:
                self.lines[inner] = punctuation.with_spaces_in_braces(self.lines[inner])
        return end

    def _has_key(self, position: int) -> bool:
        """A text may start on the line below its key. If that line has a key, `title:` is the name of a level."""
        return position < len(self._filled) and bool(punctuation.KEY.match(self.lines[self._filled[position]]))

    def _end_of_value(self, position: int, margin: int) -> int:
        """YAML runs a value on into the lines that are indented further than its key."""
        for later in range(position + 1, len(self._filled)):
            if len(indent_of(self.lines[self._filled[later]])) <= margin:
                return later
        return len(self._filled)

    def _end_of_quotes(self, position: int, value: str) -> int:
        """A text in quotes may also run on into lines that are not indented further."""
        quote = value[:1]
        if quote in ("'", '"') and value.count(quote) % 2 == 1:
            for later in range(position + 1, len(self._filled))[:_MOST_LINES_IN_QUOTES]:
                if self.lines[self._filled[later]].count(quote) % 2 == 1:
                    return later + 1
        return position + 1

    def _take_strips(self, position: int, key: re.Match[str], value: str) -> int | None:
        """Takes the strips below a key out of YAML's hands, if each is on a line of its own. Returns where they end."""
        key_index = self._filled[position]
        anchor = value if _ANCHOR.fullmatch(value) else ""
        end = self._end_of_strips(position, key.start(1))
        below = self._filled[position + 1 : end]
        typed = {index: self._as_typed(index) for index in below if not _is_drawn(self.lines[index])}
        if not value and below and self.lines[below[0]].strip() == "[":
            value = typed.pop(below[0]).strip()
        if value not in (anchor, "[", *_BLOCK_SIGNS):
            before, _, first = self._as_typed(key_index).partition(":")
            typed = {key_index: " " * len(f"{before}:") + first} | typed
        texts = [split_comment(line)[0].rstrip() for line in typed.values()]
        if not _is_one_strip_a_line(texts):
            return None
        if value == "[":
            is_closed = end < len(self._filled) and self.lines[self._filled[end]].strip() == "]"
            if not is_closed or any(text.strip().strip(",") != text.strip() for text in texts):
                return None  # With commas between the strips, it is YAML.
            below.append(self._filled[end])
            end += 1
        for index in below:
            self.lines[index] = ""
        self.lines[key_index] = f"{key[0]} {anchor} {STAND_IN}"
        strips = [Node(SourceLine(line), index + 1) for index, line in typed.items()]
        self.strips[key_index + 1] = Node(strips, strips[0].line, len(indent_of(texts[0])) + 1)
        return end

    def _as_typed(self, index: int) -> str:
        return text_cleanup.with_plain_spaces(self._typed[index]).partition(" //")[0]

    def _end_of_strips(self, position: int, margin: int) -> int:
        """Pasted strips may have lost their indent, so they end at a line with a key or a word."""
        for later in range(position + 1, len(self._filled)):
            text = split_comment(self.lines[self._filled[later]])[0].rstrip()
            if _END_OF_STRIPS.fullmatch(text) or (":" in text and not _is_drawn(text)):
                return later
            is_outside = len(indent_of(text)) <= margin and not BULLET.match(text)
            if is_outside and _LONG_WORD.search(text) and not _is_drawn(text):
                return later
        return len(self._filled)


def _is_drawn(line: str) -> bool:
    return bool(_TABLE_RULE.fullmatch(line)) or line.lstrip().startswith("//")


def _is_one_strip_a_line(texts: list[str]) -> bool:
    if len(texts) < 2 or not all(_STRIP.fullmatch(text) for text in texts):
        return False
    if texts[0].split()[:1] != ["-"]:
        return True
    margin = len(indent_of(texts[0]))
    further = [text.split() for text in texts if len(indent_of(text)) > margin and "\t" not in indent_of(text)]
    # Below a dash, YAML lets a strip run on into the next line, or have a line with a dash for each cell.
    return all(len(words) > 2 and words[0] == "-" for words in further)
