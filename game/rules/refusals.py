"""Why a move is not allowed."""

from enum import Enum

from game.rules.moves import Move


class Refusal(Enum):
    GAME_OVER = "the game is already won"
    PUZZLE_LOST = "the puzzle's one turn is over"
    DICE_NEXT = "the dice come next"
    DRAW_NEXT = "a tile must be drawn next"
    TURN_NEXT = "the tile that was taken must be turned over next"
    NO_CHANCE = "it is the player's move, not that of the dice or the bag"
    IMPOSSIBLE_ROLL = "the dice in play cannot show this (numbered dice are written rising, then the symbol die)"
    NOT_IN_BAG = "that tile is not in the bag"
    KIND_ONLY = "with hidden backs a draw names only the kind, and one that is in the bag"
    NOT_UNTURNED = "no tile of that name and of the kind that was taken is left to turn over"
    FIXED_DICE = "a puzzle's roll shows its unspent dice unchanged (the numbers rising, then the symbol)"
    OTHER_GAME = "this game has no such move"
    MUST_ROLL = "the first roll of a turn cannot be skipped"
    NO_DICE_LEFT = "all dice are spent"
    NO_ROLL = "there is no roll on the table"
    ROLL_ON_TABLE = "the roll on the table must be used first"
    HAS_ACTION = "a player who has a dice action cannot fall"
    MUST_BOUNCE = "the player must first bounce or stay"
    NOT_BOUNCING = "the Doodler has not just landed on a spring or trampoline"
    BUMPED = "after hitting a UFO or monster from below, the player can only fall or use a shield"
    NO_PAD = "there is no pad there"
    OUT_OF_REACH = "that pad is out of reach"
    OCCUPIED_PAD = "that pad holds another Doodler, and this level has no pushing"
    NO_ARROW = "none of the tile's arrows points at that pad"
    DICE_NOT_SHOWING = "the roll does not show those dice (numbered dice are written rising, then the symbol die)"
    WRONG_SUM = "those dice do not add up to the pad's number"
    NO_TARGET = "there is no UFO or monster there"
    NOT_BELOW = "a shot needs the Doodler on a pad in the column below"
    WRONG_DISTANCE = "the die must show exactly the difference in rows"
    SYMBOL_NOT_SHOWING = "the symbol die does not show that"
    NO_STRIP = "there is no such row"
    SHIFTED_FULLY = "that strip cannot move further that way"
    TOP_STRIP = "the top strip cannot be removed"
    OCCUPIED_STRIP = "a strip with a Doodler cannot be removed"
    NOT_HELD = "the player does not hold that tile"
    WRONG_TILE = "that tile cannot do this"
    NO_FALL = "a shield works only instead of a fall from a pad"


class IllegalMove(ValueError):
    """Raised by `apply` for a move that the rules do not allow."""

    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"'{move}' is not allowed: {reason.value}")
        self.move = move
        self.reason = reason
