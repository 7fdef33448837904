"""From YAML text to a tree.

The tree is built from the parser's events, not by PyYAML's composer. That keeps repeated keys and the text of each
value, and it lets the limits stop a file while it is being read: libyaml's own composer overflows the C stack on deep
nesting.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from game.levels import error_location as advice
from game.levels.limits import FILE_BYTES, FILE_DEPTH, FILE_PARTS
from game.levels.problems import quoted
from game.levels.strips import strips_in
from game.levels.text_cleanup import without_curly_quotes
from game.levels.tree import STAND_IN, Complaint, Node, Pair

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "null", "merge")}
_LEVEL_DEPTH = 3
"""The file, a game, a level."""
_TOO_DEEP = f"lists and keys are nested more than {FILE_DEPTH} deep: check the brackets"
_ADVICE = {
    "nesting depth": _TOO_DEEP,
    "mapping values are not allowed": advice.STRAY_COLON,
    "expected ':'": advice.NO_COLON,
    "expected ',' or ']'": advice.OPEN_BRACKET,
    "expected ',' or '}'": advice.OPEN_BRACE,
    "quoted scalar": "this quote is not closed, or has a backslash in it: use 'single quotes' at both ends",
    "block mapping": advice.KEY_OUT_OF_LINE,
    "block collection": advice.DASH_OUT_OF_LINE,
    "block sequence entries": "a dash is out of place: each item of a list goes on a line of its own",
    "flow node": advice.NOTHING_IN_BRACKETS,
    "unexpected ':'": "put a space after the colon",
    "document start": "this does not fit the line above it: a file starts with 'doodle:' or 'quack:' at the margin",
}
"""By a few words of the parser's message, what we say in its place."""
_ODD_SIGN = "this sign cannot stand here: remove it, or put the text in straight quotes"
_LEFT_OPEN = ("simple key", "quoted scalar", "flow seq", "flow map")
"""These are noticed only later. The place to mend is where they began."""


class NotYaml(Exception):
    """A part of the file cannot be read."""

    def __init__(self, node: Node, message: str) -> None:
        self.complaint = Complaint(node, message)


class PastLimit(Exception):
    """The whole file is refused."""

    def __init__(self, node: Node, message: str) -> None:
        self.complaint = Complaint(node, message)


class _MergeKey(str):
    """A `<<` that is not in quotes."""


class _Anchor(NamedTuple):
    node: Node
    size: int
    """About how many characters it takes when its aliases are written out."""
    depth: int


