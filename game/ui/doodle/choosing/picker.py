"""What the player has picked so far: dice or a tile, which narrow the legal moves down."""

from collections import Counter
from dataclasses import dataclass, field

from game.rules import Move
from game.rules.doodle.board import DoodleState
from game.rules.doodle.dice import VALUE, Dice
from game.rules.doodle.legal import without_traps
from game.rules.doodle.tiles import Tile
from game.rules.moves import AGAIN, Cell
from game.ui.doodle import lines
from game.ui.doodle.cards import HandPage, hand_page
from game.ui.doodle.sums import total
from game.ui.kit.text.words import Line
from game.ui.play.view import Offer

MOVES_A_STRIP = ("shift", "remove")


@dataclass
class Picker:
    state: DoodleState
    offer: Offer
    adds: bool
    """The player adds up without help: pads stay dark, and only the exact dice pay for one."""
    picked: list[int] = field(default_factory=list)
    """Indexes into the roll."""
    armed: str = ""
    """The kept tile that is about to be played."""
    reward: str = ""
    """What an armed UFO or monster is to be played for."""
    tried: Cell | None = None
    """The pad that the picked dice did not add up to."""
    asked: Move | None = None
    """A jump or shot that was clicked in a puzzle, and waits for the player to pick its dice."""
    page: int = 0
    """Of a hand with more sorts of tile than fit on the card."""

    def __post_init__(self) -> None:
        if self._only_symbol:
            self.picked = [self.symbol_index]

    @property
    def _verbs_without_a_tile(self) -> set[str]:
        return {move.verb for move in self.offer.moves if not move.tile}

    @property
    def _only_symbol(self) -> str:
        """A shift or remove, if there is nothing else to do with this roll."""
        return next((symbol for symbol in MOVES_A_STRIP if self._verbs_without_a_tile == {symbol}), "")

    @property
    def symbol_index(self) -> int:
        return len(self.state.roll) - 1

    @property
    def hand(self) -> HandPage:
        return hand_page(self.state.hands[self.state.turn], self.page)

    @property
    def faces(self) -> Dice:
        return tuple(self.state.roll[index] for index in sorted(self.picked))

    @property
    def only_numbers_picked(self) -> bool:
        return all(face in VALUE for face in self.faces)

    @property
    def pickable(self) -> range:
        if not self.offer.moves or self.state.bounce:
            return range(0)
        return range(len(self.state.roll))

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.offer.moves if self._fits(move)]

    def payments(self, move: Move) -> list[Move]:
        """The same jump or shot, with each set of dice that the picked ones still allow."""
        return [other for other in self.moves if other.dice and (other.verb, other.cell) == (move.verb, move.cell)]

    def leaves_the_dice_open(self, move: Move) -> bool:
        """Which dice to spend is what a puzzle is about, so there the game never chooses them."""
        return self.state.ramp.puzzle is not None and len(self.payments(move)) > 1

    @property
    def flights(self) -> dict[Cell, Tile]:
        """The pads that a kept tile could reach, so that a click on the pad can pick up the tile."""
        if self.armed or (self.adds and self.state.roll):
            return {}
        hand = {tile.name: tile for tile in self.state.hands[self.state.turn]}
        safe = without_traps(self.state, self.offer.moves)
        return {move.cell: hand[move.tile] for move in safe if move.tile and move.verb == "jump"}

    @property
    def remark(self) -> Line | None:
        """Why no pad is lit, or what to do with those that are."""
        verbs = self._verbs_without_a_tile
        if self.armed:
            return lines.SYMBOL_RULES.get(self.reward)
        if not verbs:
            return None
        if self.state.bounce:
            return lines.BOUNCE
        if verbs == {"fall"} and self.state.roll:
            return lines.NOTHING_FITS
        if self._only_symbol:
            return lines.MUST_USE[self._only_symbol]
        if not self.only_numbers_picked:
            return lines.SYMBOL_RULES.get(str(self.faces[0]))
        if not verbs & {"jump", "shoot"}:
            return None
        if self.adds:
            return lines.THEN_THE_PAD if self.picked else lines.PICK_DICE
        if self.picked and not self.moves:
            return lines.no_pad_for(total(self.faces))
        if self.asked:
            return lines.PICK_DICE
        return lines.NO_SHOT if "shoot" in verbs else None

    def _fits(self, move: Move) -> bool:
        if self.armed or move.tile:
            return move.tile == self.armed and move.verb in ("jump", self.reward)
        picked = Counter(self.faces)
        needed = Counter(move.dice or (move.verb,))
        # A ramp lined with arrows would drown the pads, so they wait until the symbol die is picked.
        exactly = move.verb in MOVES_A_STRIP or (self.adds and bool(move.dice))
        return picked == needed if exactly else picked <= needed

    def dice_for(self, move: Move) -> list[int]:
        """The dice that a move would spend; of equal ones, those that are picked."""
        if move.tile:
            return []
        needed = list(move.dice or (move.verb,))
        dice = []
        for index in dict.fromkeys([*self.picked, *range(len(self.state.roll))]):
            if self.state.roll[index] in needed:
                needed.remove(self.state.roll[index])
                dice.append(index)
        return dice

    def pick(self, index: int) -> None:
        """A second click puts the die back."""
        face = self.state.roll[index]
        self.armed = ""
        self.tried = None
        if face == "again" and AGAIN in self.offer.moves:
            self.offer.choose(AGAIN)
        elif index in self.picked:
            self.picked.remove(index)
        elif face in VALUE and self.only_numbers_picked:
            self.picked.append(index)
        else:
            self.picked = [index]  # A symbol never adds up with anything.
        if self.asked:
            self._pay_if_exact(self.asked)

    def _pay_if_exact(self, asked: Move) -> None:
        """Dice that cannot pay for the pad that asked for them are meant for another."""
        payments = self.payments(asked)
        exact = [move for move in payments if Counter(move.dice) == Counter(self.faces)]
        if exact or not payments:
            self.asked = None
        if exact:
            self.offer.choose(exact[0])

    def put_dice_back(self) -> None:
        self.picked = []
        self.tried = None
        self.asked = None

    def arm(self, name: str, reward: str) -> None:
        """A second click puts the tile back."""
        self.put_dice_back()
        self.armed = "" if name == self.armed else name
        self.reward = reward
        self._turn_to(name)

    def choose_reward(self, reward: str) -> None:
        self.reward = reward

    def turn_page(self) -> None:
        self.page += 1

    def lead_to(self, move: Move) -> None:
        self.picked = self.dice_for(move)
        self.tried = None
        self.asked = None
        self.armed = "" if move.verb == "shield" else move.tile
        self.reward = move.verb
        if move.tile:
            self._turn_to(move.tile)

    def _turn_to(self, name: str) -> None:
        while all(tile.name != name for tile, _ in self.hand.sorts):
            self.turn_page()
