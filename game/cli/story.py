"""Tells a game in words, from the events of its moves."""

from collections.abc import Iterator

from game import rules
from game.cli.games import REPORTS, Report
from game.rules.events import Event, Lost, Rolled, Stopped, TurnBegan, Won
from game.storage.record import Record


def tell(record: Record) -> Iterator[str]:
    match = record.match
    setup = match.setup
    names = [_printable(player.name) or f"Player {seat + 1}" for seat, player in enumerate(match.players)]
    report = REPORTS[setup.game]
    yield f"{report.title} ({setup.variant}): {', '.join(names)}. {names[setup.first]} starts."
    for number, (state, move) in enumerate(zip(match.states, match.moves, strict=False), 1):
        _, events = rules.apply(state, move)
        sentences = [_sentence(report, event, names[event.seat]) for event in events]
        if sentences:
            yield f"{number:4}  {' '.join(sentences)}"
    if not match.state.over:
        yield f"The game is not over: {names[match.state.turn]} is to play."


def _sentence(report: Report, event: Event, name: str) -> str:
    match event:
        case Rolled(dice=dice):
            return f"{name} rolls {' '.join(map(str, dice))}."
        case Stopped():
            return f"{name} stops."
        case TurnBegan():
            return f"{name} is next."
        case Won():
            return f"{name} wins!"
        case Lost():
            return "The turn is over, and the puzzle is lost."
    return report.sentence(event, name)


def _printable(name: str) -> str:
    """A name may hold any character, but must stay on its line."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in name)
