"""What holds on every screen. The tour takes seconds, so each one serves several checks."""

import pygame
import pytest

from game.ui.kit.notices import speech
from game.ui.kit.text.words import shown
from tests.ui.scenes import screen_checks as check
from tools.autoplay import tour
from tools.languages.messages import spoken_lines

LAYOUT = [check.targets_are_large_inside_the_window_and_apart, check.mute_is_in_its_place]


def inspect_every_screen(driver, *checks):
    driver.drawing = False
    faults = [f"{name}: {fault}" for name in tour.screens(driver) for each in checks for fault in each(driver, name)]
    assert not faults, "\n".join(faults)


def test_in_the_smallest_window_all_targets_and_words_fit(driver):
    check.mark_the_words(driver)
    inspect_every_screen(
        driver, *LAYOUT, check.all_words_come_from_the_catalogue, check.no_text_overflows_in_any_language
    )


def test_in_a_large_window_all_targets_fit(driver):
    driver.resize((1920, 1080))
    assert driver.app.scenes.viewport.pixels == (1920, 1080)
    inspect_every_screen(driver, *LAYOUT)


def test_in_a_tall_window_all_targets_fit_and_every_screen_comes_to_rest(driver):
    driver.resize((800, 1200))
    assert driver.app.scenes.viewport.pixels == (800, 1200)
    inspect_every_screen(driver, *LAYOUT, check.it_comes_to_rest_within_twenty_seconds)


def test_text_has_contrast_and_every_screen_is_the_same_in_a_window_with_alpha(driver):
    driver.services.preferences.change(reduced_motion=True)
    inspect_every_screen(driver, check.text_has_contrast_and_a_window_with_alpha_shows_the_same)


def test_every_spoken_line_fits_into_a_notice_in_every_language(driver):
    driver.new_game("doodle", "plain")  # It has the least room for a notice.
    check.mark_the_words(driver)
    lines = spoken_lines()
    for language in check.LANGUAGES:
        with check.watching_texts(driver, language) as texts:
            for line in lines:
                speech(driver.app.canvas(driver.window.surface, 0.8), driver.scene.notice_area, line, "props/owl")
        assert len(texts) > 100
        assert [text for text, whole in texts.items() if not whole] == []


@pytest.mark.parametrize(
    ("inspect", "text", "fault"),
    [
        (check.no_text_overflows_in_any_language, shown("Roll the dice first."), "'Du musst erst würfeln.' overflows"),
        (check.all_words_come_from_the_catalogue, "Roll", "'Roll' is not from the catalogue"),
        (check.text_has_contrast_and_a_window_with_alpha_shows_the_same, "Roll", "a contrast of less than 4.5"),
    ],
)
def test_a_check_notices_a_fault(driver, monkeypatch, inspect, text, fault):
    def scribble(canvas):
        canvas.fill((70, 70, 200), pygame.Rect(0, 0, 400, 200))
        canvas.text(text, (200, 100), size=60, width=200)

    check.mark_the_words(driver)
    driver.drawing = False
    assert list(inspect(driver, "menu")) == []
    monkeypatch.setattr(driver.scene, "draw_on_top", scribble)
    assert fault in "\n".join(inspect(driver, "menu"))
