"""The rule book's pages about what a level adds: a puzzle, placed tiles, shifted strips and house rules."""

from functools import partial

from pygame import Vector2

from game.levels.level import Level
from game.rules.doodle.board import lay_out, tiles_on
from game.rules.doodle.tiles import Tile, face_down
from game.ui.doodle.book.sketch import MOMO, PIP, RampSketch, card
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.lines import NO_PUSHING
from game.ui.kit.palette import RED_LIGHT
from game.ui.kit.text.words import spoken
from game.ui.play.book.page import Page
from game.ui.play.book.sketch import Item, Sketch
from game.ui.play.puzzle import GOAL

_UPPER_SIGN = Vector2(112, 104)
_LOWER_SIGN = Vector2(112, 408)
_BETWEEN_THE_SIGNS = Vector2(0, 92)
_LARGE = 110
_DICE_IN_A_ROW = 3
_SMALL_DIE = 56


def puzzle_goal(level: Level) -> Page:
    return Page(spoken("Puzzle"), GOAL, partial(_goal, level))


def puzzle_pages(level: Level) -> list[Page]:
    once = spoken("The dice never change, and each can be spent only once.")
    undo = spoken("Stuck? Go back as often as you like.")
    owl = spoken("The owl shows you one step at a time.")
    return [
        Page(spoken("Dice"), once, partial(_spent_once, level)),
        Page(spoken("Undo"), undo, partial(_undo, level)),
        Page(spoken("Ask the owl"), owl, partial(_owl, level)),
    ]


def design_pages(level: Level) -> list[Page]:
    ramp = ramp_of(level)
    placed = list(tiles_on(lay_out(ramp)).values())
    in_the_bag = [tile for tile in ramp.tiles if tile.count and tile.effect != "swallow" and not ramp.puzzle]
    pages = []
    if placed:
        sentence = spoken("Some tiles lie on their pads from the start.")
        pages.append(Page(spoken("Tiles"), sentence, partial(_placed, level, placed)))
    if ramp.puzzle and ramp.puzzle.holds:
        held = [ramp.tile_named(name) for name in ramp.puzzle.holds]
        pages.append(Page(spoken("In hand"), spoken("You start with these tiles."), partial(_held, level, held)))
    if ramp.offsets:
        sentence = spoken("Some strips stick out. Their pads count where they lie.")
        pages.append(Page(spoken("Strips"), sentence, partial(_sticking_out, level)))
    if not ramp.pushing and not ramp.puzzle:
        pages.append(Page(spoken("Push"), NO_PUSHING, partial(_no_pushing, level)))
    if ramp.hidden_backs and in_the_bag:
        tile = max(in_the_bag, key=lambda tile: len(tile.arrows))
        sentence = spoken("Take a tile and turn it over. Only then you see what it can do.")
        pages.append(Page(spoken("Face down"), sentence, partial(_turning_over, level, tile)))
    return pages


def _goal(level: Level) -> Sketch:
    puzzle = ramp_of(level).puzzle
    assert puzzle
    sketch = RampSketch(level, "7 . 5", ". 4 .", "6 . 3", whole=True)
    sketch.hop((2, 2), (3, 3))
    dice = puzzle.roll
    rows = [dice[first : first + _DICE_IN_A_ROW] for first in range(0, len(dice), _DICE_IN_A_ROW)]
    sketch.show(["icons/puzzle"], *rows, size=_SMALL_DIE)
    return sketch


def _before_and_after(sketch: RampSketch, before: list[Item], after: list[Item], size: float) -> None:
    sketch.sign(_UPPER_SIGN, [before], size)
    sketch.arrow(_UPPER_SIGN + _BETWEEN_THE_SIGNS, _LOWER_SIGN - _BETWEEN_THE_SIGNS)
    sketch.sign(_LOWER_SIGN, [after], size)


def _spent_once(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", ". . 5", ". 3 .")
    sketch.hop((1, 2), (2, 3))
    _before_and_after(sketch, [1, 5, 6], [1, 6], _SMALL_DIE)
    return sketch


def _undo(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . .", ". . 5", ". 3 .")
    sketch.hop((2, 3), (1, 2))
    sketch.show(["icons/undo"], size=_LARGE)
    return sketch


def _owl(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . .", "4 . 5", ". 3 .")
    sketch.hop((1, 2), (2, 1))
    sketch.show(["props/owl"], [4], size=_LARGE)
    return sketch


def _placed(level: Level, tiles: list[Tile]) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 3 8", ". 2 .")
    sketch.slats[1].tiles = {0: tiles[0], 2: tiles[-1]}
    sketch.stand((1, 2))
    sketch.show(["icons/flag"], [card(tiles[0])], size=_LARGE)
    return sketch


def _held(level: Level, tiles: list[Tile]) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 3 8", ". 2 .")
    sketch.stand((1, 2), "win")
    cards = [card(tile) for tile in tiles]
    sketch.show([f"{PIP}/idle"], *filter(None, (cards[:2], cards[2:])), size=_LARGE * 0.7)
    return sketch


def _sticking_out(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", "5 8 .", "4 . .")
    sketch.slats[1].offset = 1
    sketch.hop((1, 1), (2, 2))
    sketch.show(["icons/slide-right"], size=_LARGE)
    return sketch


def _no_pushing(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", "5 . 8", ". 4 .")
    sketch.stand((2, 3), who=MOMO)
    sketch.hop((1, 2), (2, 1))
    sketch.point((1, 2), (2, 3), RED_LIGHT, short=46)
    sketch.show(["icons/push"], ["icons/no"], size=_LARGE)
    return sketch


def _turning_over(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 . 9", ". 8 5", "3 . 6")
    sketch.lay(face_down(tile.kind), row=2)
    sketch.stand((1, 1), "jump")
    sketch.point((1, 1), (2, 2), short=44)
    _before_and_after(sketch, [card(face_down(tile.kind))], [card(tile)], _LARGE)
    return sketch
