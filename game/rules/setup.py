"""Everything that is agreed before the first move."""

from dataclasses import dataclass
from typing import Literal

from game.rules.doodle import board as doodle
from game.rules.doodle.design import Puzzle
from game.rules.doodle.start import hand_of
from game.rules.head_start import NO_HEAD_START, HeadStart
from game.rules.quack import board as quack

Game = Literal["doodle", "quack"]
Board = doodle.Ramp | quack.Pond

GAMES: tuple[Game, ...] = ("doodle", "quack")
VARIANTS: dict[Game, tuple[str, ...]] = {"doodle": doodle.VARIANTS, "quack": quack.VARIANTS}
NORMAL_VARIANT: dict[Game, str] = {"doodle": "power", "quack": "classic"}
PUZZLE_VARIANT = "plain"
FEWEST_PLAYERS = 2
MOST_PLAYERS = 4


def game_of(board: Board) -> Game:
    return "doodle" if isinstance(board, doodle.Ramp) else "quack"


def puzzle_of(board: Board) -> Puzzle | None:
    return board.puzzle if isinstance(board, doodle.Ramp) else None


@dataclass(frozen=True)
class Setup:
    board: Board
    """A ramp has its strips in the order in which they are played."""
    variant: str
    players: int = 2
    first: int = 0
    frogs: int | None = None
    """Each player's frogs in Quack; None gives the rulebook's number."""
    head_starts: tuple[HeadStart, ...] = ()
    """By seat; empty if nobody has one."""

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS[self.game]:
            raise ValueError(f"unknown variant {self.variant!r}: choose from {', '.join(VARIANTS[self.game])}")
        if puzzle_of(self.board):
            self._check_puzzle()
        elif not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise ValueError(f"a game needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {self.players}")
        if not 0 <= self.first < self.players:
            raise ValueError(f"the first seat must be 0 to {self.players - 1}, not {self.first}")
        if self.frogs is not None and not 1 <= self.frogs <= quack.MOST_FROGS:
            raise ValueError(f"each player needs 1 to {quack.MOST_FROGS} frogs, not {self.frogs}")
        if self.head_starts and len(self.head_starts) != self.players:
            raise ValueError(f"{self.players} players need {self.players} head starts, not {len(self.head_starts)}")
        for head_start in self.head_starts:
            self._check_head_start(head_start)

    def _check_puzzle(self) -> None:
        if self.players != 1:
            raise ValueError(f"a puzzle is for one player, not {self.players}")
        if self.variant != PUZZLE_VARIANT:
            raise ValueError(f"a puzzle has the variant {PUZZLE_VARIANT!r}, not {self.variant!r}")
        if self.has_head_starts:
            raise ValueError("a puzzle has no head starts")

    def _check_head_start(self, head_start: HeadStart) -> None:
        if isinstance(self.board, quack.Pond):
            if head_start.extra_dice or head_start.holds:
                raise ValueError("only Doodle Jump has extra dice and tiles to hold")
        elif head_start.frogs is not None:
            raise ValueError("only Quack has frogs")
        else:
            hand_of(self.board, head_start.holds)

    @property
    def game(self) -> Game:
        return game_of(self.board)

    @property
    def frogs_each(self) -> int:
        """For those without a head start."""
        return self.frogs or quack.usual_frogs(self.players)

    @property
    def has_head_starts(self) -> bool:
        return any(head_start != NO_HEAD_START for head_start in self.head_starts)

    @property
    def is_designed(self) -> bool:
        """Whether the game has a rule that the first release lacks."""
        return self.has_head_starts or (isinstance(self.board, doodle.Ramp) and self.board.is_designed)

    def head_start(self, seat: int) -> HeadStart:
        return self.head_starts[seat] if self.head_starts else NO_HEAD_START

    def frogs_of(self, seat: int) -> int:
        return self.head_start(seat).frogs or self.frogs_each
