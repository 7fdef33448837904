"""Moves, and the notation in which records write them."""

import re
from typing import Literal, NamedTuple

Cell = tuple[int, int]
"""Row and column, counted from 1 at the bottom left of a centred strip."""

Face = int | str
"""What a die shows: a numbered die's pips, a symbol (`s1`, `shift`), or a colour."""

Verb = Literal[
    "roll", "stop", "dice", "draw", "turn", "jump", "shoot", "shift", "remove", "again",
    "bounce", "stay", "fall", "shield"
]  # fmt: skip

CHANCE_VERBS: tuple[Verb, ...] = ("dice", "draw", "turn")

LEFT = -1
RIGHT = 1
NOWHERE: Cell = (0, 0)


class Move(NamedTuple):
    """A verb, what it acts on, and what pays for it. `str(move)` is its notation."""

    verb: Verb
    cell: Cell = NOWHERE
    dice: tuple[Face, ...] = ()
    row: int = 0
    step: int = 0
    tile: str = ""
    """The kept tile that is played instead of dice; for `draw` and `turn`, the tile that chance gives."""

    def __str__(self) -> str:
        cell = f"{self.cell[0]},{self.cell[1]}"
        dice = " ".join(map(str, self.dice))
        use = f"use {self.tile} " if self.tile else ""
        match self.verb:
            case "dice":
                return f"dice {dice}"
            case "draw" | "turn":
                return f"{self.verb} {self.tile}"
            case "shield":
                return f"use {self.tile}"
            case "jump" if self.tile:
                return f"{use}{cell}"
            case "jump" | "shoot":
                return f"{self.verb} {cell} with {dice}"
            case "bounce":
                return f"bounce {cell}"
            case "shift":
                return f"{use}shift {self.row} {'left' if self.step == LEFT else 'right'}"
            case "remove":
                return f"{use}remove {self.row}"
            case _:
                return f"{use}{self.verb}"


ROLL = Move("roll")
STOP = Move("stop")
AGAIN = Move("again")
STAY = Move("stay")
FALL = Move("fall")

_NUMBER = re.compile(r"[0-9]{1,3}")
_CELL = re.compile(r"([0-9]{1,3}),([0-9]{1,3})")


def parse_move(text: str) -> Move:
    """The move that `text` names, legal or not. Raises ValueError if it names none."""
    move = _parse(text.lower().split())
    if move is None:
        raise ValueError("this is not a move; moves look like 'roll', 'jump 3,2 with 1 4' or 'shift 4 left'")
    return move


def _parse(words: list[str]) -> Move | None:
    match words:
        case ["roll" | "stop" | "stay" | "fall" as word]:
            return {"roll": ROLL, "stop": STOP, "stay": STAY, "fall": FALL}[word]
        case ["dice", *faces] if faces:
            return Move("dice", dice=_faces(faces))
        case ["draw", tile]:
            return Move("draw", tile=tile)
        case ["turn", tile]:
            return Move("turn", tile=tile)
        case ["jump", place, "with", *faces] if faces and (cell := _cell(place)):
            return Move("jump", cell, _faces(faces))
        case ["shoot", place, "with", face] if cell := _cell(place):
            return Move("shoot", cell, _faces([face]))
        case ["bounce", place] if cell := _cell(place):
            return Move("bounce", cell)
        case ["use", tile]:
            return Move("shield", tile=tile)
        case ["use", tile, place] if cell := _cell(place):
            return Move("jump", cell, tile=tile)
        case ["use", tile, *symbol]:
            return _symbol(symbol, tile)
    return _symbol(words, "")


def _symbol(words: list[str], tile: str) -> Move | None:
    match words:
        case ["shift", row, "left" | "right" as side] if _NUMBER.fullmatch(row):
            return Move("shift", row=int(row), step=LEFT if side == "left" else RIGHT, tile=tile)
        case ["remove", row] if _NUMBER.fullmatch(row):
            return Move("remove", row=int(row), tile=tile)
        case ["again"]:
            return Move("again", tile=tile)
    return None


def _cell(word: str) -> Cell | None:
    found = _CELL.fullmatch(word)
    return (int(found[1]), int(found[2])) if found else None


def _faces(words: list[str]) -> tuple[Face, ...]:
    return tuple(int(word) if _NUMBER.fullmatch(word) else word for word in words)
