"""The set-up screen, the settings that last, and levels that change under the window."""

from itertools import combinations

import pygame
import pytest
from pygame import Event

from game.levels.level import BUILT_IN, Level
from game.match import Player
from game.rules import Pond
from game.storage.record import load
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.viewport import Viewport
from game.ui.quack.layout import Layout
from game.ui.scenes.dialogs import Dialog
from tools.autoplay import tour
from tools.autoplay.driver import Driver

POND = "format: 1\nquack:\n  mine:\n    title: Mine\n    lilies: {{pink: {}}}\n"


def type_in(driver, text):
    driver.frame(0, *(Event(pygame.TEXTINPUT, text=letter) for letter in text))


def test_doodle_jump_is_plain_the_first_time_and_then_as_it_was_left(driver):
    driver.click("doodle")
    assert driver.scene.form.variant == "plain"
    driver.click("options", "expert", "done", "play", "just play", "home", "doodle")
    assert driver.scene.form.variant == "expert"


def test_players_pick_characters_minds_frogs_and_who_starts(driver):
    driver.drawing = False
    driver.click("quack", "seat fifi", "done", "seat hugo", "leave hugo", "seat otto", "hard otto")
    driver.click("seat lulu", "human lulu", "options", "more frogs", "first fifi", "done")
    driver.click("boards", "level 1", "play", "just play")
    match = driver.match
    assert match.players == (
        Player("Lulu", "human", "lulu"),
        Player("Otto", "hard", "otto"),
        Player("Fifi", "human", "fifi"),
    )
    assert (match.setup.first, match.state.frogs) == (2, (7, 7, 7))
    assert match.setup.board == driver.services.library.entries("quack")[1].level.board


def test_a_click_on_a_player_keeps_them_and_the_last_two_cannot_leave(driver):
    driver.click("quack", "seat hugo", "done", "seat otto", "done", "seat lulu", "leave lulu", "seat otto")
    assert driver.scene.form.keys == ["hugo", "otto"]
    assert not [target.key for target in driver.scene.targets() if target.key.startswith("leave")]


def test_a_space_after_a_name_starts_no_game(driver):
    driver.click("doodle", "seat pip", "name pip")
    type_in(driver, "Papa José")
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_SPACE)
    assert [player.name for player in driver.scene.form.seats] == ["Papa José", ""]


def test_a_child_who_only_follows_the_hand_gets_a_gentle_rival_at_the_pond(driver):
    driver.click("quack", "play", "just play")
    assert [player.kind for player in driver.match.players] == ["human", "easy"]


@pytest.mark.parametrize("name", ['No: "x" \\ {name} <b>#', "日本語 Ελένη Даша", "مريم", "🐸\x00\ud800\n"])
def test_a_name_stays_text_on_screen_in_the_record_and_in_the_settings(driver, home, name):
    driver.click("quack", "seat hugo", "name hugo")
    type_in(driver, name + "x")
    driver.key(pygame.K_BACKSPACE)
    driver.click("done", "play", "just play")
    driver.settle(step=1)
    (record,) = home.glob("games/*.json")
    assert load(record).match.players[0].name == name
    again = Driver(home)
    again.click("quack")
    assert again.scene.form.seats[0].name == name
    again.close()


def test_letters_that_our_font_lacks_come_from_another():
    fonts = Fonts()
    assert fonts.is_ours("é")
    assert not fonts.is_ours("Ж")
    drawn = {pygame.image.tobytes(fonts.render(letter, 30, "black"), "RGBA") for letter in "ЖШλ?"}
    assert len(drawn) == 4


def test_settings_last(driver, home):
    driver.drawing = False
    driver.resize((900, 700))
    driver.click("mute", "grown-ups")
    tour.pass_the_gate(driver)
    driver.click("speed fast", "undo_any_depth True", "voice_volume 25", "reduced_motion True", "language de")
    driver.key(pygame.K_F11)
    assert driver.window.fullscreen
    driver.finish_writing()
    again = Driver(home)
    kept = again.services.settings
    again.close()
    assert (kept.sound, kept.speed, kept.undo_any_depth, kept.voice_volume) == (False, "fast", True, 25)
    assert (kept.reduced_motion, kept.language, kept.fullscreen, kept.window) == (True, "de", True, (900, 700))


def test_the_language_is_the_systems_until_one_is_chosen(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "xx:nl")
    driver = Driver(home)
    assert driver.services.words.language == "nl"
    driver.services.preferences.change(language="it")
    assert driver.services.words.language == "it"
    driver.close()


