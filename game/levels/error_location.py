"""Finds the line that is really at fault, and the cause in a beginner's words.

YAML runs a text on into the lines below it. So a forgotten colon or dash, or one space too many, is noticed on a
neighbouring line that is fine, and a beginner would mend the wrong one.
"""

import re
from collections.abc import Iterable, Sequence

from game.levels.text_cleanup import indent_of, is_filled, split_comment
from game.levels.tree import Complaint, Node
from game.levels.vocabulary import meaning

STRAY_COLON = "a colon is out of place: put each key on a line of its own, or, in a title, use straight quotes"
NO_COLON = "this line needs a colon and a space, as in 'dice: 4', or a '#' before it if it is a note"
NO_KEY = "this line is not indented enough, or needs a colon after its name, or a '#' before it if it is a note"
NOTE = "a heading or a note needs a '#' before it, and a name needs a colon after it"
OPEN_BRACKET = "this '[' is not closed with a ']', or a comma is missing inside it"
OPEN_BRACE = "this '{' is not closed with a '}', or a comma is missing inside it"
NOTHING_IN_BRACKETS = "something is missing here: check for two commas in a row, or a bracket that is not closed"
KEY_OUT_OF_LINE = "this does not line up with the keys above it: check the indent"
DASH_OUT_OF_LINE = "this does not line up with the list above it: check the indent and the dash"

_KEY = re.compile(r" *+([\w -]++):(?= |$)")
_BARE_STRIP = re.compile(r" *+- [^-\[{'\"|>&*:#][^:]*+")
_WITH_BRACES = {
    "lilies": "lilies: {red: 2, green: 1}",
    "tiles": "tiles: {shield: 2}",
    "spots": "spots: {red: [30, 60]}",
}
_NEAR = 20
"""How many lines may lie between neighbours. It keeps a long file quick."""


def syntax_cause(complaint: Complaint, lines: Sequence[str]) -> Complaint:
    """For a place at which the parser gave up. The first explanation that fits is taken."""
    index = min(complaint.node.line, len(lines)) - 1
    for explain in (_comment, _stray_colon, _text_after_a_value, _key_out_of_line):
        if cause := explain(complaint, lines, index):
            return cause
    return complaint


def value_cause(complaint: Complaint, lines: Sequence[str]) -> Complaint:
    """For a value that is wrong, perhaps because the line below ran into it."""
    index = min(complaint.node.line, len(lines)) - 1
    here = lines[index]
    text, comment = split_comment(here)
    if comment[1:2].strip() and complaint.node.column > len(text.rstrip()):
        return _hash_at(index, text)  # An empty value, as in `title: #1`.
    below = _below(lines, index)
    if below is None:
        return complaint
    if _indent(lines, below) > _indent(lines, index):
        if _BARE_STRIP.fullmatch(here) and _has_dash(lines[below]):
            return _at(lines, below, f"this line is indented further than line {index + 1}: line the dashes up")
        if _BARE_STRIP.fullmatch(here):
            return _at(lines, below, f"this line needs a dash and a space before it, like line {index + 1}")
        if here.strip().isidentifier():
            return _lacks_colon(lines, index)
    return complaint


def _comment(complaint: Complaint, lines: Sequence[str], index: int) -> Complaint | None:
    """A `#` that has swallowed a closing bracket or a colon."""
    near = [_above(lines, index), index]
    if complaint.message in (OPEN_BRACKET, OPEN_BRACE, NOTHING_IN_BRACKETS):
        near = [*near, *range(index + 1, len(lines))[:_NEAR]]
    for suspect in near:
        if suspect is None:
            continue
        text, _, comment = lines[suspect].partition("#")
        lost_bracket = any(comment.count(close) > comment.count(opening) for opening, close in ("[]", "{}"))
        lost_colon = comment.rstrip().endswith(":") and ":" not in text and not _has_dash(text)
        if text.strip() and (lost_bracket or lost_colon):
            return _hash_at(suspect, text)
    return None


def _stray_colon(complaint: Complaint, lines: Sequence[str], index: int) -> Complaint | None:
    if complaint.message != STRAY_COLON:
        return None
    key = _KEY.match(lines[index])
    above = _above(lines, index)
    if key is None or above is None:
        return None
    if key.end() != complaint.node.column:
        return _lacks_braces(lines, index, key, above)
    if not _KEY.match(lines[above]) and not _has_dash(lines[above]):
        return _lacks_colon(lines, above)
    if _indent(lines, index) <= _indent(lines, above):
        return None
    if _has_dash(lines[above]):
        return _at(lines, index, "this key is inside the list above it: indent it only as far as the other keys")
    if _is_first_key(lines, above) and _next_key_indent(lines, index) == _indent(lines, index):
        return _at(lines, above, f"this line is indented less than line {index + 1}: line the keys up")
    advice = f"line the keys up, or, if it belongs to line {above + 1}, let that line end with its colon"
    return _at(lines, index, f"this line is indented further than line {above + 1}: {advice}")


