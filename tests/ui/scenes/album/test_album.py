"""Stickers: who gets one, and what a child can do with it."""

import os
import shutil
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pygame
import pytest

from game import rules
from game.levels.data import level_from_data
from game.match import Match, Player
from game.rules import Setup, parse_move
from game.rules.doodle.events import Fell, Shielded, Shot
from game.rules.events import Won
from game.storage.album import MOST_ON_A_PAGE, Result, Stuck, as_dict
from game.storage.record import encode, load
from game.ui.kit.text import lettering
from game.ui.play.album.stickers import FOR_DEEDS, FOR_PLAYING, STICKERS, next_sticker
from game.ui.scenes import routes
from game.ui.scenes.album.scene import AlbumScene
from game.ui.scenes.dates import day_in_words
from game.ui.scenes.win import WinScene
from tools.autoplay.driver import Driver
from tools.autoplay.staging import classic, has, stage
from tools.autoplay.tour_album import drag, family_of, have_played

FIRST_RELEASE = Path(__file__).parents[3] / "samples" / "home-1"


@pytest.fixture(autouse=True)
def unseen(driver):
    driver.drawing = False


def album_of(driver, person):
    return driver.services.collector.albums.of(person.id)


def before_the_win(driver, players):
    return stage(driver, classic(driver, "quack"), "classic", players, has(Won))


def seated(people):
    return [person.seated(Player("")) for person in people]


def search(driver):
    driver.go.to(routes.Menu())
    driver.until(lambda: driver.services.library.ready)
    driver.wait(0.2)
    driver.until(lambda: not driver.services.collector.searching)


def keys(driver):
    return [target.key for target in driver.scene.targets()]


def test_winner_and_loser_are_seen_to_get_a_sticker_and_guests_and_robots_none(driver):
    people = family_of(driver, 2)
    driver.play(before_the_win(driver, [*seated(people), Player("A guest"), Player("", "easy")]))
    driver.settle()
    driver.wait(5)
    assert [key for key in keys(driver) if key.startswith("sticker")] == ["sticker 0", "sticker 1"]
    assert [album_of(driver, person).stickers for person in people] == [1, 1]
    crowned = [seat for seat, person in enumerate(people) if album_of(driver, person).crowns]
    assert crowned == [seat for seat in driver.match.crowned if seat < len(people)]
    driver.click("sticker 1")
    assert driver.scene.album is album_of(driver, people[1])
    driver.click("done")
    assert isinstance(driver.scene, WinScene)


def test_a_game_gives_one_sticker_however_often_it_is_won_watched_or_searched(driver):
    people = family_of(driver, 2)
    driver.services.preferences.change(undo_any_depth=True)
    driver.play(before_the_win(driver, seated(people)))
    albums = [album_of(driver, person) for person in people]
    assert [album.stickers for album in albums] == [1, 1]
    driver.click("undo")
    assert driver.match.state.winner is None
    driver.click("redo")
    driver.until(lambda: isinstance(driver.scene, WinScene) and not driver.scene.busy)
    driver.click("watch")
    driver.wait(2)
    search(driver)
    assert [replace(album_of(driver, person), searched=()) for person in people] == albums


def test_a_team_is_crowned_together_and_deleting_the_game_takes_nothing_away(driver, home):
    people = family_of(driver, 2)
    driver.play(before_the_win(driver, [replace(player, in_team=True) for player in seated(people)]))
    search(driver)
    for path in driver.services.records.folder.iterdir():
        driver.services.records.delete(path)
    again = Driver(home)
    search(again)
    assert [album_of(again, person).stickers for person in people] == [1, 1]
    assert again.services.collector.winners_on(classic(again, "quack")) == list(people)
    assert again.services.collector.winners_on(classic(again, "doodle")) == []
    again.close()


def test_two_friends_levels_of_one_name_keep_their_own_crowns_and_those_from_before(driver):
    earlier, winner = family_of(driver, 2)
    collector = driver.services.collector
    old_crown = Result("old game", "quack", "quack classic", crowned=True)
    collector.albums.change(earlier.id, lambda album: album.after(old_crown, "ladybird"))
    team = [replace(player, in_team=True) for player in (*seated([winner]), Player(""))]
    annas = replace(classic(driver, "quack"), author="Anna")
    driver.play(stage(driver, annas, "classic", team, has(Won)))
    search(driver)
    assert collector.winners_on(annas) == [earlier, winner]
    assert collector.winners_on(replace(annas, author="Ben")) == [earlier]


