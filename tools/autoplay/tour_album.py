"""The tour's way through the stickers: the gift at a win, the family's page and an album."""

from collections.abc import Callable
from functools import partial

from game.match import Player
from game.rules.events import Won
from game.rules.setup import GAMES, Game
from game.storage.album import Album, Result
from game.storage.family import Person
from game.storage.finished import board_key
from game.ui.play.album.stickers import FOR_PLAYING
from game.ui.scenes.album.scene import AlbumScene
from tools.autoplay import gestures
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic, has, stage

_GAMES_PLAYED = (40, 5, 1)
_AT_THE_SEASIDE = {"lighthouse": (0.7, 0.42), "crab": (0.42, 0.84), "kite": (0.4, 0.2), "castle": (0.2, 0.74)}


def family_of(driver: Driver, count: int) -> tuple[Person, ...]:
    people = driver.services.people
    while len(people.family.people) < count:
        people.add()
    return people.family.people[:count]


def have_played(driver: Driver, person: Person, games: int) -> None:
    """Every third game was won."""
    stickers = list(FOR_PLAYING)
    for number in range(games):
        game = GAMES[number % len(GAMES)]
        result = Result(f"game {number}", game, board_key(game, "classic"), crowned=number % 3 == 0)
        played = partial(Album.after, result=result, sticker=stickers[number % len(stickers)])
        driver.services.collector.albums.change(person.id, played)


def drag(driver: Driver, key: str, end: tuple[float, float]) -> None:
    driver.wait(0.6)
    for event in gestures.drag(driver.scene.viewport, driver.target(key).rect.center, end):
        driver.frame(0.02, event)


def _win(game: Game, variant: str, driver: Driver) -> None:
    players = [person.seated(Player("")) for person in family_of(driver, 4)]
    driver.play(stage(driver, classic(driver, game), variant, players, has(Won)))
    driver.settle()
    driver.wait(7, step=0.5)


def _family(driver: Driver) -> None:
    for person, games in zip(family_of(driver, len(_GAMES_PLAYED)), _GAMES_PLAYED, strict=True):
        have_played(driver, person, games)
    driver.wait(0.2)
    driver.click("family")


def _album(driver: Driver) -> None:
    _family(driver)
    driver.click("album 0")
    assert isinstance(driver.scene, AlbumScene)
    picture = driver.scene.layout.picture
    for sticker, (x, y) in _AT_THE_SEASIDE.items():
        if _turn_the_tray_to(driver, f"loose {sticker}"):
            drag(driver, f"loose {sticker}", (picture.x + x * picture.w, picture.y + y * picture.h))
    driver.wait(3, step=0.5)


def _turn_the_tray_to(driver: Driver, key: str) -> bool:
    for _ in FOR_PLAYING:
        if any(target.key == key for target in driver.scene.targets()):
            return True
        driver.click("next")
    return False


def _sticker_in_hand(driver: Driver) -> None:
    _family(driver)
    driver.click("album 1", "page 1")
    driver.click(driver.scene.targets()[0].key)


def _empty_album(driver: Driver) -> None:
    last = len(driver.services.people.family.people)
    family_of(driver, last + 1)
    driver.wait(0.2)
    driver.click("family", f"album {last}", "page 3")


SCREENS: dict[str, Callable[[Driver], object]] = {
    "win-stickers": partial(_win, "quack", "classic"),
    "family": _family,
    "album": _album,
    "album-in-hand": _sticker_in_hand,
    "album-empty": _empty_album,
}
