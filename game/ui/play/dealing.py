"""From a level and the set-up's choices to a game that is ready to begin."""

import os
from collections.abc import Iterable
from dataclasses import replace

from game.levels.level import Level
from game.match import Match, setup_for, starter
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.play.game_ui import GameUi


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def deal(game: GameUi, level: Level, choices: Choices, first: int | None, seed: int | None = None) -> Record:
    """With no `first`, a roll or a lot decides who starts."""
    if seed is None:
        seed = new_seed()
    players = [
        replace(player, name=role.name, character=role.character.key)
        for player, role in zip(choices.players, game.cast(choices.players), strict=True)
    ]
    if first is None:
        first = starter(seed, len(players))
    dealt = level.dealt(seed)
    setup = setup_for(dealt.board, choices.variant, players, first, choices.frogs)
    return Record(dealt, Match(setup, players, seed))


def choices_of(record: Record) -> Choices:
    setup = record.match.setup
    return Choices(record.match.players, record.level.name, setup.variant, setup.frogs)


def level_for_rematch(game: GameUi, record: Record, on_offer: Iterable[Level]) -> Level:
    """A record has its board as it was dealt. Only the level that it came from knows to shuffle it."""
    if any(game.could_deal(level, record.level) for level in on_offer):
        return replace(record.level, shuffle=True)
    return record.level
