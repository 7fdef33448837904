"""Positions for tests, drawn as they lie on the table and played in the notation of a record."""

import re
from dataclasses import dataclass

import pytest

from game import rules
from game.levels.data import level_from_data
from game.rules import CLASSIC_POND, IllegalMove, Ramp, Setup, parse_move
from game.rules.doodle.board import Strip, tiles_on
from game.rules.doodle.tiles import USUAL_TILES

SEATS = "ABCD"
A, B, C, D = range(4)
GROUND = None
TILES = {tile.name: tile for tile in USUAL_TILES}

_OFFSETS = {"<": -1, ">": 1}
_CELL = re.compile(r"(?P<number>\d+|\.)(?P<seat>[A-D])?(:(?P<tile>\w+))?")


@dataclass(frozen=True)
class Position:
    """A state, and the events of the moves that led to it. It also answers for the state's own fields."""

    state: rules.State
    events: tuple = ()

    def __getattr__(self, field):
        return getattr(self.state, field)

    def after(self, *moves):
        state, events = self.state, ()
        for move in moves:
            state, happened = rules.apply(state, parse_move(move))
            events += happened
        return Position(state, events)

    def refusal(self, move):
        with pytest.raises(IllegalMove) as refused:
            self.after(move)
        return refused.value.reason

    @property
    def legal(self):
        moves = [str(move) for move in rules.legal_moves(self.state)]
        assert len(moves) == len(set(moves)), "a move is offered twice"
        return set(moves)

    @property
    def odds(self):
        return {str(move): ways for move, ways in rules.chances(self.state).ways.items()}

    @property
    def tiles(self):
        """The names of the tiles on the ramp, by row."""
        return {row: name for (row, _), name in self.tiles_by_cell.items()}

    @property
    def tiles_by_cell(self):
        return {cell: tile.name for cell, tile in tiles_on(self.strips).items()}

    def hand(self, seat):
        return [tile.name for tile in self.hands[seat]]


def begin(board, variant, **options):
    return Position(rules.start(Setup(board, variant, **options)))


def designed(*strips, variant="plain", players=2, head_starts=(), **keys):
    """The start of a game on a ramp that is written as in a levels file, with no tiles unless they are given."""
    board = level_from_data("doodle", {"strips": strips, "tiles": {}, **keys}).board
    return begin(board, variant, players=1 if board.puzzle else players, head_starts=tuple(head_starts))


def ramp(*rows, roll="", hand="", rival_hand="", bag="", players=2, own_tiles=(), pushing=True):
    """A's turn in Doodle Jump: at its start, or with a roll of the last unspent dice on the table.

    The top row comes first. `5A` is a pad with A's Doodler, `5:ufo` one with a tile and `.` a gap; a row that starts
    with `<` or `>` is shifted that way. Whoever is not drawn is on the ground. The rival is B.
    """
    known = TILES | {tile.name: tile for tile in own_tiles}
    doodlers = [GROUND] * players
    strips = [_strip(row, text, known, doodlers) for row, text in enumerate(reversed(rows), 1)]
    hands = [tuple(sorted(known[name] for name in names.split())) for names in (hand, rival_hand, "", "")]
    state = begin(
        Ramp(tuple(strip.cells for strip in reversed(strips)), pushing=pushing), "plain", players=players
    ).state._replace(
        strips=tuple(strips),
        doodlers=tuple(doodlers),
        hands=tuple(hands[:players]),
        bag=tuple(known[name] for name in bag.split()),
    )
    if not roll:
        return Position(state)
    faces = roll.split()
    state = state._replace(numbered=sum(map(str.isdigit, faces)), symbol=not faces[-1].isdigit())
    return Position(Position(state).after("roll", f"dice {roll}").state)


def _strip(row, text, known, doodlers):
    offset = _OFFSETS.get(text[0], 0)
    cells = [_CELL.fullmatch(word) for word in text.lstrip("<>").split()]
    strip = Strip(tuple(int(cell["number"].replace(".", "0")) for cell in cells), offset)
    for column, cell in enumerate(cells, 1 + offset):
        if cell["seat"]:
            doodlers[SEATS.index(cell["seat"])] = (row, column)
        if cell["tile"]:
            strip = strip.with_tile(strip.pad_in(column), known[cell["tile"]])
    return strip


def pond(frogs=(8, 8), taken="", variant="classic", board=CLASSIC_POND):
    """The start of A's turn in Quack, after the first round."""
    state = begin(board, variant, players=len(frogs)).state
    return Position(state._replace(frogs=frogs, taken=frozenset(taken.split()), first_round=0))
