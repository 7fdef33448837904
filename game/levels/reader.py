"""Reading a levels file."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from pathlib import Path

from game.files import Stamp, read_at_most, stamp_of
from game.levels import error_location, limits, text_cleanup
from game.levels.checker import Checker, FirstFaultChecker, Unsound, first_hundred, pairs_in
from game.levels.data import check_level
from game.levels.indents import misplaced_line
from game.levels.level import BUILT_IN, Level
from game.levels.outline import Outline, outline_of
from game.levels.problems import LevelError, Problem
from game.levels.repairs import RepairedText
from game.levels.strips import strip_place, strips_in
from game.levels.syntax import UNREADABLE, parse
from game.levels.trail import Trail
from game.levels.trail_names import LevelNames
from game.levels.trail_reader import TrailReader
from game.levels.tree import Node, Pair
from game.levels.vocabulary import meaning
from game.paths import SHIPPED_LEVELS
from game.rules.setup import Game
from game.slices import Thinking, finish

_LONG_FILE = 100_000
"""In bytes. A longer file is read with only the likeliest width of tab, to keep it quick."""
_DOCUMENT_MARKS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")


@dataclass(frozen=True)
class LevelFile:
    path: Path
    levels: list[Level] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    places: dict[tuple[Game, str], Problem] = field(default_factory=dict)
    """Where each level's name stands, also a broken level's: a problem that lacks only its message."""
    strips: dict[str, list[Problem]] = field(default_factory=dict)
    """Likewise, where the strips of each sound ramp stand."""
    warnings: list[Problem] = field(default_factory=list)
    """What was read, but perhaps not as its author meant it."""
    trail: Trail | None = None
    """Without the stops that are broken."""
    trail_is_whole: bool = False

    def with_last_good(self, earlier: "LevelFile") -> "LevelFile":
        """While a file is being edited, what is broken in it stays as it was."""
        if not self.problems:
            return self
        levels = {(level.game, level.name): level for level in (*earlier.levels, *self.levels)}
        trail = self.trail if self.trail_is_whole else earlier.trail or self.trail
        return replace(self, levels=list(levels.values()), trail=trail)

    def warnings_about(self, level: Level) -> list[Problem]:
        """Those that stand between the level's name and the next name."""
        place = self.places.get((level.game, level.name))
        if place is None:
            return []
        end = min((other.line for other in self.places.values() if other.line > place.line), default=inf)
        return [warning for warning in self.warnings if place.line <= warning.line < end]


def read_levels(path: Path) -> LevelFile:
    """The levels that are sound, and the first hundred problems of the others. Never raises."""
    with _garbage_collection_paused():
        return finish(reading_levels(path))


def reading_levels(path: Path) -> Thinking[LevelFile]:
    """Likewise, a level at a time."""
    try:
        return (yield from _parsing(read_bytes(path), path))
    except LevelError as error:
        return _refused(path, str(error))


def read_bytes(path: Path) -> bytes:
    """At most one byte more than a levels file may have. Raises LevelError."""
    try:
        if path.is_dir():
            raise LevelError("this is a folder: name a file in it")
        return read_at_most(path, limits.FILE_BYTES)
    except OSError as error:
        raise LevelError(f"cannot read the file: {error.strerror}") from error


def parse_levels(data: bytes, path: Path) -> LevelFile:
    with _garbage_collection_paused():
        return finish(_parsing(data, path))


def _parsing(data: bytes, path: Path) -> Thinking[LevelFile]:
    if len(data) > limits.FILE_BYTES:
        return _refused(path, "the file is larger than 1 MB: split it into several")
    if data.startswith(_DOCUMENT_MARKS):
        return _refused(path, "this is a word processor's document or an archive: save the levels as plain text")
    if path.suffix.lower() == ".tmx" and data.lstrip().startswith(b"<"):
        return _refused(path, "this is a Tiled map: drop it on the game's window, or use 'tiled import' with --add")
    lines = text_cleanup.split_lines(text_cleanup.decode(data))
    if problem := _control_character(path, lines):
        return LevelFile(path, problems=[problem])
    widths = text_cleanup.tab_widths(lines)
    if len(data) > _LONG_FILE:
        widths = widths[:1]
    readings = []
    for width in widths:
        with _garbage_collection_paused():
            reading = _Reading(path, lines, width)
        yield
        readings.append((yield from reading.level_file(len(data))))
        if not readings[-1].problems:
            break
    best = min(readings, key=lambda reading: (-len(reading.levels), len(reading.problems)))
    return _with_misplaced_line_named(best, lines, len(data)) if best.problems else best


