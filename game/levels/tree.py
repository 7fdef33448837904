"""A level before it is checked: texts, lists and mappings that remember where they were written.

Every value stays the text that was typed, so `No` is a title and `010` is ten. YAML files, game records and Tiled
maps all become such a tree, and are then checked by the same code.
"""

from typing import NamedTuple

from game.levels.limits import FILE_DEPTH

STAND_IN = "typed-strips"
"""What the parser is given in the place of strips that are read as `SourceLine`s."""

_LONGEST_KEY_SHOWN = 40
_LONGEST_PATH = 120


class Node(NamedTuple):
    value: "str | list[Node] | tuple[Pair, ...] | None"
    """A text, a list, a mapping, or nothing."""
    line: int = 1
    column: int = 1
    path: str = ""
    """The place in data that has no lines, such as `level.strips[2]`."""

    def part(self, text: str | None, start: int) -> "Node":
        """A piece of this node's text, which begins `start` characters into it."""
        return Node(text, self.line, self.column + start, self.path)


class SourceLine(str):
    """A strip's whole line as it was typed, with the indent, bullet, tabs and comment that YAML would take away."""


class Pair(NamedTuple):
    key: Node
    value: Node
    merged: bool = False
    """Whether it came from another mapping through `<<`, and so gives way to a key of the same name."""


class Complaint(NamedTuple):
    node: Node
    message: str


def tree_of(data: object, path: str, depth: int = 0) -> Node:
    """The tree for what a JSON reader returns. Nothing valid lies below the depth at which it is cut off."""
    path = path[:_LONGEST_PATH]
    if data is None or depth > FILE_DEPTH:
        return Node(None, path=path)
    if isinstance(data, dict):
        keys = (Node(str(key), path=f"{path}.{ascii(str(key)[:_LONGEST_KEY_SHOWN])[1:-1]}") for key in data)
        pairs = zip(keys, data.values(), strict=True)
        return Node(tuple(Pair(key, tree_of(value, key.path, depth + 1)) for key, value in pairs), path=path)
    if isinstance(data, list | tuple):
        return Node([tree_of(item, f"{path}[{index}]", depth + 1) for index, item in enumerate(data)], path=path)
    return Node(str(data), path=path)
