"""Doodle Jump's rule book: the goal, a turn and the symbols."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.levels.level import Level
from game.rules.doodle.design import PUZZLE_SYMBOLS
from game.rules.moves import Face
from game.ui.doodle.book.level_pages import design_pages, puzzle_goal, puzzle_pages
from game.ui.doodle.book.sketch import MOMO, RampSketch
from game.ui.doodle.book.tile_pages import tile_chapters, tiles_in_play
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.lines import SYMBOL_NAMES, SYMBOL_RULES
from game.ui.kit.palette import GREEN, RED_LIGHT, WHITE
from game.ui.kit.text.words import Line, spoken
from game.ui.play.book.page import Chapter, Page
from game.ui.play.book.sketch import WHOLE, Sketch

_STARS = ((-80, 0), (66, -56), (78, 14))
"""From the middle of the winner."""
_FAREWELL_FEET = {"pip": (97, 440), "momo": (259, 410), "ziggy": (421, 410), "bo": (583, 440)}
_FAREWELL_SIZE = 170


def chapters(level: Level) -> list[Chapter]:
    """A chapter with no page for this level is left out."""
    everything = [
        Chapter("turn", "props/crown", spoken("How to play"), _turn_pages(level)),
        Chapter("level", "icons/rules", spoken("On this ramp"), design_pages(level)),
        Chapter("symbols", "icons/shift", spoken("Symbols"), _symbol_pages(level)),
        *tile_chapters(level),
    ]
    return [chapter for chapter in everything if chapter.pages]


def _turn_pages(level: Level) -> list[Page]:
    def page(title: Line, sentence: Line, sketch: Callable[[Level], Sketch]) -> Page:
        return Page(title, sentence, partial(sketch, level))

    adding = partial(_five, other=4, face=1)
    jumping = [
        page(spoken("Add up"), spoken("To jump, spend dice that add up exactly to the pad."), adding),
        page(spoken("Jump"), spoken("Jump to a pad next to you: sideways or up, but never down."), _reach),
    ]
    if level.is_puzzle:
        return [puzzle_goal(level), *jumping, *puzzle_pages(level)]
    pages = [
        page(spoken("The goal"), spoken("The first on the top strip wins!"), _goal),
        page(spoken("The start"), spoken("Roll the dice. From the ground, you can reach the first strip."), _start),
        *jumping,
        page(spoken("Roll or stop"), spoken("Then roll the dice that are left, or stop and stay."), _choice),
        page(spoken("Fall"), spoken("If nothing fits, you fall to the first free pad below."), _fall),
        page(spoken("To the ground"), spoken("With no free pad below, you fall all the way down."), _ground),
    ]
    if ramp_of(level).pushing:
        pages.append(page(spoken("Push"), spoken("Land on someone, and they fall."), _push))
    return pages


def _symbol_pages(level: Level) -> list[Page]:
    as_a_number = spoken("A one or a two on the symbol die counts as a number.")
    again = spoken("This symbol rolls the dice that are left again.")
    pages = {
        "number": Page(spoken("One and two"), as_a_number, partial(_five, level, other=3, face="s2")),
        "shift": Page(SYMBOL_NAMES["shift"], SYMBOL_RULES["shift"], partial(_shift, level)),
        "remove": Page(SYMBOL_NAMES["remove"], SYMBOL_RULES["remove"], partial(_remove, level)),
        "again": Page(SYMBOL_NAMES["again"], again, partial(_again, level)),
    }
    puzzle = ramp_of(level).puzzle
    if puzzle is None:
        return list(pages.values())
    rewards = {reward for tile in tiles_in_play(level) for reward in tile.rewards}
    return [pages[symbol] for symbol in PUZZLE_SYMBOLS if symbol in puzzle.symbols or symbol in rewards]


def _goal(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 5", ". 4 .", "6 . 3", whole=True)
    sketch.stand((1, 1), who=MOMO)
    sketch.hop((2, 2), (3, 3))
    sketch.show(["props/trophy"], size=130)
    for shift in _STARS:
        sketch.sprite("props/star", sketch.middle((3, 3)) + shift, size=44)
    return sketch


def _start(level: Level) -> Sketch:
    sketch = RampSketch(level, "8 . 5", ". 7 9", "3 6 4")
    sketch.lit += [(1, column) for column in (1, 2, 3)]
    for cell in sketch.lit:
        sketch.point(None, cell, short=30)
    sketch.stand(None)
    sketch.show(["icons/roll"], [3, 6], [4, 1])
    return sketch


def _five(level: Level, other: int, face: Face) -> Sketch:
    sketch = RampSketch(level, "7 . 9", ". . 5", ". 3 .")
    sketch.lit.append((2, 3))
    sketch.stand((1, 2), "jump")
    sketch.point((1, 2), (2, 3), short=36)
    sketch.sign((150, 170), [[other, "+", face], ["=", "icons/pad"]], size=92)
    return sketch


def _reach(level: Level) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 3 8", "5 9 4")
    sketch.lit += [(2, 1), (2, 3), (3, 1), (3, 2), (3, 3)]
    for cell in sketch.lit:
        sketch.point((2, 2), cell, short=24)
    sketch.stand((2, 2))
    for column in (1, 2, 3):
        sketch.mark((1, column), "icons/no", (0, 6))
    sketch.show(["icons/up", "icons/yes"], ["icons/down", "icons/no"])
    return sketch


def _choice(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", ". 5 .", "3 . 6")
    sketch.stand((2, 2))
    sketch.sign((116, 130), [["icons/roll"], [2, 6]], size=76, colour=GREEN)
    sketch.add(lambda it: it.put(it.letters("?", 76, colour=WHITE, outlined=True), (116, 276)))
    sketch.sign((116, 390), [["icons/stop"]], size=96, colour=RED_LIGHT)
    return sketch


def _fall(level: Level) -> Sketch:
    sketch = RampSketch(level, "8 5 9", "7 . 4", ". 6 .")
    sketch.fall((3, 2), (1, 2))
    sketch.show([1, 2], ["icons/no"])
    return sketch


def _ground(level: Level) -> Sketch:
    sketch = RampSketch(level, "8 5 9", "7 . 4", "6 . 3")
    sketch.fall((3, 2), None)
    sketch.show([1, 2], ["icons/no"])
    return sketch


def _push(level: Level) -> Sketch:
    sketch = RampSketch(level, ". . 5", "7 4 .", "3 . 6")
    sketch.hop((2, 2), (3, 3))
    sketch.fall((3, 3), (1, 3), MOMO, ghost=False)
    sketch.show(["doodlers/pip/jump"], ["doodlers/momo/pushed"], size=104)
    return sketch


def _shift(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", "5 8 .", "4 . .")
    sketch.slats[1].offset = 1
    sketch.lit.append((2, 2))
    sketch.arrow(sketch.view.centre(2, 0), sketch.view.centre(2, 1.42))
    sketch.stand((1, 1))
    sketch.sign((108, 120), [["shift"]], size=120)
    return sketch


def _remove(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", ". 5 .", "8 . 6", ". 4 .", whole=True)
    sketch.slats[1].pulled = Vector2(-180, -8)
    sketch.stand((1, 2))
    sketch.arrow(sketch.view.centre(2, 1) - (170, 56), sketch.view.centre(4, 0.4), height=60)
    sketch.arrow(sketch.view.centre(3, 3), sketch.view.centre(1.9, 3), colour=RED_LIGHT)
    sketch.sign((92, 84), [["remove"]], size=104)
    return sketch


def _again(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", "8 . 6", ". 4 .")
    sketch.stand((1, 2))
    sketch.sign((150, 90), [[1, 2, "again"]], size=76)
    sketch.arrow(Vector2(110, 160), Vector2(110, 320))
    sketch.sprite("icons/roll", (182, 236), size=90)
    sketch.sign((124, 390), [[6, 3]], size=76)
    sketch.lit.append((2, 3))
    return sketch


def farewell(level: Level) -> Sketch:
    sketch = Sketch(level)
    for name, foot in _FAREWELL_FEET.items():
        sketch.figure(f"doodlers/{name}/win", foot, _FAREWELL_SIZE)
    sketch.sprite("props/crown", (WHOLE.centerx, 130), _FAREWELL_SIZE)
    return sketch