def test_games_of_the_first_release_count_once_also_for_someone_who_is_named_later(driver, home):
    """The sample is a game of Zoë, 日向 and a robot, which is played to its end here."""
    record = load(next(FIRST_RELEASE.glob("games/*quack-2a86a0.json")))
    match = record.match
    while not match.state.over:
        match.play(match.chance_move() if match.state.chance else rules.legal_moves(match.state)[-1])
    (home / "games").mkdir(parents=True)
    (home / "games" / "game.json").write_bytes(encode(record))
    (home / "games" / "a copy, edited.json").write_bytes(encode(record).replace(b'"first"', b' "first"'))
    (home / "games" / "broken.json").write_bytes(b'{"format": 1, "winner": 0')
    person = driver.services.people.add()
    robots_namesake = driver.services.people.add(name="Otto")
    search(driver)
    assert album_of(driver, person).stickers == 0
    for name in ("Zoë", "Somebody else", "ZOË"):
        driver.services.people.change(person.id, name=name)
        search(driver)
        assert as_dict(album_of(driver, person).games) == {"quack": 1}
    assert album_of(driver, robots_namesake).stickers == 0


def test_a_lost_album_is_counted_again_from_the_games(driver, home):
    people = family_of(driver, 2)
    driver.play(before_the_win(driver, seated(people)))
    search(driver)
    driver.finish_writing()
    shutil.rmtree(home / "people")
    again = Driver(home)
    search(again)
    assert [album_of(again, person).piles for person in people] == [album_of(driver, person).piles for person in people]
    again.close()


def test_no_sticker_comes_twice_before_all_have_come():
    owned = {}
    for game in range(len(STICKERS)):
        owned[next_sticker(owned, FOR_DEEDS, str(game))] = 1
    assert len(owned) == len(STICKERS) >= 40
    assert next_sticker(owned, FOR_DEEDS, "") in FOR_PLAYING


@pytest.mark.parametrize(
    ("sticker", "wanted"), [("glove", has(Fell, pushed=True)), ("monster", has(Shot)), ("umbrella", has(Shielded))]
)
def test_a_deed_on_the_ramp_earns_its_sticker(driver, sticker, wanted):
    move = stage(driver, classic(driver, "doodle"), "expert", [Player("")] * 3, wanted)
    game = driver.services.games["doodle"]
    seat = driver.match.state.turn
    assert sticker not in game.earned_stickers(driver.match, seat)
    driver.play(move)
    assert sticker in game.earned_stickers(driver.match, seat)


@pytest.mark.parametrize(
    ("rolls", "earned"),
    [
        ("yellow red purple orange", set()),
        ("yellow red purple orange green", {"water-lily", "clover"}),
        ("blue blue red blue", {"octopus"}),
    ],
)
def test_deeds_on_the_pond(driver, rolls, earned):
    first_round = ["blue", "blue"]
    moves = [parse_move(text) for colour in first_round + rolls.split() for text in ("roll", f"dice {colour}")]
    match = Match(Setup(classic(driver, "quack").board, "classic", 2), [Player("")] * 2, 1, moves)
    assert set(driver.services.games["quack"].earned_stickers(match, 0)) == earned
    assert set(driver.services.games["quack"].earned_stickers(match, 1)) == set()


@pytest.mark.parametrize(("third", "earned"), [("9(spring)", {"treasure", "kangaroo"}), ("1", {"treasure"})])
def test_it_takes_three_bounces_in_a_row(driver, third, earned):
    strips = [". . . 1", f". . {third} .", ". 9(spring) . .", "1(spring) . . ."]
    level = level_from_data("doodle", {"strips": strips, "puzzle": {"dice": [1, 1]}})
    match = Match(Setup(level.board, level.usual_variant, 1), [Player("")], seed=1)
    while not match.state.over:
        if match.state.chance:
            match.play(match.chance_move())
        else:
            match.play(
                min(rules.legal_moves(match.state), key=lambda move: move.verb not in ("bounce", "jump", "roll"))
            )
    assert match.state.winner == 0
    assert set(driver.services.games["doodle"].earned_stickers(match, 0)) == earned


def test_every_sticker_is_a_toy_with_a_drawing_and_a_sound_of_its_own(driver):
    toys = driver.services.toybox.named(list(STICKERS), "stickers")
    assert driver.services.toybox.take_problems() == []
    assert len({tuple(toy.parts.values()) for toy in toys.values()}) == len(STICKERS)
    for toy in toys.values():
        for story in toy.stories:
            assert any(step.sound for steps in story.steps.values() for step in steps), toy.name


