"""Saving, resuming, the shelf, and what happens after a crash."""

import errno
import json
import os
import shutil
import threading
from pathlib import Path

import pytest

from game.storage.record import load
from game.ui.quack.view import QuackView
from game.ui.scenes import routes
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.replay import ReplayScene
from tools.autoplay import tour
from tools.autoplay.driver import Driver
from tools.kill import kill_once

SAMPLES = Path(__file__).parents[2] / "samples"


def to_the_menu(driver):
    driver.go.to(routes.Menu())
    driver.until(lambda: driver.scene.search.done)
    driver.screenshot()


def stock(home, name, text):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / name).write_text(text, encoding="utf-8")
    return home / "games" / name


def notice(driver):
    return driver.services.words(driver.services.notices.current.text)


@pytest.mark.parametrize("seed", range(4))  # tools/kill.py does it 300 times.
def test_killing_the_real_program_loses_no_move_that_was_shown(home, seed):
    shown, saved = kill_once(home, seed)
    assert saved >= shown > 0


def test_a_clip_waits_for_the_disk_and_the_frames_do_not(driver, monkeypatch):
    driver.new_game("quack", "classic")
    driver.settle()
    slow_disk, fsync = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (slow_disk.wait(20), fsync(file)))
    driver.click("roll")
    for _ in range(5):
        driver.app.frame([], 0.05)
    lift = driver.scene.view.shown.die.lift
    slow_disk.set()
    driver.frame(0.05)
    assert lift == 0 < driver.scene.view.shown.die.lift


def test_one_click_in_a_new_window_carries_on_in_the_middle_of_a_turn(driver, home):
    tour.stage(
        driver,
        tour.classic(driver, "doodle"),
        "expert",
        tour.people(3),
        lambda state, move, events: move.verb == "bounce",
    )
    again = Driver(home)
    to_the_menu(again)
    again.click("resume 0")
    assert (again.match.state, again.match.seed) == (driver.match.state, driver.match.seed)
    again.click("stay")
    again.close()
    assert len(list(home.glob("games/*.json"))) == 1


def test_the_menu_has_the_three_newest_unfinished_games_and_the_shelf_has_all(driver, home):
    driver.drawing = False
    for seed in range(10):
        driver.new_game("quack", "classic", seed=seed)
        os.utime(max(home.glob("games/*.json"), key=os.path.getmtime), (seed + 1, seed + 1))
    finished = Path(shutil.copy(SAMPLES / "quack-1.json", home / "games"))
    to_the_menu(driver)
    assert [stored.record.match.seed for stored in driver.scene.waiting] == [9, 8, 7]
    driver.click("shelf")
    driver.wait(1)
    assert driver.scene.shown[0].path == finished
    driver.click("next")
    driver.wait(1)
    assert [stored.record.match.seed for stored in driver.scene.shown] == [2, 1, 0]
    driver.click("previous")
    driver.click("game 0")
    assert isinstance(driver.scene, ReplayScene)


def test_the_menus_first_frame_reads_no_game(home, monkeypatch):
    stock(home, "one.json", (SAMPLES / "doodle-1.json").read_text(encoding="utf-8"))
    monkeypatch.setattr("game.storage.games.Games.listing", lambda games: pytest.fail("listed too early"))
    driver = Driver(home)
    assert isinstance(driver.scene, MenuScene)
    driver.close()


def test_a_grown_up_deletes_one_game_with_a_button_where_there_was_none(driver, home):
    kept, doomed = (
        stock(home, name, (SAMPLES / "quack-1.json").read_text(encoding="utf-8")) for name in ("a.json", "b.json")
    )
    os.utime(kept, (1, 1))
    driver.click("grown-ups")
    tour.pass_the_gate(driver)
    driver.click("delete games")
    driver.wait(0.5)
    before = [target.rect for target in driver.scene.all_targets()]
    driver.click("game 0")
    assert driver.target("delete").rect.collidelist(before) == -1
    assert doomed.exists()
    driver.click("delete")
    assert list(home.glob("games/*")) == [kept]


def test_a_cut_off_record_is_offered_up_to_the_damage(driver, home):
    text = (SAMPLES / "doodle-1.json").read_text(encoding="utf-8")[:-60].replace('"winner": 0', '"winner": null')
    stock(home, "cut.json", text)
    to_the_menu(driver)
    assert "last good move" in notice(driver)
    assert (home / "set-aside" / "cut.json").read_text(encoding="utf-8") == text
    driver.click("resume 0")
    whole = load(SAMPLES / "doodle-1.json").match.moves
    assert len(whole) - 8 < len(driver.match.moves) < len(whole)


