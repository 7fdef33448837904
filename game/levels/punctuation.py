"""Putting the colons, dashes and brackets of one line right."""

import re

from game.levels.data import ALL_KEYS
from game.levels.text_cleanup import split_comment
from game.levels.vocabulary import meaning
from game.rules.doodle.tiles import KINDS
from game.rules.quack.board import COLOURS

_KEYS_AND_NAMES = (*ALL_KEYS, *KINDS, *COLOURS)

KEY = re.compile(r" *+(?:- ++)?([^\s#:'\"\[{][^#:]*+):(?: ++|$)")
"""A key as YAML wants it."""
_LOOSE_KEY = re.compile(r"( *+(?:- ++)?)([^\W\d][\w -]{0,40}?) *+(?:[:=;\uff1a]++ *+|$)")
"""`dice:4`, `dice = 4`, or `strips` alone."""
_KEY_AND_SPACE = re.compile(r"( *+)([^\W\d]\w*+) ++(?=[^:]*+$|[{\[])")
"""`dice 4`."""
_TIGHT_KEY_IN_BRACES = re.compile(r"([{,] *+)(\w++)(?::(?! )| *+= *+)")
"""`{count:2}`."""
_LIST = re.compile(r"\[[^\[\]]*+]")
_LISTS_SIDE_BY_SIDE = re.compile(rf"(?:{_LIST.pattern}[ ,;]*+){{2,}}+")
_OTHER_BULLET = re.compile(r"^( *+)[*+·◦▪●‣](?= )")
_DECORATION = re.compile(r" *+//.*|[-=_*~]{4,} *+|(===|___|\*\*\*|~~~\w*+) *+")
"""A comment as other languages write it, or a line drawn between two levels."""


def with_key_and_bullet(line: str, more_keys: tuple[str, ...] = ()) -> str:
    """`dice:4`, `dice = 4` and `dice 4` as `dice: 4`, and any bullet as a dash."""
    if _DECORATION.fullmatch(line):
        return ""
    line = _OTHER_BULLET.sub(r"\1-", line)
    key = KEY.match(line)
    if key and "=" not in key[1] and "{" not in key[1]:
        return line
    text = split_comment(line)[0].rstrip()
    if text.endswith(":"):
        return line
    loose = _LOOSE_KEY.match(text)
    if loose:
        is_named = ":" in loose[0] or "=" in loose[0]
        # Without a colon, a colour or a kind is the value of a key on the line above.
        keys = (*(_KEYS_AND_NAMES if is_named else ALL_KEYS), *more_keys)
        is_key = meaning(loose[2], keys) and (is_named or "-" not in loose[1])
        if is_key or (is_named and text[loose.end() :].startswith("{")):
            return f"{loose[1]}{loose[2]}: {line[loose.end() :]}"
    spaced = _KEY_AND_SPACE.match(text)
    if spaced and spaced[1] and meaning(spaced[2], ALL_KEYS):  # At the margin, it could be a heading.
        return f"{spaced[1]}{spaced[2]}: {line[spaced.end() :]}"
    return line


def with_spaces_in_braces(line: str) -> str:
    return _TIGHT_KEY_IN_BRACES.sub(_with_colon_and_space, line)


def as_one_list(value: str) -> str | None:
    """`[20, 50], [80, 50]` with the outer brackets that it lacks. None for any other value."""
    if not _LISTS_SIDE_BY_SIDE.fullmatch(value):
        return None
    return f"[{', '.join(_LIST.findall(value))}]"


def _with_colon_and_space(found: re.Match[str]) -> str:
    return f"{found[1]}{found[2]}: " if meaning(found[2], _KEYS_AND_NAMES) else found[0]
