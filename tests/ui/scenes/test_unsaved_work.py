"""Whatever cannot be saved is retried, shown for as long as it lasts, and asked about before the window closes."""

import errno
import os
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest
from pygame import Event

from game.levels.reader import read_levels
from game.storage.record import load
from game.storage.saver import RETRY_SECONDS
from game.storage.settings import SettingsFile
from game.ui.scenes import routes
from game.ui.scenes.dialogs import UnsavedDialog
from tools.autoplay import tour

CLOSE_BUTTON = (Event(pygame.WINDOWCLOSE), Event(pygame.QUIT))


@pytest.fixture
def disk(driver, monkeypatch):
    driver.drawing = False
    driver.wait(1, step=0.5)  # The window's place is saved first.
    disk = SimpleNamespace(full=False)

    def fsync(file):
        if disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return disk


def has_sign(driver):
    driver.frame(0)
    return any(target.key == "unsaved" for target in driver.scene.all_targets())


def notice(driver):
    current = driver.services.notices.current
    return driver.services.words(current.text) if current else ""


def roll(driver):
    driver.settle()
    driver.click("roll")
    driver.settle()


def play(driver, home):
    driver.new_game("quack", "classic")
    roll(driver)
    return lambda: [len(load(path).match.moves) for path in home.glob("games/*")] == [2]


def build(driver, home):
    driver.go.to(routes.Editor(driver.services.library.entries("doodle")[0]))
    driver.click("number 20", "cell 1,1")
    return lambda: [read_levels(path).levels[0].board.strips[-1][0] for path in home.glob("levels/*")] == [20]


def mute(driver, home):
    driver.click("mute")
    return lambda: not SettingsFile(home).load().sound


any_work = pytest.mark.parametrize("work", [play, build, mute])


@any_work
def test_the_sign_stays_until_a_retry_works_also_in_a_resting_window(driver, home, disk, work):
    disk.full = True
    notices = driver.services.notices
    with mock.patch.object(notices, "warn", wraps=notices.warn) as warn:
        is_saved = work(driver, home)
        assert has_sign(driver)
    assert "No space left" in driver.services.words(warn.call_args.args[0])
    driver.wait(30, step=2)
    assert (driver.app.resting, has_sign(driver), is_saved()) == (True, True, False)
    disk.full = False
    driver.wait(RETRY_SECONDS + 1, step=0.5)
    assert (has_sign(driver), is_saved(), notice(driver)) == (False, True, "Everything is saved again.")


@any_work
def test_closing_saves_what_can_now_be_saved_without_a_question(driver, home, disk, work):
    disk.full = True
    is_saved = work(driver, home)
    driver.frame(0)
    disk.full = False
    driver.frame(0, *CLOSE_BUTTON)
    assert (driver.go.running, is_saved()) == (False, True)


@any_work
def test_closing_asks_once_and_takes_either_answer(driver, home, disk, work):
    disk.full = True
    work(driver, home)
    scene = driver.scene
    driver.frame(0, *CLOSE_BUTTON)
    driver.click("stay")
    assert (driver.go.running, driver.scene) == (True, scene)
    driver.frame(0, *CLOSE_BUTTON)
    driver.click("discard")
    assert not driver.go.running


def test_quit_asks_too_and_goes_on_once_there_is_room(driver, home, disk):
    disk.full = True
    is_saved = mute(driver, home)
    driver.click("grown-ups")
    tour.pass_the_gate(driver)
    driver.click("quit")
    assert (driver.go.running, type(driver.scene)) == (True, UnsavedDialog)
    disk.full = False
    driver.wait(RETRY_SECONDS + 1, step=0.5)
    assert (driver.go.running, is_saved()) == (False, True)


def test_a_second_failure_is_told_like_the_first(driver, home, disk):
    play(driver, home)
    for _ in range(2):
        disk.full = True
        roll(driver)
        assert "can't be saved" in notice(driver)
        disk.full = False
        roll(driver)
        assert not has_sign(driver)


def test_the_sign_explains_itself_and_covers_no_button(driver, home, disk):
    disk.full = True
    mute(driver, home)
    for keys in ([], ["doodle"], ["edit"], ["try"]):
        driver.click(*keys)
        driver.services.notices.current = None
        driver.click("unsaved")
        assert "can't be saved" in notice(driver)
        others = [it.rect for it in driver.scene.all_targets() if it.key != "unsaved" and not it.is_toy]
        assert driver.target("unsaved").rect.collidelist(others) == -1


def test_an_unsaved_game_waits_in_the_menu_with_all_its_moves(driver, home, disk):
    disk.full = True
    play(driver, home)
    driver.go.to(routes.Menu())
    driver.until(lambda: driver.scene.search.done)
    driver.click("resume 0")
    roll(driver)
    disk.full = False
    driver.frame(0, *CLOSE_BUTTON)
    assert [len(load(path).match.moves) for path in home.glob("games/*")] == [4]


def test_a_level_that_is_given_up_is_not_called_saved(driver, home, disk):
    disk.full = True
    build(driver, home)
    driver.click("home", "discard")
    assert (has_sign(driver), notice(driver)) == (False, "")


def test_things_seen_while_the_disk_was_full_are_all_kept(driver, home, disk):
    disk.full = True
    for what in ("one", "two"):
        driver.services.preferences.first_time(what)
        driver.frame(0)
    disk.full = False
    driver.frame(0, *CLOSE_BUTTON)
    assert SettingsFile(home).load().seen == ("one", "two")
