"""What a strip may have besides pads and gaps: a tile on a pad, as in `4(spring)`, and a `<` or `>` at its end."""

import re
from typing import NamedTuple

from game.levels.text_cleanup import split_comment
from game.levels.tree import Node, SourceLine
from game.levels.vocabulary import GAP_MARK
from game.rules.doodle.design import DesignedStrip
from game.rules.moves import LEFT, RIGHT

OFFSETS = {"<": LEFT, ">": RIGHT}
SIGNS = {offset: sign for sign, offset in OFFSETS.items()}

TILE_IN_BRACKETS = re.compile(r"(?<=[0-9.]) *+\((?:[^()]|\([^()]*+\))*+\)")
_CELL_WITH_TILE = re.compile(r"([^()]+?) *+\((.*)\)")
_AROUND_A_SIGN = " \t,;|\"'\u201c\u201d\u2018\u2019"
_CLOSING_BRACKETS = "])}"


class Shifted(NamedTuple):
    strip: Node
    """Without its sign."""
    offset: int


class PadAndTile(NamedTuple):
    pad: Node
    tile: Node | None


def split_offset(strip: Node) -> Shifted:
    if isinstance(strip.value, list) and strip.value:
        *cells, last = strip.value
        rest = split_offset(last) if isinstance(last.value, str) else Shifted(last, 0)
        if rest.offset:
            return Shifted(strip._replace(value=[*cells, rest.strip] if rest.strip.value else cells), rest.offset)
    if not isinstance(strip.value, str):
        return Shifted(strip, 0)
    text, comment = split_comment(strip.value) if isinstance(strip.value, SourceLine) else (strip.value, "")
    to_the_sign = text.rstrip(_AROUND_A_SIGN + _CLOSING_BRACKETS)
    if to_the_sign[-1:] not in OFFSETS:
        return Shifted(strip, 0)
    if any(tile.end() > len(to_the_sign) for tile in TILE_IN_BRACKETS.finditer(text)):
        return Shifted(strip, 0)  # The sign is part of a tile's name.
    brackets = "".join(sign for sign in text[len(to_the_sign) :] if sign in _CLOSING_BRACKETS)
    rest_of_text = to_the_sign[:-1].rstrip(_AROUND_A_SIGN) + brackets
    if isinstance(strip.value, SourceLine):
        rest_of_text = SourceLine(f"{rest_of_text:<{len(text)}}{comment}" if comment else rest_of_text)
    return Shifted(strip._replace(value=rest_of_text), OFFSETS[to_the_sign[-1]])


def split_tile(cell: Node) -> PadAndTile:
    found = _CELL_WITH_TILE.fullmatch(cell.value) if isinstance(cell.value, str) and "(" in cell.value else None
    if found is None:
        return PadAndTile(cell, None)
    return PadAndTile(cell.part(found[1], 0), cell.part(found[2].strip() or None, found.start(2)))


def strip_text(strip: DesignedStrip) -> str:
    """With single spaces."""
    words = [str(number or GAP_MARK) for number in strip.cells]
    for placement in strip.placed:
        words[placement.pad] += f"({placement.name})"
    if strip.offset:
        words.append(SIGNS[strip.offset])
    return " ".join(words)
