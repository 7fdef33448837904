"""How many turns the top is away from each pad: the hard player's map for everything beyond its present turn.

The weights here and in `plan` are in turns. They are estimates, and strength hardly depends on their exact size.
"""

from typing import NamedTuple

from game.bots.doodle.odds import Cup
from game.rules.doodle.board import Place, Strip, Strips, columns_with, is_top, reach
from game.rules.doodle.tiles import ARROWS, Tile
from game.rules.moves import LEFT, RIGHT, Cell
from game.slices import Thinking

JUMP = 0.25
ALL_DICE = 1.0
"""A jump costs JUMP, and its share of this for the dice that it spends."""
MISS = 1.0
"""A roll that pays for no useful pad."""
SHIFT = 1.0
"""Waiting for the symbol die to bring a pad one column nearer."""
DEAD_END = 6.0
"""Getting on where no jump or shift helps."""
FOE_ABOVE = 0.7
"""Having to shoot before jumping."""
LURE = 0.6
"""How much of a tile's worth counts while it still lies on the ramp, where a rival may take it."""
FLIGHT = 0.6
GLIDE = 0.15
SHIELD = 0.35
FOE = 0.3


def worth(tile: Tile) -> float:
    """The turns that a tile in the hand is likely to save."""
    if tile.effect == "fly":
        return FLIGHT if any(ARROWS[arrow][0] for arrow in tile.arrows) else GLIDE
    return {"shield": SHIELD, "foe": FOE}.get(tile.effect, 0.0)


class Route(NamedTuple):
    turns: dict[Place, float]
    dead_ends: set[Place]


Exit = tuple[float, int]
"""The turns that are left by way of a pad, and its number."""


class Surveyor:
    """Draws the routes for one decision, in which most layouts differ by a single strip."""

    def __init__(self, cup: Cup, dice: int, shifts: bool) -> None:
        self._cup = cup
        self._dice = dice
        self._shifts = shifts
        self._routes: dict[tuple[Strip, ...], Route] = {}
        self._efforts: dict[int, float | None] = {}
        self._chances: dict[tuple[int, ...], float] = {}

    def route(self, strips: tuple[Strip, ...]) -> Thinking[Route]:
        if strips not in self._routes:
            route = Route({(len(strips), column): 0.0 for column in _pads(strips[-1])}, set())
            for row in reversed(range(len(strips))):
                self._add_row(route, strips, row)
                yield
            self._routes[strips] = route
        return self._routes[strips]

    def _add_row(self, route: Route, strips: Strips, row: int) -> None:
        above = self._entries(route, strips, row + 1)
        last_resort = DEAD_END + min(route.turns[row + 1, column] for column in _pads(strips[row]))
        if row == 0:
            self._note(route, None, self._expect(list(above.values())), last_resort)
            return
        pads = _pads(strips[row - 1])
        over = strips[row]
        foes = columns_with(over, "foe") if over.tiles else []
        slack = {side: 2 + side * (over.offset - strips[row - 1].offset) for side in (-1, 1)}
        exits: dict[int, list[Exit]] = {column: [] for column in pads}
        turns = dict.fromkeys(pads, last_resort)
        for target, (left, number) in above.items():
            alone = self._expect([(left, number)])
            for column in pads:
                short = abs(target - column) - 1
                if short <= 0:
                    blocked = column == target and target in foes
                    exits[column].append((left + FOE_ABOVE if blocked else left, number))
                elif self._shifts and short <= slack[1 if target > column else -1]:
                    turns[column] = min(turns[column], alone + SHIFT * short)
        for column in pads:
            turns[column] = min(turns[column], self._expect(exits[column]))
        holes = columns_with(strips[row - 1], "swallow")
        sweeps = {LEFT: list(pads), RIGHT: list(reversed(pads))}
        for side, columns in sweeps.items():
            for column in columns:
                beside = column + side
                effort = self._effort(pads[beside]) if beside in pads and beside not in holes else None
                if effort and turns[beside] + effort < turns[column]:
                    exits[column].append((turns[beside] + effort, pads[beside]))
                    turns[column] = min(turns[column], self._expect(exits[column]))
        for column in pads:
            self._note(route, (row, column), turns[column], last_resort)

    @staticmethod
    def _note(route: Route, place: Place, turns: float, last_resort: float) -> None:
        route.turns[place] = min(turns, last_resort)
        if turns >= last_resort:
            route.dead_ends.add(place)

    def _entries(self, route: Route, strips: Strips, row: int) -> dict[int, Exit]:
        """By column, the pads of a row that the dice can pay for."""
        strip = strips[row - 1]
        tiles = {strip.column_of(lying.pad): lying.tile for lying in strip.tiles}
        entries = {}
        for column, number in _pads(strip).items():
            tile = tiles.get(column)
            effort = self._effort(number)
            if effort and not (tile and tile.effect == "swallow"):
                turns = route.turns[row, column]
                if tile and not is_top(strips, row):
                    turns -= LURE * _saving(route, strips, (row, column), tile)
                entries[column] = (turns + effort, number)
        return entries

    def _effort(self, number: int) -> float | None:
        """What a jump to this number costs, if it can be paid at all."""
        if number not in self._efforts:
            covered = 0
            spent = 0
            for payment in self._cup.payments(number):
                spent += payment.dice * self._cup.ways(payment.rolls & ~covered)
                covered |= payment.rolls
            self._efforts[number] = JUMP + ALL_DICE * spent / self._cup.ways(covered) / self._dice if covered else None
        return self._efforts[number]

    def _expect(self, exits: list[Exit]) -> float:
        """The turns left for a player who takes the best exit that the roll allows, unless waiting is better."""
        best = float("inf")
        total = 0.0
        covered = 0.0
        numbers: tuple[int, ...] = ()
        for turns, number in sorted(exits):
            if turns >= best + MISS:
                break
            numbers += (number,)
            if numbers not in self._chances:
                self._chances[numbers] = self._cup.chance_of_any(numbers)
            total += (self._chances[numbers] - covered) * turns
            covered = self._chances[numbers]
            best = (total + (1 - covered) * MISS) / covered
        return best


def _pads(strip: Strip) -> dict[int, int]:
    return {column: number for column, number in enumerate(strip.cells, 1 + strip.offset) if number}


def _saving(route: Route, strips: Strips, cell: Cell, tile: Tile) -> float:
    if tile.effect != "bounce":
        return worth(tile)
    return max([0.0, *(route.turns[cell] - route.turns[end] for end in reach(strips, cell, tile.arrows))])
