"""From the lines of a YAML file to a tree.

The tree is built from the parser's events, not by PyYAML's composer. That keeps repeated keys and the text of each
value, and it lets the limits stop a file while it is being read: libyaml's own composer overflows the C stack on deep
nesting.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from game.levels.limits import FILE_BYTES, FILE_DEPTH
from game.levels.problems import quoted
from game.levels.text_cleanup import indent_of, without_curly_quotes
from game.levels.tree import Complaint, Node, Pair

UNREADABLE = Node(None, 0, 0)
"""Stands for a level whose syntax has already been complained of."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map", "null", "merge")}
_HEADING = re.compile(r"[^#:]++: *+(#.*)?")
_QUOTES = "put the text in straight quotes"
STRAY_COLON = f"a colon is out of place: line the keys up, or, in a title, {_QUOTES}"
_TOO_DEEP = f"lists and keys are nested more than {FILE_DEPTH} deep: check the brackets"
_ADVICE = {
    "nesting depth": _TOO_DEEP,
    "mapping values are not allowed": STRAY_COLON,
    "expected ':'": "this line needs a colon and a space, as in 'dice: 4', or a dash and a space before a strip",
    "expected ',' or ']'": "this '[' is not closed, or a comma is missing inside it",
    "expected ',' or '}'": "this '{' is not closed, or a comma is missing inside it",
    "quoted scalar": "this quote is not closed, or has a backslash in it: use 'single quotes' at both ends",
    "block mapping": "this does not line up with the keys above it: check the indent, and any quotes",
    "block collection": "this does not line up with the list above it: check the indent and the dash",
    "block sequence entries": "a dash is out of place: each item of a list goes on a line of its own",
    "cannot start any token": f"a value cannot start with this sign: {_QUOTES}",
}


class _Broken(Exception):
    """A part of the file that is not YAML. Its arguments are a Complaint's."""


class _PastLimit(Exception):
    """The whole file is refused. Its arguments are a Complaint's."""


class _Built(NamedTuple):
    node: Node
    size: int
    """About how many characters it takes when its aliases are written out."""
    depth: int
    in_quotes: bool = False


def parse(lines: Sequence[str], size: int) -> tuple[Node | None, list[Complaint]]:
    """The tree of a file of `size` bytes, without the levels that are not YAML; None if nothing can be used."""
    try:
        try:
            return _Composer(size).compose(lines, 0), []
        except _Broken as error:
            tree, complaints = _salvage(lines, _Composer(size))
            return tree, complaints or [Complaint(*error.args)]
    except _PastLimit as error:
        return None, [Complaint(*error.args)]


def _salvage(lines: Sequence[str], composer: "_Composer") -> tuple[Node, list[Complaint]]:
    """Parses level by level, going by the indents, so that one slip costs one level."""
    complaints: list[Complaint] = []

    def pairs_in(block: range) -> tuple[Pair, ...]:
        try:
            node = composer.compose(lines[block.start : block.stop], block.start)
        except _Broken as error:
            complaints.append(Complaint(*error.args))
            if not _HEADING.fullmatch(lines[block.start]):
                return ()
            name = lines[block.start].partition(":")[0].strip(" '\"")
            return (Pair(Node(name, block.start + 1), UNREADABLE),)
        if not isinstance(node.value, tuple | None):
            complaints.append(Complaint(node, "a key and a colon are missing here, or the line is not indented enough"))
        return node.value if isinstance(node.value, tuple) else ()

    games: list[Pair] = []
    for block in _blocks(lines, range(len(lines))):
        if _HEADING.fullmatch(lines[block.start]) and (heading := pairs_in(block[:1])):
            levels = tuple(pair for level in _blocks(lines, block[1:]) for pair in pairs_in(level))
            games.append(Pair(heading[0].key, heading[0].key._replace(value=levels)))
        else:
            games += pairs_in(block)
    return Node(tuple(games)), complaints


def _blocks(lines: Sequence[str], within: range) -> list[range]:
    """Splits at each line that is indented no further than the first."""
    filled = [index for index in within if lines[index].strip()[:1] not in ("", "#") and lines[index].strip() != "---"]
    margin = len(indent_of(lines[filled[0]])) if filled else 0
    starts = [index for index in filled if len(indent_of(lines[index])) <= margin]
    return [range(start, stop) for start, stop in pairwise([*starts, within.stop])]


