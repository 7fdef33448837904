"""Text fields, tried on a name in the set-up, and digits at the gate."""

import pygame
import pytest
from pygame import KMOD_CTRL as CTRL
from pygame import KMOD_SHIFT as SHIFT
from pygame import Event

from game.ui.kit.controls.field import FieldLayout
from game.ui.scenes.grown_ups import GrownUpsScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.people.page import LONGEST_NAME
from tools.autoplay.gestures import drag

LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
BACKSPACE, DELETE = pygame.K_BACKSPACE, pygame.K_DELETE


@pytest.fixture
def field(driver, monkeypatch):
    clipboard = [""]
    monkeypatch.setattr("pygame.scrap.put_text", clipboard.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: clipboard[-1])
    monkeypatch.setattr("game.ui.kit.controls.editing_keys._is_mac", lambda: False)
    driver.drawing = False
    driver.click("quack", "seat hugo", "name hugo")
    return driver


def send(driver, *strokes):
    """A stroke is a text, a key, or a key with its modifiers."""
    for stroke in strokes:
        if isinstance(stroke, str):
            driver.frame(0, Event(pygame.TEXTINPUT, text=stroke))
        else:
            key, mod = stroke if isinstance(stroke, tuple) else (stroke, 0)
            driver.frame(0, Event(pygame.KEYDOWN, key=key, mod=mod), Event(pygame.KEYUP, key=key, mod=mod))
    return name(driver)


def name(driver):
    return driver.scene.form.player("hugo").name


def layout(driver):
    return FieldLayout(
        driver.target("name hugo").rect, driver.scene.typing, driver.app.fonts, driver.scene.viewport.scale
    )


@pytest.mark.parametrize(
    ("strokes", "result"),
    [
        ([LEFT, LEFT, "x"], "Ann Lxee"),
        ([HOME, DELETE, END, "!"], "nn Lee!"),
        ([HOME, BACKSPACE, LEFT, RIGHT, "-"], "A-nn Lee"),
        ([(LEFT, CTRL), "Mc"], "Ann McLee"),
        ([HOME, (RIGHT, CTRL), "a"], "Anna Lee"),
        ([(BACKSPACE, CTRL)], "Ann "),
        ([(LEFT, SHIFT), (LEFT, SHIFT), "i"], "Ann Li"),
        ([(LEFT, SHIFT | CTRL), LEFT, "O'"], "Ann O'Lee"),
        ([LEFT, (HOME, SHIFT), BACKSPACE], "e"),
        ([(pygame.K_a, CTRL), "Bo"], "Bo"),
        ([(pygame.K_a, CTRL | pygame.KMOD_RALT), "ą"], "Ann Leeą"),
        ([(LEFT, SHIFT | CTRL), (pygame.K_x, CTRL), HOME, (pygame.K_v, CTRL)], "LeeAnn "),
        ([(HOME, SHIFT), (pygame.K_c, CTRL), END, (pygame.K_INSERT, SHIFT)], "Ann LeeAnn Lee"),
        (["q\N{COMBINING TILDE}", BACKSPACE], "Ann Lee"),
    ],
)
def test_keys_edit_as_they_do_everywhere(field, strokes, result):
    assert send(field, "Ann Lee", *strokes) == result


def test_a_mac_has_command_and_option_for_control(field, monkeypatch):
    monkeypatch.setattr("game.ui.kit.controls.editing_keys._is_mac", lambda: True)
    assert send(field, "Ann Lee", (LEFT, pygame.KMOD_LALT), "Mc", (LEFT, pygame.KMOD_LGUI), "Jo") == "JoAnn McLee"
    assert send(field, (pygame.K_a, pygame.KMOD_LGUI), "Bo") == "Bo"


