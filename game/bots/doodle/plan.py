"""The rest of one turn on one layout of the ramp, searched with the exact odds of every roll.

Values are turns gained, so more is better. Tiles that have yet to be drawn are left out.
"""

from typing import NamedTuple

from game.bots.doodle.odds import Odds, Rolls
from game.bots.doodle.route import Route, worth
from game.rules.doodle.board import DoodleState, Place, drop, is_top, is_trap, number_at, reach, tiles_on
from game.rules.doodle.legal import symbol_moves
from game.rules.moves import Cell
from game.slices import Thinking

FREE_SHIFT = 0.25
"""What a shift that may come up is worth. Which strip to move is settled when it does."""
EXPOSURE = 0.3
"""The chance of being pushed, for a Doodler that ends its turn in a rival's reach."""


class Stakes(NamedTuple):
    """What matters to the player, the same for all moves of a decision."""

    seat: int
    rivals: dict[int, float]
    """By seat, what a turn lost by that rival is worth."""
    win: float


class Node(NamedTuple):
    place: Place
    numbered: int
    symbol: bool
    done: frozenset[Cell]
    """The pads whose tile or rival has been dealt with on the way here."""


class Plan:
    def __init__(self, state: DoodleState, route: Route, odds: Odds, stakes: Stakes, most_rolls: int) -> None:
        """It looks into `most_rolls` rolls, and beyond them counts on stopping."""
        self._strips = state.strips
        self._turns = route.turns
        self._odds = odds
        self._win = stakes.win
        self._rolls_left = most_rolls
        self._rivals = {place: weight for seat, weight in stakes.rivals.items() if (place := state.doodlers[seat])}
        self._threatened: set[Cell] = set()
        self._barred: set[Cell] = set()
        if state.ramp.pushing:
            self._threatened = {cell for seat in stakes.rivals for cell in reach(state.strips, state.doodlers[seat])}
        else:
            self._barred = set(self._rivals)
        self._tiles = tiles_on(state.strips)
        self._foes = [cell for cell, tile in self._tiles.items() if tile.effect == "foe"]
        self._can_remove = bool(symbol_moves(state, "remove"))
        hand = dict.fromkeys(state.hands[stakes.seat])
        self._shield = next((worth(tile) for tile in hand if tile.effect == "shield"), None)
        self._arrows = sorted({arrow for tile in hand if tile.effect == "fly" for arrow in tile.arrows})
        self._rolling: dict[Node, float] = {}
        self._resting: dict[Place, float] = {}
        self._pads: dict[Place, list[tuple[Cell, int]]] = {}

    def rest(self, place: Place) -> float:
        """The turn ends here."""
        if place not in self._resting:
            turns = self._turns[place]
            if place in self._threatened:
                turns += EXPOSURE * max(self._turns[self._drop(place)] - turns, 0)
            self._resting[place] = -turns
        return self._resting[place]

    def fall(self, place: Place) -> float:
        fallen = self.rest(self._drop(place))
        return fallen if self._shield is None else max(fallen, self.rest(place) - self._shield)

    def choose(self, node: Node) -> Thinking[float]:
        """The player may stop or roll on."""
        stop = self.rest(node.place)
        if not (node.numbered or node.symbol):
            return stop
        if node not in self._rolling:
            if self._rolls_left <= 0:
                return stop
            yield from self.roll(node)
        return max(stop, self._rolling[node])

    def roll(self, node: Node) -> Thinking[float]:
        if node not in self._rolling:
            self._rolls_left -= 1
            self._rolling[node] = yield from self.play(node, self._odds[node.numbered, node.symbol].all)
        return self._rolling[node]

    def play(self, node: Node, rolls: Rolls) -> Thinking[float]:
        """One of these rolls is on the table: each goes to the best action that it allows, or else to a fall."""
        cup = self._odds[node.numbered, node.symbol]
        actions = yield from self._actions(node)
        actions.sort(reverse=True)
        yield
        value = 0.0
        ways = cup.total if rolls == cup.all else cup.ways(rolls)
        failures = ways
        for outcome, allowed in actions:
            if taken := rolls & allowed:
                rolls ^= taken
                share = cup.ways(taken)
                value += outcome * share
                failures -= share
        return (value + failures * self.fall(node.place)) / ways

    def bounce(self, node: Node, arrows: tuple[str, ...]) -> Thinking[float]:
        best = yield from self.choose(node)
        for cell in reach(self._strips, node.place, arrows):
            if cell not in self._barred and not is_trap(self._strips, node.place, cell):
                best = max(best, (yield from self._land(cell, node.numbered, node.symbol, node.done)))
        return best

    def _actions(self, node: Node) -> Thinking[list[tuple[float, Rolls]]]:
        place = node.place
        numbered = node.numbered
        symbol = node.symbol
        done = node.done
        cup = self._odds[numbered, symbol]
        actions = []
        for cell, number in self._reach(place):
            if cell in done or not is_trap(self._strips, place, cell):
                for paid in cup.payments(number):
                    value = yield from self._land(cell, numbered - paid.numbered, symbol and not paid.symbol, done)
                    actions.append((value, paid.rolls))
        for foe in self._foes:
            if place and foe[1] == place[1] and foe[0] > place[0] and foe not in done:
                for paid in cup.shots(foe[0] - place[0]):
                    shot = Node(place, numbered - paid.numbered, symbol and not paid.symbol, done | {foe})
                    value = yield from self.choose(shot)
                    actions.append((value + self._prize(foe), paid.rolls))
        if symbol:
            after = Node(place, numbered, False, done)
            value = yield from self.choose(after)
            actions.append((value + FREE_SHIFT, cup.showing["shift"]))
            if self._can_remove:
                actions.append((value, cup.showing["remove"]))
            actions.append(((yield from self.roll(after)) if numbered else value, cup.showing["again"]))
        return actions

    def _land(self, cell: Cell, numbered: int, symbol: bool, done: frozenset[Cell]) -> Thinking[float]:
        if is_top(self._strips, cell[0]) or (is_top(self._strips, cell[0] + 1) and self._can_fly_home(cell)):
            return self._win
        if done:  # What lies below can't be met again, and forgetting it lets different ways up share their work.
            done = frozenset([other for other in done if other[0] >= cell[0]])
        tile = self._tiles.get(cell)
        if cell in done or not (tile or cell in self._rivals):
            return (yield from self.choose(Node(cell, numbered, symbol, done)))
        node = Node(cell, numbered, symbol, done | {cell})
        if tile and tile.effect == "bounce":
            return (yield from self.bounce(node, tile.arrows))
        return self._prize(cell) + (yield from self.choose(node))

    def _prize(self, cell: Cell) -> float:
        """For taking the tile on a pad, or pushing the rival off it."""
        if tile := self._tiles.get(cell):
            return worth(tile)
        return self._rivals[cell] * (self._turns[self._drop(cell)] - self._turns[cell])

    def _can_fly_home(self, cell: Cell) -> bool:
        ends = reach(self._strips, cell, self._arrows)
        return any(end[0] > cell[0] and not is_trap(self._strips, cell, end) for end in ends)

    def _drop(self, place: Place) -> Place:
        return drop(self._strips, tuple(self._rivals), place).end

    def _reach(self, place: Place) -> list[tuple[Cell, int]]:
        if place not in self._pads:
            cells = [cell for cell in reach(self._strips, place) if cell not in self._barred]
            self._pads[place] = [(cell, number_at(self._strips, cell)) for cell in cells]
        return self._pads[place]
