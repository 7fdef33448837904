"""From the lines of a file to a tree, in such a way that one mistake costs one level."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice, pairwise

from game.levels import error_location
from game.levels.checker import pairs_in
from game.levels.composer import Composer, NotYaml, PastLimit
from game.levels.limits import FILE_PARTS
from game.levels.text_cleanup import indent_of, is_filled
from game.levels.tree import Complaint, Node, Pair
from game.levels.vocabulary import meaning

UNREADABLE = Node(None, 0, 0)
"""Stands for a level whose syntax has already been complained of."""

_NAME_LINE = re.compile(r"[^#:]++: *+(#.*)?")
_PROSE = re.compile(r"[^\s#:\-\[\]{}%][^:\[\]{}]*+")


def parse(lines: Sequence[str], size: int, strips: Mapping[int, Node]) -> tuple[Node | None, list[Complaint]]:
    """The tree of a file of `size` bytes, without the levels that are not YAML; None if nothing can be used.

    `strips` are those that `RepairedText` took out of the lines.
    """
    composer = Composer(size, strips)
    try:
        try:
            return composer.compose(lines, 1), []
        except NotYaml as error:
            salvage = _Salvage(lines, composer, error.complaint.node.line)
            tree = salvage.tree()
            complaints = salvage.complaints or [error.complaint]
            return tree, [error_location.syntax_cause(complaint, lines) for complaint in complaints]
    except PastLimit as error:
        return None, [error.complaint]


class _Salvage:
    """Parses a broken file level by level, going by the indents."""

    def __init__(self, lines: Sequence[str], composer: Composer, first_broken_line: int) -> None:
        self.complaints: list[Complaint] = []
        self._lines = list(lines)
        self._composer = composer
        self._sound_levels = dict(composer.levels)
        self._first_broken_line = first_broken_line
        self._parts_left = FILE_PARTS

    def tree(self) -> Node:
        self._set_notes_aside()
        games: list[Pair] = []
        for block in self._blocks(range(len(self._lines))):
            heading = self._pairs_in(block[:1]) if _NAME_LINE.fullmatch(self._lines[block.start]) else ()
            if heading and not meaning(str(heading[0].key.value), ("trail",)):
                levels = tuple(pair for level in self._blocks(block[1:]) for pair in self._level_in(level))
                games.append(Pair(heading[0].key, heading[0].key._replace(value=levels)))
            else:
                games += self._pairs_in(block)
        return Node(tuple(games))

    def _set_notes_aside(self) -> None:
        """Words at the margin, with no colon. Left in, they would cut the levels below them off from their game."""
        notes = (index for index, line in enumerate(self._lines) if _PROSE.fullmatch(line) and line != "...")
        for index in islice(notes, FILE_PARTS):
            self.complaints.append(Complaint(Node(None, index + 1), error_location.NOTE))
            self._lines[index] = ""

    def _blocks(self, within: range) -> list[range]:
        """Splits at each line that is indented no further than the first. There are only so many to a file."""
        lines = self._lines
        filled = [index for index in within if is_filled(lines[index]) and lines[index].rstrip() not in ("---", "...")]
        if not filled:
            return []
        margin = len(indent_of(lines[filled[0]]))
        starts = (index for index in filled if len(indent_of(lines[index])) <= margin)
        bounds = islice(pairwise([*starts, filled[-1] + 1]), self._parts_left)
        blocks = [range(start, stop) for start, stop in bounds]
        self._parts_left -= len(blocks)
        return blocks

    def _level_in(self, block: range) -> tuple[Pair, ...]:
        """A level above the first mistake has been composed already."""
        if block.stop < self._first_broken_line and block.start + 1 in self._sound_levels:
            return (self._sound_levels[block.start + 1],)
        return self._pairs_in(block)

    def _pairs_in(self, block: range) -> tuple[Pair, ...]:
        try:
            node = self._composer.compose(self._lines[block.start : block.stop], block.start + 1)
        except NotYaml as error:
            self.complaints.append(error.complaint)
            if not _NAME_LINE.fullmatch(self._lines[block.start]):
                return ()
            name = self._lines[block.start].partition(":")[0].strip(" '\"")
            return (Pair(Node(name, block.start + 1), UNREADABLE),)
        pairs = pairs_in(node)
        if pairs is None and node.value is not None:
            self.complaints.append(Complaint(node, error_location.NO_KEY))
        return pairs or ()
