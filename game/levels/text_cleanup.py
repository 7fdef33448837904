"""From what Notepad, Word and chat programs make of a file to text that a YAML parser accepts."""

import codecs
import json
import re
from collections.abc import Sequence

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACE = re.compile(r"[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")
_BULLET = re.compile(r"^( *+)[\u2010-\u2015\u2212\u2022](?= )")
_COMMENT = re.compile(r"(?:^|(?<=\s))#")
_OPENING = "\u201c\u201d\u201e\u2018\u2019\u201a\xab"
_CLOSING = "\u201c\u201d\u2018\u2019\xbb"
_CURLY = rf"[{_OPENING}]([^\u201c\u201d]*?)[{_CLOSING}]"
_CURLY_TEXT = re.compile(_CURLY)
_CURLY_VALUE = re.compile(rf"( *+(?:- |[\w -]++: ) *+){_CURLY}( *+| ++#.*+)")

USUAL_TAB_WIDTH = 2
_TAB_WIDTHS = (USUAL_TAB_WIDTH, 4, 8)
_KEPT_BY_REPAIRS = re.compile(r"[^\s:=;\uff1a\xad\u200b\u200e\u200f\u2060\ufeff]")
_LONGEST_TRACED = 200

FORBIDDEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
"""Characters that no text file has, and that YAML refuses."""


def decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:4].count(0) == 2:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def split_lines(text: str) -> list[str]:
    """Old DOS programs end a file with Ctrl-Z."""
    return text.removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def tab_widths(lines: Sequence[str]) -> list[int]:
    """How wide a tab may have been in the author's editor, the likeliest first. It matters only among spaces."""
    indents = [indent_of(line) for line in lines if is_filled(line)] if any("\t" in line for line in lines) else []
    if not any("\t" in indent for indent in indents):
        return [USUAL_TAB_WIDTH]
    opens = [split_comment(line)[0].rstrip().endswith(":") for line in lines if is_filled(line)]
    return sorted(_TAB_WIDTHS, key=lambda width: _misfits([len(each.expandtabs(width)) for each in indents], opens))


def _misfits(indents: list[int], opens: list[bool]) -> int:
    """How many lines go in without a colon above them, or come out to where no line above stands."""
    misfits = 0
    margins = indents[:1]
    for indent, may_go_in in zip(indents[1:], opens, strict=False):
        while len(margins) > 1 and margins[-1] > indent:
            margins.pop()
            may_go_in = False
        if indent != margins[-1]:
            margins.append(indent)
            if not may_go_in:
                misfits += 1
    return misfits


def typed_column(typed: str, repaired: str, column: int) -> int:
    """Repairs change only spaces and colons, so a place is found again by counting the other characters."""
    if column > _LONGEST_TRACED or typed[:column] == repaired[:column]:
        return column
    before = len(_KEPT_BY_REPAIRS.findall(repaired[: column - 1]))
    kept = [found.start() + 1 for found in _KEPT_BY_REPAIRS.finditer(typed[: 2 * _LONGEST_TRACED])]
    if _KEPT_BY_REPAIRS.match(repaired[column - 1 : column]) and before < len(kept):
        return kept[before]
    return kept[before - 1] + 1 if 0 < before <= len(kept) else column


def is_filled(line: str) -> bool:
    """Whether the line has more than a comment."""
    return line.lstrip()[:1] not in ("", "#")


def split_comment(line: str) -> tuple[str, str]:
    """What stands before the comment, and the comment with its `#`. Quotes are not taken into account."""
    found = _COMMENT.search(line) if "#" in line else None
    if found is None:
        return line, ""
    return line[: found.start()], line[found.start() :]


def with_plain_spaces(line: str) -> str:
    """Tabs stay, since a spreadsheet puts one between its cells."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", line))


def mend(line: str, tab_width: int) -> str:
    """The line with the spaces, dashes and quotes that YAML knows."""
    if "```" in line and line.lstrip().startswith("```"):  # Copied from a chat or a web page along with the level.
        return ""
    if line.isascii() and line.isprintable():
        return line
    line = with_plain_spaces(line)
    indent = indent_of(line)
    line = indent.expandtabs(tab_width) + line[len(indent) :].replace("\t", " ")
    if line.isascii():
        return line
    line = _BULLET.sub(r"\1-", line)
    if found := _CURLY_VALUE.fullmatch(line):
        return found[1] + json.dumps(found[2], ensure_ascii=False) + found[3]
    return line


def without_curly_quotes(text: str) -> str:
    """For keys and the items of a [list], which `mend` cannot tell from the words of a title."""
    found = None if text.isascii() else _CURLY_TEXT.fullmatch(text)
    return found[1] if found else text
