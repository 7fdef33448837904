"""A game record: the one JSON file that is an autosave, a finished game or a simulated one."""

import re
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, cast

from game import rules
from game.authorship import json_with_checksum
from game.files import read_at_most
from game.levels.level import Level
from game.levels.problems import LevelError
from game.levels.themes import needs_its_folder
from game.match import HUMAN, Match, Player, setup_for
from game.rules import HeadStart, Move
from game.rules.head_start import MOST_EXTRA_DICE, MOST_HELD
from game.rules.quack.board import MOST_FROGS
from game.rules.setup import GAMES, MOST_PLAYERS, Game
from game.storage.fields import Between, Narrowed, OneOf, quote, read_fields
from game.storage.formats import Document, Format, FormatError, NewerFormat, salvage, text_of
from game.storage.level_folder import folder_from, stored_folder

MOST_BYTES = 1_000_000
FORMAT = Format("record", MOST_BYTES, migrations=(dict,))
"""Format 2 only adds rules, so a record of format 1 needs no change."""
PLAYER_KINDS = (HUMAN, "easy", "medium", "hard", "random")

_EXTRAS = (
    "seed",
    "level_name",
    "level_notes",
    "level_folder",
    "undone",
    "character",
    "adds",
    "places",
    "person",
    "face",
    "in_team",
)
"""The game is the same without these, so a wrong one is dropped. Any other wrong value is an error."""
_NOTES = ("about", "author", "variant", "frogs")
"""A level's keys that no rule reads. They are stored beside it, since the first release refuses them inside it."""
_ONLY_IF_SET = ("person", "face", "in_team", "frogs", "extra_dice", "holds")
"""Those of a player's keys that are left out when they are empty."""
_LONGEST_CAUSE = 200
_FINISHED = re.compile(rb'\{\s*"format": \d+,\s*"winner": \d')
_NO_ROLL = re.compile(rb'"moves"\s*:\s*\[(?:\s*+"draw [^"]*+"\s*+,?)*+\s*+\]')

StoredPlayer = Annotated[
    Player,
    Narrowed("frogs", Annotated[int, Between(1, MOST_FROGS)] | None),
    Narrowed("extra_dice", Annotated[int, Between(0, MOST_EXTRA_DICE)]),
    Narrowed("holds", Annotated[tuple[str, ...], Between(0, MOST_HELD)]),
]
_Player = Annotated[StoredPlayer, Narrowed("kind", Annotated[str, OneOf(PLAYER_KINDS)])]


@dataclass(frozen=True)
class _Fields:
    """The keys of the file. The level is checked as any level is, and the moves by the rules."""

    game: Annotated[str, OneOf(GAMES)]
    level: dict[str, object]
    players: Annotated[tuple[_Player, ...], Between(1, MOST_PLAYERS)]
    variant: str
    first: int
    moves: list[object]
    frogs: int | None = None
    seed: int | None = None
    level_name: str | None = None
    level_folder: str = ""
    level_notes: dict[str, object] = field(default_factory=dict)
    undone: list[object] = field(default_factory=list)


@dataclass(frozen=True)
class Record:
    level: Level
    """With its strips in the order played."""
    match: Match


class RecordError(ValueError):
    """Says where a record is wrong and why. `salvage` is the game up to the damage, if there is one."""

    def __init__(self, message: str, salvage: Record | None = None) -> None:
        super().__init__(message)
        self.salvage = salvage


class NewerRecord(RecordError):
    """Not damaged: only this program is too old for it."""


def encode(record: Record) -> bytes:
    match = record.match
    setup = match.setup
    # The winner comes first for `looks_finished`, and the moves last, so that a cut-off file loses nothing else.
    head: Document = {
        "format": FORMAT.version if setup.is_designed else 1,
        "winner": match.state.winner,
        "game": setup.game,
        "variant": setup.variant,
    }
    body: Document = {"frogs": setup.frogs_each} if setup.game == "quack" else {}
    body |= {
        "first": setup.first,
        "seed": match.seed,
        "players": [_player_data(player, setup.head_start(seat)) for seat, player in enumerate(match.players)],
        "level_name": record.level.name,
        **_folder_data(record.level),
        **_level_data(record.level),
        "undone": [str(move) for move in match.undone],
        "moves": [str(move) for move in match.moves],
    }
    return json_with_checksum(head, body)


def _player_data(player: Player, head_start: HeadStart) -> Document:
    data = asdict(player.given(head_start))
    return {key: value for key, value in data.items() if value or key not in _ONLY_IF_SET}


