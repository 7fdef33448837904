"""What each Doodle Jump move does."""

from game.rules.doodle import events as did
from game.rules.doodle.board import (
    DoodleState,
    Place,
    Strip,
    drop,
    empty_rows,
    in_reach,
    is_top,
    is_underside,
    tile_at,
    tile_index,
)
from game.rules.doodle.dice import Dice, without
from game.rules.doodle.explain import refusal
from game.rules.doodle.legal import chances, legal_moves
from game.rules.doodle.tiles import Tile
from game.rules.events import Event, Events, Lost, Rolled, Stopped, TurnBegan, Won
from game.rules.moves import Cell, Move
from game.rules.refusals import IllegalMove


def apply(state: DoodleState, move: Move) -> tuple[DoodleState, Events]:
    if move not in (chances(state).ways if state.chance else legal_moves(state)):
        raise IllegalMove(move, refusal(state, move))
    table = _Table(state)
    table.play(move)
    return table.freeze(), tuple(table.events)


def after(state: DoodleState, *moves: Move) -> DoodleState:
    """The state after moves that are known to be legal: for a search, which need not have each checked again."""
    table = _Table(state)
    for move in moves:
        table.play(move)
    return table.freeze()


class _Table:
    """A scratch copy of a state that lives for one move, so that each rule can be written as the steps it names."""

    def __init__(self, state: DoodleState) -> None:
        self.ramp = state.ramp
        self.strips = state.strips
        self.doodlers = state.doodlers
        self.hands = state.hands
        self.bag = state.bag
        self.turn = state.turn
        self.phase = state.phase
        self.numbered = state.numbered
        self.symbol = state.symbol
        self.roll = state.roll
        self.draws = state.draws
        self.bounce = state.bounce
        self.winner = state.winner
        self.dice_each = state.dice_each
        self.unturned = state.unturned
        self.turning = state.turning
        self.unspent = state.unspent
        self.events: list[Event] = []

    def freeze(self) -> DoodleState:
        return DoodleState(
            self.ramp,
            self.strips,
            self.doodlers,
            self.hands,
            self.bag,
            self.turn,
            self.phase,
            self.numbered,
            self.symbol,
            self.roll,
            self.draws,
            self.bounce,
            self.winner,
            self.dice_each,
            self.unturned,
            self.turning,
            self.unspent,
        )

    def play(self, move: Move) -> None:
        match move.verb:
            case "roll":
                self.phase = "rolling"
            case "dice":
                self.phase = "table"
                self.roll = move.dice
                self.events.append(Rolled(self.turn, move.dice))
            case "stop":
                self.events.append(Stopped(self.turn))
                self.end_turn()
            case "jump":
                self.jump(move.cell, self.pay(move))
            case "shoot":
                self.pay(move)
                self.shoot(move.cell)
            case "shift":
                self.pay(move)
                self.shift(move.row, move.step)
            case "remove":
                self.pay(move)
                self.remove(move.row)
            case "again":
                self.pay(move)
                if self.numbered or self.symbol:
                    self.phase = "rolling"
                    self.roll = ()
            case "fall":
                self.fall(self.turn)
                self.end_turn()
            case "shield":
                self.pay(move)
                self.events.append(did.Shielded(self.turn))
                self.end_turn()
            case "bounce":
                tile = self.bounce
                self.bounce = None
                self.jump(move.cell, tile)
            case "stay":
                self.discard_bounce()
            case "draw":
                self.draw(move.tile)
            case "turn":
                self.turn_over(move.tile)

    def pay(self, move: Move) -> Tile | None:
        """Gives up the tile that the move names, and returns it; or else spends dice, which uses up the roll."""
        if move.tile:
            tile, rest = _take_out(self.hands[self.turn], move.tile)
            self.set_hand(rest)
            self.events.append(did.Used(self.turn, tile))
            return tile
        dice: Dice = move.dice or (move.verb,)
        for face in dice:
            if isinstance(face, str):
                self.symbol = False
            else:
                self.numbered -= 1
        if self.unspent:
            self.unspent = without(self.unspent, dice)
        self.phase = "choosing"
        self.roll = ()
        self.events.append(did.Spent(self.turn, dice))
        return None

    def jump(self, cell: Cell, carrier: Tile | None) -> None:
        seat = self.turn
        start = self.doodlers[seat]
        tile = tile_at(self.strips, cell)
        if start and tile and tile.effect == "foe" and is_underside(start, cell):
            self.events.append(did.Bumped(seat, start, cell, carrier))
            self.bump()
            return
        self.events.append(did.Hopped(seat, start, cell, carrier))
        if tile and tile.effect == "swallow":
            self.put(seat, None)
            self.events.append(did.Swallowed(seat, cell))
            self.end_turn()
            return
        rival = self.doodlers.index(cell) if cell in self.doodlers else None
        self.put(seat, cell)
        if rival is not None:
            self.fall(rival)
        if is_top(self.strips, cell[0]):
            self.winner = seat
        if tile:
            self.take(tile, cell)
        if self.winner is not None:
            self.events.append(Won(seat))

    def bump(self) -> None:
        if any(tile.effect == "shield" for tile in self.hands[self.turn]):
            self.phase = "bumped"
            self.roll = ()
        else:
            self.fall(self.turn)
            self.end_turn()

    def fall(self, seat: int) -> None:
        start = self.doodlers[seat]
        fall = drop(self.strips, self.doodlers, start)
        self.put(seat, fall.end)
        self.events.append(did.Fell(seat, start, fall.end, fall.black_hole, pushed=seat != self.turn))

    def shoot(self, cell: Cell) -> None:
        start = self.doodlers[self.turn]
        foe = tile_at(self.strips, cell)
        assert start is not None
        assert foe is not None
        self.events.append(did.Shot(self.turn, start, cell))
        self.take(foe, cell)

    def take(self, tile: Tile, cell: Cell) -> None:
        row, column = cell
        strip = self.strips[row - 1]
        self.set_strip(row, strip.with_tile(strip.pad_in(column), None))
        self.events.append(did.Took(self.turn, tile, cell))
        if not tile.face_down:
            self.receive(tile)
        elif self.winner is None:
            self.turning = tile
        else:
            self.events.append(did.Discarded(self.turn, tile))
        if self.bag and self.winner is None and empty_rows(self.strips, self.doodlers):
            self.draws = 1

    def turn_over(self, name: str) -> None:
        tile, self.unturned = _take_out(self.unturned, name)
        self.turning = None
        self.events.append(did.Turned(self.turn, tile))
        self.receive(tile)

    def receive(self, tile: Tile) -> None:
        if tile.kept:
            self.set_hand(tuple(sorted((*self.hands[self.turn], tile))))
            return
        self.bounce = tile
        if self.winner is not None or not in_reach(self.freeze(), tile.arrows):
            self.discard_bounce()

    def discard_bounce(self) -> None:
        assert self.bounce is not None
        self.events.append(did.Discarded(self.turn, self.bounce))
        self.bounce = None

    def draw(self, name: str) -> None:
        tile, self.bag = _take_out(self.bag, name)
        rows = empty_rows(self.strips, self.doodlers)
        if tile.expert:
            row = rows[-1]
        elif self.phase == "set-up":
            row = next(row for row in rows if row % 2 == 0)  # There are as many even rows as set-up draws.
        else:
            row = rows[0]
        strip = self.strips[row - 1]
        pad = tile_index(strip.cells)
        self.set_strip(row, strip.with_tile(pad, tile))
        self.events.append(did.Drew(self.turn, tile, (row, strip.column_of(pad))))
        self.draws -= 1
        if self.phase == "set-up" and not self.draws:
            self.phase = "opening"

    def shift(self, row: int, step: int) -> None:
        strip = self.strips[row - 1]
        self.set_strip(row, Strip(strip.cells, strip.offset + step, strip.tiles))
        self.doodlers = tuple((row, at[1] + step) if at and at[0] == row else at for at in self.doodlers)
        self.events.append(did.Shifted(self.turn, row, step))

    def remove(self, row: int) -> None:
        strip = self.strips[row - 1]
        self.strips = (*self.strips[: row - 1], *self.strips[row:], Strip(strip.cells, 0, strip.tiles))
        self.doodlers = tuple((at[0] - 1, at[1]) if at and at[0] > row else at for at in self.doodlers)
        self.events.append(did.Removed(self.turn, row))

    def end_turn(self) -> None:
        self.roll = ()
        if self.ramp.puzzle:
            self.phase = "lost"
            self.events.append(Lost(self.turn))
            return
        self.turn = (self.turn + 1) % len(self.doodlers)
        self.phase = "opening"
        self.numbered = self.dice_each[self.turn]
        self.symbol = True
        self.events.append(TurnBegan(self.turn))

    def put(self, seat: int, place: Place) -> None:
        self.doodlers = (*self.doodlers[:seat], place, *self.doodlers[seat + 1 :])

    def set_strip(self, row: int, strip: Strip) -> None:
        self.strips = (*self.strips[: row - 1], strip, *self.strips[row:])

    def set_hand(self, hand: tuple[Tile, ...]) -> None:
        self.hands = (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])


def _take_out(tiles: tuple[Tile, ...], name: str) -> tuple[Tile, tuple[Tile, ...]]:
    index = [tile.name for tile in tiles].index(name)
    return tiles[index], (*tiles[:index], *tiles[index + 1 :])
