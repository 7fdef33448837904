"""Hypothesis strategies for any board or level within the limits."""

from dataclasses import replace

from hypothesis import strategies as st

from game.levels import limits
from game.levels.checker import tidy
from game.levels.level import Level
from game.levels.themes import themes
from game.rules import Pond, Puzzle, Ramp
from game.rules.doodle.design import PUZZLE_SYMBOLS, DesignedStrip, Placement
from game.rules.doodle.design_checks import start_fault
from game.rules.doodle.dice import SYMBOLS, USUAL_SYMBOL_DIE
from game.rules.doodle.tiles import ARROWS, KINDS, REWARDS, USUAL_TILES, Tile, usual_tile
from game.rules.head_start import MOST_HELD
from game.rules.quack.board import COLOURS, WATER
from game.rules.setup import VARIANTS


def _within(limit):
    return st.integers(limit[0], limit[-1])


def _die(faces):
    return st.lists(st.sampled_from(faces), min_size=limits.FACES[0], max_size=limits.FACES[-1]).map(tuple)


def _some_of(words):
    return st.lists(st.sampled_from(list(words)), unique=True).map(tuple)


@st.composite
def _tiles(draw):
    kind = draw(st.sampled_from(list(KINDS)))
    usual = usual_tile(kind)
    return Tile(
        draw(st.sampled_from([kind, kind, f"my-{kind}", "lefty", "no", "7", "größe"])),
        kind,
        draw(_within(limits.TILE_COUNTS)),
        draw(st.just(usual.arrows) | _some_of(ARROWS)) if usual.arrows else (),
        draw(st.just(usual.rewards) | _some_of(REWARDS)) if usual.rewards else (),
    )


@st.composite
def ramps(draw):
    """Most have small numbers, so that play gets off the ground. Not all can be won."""
    width, height = draw(_within(limits.CELLS)), draw(_within(limits.STRIPS))
    highest = draw(st.sampled_from([6, 10, 10, limits.PAD_NUMBERS[-1]]))
    cells = st.sampled_from([0] * (highest // 2) + list(range(1, highest + 1)))
    strip = st.tuples(*[cells] * width).map(lambda cells: cells if any(cells) else (highest, *cells[1:]))
    return Ramp(
        tuple(draw(strip) for _ in range(height)),
        draw(_within(limits.DICE)),
        draw(st.just(USUAL_SYMBOL_DIE) | _die(SYMBOLS)),
        draw(st.just(USUAL_TILES) | st.lists(_tiles(), max_size=8, unique_by=lambda tile: tile.name).map(tuple)),
    )


def _names(ramp):
    return sorted({*KINDS, *(tile.name for tile in ramp.tiles)})


def hands(ramp):
    """Tiles that a player may hold from the start."""
    kept = [name for name in _names(ramp) if ramp.tile_named(name).kept]
    return st.lists(st.sampled_from(kept), max_size=MOST_HELD).map(tuple)


@st.composite
def designed_ramps(draw):
    """With shifted strips, placed tiles and house rules."""
    ramp = draw(ramps())
    strips = []
    for strip in ramp.designed_strips:
        pads = [pad for pad, number in enumerate(strip.cells) if number]
        placed = draw(st.dictionaries(st.sampled_from(pads), st.sampled_from(_names(ramp)), max_size=2))
        placements = tuple(Placement(pad, name) for pad, name in sorted(placed.items()))
        strips.append(DesignedStrip(strip.cells, draw(st.sampled_from([0, -1, 1])), placements))
    if not draw(st.booleans()):
        ramp = ramp.with_strips(strips)
    return replace(ramp, pushing=draw(st.booleans()), hidden_backs=not draw(st.booleans()))


@st.composite
def puzzles(draw):
    ramp = draw(designed_ramps())
    numbers = draw(st.lists(st.integers(1, 6), min_size=1, max_size=8))
    symbol = draw(st.lists(st.sampled_from(PUZZLE_SYMBOLS), max_size=1))
    cells = [(row, column) for row in limits.STRIPS for column in range(12)]
    start = draw(st.sampled_from([None, *(cell for cell in [(1, 1), (1, 2), *cells] if not start_fault(ramp, cell))]))
    return replace(ramp, puzzle=Puzzle((*numbers, *symbol), start, draw(hands(ramp))))


@st.composite
def ponds(draw):
    lilies = draw(st.dictionaries(st.sampled_from(COLOURS), _within(limits.LILIES), min_size=1))
    return Pond(tuple(lilies.items()), draw(st.just((*lilies, WATER)) | _die([*lilies, WATER])))


LETTERS = st.characters(exclude_categories=["Cs"])
"""All that UTF-8 can hold. Left to itself, Hypothesis takes seconds to find that out."""


def texts():
    """Names and titles, among them those that mean something to YAML or XML."""
    tricky = ["No", "010", "1:30", "2024-13-45", "<<", "~", "#1: a", "<b> & 'c' \"d\"", "\u201cHi\u201d", "a\\b", "- x"]
    return (st.sampled_from(tricky) | st.text(LETTERS, min_size=1, max_size=12)).map(tidy).filter(bool)


@st.composite
def levels(draw):
    name, title = draw(texts()), draw(texts())
    if draw(st.booleans()):
        return Level(name, title, draw(ramps()), draw(st.booleans()), draw(st.sampled_from(["", *themes("doodle")])))
    pond, spot = draw(ponds()), st.tuples(_within(limits.PERCENT), _within(limits.PERCENT))
    spots = tuple((colour, draw(st.tuples(*[spot] * count))) for colour, count in pond.lilies if draw(st.booleans()))
    return Level(name, title, pond, theme=draw(st.sampled_from(["", *themes("quack")])), spots=spots)


@st.composite
def designed_levels(draw):
    note = st.just("") | texts().filter(str.isprintable)
    notes = {"about": draw(note), "author": draw(note)}
    board = draw(designed_ramps() | puzzles() | ponds())
    level = Level("designed", "Designed", board, **notes)
    if level.is_puzzle:
        return replace(level, shuffle=False)
    frogs = draw(st.none() | _within(limits.FROGS)) if level.game == "quack" else None
    if frogs:
        level = replace(level, spots=((WATER, ((draw(_within(limits.PERCENT)), 50),)),))
    return replace(level, variant=draw(st.sampled_from(["", *VARIANTS[level.game]])), frogs=frogs)
