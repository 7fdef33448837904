"""The one place that cuts strips into cells.

One strip alone can be unclear: a dash may be a bullet or a gap, and a comma at the end may stand before an empty cell.
But all strips of a ramp have one width. So they are cut together, in each of a few ways, and the first way that makes
them equally wide is taken.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.levels.strip_marks import TILE_IN_BRACKETS
from game.levels.text_cleanup import split_comment
from game.levels.tree import Complaint, Node, SourceLine
from game.levels.vocabulary import GAP_MARK, meaning

BULLET = re.compile(r"[ \t]*+(?:--(?= )|[-*+>•·◦▪●‣\u2010-\u2015\u2212])[ \t]?")
BOXES = r"(?:[\[(][^\[\]()]{0,4}+[\])][ \t]*+){2,}+"
"""Each cell in brackets of its own: `[5] [ ] [9]`."""
_BOX = re.compile(r"[\[(]([^\[\]()]*+)[\])]")
_NUMBERING = re.compile(r"[ \t]*+([0-9]{1,2})[.)][ \t]")
_IN_BRACKETS = re.compile(r"(\s*+[\[({])(.*)[\])}][\s,;]*+", re.DOTALL)
_QUOTE = re.compile("[\"'\u201c\u201d\u201e\u2018\u2019\u201a«»]")
_SEPARATOR = re.compile("[,;|]")
_SEPARATOR_OR_TAB = re.compile("[,;|\t]")
_WORD = re.compile(r"\S+")
_NUMBER_OR_DOT = re.compile(r"[^\s.…]+|[.…]")
_DASH_BETWEEN_CELLS = re.compile(r"(?<=[0-9.xX])[-/](?=[0-9.xX])")
_SKIPPED_TAB = "the empty place between these tabs is not read as a gap: write '.' for each gap"
_SIGN_BETWEEN_ALL = "this sign is read as a gap: write '.' if you mean that, or else put only spaces between the cells"
_COVER = "§"
_MOST_CELLS = 24
"""Far more than a strip may have. Cutting stops here."""

Cells = list[list[Node]]
"""The cells of each strip. An empty cell has nothing for its value."""


class Cut(NamedTuple):
    strips: Cells
    warning: Complaint | None = None
    """If they could well have been meant in another way."""


def is_gap(cell: Node) -> bool:
    """An empty cell, or a mark for nothing, which may be doubled to line up with a pad such as 10."""
    if not isinstance(cell.value, str):
        return cell.value is None
    text = cell.value.strip()
    if len(text) == 2 and text[0] == text[1]:
        text = text[0]
    return not text or meaning(text, (GAP_MARK,)) is not None


def cut_strips(strips: Sequence[Node]) -> Cut:
    """Each strip is a text or a list. If no way makes them equally wide, the way that comes nearest."""
    attempts = []
    for cut in _attempts(strips):
        if _odd_ones(cut.strips) == 0:
            return _without_signs_between(cut)
        attempts.append(cut)
    return min(attempts, key=lambda cut: _odd_ones(cut.strips))


def _without_signs_between(cut: Cut) -> Cut:
    """In `5 - . - 9` the dashes only keep the cells apart. In `5 - 3 - 9` they may, if every strip is like that."""
    between = [cell for cells in cut.strips for cell in cells[1::2]]
    signs = {cell.value if isinstance(cell.value, str) else None for cell in between}
    if len(signs) != 1 or not signs <= set("-/\u2013") or len(cut.strips[0]) % 2 == 0:
        return cut
    strips = [cells[::2] for cells in cut.strips]
    if any(is_gap(cell) and cell.value not in signs for cells in strips for cell in cells):
        return Cut(strips)
    return Cut(cut.strips, Complaint(between[0], _SIGN_BETWEEN_ALL))


def _odd_ones(strips: Cells) -> int:
    widths = Counter(len(cells) for cells in strips)
    return len(strips) - max(widths.values(), default=0)


def _attempts(strips: Sequence[Node]) -> Iterator[Cut]:
    for texts in _without_bullets(strips):
        typed = "".join(text.value for text in texts if isinstance(text.value, str))
        spaced = [_cells(text, _SEPARATOR, _WORD) for text in texts]
        table = _without_frame([_cells(text, _SEPARATOR_OR_TAB, _WORD) for text in texts]) if "\t" in typed else []
        # Whoever writes a mark for a gap uses tabs only to line the cells up.
        has_marks = any(is_gap(cell) for cells in spaced for cell in cells)
        warning = None
        if table and not has_marks:
            if not any(all(cell.value is None for cell in column) for column in zip(*table, strict=False)):
                yield Cut(table)
            skipped = (cell for cells in table for cell, after in pairwise(cells) if cell.value is None and after.value)
            warning = next((Complaint(cell, _SKIPPED_TAB) for cell in skipped), None)
        yield Cut(_without_frame(spaced), warning)
        if table and has_marks:
            yield Cut(table)
        trimmed = [_without_frame([cells])[0] for cells in spaced]
        yield Cut(trimmed, warning)
        if "." in typed or "…" in typed:
            apart = [_without_frame([_cells(text, _SEPARATOR, _NUMBER_OR_DOT)])[0] for text in texts]
            # `5 .9` is taken apart only if another strip, with all its spaces, shows that the width is right.
            if _odd_ones(apart) == 0 and any(cells in apart for cells in trimmed):
                yield Cut(apart)


def _without_bullets(strips: Sequence[Node]) -> list[list[Node]]:
    """The strips' own texts. If only some start with a bullet, it may be a gap, and both readings are given."""
    lines = [strip.value for strip in strips if isinstance(strip.value, SourceLine)]
    if not lines or len(lines) < len(strips):
        return [list(strips)]
    numbers = [int(found[1]) for line in lines if (found := _NUMBERING.match(line))]
    counting = list(range(1, len(lines) + 1))
    if numbers in (counting, counting[::-1]):
        return [[_after(_NUMBERING, strip) for strip in strips]]
    if all(BULLET.match(line) for line in lines):
        return [[_after(BULLET, strip) for strip in strips]]
    as_bullets = [_after(BULLET, strip) for strip in strips]
    if any(GAP_MARK in str(strip.value).split() for strip in as_bullets):
        return [as_bullets]  # The gaps have a mark already.
    return [[_after(None, strip) for strip in strips], as_bullets]


