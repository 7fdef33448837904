"""Checking the strips of a ramp."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from game.levels import limits
from game.levels.cells import BULLET, cut_strips, is_gap
from game.levels.checker import Checker, pairs_in
from game.levels.problems import quoted
from game.levels.strip_marks import OFFSETS, split_offset, split_tile
from game.levels.text_cleanup import indent_of, split_comment
from game.levels.tree import Node, SourceLine
from game.levels.vocabulary import meaning
from game.rules.doodle.board import GAP
from game.rules.doodle.design import DesignedStrip, Placement
from game.rules.doodle.tiles import KINDS

_PADS = {str(number): number for number in limits.PAD_NUMBERS}
_ZEROS = ("0", "00", "o", "O")
_BETWEEN_STRIPS = "\n;/|,"
"""What may stand between strips that are written as one text. The first that it has counts."""
_CELLS_IN_A_COMMENT = re.compile(r"#(\s+([0-9]{1,2}|[#.]))*\s*")
_IN_PARENTHESES = re.compile(r"(?:\([^()]*+\)[\s,;]*+)++")
_DOT_BY_A_NUMBER = re.compile(r"[0-9.…]*[.…][0-9.…]*")
_HASH = "'#' starts a comment, so the rest of this line is not read: write '.' for a gap"
_NO_LABELS = "a strip has no name or number before it: write only a dash, a space and its cells, as in '- 5 . 9'"


def strips_in(node: Node) -> list[Node]:
    """The items of a list, or the parts of a text that has all the strips in it."""
    if not isinstance(node.value, str):
        return node.value if isinstance(node.value, list) else []
    text = node.value.strip()
    if text.startswith("(") and text.find(")") == len(text) - 1:
        return strips_in(node.part(text[1:-1].replace("(", " "), 1))
    if _IN_PARENTHESES.fullmatch(text):
        return [node.part(group[0], group.start()) for group in re.finditer(r"\([^()]*\)", node.value)]
    separator = next((sign for sign in _BETWEEN_STRIPS if sign in text), "\n")
    parts = re.finditer(rf"[^\s{separator}][^{separator}]*", node.value)
    return [node.part(part[0], part.start()) for part in parts]


def check_strips(check: Checker, node: Node, tile_names: Collection[str]) -> tuple[DesignedStrip, ...]:
    """They are of use only if there was no complaint. Without `tile_names`, placed tiles are not looked up."""
    strips = strips_in(node)
    if pairs_in(node):
        check.complain(node, _NO_LABELS)
        return ()
    if not strips and node.value != []:
        check.expected(node, "strips", "a list, with a dash and a space before each strip ('- 5 . 9')")
        return ()
    if len(strips) == 1 or _is_one_long_list(strips):
        advice = "put each on a line of its own below 'strips:', as in '- 5 . 9'"
        check.complain(strip_place(strips[0]), f"a ramp must have {limits.span(limits.STRIPS)} strips, not 1: {advice}")
        return ()
    check.counted(node, strips, "a ramp", "strips", limits.STRIPS)
    strips = [strip for strip in strips[: limits.STRIPS.stop] if _is_a_strip(check, strip)]
    _check_indents(check, strips)
    shifted = [split_offset(strip) for strip in strips]
    strips = [each.strip for each in shifted]
    cut = cut_strips(strips)
    has_gaps = any(is_gap(cell) for cells in cut.strips for cell in cells)
    faults = check.faults
    numbers = [_numbers(check, strip, cells, has_gaps) for strip, cells in zip(strips, cut.strips, strict=True)]
    _check_widths(check, strips, numbers)
    if cut.warning:
        check.warn(*cut.warning)
    elif check.faults == faults and not has_gaps:
        _warn_of_lost_gaps(check, strips, cut.strips)
    placed = [_placed(check, cells, tile_names) for cells in cut.strips]
    return tuple(map(DesignedStrip, numbers, (each.offset for each in shifted), placed))


def _placed(check: Checker, cells: list[Node], tile_names: Collection[str]) -> tuple[Placement, ...]:
    placed = []
    for index, cell in enumerate(cells):
        pad, tile = split_tile(cell)
        if tile is None:
            continue
        if is_gap(pad):
            check.complain(pad, "a tile needs a pad to lie on: write a number before it, as in '4(spring)'")
        elif tile_names and (name := check.choice(tile, "tile", tile_names)):
            placed.append(Placement(index, name))
    return tuple(placed)


def strip_place(strip: Node) -> Node:
    """Where a strip's cells start."""
    if not isinstance(strip.value, SourceLine):
        return strip
    bullet = BULLET.match(strip.value)
    text = strip.value[bullet.end() :] if bullet else strip.value
    return strip.part(None, len(strip.value) - len(text.lstrip()))


def _is_one_long_list(strips: list[Node]) -> bool:
    """As in `strips: [5, ., 9]`, where the items are cells."""
    is_on_one_line = bool(strips) and strips[0].line == strips[-1].line and not strips[0].path
    return is_on_one_line and all(isinstance(strip.value, str) and len(strip.value) <= len("10") for strip in strips)


def _is_a_strip(check: Checker, strip: Node) -> bool:
    if isinstance(strip.value, tuple):
        check.complain(strip, _NO_LABELS)
    return not isinstance(strip.value, tuple)


def _check_indents(check: Checker, strips: list[Node]) -> None:
    """Dashes must line up. Without dashes, or with tabs, an indent may be an empty cell."""
    lines = [strip.value for strip in strips if isinstance(strip.value, SourceLine)]
    indents = [indent_of(line) for line in lines]
    if not lines or any("\t" in indent for indent in indents) or not all(BULLET.match(line) for line in lines):
        return
    usual = Counter(indents).most_common(1)[0][0]
    example = strips[indents.index(usual)].line
    for strip, indent in zip(strips, indents, strict=False):
        if indent != usual:
            how = "further" if len(indent) > len(usual) else "less"
            advice = "line the dashes up"
            check.complain(strip.part(None, len(indent)), f"this line is indented {how} than line {example}: {advice}")


