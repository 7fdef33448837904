"""What the window makes of the files that it finds at the start, and of those that are dropped on it."""

import errno
import os
import sys
from contextlib import closing

import pygame
from pygame import Event

from game.levels.reader import reading_levels
from game.ui.scenes.dialogs import RefusedFilesDialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.setup.scene import SetupScene
from tools.autoplay.driver import Driver

POND = "quack:\n  {}:\n    lilies: {{red: 1}}\n"


def put(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def notice(driver):
    current = driver.services.notices.current
    return driver.services.words(current.text) if current else ""


def notice_at_the_start(home):
    with closing(Driver(home)) as driver:
        driver.drawing = False
        driver.wait(1, step=0.5)
        return notice(driver)


def drop(driver, *paths):
    driver.frame(0, *(Event(pygame.DROPFILE, file=str(path)) for path in paths))


def test_mended_settings_are_told_once(home):
    put(home / "settings.json", '{"format": 1, "speed": "Fast"}')
    told = notice_at_the_start(home)
    assert '"Fast"' in told
    assert str(home / "set-aside" / "settings.json") in told
    assert notice_at_the_start(home) == ""


def test_a_file_that_is_not_read_is_named_once(home):
    put(home / "levels" / "mine.yaml.rtf")
    assert "mine.yaml.rtf" in notice_at_the_start(home)
    assert notice_at_the_start(home) == ""


def test_a_games_folder_that_cannot_be_read_is_named(home, monkeypatch):
    def scandir(folder, scandir=os.scandir):
        if folder == home / "games":
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", scandir)
    assert "games can't be read (Permission denied)" in notice_at_the_start(home)


def test_the_drafts_of_a_killed_program_are_swept_up(home):
    for folder in ("", "games", "levels", "levels/pack"):
        put(home / folder / ".0123456789ab.tmp")
    put(home / "levels" / "pack" / "a.yaml", POND.format("a"))
    notice_at_the_start(home)
    assert list(home.rglob("*.tmp")) == []


def test_the_drafts_in_a_persons_folder_are_swept_up_and_her_drawings_stay(home):
    with closing(Driver(home)) as driver:
        people = driver.services.people
        folder = people.folder(people.add().id)
        driver.finish_writing()
    put(folder / ".0123456789ab.tmp")
    put(folder / "doodler-0123456789abcdef.png")
    notice_at_the_start(home)
    assert list(folder.glob("*.tmp")) == []
    assert (folder / "doodler-0123456789abcdef.png").exists()


def test_a_game_chosen_while_the_levels_are_read_opens_with_all_of_them(home, monkeypatch):
    for number in range(3):
        put(home / "levels" / f"{number}.yaml", POND.format(f"pond{number}"))
    read = []
    monkeypatch.setattr("game.levels.readings.reading_levels", lambda path: read.append(path) or reading_levels(path))
    with closing(Driver(home)) as driver:
        driver.press(driver.target("quack").rect.center)
        assert read == []
        driver.until(lambda: isinstance(driver.scene, SetupScene), step=0.02)
        assert sum(entry.own for entry in driver.scene.form.entries) == 3


def test_two_hundred_wrong_files_get_one_dialog_and_a_good_one_among_them_is_added(driver, tmp_path):
    driver.drawing = False
    wrong = [put(tmp_path / f"photo {number}.{'jpg' if number % 2 else 'json'}") for number in range(200)]
    drop(driver, *wrong[:50], put(tmp_path / "gift.yaml", POND.format("gift")), *wrong[50:190])
    for path in wrong[190:]:
        drop(driver, path)
    driver.until(lambda: isinstance(driver.scene, RefusedFilesDialog))
    driver.wait(1)
    assert driver.services.words(driver.scene.title) == "200 files can't be opened."
    assert driver.scene.details[1] == "• photo 0.json: the file is empty"
    driver.click("ok")
    assert driver.scene.form.level.name == "gift"


def test_a_level_that_is_dropped_twice_is_said_to_be_there(driver, tmp_path):
    for _ in range(2):
        driver.drop(put(tmp_path / "gift.yaml", POND.format("gift")))
    assert notice(driver) == "You have the level gift already."


def test_a_dropped_pack_opens_its_map_or_its_board_or_its_puzzle(driver, tmp_path):
    driver.drawing = False
    puzzle = "doodle:\n  sum: {strips: [. 3 ., . 2 ., . 1 .], puzzle: {dice: [1, 2, 3]}}\n"
    driver.drop(put(tmp_path / "a/levels.yaml", puzzle).parent)
    assert driver.scene.record.level.name == "sum"
    driver.drop(put(tmp_path / "b/levels.yaml", puzzle + POND.format("gift")).parent)
    assert driver.scene.form.entry.key == "b/gift"
    for _ in range(2):
        driver.drop(put(tmp_path / "c/levels.yaml", puzzle + "trail: {title: Up, stops: [sum]}").parent)
    assert type(driver.scene).__name__ == "TrailScene"
    assert notice(driver) == "You have the pack Up already."


def test_a_mistake_in_a_pack_is_named_with_its_pack(driver, home, tmp_path):
    driver.drawing = False
    broken = "quack:\n  a: {lilies: {red: 99}}"
    driver.until(lambda: driver.services.library.ready)
    put(home / "levels/party/levels.yaml", broken)
    driver.until(lambda: notice(driver))
    assert notice(driver).startswith("party/levels.yaml, line 2")
    driver.drop(put(tmp_path / "gift/levels.yaml", broken).parent)
    assert driver.scene.details[1].startswith("levels.yaml:2:")


def test_the_next_puzzle_follows_the_one_that_was_played_and_not_its_namesake(driver, tmp_path):
    driver.drawing = False
    for dice in (3, 4):
        puzzle = f"doodle:\n  sum: {{strips: [. {dice} ., . 2 ., . 1 .], puzzle: {{dice: [1, 2, {dice}]}}}}"
        driver.drop(put(tmp_path / f"{'ab'[dice - 3]}/levels.yaml", puzzle).parent)
    assert driver.scene.onward().key != "next puzzle"


def test_the_command_line_that_a_mac_drops_at_the_start_is_ignored(driver, tmp_path, monkeypatch):
    driver.drawing = False
    program = put(tmp_path / "main.py")
    levels = put(tmp_path / "mine.yaml", POND.format("mine"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setattr(sys, "orig_argv", ["python", "main.py", "play", "quack", "--levels", "mine.yaml"])
    drop(driver, program, levels)
    driver.wait(4, step=1)
    drop(driver, program)
    assert isinstance(driver.scene, MenuScene)
    drop(driver, levels)
    assert isinstance(driver.scene, SetupScene)