def test_a_record_from_a_newer_version_says_so_and_stays(driver, home):
    file = stock(home, "new.json", '{"format": 3}')
    to_the_menu(driver)
    assert "newer version" in notice(driver)
    driver.services.notices.current = None
    to_the_menu(driver)
    assert driver.services.notices.current is None
    driver.click("shelf")
    driver.wait(0.3)
    assert file.read_text() == '{"format": 3}'


def test_with_a_full_disk_the_game_plays_on_says_so_once_and_keeps_the_last_good_file(driver, home, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver.drawing = False
    driver.new_game("quack", "classic")
    driver.settle()
    (file,) = home.glob("games/*")
    good, warnings = file.read_bytes(), []
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(driver.services.notices, "warn", lambda line: warnings.append(driver.services.words(line)))
    for _ in range(3):
        driver.click("roll")
        driver.settle()
    assert len(driver.match.moves) == 6
    assert warnings == ["The game can't be saved (No space left on device). You can play on."]
    assert [path.read_bytes() for path in home.glob("games/*")] == [good]
    monkeypatch.undo()
    to_the_menu(driver)
    assert len(load(file).match.moves) == 6


def test_a_fault_while_saving_is_told_and_logged(driver, home, monkeypatch):
    monkeypatch.setattr("game.storage.games.GameFile.write", lambda *args: 1 / 0)
    driver.new_game("quack", "classic")
    driver.frame(0)
    assert "can't be saved" in notice(driver)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()


def test_games_in_which_nobody_rolled_do_not_push_a_real_one_off_the_menu(driver):
    driver.drawing = False
    for seed in range(4):
        driver.new_game("quack", "classic", seed=seed)
        if seed == 0:
            driver.settle()
            driver.click("roll")
    to_the_menu(driver)
    assert [len(stored.record.match.moves) for stored in driver.scene.waiting] == [2, 0, 0]


def test_a_user_folder_that_cannot_be_made_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    driver = Driver(tmp_path / "file" / "home")
    driver.drawing = False
    driver.click("quack", "play", "just play")
    driver.settle()
    driver.click("roll", "home")
    assert "can't be saved" in notice(driver)
    driver.close()


def test_editing_a_level_never_changes_a_saved_game(driver, home):
    level = home / "levels" / "mine.yaml"
    level.parent.mkdir(parents=True)
    level.write_text("format: 1\nquack:\n  mine:\n    lilies: {pink: 3}\n")
    driver.wait(0.6)
    driver.new_game("quack", "classic", level="mine")
    level.unlink()
    driver.wait(0.6)
    to_the_menu(driver)
    driver.click("resume 0")
    assert driver.match.setup.board.lilies == (("pink", 3),)


def test_a_dropped_record_is_watched_and_a_bad_one_names_its_fault(driver, tmp_path):
    driver.drop(SAMPLES / "doodle-1.json")
    assert isinstance(driver.scene, ReplayScene)
    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(json.loads((SAMPLES / "quack-1.json").read_bytes()) | {"moves": ["stop"]}))
    driver.drop(bad)
    assert "move 1" in driver.scene.details[1]


def test_after_a_crash_a_screen_names_the_log_and_the_game_can_be_resumed(driver, home, monkeypatch):
    driver.new_game("quack", "classic")
    driver.settle()
    driver.click("roll")
    moves = list(driver.match.moves)
    with monkeypatch.context() as broken:
        broken.setattr(QuackView, "draw", lambda *args: 1 / 0)
        driver.app.frame([], 0.1)
    driver.app.frame([], 0.1)
    assert isinstance(driver.scene, Dialog)
    assert str(home / "crash.log") in driver.scene.details
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    driver.click("menu", "resume 0")
    assert driver.match.moves == moves


def test_a_game_that_crashes_whenever_it_is_drawn_does_not_lock_the_menu(driver, monkeypatch):
    driver.new_game("quack", "classic")
    monkeypatch.setattr("game.ui.quack.pond.paint_petals", lambda *args: 1 / 0)
    to_the_menu(driver)
    driver.drawing = False
    driver.click("resume 0")
    driver.app.frame([], 0.1)
    assert isinstance(driver.scene, Dialog)
    driver.drawing = True
    driver.click("menu", "doodle")