class Composer:
    """Composes a file, or parts of it, which then share their anchors and the limit on aliases."""

    def __init__(self, size: int, strips: Mapping[int, Node]) -> None:
        """`strips` has, by line number, what is to be put in the place of a line's stand-in."""
        self.levels: dict[int, Pair] = {}
        """The levels that were composed to their end, by the line of their name."""
        self._room = FILE_BYTES - size
        self._strips = strips
        self._anchors: dict[str, _Anchor] = {}
        self._size = 0
        self._first_line = 1
        self._next_event: Callable[[], Any] = lambda: None

    def compose(self, lines: Sequence[str], first_line: int) -> Node:
        """`first_line` counts from 1. Several documents, with `---` between them, are read as one mapping."""
        self._first_line = first_line
        root = Node(None, first_line)
        try:
            self._next_event = _Loader("\n".join(lines)).get_event
            while event := self._next_event():
                if isinstance(event, yaml.NodeEvent):
                    root = _joined(root, self._build(event, 1)[0])
        except yaml.MarkedYAMLError as error:
            raise self._explain(error, lines) from error
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            raise NotYaml(root, "there is a sign here that cannot be read: check for a backslash") from error
        return root

    def _explain(self, error: yaml.MarkedYAMLError, lines: Sequence[str]) -> NotYaml:
        said = f"{error.context}, {error.problem}"
        message = next((message for sign, message in _ADVICE.items() if sign in said), _ODD_SIGN)
        began_earlier = message == _ODD_SIGN or any(sign in (error.context or "") for sign in _LEFT_OPEN)
        place = self._at((began_earlier and error.context_mark) or error.problem_mark)
        return NotYaml(place._replace(line=min(place.line, self._first_line + len(lines) - 1)), message)

    def _at(self, mark: Any) -> Node:
        return Node(None, self._first_line + mark.line, mark.column + 1)

    def _build(self, event: Any, depth: int) -> tuple[Node, int]:
        """The node that starts with this event, and how many lists and mappings deep it is itself."""
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), self._at(event.start_mark), depth)
        if event.tag and event.tag not in _PLAIN_TAGS:
            message = "a text cannot start with '!': put it in straight quotes, or remove the '!'"
            raise NotYaml(self._at(event.start_mark), message)
        size_before = self._size
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
            own_depth = 0
        else:
            node, own_depth = self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._size - size_before, own_depth)
        return node, own_depth

    def _scalar(self, event: Any) -> Node:
        text = event.value
        mark = event.start_mark
        line = self._first_line + mark.line
        if text == STAND_IN and line in self._strips:
            strips = self._strips[line]
            self._size += sum(len(str(strip.value).split()) * len("5 ") for strip in strips_in(strips))
            return strips
        self._size += len(text) + 1
        if event.style:
            return Node(text, line, mark.column + 2)  # The text starts after its quote.
        if text == "<<":
            return Node(_MergeKey(text), line, mark.column + 1)
        return Node(without_curly_quotes(text) if text else None, line, mark.column + 1)

    def _collection(self, start: Any, depth: int) -> tuple[Node, int]:
        place = self._at(start.start_mark)
        _check_depth(depth, place)
        self._size += len("[]")
        is_mapping = isinstance(start, yaml.MappingStartEvent)
        parts: list[Node] = []
        deepest = 1
        while not isinstance(event := self._next_event(), yaml.CollectionEndEvent):
            if type(event) is yaml.ScalarEvent and not event.anchor and not event.tag:  # Most are, so be quick.
                parts.append(self._scalar(event))
                continue
            node, own_depth = self._build(event, depth + 1)
            is_value = is_mapping and len(parts) % 2 == 1
            if is_value and isinstance(parts[-1].value, _MergeKey):
                own_depth -= 2 if isinstance(node.value, list) else 1  # Its keys become this mapping's.
            elif is_value and depth + 1 == _LEVEL_DEPTH:
                self.levels[parts[-1].line] = Pair(parts[-1], node)
            deepest = max(deepest, 1 + own_depth)
            parts.append(node)
        return Node(_pairs(parts) if is_mapping else parts, place.line, place.column), deepest

    def _alias(self, name: str, place: Node, depth: int) -> tuple[Node, int]:
        if name not in self._anchors:
            copies = f"{quoted('*' + name)} asks for a copy, and needs a finished {quoted('&' + name)} above it"
            raise NotYaml(place, f"{copies}: if it is just text, put it in straight quotes")
        anchor = self._anchors[name]
        self._size += anchor.size
        self._room -= anchor.size
        if self._room < 0:
            raise PastLimit(place, "with its aliases written out, the file is larger than 1 MB: use fewer of them")
        _check_depth(depth - 1 + anchor.depth, place)
        return anchor.node, anchor.depth


def _joined(above: Node, below: Node) -> Node:
    if above.value is None or below.value is None:
        return above if below.value is None else below
    if not isinstance(above.value, tuple) or not isinstance(below.value, tuple):
        raise NotYaml(below, "what follows a '---' must start with 'doodle:' or 'quack:'")
    if len(above.value) > FILE_PARTS:
        raise PastLimit(below, "the file has too many parts: split it into several")
    return above._replace(value=above.value + below.value)


def _check_depth(depth: int, place: Node) -> None:
    if depth > FILE_DEPTH:
        raise PastLimit(place, _TOO_DEEP)


def _pairs(parts: list[Node]) -> tuple[Pair, ...]:
    own: list[Pair] = []
    merged: list[Pair] = []
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if isinstance(key.value, _MergeKey):
            merged += _merged_pairs(key, value)
        else:
            own.append(Pair(key, value))
    return (*merged, *own)


def _merged_pairs(key: Node, value: Node) -> Iterator[Pair]:
    """The pairs that `<<` brings in: of equal keys, that of the earlier mapping comes first."""
    sources = value.value if isinstance(value.value, list) else [value]
    for source in sources:
        if not isinstance(source.value, tuple):
            raise NotYaml(key, "'<<' copies the keys of a level or a tile: follow it with an alias such as *base")
        winners: dict[object, Pair] = {}
        for pair in source.value:
            name = pair.key.value.lower() if isinstance(pair.key.value, str) else id(pair)
            if name not in winners or not pair.merged:
                winners[name] = pair._replace(merged=True)
        yield from winners.values()
