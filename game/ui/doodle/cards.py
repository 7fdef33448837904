"""The players' cards. Each is only as large as what it holds: a name, kept tiles, and the player's last turn."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Vector2, draw

from game.rules.doodle.tiles import Tile
from game.rules.moves import LEFT
from game.ui.doodle import pictograms
from game.ui.doodle.elastic_plate import elastic_plate
from game.ui.doodle.layout import HAND_SLOTS, PORTRAIT_WIDTH, Layout
from game.ui.doodle.pictograms import Card, DieFace, Icon, Labelled, Pictogram, Sign, draw_row, fitting_size, row_width
from game.ui.doodle.story import Act, Deed, Turn
from game.ui.doodle.tiles import picture, tile_card
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER, WHITE, YELLOW, mix, tint
from game.ui.kit.text.words import counted, shown
from game.ui.kit.viewport import box
from game.ui.play.characters import Role
from game.ui.play.portraits import portrait

CARD_TILE = 57

_PADDING = 10
_NAME_ONLY_HEIGHT = 56
_NAME_LINE = 27
_DEEDS_HEIGHT = 49
_SMALLEST_DEEDS = 0.9
"""Rather than shrink further than this, a turn is told in short."""
_WAITING_PORTRAIT = 66

_PLAIN_DEEDS = {
    Act.FALL: Labelled((Icon("icons/fall"),), shown("fell")),
    Act.MISS: Labelled((Icon("icons/sad"),), shown("no luck")),
    Act.BLACK_HOLE: Labelled((Icon("tiles/black_hole"),), shown("swallowed")),
    Act.BUMP: Labelled((Icon("icons/warning"),), shown("bumped")),
    Act.SHIELD: Labelled((Icon("tiles/shield"),), shown("saved")),
    Act.REMOVE: Labelled((DieFace("remove"),), shown("lifted strip")),
    Act.STOP: Labelled((Icon("icons/stop"),), shown("stopped")),
}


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


def turn_in_pictograms(turn: Turn, roles: Sequence[Role]) -> tuple[Pictogram, ...]:
    """Jumps that follow one another are counted together."""
    row: list[Pictogram] = []
    for plain_jumps, deeds in groupby(turn, key=_is_a_plain_jump):
        if plain_jumps:
            row.append(_jumps(len(list(deeds))))
        else:
            row += [_pictogram(deed, roles) for deed in deeds]
    return tuple(row)


def _in_short(turn: Turn, roles: Sequence[Role]) -> tuple[Pictogram, ...]:
    """For a crowded card: all jumps count together, and the closing stop goes without saying."""
    jumps = [deed for deed in turn if _is_a_plain_jump(deed)]
    row = []
    for deed in turn:
        if jumps and deed is jumps[0]:
            row.append(_jumps(len(jumps)))
        elif deed.act is not Act.STOP and not _is_a_plain_jump(deed):
            row.append(_pictogram(deed, roles))
    return tuple(row)


def _is_a_plain_jump(deed: Deed) -> bool:
    return deed.act is Act.JUMP and not deed.tile


def _jumps(count: int) -> Pictogram:
    return Labelled((Icon("icons/jump"),), counted("{count} jump", "{count} jumps", count))


def _pictogram(deed: Deed, roles: Sequence[Role]) -> Pictogram:
    tile: tuple[Pictogram, ...] = (Icon(picture(deed.tile)),) if deed.tile else ()
    match deed.act:
        case Act.JUMP:
            # Translators: a jump with a spring, rocket or other tile. Keep all these labels very short.
            return Labelled(tile, shown("free jump"))
        case Act.TAKE:
            return Labelled(tile, shown("took"))
        case Act.SHOT:
            return Labelled(tile, shown("shot"))
        case Act.PUSH:
            other = roles[deed.seat]
            parts = (Icon("icons/push"), pictograms.doodler(other.character, "pushed"))
            return Labelled(parts, shown("pushed {name}", name=other.name))
        case Act.SHIFT:
            arrow = Icon("icons/slide-left" if deed.step == LEFT else "icons/slide-right")
            return Labelled((arrow,), shown("slid strip"))
    return _PLAIN_DEEDS[deed.act]


def paint_waiting_card(
    canvas: Canvas, layout: Layout, seat: int, roles: Sequence[Role], hand: Collection[Tile], turn: Turn
) -> None:
    """The card of a player whose turn it is not."""
    room = layout.cards[seat]
    left = room.left + PORTRAIT_WIDTH
    width = room.right - _PADDING - left
    deeds = turn_in_pictograms(turn, roles)
    if row_width(canvas, deeds, _DEEDS_HEIGHT * _SMALLEST_DEEDS) > width:
        deeds = _in_short(turn, roles)
    deeds_size = fitting_size(canvas, deeds, _DEEDS_HEIGHT, width)
    tiles = _small_tiles(hand)
    tiles_size = fitting_size(canvas, tiles, _NAME_LINE if deeds else _NAME_ONLY_HEIGHT * 0.72, width * 0.6)
    tiles_width = row_width(canvas, tiles, tiles_size)
    name = canvas.letters(roles[seat].name, 20 if deeds else 26, width=width - tiles_width - 2 * _PADDING)
    name_width = name.width / canvas.scale + _PADDING
    content_width = max(row_width(canvas, deeds, deeds_size), name_width + tiles_width)
    card = room.move_to(w=PORTRAIT_WIDTH + content_width + _PADDING)
    if deeds:
        name_y = card.top + 2 + _NAME_LINE / 2
    else:
        # It is lower than the portrait, and so starts behind it.
        card = card.move_to(size=(card.w - PORTRAIT_WIDTH / 2, _NAME_ONLY_HEIGHT), midright=card.midright)
        name_y = card.centery - 3
    elastic_plate(canvas, card, room.w, PAPER)
    _paint_deeds(canvas, deeds, Vector2(left, card.top + _NAME_LINE + 2 + _DEEDS_HEIGHT / 2), deeds_size, roles[seat])
    canvas.put(name, (left + 3, name_y), anchor=(0, 0.5))
    draw_row(canvas, tiles, (left + name_width + tiles_width / 2, name_y), tiles_size)
    portrait(canvas, roles[seat], layout.portrait(seat), _WAITING_PORTRAIT)


def _paint_deeds(canvas: Canvas, deeds: Sequence[Pictogram], left: Vector2, size: float, role: Role) -> None:
    """Each on a patch of the player's colour, like the panels of a comic."""
    for deed in deeds:
        width = deed.width(canvas, size)
        middle = left + (width / 2, 0)
        patch = box(middle, (width - 3, _DEEDS_HEIGHT))
        pixels = [side * canvas.scale for side in patch]
        draw.rect(canvas.surface, mix(PAPER, role.character.colour, 0.2), pixels, border_radius=canvas.pixels(9))
        deed.draw(canvas, middle, size)
        left = left + (width, 0)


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
    name = canvas.letters(role.name, 30, width=max(1, room.right - left - 2 * _PADDING))
    named = sorts < HAND_SLOTS - 1
    if named:
        right += name.width / canvas.scale + 2.5 * _PADDING
    elastic_plate(canvas, room.move_to(w=right - room.left), room.w, tint(role.character.colour), glowing=True)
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
