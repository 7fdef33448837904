"""Quack in words, and as a trace."""

from game.rules import State
from game.rules.events import Event
from game.rules.quack import events
from game.rules.quack.board import VARIANTS, QuackState
from game.rules.setup import Board


def sentence(event: Event, name: str) -> str:
    match event:
        case events.Placed(colour=colour, frogs=frogs):
            return f"{name} puts {_frogs(frogs)} on {colour}."
        case events.Dived():
            return f"One of {name}'s frogs dives."
        case events.TookBack(colour=colour, frogs=frogs):
            return f"{name} takes {_frogs(frogs)} from {colour}."
        case events.Cleared(colour=colour):
            return f"The frogs on {colour} dive."
    raise NotImplementedError(event)


def _frogs(count: int) -> str:
    return "a frog" if count == 1 else f"{count} frogs"


def position(state: State) -> dict[str, object]:
    assert isinstance(state, QuackState)
    return {"frogs": state.frogs, "taken": sorted(state.taken)}


def distinct_variants(board: Board) -> list[str]:
    return list(VARIANTS)
