"""What holds on every screen."""

import gettext
import re
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.ui.app.late import COVERS
from game.ui.kit.notices import speech
from game.ui.kit.palette import INK
from game.ui.kit.text import lettering
from game.ui.kit.viewport import WIDE
from tools.autoplay import tour
from tools.autoplay.driver import Driver
from tools.languages.messages import spoken_lines

CELLS = re.compile(r"(pad|dark|shoot|cell|lily) |hole|.*(shift|remove) \d")
"""Targets whose size the level sets."""


@pytest.fixture
def toured(home):
    drivers = []

    def screens(size=(1024, 600)):
        driver = Driver(home, size)
        driver.drawing = False
        drivers.append(driver)
        return driver, tour.screens(driver)

    yield screens
    for driver in drivers:
        driver.close()


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (800, 1200)])
def test_targets_are_large_inside_the_window_and_apart(toured, size):
    driver, screens = toured(size)
    faults = []
    for name in screens:
        screen = driver.app.scenes.viewport
        assert screen.pixels == size
        targets = [target for target in driver.scene.all_targets() if target.act]
        for target in targets:
            share = 24 if CELLS.match(target.key) else 6 if target.key in ("roll", "stop") else 12
            if min(target.rect.size) < (WIDE[1] if screen.tall else screen.rect.h) / share - 0.01:
                faults.append(f"{name}: {target.key} is only {target.rect.size}")
            if not screen.rect.contains(target.rect):
                faults.append(f"{name}: {target.key} is cut off")
        for one, other in combinations([target for target in targets if target.paint and "page" not in target.key], 2):
            if one.rect.inflate(-2, -2).colliderect(other.rect) and not one.rect.contains(other.rect):
                faults.append(f"{name}: {one.key} overlaps {other.key}")
    assert not faults, "\n".join(faults)


def test_mute_is_in_the_same_place_on_every_screen(toured):
    driver, screens = toured()
    assert len({tuple(driver.target("mute").rect) for _ in screens}) == 1


@pytest.mark.parametrize("language", ["en", "de", "fr", "it", "nl"])
def test_no_text_overflows_at_1024_by_600(toured, monkeypatch, language):
    cut, fit = set(), lettering.fit

    def watched(fonts, text, *room):
        fitted = fit(fonts, text, *room)
        if not fitted.whole:
            cut.add(text)
        return fitted

    monkeypatch.setattr(lettering, "fit", watched)
    driver, screens = toured()
    driver.services.preferences.change(language=language)
    assert driver.services.words.language == language
    for name in screens:
        driver.picture()
        if name.startswith("book"):
            while driver.target("later").act:
                driver.click("later")
                driver.picture()
        if name in ("editor-doodle", "editor-quack", "editor-puzzle"):
            for tab in driver.scene.tabs():
                driver.scene.board_editor.open(tab)
                driver.picture()
    driver.new_game("doodle", "plain")  # It has the least room for a notice.
    for line in spoken_lines():
        canvas = driver.app.canvas(driver.window.surface, 0.8)
        speech(canvas, driver.scene.notice_area, line, "props/owl")
    assert {text for text in cut if not text.startswith(("Pip, Momo", "Hugo, Lulu"))} == set()


def test_all_words_on_screen_come_from_the_catalogue(toured, monkeypatch):
    class Marked(gettext.NullTranslations):
        def gettext(self, message):
            return f"«{message}»"

        def ngettext(self, singular, plural, count):
            return f"«{plural}»"

    texts, fit = set(), lettering.fit
    monkeypatch.setattr(lettering, "fit", lambda fonts, text, *room: texts.add(text) or fit(fonts, text, *room))
    driver, screens = toured()
    driver.services.words.catalogues["en"] = Marked()
    driver.app.scenes.cache.clear()
    texts.clear()
    for _ in screens:
        driver.picture()
    names = {character.name for cover in COVERS for character in cover.characters}
    names |= {driver.services.words.own_name(language) for language in driver.services.words.languages}
    words = {text for text in texts if re.search(r"[A-Za-z]", text) and not text.startswith("«")}
    assert len(texts) > 100
    assert {name for text in words for name in text.split(", ")} <= names


def luminance(pixels):
    channels = np.asarray(pixels) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def test_text_has_a_contrast_of_at_least_four_and_a_half(toured, monkeypatch):
    """Each screen is drawn with and without its text, which tells what lies behind every solid pixel of a letter."""
    ink, render = tuple(pygame.Color(INK))[:3], lettering.render

    def without_ink_letters(fonts, fitted, colour, outlined, align):
        letters = render(fonts, fitted, colour, outlined, align)
        if not outlined:
            return pygame.Surface(letters.size, pygame.SRCALPHA)
        # These stand on their own outline, whatever lies behind them.
        assert (luminance(pygame.Color(colour)[:3]) + 0.05) / (luminance(ink) + 0.05) >= 4.5
        return letters

    driver, screens = toured()
    driver.services.preferences.change(reduced_motion=True)
    for name in screens:
        driver.picture()
        driver.wait(0.3, step=0.05)
        pictures = []
        for renderer in (render, without_ink_letters):
            monkeypatch.setattr(lettering, "render", renderer)
            driver.app.scenes.cache.clear()
            pictures.append(pygame.surfarray.array3d(driver.picture()).astype(int))
        monkeypatch.setattr(lettering, "render", render)
        written, blank = pictures
        behind = blank[(written == ink).all(axis=2) & (abs(written - blank).sum(axis=2) > 0)]
        contrast = (luminance(behind) + 0.05) / (luminance(ink) + 0.05)
        # A few pixels of a letter may touch an outline.
        assert np.percentile(contrast, 2) >= 4.5, name


def test_every_screen_comes_to_rest_within_twenty_seconds(toured):
    driver, screens = toured()
    for name in screens:
        driver.until(lambda: not driver.scene.keeps_awake, step=1)  # A clip or a song plays to its end.
        driver.wait(18, step=0.5)
        assert driver.app.resting, name
        if name in ("menu", "quack", "doodle", "win", "set-up-quack"):
            driver.drawing = True
            driver.wait(1, step=0.05)
            before = pygame.image.tobytes(driver.picture(), "RGB")
            driver.wait(0.7)
            assert pygame.image.tobytes(driver.picture(), "RGB") == before, name
            driver.drawing = False
        driver.frame(0, pygame.Event(pygame.MOUSEMOTION, pos=(0, 0), touch=True))
        assert not driver.app.resting
