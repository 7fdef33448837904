"""What is wrong with a level, said so that its author can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_LONGEST_QUOTE = 40
_NEAR_ENOUGH = 0.7
_WIDEST_SOURCE = 100
_SHOWN_AFTER_THE_PLACE = 20

WARNING = "warning: "
"""How the message starts when the level can be played all the same."""


class LevelError(ValueError):
    """A level that cannot be read or saved. The text names the place and the cause."""


@dataclass(frozen=True)
class Problem:
    file: Path
    line: int
    column: int
    message: str
    source: str = ""
    """The line as it stands in the file."""

    @property
    def headline(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"

    def __str__(self) -> str:
        start = max(0, self.column - _WIDEST_SOURCE + _SHOWN_AFTER_THE_PLACE)
        shown = printable(self.source[start : start + _WIDEST_SOURCE]).rstrip()
        if not shown:
            return self.headline
        return f"{self.headline}\n    {shown}\n    {'^':>{self.column - start}}"


def printable(text: str) -> str:
    """The text with a space for each character that would disturb a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")


def unknown(what: str, word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """Names a word that is not among the choices, with the nearest of them or else all."""
    from difflib import get_close_matches  # Only a faulty level pays for this import.

    known = list(choices)
    near = get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=_NEAR_ENOUGH)
    advice = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(known)}{otherwise}"
    return f"unknown {what} {quoted(word)}: {advice}"