def _lacks_braces(lines: Sequence[str], index: int, key: re.Match[str], above: int) -> Complaint | None:
    """A second colon on a line."""
    name = meaning(key[1], _WITH_BRACES)
    value = lines[index][key.end() :].strip()
    if name is None and value[:1].isdigit() and (parent := _KEY.match(lines[above])):
        name = meaning(parent[1], _WITH_BRACES)
    if name is None and not meaning(value.partition(":")[0].lstrip("("), ("kind", "count", "arrows", "rewards")):
        return None
    example = _WITH_BRACES[name] if name else "shield: {count: 2}"
    message = f"pairs on one line need braces {{ }} round them, as in '{example}'"
    return Complaint(Node(None, index + 1, lines[index].index(value, key.end()) + 1), message)


def _text_after_a_value(complaint: Complaint, lines: Sequence[str], index: int) -> Complaint | None:
    start = complaint.node.column - 1
    is_inside_the_line = _indent(lines, index) < start < len(lines[index])
    if complaint.message not in (KEY_OUT_OF_LINE, DASH_OUT_OF_LINE) or not is_inside_the_line:
        return None
    if lines[index][start] in "]}":
        return complaint._replace(message=f"this '{lines[index][start]}' closes nothing: remove it, or open it earlier")
    if lines[index][start] == ":":
        return complaint._replace(message=STRAY_COLON)
    if lines[index][start - 1] in "'\"":
        return complaint._replace(message="the quotes end before this: use ' round a text that has \", and \" round '")
    message = "nothing may follow a closing bracket or quote: move this inside, or put a '#' before a note"
    return complaint._replace(message=message)


def _key_out_of_line(complaint: Complaint, lines: Sequence[str], index: int) -> Complaint | None:
    """If the first key of a level stands too far in, the parser blames the second."""
    if complaint.message == DASH_OUT_OF_LINE and _KEY.match(lines[index]):
        return _at(lines, index, "this key is inside the list above it: indent it only as far as the other keys")
    above = _above(lines, index)
    if complaint.message != KEY_OUT_OF_LINE or above is None or not _is_first_key(lines, above):
        return None
    if _indent(lines, above) > _indent(lines, index) == _next_key_indent(lines, index):
        return _at(lines, above, f"this line is indented further than line {index + 1}: line the keys up")
    if _indent(lines, above) > _indent(lines, index):
        return _at(lines, index, f"this line is indented less than line {above + 1}: line the keys up")
    return None


def _is_first_key(lines: Sequence[str], index: int) -> bool:
    above = _above(lines, index)
    return above is not None and bool(_KEY.match(lines[index])) and _indent(lines, above) < _indent(lines, index)


def _next_key_indent(lines: Sequence[str], index: int) -> int | None:
    """Of the next key that is not inside this one."""
    for later in range(index + 1, len(lines))[:_NEAR]:
        if _KEY.match(lines[later]) and _indent(lines, later) <= _indent(lines, index):
            return _indent(lines, later)
    return None


def _above(lines: Sequence[str], index: int) -> int | None:
    return _first_filled(lines, range(index - 1, -1, -1)[:_NEAR])


def _below(lines: Sequence[str], index: int) -> int | None:
    return _first_filled(lines, range(index + 1, len(lines))[:_NEAR])


def _first_filled(lines: Sequence[str], indexes: Iterable[int]) -> int | None:
    return next((index for index in indexes if is_filled(lines[index])), None)


def _indent(lines: Sequence[str], index: int) -> int:
    return len(indent_of(lines[index]))


def _has_dash(line: str) -> bool:
    return line.lstrip().startswith("- ")


def _hash_at(index: int, text_before: str) -> Complaint:
    advice = "put a text in quotes, and write a colour by its name"
    message = f"'#' starts a comment, so the rest of this line is not read: {advice}"
    return Complaint(Node(None, index + 1, len(text_before) + 1), message)


def _lacks_colon(lines: Sequence[str], index: int) -> Complaint:
    line = split_comment(lines[index])[0]
    if ":" in line:
        return Complaint(Node(None, index + 1, line.index(":") + 1), "put a space after the colon")
    if "=" in line:
        return Complaint(Node(None, index + 1, line.index("=") + 1), "write a colon in place of the '='")
    return _at(
        lines, index, "this line needs a colon after its name, as in 'hill:', or a '#' before it if it is a note"
    )


def _at(lines: Sequence[str], index: int, message: str) -> Complaint:
    return Complaint(Node(None, index + 1, _indent(lines, index) + 1), message)
