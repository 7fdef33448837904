"""Whether the family's page and an album open as fast after 20,000 games as after 20, and what they keep on disk."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import thread_time

from game import rules
from game.match import Match, Player, setup_for
from game.storage.album import FORMAT
from game.storage.family import Person
from game.storage.record import Record, encode
from game.ui.scenes import routes
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic

_NAMES = ("Mia", "Tom")
_FRAME = 1 / 60
_TRIES = 3


def run(quick: bool) -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    print("The album, in ms of processor time. Target: the same with many games as with 20")
    for games in (20, 2000 if quick else 20_000):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            print(f"  {games:,} games of the first release, for two people")
            person = _carry_over(home, games)
            size = (home / "people" / person.id / "album.json").stat().st_size
            print(f"    an album's file: {size:,} bytes; limit {FORMAT.most_bytes:,}")
            for title, route in (("the family's page", routes.Family()), ("an album", routes.Album(person.id))):
                least = min(_opening(home, route) for _ in range(_TRIES))
                print(f"    {title}, read and drawn: {least:.0f}", flush=True)


def _carry_over(home: Path, games: int) -> Person:
    driver = Driver(home)
    driver.until(lambda: driver.services.library.ready)
    _store_games(driver, games)
    people = [driver.services.people.add(name=name) for name in _NAMES]
    collector = driver.services.collector
    slices = [_timed(collector.search_on)]
    while collector.searching:
        slices.append(_timed(collector.search_on))
    stickers = collector.albums.of(people[0].id).stickers
    print(f"    counting them, once: {sum(slices):,.0f} for {stickers:,} stickers; longest slice {max(slices):.0f}")
    driver.close()
    return people[0]


def _store_games(driver: Driver, games: int) -> None:
    """One game under many seeds, since playing them all would take minutes."""
    level = classic(driver, "quack")
    players = [Player(name) for name in _NAMES]
    match = Match(setup_for(level.board, "classic", players), players, seed=0)
    while not match.state.over:
        match.play(match.chance_move() if match.state.chance else rules.legal_moves(match.state)[-1])
    folder = driver.services.records.folder
    folder.mkdir(parents=True)
    for seed in range(games):
        match.seed = seed
        (folder / f"{seed}.json").write_bytes(encode(Record(level, match)))


def _opening(home: Path, route: routes.Route) -> float:
    driver = Driver(home)

    def open_it() -> None:
        driver.go.to(route)
        driver.frame(_FRAME)

    milliseconds = _timed(open_it)
    driver.close()
    return milliseconds


def _timed(work: Callable[[], object]) -> float:
    began = thread_time()
    work()
    return (thread_time() - began) * 1000