def _with_misplaced_line_named(file: LevelFile, lines: Sequence[str], size: int) -> LevelFile:
    """If moving one line cures all the problems, that line is the only problem."""

    def is_sound(moved: list[str]) -> bool:
        trial = finish(_Reading(file.path, moved, text_cleanup.USUAL_TAB_WIDTH).level_file(size))
        return not trial.problems and len(trial.warnings) <= len(file.warnings)

    if all(problem.column > len(text_cleanup.indent_of(problem.source)) + 1 for problem in file.problems):
        return file  # They are all about values.
    first = file.problems[0]
    cause = misplaced_line(lines, first.line, is_sound)
    if cause is None:
        return file
    place = cause.node
    if place.line == first.line:
        return replace(file, problems=[first])
    return replace(file, problems=[Problem(file.path, place.line, place.column, cause.message, lines[place.line - 1])])


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """A long file makes half a million nodes, and searching them for cycles would take a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _our_levels() -> Sequence[Level]:
    return _shipped_levels(stamp_of(SHIPPED_LEVELS))


@lru_cache(maxsize=1)
def _shipped_levels(_version: Stamp) -> Sequence[Level]:
    return read_levels(SHIPPED_LEVELS).levels or BUILT_IN


def _refused(path: Path, message: str) -> LevelFile:
    return LevelFile(path, problems=[Problem(path, 1, 1, message)])


def _control_character(path: Path, lines: Sequence[str]) -> Problem | None:
    text = "\n".join(lines)
    found = text_cleanup.FORBIDDEN.search(text)
    if found is None:
        return None
    index = text.count("\n", 0, found.start())
    message = f"the control character U+{ord(found[0]):04X} cannot be in a levels file: save it as plain text"
    return Problem(path, index + 1, lines[index].index(found[0]) + 1, message, lines[index])


class _Reading:
    """A file, read with one width of tab."""

    def __init__(self, path: Path, lines: Sequence[str], tab_width: int) -> None:
        self._typed = lines
        self._text = RepairedText(lines, tab_width)
        self._check = Checker()
        self._found = LevelFile(path)

    def level_file(self, size: int) -> Thinking[LevelFile]:
        check = self._check
        lines = self._text.lines
        with _garbage_collection_paused():
            tree, syntax_errors = parse(lines, size, self._text.strips)
        if tree is not None:
            outline = outline_of(check, tree)
            yield from self._checking_levels(outline)
            if outline.trail and outline.trail.value is not UNREADABLE:
                self._check_trail(outline.trail)
        located = Checker()
        for complaint in (*syntax_errors, *(error_location.value_cause(each, lines) for each in check.complaints)):
            located.complain(*complaint)
        for warning in self._text.warnings:
            check.warn(*warning)
        self._found.problems.extend(self._problem(*complaint) for complaint in located.report())
        self._found.warnings.extend(self._problem(*warning) for warning in first_hundred(check.warnings))
        return self._found

    def _checking_levels(self, outline: Outline) -> Thinking[None]:
        for game, name, pair in outline.levels:
            yield
            self._found.places[game, name] = self._problem(pair.key)
            if pair.value is UNREADABLE:
                continue
            if level := self._check_level(game, name, pair):
                self._found.levels.append(level)
                if strips := _strips_of(pair.value):
                    self._found.strips[name] = [self._problem(strip_place(strip)) for strip in strips]

    def _check_trail(self, pair: Pair) -> None:
        found = self._found
        ours = (lambda: BUILT_IN) if found.path == SHIPPED_LEVELS else _our_levels
        reader = TrailReader(self._check, LevelNames(found.levels, found.places, ours), found.path.parent)
        self._found = replace(found, trail=reader.trail(pair), trail_is_whole=reader.is_whole)

    def _check_level(self, game: Game, name: str, pair: Pair) -> Level | None:
        folder = self._found.path.parent
        if self._check.has_room(pair.key):
            return check_level(self._check, game, name, pair, folder=folder)
        quick = FirstFaultChecker()
        quick.warnings = self._check.warnings
        with suppress(Unsound):
            return check_level(quick, game, name, pair, folder=folder)
        return None

    def _problem(self, node: Node, message: str = "") -> Problem:
        """Traces a place in the repaired text back to what was typed."""
        line = min(node.line, len(self._typed))
        source = self._typed[line - 1]
        column = node.column
        if self._text.lines[line - 1]:  # Strips that were taken out have their typed places already.
            column = text_cleanup.typed_column(source, self._text.lines[line - 1], column)
        if "indent" in message and "\t" in text_cleanup.indent_of(source):
            message += " (this line is indented with tabs: use spaces, like the lines around it)"
        return Problem(self._found.path, line, max(1, min(column, len(source) + 1)), message, source)


def _strips_of(level: Node) -> list[Node]:
    """Of a sound level. Its own strips count before those that `<<` copies."""
    pairs = [pair for pair in pairs_in(level) or () if meaning(str(pair.key.value), ("strips",))]
    pairs.sort(key=lambda pair: pair.merged)
    return strips_in(pairs[0].value) if pairs else []
