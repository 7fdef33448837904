"""Quack's rule book."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.levels.level import Level
from game.rules import Pond
from game.rules.quack.board import WATER
from game.ui.kit.palette import GREEN, RED_LIGHT, YELLOW
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box
from game.ui.play.book.page import Chapter, Page
from game.ui.play.book.sketch import Sketch, Trip
from game.ui.quack.cover import QUACK_COVER
from game.ui.quack.pond import draw_lilies
from game.ui.quack.shape import Lily

_BANK = box((150, 410), (280, 196))
_FIRST_SEAT = Vector2(_BANK.left + 62, _BANK.bottom - 44)
_SEAT_STEP = 78
_SEATS = 3
_FROG = 84
_LILIES_MIDDLE = Vector2(440, 244)
_HOLE = Lily(WATER, Vector2(520, 436), 210)
_DIE_PLACE = (96, 92)
_DIE_SIZE = 110
_ABOVE_THE_FEET = Vector2(0, -36)
_TAKEN = spoken("A taken colour")


def chapters(level: Level, variant: str) -> list[Chapter]:
    """Only the variant that is played: side by side, the two look like a contradiction to a child."""

    def page(title: Line, sentence: Line, sketch: Callable[[Level], Sketch]) -> Page:
        return Page(title, sentence, partial(sketch, level))

    turn = [
        page(spoken("The goal"), spoken("The first with no frogs left wins!"), _goal),
        page(spoken("Roll"), spoken("Roll the die. One of your frogs jumps on each lily of that colour."), _place),
        page(spoken("The water"), spoken("Blue is the water. A frog dives in."), _dive),
        page(spoken("Roll or stop"), spoken("After a lucky roll, you may roll again, or stop."), _choice),
        page(spoken("The first round"), spoken("In the first round, everyone rolls just once."), _first_round),
        page(spoken("Next, please!"), spoken("When your turn is over, the frogs stay on their lilies."), _stay),
    ]
    if variant == "classic":
        taken = page(_TAKEN, spoken("If the colour is taken, you get its frogs, and your turn is over."), _take)
    else:
        taken = page(_TAKEN, spoken("If the colour is taken, its frogs dive, and your turn is over."), _clear)
    return [
        Chapter("turn", "props/crown", spoken("How to play"), turn),
        Chapter("taken", "frog/idle", _TAKEN, [taken]),
    ]


class _PondSketch(Sketch):
    """The level's own lilies of one colour, and the hole."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        pond = level.board
        assert isinstance(pond, Pond)
        self.colour = max(pond.count, key=lambda colour: (colour in pond.die, pond.count[colour]))
        count = pond.count[self.colour]
        width = 200 if count < 3 else 156
        self.lilies = [Lily(self.colour, at, width) for at in _side_by_side(count, _LILIES_MIDDLE, width * 1.02)]
        self.add(lambda canvas: draw_lilies(canvas, [*self.lilies, _HOLE], {}))

    def bank(self, frogs: int, player: int = 0) -> None:
        character = QUACK_COVER.characters[player]
        self.sprite(f"pond/bank-{character.key}", _BANK.center, _BANK.w)
        self.figure(character.portrait, (_BANK.left + 62, _BANK.top + 66), 116)
        for index in range(frogs):
            self.figure("frog/idle", _seat(index), _FROG)

    def sit(self, ghost: bool = False) -> None:
        for lily in self.lilies:
            self.figure("frog/idle", lily.at, lily.frog_size, ghost)

    def leap(self, start: Vector2, end: Vector2, pose: str, size: float = _FROG, colour: str = YELLOW) -> None:
        first = start + _ABOVE_THE_FEET
        last = end + _ABOVE_THE_FEET
        self.arrow(first.move_towards(last, 44), last.move_towards(first, 50), height=20, colour=colour)
        self.trip(Trip("frog", ("idle", "leap", pose), start, end, height=70, size=size))


def _seat(index: int) -> Vector2:
    return _FIRST_SEAT + (index * _SEAT_STEP, 0)


def _side_by_side(count: int, middle: Vector2, step: float) -> list[Vector2]:
    return [middle + ((index - (count - 1) / 2) * step, 0) for index in range(count)]