def _folder_data(level: Level) -> Document:
    return {"level_folder": stored_folder(level.folder)} if level.folder and needs_its_folder(level) else {}


def _level_data(level: Level) -> Document:
    from game.levels.data import level_to_data  # The menu's first frame comes sooner without the level reader.

    data = level_to_data(level)
    notes = {key: data.pop(key) for key in _NOTES if key in data}
    return {"level_notes": notes, "level": data} if notes else {"level": data}


def looks_finished(start_of_file: bytes) -> bool:
    """True for a won game that we wrote. It spares the menu the replay of every old game."""
    return _FINISHED.match(start_of_file) is not None


def looks_unplayed(data: bytes) -> bool:
    """True for a game in which nobody has rolled, likewise without a replay."""
    return _NO_ROLL.search(data) is not None


def read_bytes(path: Path) -> bytes:
    return read_at_most(path, MOST_BYTES)


def load(path: Path) -> Record:
    try:
        return decode(read_bytes(path))
    except OSError as error:
        raise RecordError(f"cannot read the file: {error.strerror}") from error


def decode(data: bytes) -> Record:
    """Checks everything, and every move against the rules. Raises RecordError and nothing else."""
    try:
        document = FORMAT.read(data)
    except NewerFormat as error:
        raise NewerRecord(str(error)) from error
    except FormatError as error:
        raise RecordError(str(error), _salvaged(data)) from error
    return _record(document)


def _salvaged(data: bytes) -> Record | None:
    if len(data) > MOST_BYTES:
        return None
    keys = ["format", *(key.name for key in fields(_Fields))]
    document, lost = salvage(text_of(data), keys, lists=["moves"])
    if not lost.issubset(_EXTRAS):
        return None
    try:
        return _record(FORMAT.migrated(document))
    except FormatError:
        return None
    except RecordError as error:
        return error.salvage


def _record(document: Document) -> Record:
    stored = _checked_fields(document)
    level = _level(stored)
    record = Record(level, _new_match(level, stored))
    for number, text in enumerate(stored.moves, 1):
        try:
            record.match.play(_move(text))
        except ValueError as error:
            cause = error.reason.value if isinstance(error, rules.IllegalMove) else _shortened(error)
            raise RecordError(f"move {number} ({quote(text)}): {cause}", record) from error
    _restore_undone(record.match, stored.undone)
    return record


def _checked_fields(document: Document) -> _Fields:
    if document.get("game") == "doodle":
        document = document | {"frogs": None}
    stored, faults = read_fields(_Fields, document)
    errors = [fault for fault in faults if not fault.understood and fault.key not in _EXTRAS]
    if stored is None or errors:
        raise RecordError("\n".join(map(str, errors)))
    return stored


def _level(stored: _Fields) -> Level:
    from game.levels.data import level_from_data

    try:
        level = level_from_data(cast(Game, stored.game), stored.level)
    except LevelError as error:
        raise RecordError(str(error)) from error
    notes = {key: value for key, value in stored.level_notes.items() if key in _NOTES}
    if notes:
        with suppress(LevelError):
            level = level_from_data(level.game, notes | stored.level)
    name = level.name if stored.level_name is None else stored.level_name
    return replace(level, name=name, shuffle=False, folder=folder_from(stored.level_folder))


def _new_match(level: Level, stored: _Fields) -> Match:
    # As in moves, a tile's name is read in lower case.
    players = [replace(player, holds=tuple(name.strip().lower() for name in player.holds)) for player in stored.players]
    try:
        setup = setup_for(level.board, stored.variant.strip().lower(), players, stored.first, stored.frogs)
    except ValueError as error:
        raise RecordError(_shortened(error)) from error
    # A record without a seed must still give the same dice each time that it is reopened.
    seed = zlib.crc32(ascii(setup).encode()) if stored.seed is None else stored.seed
    return Match(setup, players, seed)


def _restore_undone(match: Match, undone: list[object]) -> None:
    """Redo is a convenience, so undone moves that no longer fit are dropped without complaint."""
    length = len(match.moves)
    with suppress(ValueError):
        for text in undone:
            match.play(_move(text))
    match.rewind(length)


def _move(text: object) -> Move:
    if not isinstance(text, str):
        raise ValueError("a move is a text in quotes")
    return rules.parse_move(text)


def _shortened(error: ValueError) -> str:
    """The rules repeat a wrong word whole, however long it is."""
    text = str(error)
    if len(text) <= _LONGEST_CAUSE:
        return text
    return f"{text[: _LONGEST_CAUSE // 2]}...{text[-_LONGEST_CAUSE // 2 :]}"
