"""Reading a levels file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.levels import limits, text_cleanup
from game.levels.checker import Checker, among
from game.levels.data import FORMAT, KEYS, check_level, game_by_keys
from game.levels.error_location import Slip, at_its_cause
from game.levels.level import Level
from game.levels.problems import LevelError, Problem, quoted
from game.levels.syntax import UNREADABLE, parse
from game.levels.tree import Node, Pair
from game.rules.setup import GAMES, Game

_TAB_WIDTHS = (2, 4, 8)
_DEEPEST_INDENT = 100


@dataclass(frozen=True)
class LevelFile:
    path: Path
    levels: list[Level] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    places: dict[tuple[Game, str], Problem] = field(default_factory=dict)
    """Where each level's name stands, also a broken level's: a problem that lacks only its message."""
    strips: dict[str, list[Problem]] = field(default_factory=dict)
    """Likewise, where the strips of each sound ramp stand."""


def read_levels(path: Path) -> LevelFile:
    """The levels that are sound, and every problem of the others. Never raises."""
    try:
        return parse_levels(read_bytes(path), path)
    except LevelError as error:
        return _refused(path, str(error))


def read_bytes(path: Path) -> bytes:
    """At most one byte more than a levels file may have. Raises LevelError."""
    try:
        if path.is_dir():
            raise LevelError("this is a folder: name a file in it")
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise LevelError(f"cannot read the file: {error.strerror}") from error


def parse_levels(data: bytes, path: Path) -> LevelFile:
    if len(data) > limits.FILE_BYTES:
        return _refused(path, "the file is larger than 1 MB: split it into several")
    lines = text_cleanup.split_lines(text_cleanup.decode(data))
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        return _refused(path, "this is a word processor's document or an archive: save the levels as plain text")
    if path.suffix.lower() == ".tmx" and data.lstrip().startswith(b"<"):
        return _refused(path, "this is a Tiled map: drop it on the game's window, or use 'tiled import' with --add")
    for number, line in enumerate(lines, 1):
        if found := text_cleanup.FORBIDDEN.search(line):
            message = f"the control character U+{ord(found[0]):04X} cannot be in a levels file: save it as plain text"
            return LevelFile(path, problems=[Problem(path, number, found.start() + 1, message, line)])
    # Among lines indented with spaces, a tab is as wide as the author's editor showed it: the width that makes sense.
    tabbed = any("\t" in text_cleanup.indent_of(line) for line in lines)
    readings = []
    for width in _TAB_WIDTHS if tabbed else _TAB_WIDTHS[:1]:
        readings.append(_Reading(path, lines, width).level_file(len(data)))
        if not readings[-1].problems:
            break
    return min(readings, key=lambda reading: (-len(reading.levels), len(reading.problems)))


def _refused(path: Path, message: str) -> LevelFile:
    return LevelFile(path, problems=[Problem(path, 1, 1, message)])


class _Reading:
    """A file, read with one width of tab."""

    def __init__(self, path: Path, lines: Sequence[str], tab_width: int) -> None:
        self._path, self._lines, self._tab_width = path, lines, tab_width
        self._mended = [text_cleanup.mend(line, tab_width) for line in lines]
        self._check = Checker()
        self._found = LevelFile(path)

    def level_file(self, size: int) -> LevelFile:
        tree, self._check.complaints = parse(self._mended, size)
        if tree is not None:
            self._check_file(tree)
        # An alias repeats the faults of what it stands for.
        slips = dict.fromkeys(Slip(node.line, node.column, message) for node, message in self._check.complaints)
        complaints = dict.fromkeys(at_its_cause(slip, self._mended) for slip in slips)
        self._found.problems.extend(self._problem(*said) for said in sorted(complaints, key=lambda said: said[:2]))
        return self._found

    def _check_file(self, tree: Node) -> None:
        check = self._check
        if tree.value is None:
            check.complain(tree, "the file is empty: start it with 'doodle:' or 'quack:'")
            return
        if isinstance(tree.value, tuple):
            tree = tree._replace(value=tuple(pair for pair in tree.value if not self._lacks_its_game(pair)))
        fields = check.fields(tree, "a levels file", "'doodle:' or 'quack:'", ("format", *GAMES))
        if "format" in fields and fields["format"] is not UNREADABLE and not self._check_format(fields["format"]):
            return
        levels = [
            (game, name, pair)
            for game in GAMES
            if game in fields and fields[game].value is not None
            for name, pair in check.pairs(fields[game], game, "'my_level:', with the level indented below").items()
        ]
        if len(levels) > limits.FILE_LEVELS:
            message = f"the file has {len(levels):,} levels, more than {limits.FILE_LEVELS:,}: split it into several"
            check.complain(levels[limits.FILE_LEVELS][2].key, message)
            return
        for game, name, pair in levels:
            self._found.places[game, name] = self._problem(pair.key.line, pair.key.column, "")
            if pair.value is not UNREADABLE and (level := check_level(check, game, name, pair)):
                self._found.levels.append(level)
                if game == "doodle":
                    self._found.strips[name] = self._strip_places(pair.value)

    def _lacks_its_game(self, pair: Pair) -> bool:
        """Complains of a level that was copied without the line above it."""
        name = pair.key.value
        if not isinstance(name, str) or among(name, GAMES) or (game := game_by_keys(pair.value)) is None:
            return False
        self._check.complain(pair.key, f"the level {quoted(name)} needs the line '{game}:' above it, less indented")
        return True

    def _strip_places(self, level: Node) -> list[Problem]:
        strips = Checker().fields(level, "", "", KEYS["doodle"])["strips"].value
        assert isinstance(strips, list)
        return [self._problem(strip.line, strip.column, "") for strip in strips]

    def _check_format(self, node: Node) -> bool:
        if node.value != str(FORMAT):
            self._check.expected(node, "format", f"{FORMAT} (a higher one needs a newer Hop & Quack)")
        return node.value == str(FORMAT)

    def _problem(self, line: int, column: int, message: str) -> Problem:
        """Traces a place in the mended text back to what was typed."""
        line = min(line, len(self._lines))
        source = self._lines[line - 1]
        if "\t" in source[:_DEEPEST_INDENT]:
            indent = text_cleanup.indent_of(source[:_DEEPEST_INDENT])
            column -= len(indent.expandtabs(self._tab_width)) - len(indent)
            if "\t" in indent and "indent" in message:
                message += " (this line is indented with tabs: use spaces, like the lines around it)"
        return Problem(self._path, line, max(1, min(column, len(source) + 1)), message, source)
