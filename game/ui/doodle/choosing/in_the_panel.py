"""The targets beside the ramp: the tray and its dice, the kept tiles, and the big buttons."""

from functools import partial

from pygame import FRect

from game.rules import Move
from game.rules.doodle.tiles import REWARDS
from game.rules.moves import AGAIN, FALL, ROLL, STAY, STOP
from game.ui.doodle import lines
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.layout import HAND_SLOTS, Layout
from game.ui.doodle.tiles import LOOKS
from game.ui.kit.controls.buttons import Action, card, suggest
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import grid
from game.ui.play.big_buttons import move_button
from game.ui.play.dice.faces import flat_face


def tray(picker: Picker, layout: Layout) -> Target:
    """It throws the first roll, which must be made anyway. Later, a click on a stale die must not cause a fall."""
    if ROLL in picker.offer.moves and picker.state.phase == "opening":
        return Target("tray", layout.felt, partial(picker.offer.choose, ROLL), move=ROLL)
    return Target("tray", layout.felt, None, why_not=lines.PICK_DICE if picker.state.roll else lines.STALE_DICE)


def dice(picker: Picker, layout: Layout) -> list[Target]:
    indexes = map(picker.picture.dice.index, picker.pickable)
    return [Target(f"die {i}", layout.dice[i], partial(picker.pick, picker.picture.dice[i])) for i in indexes]


def kept_tiles(picker: Picker, layout: Layout) -> list[Target]:
    if not picker.offer.moves:
        return []
    seat, doodler, targets = picker.state.turn, picker.doodler, []
    sorts, more = doodler.shown_hand()
    for index, (tile, _) in enumerate(sorts):
        move, look = next((move for move in picker.offer.moves if move.tile == tile.name), None), LOOKS[tile.kind]
        target = Target(f"tile {tile.name}", layout.slot(seat, index), None, look.name, why_not=look.explanation)
        if move and move.verb == "shield":
            target.act, target.move = partial(picker.offer.choose, move), move
        elif move:
            target.act = partial(picker.arm, tile.name, move.verb)
        elif tile.effect == "fly" and not picker.state.bounce and picker.state.phase != "bumped":
            target.why_not = lines.NO_FLIGHT
        targets.append(target)
    if more:
        turn_page = partial(setattr, doodler, "page", doodler.page + 1)
        targets.append(Target("more tiles", layout.slot(seat, HAND_SLOTS - 1), turn_page, lines.MORE_TILES))
    return targets


def big_buttons(picker: Picker, layout: Layout) -> list[Target]:
    """One to go on and one to halt; or, for an armed UFO or monster, what it can be played for."""
    offer, state = picker.offer, picker.state
    armed = [move.verb for move in offer.moves if picker.armed and move.tile == picker.armed]
    if rewards := [verb for verb in REWARDS if verb in armed]:
        return list(map(partial(_reward, picker), rewards, grid(layout.controls, len(rewards), 1, 10)))
    left, right = grid(layout.controls, 2, 1, 14)
    go = move_button(next((move for move in offer.moves if move.verb == "shield"), ROLL), left, offer)
    halt = move_button(next((move for move in (FALL, STAY) if move in offer.moves), STOP), right, offer)
    go.why_not = lines.BOUNCE if state.bounce else lines.USE_ROLL if state.roll else lines.ROLL_FIRST
    halt.why_not = go.why_not
    if symbol := next((move.verb for move in offer.moves if move.verb in REWARDS and not move.tile), None):
        act, chosen = partial(picker.pick, picker.symbol_die), picker.symbol_die in picker.picked
        go = suggest(symbol_button(symbol, left, symbol, act, lines.SYMBOL_NAMES[symbol], chosen))
        go.move = AGAIN if symbol == "again" else None
    return [go, halt]


def _reward(picker: Picker, verb: str, rect: FRect) -> Target:
    key, label = f"reward {verb}", lines.SYMBOL_NAMES[verb]
    if verb != "again":
        return symbol_button(key, rect, verb, partial(setattr, picker, "reward", verb), label, verb == picker.reward)
    move = Move("again", tile=picker.armed)
    target = suggest(symbol_button(key, rect, verb, partial(picker.offer.choose, move), label))
    target.move = move
    return target


def symbol_button(key: str, rect: FRect, symbol: str, act: Action, label: Line, chosen: bool = False) -> Target:
    """It looks like the die's face. A large one has its name too."""
    caption = 34 if rect.h > 100 else 0

    def face(canvas: Canvas, area: FRect) -> None:
        size = round(min(area.w, area.h - caption) * 0.72)
        canvas.put(flat_face(canvas, symbol, size), (area.centerx, area.centery - caption / 2 - 1))
        if caption:
            canvas.text(label, (area.centerx, area.bottom - 25), 26, area.w - 16)

    return card(key, rect, (symbol, label), face, act, label, lively=True, chosen=chosen)
