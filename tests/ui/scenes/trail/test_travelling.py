"""Along a trail in the window: from the menu to the map, to a stop, and on."""

import pygame
import pytest

from game.ui.scenes import routes
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.trail.scene import TrailScene
from game.ui.scenes.win import WinScene
from tools.autoplay.driver import Driver
from tools.autoplay.tour_trail import travel, visit_stop

PACK = """\
format: 1
doodle:
  one: {about: Hop up!, strips: [3 ., 2 ., 1 .], puzzle: {dice: [1, 2, 3]}}
  two: {strips: [3 ., 2 ., 1 .], puzzle: {dice: [1, 2, 3]}}
quack:
  pond: {about: Splash!, variant: younger, frogs: FROGS, lilies: {red: 1}, die: [red, blue]}
trail:
  title: Birthday
  about: For Mia!
  stops: [STOPS]
"""
PUZZLE = "{level: one, guided: true}"
GAME = "{level: pond, against: {Lulu: hard}, guided: true}"


def write_pack(driver, *stops, frogs=3):
    folder = driver.services.library.folder / "birthday"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "levels.yaml").write_text(PACK.replace("STOPS", ", ".join(stops)).replace("FROGS", str(frogs)))
    driver.services.library.refresh()
    assert not driver.services.library.problems
    driver.go.levels_changed()


def open_map(driver, *stops):
    driver.drawing = False
    write_pack(driver, *stops)
    driver.wait(0.2)
    driver.click("trails")
    driver.click(driver.scene.targets()[0].key)


def outcomes(driver):
    trip = driver.scene.trip
    return [trip.journey.outcome(stop) for stop in trip.stops]


def suggested(driver):
    (key,) = [target.key for target in driver.scene.targets() if target.suggested]
    return key


def follow_the_hand(driver):
    """Up to the finishing move, whose clips are still to be played."""
    match = driver.match
    while match.state.winner is None:
        driver.until(lambda: match.state.over or (driver.scene.insists and not driver.scene.busy))
        if not match.state.over:
            driver.click(suggested(driver))


def reach_the_map(driver):
    driver.settle()
    if isinstance(driver.scene, WinScene):
        driver.click("travel on")
        driver.settle()


@pytest.mark.parametrize(("game", "pack"), [("doodle", "climb"), ("quack", "stream")])
def test_each_game_s_trail_is_one_click_from_the_menu(driver, game, pack):
    driver.drawing = False
    driver.until(lambda: driver.services.library.ready)
    driver.wait(0.2)
    assert "trails" not in [target.key for target in driver.scene.targets()]
    driver.click(f"trail {game}")
    assert (driver.scene.trip.pack.id, suggested(driver)) == (pack, "stop 1")


def test_a_trail_that_is_chosen_while_the_levels_are_read_opens_when_they_are(driver, monkeypatch):
    driver.drawing = False
    with monkeypatch.context() as patch:
        patch.setattr(type(driver.services.library), "ready", False)
        patch.setattr("game.levels.watcher.Watcher.update", lambda *_: False)
        driver.click("trail quack")
        assert isinstance(driver.scene, MenuScene)
    driver.until(lambda: isinstance(driver.scene, TrailScene))
    assert driver.scene.trip.pack.id == "stream"


def test_a_solved_puzzle_leads_to_the_next_stop_without_a_click(driver):
    open_map(driver, PUZZLE, "two")
    visit_stop(driver, 1)
    assert driver.scene.greeting.message == "Hop up!"
    follow_the_hand(driver)
    driver.until(lambda: isinstance(driver.scene, TrailScene))
    start = driver.scene.traveller.figure.foot
    driver.settle()
    assert driver.scene.traveller.figure.foot != start
    assert (outcomes(driver), suggested(driver)) == (["won", "reached"], "stop 2")


def test_the_next_stop_can_be_clicked_while_the_traveller_hops_there(driver):
    open_map(driver, PUZZLE, "two")
    the_map = type(driver.scene)
    visit_stop(driver, 1)
    follow_the_hand(driver)
    driver.until(lambda: isinstance(driver.scene, the_map))
    assert driver.scene.busy
    driver.press(driver.target("stop 2").rect.center)
    driver.wait(2)
    assert driver.scene.record.level.name == "two"


def test_a_stop_under_a_resting_pointer_is_not_named(driver):
    driver.drawing = False
    travel(driver, "climb", stops=0)
    spot = driver.target("stop 3").rect.center
    visit_stop(driver, 1)
    driver.frame(0, pygame.Event(pygame.MOUSEMOTION, pos=[it * driver.scene.viewport.scale for it in spot]))
    driver.key(pygame.K_ESCAPE)
    driver.wait(1)
    assert (suggested(driver), driver.app.input.hot) == ("stop 1", "")


def test_the_hand_leaves_the_dice_to_the_child(driver):
    open_map(driver, PUZZLE)
    visit_stop(driver, 1)
    driver.until(lambda: driver.scene.insists)
    assert driver.scene.view.picker.picked == []
    assert suggested(driver).startswith("pad")


