"""Rules out most dead ends early, by playing an easier game.

In it, every pad of the next strip is within reach, and every UFO and monster is won already. So shifts and shots do
not matter, and it has few positions. Whoever cannot win even that game cannot win the puzzle.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.puzzles.steps import can_pay_for_the_climb, removes_in_play
from game.rules.doodle.board import GAP, DoodleState, Strip, row_of
from game.rules.doodle.dice import Dice, sums, without
from game.rules.doodle.tiles import ARROWS, Tile

_MOST_AT_ONCE = 500
_MOST_IN_ALL = 20_000
"""Landings in the easier game. Beyond so many a rougher test has to do, so that a large puzzle is not held up."""

_Jumps = tuple[int, int]
"""How many free jumps lead up, and how many aside. A tile that leads both ways counts for both."""
_NO_JUMPS = (0, 0)
_Pad = tuple[int, _Jumps, _Jumps]
"""Its number, the jumps of a tile that is kept, and those of one that bounces."""
_Row = tuple[_Pad, ...]


class _Ahead(NamedTuple):
    in_order: tuple[_Row, ...]
    removed: tuple[_Row, ...]
    """They come last, in any order."""
    spare: tuple[_Row, ...]
    """Strips with a free jump, which a remove could bring up from below."""
    removes: int


class _Stage:
    """What has been found out about one `_Ahead`, which is slow to look up."""

    def __init__(self, ahead: _Ahead) -> None:
        self.ahead = ahead
        self.is_won = not ahead.in_order and not ahead.removed
        self.onward: list[tuple[_Row, _Stage]] = []
        self.known: dict[tuple[Dice, _Jumps, int], bool] = {}


class _TooMany(Exception):
    pass


class Hope:
    """For one search, since it remembers what it has found."""

    def __init__(self) -> None:
        self._stages: dict[_Ahead, _Stage] = {}
        self._landings = 0
        self._most_landings = 0

    def remains(self, state: DoodleState) -> bool:
        if self._landings >= _MOST_IN_ALL:
            return can_pay_for_the_climb(state)
        self._most_landings = self._landings + _MOST_AT_ONCE
        place = state.doodlers[state.turn]
        rows = tuple(map(_row, state.strips))
        removes = removes_in_play(state)
        spare = tuple(sorted(filter(_has_jumps, rows))) if removes > 1 else ()
        stage = self._stage(_Ahead(rows[row_of(place) :], (), spare, removes))
        dice = state.unspent[: state.numbered]
        kept = _jumps(state.hands[state.turn])
        try:
            if place is None:
                return self._from_below(stage, dice, kept, bounces=0)
            pad = state.strips[place[0] - 1].pad_in(place[1])
            bounce = _jumps([state.bounce]) if state.bounce else _NO_JUMPS
            return self._from_pad(stage, rows[place[0] - 1], pad, dice, kept, bounce)
        except _TooMany:
            return can_pay_for_the_climb(state)

    def _stage(self, ahead: _Ahead) -> _Stage:
        return self._stages.get(ahead) or self._stages.setdefault(ahead, _Stage(ahead))

    def _from_below(self, stage: _Stage, dice: Dice, kept: _Jumps, bounces: int) -> bool:
        if stage.is_won:
            return True
        key = (dice, kept, bounces)
        if key not in stage.known:
            stage.onward = stage.onward or [(row, self._stage(_settled(row, rest))) for row, rest in _next(stage.ahead)]
            stage.known[key] = any(
                self._landed(further, row, pad, dice_left, (up, kept[1]))
                for row, further in stage.onward
                for pad, dice_left, up in _ways_onto(row, dice, kept[0], bounces)
            )
        return stage.known[key]

    def _landed(self, stage: _Stage, row: _Row, pad: int, dice: Dice, kept: _Jumps) -> bool:
        self._landings += 1
        if self._landings > self._most_landings:
            raise _TooMany
        number, (up, aside), bounce = row[pad]
        if up or aside or bounce != _NO_JUMPS:
            row = (*row[:pad], (number, _NO_JUMPS, _NO_JUMPS), *row[pad + 1 :])
        return self._from_pad(stage, row, pad, dice, (kept[0] + up, kept[1] + aside), bounce)

    def _from_pad(self, stage: _Stage, row: _Row, pad: int, dice: Dice, kept: _Jumps, bounce: _Jumps) -> bool:
        """A step aside is of use only to fetch a tile."""
        if self._from_below(stage, dice, kept, bounce[0]):
            return True
        return _has_jumps(row) and any(
            self._landed(stage, row, beside, dice_left, (kept[0], aside))
            for beside, dice_left, aside in _ways_onto(row, dice, kept[1], bounce[1])
            if abs(beside - pad) == 1
        )


def _settled(here: _Row, ahead: _Ahead) -> _Ahead:
    """With no free jump to gain, the order of the strips makes no difference, so one order is enough."""
    rows = (*ahead.in_order, *ahead.removed)
    if (ahead.spare and ahead.removes) or any(map(_has_jumps, (here, *rows))):
        return ahead
    return _Ahead(tuple(sorted(rows)), (), (), 0)


def _next(ahead: _Ahead) -> Iterator[tuple[_Row, _Ahead]]:
    """Each strip that may come next, and what lies ahead of it."""
    in_order, removed, spare, removes = ahead
    if in_order:
        yield in_order[0], _Ahead(in_order[1:], removed, spare, removes)
        if removes:
            yield from _next(_Ahead(in_order[1:], tuple(sorted((*removed, in_order[0]))), spare, removes - 1))
        return
    for index, row in enumerate(removed):
        yield row, _Ahead((), (*removed[:index], *removed[index + 1 :]), spare, removes)
    for row in spare if removes else ():
        yield row, _Ahead((), removed, spare, removes - 1)


@lru_cache(maxsize=2048)
def _ways_onto(row: _Row, dice: Dice, tiles: int, bounces: int) -> list[tuple[int, Dice, int]]:
    """Each as the pad, and the dice and tiles that are left."""
    pads = [pad for pad, (number, _, _) in enumerate(row) if number != GAP]
    if bounces:
        return [(pad, dice, tiles) for pad in pads]
    payable = sums(dice)
    paid = [(pad, without(dice, spent), tiles) for pad in pads for spent in payable.get(row[pad][0], ())]
    return paid + [(pad, dice, tiles - 1) for pad in pads if tiles]


@lru_cache(maxsize=256)
def _row(strip: Strip) -> _Row:
    pads = [(number, _NO_JUMPS, _NO_JUMPS) for number in strip.cells]
    for pad, tile in strip.tiles:
        number = GAP if tile.effect == "swallow" else strip.cells[pad]
        pads[pad] = (number, _jumps([tile]), _NO_JUMPS) if tile.kept else (number, _NO_JUMPS, _jumps([tile]))
    return tuple(pads)


@lru_cache(maxsize=256)
def _has_jumps(row: _Row) -> bool:
    return any(kept != _NO_JUMPS or bounce != _NO_JUMPS for _, kept, bounce in row)


def _jumps(tiles: Iterable[Tile]) -> _Jumps:
    rises = [rise for tile in tiles for rise in _rises(tile.arrows)]
    return rises.count(1), rises.count(0)


@cache
def _rises(arrows: tuple[str, ...]) -> set[int]:
    return {ARROWS[arrow][0] for arrow in arrows}
