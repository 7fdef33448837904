"""The one place that cuts strips into cells.

One strip alone can be unclear: a dash may be a bullet or a gap, and a comma at the end may stand before an empty cell.
But all strips of a ramp have one width. So they are cut together, in each of a few ways, and the first way that makes
them equally wide is taken.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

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
_WORD = re.compile(r"\S+")
_NUMBER_OR_DOT = re.compile(r"[^\s.…]+|[.…]")
_DASH_BETWEEN_CELLS = re.compile(r"(?<=[0-9.xX])[-/](?=[0-9.xX])")
_SKIPPED_TAB = "the empty place between these tabs is not read as a gap: write '.' for each gap"
_SIGN_BETWEEN_ALL = "this sign is read as a gap: write '.' if you mean that, or else put only spaces between the cells"
_MOST_CELLS = 50
"""Far more than a strip may have. Cutting stops here."""


class Cut(NamedTuple):
    strips: list[list[Node]]
    """The cells of each strip. An empty cell has nothing for its value."""
    warning: Complaint | None = None
    """If they could well have been meant in another way."""


class _Way(NamedTuple):
    separator: str = "[,;|]"
    """Besides spaces. Where two stand together, there is an empty cell between them."""
    empty_ends: bool = True
    """Whether a separator at either end also makes an empty cell."""
    word: re.Pattern[str] = _WORD


_TABS_AS_SPACES = (_Way(), _Way(empty_ends=False))
_SPREADSHEET = _Way(separator="[,;|\t]")
_DOTS_WITHOUT_SPACES = _Way(empty_ends=False, word=_NUMBER_OR_DOT)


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


def _odd_ones(strips: list[list[Node]]) -> int:
    widths = Counter(len(cells) for cells in strips)
    return len(strips) - max(widths.values(), default=0)


def _attempts(strips: Sequence[Node]) -> Iterator[Cut]:
    for texts, way in product(_without_bullets(strips), _TABS_AS_SPACES):
        spaced = _cut(texts, way)
        if not any("\t" in text.value for text in texts if isinstance(text.value, str)):
            yield Cut(spaced)
            continue
        table = _cut(texts, _SPREADSHEET)
        if any(is_gap(cell) for cells in spaced for cell in cells):
            # Whoever writes a mark for a gap uses tabs to line the cells up.
            yield Cut(spaced)
            yield Cut(table)
            continue
        has_empty_column = any(all(cell.value is None for cell in column) for column in zip(*table, strict=False))
        if not has_empty_column:
            yield Cut(table)
        skipped = (cell for cells in table for cell, after in pairwise(cells) if cell.value is None and after.value)
        yield Cut(spaced, next((Complaint(cell, _SKIPPED_TAB) for cell in skipped), None))
    for texts in _without_bullets(strips):
        apart = _cut(texts, _DOTS_WITHOUT_SPACES)
        # `5 .9` is taken apart only if another strip, with all its spaces, shows that the width is right.
        if _odd_ones(apart) == 0 and any(cells in apart for cells in _cut(texts, _Way(empty_ends=False))):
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


def _cut(strips: Sequence[Node], way: _Way) -> list[list[Node]]:
    cut = [_cells(strip, way) for strip in strips]
    # What is empty at the same end of every strip is an indent, a table's frame, or a comma after the last cell.
    for end in (0, -1):
        while cut and all(cells and cells[end].value is None for cells in cut):
            for cells in cut:
                cells.pop(end)
    return cut


def _cells(strip: Node, way: _Way) -> list[Node]:
    if isinstance(strip.value, list):
        if len(strip.value) == 1 and isinstance(strip.value[0].value, str):
            return _cells(strip.value[0], way)  # `[5 . 9]`
        return [cell if cell.value is not None else cell.part(GAP_MARK, 0) for cell in strip.value[:_MOST_CELLS]]
    text = str(strip.value or "")
    if re.fullmatch(rf"\s*+{BOXES}", text):
        boxes = islice(_BOX.finditer(text), _MOST_CELLS)
        return [strip.part(box[1].strip() or GAP_MARK, box.start(1)) for box in boxes]
    if found := _IN_BRACKETS.fullmatch(text):
        text = " " * len(found[1]) + found[2]
    text = _QUOTE.sub(" ", text)
    if len(text.split(maxsplit=1)) == 1:
        text = _DASH_BETWEEN_CELLS.sub(" ", text)
    fields = re.split(way.separator, text, maxsplit=_MOST_CELLS)
    cells: list[Node] = []
    start = 0
    for index, field in enumerate(fields):
        is_at_an_end = index in (0, len(fields) - 1)
        if not field.strip() and len(fields) > 1 and (way.empty_ends or not is_at_an_end):
            cells.append(strip.part(None, start))
        for word in islice(way.word.finditer(field), _MOST_CELLS):
            if word[0] == "…" and way is _DOTS_WITHOUT_SPACES:  # What a word processor makes of three dots.
                cells += [strip.part(GAP_MARK, start + word.start())] * len("...")
            else:
                cells.append(strip.part(word[0], start + word.start()))
        start += len(field) + 1
    return cells[:_MOST_CELLS]
