"""From a level and the set-up's choices to a game that is ready to begin."""

import os
from collections.abc import Iterable
from dataclasses import replace

from game.levels.level import Level
from game.match import Match, starter
from game.rules import Ramp, Setup
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.play.characters import cast


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def deal(level: Level, choices: Choices, first: int | None, seed: int | None = None) -> Record:
    """With no `first`, a roll or a lot decides who starts."""
    seed = new_seed() if seed is None else seed
    level, roles = level.dealt(seed), cast(level.game, choices.players)
    players = [
        replace(player, name=role.name, character=role.character.key)
        for player, role in zip(choices.players, roles, strict=True)
    ]
    seat = starter(seed, len(players)) if first is None else first
    return Record(level, Match(Setup(level.board, choices.variant, len(players), seat, choices.frogs), players, seed))


def rematch(record: Record, on_offer: Iterable[Level]) -> tuple[Level, Choices, int | None]:
    """What to deal again. Doodle Jump rolls for the start anew; in Quack, where it is an edge, it passes on."""
    setup, level = record.match.setup, record.level
    # A record has its strips as they were dealt; only the level that it came from knows to shuffle them.
    if any(other.shuffle and _unordered(other) == _unordered(level) for other in on_offer):
        level = replace(level, shuffle=True)
    first = (setup.first + 1) % setup.players if level.game == "quack" else None
    return level, Choices(record.match.players, level.name, setup.variant, setup.frogs), first


def _unordered(level: Level) -> object:
    board = level.board
    return (level.name, sorted(board.strips)) if isinstance(board, Ramp) else board
