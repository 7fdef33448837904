"""Who played a finished game, and who won. A stored game tells that without a replay, which is slow."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.authorship import written_by_us
from game.digests import digest
from game.match import Player, crowned_seats
from game.storage.album import Result
from game.storage.record import FORMAT, Record, decode, looks_finished, read_bytes

PUZZLE = "puzzle"
_ID_BYTES = 6
_LONGEST_BOARD_NAME = 80
_WHO = ("name", "kind", "character", "person", "in_team")


class Finished(NamedTuple):
    game: str
    level_name: str
    author: str
    seed: int
    players: tuple[Player, ...]
    winner: int

    def result(self, seat: int) -> Result:
        # The moves are left out, since a game that is undone and played on is still the same game.
        identity = ascii((board_key(self.game, self.level_name), self.seed, [player.name for player in self.players]))
        game_id = digest(identity.encode(), _ID_BYTES).hex()
        kind = PUZZLE if len(self.players) == 1 else self.game
        board = board_key(self.game, self.level_name, self.author)
        return Result(game_id, kind, board, crowned=seat in crowned_seats(self.players, self.winner))


def board_key(game: str, level_name: str, author: str = "") -> str:
    """The author tells two friends' levels of one name apart."""
    key = f"{game} {level_name[:_LONGEST_BOARD_NAME]}"
    return f"{key} by {author[:_LONGEST_BOARD_NAME]}" if author else key


def finished(record: Record) -> Finished | None:
    match = record.match
    if match.state.winner is None:
        return None
    level = record.level
    return Finished(level.game, level.name, level.author, match.seed, match.players, match.state.winner)


def read_finished(path: Path) -> Finished | None:
    """None also for a file that is no sound record. The menu and the shelf tell of those."""
    with suppress(OSError, ValueError):
        data = read_bytes(path)
        if written_by_us(data):
            if not looks_finished(data):
                return None
            with suppress(LookupError, TypeError):
                return _as_written(data)
        return finished(decode(data))
    return None


def _as_written(data: bytes) -> Finished | None:
    document = json.loads(data)
    if document["format"] > FORMAT.version:
        return None
    players = tuple(Player(**{key: each[key] for key in _WHO if key in each}) for each in document["players"])
    author = document.get("level_notes", {}).get("author", "")
    return Finished(document["game"], document["level_name"], author, document["seed"], players, document["winner"])
