"""Reading numbers, words and mappings out of a tree, while collecting what is wrong with them."""

import re
import unicodedata
from bisect import insort
from collections.abc import Callable, Collection, Sized

from game.levels.limits import PROBLEMS_SHOWN, span
from game.levels.problems import WARNING, quoted, unknown
from game.levels.tree import Complaint, Node, Pair
from game.levels.vocabulary import NUMBERS, among, meaning

_NUMBER = re.compile(r"(?:[x\xd7] ?)?\+?0*([0-9]{1,9})(?:\.0*)?(?: ?[x\xd7%])?[,;]?")
"""Also `x2`, `2x`, `30%`, a spreadsheet's `4.0`, and a comma at the end of the line."""
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COLON_WITHOUT_SPACE = re.compile(r"\w:[^\s\d]|[^\W\d]:\d")
_MORE = f" (there are more, but only the first {PROBLEMS_SHOWN} are shown)"


def tidy(text: str) -> str:
    """A name or title on one line, with nothing in it that a font or an XML file would refuse."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))


def whole_number(text: str) -> int | None:
    if found := _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip()):
        return int(found[1])
    word = meaning(text, NUMBERS) if text.isalnum() else None  # A look-up would drop the sign of -1.
    return None if word is None else int(word)


def pairs_in(node: Node) -> tuple[Pair, ...] | None:
    """The pairs of a mapping, also of one that has a dash before each key. None for anything else."""
    if not isinstance(node.value, list):
        return node.value if isinstance(node.value, tuple) else None
    pairs: list[Pair] = []
    for item in node.value:
        if not isinstance(item.value, tuple) or len(item.value) != 1:
            return None
        pairs += item.value
    return tuple(pairs)


def key_of(pair: Pair, keys: Collection[str]) -> str | None:
    """Which of these the pair's key means."""
    return meaning(pair.key.value, keys) if isinstance(pair.key.value, str) else None


