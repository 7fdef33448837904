"""Text that runs from right to left, as in Hebrew and Arabic: Unicode's bidirectional algorithm (UAX #9).

Each letter gets a level, which is odd where the text runs leftwards. The comments name the standard's rules. Its old
embedding and override codes are ignored, so that a name cannot turn the sentence around it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from unicodedata import bidirectional

_LEFT_TO_RIGHT_MARK = "\N{LEFT-TO-RIGHT MARK}"
_RIGHT_TO_LEFT_MARK = "\N{RIGHT-TO-LEFT MARK}"
_OPEN_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
_OPEN_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT ISOLATE}"
_OPENERS = (_OPEN_LEFT_TO_RIGHT, _OPEN_RIGHT_TO_LEFT)
_CLOSE = "\N{POP DIRECTIONAL ISOLATE}"
_BRACKETS = {"(": ")", "[": "]", "{": "}"}

# One sign for each class of letter, so that the rules can be written as patterns.
_SIGNS = {
    "L": "L",  # A letter that runs from left to right.
    "R": "R",  # A Hebrew letter.
    "AL": "A",  # An Arabic letter.
    "EN": "1",  # A European digit.
    "AN": "2",  # An Arabic digit.
    "ES": "+",
    "ET": "%",
    "CS": ",",
    "NSM": "'",  # An accent or a vowel point.
    "BN": "'",
}
_NEUTRAL = "_"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(letter) in ("R", "AL") for letter in text)


def is_right_to_left(text: str) -> bool:
    """The first letter decides, not counting those in an isolate (P2)."""
    depth = 0
    for letter in text:
        if letter in _OPENERS:
            depth += 1
        elif letter == _CLOSE:
            depth = max(0, depth - 1)
        elif depth == 0 and bidirectional(letter) in ("L", "R", "AL"):
            return bidirectional(letter) != "L"
    return False


def isolated(text: str) -> str:
    """The text between invisible codes that keep its direction from the sentence around it."""
    opener = _OPEN_RIGHT_TO_LEFT if is_right_to_left(text) else _OPEN_LEFT_TO_RIGHT
    return opener + text + _CLOSE


def marked_right_to_left(text: str) -> str:
    """For a Hebrew or Arabic sentence, which may well start with a Latin word."""
    return _RIGHT_TO_LEFT_MARK + text


def standing_alone(paragraph: str, rows: list[str]) -> list[str]:
    """The rows that a paragraph was cut into, each with the codes that it needs to be drawn by itself."""
    if not has_right_to_left(paragraph):
        return rows
    mark = _RIGHT_TO_LEFT_MARK if is_right_to_left(paragraph) else _LEFT_TO_RIGHT_MARK
    still_open: list[str] = []
    complete = []
    for row in rows:
        complete.append(mark + "".join(still_open) + row)
        for letter in row:
            if letter in _OPENERS:
                still_open.append(letter)
            elif letter == _CLOSE and still_open:
                still_open.pop()
    return complete


@dataclass
class _Stretch:
    """A row or an isolate, without the isolates inside it."""

    level: int
    places: list[int] = field(default_factory=list)


def levels(row: str) -> list[int]:
    found = [0] * len(row)
    if not has_right_to_left(row):
        return found
    for stretch in _stretches(row):
        letters = "".join(row[place] for place in stretch.places)
        for place, sign in zip(stretch.places, _resolved(letters, stretch.level), strict=True):
            found[place] = stretch.level + _rise(sign, stretch.level)
    return found


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The order in which pieces with these levels are drawn (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        reached = "".join("x" if levels[place] >= level else " " for place in order)
        for span in re.finditer("x+", reached):
            order[span.start() : span.end()] = reversed(order[span.start() : span.end()])
    return order


def _stretches(row: str) -> list[_Stretch]:
    """X5 and X6."""
    stretches = [_Stretch(1 if is_right_to_left(row) else 0)]
    nest = stretches.copy()
    for place, letter in enumerate(row):
        if letter == _CLOSE and len(nest) > 1:
            nest.pop()
        nest[-1].places.append(place)
        if letter in _OPENERS:
            level = nest[-1].level + 1
            if _is_odd(level) != (letter == _OPEN_RIGHT_TO_LEFT):
                level += 1
            nest.append(_Stretch(level))
            stretches.append(nest[-1])
    return stretches


def _resolved(letters: str, level: int) -> str:
    """For each letter `L`, `R` or a digit's sign."""
    around = "R" if _is_odd(level) else "L"
    signs = around + "".join(_SIGNS.get(bidirectional(letter), _NEUTRAL) for letter in letters) + around
    signs = re.sub(r"([^'])'+", lambda found: found[1] * len(found[0]), signs)  # W1
    signs = re.sub(r"A[^LRA]*", lambda found: found[0].replace("1", "2"), signs)  # W2
    signs = signs.replace("A", "R")  # W3
    signs = re.sub(r"(?<=1)[+,](?=1)", "1", signs)  # W4
    signs = re.sub(r"(?<=2),(?=2)", "2", signs)
    signs = _fill(r"%+(?=1)|(?<=1)%+", "1", signs)  # W5
    signs = _fill(r"[+%,]", _NEUTRAL, signs)  # W6
    signs = re.sub(r"L[^LR]*", lambda found: found[0].replace("1", "L"), signs)  # W7
    signs = _with_brackets(f" {letters} ", signs, around)  # N0
    signs = _fill(r"(?<=L)_+(?=L)", "L", signs)  # N1
    signs = _fill(r"(?<=[R12])_+(?=[R12])", "R", signs)
    return signs.replace(_NEUTRAL, around)[1:-1]  # N2


def _fill(pattern: str, sign: str, signs: str) -> str:
    return re.sub(pattern, lambda found: sign * len(found[0]), signs)


def _with_brackets(letters: str, signs: str, around: str) -> str:
    """Both brackets of a pair take one direction, so that they face each other."""
    for start, end in _bracket_pairs(letters):
        directions = re.sub("[12]", "R", signs)
        inside = directions[start:end].replace(_NEUTRAL, "")
        if inside:
            before = directions[:start].rstrip(_NEUTRAL)[-1]
            sign = around if around in inside else before
            signs = signs[:start] + sign + signs[start + 1 : end] + sign + signs[end + 1 :]
    return signs


def _bracket_pairs(letters: str) -> list[tuple[int, int]]:
    pairs = []
    opened: list[int] = []
    for place, letter in enumerate(letters):
        if letter in _BRACKETS:
            opened.append(place)
        elif opened and letter == _BRACKETS[letters[opened[-1]]]:
            pairs.append((opened.pop(), place))
    return sorted(pairs)


def _rise(sign: str, level: int) -> int:
    """I1 and I2."""
    if _is_odd(level):
        return 0 if sign == "R" else 1
    return {"L": 0, "R": 1}.get(sign, 2)


def _is_odd(level: int) -> bool:
    return level % 2 == 1