def test_the_hand_comes_back_after_other_dice_were_picked(driver):
    open_map(driver, PUZZLE)
    visit_stop(driver, 1)
    driver.until(lambda: driver.scene.insists)
    pad = suggested(driver)
    driver.click("die 2")
    assert not [target for target in driver.scene.targets() if target.suggested]
    driver.wait(3)
    assert suggested(driver) == pad


def test_a_stop_counts_when_it_is_left_during_the_last_clip(driver):
    open_map(driver, PUZZLE, "two")
    visit_stop(driver, 1)
    follow_the_hand(driver)
    driver.click("home")
    assert (outcomes(driver), suggested(driver)) == (["won", "reached"], "stop 2")
    driver.click("home")
    assert isinstance(driver.scene, MenuScene)


def test_a_closed_stop_answers_and_a_puzzle_can_be_passed_by_and_solved_later(driver):
    open_map(driver, PUZZLE, "two")
    driver.click("stop 2")
    driver.settle()
    assert outcomes(driver) == ["reached", None]
    visit_stop(driver, 1)
    driver.click("pass by")
    driver.settle()
    assert outcomes(driver) == ["passed", "reached"]
    visit_stop(driver, 1)
    follow_the_hand(driver)
    reach_the_map(driver)
    assert outcomes(driver) == ["won", "reached"]


@pytest.mark.parametrize(("seed", "outcome"), [(1, "won"), (5, "played")])
def test_a_finished_game_opens_the_next_stop_and_gives_a_sticker(driver, monkeypatch, seed, outcome):
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: seed)
    person = driver.services.people.add(frog="otto")
    open_map(driver, GAME, "two")
    visit_stop(driver, 1)
    assert driver.services.notices.current.text.message == "Splash!"
    assert [(it.character, it.kind) for it in driver.match.players] == [("otto", "human"), ("lulu", "hard")]
    follow_the_hand(driver)
    reach_the_map(driver)
    assert outcomes(driver) == [outcome, "reached"]
    assert driver.services.collector.albums.of(person.id).stickers == 1


def test_a_lost_game_can_be_played_again_from_its_party(driver, monkeypatch):
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: 5)
    open_map(driver, GAME, "two")
    visit_stop(driver, 1)
    follow_the_hand(driver)
    driver.settle()
    monkeypatch.setattr("game.ui.play.dealing.new_seed", lambda: 1)
    driver.click("rematch")
    follow_the_hand(driver)
    reach_the_map(driver)
    assert outcomes(driver) == ["won", "reached"]


def test_a_game_left_halfway_goes_on_from_the_map_and_after_a_restart_from_the_menu(home):
    first = Driver(home)
    open_map(first, GAME, "two")
    visit_stop(first, 1)
    first.click("roll")
    moves = list(first.match.moves)
    first.click("home")
    visit_stop(first, 1)
    assert first.match.moves[: len(moves)] == moves
    assert len(list(home.glob("games/*.json"))) == 1
    first.close()
    again = Driver(home)
    again.drawing = False
    again.until(lambda: again.scene.search.done)
    again.click("resume 0")
    follow_the_hand(again)
    reach_the_map(again)
    assert suggested(again) == "stop 2"
    again.close()


def test_a_stop_whose_level_was_edited_begins_anew(driver):
    open_map(driver, GAME)
    visit_stop(driver, 1)
    driver.click("home")
    write_pack(driver, GAME, frogs=5)
    visit_stop(driver, 1)
    assert driver.match.setup.frogs == 5


def test_an_edit_shows_at_once_and_progress_moves_with_its_stop(driver):
    open_map(driver, PUZZLE, "two")
    visit_stop(driver, 1)
    driver.click("pass by")
    write_pack(driver, GAME, "two", PUZZLE)
    assert (outcomes(driver), suggested(driver)) == (["reached", "reached", "passed"], "stop 1")


def test_the_owl_shows_the_giver_s_greeting_until_the_first_stop_is_done(driver):
    open_map(driver, PUZZLE, "two")
    assert driver.services.notices.current.text.message == "For Mia!"
    driver.scene.trip.note(driver.scene.trip.stops[0], "won")
    driver.wait(10)
    driver.go.to(routes.Trail("birthday"))
    assert driver.services.notices.current is None


def test_progress_follows_a_pack_that_comes_again_as_a_present_and_then_under_another_name(driver):
    open_map(driver, PUZZLE, "two")
    driver.scene.trip.note(driver.scene.trip.stops[0], "won")
    library = driver.services.library
    (library.folder / "birthday" / "pack.json").write_text('{"format": 1, "id": "abc", "made": 1}')
    for old, new in (("birthday", "birthday"), ("birthday", "party")):
        (library.folder / old).rename(library.folder / new)
        (library.folder / new / "levels.yaml").write_text(PACK.replace("STOPS", "one, two").replace("FROGS", "3"))
        library.refresh()
        driver.go.to(routes.Trail(new))
        assert driver.scene.trip.pack.identity.id == "abc"
        assert outcomes(driver) == ["won", "reached"]


