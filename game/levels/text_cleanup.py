"""From what Notepad, Word and chat programs make of a file to text that a YAML parser accepts."""

import codecs
import json
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACE = re.compile(r"[\t\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")
_BULLET = re.compile(r"^( *+)[\u2010-\u2015\u2212\u2022](?= )")
_OPENING, _CLOSING = "\u201c\u201d\u201e\u2018\u2019\u201a\xab", "\u201c\u201d\u2018\u2019\xbb"
_CURLY = rf"[{_OPENING}]([^\u201c\u201d]*?)[{_CLOSING}]"
_CURLY_TEXT = re.compile(_CURLY)
_CURLY_VALUE = re.compile(rf"( *+(?:- |[\w -]++: ) *+){_CURLY}( *+| ++#.*+)")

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


def mend(line: str, tab_width: int) -> str:
    """The line in plain YAML. Past its indent, characters keep their places, so columns can be traced back."""
    if line.startswith("```"):  # Copied from a chat or a web page along with the level.
        return ""
    if line.isascii() and line.isprintable():
        return line
    line = _INVISIBLE.sub("", line)
    indent = indent_of(line)
    line = _ODD_SPACE.sub(" ", indent.expandtabs(tab_width) + line[len(indent) :])
    line = _BULLET.sub(r"\1-", line)
    if found := _CURLY_VALUE.fullmatch(line):
        return found[1] + json.dumps(found[2], ensure_ascii=False) + found[3]
    return line


def without_curly_quotes(text: str) -> str:
    """For keys and the items of a [list], which `mend` cannot tell from the words of a title."""
    found = _CURLY_TEXT.fullmatch(text)
    return found[1] if found else text