def _numbers(check: Checker, strip: Node, cells: list[Node], has_gaps: bool) -> tuple[int, ...]:
    """Empty if the strip has too few or too many cells, or a stray sign or tile among them."""
    if len(cells) not in limits.CELLS:
        found = f"not {len(cells)}" if len(cells) < 2 * limits.CELLS.stop else "not so many"
        wanted = f"a strip must have {limits.span(limits.CELLS)} cells (with spaces between them), {found}"
        if comment := _hash_in(strip):
            check.complain(comment, _HASH)
        else:
            check.complain(strip_place(strip), wanted if cells else "this strip is empty: fill it, or remove its dash")
        return ()
    numbers = [_number(check, cell, has_gaps) for cell in cells]
    if any(_is_stray(cell) for cell, number in zip(cells, numbers, strict=True) if number is None):
        return ()
    if all(number == GAP for number in numbers):
        check.complain(strip_place(strip), "this strip has no pad: give one of its cells a number")
    return tuple(number or GAP for number in numbers)


def _number(check: Checker, cell: Node, has_gaps: bool) -> int | None:
    if isinstance(cell.value, str) and cell.value in _PADS:
        return _PADS[cell.value]
    pad, tile = split_tile(cell)
    if tile:
        return GAP if is_gap(pad) else check.number(pad, "a pad", limits.PAD_NUMBERS)
    # Among other marks for gaps, a 0 is more likely half of a 10, or meant as a pad.
    if is_gap(cell) or (cell.value in _ZEROS and not has_gaps):
        return GAP
    if isinstance(cell.value, str) and (advice := _advice_about_marks(cell.value)):
        check.complain(cell, f"{quoted(cell.value)} is not a cell: {advice}")
        return None
    if isinstance(cell.value, str) and _DOT_BY_A_NUMBER.fullmatch(cell.value) and not cell.value.endswith(".0"):
        advice = "a pad is a whole number, a gap is one '.', and cells need spaces between them"
        check.complain(cell, f"{quoted(cell.value)} is not one cell: {advice}")
        return None
    if isinstance(cell.value, str) and "x" in cell.value.lower():  # Not the `2x` of a count: x is a gap here.
        check.expected(cell, "a pad", "a whole number, with a space on each side")
        return None
    return check.number(cell, "a pad", limits.PAD_NUMBERS, " (or '.' for a gap)")


def _is_stray(cell: Node) -> bool:
    """Perhaps it was not meant as a cell of its own, which leaves the strip's width in doubt."""
    return isinstance(cell.value, str) and (set(cell.value) <= OFFSETS.keys() or _is_a_kind(cell.value))


def _is_a_kind(word: str) -> bool:
    return meaning(word, KINDS) is not None


def _advice_about_marks(cell: str) -> str:
    if not OFFSETS.keys().isdisjoint(cell):
        return "one '<' or '>' at the very end of a strip shifts it"
    if "(" in cell or ")" in cell or _is_a_kind(cell.strip("0123456789[]{}:")):
        return "write a tile in round brackets right after its pad, as in '4(spring)'"
    return ""


def _check_widths(check: Checker, strips: list[Node], numbers: list[tuple[int, ...]]) -> None:
    widths = Counter(len(cells) for cells in numbers if cells)
    if len(widths) < 2:
        return
    # The odd one out is the likelier mistake, even if it comes first.
    usual = widths.most_common(1)[0][0]
    for strip, cells in zip(strips, numbers, strict=True):
        if not cells or len(cells) == usual:
            continue
        if comment := _hash_in(strip):
            check.complain(comment, _HASH)
        else:
            advice = "all strips need the same width, with '.' for each gap"
            check.complain(strip_place(strip), f"this strip has {len(cells)} cells, but another has {usual}: {advice}")


def _hash_in(strip: Node) -> Node | None:
    """Where a `#` stands that seems to be meant as a cell."""
    if not isinstance(strip.value, SourceLine):
        return None
    text, comment = split_comment(strip.value)
    return strip.part(None, len(text)) if _CELLS_IN_A_COMMENT.fullmatch(comment) else None


def _warn_of_lost_gaps(check: Checker, strips: list[Node], cut: list[list[Node]]) -> None:
    """A ramp with no gap at all may have had a `#` or blanks in their places."""
    for strip, cells in zip(strips, cut, strict=True):
        if comment := _hash_in(strip):
            check.warn(comment, _HASH)
            return
        if blank := _blank_in(strip, cells, cut):
            check.warn(blank, "a blank is not read as a gap, so the pads move together: write '.' for each gap")
            return


def _blank_in(strip: Node, cells: list[Node], cut: list[list[Node]]) -> Node | None:
    """A place in the strip where only spaces stand, above or below a cell of another strip."""
    if strip.path or not isinstance(strip.value, str) or "\t" in strip.value.lstrip():
        return None
    others = [cell for others in cut for cell in others if cell.line != strip.line]
    margin = min(row[0].column for row in cut)
    blanks = [range(margin, cells[0].column - 1)]
    blanks += [range(_end(left) + 1, right.column - 1) for left, right in pairwise(cells)]
    for blank in blanks:
        for cell in others:
            if cell.column in blank and _end(cell) - 1 in blank:
                return Node(None, strip.line, cell.column)
    return None


def _end(cell: Node) -> int:
    return cell.column + len(str(cell.value))