class _Composer:
    def __init__(self, size: int) -> None:
        self._room = FILE_BYTES - size
        self._anchors: dict[str, _Built] = {}
        self._first_line = 0
        self._events: Iterator[Any] = iter(())

    def compose(self, lines: Sequence[str], first_line: int) -> Node:
        self._first_line = first_line
        self._events = yaml.parse("\n".join(lines), _Loader)
        root = Node(None, first_line + 1)
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    node = self._build(event, 1).node
                    if root.value is not None and node.value is not None:
                        raise _Broken(node, "a second document starts here: remove the '---' above it")
                    root = root if node.value is None else node
        except yaml.MarkedYAMLError as error:
            raise self._explain(error) from error
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            raise _Broken(root, f"this is not YAML: {' '.join(str(error).split())}") from error
        return root

    def _explain(self, error: yaml.MarkedYAMLError) -> _Broken:
        said = ", ".join(filter(None, (error.context, error.problem)))
        advice = next((advice for sign, advice in _ADVICE.items() if sign in said), f"this is not YAML: {said}")
        # Something left open is noticed only later; the place to mend is where it began.
        left_open = any(
            sign in (error.context or "") for sign in ("simple key", "quoted scalar", "flow seq", "flow map")
        )
        return _Broken(self._at(error.context_mark if left_open else error.problem_mark), advice)

    def _at(self, mark: Any) -> Node:
        return Node(None, self._first_line + mark.line + 1, mark.column + 1)

    def _build(self, event: Any, depth: int) -> _Built:
        place = self._at(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if event.tag and event.tag not in _PLAIN_TAGS:
            raise _Broken(place, f"a levels file has no use for the tag {quoted(event.tag)}: {_QUOTES}, or remove it")
        if isinstance(event, yaml.ScalarEvent):
            built = _scalar(event.value, bool(event.style), place)
        else:
            _check_depth(depth, place)
            parts = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                parts.append(self._build(inner, depth + 1))
            built = _sequence(parts, place) if isinstance(event, yaml.SequenceStartEvent) else _mapping(parts, place)
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _alias(self, name: str, place: Node, depth: int) -> _Built:
        if name not in self._anchors:
            raise _Broken(place, f"the alias {quoted('*' + name)} needs a finished {quoted('&' + name)} above it")
        built = self._anchors[name]
        self._room -= built.size
        if self._room < 0:
            raise _PastLimit(place, "with its aliases written out, the file is larger than 1 MB: use fewer of them")
        _check_depth(depth - 1 + built.depth, place)
        return built


def _check_depth(depth: int, place: Node) -> None:
    if depth > FILE_DEPTH:
        raise _PastLimit(place, _TOO_DEEP)


def _scalar(text: str, in_quotes: bool, place: Node) -> _Built:
    value = text if in_quotes else without_curly_quotes(text) if text else None
    return _Built(Node(value, place.line, place.column + in_quotes), len(text) + 1, 0, in_quotes)


def _sequence(parts: list[_Built], place: Node) -> _Built:
    depth = 1 + max((part.depth for part in parts), default=0)
    return _Built(place._replace(value=[part.node for part in parts]), 2 + sum(part.size for part in parts), depth)


def _mapping(parts: list[_Built], place: Node) -> _Built:
    own: list[Pair] = []
    merged: list[Pair] = []
    depth = 1
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if key.node.value == "<<" and not key.in_quotes:
            merged += _merged_pairs(key.node, value.node)
            depth = max(depth, value.depth - isinstance(value.node.value, list))
        else:
            own.append(Pair(key.node, value.node))
            depth = max(depth, 1 + key.depth, 1 + value.depth)
    return _Built(place._replace(value=(*merged, *own)), 2 + sum(part.size for part in parts), depth)


def _merged_pairs(key: Node, value: Node) -> Iterator[Pair]:
    """The pairs that `<<` brings in: of equal keys, that of the earlier mapping comes first."""
    for source in value.value if isinstance(value.value, list) else [value]:
        if not isinstance(source.value, tuple):
            raise _Broken(key, "'<<' copies the keys of a level or a tile: follow it with an alias such as *base")
        winners: dict[object, Pair] = {}
        for pair in source.value:
            name = pair.key.value.lower() if isinstance(pair.key.value, str) else id(pair)
            if name not in winners or not pair.merged:
                winners[name] = pair._replace(merged=True)
        yield from winners.values()