class Checker:
    """Each method complains of a faulty value and returns None or nothing in its place, so that checking goes on."""

    def __init__(self) -> None:
        self.complaints: list[Complaint] = []
        """The earliest in the file: those that are shown, and one more."""
        self.warnings: list[Complaint] = []
        self.faults = 0
        """How many complaints were made, kept or not."""
        self._unknown_words: set[Node] = set()

    def complain(self, node: Node, message: str) -> None:
        self.faults += 1
        _keep(self.complaints, node, message)

    def warn(self, node: Node, message: str) -> None:
        _keep(self.warnings, node, WARNING + message)

    def has_room(self, node: Node) -> bool:
        """Whether a complaint about this node would be kept. If not, the rest of a faulty list can be skipped."""
        return _has_room(self.complaints, node)

    def report(self) -> list[Complaint]:
        return first_hundred(self.complaints)

    def unknown(self, node: Node, what: str, choices: Collection[str], otherwise: str = "") -> None:
        """Looking for the nearest choice is slow, so it is done only for a complaint that is kept."""
        if self.has_room(node) and node not in self._unknown_words:  # An alias brings the same word again.
            self._unknown_words.add(node)
            self.complain(node, unknown(what, str(node.value), choices, otherwise))
        else:
            self.faults += 1

    def expected(self, node: Node, what: str, shape: str) -> None:
        match node.value:
            case None:
                self.complain(node, f"{what} is empty: it must be {shape}")
            case str(text):
                self.complain(node, f"{what} must be {shape}, not {quoted(text)}{_colon_hint(text)}")
            case list():
                self.complain(node, f"{what} must be {shape}, not a list")
            case _:
                self.complain(node, f"{what} must be {shape}, not 'key: value' pairs")

    def text(self, node: Node, what: str) -> str | None:
        if isinstance(node.value, str):
            return tidy(node.value)
        self.expected(node, what, "a text (in quotes, if it has a sign such as # : [ or {)")
        return None

    def number(self, node: Node, what: str, limit: range, besides: str = "") -> int | None:
        number = whole_number(node.value) if isinstance(node.value, str) else None
        if number is not None and number in limit:
            return number
        self.expected(node, what, f"a whole number from {span(limit)}{besides}")
        return None

    def switch(self, node: Node, what: str) -> bool | None:
        if isinstance(node.value, str) and (word := meaning(node.value.rstrip(",;."), ("true", "false"))):
            return word == "true"
        self.expected(node, what, "true or false")
        return None

    def choice(self, node: Node, what: str, choices: Collection[str]) -> str | None:
        if not isinstance(node.value, str):
            self.expected(node, f"the {what}", f"one of {', '.join(choices)}")
            return None
        word = meaning(node.value.rstrip(",;."), choices)
        if word is None:
            self.unknown(node, what, choices)
        return word

    def counted(self, node: Node, items: Sized, whole: str, parts: str, limit: range) -> bool:
        if len(items) not in limit:
            self.complain(node, f"{whole} must have {span(limit)} {parts}, not {len(items)}")
        return len(items) in limit

    def pairs(
        self, node: Node, what: str, example: str, name_of: Callable[[str, Node], str] = lambda key, _: tidy(key)
    ) -> dict[str, Pair]:
        """A mapping whose keys the author chooses. `name_of` names a key, given its value; a name may be there once."""
        pairs = pairs_in(node)
        if pairs is None:
            self.expected(node, what, f"'key: value' pairs such as {example}")
            return {}
        found: dict[str, Pair] = {}
        for pair in pairs:
            if not isinstance(pair.key.value, str):
                self.expected(pair.key, "a key", "a word")
                continue
            name = name_of(pair.key.value, pair.value)
            first = found.setdefault(name, pair)
            if first is pair or pair.merged:
                continue
            if first.merged:
                found[name] = pair
            else:
                self.complain(pair.key, _twice(name, first.key, pair.key))
        return found

    def fields(self, node: Node, what: str, example: str, keys: Collection[str]) -> dict[str, Node]:
        """A mapping with fixed keys."""
        if isinstance(node.value, tuple):
            # Among so many keys of its own there are faults enough to show.
            copied = [pair for pair in node.value if pair.merged]
            node = node._replace(value=node.value[: len(copied) + len(keys) + PROBLEMS_SHOWN + 1])
        found = {}
        for name, pair in self.pairs(node, what, example, lambda key, _: meaning(key, keys) or key).items():
            if name in keys:
                found[name] = pair.value
            elif self.has_room(pair.key) and (hint := _colon_hint(name)):
                self.complain(pair.key, f"unknown key {quoted(name)}{hint}")
            elif pair.value.value is None and any(value.line == pair.key.line for value in found.values()):
                self.unknown(pair.key, "key", keys, ", or, if it is one more of a list, put [ ] round that list")
            else:
                self.unknown(pair.key, "key", keys, ", or check how far the line is indented")
        return found


class Unsound(Exception):
    """What a `FirstFaultChecker` raises."""


class FirstFaultChecker(Checker):
    """For levels whose problems would not be shown any more, so that only their soundness matters."""

    def complain(self, node: Node, message: str) -> None:
        raise Unsound

    def unknown(self, node: Node, what: str, choices: Collection[str], otherwise: str = "") -> None:
        raise Unsound


def first_hundred(complaints: list[Complaint]) -> list[Complaint]:
    """Those that are shown. The last says so if there are more."""
    shown = complaints[:PROBLEMS_SHOWN]
    if len(complaints) > PROBLEMS_SHOWN:
        shown[-1] = Complaint(shown[-1].node, shown[-1].message + _MORE)
    return shown


def _place(complaint: Complaint) -> tuple[int, int]:
    return complaint.node.line, complaint.node.column


def _has_room(kept: list[Complaint], node: Node) -> bool:
    return len(kept) <= PROBLEMS_SHOWN or (node.line, node.column) < _place(kept[-1])


def _keep(kept: list[Complaint], node: Node, message: str) -> None:
    if not _has_room(kept, node):
        return
    complaint = Complaint(node._replace(value=None), message)
    if complaint not in kept:  # An alias repeats the faults of what it stands for.
        insort(kept, complaint, key=_place)
        del kept[PROBLEMS_SHOWN + 1 :]


def _twice(name: str, first: Node, second: Node) -> str:
    places = "" if first.line == second.line else f", on line {first.line} and on line {second.line}"
    other_words = [str(key.value) for key in (first, second) if not among(str(key.value), [name])]
    reason = f" ({quoted(other_words[-1])} means the same)" if other_words else ""
    return f"{quoted(name)} is there twice{places}{reason}: remove or rename one"


def _colon_hint(text: str) -> str:
    return ": put a space after the colon" if _COLON_WITHOUT_SPACE.search(text) else ""