def test_a_paste_becomes_one_line_and_stops_at_the_limit_with_a_sign(field, monkeypatch):
    badges = []
    monkeypatch.setattr("game.ui.kit.paint.plates.badge", lambda canvas, text, *rest: badges.append(text))
    pygame.scrap.put_text("Ann\r\nLee\0\n")
    assert send(field, (pygame.K_v, CTRL)) == "Ann Lee"
    field.screenshot()
    assert str(LONGEST_NAME) not in badges
    assert send(field, HOME, "x" * 100) == "x" * (LONGEST_NAME - 7) + "Ann Lee"
    field.screenshot()
    assert str(LONGEST_NAME) in badges


def test_a_held_backspace_goes_on_until_it_is_let_go(field):
    send(field, "abcdefghijklmnop")
    field.frame(0, Event(pygame.KEYDOWN, key=BACKSPACE, mod=0))
    field.wait(0.3)
    assert name(field) == "abcdefghijklmno"
    field.frame(0.32)
    field.frame(0, Event(pygame.KEYUP, key=BACKSPACE, mod=0))
    field.wait(1)
    assert name(field) == "abcdefghijk"


def test_a_click_places_the_caret_a_double_click_takes_the_word_and_a_drag_selects(field):
    send(field, "Ann Lee")
    y = field.target("name hugo").rect.centery
    field.wait(1)
    field.press((layout(field).x(1), y))
    assert send(field, "-") == "A-nn Lee"
    field.wait(1)
    for _ in range(2):
        field.press((layout(field).x(6), y))
    assert send(field, "Roe") == "A-nn Roe"
    field.wait(1)
    field.frame(0, *drag(field.scene.viewport, (layout(field).x(1), y), (layout(field).x(5), y)))
    assert send(field, DELETE) == "ARoe"


def test_a_long_name_scrolls_so_that_the_caret_always_shows(field):
    send(field, "W" * LONGEST_NAME)
    for key in (END, HOME, END, *[LEFT] * 12):
        send(field, key)
        assert layout(field).room.inflate(1, 1).contains(layout(field).caret)
    assert layout(field).x(0) < layout(field).room.left


def test_a_word_that_is_being_composed_shows_and_keeps_the_keys_for_itself(field):
    send(field, "A")
    field.frame(0, Event(pygame.TEXTEDITING, text="はな", start=2, length=0))
    assert send(field, BACKSPACE, pygame.K_RETURN) == "A"
    assert field.scene.typing.visible_text == "Aはな"
    assert send(field, "花") == field.scene.typing.visible_text == "A花"


def test_text_input_is_on_only_in_an_open_field_and_is_placed_in_points(driver, monkeypatch):
    calls = []
    monkeypatch.setattr("pygame.key.start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr("pygame.key.stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr("pygame.key.set_text_input_rect", calls.append)
    driver.click("quack", "seat hugo")
    assert calls == []
    driver.click("name hugo")
    rect = driver.target("name hugo").rect
    entry = driver.app.input.text_entry
    entry.pixels_per_point = 2
    entry.update(0, driver.scene.typing, rect, 1)
    send(driver, pygame.K_RETURN)
    assert [call for call in calls if isinstance(call, str)] == ["start", "stop"]
    assert calls[2].bottomright == pytest.approx((rect.right / 2, rect.bottom / 2), abs=1)


@pytest.mark.parametrize(
    "event",
    [
        lambda digit: {"key": pygame.K_0 + digit},
        lambda digit: {"key": getattr(pygame, f"K_KP{digit}")},
        lambda digit: {"key": ord("&é\"'(-è_ç"[digit - 1]), "scancode": getattr(pygame, f"KSCAN_{digit}")},
    ],
    ids=["top row", "number pad", "AZERTY"],
)
def test_the_gate_takes_typed_digits(driver, event):
    driver.drawing = False
    driver.click("grown-ups")
    driver.frame(0, Event(pygame.KEYDOWN, mod=0, **event(driver.scene.code[1])))
    assert isinstance(driver.scene, MenuScene)
    driver.click("grown-ups")
    driver.frame(0, *(Event(pygame.KEYDOWN, mod=0, **event(digit)) for digit in driver.scene.code))
    assert isinstance(driver.scene, GrownUpsScene)
