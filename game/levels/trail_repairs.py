"""Puts the colons and dashes of a trail right. Its keys are everyday words, which count as keys only in a trail."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.levels import punctuation
from game.levels.text_cleanup import indent_of, split_comment
from game.levels.trail import KEYS, STOP_KEYS, STOPS
from game.levels.vocabulary import meaning

_MOST_LINES = 2 * len(STOPS) * len(STOP_KEYS)
_HEADING = re.compile(r"(\w++) *+:? *+(#.*)?")
_BULLET = re.compile(r"(?:-|[0-9]++[.)](?= )) *+")
_NAME_ALONE = re.compile(r"\w[^:]*+")


def repair_trail(lines: list[str], filled: Sequence[int]) -> None:
    """`filled` are the indexes of the lines that count."""
    for position, index in enumerate(filled):
        heading = _HEADING.fullmatch(lines[index])
        if heading and meaning(heading[1], ("trail",)) and (trail := _below(lines, filled, position)):
            lines[index] = f"{heading[1]}:"
            for inner in trail:
                lines[inner] = punctuation.with_key_and_bullet(lines[inner], (*KEYS, *STOP_KEYS))
            for block in filter(None, _lists_of_stops(lines, trail)):
                _repair_stops(lines, block)
            return


def _below(lines: Sequence[str], filled: Sequence[int], position: int) -> list[int]:
    """The lines that belong to a key. YAML lets a list's dashes line up with it."""
    margin = indent_of(lines[filled[position]])
    later = (filled[each] for each in range(position + 1, len(filled))[:_MOST_LINES])
    return list(takewhile(lambda index: lines[index].startswith((f"{margin} ", f"{margin}- ")), later))


def _lists_of_stops(lines: Sequence[str], trail: list[int]) -> Iterator[list[int]]:
    for position, index in enumerate(trail):
        key = punctuation.KEY.match(lines[index])
        if key and meaning(key[1], ("stops",)):
            if not split_comment(lines[index][key.end() :])[0].strip():
                yield _below(lines, trail, position)
            return
    yield trail


def _repair_stops(lines: list[str], block: list[int]) -> None:
    """YAML would run names without dashes into one text. Each gets a dash if others have one, or else a colon."""
    indent = indent_of(lines[block[0]])
    has_bullets = any(_bullet(lines[index], indent) for index in block)
    column = len(indent)
    for index, following in zip(block, [*block[1:], None], strict=True):
        line = lines[index]
        bullet = _bullet(line, indent)
        text = line[len(indent + bullet) :].lstrip()
        name = split_comment(text)[0].rstrip()
        if _is_a_further_key(line) and has_bullets:
            lines[index] = " " * column + line.lstrip()
        elif indent_of(line) == indent and _NAME_ALONE.fullmatch(name):
            needs_colon = not has_bullets or (following is not None and _is_a_further_key(lines[following]))
            lines[index] = f"{indent}{'- ' if has_bullets else ''}{name}{':' if needs_colon else ''}"
        elif bullet and not bullet.startswith("- "):
            lines[index] = f"{indent}{'- ':<{len(bullet)}}{text}"
        if bullet := _bullet(lines[index], indent):
            column = len(indent) + max(len(bullet), len("- "))


def _bullet(line: str, indent: str) -> str:
    found = _BULLET.match(line, len(indent)) if indent_of(line) == indent else None
    return found[0] if found else ""


def _is_a_further_key(line: str) -> bool:
    """Of the stop above it, however far it is indented."""
    key = punctuation.KEY.match(line)
    return key is not None and not line.lstrip().startswith("-") and meaning(key[1], STOP_KEYS) not in (None, "level")
