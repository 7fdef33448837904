"""What the player has picked so far: dice or a tile, which narrow the legal moves down."""

from collections import Counter
from dataclasses import dataclass, field

from game.rules import Move
from game.rules.doodle.board import DoodleState
from game.rules.doodle.dice import VALUE
from game.rules.doodle.legal import without_traps
from game.rules.doodle.tiles import Tile
from game.rules.moves import AGAIN, Cell, Face
from game.ui.doodle import lines
from game.ui.doodle.shown import Doodler, Picture
from game.ui.kit.text.words import Line
from game.ui.play.dice.die import Die
from game.ui.play.view import Offer


@dataclass
class Picker:
    state: DoodleState
    offer: Offer
    picture: Picture
    adds: bool
    """The player adds up without help: pads stay dark, and only the exact dice pay for one."""
    picked: list[Die] = field(default_factory=list)
    armed: str = ""
    """The kept tile that is about to be played."""
    reward: str = ""
    """What an armed UFO or monster is to be played for."""
    tried: Cell | None = None
    """The pad that the picked dice did not add up to."""

    def __post_init__(self) -> None:
        with_dice = {move.verb for move in self.offer.moves if not move.tile}
        if with_dice in ({"shift"}, {"remove"}):
            self.picked = [self.symbol_die]  # There is nothing else to do with this roll.

    @property
    def symbol_die(self) -> Die:
        return self.picture.dice[-1]

    @property
    def doodler(self) -> Doodler:
        return self.picture.board.doodlers[self.state.turn]

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(die.face for die in self.picture.dice if die in self.picked)

    @property
    def pickable(self) -> list[Die]:
        return self.picture.unspent if self.offer.moves and self.state.roll and not self.state.bounce else []

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.offer.moves if self._fits(move)]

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
        verbs = {move.verb for move in self.offer.moves if not move.tile}
        if self.armed:
            return lines.SYMBOL_RULES.get(self.reward)
        if not verbs:
            return None
        if self.state.bounce:
            return lines.BOUNCE
        if verbs == {"fall"} and self.state.roll:
            return lines.NOTHING_FITS
        if verbs in ({"shift"}, {"remove"}):
            return lines.MUST_USE[verbs.pop()]
        if self.faces in (("shift",), ("remove",)):
            return lines.SYMBOL_RULES[str(self.faces[0])]
        if not (verbs & {"jump", "shoot"} and all(face in VALUE for face in self.faces)):
            return None
        if self.adds:
            return lines.THEN_THE_PAD if self.picked else lines.PICK_DICE
        if self.picked and not self.moves:
            return lines.no_pad_for(sum(VALUE[face] for face in self.faces))
        return lines.NO_SHOT if "shoot" in verbs else None

    def _fits(self, move: Move) -> bool:
        if self.armed or move.tile:
            return move.tile == self.armed and move.verb in ("jump", self.reward)
        picked, needed = Counter(self.faces), Counter(move.dice or (move.verb,))
        # A ramp lined with arrows would drown the pads, so they wait until the symbol die is picked.
        exactly = move.verb in ("shift", "remove") or (self.adds and bool(move.dice))
        return picked == needed if exactly else picked <= needed

    def dice_for(self, move: Move) -> list[Die]:
        """The dice that a move would spend; of equal ones, those that are picked."""
        free, dice = [*self.picked, *(die for die in self.picture.unspent if die not in self.picked)], []
        for face in () if move.tile else move.dice or (move.verb,):
            if die := next((die for die in free if die.face == face), None):
                free.remove(die)
                dice.append(die)
        return dice

    def pick(self, die: Die) -> None:
        self.armed, self.tried = "", None
        if die in self.picked:
            self.picked.remove(die)
        elif die.face == "again" and AGAIN in self.offer.moves:
            self.offer.choose(AGAIN)
        else:
            # A symbol never adds up with anything, so picking one starts afresh, and so does picking after one.
            together = die.face in VALUE and all(face in VALUE for face in self.faces)
            self.picked = [*self.picked, die] if together else [die]

    def arm(self, name: str, reward: str) -> None:
        """A second click puts the tile back."""
        self.picked, self.tried = [], None
        self.armed, self.reward = "" if name == self.armed else name, reward
        self._turn_to(name)

    def lead_to(self, move: Move) -> None:
        self.picked, self.tried = self.dice_for(move), None
        self.armed, self.reward = ("", "") if move.verb == "shield" else (move.tile, move.verb)
        self._turn_to(move.tile)

    def _turn_to(self, name: str) -> None:
        while name and all(tile.name != name for tile, _ in self.doodler.shown_hand()[0]):
            self.doodler.page += 1
