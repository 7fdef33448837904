"""The catalogues: in step with the code, complete, drawable, and open to a sixth language."""

import re
from functools import cache

import polib
import pytest

from game.paths import ASSETS, SearchPath
from game.ui.app.wiring import close_services, open_services
from game.ui.kit.text.fonts import Fonts
from game.ui.kit.text.words import Words, shown
from game.ui.play.characters import wins
from game.ui.quack.lines import frogs_left
from tools.languages.messages import Message, messages
from tools.make_catalogue import FOLDER, TEMPLATE, merged, template

TRANSLATED = ["de", "fr", "it", "nl"]

POLISH = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n"

msgid "English"
msgstr "Polski"

# Keep it short.
#, fuzzy
msgid "Play"
msgstr "Graj"

msgid "A line that the game no longer has"
msgstr "Stare"

msgid "{name} wins!"
msgstr "{name} wygrywa {!"

msgid "One frog left."
msgid_plural "{count} frogs left."
msgstr[0] "Jedna żaba."
msgstr[1] "{count} żaby."
msgstr[2] "{count} żab."
"""


@cache
def catalogue(language):
    return polib.pofile(str(TEMPLATE if language == "en" else FOLDER / f"{language}.po"))


def contents(entries):
    """In any order, so that moving code about breaks nothing."""
    return {(entry.msgid, entry.msgid_plural, tuple(entry.comment.split())) for entry in entries}


def placeholders(text):
    return sorted(re.findall(r"\{\w*\}?|\}", text))


@pytest.fixture
def with_polish(home):
    """Starts the services in Polish, from a file with these bytes in the user's folder."""

    def start(content):
        (home / "languages").mkdir(parents=True)
        (home / "languages" / "pl.po").write_bytes(content)
        services = open_services(home)
        services.preferences.change(language="pl")
        close_services(services)
        return services

    return start


def test_the_game_has_five_languages_each_under_its_own_name():
    words = Words(SearchPath(ASSETS), pytest.fail)
    assert list(map(words.own_name, words.languages)) == ["English", "Deutsch", "Français", "Italiano", "Nederlands"]


def test_the_template_is_in_step_with_the_code():
    assert contents(catalogue("en")) == contents(template()), "run tools/make_catalogue.py"


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_entry_is_missing_or_fuzzy(language):
    assert contents(catalogue(language).translated_entries()) == contents(catalogue("en"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_placeholders_agree(language):
    for entry in catalogue(language):
        if entry.msgid_plural:
            one, many = entry.msgstr_plural.values()
            assert placeholders(one) in ([], ["{count}"]), entry.msgid
            assert placeholders(many) == ["{count}"], entry.msgid
        else:
            assert placeholders(entry.msgstr) == placeholders(entry.msgid), entry.msgid


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_our_font_has_every_letter(language):
    texts = [text for it in catalogue(language) for text in (it.msgid, it.msgstr, *it.msgstr_plural.values())]
    fonts = Fonts()
    # French puts a no-break space before "!", and Fonts draws any kind of space as the plain one.
    assert [letter for letter in set("".join(texts)) if not letter.isspace() and not fonts.is_ours(letter)] == []


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [
        ("de", "Noch ein Frosch.", "Noch 2 Frösche."),
        ("fr", "Encore une grenouille.", "Encore 2 grenouilles."),
        ("it", "Ancora una rana.", "Ancora 2 rane."),
        ("nl", "Nog één kikker.", "Nog 2 kikkers."),
    ],
)
def test_frogs_are_counted_with_the_right_plural(language, one, two):
    words = Words(SearchPath(ASSETS), pytest.fail)
    words.choose(language)
    assert (words(frogs_left(1)), words(frogs_left(2))) == (one, two)


def test_a_sixth_language_needs_only_a_file_in_the_users_folder(with_polish):
    words = with_polish(POLISH.encode()).words
    assert words.own_name("pl") == "Polski"
    assert [words(frogs_left(count)) for count in (1, 3, 5)] == ["Jedna żaba.", "3 żaby.", "5 żab."]


def test_what_is_missing_or_fuzzy_stays_english(with_polish):
    words = with_polish(POLISH.encode()).words
    assert (words(shown("Roll")), words(shown("Play"))) == ("Roll", "Play")


def test_a_stray_brace_is_shown_as_it_is(with_polish):
    assert with_polish(POLISH.encode()).words(wins("Pip")) == "Pip wygrywa {!"


def test_a_copy_of_the_template_is_a_catalogue(with_polish):
    services = with_polish(TEMPLATE.read_bytes())
    assert (services.words.language, services.notices.current) == ("pl", None)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(POLISH.replace('msgstr "Polski"', "Polski").encode(), id="no keyword"),
        pytest.param(POLISH.replace("Polski", 'Pol"ski').encode(), id="a stray quote"),
        pytest.param(POLISH.replace("n==1 ?", "n is one ?").encode(), id="a bad plural rule"),
        pytest.param(POLISH.encode("cp1250"), id="another encoding"),
        pytest.param(bytes(range(256)), id="not text"),
    ],
)
def test_a_broken_catalogue_gives_a_message_and_english(with_polish, content):
    services = with_polish(content)
    assert "pl.po" in services.words(services.notices.current.text)
    assert services.words(frogs_left(2)) == "2 frogs left."


def test_merging_keeps_a_translators_work_and_drops_what_the_game_lost():
    new = merged(polib.pofile(POLISH))
    play = new.find("Play")
    assert (play.msgstr, play.fuzzy, play.tcomment) == ("Graj", True, "Keep it short.")
    assert len(new.find("One frog left.").msgstr_plural) == 3
    assert "nplurals=3" in new.metadata["Plural-Forms"]
    assert new.find("A line that the game no longer has") is None


def test_a_line_is_spoken_if_any_use_of_it_is(tmp_path):
    (tmp_path / "scene.py").write_text('# Translators: a verb.\nshown("Hop")\nbutton(spoken("Hop"))\nshown("Skip")\n')
    found = [message for message in messages(tmp_path) if message.text in ("Hop", "Skip")]
    assert found == [Message("Hop", spoken=True, note="a verb."), Message("Skip")]


def test_a_text_that_is_put_together_in_code_is_refused(tmp_path):
    (tmp_path / "scene.py").write_text('\nshown(f"{count} frogs")\n')
    with pytest.raises(ValueError, match=r"scene\.py, line 2"):
        messages(tmp_path)
