"""What must hold on every screen. Each check looks at the screen that is showing, and yields its faults."""

import gettext
import re
from contextlib import contextmanager
from itertools import combinations
from unittest import mock

import numpy as np
import pygame

from game.ui.app.late import COVERS
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import INK
from game.ui.kit.text import lettering
from game.ui.kit.viewport import WIDE
from game.ui.scenes.bar import bar_button
from tests.ui.foreign_window import ForeignWindow

CELLS = re.compile(r"(pad|dark|shoot|cell|lily) |hole|.*(shift|remove) \d")
"""Targets whose size the level sets."""
LISTS_OF_PLAYERS = ("Pip, Momo", "Hugo, Lulu")
"""The only texts that may be cut short."""
LANGUAGES = ["English", "de", "fr", "it", "nl"]
INK_PIXEL = tuple(pygame.Color(INK))[:3]
_PAINTING = ("blit", "fill", "put", "sprite", "shadow", "cover", "paint_over")


def targets_are_large_inside_the_window_and_apart(driver, name):
    screen = driver.app.scenes.viewport
    targets = [target for target in driver.scene.all_targets() if target.act]
    for target in targets:
        share = 24 if CELLS.match(target.key) else 6 if target.key in ("roll", "stop") else 12
        if min(target.rect.size) < (WIDE[1] if screen.tall else screen.rect.h) / share - 0.01:
            yield f"{target.key} is only {target.rect.size}"
        if not screen.rect.contains(target.rect):
            yield f"{target.key} is cut off"
    for one, other in combinations([target for target in targets if target.paint and "page" not in target.key], 2):
        if one.rect.inflate(-2, -2).colliderect(other.rect) and not one.rect.contains(other.rect):
            yield f"{one.key} overlaps {other.key}"


def mute_is_in_its_place(driver, name):
    if driver.target("mute").rect != bar_button(driver.app.scenes.viewport, "mute", None).rect:
        yield "mute has moved"


def it_comes_to_rest_within_twenty_seconds(driver, name):
    driver.until(lambda: not driver.scene.keeps_awake, step=1)  # A clip or a song plays to its end.
    driver.wait(18, step=1)
    if not driver.app.resting:
        yield "it does not come to rest"
    if name in ("menu", "quack", "doodle", "win", "set-up-quack"):
        driver.screenshot()
        driver.app.scenes.dissolve.stop()
        before = _bytes(driver.screenshot())
        driver.wait(0.7)
        if _bytes(driver.screenshot()) != before:
            yield "it moves while it rests"
    driver.frame(0, pygame.Event(pygame.MOUSEMOTION, pos=(0, 0), touch=True))
    if driver.app.resting:
        yield "the mouse does not wake it"


class Marked(gettext.NullTranslations):
    """A language that shows what has gone through the catalogue."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return f"«{plural}»"


def mark_the_words(driver):
    """The marked language becomes the program's own, so that it also shows in what a scene keeps as plain text."""
    driver.services.words.catalogues |= {"en": Marked(), "English": gettext.NullTranslations()}


@contextmanager
def watching_texts(driver, language):
    """Collects the texts that are set, and whether each has fitted. For speed, nothing is painted meanwhile."""
    texts, fit = {}, lettering.fit

    def watched(fonts, text, *room):
        fitted = fit(fonts, text, *room)
        texts[text] = texts.get(text, True) and fitted.whole
        return fitted

    with (
        mock.patch.object(lettering, "fit", watched),
        mock.patch.object(driver.services.words, "language", language),
        mock.patch.multiple(Canvas, **dict.fromkeys(_PAINTING, _nothing)),
        mock.patch.object(svg, "render", _dot),
    ):
        yield texts


def no_text_overflows_in_any_language(driver, name):
    for _ in _pages(driver, name):
        for language in LANGUAGES:
            with watching_texts(driver, language) as texts:
                _draw(driver)
            for text, whole in texts.items():
                if not whole and not text.startswith(LISTS_OF_PLAYERS):
                    yield f"{text!r} overflows"


def all_words_come_from_the_catalogue(driver, name):
    words = driver.services.words
    driver.app.scenes.cache.clear()
    with watching_texts(driver, "en") as texts:
        _draw(driver)
    assert texts
    names = {character.name for cover in COVERS for character in cover.characters}
    names |= {words.own_name(language) for language in words.languages}
    for text in texts:
        if re.search(r"[A-Za-z]", text) and not text.startswith("«") and not names.issuperset(text.split(", ")):
            yield f"{text!r} is not from the catalogue"


def text_has_contrast_and_a_window_with_alpha_shows_the_same(driver, name):
    """The screen is drawn with and without its text, which tells what lies behind every solid pixel of a letter."""
    driver.wait(0.3, step=0.05)
    driver.app.scenes.dissolve.stop()
    with mock.patch.object(driver.app, "update"):  # All pictures are of the same moment.
        written = _fresh_picture(driver)
        with mock.patch.object(driver.window, "native", ForeignWindow(driver.window.native, flags=pygame.SRCALPHA)):
            if _bytes(_fresh_picture(driver)) != _bytes(written):
                yield "it is different in a window with alpha"
        with mock.patch.object(lettering, "render", _without_ink_letters):
            blank = _fresh_picture(driver)
    with_letters, without = (pygame.surfarray.pixels2d(picture) for picture in (written, blank))
    letters = ((with_letters & 0xFFFFFF) == written.map_rgb(INK_PIXEL) & 0xFFFFFF) & (with_letters != without)
    # A few pixels of a letter may touch an outline.
    if np.percentile(_contrast(pygame.surfarray.pixels3d(blank)[letters]), 2) < 4.5:
        yield "its text has a contrast of less than 4.5"


def _without_ink_letters(fonts, fitted, colour, outlined, align, render=lettering.render):
    letters = render(fonts, fitted, colour, outlined, align)
    if not outlined:
        return pygame.Surface(letters.size, pygame.SRCALPHA)
    # These stand on their own outline, whatever lies behind them.
    assert _contrast(pygame.Color(colour)[:3]) >= 4.5
    return letters


def _contrast(pixels):
    """With the ink."""
    return (_luminance(pixels) + 0.05) / (_luminance(INK_PIXEL) + 0.05)


def _luminance(pixels):
    channels = np.asarray(pixels) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def _pages(driver, name):
    """Stops at the screen as it is, and at each further page of a book or tab of an editor."""
    yield
    if name.startswith("book"):
        while driver.target("later").act:
            driver.click("later")
            yield
    if name in ("editor-doodle", "editor-quack", "editor-puzzle"):
        for tab in driver.scene.tabs():
            driver.scene.board_editor.open(tab)
            yield


def _draw(driver):
    driver.app.update([], 0)
    driver.app.scenes.dissolve.stop()
    driver.app.draw()


def _fresh_picture(driver):
    driver.app.scenes.cache.clear()
    return driver.screenshot()


def _bytes(picture):
    return pygame.image.tobytes(picture, "RGBA")


def _dot(document, size):
    return pygame.Surface((1, 1), pygame.SRCALPHA)


def _nothing(*args, **keywords):
    pass
