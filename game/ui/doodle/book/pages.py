"""Doodle Jump's rule book: the goal, a turn and the symbols."""

from functools import partial

from pygame import Vector2

from game.levels.level import Level
from game.rules.moves import Face
from game.ui.doodle.book.sketch import MOMO, RampSketch
from game.ui.doodle.book.tile_pages import tile_chapters
from game.ui.doodle.lines import SYMBOL_NAMES, SYMBOL_RULES
from game.ui.kit.palette import GREEN, RED_LIGHT, WHITE
from game.ui.kit.text.words import spoken
from game.ui.play.book.page import Chapter, Page
from game.ui.play.book.sketch import WHOLE, Sketch


def chapters(level: Level) -> list[Chapter]:
    turn = (
        (spoken("The goal"), spoken("The first on the top strip wins!"), _goal),
        (spoken("The start"), spoken("Roll the dice. From the ground, you can reach the first strip."), _start),
        (
            spoken("Add up"),
            spoken("To jump, spend dice that add up exactly to the pad."),
            partial(_five, other=4, face=1),
        ),
        (spoken("Jump"), spoken("Jump to a pad next to you: sideways or up, but never down."), _reach),
        (spoken("Roll or stop"), spoken("Then roll the dice that are left, or stop and stay."), _choice),
        (spoken("Fall"), spoken("If nothing fits, you fall to the first free pad below."), _fall),
        (spoken("To the ground"), spoken("With no free pad below, you fall all the way down."), _ground),
        (spoken("Push"), spoken("Land on someone, and they fall."), _push),
    )
    symbols = (
        (
            spoken("One and two"),
            spoken("A one or a two on the symbol die counts as a number."),
            partial(_five, other=3, face="s2"),
        ),
        (SYMBOL_NAMES["shift"], SYMBOL_RULES["shift"], _shift),
        (SYMBOL_NAMES["remove"], SYMBOL_RULES["remove"], _remove),
        (SYMBOL_NAMES["again"], spoken("This symbol rolls the dice that are left again."), _again),
    )
    turn_pages, symbol_pages = (
        [Page(title, sentence, partial(sketch, level)) for title, sentence, sketch in pages]
        for pages in (turn, symbols)
    )
    return [
        Chapter("turn", "props/crown", spoken("How to play"), turn_pages),
        Chapter("symbols", "icons/shift", spoken("Symbols"), symbol_pages),
        *tile_chapters(level),
    ]


def _goal(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 5", ". 4 .", "6 . 3", whole=True)
    sketch.stand((1, 1), who=MOMO)
    sketch.hop((2, 2), (3, 3))
    sketch.show(["props/trophy"], size=130)
    for shift in ((-80, 0), (66, -56), (78, 14)):
        sketch.sprite("props/star", sketch.middle((3, 3)) + shift, 44)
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
    sketch.sign((150, 170), [[other, "+", face], ["=", "icons/pad"]], 92)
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
    sketch.sign((116, 130), [["icons/roll"], [2, 6]], 76, GREEN)
    sketch.add(lambda it: it.put(it.letters("?", 76, colour=WHITE, outlined=True), (116, 276)))
    sketch.sign((116, 390), [["icons/stop"]], 96, RED_LIGHT)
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
    sketch.sign((108, 120), [["shift"]], 120)
    return sketch


def _remove(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", ". 5 .", "8 . 6", ". 4 .", whole=True)
    sketch.slats[1].pulled = Vector2(-180, -8)
    sketch.stand((1, 2))
    sketch.arrow(sketch.view.centre(2, 1) - (170, 56), sketch.view.centre(4, 0.4), 60)
    sketch.arrow(sketch.view.centre(3, 3), sketch.view.centre(1.9, 3), 0, RED_LIGHT)
    sketch.sign((92, 84), [["remove"]], 104)
    return sketch


def _again(level: Level) -> Sketch:
    sketch = RampSketch(level, "7 . 9", "8 . 6", ". 4 .")
    sketch.stand((1, 2))
    sketch.sign((150, 90), [[1, 2, "again"]], 76)
    sketch.arrow(Vector2(110, 160), Vector2(110, 320))
    sketch.sprite("icons/roll", (182, 236), 90)
    sketch.sign((124, 390), [[6, 3]], 76)
    sketch.lit.append((2, 3))
    return sketch


def farewell(level: Level) -> Sketch:
    sketch = Sketch(level)
    for index, name in enumerate(("pip", "momo", "ziggy", "bo")):
        sketch.figure(f"doodlers/{name}/win", (WHOLE.w * (index + 0.6) / 4.2, 440 - 30 * (index in (1, 2))), 170)
    sketch.sprite("props/crown", (WHOLE.centerx, 130), 170)
    return sketch
