"""Names the reason why a move is not among the legal ones. It never decides whether one is."""

from collections import Counter

from game.rules.doodle.board import DoodleState, number_at, reach, tile_at
from game.rules.doodle.dice import VALUE
from game.rules.doodle.legal import foes_above
from game.rules.moves import CHANCE_VERBS, Move
from game.rules.refusals import Refusal


def refusal(state: DoodleState, move: Move) -> Refusal:
    if state.winner is not None:
        return Refusal.GAME_OVER
    if state.over:
        return Refusal.PUZZLE_LOST
    if state.chance:
        return _chance(state, move)
    if move.verb in CHANCE_VERBS:
        return Refusal.NO_CHANCE
    if state.bounce:
        return _free_jump(state, move) if move.verb == "bounce" else Refusal.MUST_BOUNCE
    if move.verb in ("bounce", "stay"):
        return Refusal.NOT_BOUNCING
    if state.phase == "bumped":
        return Refusal.BUMPED
    if move.tile:
        return _tile(state, move)
    if move.verb in ("roll", "stop"):
        if state.roll:
            return Refusal.ROLL_ON_TABLE
        return Refusal.NO_DICE_LEFT if move.verb == "roll" else Refusal.MUST_ROLL
    return _dice_action(state, move) if state.roll else Refusal.NO_ROLL


def _chance(state: DoodleState, move: Move) -> Refusal:
    if state.turning:
        return Refusal.NOT_UNTURNED if move.verb == "turn" else Refusal.TURN_NEXT
    if state.draws:
        if move.verb != "draw":
            return Refusal.DRAW_NEXT
        return Refusal.KIND_ONLY if state.ramp.hidden_backs else Refusal.NOT_IN_BAG
    if move.verb != "dice":
        return Refusal.DICE_NEXT
    return Refusal.FIXED_DICE if state.ramp.puzzle else Refusal.IMPOSSIBLE_ROLL


def _dice_action(state: DoodleState, move: Move) -> Refusal:
    match move.verb:
        case "fall":
            return Refusal.HAS_ACTION
        case "jump" | "shoot" if not number_at(state.strips, move.cell):
            return Refusal.NO_PAD
        case "jump":
            if move.cell not in reach(state.strips, state.doodlers[state.turn]):
                return Refusal.OUT_OF_REACH
            if _is_barred(state, move):
                return Refusal.OCCUPIED_PAD
            adds_up = sum(VALUE.get(face, 0) for face in move.dice) == number_at(state.strips, move.cell)
            in_order = adds_up and all(face in VALUE for face in move.dice)
            return Refusal.WRONG_SUM if _showing(state, move) and not in_order else Refusal.DICE_NOT_SHOWING
        case "shoot":
            tile = tile_at(state.strips, move.cell)
            if not tile or tile.effect != "foe":
                return Refusal.NO_TARGET
            if move.cell not in dict(foes_above(state)):
                return Refusal.NOT_BELOW
            return Refusal.WRONG_DISTANCE if _showing(state, move) else Refusal.DICE_NOT_SHOWING
    return _strip(state, move) if move.verb in state.roll else Refusal.SYMBOL_NOT_SHOWING


def _tile(state: DoodleState, move: Move) -> Refusal:
    tile = next((tile for tile in state.hands[state.turn] if tile.name == move.tile), None)
    if tile is None:
        return Refusal.NOT_HELD
    if move.verb == "shield" and tile.effect == "shield":
        return Refusal.NO_FALL
    if move.verb == "jump" and tile.effect == "fly":
        return _free_jump(state, move)
    if move.verb not in tile.rewards:
        return Refusal.WRONG_TILE
    return Refusal.NO_ROLL if move.verb == "again" else _strip(state, move)


def _free_jump(state: DoodleState, move: Move) -> Refusal:
    if not number_at(state.strips, move.cell):
        return Refusal.NO_PAD
    return Refusal.OCCUPIED_PAD if _is_barred(state, move) else Refusal.NO_ARROW


def _is_barred(state: DoodleState, move: Move) -> bool:
    others = [place for seat, place in enumerate(state.doodlers) if seat != state.turn]
    return not state.ramp.pushing and move.cell in others


def _strip(state: DoodleState, move: Move) -> Refusal:
    if not 0 < move.row <= len(state.strips):
        return Refusal.NO_STRIP
    if move.verb == "shift":
        return Refusal.SHIFTED_FULLY
    return Refusal.TOP_STRIP if move.row == len(state.strips) else Refusal.OCCUPIED_STRIP


def _showing(state: DoodleState, move: Move) -> bool:
    return Counter(move.dice) <= Counter(state.roll)
