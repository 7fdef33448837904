"""Capitals stand for Hebrew letters here, so that no editor reorders the examples."""

import gettext
import string

import pytest

from game.ui.kit.text import bidi, lettering
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import shown, translate

HEBREW = "".join(chr(ord("\N{HEBREW LETTER ALEF}") + offset) for offset in range(26))
TO_HEBREW = str.maketrans(string.ascii_uppercase, HEBREW)
TO_CAPITALS = str.maketrans(HEBREW, string.ascii_uppercase)


def sentence(message, **values):
    values = {name: value.translate(TO_HEBREW) for name, value in values.items()}
    return translate(gettext.NullTranslations(), shown(message.translate(TO_HEBREW), **values))


def as_seen(row):
    """From left to right. A bracket is not yet mirrored."""
    ordered = (row[place] for place in bidi.left_to_right(bidi.levels(row)))
    return "".join(filter(str.isprintable, ordered)).translate(TO_CAPITALS)


@pytest.mark.parametrize(
    ("message", "name", "seen"),
    [
        ("{name} wins!", "SARA", "ARAS wins!"),
        ("{name}, your turn!", "BEN DAVID", "DIVAD NEB, your turn!"),
        ("{name} wins!", "DAN 12", "12 NAD wins!"),
        ("{name} wins!", "12 DAN", "NAD 12 wins!"),
        ("{name} wins!", "DAN!", "!NAD wins!"),
        ("{name}: 12 frogs", "DAN", "NAD: 12 frogs"),
        ("{name} & {name}", "DAN", "NAD & NAD"),
        ("{name} wins!", "DAN jr (b)", "jr (b) NAD wins!"),
        ("{name} wins!", "\N{RIGHT-TO-LEFT OVERRIDE}pip", "pip wins!"),
        ("{name} WINS!", "pip jr.", "!SNIW pip jr."),
        ("hop & quack IS FUN, {name}.", "DAN", ".NAD ,NUF SI hop & quack"),
        ("WON 12.5% OF {name}", "1-3", "1-3 FO 12.5% NOW"),
    ],
)
def test_a_name_leaves_its_sentence_in_order(message, name, seen):
    assert as_seen(sentence(message, name=name)) == seen


def test_digits_in_arabic_run_from_left_to_right():
    assert as_seen("عمر ٢٣ 45") == "45 ٢٣ رمع"


def test_a_sentence_without_such_letters_gets_no_codes():
    assert sentence("{name} wins!", name="żółw") == "żółw wins!"


def fitted(text, room, rows):
    """`room` is a text as wide as a row may be, at the smallest size."""
    fonts = Fonts()
    width = fonts.width(room.translate(TO_HEBREW), 70)
    return [as_seen(row) for row in lettering.fit(fonts, text, 100, width, rows).rows]


def test_each_row_of_a_wrapped_sentence_keeps_its_direction():
    text = sentence("{name}, your turn!", name="AAAA BBBB CC DD!")
    assert fitted(text, "AAAA BBBB--", rows=3) == ["BBBB AAAA", "!DD CC, your", "turn!"]


def test_a_row_of_a_hebrew_sentence_may_start_with_a_latin_word():
    assert fitted(sentence("AAAA BBBB pip CC!"), "AAAA BBBB-", rows=2) == ["BBBB AAAA", "!CC pip"]


def test_a_name_is_cut_short_at_its_own_end():
    text = sentence("go, {name}!", name="AAAA BBBB CCCC DDDD")
    assert fitted(text, "go, AAAA BB…", rows=1) == ["go, …BB AAAA"]


def test_a_name_goes_on_in_order_in_a_last_row_that_is_cut_short():
    text = sentence("mmmmm {name} wins!", name="AAAA BBBBBBBB CC")
    assert fitted(text, "AAAA BBB…", rows=2)[-1] == "…BBB AAAA"
