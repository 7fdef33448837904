"""Draws what lies beside the ramp: the players' cards, the dice tray and the bag."""

from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from game.ui.doodle.layout import HAND_SLOTS, Layout
from game.ui.doodle.shown import Doodler, Picture
from game.ui.doodle.tiles import tile_card
from game.ui.kit.paint import plates, svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, PAPER_SHADE, WHITE, WOOD, WOOD_SHADE, YELLOW, YELLOW_LIGHT, mix, shade, tint
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.dice.die import Die
from game.ui.play.portraits import portrait

CARD_TILE = 55


def paint_furniture(canvas: Canvas, layout: Layout, roles: Sequence[Role], with_tiles: bool) -> None:
    """The part of the background that is the tray, and every card as it looks out of turn."""
    plates.plate(canvas, layout.tray, WOOD)
    plates.well(canvas, layout.aside, WOOD_SHADE)
    for seat, role in enumerate(roles):
        _paint_card(canvas, layout, seat, role, with_tiles, PAPER)


def paint_turn(canvas: Canvas, layout: Layout, seat: int | None, roles: Sequence[Role], with_tiles: bool) -> None:
    """Whose turn it is: their card lights up, and the tray takes their colour."""
    colour = PAPER_SHADE if seat is None else roles[seat].character.colour
    _paint_felt(canvas, layout.felt, colour)
    if seat is not None:
        plates.glow(canvas, layout.cards[seat])
        _paint_card(canvas, layout, seat, roles[seat], with_tiles, tint(colour))


def _paint_felt(canvas: Canvas, felt: FRect, colour: str) -> None:
    """Dark enough for the dice to shine on, and stitched round the edge."""
    area = FRect((0, 0), felt.size)

    def paint(sheet: Canvas) -> None:
        plates.well(sheet, area, shade(colour))
        seam = svg.dashed(svg.rounded(area.inflate(-13, -17).move(0, 2), 9, "none", 2, 0.7, tint(colour)), 7, 8)
        sheet.paint_over(seam + svg.rounded(area.inflate(-2, -2), 13, "none", 2.2))

    canvas.put(canvas.stamp(("felt", colour), felt.size, paint), felt.center)


def _paint_card(canvas: Canvas, layout: Layout, seat: int, role: Role, with_tiles: bool, colour: str) -> None:
    card, first, last = layout.cards[seat], layout.slot(seat, 0), layout.slot(seat, HAND_SLOTS - 1)
    plates.plate(canvas, card, colour)
    size, above = (21, 10) if card.h < 110 else (28, 16)
    canvas.text(role.name, (first.left + 6, first.top - above), size, last.right - first.left, align=0)
    for index in range(HAND_SLOTS if with_tiles else 0):
        plates.well(canvas, layout.slot(seat, index).inflate(-12, -12), mix(colour, PAPER_SHADE, 0.6))


def draw_players(canvas: Canvas, layout: Layout, picture: Picture, roles: Sequence[Role], with_tiles: bool) -> None:
    for seat, role in enumerate(roles):
        active = seat == picture.turn
        portrait(canvas, role, layout.portrait(seat) - (0, 3 * active * abs(canvas.sway(1.6))), 82 if active else 70)
        if not with_tiles:
            _draw_progress(canvas, layout, seat, picture.board.doodlers[seat], role)


def _draw_progress(canvas: Canvas, layout: Layout, seat: int, doodler: Doodler, role: Role) -> None:
    """With no tiles to hold, the card shows the way to the crown: a step for each row."""
    track = layout.slot(seat, 0).union(layout.slot(seat, HAND_SLOTS - 1))
    rows, reached = layout.ramp.rows, doodler.place[0] if doodler.place else 0
    width = (track.w - 56) / rows
    for row in range(rows):
        height = 18 + 26 * row / (rows - 1)
        step = track.move_to(x=track.x + 6 + row * width, w=width - 4, h=height, bottom=track.bottom - 12)
        plates.well(canvas, step, role.character.colour if row < reached else PAPER_SHADE, 6)
    canvas.sprite("props/crown", (track.right - 26, track.centery - 4), 46)


def draw_hands(canvas: Canvas, layout: Layout, picture: Picture, playable: Collection[str], armed: str) -> None:
    for seat, doodler in enumerate(picture.board.doodlers):
        sorts, more = doodler.shown_hand()
        for index, (tile, count) in enumerate(sorts):
            slot, lively = layout.slot(seat, index), seat == picture.turn and tile.name in playable
            raised = lively and tile.name == armed
            at = Vector2(slot.center) - (0, -1 + lively * 2 * canvas.sway(1.3, index / 5))
            if raised:
                plates.plate(canvas, slot.inflate(2, -2).move(0, 4), YELLOW, 14)
            elif lively:
                plates.glow(canvas, slot.inflate(-20, -22).move_to(center=at), 12)
            canvas.put(tile_card(canvas, tile, CARD_TILE), at)
            if raised:
                canvas.sprite("icons/no", at + (26, -24), 26)
            if count > 1:
                plates.badge(canvas, str(count), at + (22, 20), 24, WHITE)
        if more:
            plates.badge(canvas, f"+{more}", layout.slot(seat, HAND_SLOTS - 1).center, 50, WHITE)


def draw_dice(canvas: Canvas, picture: Picture, lifted: Collection[Die], pickable: Collection[Die]) -> None:
    for die in sorted(picture.dice, key=lambda die: die.lift + die.at.y):
        if die in lifted:
            plates.plate(canvas, box(die.at - (0, 3), die.size * 1.42), YELLOW, 18)
            die.draw(canvas, 8)
        elif die in pickable:
            canvas.put(canvas.haze((die.size * 1.7, die.size * 1.7), YELLOW_LIGHT, 1, 0.66), die.at - (0, 2))
            die.draw(canvas, 2 + 2 * canvas.sway(1.3, die.at.x / 500))
        else:
            die.draw(canvas)


def draw_bag(canvas: Canvas, layout: Layout, picture: Picture) -> None:
    at = layout.ramp.bag
    canvas.shadow(at + (4, 40), 96)
    canvas.put(canvas.art("props/bag", 92), at, angle=picture.bag_tilt)
    plates.badge(canvas, str(picture.bag), at + (34, 28), 32)
