"""Computer games with no window: one at a time, and summed up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt

from game.bots import Bots
from game.levels.level import Level
from game.match import Match, Player, lot, setup_for
from game.rules import HeadStart
from game.rules.events import TurnBegan
from game.slices import Thinking, finish

MOVE_LIMIT = 15_000
"""A game that is not won after so many moves, those of the dice included, counts as unfinished."""

_Z = 1.96  # Standard deviations that hold 95% of a normal distribution.


@dataclass(frozen=True)
class Outcome:
    level: Level
    """As it was dealt for this game."""
    match: Match
    turns: int
    """Those of all players together."""

    @property
    def winner(self) -> int | None:
        return self.match.state.winner


@dataclass(frozen=True)
class Series:
    """Games between the same computer players. Each has its own seed and strips, and the start passes round."""

    level: Level
    variant: str
    kinds: Sequence[str] = ("medium", "medium")
    seed: int = 0
    frogs: int | None = None
    move_limit: int = MOVE_LIMIT
    head_starts: Sequence[HeadStart] = ()
    """By seat; empty if nobody has one."""

    @property
    def players(self) -> list[Player]:
        players = [Player(f"{kind.title()} {seat + 1}", kind) for seat, kind in enumerate(self.kinds)]
        for seat, head_start in enumerate(self.head_starts):
            players[seat] = players[seat].given(head_start)
        return players

    def game(self, number: int, bots: Bots) -> Thinking[Outcome]:
        """Plays one game of the series, counted from 0, in slices."""
        seed = lot(self.seed, "game", number, 2**48)
        level = self.level.dealt(seed)
        players = self.players
        first = number % len(players)
        match = Match(setup_for(level.board, self.variant, players, first, self.frogs), players, seed)
        turns = 1
        while not match.state.over and len(match.moves) < self.move_limit:
            if match.state.chance:
                move = match.chance_move()
            else:
                move = yield from bots.think(match.player.kind, match.state, match.whim)
            turns += len([event for event in match.play(move) if isinstance(event, TurnBegan)])
            yield
        return Outcome(level, match, turns)

    def summary(self, games: int, bots: Bots) -> Thinking["Summary"]:
        """Plays the first so many games, in slices."""
        summary = Summary(len(self.kinds))
        for number in range(games):
            summary.add((yield from self.game(number, bots)))
        return summary

    def play(self, games: int) -> "Summary":
        """Plays the first so many games at once."""
        return finish(self.summary(games, Bots()))


@dataclass(frozen=True)
class Share:
    """So many out of so many, with Wilson's 95% confidence interval, which holds up near 0 and 1 too."""

    count: int
    out_of: int

    @property
    def value(self) -> float:
        return self.count / self.out_of if self.out_of else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        middle = self.count + _Z**2 / 2
        spread = _Z * sqrt(self.count * (1 - self.value) + _Z**2 / 4)
        scale = self.out_of + _Z**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({low:.1%} to {high:.1%})"


@dataclass
class Summary:
    """A running count, which can be read after any game."""

    players: int
    games: int = 0
    starter_wins: int = 0
    winners: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished games took so many turns, those of all players together."""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        if outcome.winner is not None:
            self.winners[outcome.winner] += 1
            self.lengths[outcome.turns] += 1
        if outcome.winner == outcome.match.setup.first:
            self.starter_wins += 1

    @property
    def wins(self) -> list[int]:
        return [self.winners[seat] for seat in range(self.players)]

    @property
    def finished(self) -> int:
        return self.winners.total()

    @property
    def unfinished(self) -> int:
        return self.games - self.finished

    def share(self, seat: int) -> Share:
        """The seat's wins among all games."""
        return Share(self.winners[seat], self.games)

    @property
    def starter_share(self) -> Share:
        """The wins of whoever started, among the finished games."""
        return Share(self.starter_wins, self.finished)

    def turns(self, quantile: float = 0.5) -> int | None:
        """The length that this part of the finished games stayed within: by default the median. None without any."""
        games = 0
        for length in sorted(self.lengths):
            games += self.lengths[length]
            if games >= quantile * self.finished:
                return length
        return None

    @property
    def mean_turns(self) -> float | None:
        return sum(length * games for length, games in self.lengths.items()) / self.finished if self.finished else None
