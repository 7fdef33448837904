"""Finds the line that is really at fault.

YAML runs a text on into the lines below it. So a forgotten colon or dash, or one space too many, is noticed on a
neighbouring line that is fine, and a beginner would mend the wrong one.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.levels.syntax import STRAY_COLON
from game.levels.text_cleanup import indent_of

_KEY = re.compile(r" *+[\w -]++:(?= |$)")
_BARE_STRIP = re.compile(r" *+- [^-\[{'\"|>&*:#][^:]*+")
_DASH_FOR_A_GAP = re.compile(r" *+- ++- ++[\d.-]++ ++[\d.-]")
_NEAR = 20
"""How many blank lines and comments may lie between neighbours. It keeps a long file quick."""


class Slip(NamedTuple):
    line: int
    column: int
    message: str


def at_its_cause(slip: Slip, lines: Sequence[str]) -> Slip:
    index = min(slip.line, len(lines)) - 1
    here = lines[index]
    if slip.message == STRAY_COLON:
        key, above = _KEY.match(here), _first_filled(lines, range(index - 1, -1, -1)[:_NEAR])
        if key is None or key.end() != slip.column or above is None:
            return slip
        if not _KEY.match(lines[above]) and not _has_dash(lines[above]):
            return _lacks_colon(lines, above)
        if len(indent_of(here)) > len(indent_of(lines[above])):
            return _at(lines, index, f"this line is indented further than line {above + 1}: line the keys up")
    elif _DASH_FOR_A_GAP.match(here):
        return Slip(slip.line, here.index("-", here.index("-") + 1) + 1, "a gap is a dot, not a dash: write '.' here")
    elif (below := _first_filled(lines, range(index + 1, len(lines))[:_NEAR])) is not None:
        if _BARE_STRIP.fullmatch(here) and len(indent_of(lines[below])) > len(indent_of(here)):
            if _has_dash(lines[below]):
                return _at(lines, below, f"this line is indented further than line {slip.line}: line the dashes up")
            return _at(lines, below, f"this line needs a dash and a space before it, like line {slip.line}")
        if here.strip().isidentifier() and _has_dash(lines[below]):
            return _lacks_colon(lines, index)
    return slip


def _first_filled(lines: Sequence[str], indexes: Iterable[int]) -> int | None:
    return next((index for index in indexes if lines[index].strip()[:1] not in ("", "#")), None)


def _has_dash(line: str) -> bool:
    return line.lstrip().startswith("- ")


def _lacks_colon(lines: Sequence[str], index: int) -> Slip:
    line = lines[index].partition(" #")[0]
    if ":" in line:
        return Slip(index + 1, line.index(":") + 1, "put a space after the colon")
    if "=" in line:
        return Slip(index + 1, line.index("=") + 1, "write a colon in place of the '=', as in 'dice: 4'")
    return _at(lines, index, "this line needs a colon after its name, as in 'strips:' or 'dice: 4'")


def _at(lines: Sequence[str], index: int, message: str) -> Slip:
    return Slip(index + 1, len(indent_of(lines[index])) + 1, message)
