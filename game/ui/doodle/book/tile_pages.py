"""The rule book's pages about the tiles that can turn up in a level."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.levels.level import Level
from game.rules.doodle.board import lay_out, tiles_on
from game.rules.doodle.tiles import ARROWS, Effect, Tile
from game.ui.doodle import marks
from game.ui.doodle.book.sketch import FIGURE_SIZE, MOMO, PIP, RampSketch, card
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.editor.tools import tile_name
from game.ui.doodle.lines import SHOOT
from game.ui.doodle.tiles import LOOKS, picture
from game.ui.kit.paint import plates
from game.ui.kit.palette import GREEN_LIGHT, RED_LIGHT, YELLOW
from game.ui.kit.text.words import Line, spoken
from game.ui.play.book.page import Chapter, Page
from game.ui.play.book.sketch import Sketch

_Scene = Callable[[Level, Tile], Sketch]


_WORN_SIZE = 116
"""A little larger than in a game, since the page is about it."""


def tiles_in_play(level: Level) -> list[Tile]:
    """In the bag, on the ramp, or in hand at the start."""
    ramp = ramp_of(level)
    placed = tiles_on(lay_out(ramp)).values()
    if ramp.puzzle:
        others = [ramp.tile_named(name) for name in ramp.puzzle.holds]
    else:
        others = [tile for tile in ramp.tiles if tile.count]
    return list(dict.fromkeys([*others, *placed]))


def tile_chapters(level: Level) -> list[Chapter]:
    tiles = tiles_in_play(level)
    has_a_bag = not level.is_puzzle and any(tile.count for tile in ramp_of(level).tiles)
    can_be_pushed = not level.is_puzzle and ramp_of(level).pushing

    def each(effect: Effect, scene: _Scene) -> list[Page]:
        return [
            Page(tile_name(tile), LOOKS[tile.kind].explanation, partial(scene, level, tile))
            for tile in tiles
            if tile.effect == effect
        ]

    def once(effects: tuple[Effect, ...], title: Line, sentence: Line, scene: _Scene) -> list[Page]:
        """A rule for several tiles is shown with the first of them."""
        fitting = [tile for effect in effects for tile in tiles if tile.effect == effect]
        return [Page(title, sentence, partial(scene, level, tile)) for tile in fitting[:1]]

    take = spoken("Land on a tile to take it. A new one comes out of the bag.")
    no_help = spoken("A shield is no help against a push.")
    play = spoken("On your turn, play a tile that you kept. It costs no dice, and works once.")
    shoot = spoken("From straight below, shoot with a die that shows how many strips away it is.")
    bump = spoken("Jump into it from straight below, and you fall.")
    reward = spoken("Keep what you catch, and trade it for one of its symbols.")
    power = [
        *(once(("fly", "shield", "bounce"), spoken("Take a tile"), take, _take) if has_a_bag else []),
        *each("bounce", _bounce),
        *once(("fly",), spoken("Play a tile"), play, _play),
        *each("fly", _fly),
        *each("shield", _shield),
        *(once(("shield",), spoken("Push"), no_help, _pushed) if can_be_pushed else []),
    ]
    expert = [
        *each("foe", _catch),
        *once(("foe",), SHOOT, shoot, _shoot),
        *once(("foe",), spoken("Ouch!"), bump, _bump),
        *once(("foe",), spoken("Your prize"), reward, _reward),
        *each("swallow", _swallow),
        *once(("swallow",), spoken("Fall"), spoken("The black hole also catches whoever falls past it."), _fall_past),
    ]
    return [
        Chapter("power", "tiles/rocket", spoken("Power tiles"), power),
        Chapter("expert", "tiles/monster", spoken("Expert"), expert),
    ]


def _follow_arrows(sketch: RampSketch, tile: Tile) -> None:
    for arrow in tile.arrows:
        up, across = ARROWS[arrow]
        sketch.lit.append((2 + up, 2 + across))
        sketch.point((2, 2), sketch.lit[-1], short=22)
    sketch.show([card(tile)], size=140)


def _take(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 . 9", ". 8 5", "3 . 6")
    sketch.lay(tile, row=2)
    sketch.lit.append((2, 2))
    sketch.stand((1, 1), "jump")
    sketch.stand((1, 3), who=MOMO)
    sketch.point((1, 1), (2, 2), short=44)
    sketch.sign((118, 290), [[f"{PIP}/win"], [card(tile)]], size=96)
    sketch.sprite("props/bag", (130, 90), size=130)
    sketch.arrow(Vector2(196, 90), sketch.middle((3, 3)) - (44, 24), height=46, colour=GREEN_LIGHT)
    sketch.sprite("props/star", sketch.middle((3, 3)), size=74)
    return sketch


def _bounce(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 9 8", "3 . .")
    sketch.lay(tile, row=2)
    sketch.stand((1, 1), "jump")
    sketch.point((1, 1), (2, 2), GREEN_LIGHT, short=52)
    _follow_arrows(sketch, tile)
    return sketch


def _play(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "9 10 8", "10 4 9", ". 3 .")
    if tile.arrows:
        up, across = ARROWS[tile.arrows[-1]]
        sketch.hop((2, 2), (2 + up, 2 + across))
    sketch.sign((108, 170), [[card(tile)], ["props/hand"]], size=100)
    sketch.sign((108, 390), [["icons/roll"]], size=100)
    sketch.sprite("icons/no", (146, 420), size=70)
    return sketch


def _fly(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 9 8", ". 3 .")
    worn = LOOKS[tile.kind].worn
    at = sketch.foot((2, 2)) + Vector2(worn.across, -worn.up) * FIGURE_SIZE
    if not worn.behind:
        sketch.stand((2, 2), "win")
    sketch.sprite(picture(tile), at, worn.size * _WORN_SIZE)
    if worn.behind:
        sketch.stand((2, 2), "win")
    _follow_arrows(sketch, tile)
    return sketch


def _shield(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "8 5 9", "7 . 4", ". 6 .")
    sketch.sprite(picture(tile), sketch.middle((3, 2)) + (0, 14), size=170)
    sketch.stand((3, 2), "win")
    sketch.arrow(sketch.middle((2, 2)), sketch.middle((1, 2)) - (0, 30), colour=RED_LIGHT)
    sketch.mark((2, 2), "icons/no", (0, 22))
    sketch.show([card(tile)], ["icons/stop"], size=110)
    return sketch


def _pushed(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 5", "7 4 .", "3 . 6")
    sketch.hop((2, 2), (3, 3))
    sketch.fall((3, 3), (1, 3), MOMO, ghost=False)
    sketch.mark((1, 3), picture(tile), (-62, 10))
    sketch.show([card(tile)], ["icons/no"], size=100)
    return sketch


def _catch(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 5", "6 9 .", ". 3 .")
    sketch.lay(tile, row=2)
    sketch.stand((2, 1), "jump")
    sketch.arrow(sketch.middle((2, 1)) + (10, -52), sketch.middle((2, 2)) - (14, 54), height=34, colour=GREEN_LIGHT)
    sketch.mark((2, 1), "icons/yes", (60, -116))
    sketch.stand((1, 2), "pushed", MOMO)
    sketch.arrow(sketch.middle((1, 2)) - (0, 40), sketch.middle((2, 2)) + (0, 20), colour=RED_LIGHT)
    sketch.mark((1, 2), "icons/no", (-56, -44))
    sketch.show([card(tile)], size=140)
    return sketch


def _shoot(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 9 .", "6 . 5", ". 3 .")
    sketch.lay(tile, row=3)
    sketch.point((1, 2), (3, 2), short=50)
    sketch.stand((1, 2), "jump")
    sketch.add(lambda canvas: marks.sights(canvas, sketch.middle((3, 2)), 110))
    for row in (2, 3):
        at = sketch.view.centre(row, 0.2)
        sketch.add(partial(plates.badge, text=str(row - 1), at=at, size=60, colour=YELLOW))
    sketch.show([2], size=110)
    return sketch


def _bump(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 9 .", ". 5 .", "6 . 3")
    sketch.lay(tile, row=3)
    sketch.fall((2, 2), None)
    sketch.arrow(sketch.middle((2, 2)) - (66, -10), sketch.middle((3, 2)) - (50, -30))
    sketch.sprite("props/star", sketch.foot((3, 2)) + (0, 14), size=60)
    sketch.show([card(tile)], ["icons/fall"], size=100)
    return sketch


def _reward(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 7", ". . 5", ". . 3")
    sketch.stand((2, 3), "win")
    sketch.sign((210, 110), [[card(tile)]], size=130)
    for index, reward in enumerate(tile.rewards):
        side = index - (len(tile.rewards) - 1) / 2
        sketch.arrow(Vector2(210 + side * 50, 212), Vector2(210 + side * 120, 320))
        sketch.sign((210 + side * 132, 394), [[reward]], size=84)
    return sketch


def _swallow(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 . 9", "6 5 .", "3 . .")
    sketch.lay(tile, row=3)
    sketch.stand((2, 2), "jump", ghost=True)
    sketch.point((2, 2), (3, 3), short=44)
    sketch.fall((3, 3), None, ghost=False)
    sketch.show([card(tile)], size=140)
    return sketch


def _fall_past(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 5 .", ". 9 6", "3 7 .")
    sketch.lay(tile, row=2)
    sketch.fall((3, 2), None)
    sketch.show(["icons/fall"], [card(tile)], size=100)
    return sketch