@pytest.fixture
def scene(driver):
    """An album with a ladybird, a bee and a snail, reached from the menu."""
    have_played(driver, family_of(driver, 1)[0], games=3)
    search(driver)
    driver.click("family", "album 0")
    assert isinstance(driver.scene, AlbumScene)
    return driver.scene


def middles(scene):
    return [pytest.approx(scene.layout.rect_of(stuck).center, abs=3) for stuck in scene.album.on_page(scene.page)]


def test_a_sticker_is_dragged_on_and_about_and_off(driver, scene):
    drag(driver, "loose bee", (400, 300))
    assert middles(scene) == [(400, 300)]
    key = f"stuck {scene.album.stuck[0].id}"
    drag(driver, key, (1270, 2))
    assert scene.layout.picture.inflate(2, 2).contains(driver.target(key).rect)
    drag(driver, key, scene.layout.tray.center)
    assert (scene.album.stuck, len(scene.album.loose())) == ((), 3)


def test_two_taps_stick_a_sticker_and_it_is_there_next_time(driver, scene, home):
    driver.click("loose bee")
    driver.press((500, 250))
    driver.wait(3)
    driver.click(f"stuck {scene.album.stuck[0].id}", "move", "page 2")
    driver.press((300, 400))
    assert (scene.page, middles(scene)) == (2, [(300, 400)])
    driver.finish_writing()
    again = Driver(home)
    again.go.to(routes.Album(driver.services.people.family.people[0].id))
    assert (again.scene.page, again.scene.album) == (2, scene.album)
    again.close()


def test_the_keyboard_sticks_a_sticker(driver, scene):
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_LEFT, pygame.K_RETURN):
        driver.wait(0.5)
        driver.key(key)
    (stuck,) = scene.album.stuck
    assert (stuck.sticker, stuck.x, stuck.y) == ("snail", 389, 500)


def test_escape_lets_go_of_a_sticker_before_it_leaves(driver, scene):
    driver.click("loose bee")
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, scene.in_hand, scene.album.stuck) == (scene, None, ())


def test_a_stuck_sticker_answers_a_touch(driver, scene, monkeypatch):
    drag(driver, "loose bee", (400, 300))
    driver.wait(3)
    sounds = []
    monkeypatch.setattr(driver.services.speaker, "play", lambda name, **how: sounds.append(name))
    driver.click(f"stuck {scene.album.stuck[0].id}")
    assert (sounds, middles(scene)) == (["toy/bee"], [(400, 300)])


def test_a_shadow_tells_how_its_sticker_is_earned_and_cannot_be_stuck(driver, scene):
    driver.click("to earn kangaroo")
    assert driver.services.notices.current.text == FOR_DEEDS["kangaroo"]
    assert (scene.in_hand, driver.target("to earn kangaroo").grab) == (None, None)


def test_a_full_picture_says_so_and_loses_no_sticker(driver, scene):
    (person,) = family_of(driver, 1)
    have_played(driver, person, games=MOST_ON_A_PAGE + 1)
    full = tuple(Stuck(str(index), "from-a-later-version", 0, 1, 1) for index in range(MOST_ON_A_PAGE))
    driver.services.collector.albums.change(person.id, lambda album: replace(album, stuck=full))
    loose = scene.album.loose()
    drag(driver, keys(driver)[0], (400, 300))
    assert scene.album.loose() == loose
    assert driver.services.notices.current is not None


def test_someone_new_joins_from_the_familys_page(driver, scene):
    driver.click("done", "new person", "done")
    assert keys(driver) == ["album 0", "face 0", "album 1", "face 1", "new person"]


def test_the_shelf_shows_the_day_of_a_game(driver, monkeypatch):
    before_the_win(driver, seated(family_of(driver, 2)))
    driver.go.to(routes.Menu())
    driver.finish_writing()
    (path,) = driver.services.records.folder.iterdir()
    noon = datetime(2021, 3, 9, 12).timestamp()
    os.utime(path, (noon, noon))
    texts, fit = set(), lettering.fit
    monkeypatch.setattr(lettering, "fit", lambda fonts, text, *room: texts.add(text) or fit(fonts, text, *room))
    driver.go.to(routes.Shelf())
    driver.wait(0.3)
    driver.screenshot()
    assert "9 Mar 2021" in texts
    assert driver.services.collector.faces(load(path)) == ("people/fox", "people/bear")
    words = driver.services.words
    assert words(day_in_words(words, date(2020, 12, 31), today=date(2021, 1, 1))) == "Yesterday"
