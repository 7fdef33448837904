"""Names in any script: the right typeface, the right order, and nothing cut off."""

import gettext
from pathlib import Path

import font_fredoka_one
import pygame
import pytest

from game.ui.kit.text import lettering, system_fonts
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.system_fonts import SystemFonts
from game.ui.kit.text.typefaces import Typeface
from game.ui.kit.text.words import shown, translate

SIZE = 40


@pytest.fixture
def fonts():
    return Fonts()


@pytest.fixture
def install(monkeypatch):
    """Gives the system these fonts and no others, by the names that pygame lists."""

    def install(**files):
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(files))
        monkeypatch.setattr(pygame.font, "match_font", lambda family, bold: str(files[family]))

    pygame.font.init()
    pygame.freetype.init()
    return install


def ink(image):
    """The picture without its empty edges."""
    cropped = image.subsurface(image.get_bounding_rect())
    return cropped.size, pygame.image.tobytes(cropped, "RGBA")[3::4]


def drawn(fonts, text):
    return fonts.render(text, SIZE, "black")


def test_what_fredoka_one_covers_is_drawn_as_sdl_draws_it(fonts):
    text = "Zoë, à toi ! Größe 12…"
    plain = pygame.Font(font_fredoka_one.FredokaOne, SIZE).render(text, True, "black")
    assert ink(drawn(fonts, text)) == ink(plain)
    assert fonts.width(text, SIZE) == plain.width


@pytest.mark.parametrize("name", ["Żaneta", "Jiří", "Çağla", "İpek", "Győző", "Ştefan", "Алёна", "Їжак", "Ana-Růže2"])
def test_a_name_is_drawn_whole_in_nunito_if_fredoka_one_lacks_a_letter(fonts, install, name):
    install()
    typeface = fonts.typeface_for(name)
    assert typeface.name == "Nunito"
    assert ink(drawn(fonts, name)) == ink(typeface.draw(name, SIZE, False, "black").image)


@pytest.mark.parametrize(("letter", "name"), [("ż", "Nunito"), ("ש", "Fredoka")])
def test_the_other_rounded_typefaces_are_as_heavy_as_fredoka_one(fonts, letter, name):
    typeface = fonts.typeface_for(letter)
    stem = typeface.draw("I", 200, False, "black").image.get_bounding_rect().width
    assert typeface.name == name
    assert stem == pytest.approx(fonts.render("I", 200, "black").get_bounding_rect().width, rel=0.2)


def test_an_accent_typed_apart_gives_the_same_picture(fonts):
    assert ink(drawn(fonts, "Jir\N{COMBINING CARON}i")) == ink(drawn(fonts, "Jiři"))


def test_two_accents_on_a_capital_are_not_cut_off(fonts):
    image = drawn(fonts, "Ấn")
    assert ink(image) == ink(fonts.typeface_for("Ấ").draw("Ấn", SIZE, False, "black").image)


def test_a_hebrew_name_stands_before_its_sentence(fonts):
    image = drawn(fonts, translate(gettext.NullTranslations(), shown("{name} wins!", name="שרה")))
    name = fonts.width("שרה", SIZE)
    assert ink(image.subsurface(0, 0, name, image.height)) == ink(drawn(fonts, "שרה"))
    assert ink(image.subsurface(name, 0, image.width - name, image.height)) == ink(drawn(fonts, "wins!"))


def test_hebrew_starts_on_the_right(fonts):
    image = drawn(fonts, "שי")
    last = fonts.width("י", SIZE)  # noqa: RUF001
    assert ink(image.subsurface(last, 0, image.width - last, image.height)) == ink(drawn(fonts, "ש"))


def test_hebrew_rows_line_up_on_the_right(fonts):
    image = lettering.render(fonts, lettering.Fitted(["שלום שלום", "שם"], SIZE, True), "black", False, align=0)
    last_row = image.subsurface(0, image.height - SIZE // 2, image.width, SIZE // 2)
    assert last_row.get_bounding_rect().left > image.width / 2


def test_the_caret_moves_the_way_the_text_runs(fonts):
    for name, leftwards in (("Pip", False), ("Paweł Żak", False), ("בן דוד", True)):
        places = [fonts.caret(name, SIZE, index) for index in range(len(name) + 1)]
        assert places == sorted(set(places), reverse=leftwards)
        assert (min(places), max(places)) == (0, fonts.width(name, SIZE))


@pytest.mark.parametrize("text", ["", "\0\t", "\N{ZERO WIDTH JOINER}", "\N{COMBINING CARON}", "\udcff", "\u2067" * 300])
def test_text_without_a_letter_can_be_drawn(fonts, install, text):
    install()
    image = drawn(fonts, text)
    assert image.width > 0
    assert fonts.render(text, 1, "black").width > 0
    assert image.get_bounding_rect().width <= SIZE / 2


def test_a_letter_that_no_font_has_is_a_question_mark(fonts, install):
    install()
    assert ink(drawn(fonts, "Li李")) == ink(drawn(fonts, "Li?"))


def first_to_cover(text):
    return next((typeface.name for typeface in SystemFonts().candidates(text) if typeface.covers(text)), None)


@pytest.mark.parametrize("family", ["notosanscjksc", "microsoftyahei", "arialunicode", "pingfang", "hiraginosansgb"])
def test_each_systems_usual_font_is_tried_before_any_other(install, family):
    install(acomicsans=font_fredoka_one.FredokaOne, **{family: font_fredoka_one.FredokaOne})
    assert first_to_cover("A") == family


def test_any_other_font_will_do_but_not_a_broken_one_or_one_of_boxes(install):
    install(broken=Path(__file__), lastresort=font_fredoka_one.FredokaOne, rare=font_fredoka_one.FredokaOne)
    assert first_to_cover("A") == "rare"


def test_many_unknown_scripts_start_few_searches(install, monkeypatch):
    install(rare=font_fredoka_one.FredokaOne)
    asked = []
    monkeypatch.setattr(Typeface, "covers", lambda typeface, text: asked.append(text))
    system = SystemFonts()
    for code in range(0x900, 0x1800, 0x80):
        list(system.candidates(chr(code + 0x15)))
    assert len(asked) == system_fonts._MOST_SEARCHES
