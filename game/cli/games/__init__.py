"""What the commands say about each game. No other file of the commands asks which game it has."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cli.games import doodle, quack
from game.rules import State
from game.rules.events import Event
from game.rules.setup import Board, Game


class Report(NamedTuple):
    title: str
    sentence: Callable[[Event, str], str]
    """Tells an event that only this game has, given the player's name."""
    position: Callable[[State], dict[str, object]]
    """The game's own keys in a line of `replay --trace`."""
    distinct_variants: Callable[[Board], Sequence[str]]
    """The variants that play differently on a board."""
    options: tuple[str, ...]
    """The options of `play` and `simulate` that only this game takes."""


REPORTS: dict[Game, Report] = {
    "doodle": Report(
        "Doodle Jump", doodle.sentence, doodle.position, doodle.distinct_variants, ("--extra-dice", "--shields")
    ),
    "quack": Report("Quack", quack.sentence, quack.position, quack.distinct_variants, ("--frogs",)),
}
