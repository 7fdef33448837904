"""Titles and other free texts without quotes. YAML refuses some that are plain, and misreads others."""

import json
import re
from collections.abc import Iterator, Sequence

from game.levels.data import ALL_KEYS
from game.levels.problems import quoted
from game.levels.text_cleanup import indent_of, split_comment
from game.levels.tree import Complaint, Node
from game.levels.vocabulary import meaning

FREE_TEXTS = ("title", "about", "author")

_EVERYDAY_WORDS = ("about", "frogs", "puzzle", "pushing", "from", "holds")
_TELLING_KEYS = tuple(key for key in ALL_KEYS if key not in _EVERYDAY_WORDS)
"""In a title, these are more likely a key that lost its line than a part of the text."""
_NEEDS_QUOTES = re.compile(
    r"""
    [^"'&!{\[|>] .* :(\ .*)?                              # Part 2: the hill
    | [@%`,].* | [-?|>]\ .*                               # @home
    | \* (?![\w-]++$) .*                                  # *Stars*, but not the alias *stars
    | !++ (\ .*!)?                                        # !!! Wow !!!
    | (\[[^]]*+] | "[^"\\]*+" | '[^']*+') \ ++ [^\s#].*   # "Big" hill
    """,
    re.VERBOSE,
)
_IN_QUOTES = re.compile(r"""('([^']|'')*+'|"([^"\\]|\\.)*+") *+(#.*)?""")
_KEY_IN_A_TITLE = re.compile(r" (\w++) ?[:=]")
_HASH_IN_A_TITLE = re.compile(r"#(\S.*| *+[0-9]++ *+)")
_FIRST_WORD = re.compile(r" *+(\w++)( *+[:=]| ++\S++ *+$| *+$)")
_AFTER_AN_ANCHOR = re.compile(r"&\S++ ++(.+)")
_QUOTE_IT = "put all of it in quotes"


def with_quotes(line: str, start: int) -> str:
    """The line, with its title in quotes if it needs them. The title begins at `start`."""
    title = split_comment(line[start:])[0].rstrip()
    if not _NEEDS_QUOTES.fullmatch(title) or _IN_QUOTES.fullmatch(line, start) or any(_keys_in(title)):
        return line
    return line[:start] + json.dumps(title, ensure_ascii=False)


def warnings(lines: Sequence[str], name: str, index: int, start: int, further: Sequence[int]) -> Iterator[Complaint]:
    """About the title on one line, which runs on into the `further` lines."""
    what = "the title" if name == "title" else "the text"
    text, comment = split_comment(lines[index][start:])
    title = text.rstrip()
    if not title or title.startswith(("'", '"', "|", ">")):
        return
    if _HASH_IN_A_TITLE.fullmatch(comment):
        message = f"'#' starts a comment, so {what} is only {quoted(title)}: {_QUOTE_IT}"
        yield _at(index, start + len(text), message)
    anchored = _AFTER_AN_ANCHOR.fullmatch(title)
    if anchored and not anchored[1].startswith(("'", '"')):
        yield _at(index, start, f"'&' marks a text for copying, so {what} is only {quoted(anchored[1])}: {_QUOTE_IT}")
    for key in _keys_in(title):
        if not title.startswith(" ", key.end()):  # With a space after its colon, it is an error.
            advice = f"give it a line of its own, or {_QUOTE_IT}"
            yield _at(index, start + key.start(1), f"{quoted(key[1])} is read as a part of {what}: {advice}")
    for below in further:
        word = _FIRST_WORD.match(lines[below])
        if (word and meaning(word[1], _TELLING_KEYS)) or lines[below].lstrip().startswith("- "):
            advice = f"if it is a key, line it up with '{name}', and put a colon and a space after it"
            message = f"this line is read as a part of {what} on line {index + 1}: {advice}"
            yield _at(below, len(indent_of(lines[below])), message)


def _keys_in(title: str) -> Iterator[re.Match[str]]:
    return (word for word in _KEY_IN_A_TITLE.finditer(title) if meaning(word[1], _TELLING_KEYS))


def _at(index: int, start: int, message: str) -> Complaint:
    return Complaint(Node(None, index + 1, start + 1), message)
