"""People in the window: their seats, pages and first games; the set-up's boards; and the scales."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame import Event

from game.match import Player
from game.rules import HeadStart
from game.storage.settings import Choices
from game.ui.scenes import routes
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.gate import GateScene
from tools.autoplay import tour
from tools.autoplay.driver import Driver

SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture
def driver(driver, monkeypatch):
    monkeypatch.setattr("game.scales.weighing.WORK", 120_000)
    driver.drawing = False
    return driver


def add_level(driver, text):
    driver.frame(0.1)
    file = driver.services.library.folder / "mine.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    driver.wait(0.9)


def weighed(driver):
    driver.until(lambda: not driver.scene.keeps_awake, step=0.02)
    return [player.head_start for player in driver.scene.form.seats]


@pytest.mark.parametrize("game", ["doodle", "quack"])
def test_the_set_up_has_at_most_twelve_targets_also_for_a_large_family(driver, game):
    for _ in range(12):
        driver.services.people.add()
    driver.click(game)
    assert len([target for target in driver.scene.targets() if not target.in_bar]) <= 12
    driver.click(driver.scene.targets()[0].key)
    keys = [target.key for target in driver.scene.targets()]
    assert "person 11" in keys
    assert "new person" not in keys


def test_the_first_quack_is_short_and_for_the_little_ones(driver):
    driver.click("quack", "play", "just play")
    assert (driver.match.setup.variant, driver.match.state.frogs) == ("younger", (6, 6))


def test_the_board_that_is_shown_is_the_one_that_starts_strip_by_strip(driver):
    driver.click("doodle", "more levels", "more levels")
    shown = driver.scene.form.dealt
    driver.click("play", "just play")
    assert (shown.name, shown.board) == ("tower", driver.match.setup.board)


def test_strips_are_stacked_by_clicks_and_by_dragging_and_stay_so_in_a_rematch(driver):
    driver.click("doodle", "options", "stack", "strip 0", "strip 2")
    scale = driver.scene.viewport.scale
    start, end = (pygame.Vector2(driver.target(key).rect.center) * scale for key in ("strip 7", "strip 0"))
    driver.frame(1, Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1), Event(pygame.MOUSEMOTION, pos=end))
    driver.frame(0, Event(pygame.MOUSEBUTTONUP, pos=end, button=1))
    driver.click("done", "done", "play", "just play")
    strips = tour.classic(driver, "doodle").board.strips
    stacked = tuple(strips[index] for index in (7, 1, 2, 0, 3, 4, 5, 6))
    assert driver.match.setup.board.strips == stacked
    driver.scene.onward().act()
    assert driver.match.setup.board.strips == stacked


def test_a_level_s_wishes_hold_until_they_are_overruled_and_cling_to_no_other(driver):
    driver.click("quack")
    add_level(driver, "quack:\n  mine: {lilies: {pink: 2}, variant: classic, frogs: 3}")
    driver.click("play", "just play")
    assert (driver.match.setup.variant, driver.match.state.frogs) == ("classic", (3, 3))
    driver.click("home", "quack", "more levels")
    form = driver.scene.form
    assert (form.level.name, form.variant, form.pieces) == ("classic", "younger", 6)
    driver.click("earlier levels", "options", "younger", "more frogs", "done", "play", "home", "quack")
    form = driver.scene.form
    assert (form.level.name, form.variant, form.pieces) == ("mine", "younger", 4)


def test_a_level_s_about_and_author_are_shown(driver, monkeypatch):
    driver.click("quack")
    add_level(driver, "quack:\n  mine: {lilies: {pink: 2}, about: 'Two {lilies}.', author: Class 3b}")
    texts = []
    monkeypatch.setattr("game.ui.kit.paint.canvas.Canvas.text", lambda canvas, text, *_, **__: texts.append(text))
    driver.screenshot()
    assert "Two {lilies}. Made by Class 3b." in texts


def test_the_arrows_pass_over_puzzles_which_open_for_one_without_the_owl_s_offer(driver):
    driver.click("doodle", "seat pip", "easy pip", "earlier levels")
    assert not driver.scene.form.level.is_puzzle
    driver.click("boards", "puzzles")
    driver.click(driver.scene.targets()[0].key, "more levels", "play")
    assert driver.match.is_puzzle
    assert [player.character for player in driver.match.players] == ["momo"]
    driver.click("home", "doodle", "boards", "games", "level 0")
    assert [player.kind for player in driver.scene.form.seats] == ["easy", "human"]


def test_a_guest_becomes_a_person_who_comes_back_with_name_face_and_favourite(driver, home):
    driver.click("quack", "seat otto", "name otto")
    driver.frame(0, Event(pygame.TEXTINPUT, text="Zoë"))
    driver.click("new person", "face panda", "favourite bo", "adds", "done", "play", "just play")
    (zoe,) = driver.services.people.family.people
    assert (zoe.name, zoe.picture, zoe.frog) == ("Zoë", "panda", "otto")
    assert driver.match.players[2] == Player("Zoë", character="otto", adds=True, person=zoe.id)
    assert driver.scene.view.roles[2].badge == "people/panda"
    driver.finish_writing()
    again = Driver(home)
    again.drawing = False
    again.click("doodle")
    assert again.scene.form.seats[-1] == Player("Zoë", character="bo", adds=True, person=zoe.id)
    again.close()


@pytest.mark.parametrize("way", [["as bo"], ["my page", "favourite bo"]])
def test_choosing_a_doodler_of_the_box_puts_a_drawn_one_away(driver, way):
    person = driver.services.people.add(drawing="0123456789ab")
    driver.click("doodle", "seat pip", "person 0", "seat pip", *way)
    assert driver.services.people.family.people == (replace(person, doodler="bo", drawing=""),)


def test_those_who_have_played_one_game_are_seated_at_the_first_of_the_other(driver):
    people = [driver.services.people.add(), driver.services.people.add(doodler="bo")]
    driver.click("quack", "seat hugo", "person 0", "seat otto", "person 1", "play", "just play", "home", "doodle")
    seats = [(player.character, player.person) for player in driver.scene.form.seats]
    assert seats == [("pip", people[0].id), ("bo", people[1].id)]


def test_a_new_person_s_size_needs_no_gate(driver):
    driver.click("quack", "seat hugo", "new person", "big")
    driver.go.to(routes.Family())
    driver.click("new person", "big")
    assert [person.age for person in driver.services.people.family.people] == ["big", "big"]


@pytest.mark.parametrize(("clicks", "places"), [(["grown-up"], False), (["grown-up", "little"], True)])
def test_only_a_new_child_places_each_frog(driver, clicks, places):
    driver.click("quack", "seat hugo", "new person", *clicks)
    assert [person.places for person in driver.services.people.family.people] == [places]


def test_a_person_stays_the_character_that_they_first_played(driver):
    driver.services.people.add()
    driver.click("quack", "seat otto", "person 0", "play", "just play")
    assert [person.frog for person in driver.services.people.family.people] == ["otto"]


def test_the_hand_does_not_lead_away_from_the_scales_before_their_answer(driver, monkeypatch):
    driver.click("doodle", "seat momo", "hard momo")
    with monkeypatch.context() as slow:
        slow.setattr("game.ui.scenes.setup.balance._SLICES_A_FRAME", 0)
        driver.click("scales")
        assert not driver.target("done").suggested
    weighed(driver)
    assert driver.target("done").suggested


def test_the_owl_s_offer_has_a_way_back_and_is_then_asked_again(driver):
    driver.click("quack", "play", "close", "play")
    assert isinstance(driver.scene, Dialog)


def test_nobody_sits_on_two_seats(driver):
    person = driver.services.people.add()
    driver.click("doodle", "seat pip", "person 0", "seat momo", "person 0")
    assert [player.person for player in driver.scene.form.seats] == ["", person.id]


def test_the_first_release_s_names_sit_where_they_sat(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    driver = Driver(home)
    driver.drawing = False
    driver.click("doodle")
    zoe = driver.services.people.family.people[0]
    form = driver.scene.form
    driver.close()
    assert form.seats == [Player("Zoë", "human", "momo", adds=True, person=zoe.id), Player("", "hard", "bo")]
    assert form.variant == "expert"


def test_each_person_is_offered_the_trail_once_and_learns_with_their_own_character(driver):
    for _ in range(2):
        driver.services.people.add()
    driver.click("quack", "seat hugo", "person 0", "play", "just play", "home", "quack", "play")
    assert not isinstance(driver.scene, Dialog)
    driver.click("home", "quack", "seat fifi", "person 1", "play", "learn")
    assert driver.scene.traveller.figure.folder == "frogs/fifi"
    driver.click("home", "quack", "play")
    assert len(driver.match.players) == 3


def test_a_rival_who_was_chosen_stays_a_person_after_learning(driver):
    driver.click("quack", "seat lulu", "human lulu", "learn", "home", "quack")
    assert [player.kind for player in driver.scene.form.seats] == ["human", "human"]


@pytest.mark.parametrize("key", ["delete person", "grown-up", "places"])
def test_some_things_on_a_person_s_page_are_for_a_grown_up(driver, key):
    person = driver.services.people.add()
    driver.go.to(routes.PersonPage(person.id))
    driver.click(key)
    assert isinstance(driver.scene, GateScene)
    driver.click("close")
    assert driver.services.people.family.people == (person,)


def test_a_deleted_person_s_seat_is_a_guest_s(driver):
    driver.services.people.add(name="Zoë")
    driver.click("quack", "seat hugo", "person 0", "seat hugo", "my page", "delete person")
    tour.pass_the_gate(driver)
    driver.click("keep")
    assert driver.services.people.family.people
    driver.click("delete person", "delete", "done", "play", "just play")
    assert driver.services.people.family.people == ()
    assert driver.match.players[0] == Player("Hugo", character="hugo")


def test_one_click_on_the_scales_gives_the_little_one_fewer_frogs_and_they_are_remembered(driver):
    driver.click("quack", "options", "classic", *["more frogs"] * 6, "done", "seat lulu", "medium lulu", "scales")
    child, robot = weighed(driver)
    driver.click("done", "play", "just play")
    assert driver.match.setup.head_starts == (child, robot)
    assert driver.match.state.frogs[0] < driver.match.state.frogs[1]
    driver.click("home", "quack")
    assert not driver.scene.balance.busy
    assert weighed(driver) == [child, robot]


def test_the_scales_follow_the_players_and_play_waits_for_them(driver):
    driver.click("doodle", "scales", "done", "seat momo", "hard momo", "play")
    driver.until(lambda: isinstance(driver.scene, Dialog), step=0.02)
    driver.click("just play")
    assert driver.match.players[0].extra_dice > 0
    driver.click("home", "doodle", "seat momo", "easy momo")
    assert weighed(driver) == [HeadStart()] * 2


def test_head_starts_are_given_by_hand_within_the_rules(driver):
    driver.click("doodle", "scales", *["more dice momo"] * 3, *["more shields momo"] * 3, "more rockets momo")
    assert not any(driver.target(f"more {gift} momo").act for gift in ("dice", "shields", "rockets"))
    driver.click("done", "scales", "done", "play", "just play")
    assert driver.match.setup.head_starts == (HeadStart(), HeadStart(None, 3, ("shield",) * 3 + ("rocket",)))
    driver.click("home", "doodle", "scales", "no head starts")
    assert weighed(driver) == [HeadStart()] * 2


def test_a_stored_head_start_is_cut_down_to_what_the_level_allows(driver):
    odd = Player("", frogs=3, extra_dice=3, holds=("gone", "shield"))
    driver.services.preferences.change(doodle=Choices((odd, Player("")), "big_sums", "plain"))
    driver.click("doodle", "play", "just play")
    assert driver.match.players[0].head_start == HeadStart(None, 1, ("shield",))


def test_against_the_robots_one_person_s_win_crowns_them_all(driver):
    driver.click("quack", "options")
    assert driver.target("together").act is None
    driver.click("done", "seat otto", "done", "options", "together", "done", "play", "just play")
    match = driver.match
    assert [player.in_team for player in match.players] == [True, False, True]
    crowned = []
    for winner in (None, 1, 2):
        match.states[-1] = match.state._replace(winner=winner)
        crowned.append(match.crowned)
    assert crowned == [[], [1], [2, 0]]


def test_two_people_who_team_up_get_a_robot_to_play_against(driver):
    driver.click("doodle", "seat momo", "human momo", "options", "together", "done", "play", "just play")
    seats = [(player.kind, player.in_team) for player in driver.match.players]
    assert seats == [("human", True), ("human", True), ("medium", False)]
    assert [role.in_team for role in driver.scene.view.roles] == [True, True, False]