def _goal(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    sketch.sit()
    sketch.sprite("pond/bank-hugo", _BANK.center, _BANK.w)
    sketch.figure("frogs/hugo/win", (_BANK.centerx - 10, _BANK.top + 70), 190)
    sketch.sprite("props/crown", (_BANK.centerx - 10, _BANK.top - 112), 104)
    sketch.figure("frog/idle", _seat(2), _FROG, ghost=True)
    sketch.leap(_seat(2), _HOLE.at, "dive")
    for at in ((40, 200), (232, 170), (130, 112)):
        sketch.sprite("props/star", at, 52)
    return sketch


def _place(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    staying = _SEATS - len(sketch.lilies)
    sketch.bank(staying)
    for index, lily in enumerate(sketch.lilies, start=staying):
        sketch.figure("frog/idle", _seat(index), _FROG, ghost=True)
        sketch.leap(_seat(index), lily.at, "croak", lily.frog_size)
    sketch.sign(_DIE_PLACE, [[sketch.colour]], _DIE_SIZE)
    return sketch


def _dive(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    sketch.bank(2)
    sketch.figure("frog/idle", _seat(2), _FROG, ghost=True)
    sketch.leap(_seat(2), _HOLE.at, "dive", 104)
    sketch.sign(_DIE_PLACE, [[WATER]], _DIE_SIZE)
    return sketch


def _choice(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    sketch.sit()
    sketch.bank(2)
    sketch.arrow(Vector2(84, 270), Vector2(84, 176))
    sketch.arrow(Vector2(120, 276), Vector2(214, 170))
    sketch.sign((88, 88), [["icons/roll-colour"]], 100, GREEN)
    sketch.sign((244, 88), [["icons/stop"]], 100, RED_LIGHT)
    return sketch


def _first_round(level: Level) -> Sketch:
    sketch = Sketch(level)
    sketch.sign((340, 76), [["icons/flag"]], 84)
    for character, rect in zip(QUACK_COVER.characters, _banks(), strict=False):
        sketch.sprite(f"pond/bank-{character.key}", rect.center, rect.w)
        sketch.figure(character.portrait, (rect.centerx, rect.centery + 26), 136)
        sketch.sign((rect.centerx, 236), [["1", "icons/roll-colour"]], 76)
    for rect in _banks()[1:]:
        sketch.arrow(Vector2(rect.left - 40, 350), Vector2(rect.left + 34, 350), 14)
    return sketch


def _banks() -> list[FRect]:
    return [box((x, 420), (210, 147)) for x in (118, 340, 562)]


def _stay(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    sketch.sit()
    sketch.bank(_SEATS, player=1)
    sketch.sign((196, 76), [["frogs/hugo/idle", "icons/right", "frogs/lulu/idle"]], 92)
    return sketch


def _take(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    staying = _SEATS - len(sketch.lilies)
    sketch.bank(staying)
    sketch.sit(ghost=True)
    for index, lily in enumerate(sketch.lilies, start=staying):
        sketch.leap(lily.at, _seat(index), "idle", colour=RED_LIGHT)
    sketch.sign((180, 80), [[sketch.colour, "icons/sad", "icons/stop"]], 88)
    return sketch


def _clear(level: Level) -> Sketch:
    sketch = _PondSketch(level)
    sketch.bank(_SEATS)
    sketch.sit(ghost=True)
    splashes = _side_by_side(len(sketch.lilies), _HOLE.at + (0, 8), step=56)
    for lily, splash in zip(sketch.lilies, splashes, strict=True):
        sketch.leap(lily.at, splash, "dive")
    sketch.sign((180, 80), [[sketch.colour, "icons/stop"]], 88)
    return sketch


def farewell(level: Level) -> Sketch:
    sketch = Sketch(level)
    seats = (Vector2(100, 440), Vector2(260, 390), Vector2(420, 390), Vector2(580, 440))
    for character, seat in zip(QUACK_COVER.characters, seats, strict=True):
        sketch.sprite("pond/lily-green", seat - (0, 12), 180)
        sketch.figure(f"{character.folder}/win", seat, 150)
    sketch.sprite("props/crown", (340, 130), 170)
    return sketch
