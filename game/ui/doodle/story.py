"""What each player did in their latest turn, and where on the ramp as it lies now."""

from enum import Enum, auto
from typing import NamedTuple

from game import rules
from game.match import Match
from game.rules.doodle import events as did
from game.rules.doodle.tiles import Tile
from game.rules.events import Event, Stopped, TurnBegan


class Act(Enum):
    JUMP = auto()
    TAKE = auto()
    PUSH = auto()
    FALL = auto()
    MISS = auto()
    """A failed roll on the ground."""
    BLACK_HOLE = auto()
    BUMP = auto()
    SHIELD = auto()
    SHOT = auto()
    SHIFT = auto()
    REMOVE = auto()
    STOP = auto()


Spot = tuple[float, float]
"""A row and a column. Where a strip has been taken out, the row lies between two whole ones."""


class Deed(NamedTuple):
    act: Act
    seat: int
    """The Doodler that it happened to: for a push, the one that fell."""
    start: Spot | None = None
    end: Spot | None = None
    """None stands for the ground."""
    tile: Tile | None = None
    strip: int = 0
    """The row in which a shifted or removed strip lies now."""
    step: int = 0


Turn = tuple[Deed, ...]


class Story:
    def __init__(self, playing: int, rows: int) -> None:
        self.turns: dict[int, Turn] = {}
        self._playing = playing
        self._rows = rows

    @classmethod
    def of(cls, match: Match, rows: int) -> "Story":
        """The last round of a match."""
        first = len(match.moves)
        turns_seen = 0
        while first and turns_seen < len(match.players):
            first -= 1
            if match.states[first].turn != match.states[first + 1].turn:
                turns_seen += 1
        story = cls(match.states[first].turn, rows)
        for state, move in zip(match.states[first:], match.moves[first:], strict=False):
            for event in rules.apply(state, move)[1]:
                story.note(event)
        return story

    def others(self) -> dict[int, Turn]:
        """The finished turns, the oldest first."""
        return {seat: turn for seat, turn in self.turns.items() if seat != self._playing and turn}

    def note(self, event: Event) -> None:
        if isinstance(event, TurnBegan):
            self._playing = event.seat
            self.turns.pop(event.seat, None)
            return
        if isinstance(event, did.Shifted | did.Removed):
            for seat, turn in self.turns.items():
                self.turns[seat] = tuple(_carried(deed, event, self._rows) for deed in turn)
        self.turns[self._playing] = _with(self.turns.get(self._playing, ()), event, self._rows)


def _with(turn: Turn, event: Event, rows: int) -> Turn:
    """A turn so far, and one more event."""
    seat = event.seat
    match event:
        case did.Hopped(start=start, end=end, tile=tile):
            return (*turn, Deed(Act.JUMP, seat, start, end, tile))
        case did.Took(tile=tile, cell=cell) if turn and turn[-1].act is Act.SHOT and not turn[-1].tile:
            return (*turn[:-1], turn[-1]._replace(tile=tile), Deed(Act.TAKE, seat, end=cell, tile=tile))
        case did.Took(tile=tile, cell=cell):
            return (*turn, Deed(Act.TAKE, seat, end=cell, tile=tile))
        case did.Fell(start=None):
            return (*turn, Deed(Act.MISS, seat))
        case did.Fell(start=start, end=end, pushed=pushed):
            return (*turn, Deed(Act.PUSH if pushed else Act.FALL, seat, start, end))
        case did.Swallowed(black_hole=hole):
            return (*turn, Deed(Act.BLACK_HOLE, seat, hole))
        case did.Bumped(start=start, foe=foe):
            return (*turn, Deed(Act.BUMP, seat, start, foe))
        case did.Shielded():
            return (*turn, Deed(Act.SHIELD, seat))
        case did.Shot(start=start, foe=foe):
            return (*turn, Deed(Act.SHOT, seat, start, foe))
        case did.Shifted(row=row, step=step):
            return (*turn, Deed(Act.SHIFT, seat, strip=row, step=step))
        case did.Removed(row=row):
            return (*turn, Deed(Act.REMOVE, seat, start=(row - 0.5, 0), strip=rows))
        case Stopped():
            return (*turn, Deed(Act.STOP, seat))
    return turn


def _carried(deed: Deed, event: did.Shifted | did.Removed, rows: int) -> Deed:
    """Marks ride on their strips, like Doodlers."""
    strip = deed.strip
    if isinstance(event, did.Removed) and strip >= event.row:
        strip = rows if strip == event.row else strip - 1
    return deed._replace(start=_moved(deed.start, event), end=_moved(deed.end, event), strip=strip)


def _moved(spot: Spot | None, event: did.Shifted | did.Removed) -> Spot | None:
    """A track stays behind when its strip is taken out, or it would seem to lead to the top."""
    if spot is None:
        return None
    row, column = spot
    if isinstance(event, did.Shifted):
        return (row, column + event.step) if row == event.row else spot
    if row == event.row:
        return (row - 0.5, column)
    return (row - 1, column) if row > event.row else spot