def test_a_button_opens_the_levels_folder(driver, home, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.kit.folders.open_folder", opened.append)
    driver.click("grown-ups")
    tour.pass_the_gate(driver)
    driver.click("levels folder")
    assert opened == [home / "levels"]


def test_with_a_broken_levels_file_the_window_opens_says_so_and_offers_the_built_in_levels(home, tmp_path):
    broken = tmp_path / "levels.yaml"
    broken.write_text("format: 1\ndoodle: [\n")
    driver = Driver(home, levels=broken)
    driver.frame(0.02)
    assert isinstance(driver.scene, Dialog)
    assert "levels.yaml, line" in driver.services.words(driver.scene.details[0])
    driver.click("ok", "quack", "play", "just play")
    assert driver.match.setup.board == BUILT_IN[1].board
    driver.close()


def test_a_saved_level_shows_within_a_second_and_a_mistake_keeps_the_last_good_version(driver, home):
    driver.click("quack")
    file = home / "levels" / "mine.yaml"
    file.parent.mkdir(parents=True)
    for lilies in (1, 2):
        file.write_text(POND.format(lilies))
        driver.wait(0.9)
        assert driver.scene.form.level.board.lilies == (("pink", lilies),)
    file.write_text(POND.format(77))
    driver.wait(0.9)
    assert "mine.yaml, line 5" in driver.services.words(driver.services.notices.current.text)
    assert driver.scene.form.level.board.lilies == (("pink", 2),)
    file.write_text(POND.format(3))
    driver.wait(0.9)
    assert driver.services.notices.current is None


def test_a_dropped_levels_file_is_added_and_chosen(driver, home, tmp_path):
    file = tmp_path / "dropped.yaml"
    file.write_text(POND.format(3))
    driver.drop(file)
    assert driver.scene.form.level.title == "Mine"
    assert (home / "levels" / "dropped.yaml").exists()
    driver.drop(tmp_path / "holiday.pdf")
    assert ".yaml" in driver.scene.details[1]


def test_with_no_sound_device_the_game_plays_in_silence(driver):
    driver.services.speaker.start()
    assert pygame.mixer.get_init() is None
    driver.new_game("quack", "classic")
    driver.settle(step=1)
    driver.click("roll", "mute", "unmute", "repeat")
    assert driver.match.moves


def save_level(driver, name, text):
    driver.frame(0.1)  # The window has read its levels.
    file = driver.services.library.folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    driver.wait(0.9)


def test_a_file_that_notepad_has_called_txt_is_read_too(driver):
    driver.click("quack")
    save_level(driver, "mine.yaml.txt", POND.format(2))
    assert driver.scene.form.level.title == "Mine"


def test_a_level_under_the_wrong_game_is_told_where_it_belongs_until_it_is_there(driver):
    save_level(driver, "mine.yaml", POND.format(2).replace("quack", "doodle"))
    driver.click("problems")
    assert "move it below 'quack:'" in driver.services.words(driver.scene.details[0])
    save_level(driver, "mine.yaml", POND.format(2))
    assert not isinstance(driver.scene, Dialog)


def test_a_board_that_cannot_be_won_with_the_chosen_variant_says_so(driver):
    driver.click("doodle")
    driver.wait(1)
    assert driver.services.notices.current is None
    save_level(driver, "wall.yaml", "doodle:\n  wall:\n    strips: [3 4, 40 40, 5 6]\n")
    assert "impossible to win" in driver.services.notices.current.text.message


@pytest.mark.parametrize("players", [2, 4])
def test_lilies_on_the_same_spot_drift_apart_in_a_game(players):
    pond = Pond((("red", 3), ("pink", 3)), ("red", "pink"))
    level = Level("heap", "", pond, spots=(("red", ((50, 50),) * 3), ("pink", ((0, 0), (0, 0), (100, 100)))))
    layout = Layout(Viewport((1024, 600)), level, players)
    assert min(one.at.distance_to(other.at) for one, other in combinations(layout.lilies, 2)) > 0.6 * layout.hole.width


@pytest.mark.parametrize(("name", "rival"), [("", "easy"), ("Mum", "human")])
def test_after_learning_the_rival_is_still_a_computer_unless_it_has_a_name(driver, name, rival):
    driver.drawing = False
    driver.click("doodle", "seat momo", "name momo")
    type_in(driver, name)
    driver.click("done", "learn", "home", "doodle")
    assert [player.kind for player in driver.scene.form.seats] == ["human", rival]


def test_the_board_is_prepared_once_for_each_set_of_choices_that_stays(driver, monkeypatch):
    expected = []
    monkeypatch.setattr(driver.go, "expect", lambda route: expected.append(route.level.name))
    driver.drawing = False
    driver.click("doodle")
    driver.wait(1)
    for _ in range(2):
        driver.press(driver.target("more levels").rect.center)
    driver.wait(1)
    assert expected == ["classic", "tower"]
