"""Finds the one line whose indent spoils a file, by trying it at other indents.

Such a line can make YAML complain far below it, or make several sound lines look wrong.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from game.levels.text_cleanup import indent_of, is_filled
from game.levels.tree import Complaint, Node

_KEY_OR_ITEM = re.compile(r" *+(- |[\w -]++:(\s|$))")
_MOST_TRIALS = 40
_LETTERS_TO_READ = 100_000
"""In all trials together, which keeps them to about a tenth of a second."""


def misplaced_line(lines: Sequence[str], noticed_at: int, is_sound: Callable[[list[str]], bool]) -> Complaint | None:
    """`noticed_at` is the number of the line with the first problem."""
    trials = min(_MOST_TRIALS, _LETTERS_TO_READ // sum(len(line) + 1 for line in lines))
    if trials == 0:
        return None
    indents = {index: len(indent_of(line)) for index, line in enumerate(lines) if is_filled(line)}
    if not all(_KEY_OR_ITEM.match(lines[index]) for index in indents):
        return None  # A missing colon or dash is the likelier cause, and tabs have no one width.
    for index, indent in islice(_moves(indents, noticed_at - 1), trials):
        moved = " " * indent + lines[index].lstrip()
        if is_sound([*lines[:index], moved, *lines[index + 1 :]]):
            return Complaint(Node(None, index + 1, indents[index] + 1), _advice(indents, index, indent))
    return None


def _moves(indents: dict[int, int], noticed_at: int) -> Iterator[tuple[int, int]]:
    """Lines and their new indents: first a line with an odd indent that no other has, and then the nearest."""
    counts = Counter(indents.values())
    odd = {indent for indent, count in counts.items() if count == 1 and indent % 2 == 1}
    suspects = sorted(indents, key=lambda index: (indents[index] not in odd, abs(index - noticed_at)))
    for index in suspects:
        for indent in sorted({0, *counts}, key=lambda other: abs(other - indents[index])):
            if indent != indents[index]:
                yield index, indent


def _advice(indents: dict[int, int], index: int, indent: int) -> str:
    how = "too far" if indents[index] > indent else "too little"
    if indent == 0:
        return f"this line is indented {how}: start it at the margin"
    example = min((other for other in indents if indents[other] == indent), key=lambda other: abs(other - index))
    return f"this line is indented {how}: line it up with line {example + 1}"
