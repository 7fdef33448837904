"""The players' cards. Each is only as large as what it holds: a name, kept tiles, and the player's last turn."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2, draw

from game.rules.doodle.tiles import Tile
from game.ui.doodle.deeds import turn_in_pictograms
from game.ui.doodle.layout import HAND_SLOTS, PORTRAIT_WIDTH, Layout
from game.ui.doodle.pictograms import Card, Pictogram, Sign, draw_row, fitting_size, row_width
from game.ui.doodle.story import Turn
from game.ui.doodle.tiles import tile_card
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, WHITE, YELLOW, mix, tint
from game.ui.play.characters import Role
from game.ui.play.portraits import portrait

CARD_TILE = 57

_PADDING = 10
_NAME_ONLY_HEIGHT = 56
_NAME_LINE = 27
_DEEDS_HEIGHT = 49
_HEIGHT_IN_TWO_ROWS = 37
_CARD_LIP = 8
_WAITING_PORTRAIT = 66


class HandPage(NamedTuple):
    sorts: list[tuple[Tile, int]]
    """The sorts of tile that fit on the card, each with its count."""
    more: int
    """How many other sorts there are."""


def hand_page(hand: Collection[Tile], page: int) -> HandPage:
    sorts = sorted(Counter(hand).items())
    if len(sorts) <= HAND_SLOTS:
        return HandPage(sorts, 0)
    room = HAND_SLOTS - 1
    return HandPage([sorts[(page * room + index) % len(sorts)] for index in range(room)], len(sorts) - room)


def paint_waiting_card(
    canvas: Canvas, layout: Layout, seat: int, roles: Sequence[Role], hand: Collection[Tile], turn: Turn
) -> None:
    """The card of a player whose turn it is not: name and tiles, and below them the last turn."""
    room = layout.cards[seat]
    left = room.left + PORTRAIT_WIDTH
    width = room.right - _PADDING - left
    tiles = _small_tiles(hand)
    tiles_size = fitting_size(canvas, tiles, _NAME_LINE if turn else _NAME_ONLY_HEIGHT * 0.72, width * 0.5)
    tiles_width = row_width(canvas, tiles, tiles_size)
    name = canvas.letters(
        roles[seat].name, 20 if turn else 26, width=min(width * 0.6, width - tiles_width - 2 * _PADDING)
    )
    name_width = name.width / canvas.scale + _PADDING
    heading_width = name_width + tiles_width
    rows = _deed_rows(canvas, turn, roles, width, heading_width)
    upper_width = heading_width + row_width(canvas, rows.upper, rows.size)
    card = room.move_to(w=PORTRAIT_WIDTH + max(upper_width, row_width(canvas, rows.lower, rows.size)) + _PADDING)
    if turn:
        name_y = card.top + 2 + _NAME_LINE / 2
    else:
        # It is lower than the portrait, and so starts behind it.
        card = card.move_to(size=(card.w - PORTRAIT_WIDTH / 2, _NAME_ONLY_HEIGHT), midright=card.midright)
        name_y = card.centery - 3
    plates.plate(canvas, card, PAPER)
    colour = mix(PAPER, roles[seat].character.colour, 0.2)
    _paint_deeds(canvas, rows.upper, Vector2(left + heading_width, card.top + 4), rows.size, colour)
    _paint_deeds(canvas, rows.lower, Vector2(left, card.bottom - _CARD_LIP - rows.size), rows.size, colour)
    canvas.put(name, (left + 3, name_y), anchor=(0, 0.5))
    draw_row(canvas, tiles, (left + name_width + tiles_width / 2, name_y), tiles_size)
    portrait(canvas, roles[seat], layout.portrait(seat), _WAITING_PORTRAIT)


class _DeedRows(NamedTuple):
    upper: Sequence[Pictogram]
    """Beside the name."""
    lower: Sequence[Pictogram]
    size: int


def _deed_rows(canvas: Canvas, turn: Turn, roles: Sequence[Role], width: float, heading_width: float) -> _DeedRows:
    """In one row, or in two if the pictograms are then larger."""
    deeds = turn_in_pictograms(turn, roles)
    options = [_DeedRows((), deeds, fitting_size(canvas, deeds, _DEEDS_HEIGHT, width))]
    if options[0].size >= _HEIGHT_IN_TWO_ROWS:
        return options[0]
    for split in range(1, len(deeds) // 2 + 1):
        upper_size = fitting_size(canvas, deeds[:split], _HEIGHT_IN_TWO_ROWS, width - heading_width)
        options.append(_DeedRows(deeds[:split], deeds[split:], fitting_size(canvas, deeds[split:], upper_size, width)))
        if options[-1].size == _HEIGHT_IN_TWO_ROWS:
            break
    return max(options, key=lambda option: option.size)


def _paint_deeds(canvas: Canvas, deeds: Sequence[Pictogram], top_left: Vector2, size: float, colour: str) -> None:
    """Each on a patch of the player's colour, like the panels of a comic."""
    for deed in deeds:
        panel = FRect(top_left, (deed.width(canvas, size), size))
        pixels = canvas.in_pixels(panel.inflate(-3, -1))
        draw.rect(canvas.surface, colour, pixels, border_radius=canvas.pixels(9))
        deed.draw(canvas, Vector2(panel.center), size)
        top_left = Vector2(panel.topright)


def _small_tiles(hand: Collection[Tile]) -> list[Pictogram]:
    row: list[Pictogram] = []
    for tile, count in sorted(Counter(hand).items()):
        row.append(Card(tile))
        if count > 1:
            row.append(Sign(str(count)))
    return row


def paint_playing_card(canvas: Canvas, layout: Layout, seat: int, role: Role, sorts: int) -> None:
    """The plate of the player whose turn it is: with room for so many sorts of tile, and the name if that fits too."""
    room = layout.cards[seat]
    left = layout.slot(seat, min(sorts, HAND_SLOTS)).left
    right = left + _PADDING / 2
    name = canvas.letters(role.name, 30, width=max(1, room.right - left - 3 * _PADDING))
    named = sorts < HAND_SLOTS - 1
    if named:
        right += name.width / canvas.scale + 2.5 * _PADDING
    card = room.move_to(w=right - room.left)
    plates.glow(canvas, card)
    plates.plate(canvas, card, tint(role.character.colour))
    if named:
        canvas.put(name, (left + _PADDING, room.centery - 3), anchor=(0, 0.5))


def draw_hand(canvas: Canvas, layout: Layout, seat: int, page: HandPage, playable: Collection[str], armed: str) -> None:
    for index, (tile, count) in enumerate(page.sorts):
        slot = layout.slot(seat, index)
        at = Vector2(slot.center)
        if tile.name == armed:
            plates.plate(canvas, slot.inflate(2, 2).move(0, 3), YELLOW, 14)
        elif tile.name in playable:
            at.y += 2 * canvas.sway(1.3, index / 5)
            plates.glow(canvas, slot.inflate(-20, -22).move_to(center=at), 12)
        canvas.put(tile_card(canvas, tile, CARD_TILE), at)
        if tile.name == armed:
            canvas.sprite("icons/no", at + (26, -24), 26)
        if count > 1:
            plates.badge(canvas, str(count), at + (22, 20), 24, WHITE)
    if page.more:
        plates.badge(canvas, f"+{page.more}", layout.slot(seat, HAND_SLOTS - 1).center, 50, WHITE)
