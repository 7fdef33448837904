"""The targets beside the ramp: the tray and its dice, the kept tiles, and the big buttons."""

from functools import partial
from itertools import product

from pygame import FRect

from game.rules import Move
from game.rules.doodle.tiles import REWARDS
from game.rules.moves import AGAIN, FALL, ROLL, STAY, STOP
from game.ui.doodle import lines
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.layout import HAND_SLOTS, Layout
from game.ui.doodle.shown import Shown
from game.ui.doodle.tiles import LOOKS
from game.ui.kit.controls.buttons import Action, card, suggest
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import box, grid
from game.ui.play.big_buttons import move_button
from game.ui.play.dice.faces import flat_face
from game.ui.play.dice.rolling import ROOM
from game.ui.play.view import Offer

_BUTTON_GAP = 12
_LARGE_BUTTON = 100
_CAPTION_HEIGHT = 34


def tray(picker: Picker, layout: Layout) -> Target:
    """It throws the first roll, which must be made anyway. Later, a click on a stale die must not cause a fall."""
    target = Target("tray", layout.felt, None, finger=(layout.felt.centerx, layout.felt.bottom - 6))
    if ROLL in picker.offer.moves and picker.state.phase == "opening":
        target.act = partial(picker.offer.choose, ROLL)
        target.move = ROLL
    else:
        target.why_not = lines.PICK_DICE if picker.state.roll else lines.STALE_DICE
    return target


def dice(picker: Picker, shown: Shown) -> list[Target]:
    return [
        Target(f"die {index}", box(die.at, die.size * ROOM), partial(picker.pick, index))
        for index, die in zip(picker.pickable, shown.unspent, strict=False)
    ]


def kept_tiles(picker: Picker, layout: Layout) -> list[Target]:
    if not picker.offer.moves:
        return []
    state = picker.state
    targets = []
    for index, (tile, _) in enumerate(picker.hand.sorts):
        move = next((move for move in picker.offer.moves if move.tile == tile.name), None)
        look = LOOKS[tile.kind]
        target = Target(f"tile {tile.name}", layout.slot(state.turn, index), None, look.name, why_not=look.explanation)
        if move and move.verb == "shield":
            target.act = partial(picker.offer.choose, move)
            target.move = move
        elif move:
            target.act = partial(picker.arm, tile.name, move.verb)
        elif tile.effect == "fly" and not state.bounce and state.phase != "bumped":
            target.why_not = lines.NO_FLIGHT
        targets.append(target)
    if picker.hand.more:
        last_slot = layout.slot(state.turn, HAND_SLOTS - 1)
        targets.append(Target("more tiles", last_slot, picker.turn_page, lines.MORE_TILES, repeats=True))
    return targets


def big_buttons(picker: Picker, layout: Layout) -> list[Target]:
    """One to go on and one to halt; or, for an armed UFO or monster, what it can be played for."""
    moves = picker.offer.moves
    verbs_of_armed_tile = [move.verb for move in moves if picker.armed and move.tile == picker.armed]
    if rewards := [verb for verb in REWARDS if verb in verbs_of_armed_tile]:
        places = grid(layout.controls, len(rewards), 1, _BUTTON_GAP)
        return [_reward(picker, verb, rect) for verb, rect in zip(rewards, places, strict=True)]
    left, right = grid(layout.controls, 2, 1, _BUTTON_GAP)
    if picker.state.ramp.puzzle and STAY in moves:
        # The right is Undo's place: whoever clicked Undo again and again would else undo and stay for ever.
        return [move_button(STAY, left, picker.offer)]
    go = move_button(next((move for move in moves if move.verb == "shield"), ROLL), left, picker.offer)
    halt = move_button(next((move for move in (FALL, STAY) if move in moves), STOP), right, picker.offer)
    for button in (go, halt):
        button.why_not = _what_comes_first(picker)
    if symbol := next((move.verb for move in moves if move.verb in REWARDS and not move.tile), None):
        go = _symbol_die_button(picker, symbol, left)
    return [go, halt]


def warm_up(canvas: Canvas, layout: Layout) -> None:
    """Each big button takes a third of a frame to paint, and two often change at once."""
    left, right = grid(layout.controls, 2, 1, _BUTTON_GAP)
    offer = Offer((ROLL, STOP, FALL, STAY), lambda move: None)
    buttons = [move_button(move, left if move == ROLL else right, offer) for move in offer.moves]
    for (symbol, name), chosen in product(lines.SYMBOL_NAMES.items(), (False, True)):
        buttons.append(symbol_button(symbol, left, symbol, lambda: None, name, chosen))
    unseen = canvas.sheet((1, 1), canvas.scale)
    for button in buttons:
        assert button.paint
        button.paint(unseen, Look())


def _what_comes_first(picker: Picker) -> Line:
    if picker.state.bounce:
        return lines.BOUNCE
    return lines.USE_ROLL if picker.state.roll else lines.ROLL_FIRST


def _symbol_die_button(picker: Picker, symbol: str, rect: FRect) -> Target:
    """The same as a click on the die."""
    act = partial(picker.pick, picker.symbol_index)
    chosen = picker.symbol_index in picker.picked and symbol != "again"
    target = suggest(symbol_button(symbol, rect, symbol, act, lines.SYMBOL_NAMES[symbol], chosen))
    if symbol == "again":
        target.move = AGAIN
    return target


def _reward(picker: Picker, verb: str, rect: FRect) -> Target:
    key = f"reward {verb}"
    label = lines.SYMBOL_NAMES[verb]
    if verb != "again":
        return symbol_button(key, rect, verb, partial(picker.choose_reward, verb), label, verb == picker.reward)
    move = Move("again", tile=picker.armed)
    target = suggest(symbol_button(key, rect, verb, partial(picker.offer.choose, move), label))
    target.move = move
    return target


def symbol_button(key: str, rect: FRect, symbol: str, act: Action, label: Line, chosen: bool = False) -> Target:
    """It looks like the die's face. A large one has its name too."""
    caption = _CAPTION_HEIGHT if rect.h > _LARGE_BUTTON else 0

    def paint(canvas: Canvas, area: FRect) -> None:
        size = round(min(area.w, area.h - caption) * 0.72)
        canvas.put(flat_face(canvas, symbol, size), (area.centerx, area.centery - caption / 2 - 1))
        if caption:
            canvas.text(label, (area.centerx, area.bottom - 25), 26, area.w - 16)

    return card(key, rect, (symbol, label), paint, act, label, lively=True, chosen=chosen)