def test_a_photo_shows_at_its_stop_and_on_the_trail_s_card(driver):
    photo = pygame.Surface((400, 20))
    photo.fill("magenta")
    open_map(driver, "one")
    pygame.image.save(photo, driver.scene.trip.pack.folder / "me.png")
    write_pack(driver, "{level: one, picture: me.png}")
    driver.drawing = True
    for route in (routes.Trail(driver.scene.trip.pack.id), routes.Trails()):
        driver.go.to(route)
        driver.wait(1, step=0.25)
        rect = next(target.rect for target in driver.scene.targets() if target.suggested)
        point = (rect.center - pygame.Vector2(0, 30)) * driver.scene.viewport.scale
        red, green, blue, _ = driver.screenshot().get_at(point)
        assert min(red, blue) > 240 > 15 > green


def test_each_person_has_a_way_of_their_own_and_the_first_keeps_the_guest_s(driver):
    open_map(driver, PUZZLE, "two")
    assert not [target for target in driver.scene.targets() if target.key.startswith("traveller ")]
    visit_stop(driver, 1)
    driver.click("pass by", "home", "quack", "seat hugo", "new person")
    second = driver.services.people.add(doodler="bo")
    driver.go.to(routes.Menu())
    open_map(driver, PUZZLE, "two")
    assert driver.scene.trip.person_id == driver.services.people.family.people[0].id
    assert outcomes(driver) == ["passed", "reached"]
    driver.click("traveller 1")
    assert (outcomes(driver), driver.scene.traveller.figure.folder) == (["reached", None], "doodlers/bo")
    driver.click("home")
    open_map(driver, PUZZLE, "two")
    assert driver.scene.trip.person_id == second.id


@pytest.mark.parametrize("order", [("doodle", "quack"), ("quack", "doodle")])
def test_a_new_trail_opens_for_the_sister_of_its_age(driver, order):
    driver.drawing = False
    sisters = {"quack": driver.services.people.add(age="little"), "doodle": driver.services.people.add(age="big")}
    for game in order:
        driver.wait(0.2)
        driver.click(f"trail {game}")
        assert driver.scene.trip.person_id == sisters[game].id
        driver.click("home")


def test_a_person_s_page_leads_to_their_own_way(driver):
    driver.drawing = False
    _, second = (driver.services.people.add() for _ in range(2))
    driver.go.to(routes.PersonPage(second.id))
    driver.click("trails", "trail stream")
    assert driver.scene.trip.person_id == second.id


def test_the_traveller_hops_on_to_the_next_page_and_the_keyboard_is_enough(driver):
    open_map(driver, "one", "{level: two, map: garden}")
    driver.click("later page")
    assert suggested(driver) == "earlier page"
    for _ in range(2):
        driver.key(pygame.K_RETURN)
        driver.wait(1)
    driver.click("pass by")
    driver.settle()
    assert (driver.scene.page, driver.scene.standing_at, suggested(driver)) == (1, 1, "stop 2")


def test_the_end_is_celebrated_and_then_surprises_follow_each_other(driver):
    driver.drawing = False
    travel(driver, "climb", stops=None)
    assert driver.services.notices.current.picture == "props/trophy"
    driver.click("goal")
    driver.settle()
    driver.click("degree 1")
    driver.until(lambda: not driver.scene.overlay)
    first = driver.scene.record.level
    driver.scene.controller.guided = True
    follow_the_hand(driver)
    driver.until(lambda: isinstance(driver.scene, WinScene) and not driver.scene.busy)
    driver.click("another")
    driver.until(lambda: not driver.scene.overlay)
    assert driver.scene.record.level.board != first.board
    driver.click("home")
    assert suggested(driver) == "goal"


def test_everybody_parades_at_the_end_and_then_the_hand_leads_to_a_crown_that_is_missing(driver):
    driver.drawing = False
    travel(driver, "stream", stops=None)
    assert (driver.scene.parade.passing, len(driver.scene.parade.marchers)) == (True, 12)
    assert not any(target.suggested for target in driver.scene.targets())
    driver.until(lambda: not driver.scene.parade.passing)
    driver.click(suggested(driver))
    assert suggested(driver) == "stop 2"


def test_a_child_on_her_own_begins_an_album_with_all_her_games_and_travels_on(driver):
    open_map(driver, GAME, PUZZLE)
    for last_click in ("travel on", "first album"):
        driver.settle()
        visit_stop(driver, 1)
        follow_the_hand(driver)
        driver.settle()
        assert not driver.services.people.family.people
        driver.click(last_click)
    driver.until(lambda: driver.scene.album.stickers == 2)
    driver.click("done", "first album", "done", "travel on")
    driver.settle()
    (child,) = driver.services.people.family.people
    assert (driver.scene.trip.person_id, suggested(driver)) == (child.id, "stop 2")
    assert driver.services.collector.albums.of(child.id).stickers == 2
