"""The rule book's pages about the tiles that a level has in its bag."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.levels.level import Level
from game.rules import Ramp
from game.rules.doodle.tiles import ARROWS, Effect, Tile
from game.ui.doodle import marks
from game.ui.doodle.book.sketch import MOMO, PIP, RampSketch
from game.ui.doodle.lines import SHOOT
from game.ui.doodle.tiles import LOOKS, picture, tile_card
from game.ui.kit.paint import plates
from game.ui.kit.palette import GREEN_LIGHT, RED_LIGHT, YELLOW
from game.ui.kit.text.words import Line, spoken
from game.ui.play.book.page import Chapter, Page
from game.ui.play.book.sketch import Drawn, Sketch

_Scene = Callable[[Level, Tile], Sketch]


def tile_chapters(level: Level) -> list[Chapter]:
    assert isinstance(level.board, Ramp)
    tiles = [tile for tile in level.board.tiles if tile.count]

    def each(effect: Effect, scene: _Scene) -> list[Page]:
        return [
            Page(_name(tile), LOOKS[tile.kind].explanation, partial(scene, level, tile))
            for tile in tiles
            if tile.effect == effect
        ]

    def once(effects: tuple[Effect, ...], title: Line, sentence: Line, scene: _Scene) -> list[Page]:
        """A rule for several tiles is shown with the first of them."""
        fitting = [tile for effect in effects for tile in tiles if tile.effect == effect]
        return [Page(title, sentence, partial(scene, level, tile)) for tile in fitting[:1]]

    take = spoken("Land on a tile to take it. A new one comes out of the bag.")
    play = spoken("On your turn, play a tile that you kept. It costs no dice, and works once.")
    shoot = spoken("From straight below, shoot with a die that shows how many strips away it is.")
    bump = spoken("Jump into it from straight below, and you fall.")
    reward = spoken("Keep what you catch, and trade it for one of its symbols.")
    power = [
        *once(("fly", "shield", "bounce"), spoken("Take a tile"), take, _take),
        *each("bounce", _bounce),
        *once(("fly",), spoken("Play a tile"), play, _play),
        *each("fly", _fly),
        *each("shield", _shield),
        *once(("shield",), spoken("Push"), spoken("A shield is no help against a push."), _pushed),
    ]
    expert = [
        *each("foe", _catch),
        *once(("foe",), SHOOT, shoot, _shoot),
        *once(("foe",), spoken("Ouch!"), bump, _bump),
        *once(("foe",), spoken("Your prize"), reward, _reward),
        *each("swallow", _swallow),
        *once(("swallow",), spoken("Fall"), spoken("The black hole also catches whoever falls past it."), _fall_past),
    ]
    chapters = (
        Chapter("power", "tiles/rocket", spoken("Power tiles"), power),
        Chapter("expert", "tiles/monster", spoken("Expert"), expert),
    )
    return [chapter for chapter in chapters if chapter.pages]


def _name(tile: Tile) -> Line | str:
    return LOOKS[tile.kind].name if tile.name == tile.kind else tile.name


def _card(tile: Tile) -> Drawn:
    return lambda canvas, at, size: canvas.put(tile_card(canvas, tile, size * 1.1), at)


def _follow_arrows(sketch: RampSketch, tile: Tile) -> None:
    for up, across in map(ARROWS.__getitem__, tile.arrows):
        sketch.lit.append((2 + up, 2 + across))
        sketch.point((2, 2), sketch.lit[-1], short=22)
    sketch.show([_card(tile)], size=140)


def _take(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 . 9", ". 8 5", "3 . 6")
    sketch.lay(tile, 2)
    sketch.lit.append((2, 2))
    sketch.stand((1, 1), "jump")
    sketch.stand((1, 3), who=MOMO)
    sketch.point((1, 1), (2, 2), short=44)
    sketch.sign((118, 290), [[f"{PIP}/win"], [_card(tile)]], 96)
    sketch.sprite("props/bag", (130, 90), 130)
    sketch.arrow(Vector2(196, 90), sketch.middle((3, 3)) - (44, 24), 46, GREEN_LIGHT)
    sketch.sprite("props/star", sketch.middle((3, 3)), 74)
    return sketch


def _bounce(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 9 8", "3 . .")
    sketch.lay(tile, 2)
    sketch.stand((1, 1), "jump")
    sketch.point((1, 1), (2, 2), GREEN_LIGHT, short=52)
    _follow_arrows(sketch, tile)
    return sketch


def _play(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "9 10 8", "10 4 9", ". 3 .")
    if tile.arrows:
        up, across = ARROWS[tile.arrows[-1]]
        sketch.hop((2, 2), (2 + up, 2 + across))
    sketch.sign((108, 170), [[_card(tile)], ["props/hand"]], 100)
    sketch.sign((108, 390), [["icons/roll"]], 100)
    sketch.sprite("icons/no", (146, 420), 70)
    return sketch


def _fly(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 7 5", "6 9 8", ". 3 .")
    across, up, size, behind = LOOKS[tile.kind].worn
    worn = partial(sketch.sprite, picture(tile), sketch.foot((2, 2)) + Vector2(across, -up) * 104, size * 116)
    stand = partial(sketch.stand, (2, 2), "win")
    for draw in (worn, stand) if behind else (stand, worn):
        draw()
    _follow_arrows(sketch, tile)
    return sketch


def _shield(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "8 5 9", "7 . 4", ". 6 .")
    sketch.sprite(picture(tile), sketch.middle((3, 2)) + (0, 14), 170)
    sketch.stand((3, 2), "win")
    sketch.arrow(sketch.middle((2, 2)), sketch.middle((1, 2)) - (0, 30), 0, RED_LIGHT)
    sketch.mark((2, 2), "icons/no", (0, 22))
    sketch.show([_card(tile)], ["icons/stop"], size=110)
    return sketch


def _pushed(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 5", "7 4 .", "3 . 6")
    sketch.hop((2, 2), (3, 3))
    sketch.fall((3, 3), (1, 3), MOMO, ghost=False)
    sketch.mark((1, 3), picture(tile), (-62, 10))
    sketch.show([_card(tile)], ["icons/no"], size=100)
    return sketch


def _catch(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 5", "6 9 .", ". 3 .")
    sketch.lay(tile, 2)
    sketch.stand((2, 1), "jump")
    sketch.arrow(sketch.middle((2, 1)) + (10, -52), sketch.middle((2, 2)) - (14, 54), 34, GREEN_LIGHT)
    sketch.mark((2, 1), "icons/yes", (60, -116))
    sketch.stand((1, 2), "pushed", MOMO)
    sketch.arrow(sketch.middle((1, 2)) - (0, 40), sketch.middle((2, 2)) + (0, 20), 0, RED_LIGHT)
    sketch.mark((1, 2), "icons/no", (-56, -44))
    sketch.show([_card(tile)], size=140)
    return sketch


def _shoot(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 9 .", "6 . 5", ". 3 .")
    sketch.lay(tile, 3)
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
    sketch.lay(tile, 3)
    sketch.fall((2, 2), None)
    sketch.arrow(sketch.middle((2, 2)) - (66, -10), sketch.middle((3, 2)) - (50, -30))
    sketch.sprite("props/star", sketch.foot((3, 2)) + (0, 14), 60)
    sketch.show([_card(tile)], ["icons/fall"], size=100)
    return sketch


def _reward(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, ". . 7", ". . 5", ". . 3")
    sketch.stand((2, 3), "win")
    sketch.sign((210, 110), [[_card(tile)]], 130)
    for index, reward in enumerate(tile.rewards):
        side = index - (len(tile.rewards) - 1) / 2
        sketch.arrow(Vector2(210 + side * 50, 212), Vector2(210 + side * 120, 320))
        sketch.sign((210 + side * 132, 394), [[reward]], 84)
    return sketch


def _swallow(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 . 9", "6 5 .", "3 . .")
    sketch.lay(tile, 3)
    sketch.stand((2, 2), "jump", ghost=True)
    sketch.point((2, 2), (3, 3), short=44)
    sketch.fall((3, 3), None, ghost=False)
    sketch.show([_card(tile)], size=140)
    return sketch


def _fall_past(level: Level, tile: Tile) -> Sketch:
    sketch = RampSketch(level, "4 5 .", ". 9 6", "3 7 .")
    sketch.lay(tile, 2)
    sketch.fall((3, 2), None)
    sketch.show(["icons/fall"], [_card(tile)], size=100)
    return sketch
