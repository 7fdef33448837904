"""One game in progress: the moves so far, the dice, and undo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from game import rules
from game.digests import digest
from game.rules import HeadStart, Move, Setup, State
from game.rules.doodle.dice import PIPS, leaders
from game.rules.events import Events
from game.rules.moves import CHANCE_VERBS, ROLL, STOP
from game.rules.setup import Board, puzzle_of

HUMAN = "human"


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    character: str = ""
    adds: bool = False
    """In Doodle Jump, this player adds up the dice without help."""
    places: bool = True
    """In Quack, this player shows the frogs where to go."""
    person: str = ""
    """The id of someone in the family. A guest and a computer have none."""
    drawing: str = ""
    """The name of the drawing that this player has for a Doodler, if any."""
    face: str = field(default="", compare=False)
    """That person's picture, for the table to show."""
    in_team: bool = False
    """In "all of us against the robots", this player is crowned when any of the team wins."""
    frogs: int | None = None
    extra_dice: int = 0
    holds: tuple[str, ...] = ()
    """These three are the player's head start. `setup_for` hands them to the rules."""

    @property
    def head_start(self) -> HeadStart:
        return HeadStart(self.frogs, self.extra_dice, self.holds)

    def given(self, head_start: HeadStart) -> "Player":
        return replace(self, frogs=head_start.frogs, extra_dice=head_start.extra_dice, holds=head_start.holds)


def setup_for(board: Board, variant: str, players: Sequence[Player], first: int = 0, frogs: int | None = None) -> Setup:
    """The set-up for these players, with their head starts. Raises ValueError as Setup does."""
    setup = Setup(board, variant, len(players), first, frogs, tuple(player.head_start for player in players))
    return setup if setup.has_head_starts else replace(setup, head_starts=())


def crowned_seats(players: Sequence[Player], winner: int) -> list[int]:
    """The winner's seat, and then those of the winner's team."""
    team = [seat for seat, player in enumerate(players) if player.in_team]
    return [winner, *(seat for seat in team if seat != winner)] if winner in team else [winner]


def lot(seed: int, purpose: str, number: int, tickets: int) -> int:
    """One of so many equally likely tickets. It depends on the arguments alone, so asking again never rerolls."""
    return int.from_bytes(digest(f"{seed} {purpose} {number}".encode(), size=16)) % tickets


def roll_for_start(seed: int, players: int) -> list[dict[int, int]]:
    """The rounds of the roll for who starts, as pips by seat. The last round has a single highest."""
    rounds: list[dict[int, int]] = []
    seats = list(range(players))
    rolls = count()
    while len(seats) > 1:
        rounds.append({seat: PIPS[lot(seed, "start", next(rolls), len(PIPS))] for seat in seats})
        seats = leaders(rounds[-1])
    return rounds


def starter(seed: int, players: int) -> int:
    if players == 1:
        return 0
    return leaders(roll_for_start(seed, players)[-1])[0]


class Match:
    """The one list of moves that is the undo history, the autosave and the replay."""

    def __init__(self, setup: Setup, players: Sequence[Player], seed: int, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self.players = tuple(players)
        self.seed = seed
        self.moves: list[Move] = []
        self.states: list[State] = [rules.start(setup)]
        self.undone: list[Move] = []
        """The moves that redo would bring back, the next one first."""
        self._so_far = dict.fromkeys(CHANCE_VERBS, 0)
        for move in moves:
            self.play(move)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def player(self) -> Player:
        return self.players[self.state.turn]

    @property
    def crowned(self) -> list[int]:
        """Empty until the game is won."""
        winner = self.state.winner
        return [] if winner is None else crowned_seats(self.players, winner)

    @property
    def is_puzzle(self) -> bool:
        return puzzle_of(self.setup.board) is not None

    @property
    def whim(self) -> int:
        """What settles a computer player's moods at this move. It tells nothing about the dice."""
        return lot(self.seed, "whim", len(self.moves), 2**32)

    def play(self, move: Move) -> Events:
        state, events = rules.apply(self.state, move)
        self.moves.append(move)
        self.states.append(state)
        if move.verb in self._so_far:
            self._so_far[move.verb] += 1
        if self.undone:
            self.undone = self.undone[1:] if self.undone[0] == move else []
        return events

    def chance_move(self) -> Move:
        """What the dice or the bag give now. Rolls, draws and turns are counted apart: none disturbs another."""
        chances = rules.chances(self.state)
        if self.undone:
            return self.undone[0]  # A record's dice need not have come from its seed.
        purpose = chances.pick(0).verb
        return chances.pick(lot(self.seed, purpose, self._so_far[purpose], chances.total))

    def rewind(self, length: int) -> None:
        """Goes back to when so many moves had been made."""
        taken_back = self.moves[length:]
        for move in taken_back:
            if move.verb in self._so_far:
                self._so_far[move.verb] -= 1
        self.undone = taken_back + self.undone
        del self.moves[length:]
        del self.states[length + 1 :]

    def undo_point(self, any_depth: bool) -> int | None:
        """The length to rewind to for a person's last choice; None if a roll or draw bars the way, or there is none."""
        any_depth = any_depth or self.is_puzzle  # Its dice hold no surprise that undoing could give away.
        for length in reversed(range(len(self.moves))):
            if self.states[length].chance and not any_depth:
                return None
            if self.asks_a_person(self.states[length]):
                return length
        return None

    def redo(self) -> None:
        """Brings back the undone moves up to a person's next choice."""
        while self.undone:
            self.play(self.undone[0])
            if self.asks_a_person(self.state):
                return

    def made_unasked(self, state: State) -> Move | None:
        """The move that is made for a person: a stop that is the only move left, or a puzzle's roll."""
        moves = rules.legal_moves(state)
        if self.is_puzzle and ROLL in moves:
            return ROLL
        return STOP if moves == (STOP,) else None

    def asks_a_person(self, state: State) -> bool:
        if self.players[state.turn].kind != HUMAN or state.chance or state.over:
            return False
        return self.made_unasked(state) is None
