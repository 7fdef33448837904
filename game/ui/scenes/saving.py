"""What happens after every move of a game or puzzle that is kept."""

from concurrent.futures import Future
from functools import partial

from game.storage.games import GameFile
from game.storage.record import Record, encode
from game.ui.scenes.services import Services


def save_game(services: Services, record: Record, file: GameFile) -> Future[None]:
    """Gives out the stickers that are due, and writes the record in the background."""
    services.collector.give(record)
    return services.saver.write(file, partial(file.write, encode(record)))
