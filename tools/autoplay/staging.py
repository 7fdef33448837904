"""Opens a game at a wanted moment, for the tour and the tests."""

from collections.abc import Callable

from game.levels.level import Level
from game.match import Match, Player
from game.rules import Move, Setup, State
from game.rules.events import Events
from game.slices import finish
from game.storage.record import Record, encode
from game.ui.scenes import routes
from tools.autoplay.driver import Driver

Wanted = Callable[[State, Move, Events], bool]


def stage(driver: Driver, level: Level, variant: str, players: list[Player], wanted: Wanted) -> Move:
    """Opens a game just before the first move that is wanted, and returns that move."""
    for seed in range(500):
        dealt = level.dealt(seed)
        match = Match(Setup(dealt.board, variant, len(players)), players, seed)
        while match.state.winner is None and len(match.moves) < 600:
            state = match.state
            length = len(match.moves)
            kind = ("medium", "easy", "random")[seed % 3]
            move = match.chance_move() if state.chance else finish(driver.services.bots.think(kind, state, length))
            events = match.play(move)
            while match.state.chance:
                events += match.play(match.chance_move())
            if match.asks_a_person(state) and wanted(state, move, events):
                match.rewind(length)
                match.undone = []
                record = Record(dealt, match)
                file = driver.services.records.new_file(record)
                file.write(encode(record))
                driver.go.to(routes.StoredGame(record, file.path))
                driver.settle()
                return move
    raise LookupError("no game came to such a move")


def has(kind: type, **fields: object) -> Wanted:
    return lambda state, move, events: any(
        isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        for event in events
    )


def people(count: int) -> list[Player]:
    return [Player("")] * count


def classic(driver: Driver, game: str) -> Level:
    return driver.services.library.entries("doodle" if game == "doodle" else "quack")[0].level