def _after(bullet: re.Pattern[str] | None, strip: Node) -> Node:
    line, comment = split_comment(str(strip.value))
    if comment:
        line = line.rstrip()
    found = bullet.match(line) if bullet else None
    start = found.end() if found else 0
    return strip.part(line[start:], start)


def _without_frame(strips: Cells) -> Cells:
    """What is empty at the same end of every strip is an indent, a table's frame, or a comma after the last cell."""
    before = min((_empty_at_start(cells) for cells in strips), default=0)
    after = min((_empty_at_start(cells[::-1]) for cells in strips), default=0)
    return [cells[before : len(cells) - after] for cells in strips]


def _empty_at_start(cells: list[Node]) -> int:
    return next((index for index, cell in enumerate(cells) if cell.value is not None), len(cells))


def _cells(strip: Node, separator: re.Pattern[str], word: re.Pattern[str]) -> list[Node]:
    """Spaces part cells too, but only between two separators is there an empty cell."""
    if isinstance(strip.value, list):
        if len(strip.value) == 1 and isinstance(strip.value[0].value, str):
            return _cells(strip.value[0], separator, word)  # `[5 . 9]`
        return [cell if cell.value is not None else cell.part(GAP_MARK, 0) for cell in strip.value[:_MOST_CELLS]]
    text = str(strip.value or "")
    if re.fullmatch(rf"\s*+{BOXES}", text):
        boxes = islice(_BOX.finditer(text), _MOST_CELLS)
        return [strip.part(box[1].strip() or GAP_MARK, box.start(1)) for box in boxes]
    if found := _IN_BRACKETS.fullmatch(text):
        text = " " * len(found[1]) + found[2]
    if "(" in text and TILE_IN_BRACKETS.search(text):
        return _cells_with_tiles(strip, text, separator, word)
    text = _QUOTE.sub(" ", text)
    if len(text.split(maxsplit=1)) == 1:
        text = _DASH_BETWEEN_CELLS.sub(" ", text)
    return list(islice(_cells_between(strip.part(text, 0), separator, word), _MOST_CELLS))


def _cells_with_tiles(strip: Node, text: str, separator: re.Pattern[str], word: re.Pattern[str]) -> list[Node]:
    """A tile's name may have spaces and signs in it, so it is covered up while the strip is cut."""
    covered = TILE_IN_BRACKETS.sub(lambda tile: _COVER * len(tile[0]), text)
    cells = []
    for cell in _cells(strip.part(covered, 0), separator, word):
        if isinstance(cell.value, str) and _COVER in cell.value:
            start = cell.column - strip.column
            cells.append(cell.part(text[start : start + len(cell.value)], 0))
        else:
            cells.append(cell)
    return cells


def _cells_between(strip: Node, separator: re.Pattern[str], word: re.Pattern[str]) -> Iterator[Node]:
    fields = separator.split(str(strip.value), maxsplit=_MOST_CELLS - 1)
    if len(fields) == _MOST_CELLS and not separator.sub("", fields[-1]).strip():
        fields.pop()  # A spreadsheet may write many more columns than are filled.
    start = 0
    for field in fields:
        if field.strip():
            for found in word.finditer(field):
                if found[0] == "…" and word is _NUMBER_OR_DOT:  # Three dots, as a word processor writes them.
                    yield from [strip.part(GAP_MARK, start + found.start())] * len("...")
                else:
                    yield strip.part(found[0], start + found.start())
        elif len(fields) > 1:
            yield strip.part(None, start)
        start += len(field) + 1
