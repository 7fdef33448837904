"""Catalogues as translators type and save them."""

import codecs
import random
from pathlib import Path

import polib
import pytest

from game.paths import ASSETS, SearchPath
from game.ui.kit.text.catalogue import MOST_BYTES
from game.ui.kit.text.words import Words, counted, shown

HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=n>1;\\n"
"""
BODY = """
msgid "Next"
msgstr "Próximo"

msgid "One egg"
msgid_plural "{count} eggs"
msgstr[0] "Um ovo"
msgstr[1] "{count} "
"ovos"
"""
WHOLE = HEADER + BODY


def eggs(count):
    return counted("One egg", "{count} eggs", count)


@pytest.fixture
def load(home):
    """Saves a catalogue in the user's folder and chooses it. Gives the words and the warnings."""
    (home / "languages").mkdir(parents=True)

    def load(content, name="pt.po"):
        (home / "languages" / name).write_bytes(content.encode() if isinstance(content, str) else content)
        warnings = []
        words = Words(SearchPath(home, ASSETS), warnings.append)
        words.choose(name.partition(".")[0])
        return words, [Words(SearchPath(), pytest.fail)(warning) for warning in warnings]

    return load


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(WHOLE.encode("utf-8-sig"), id="UTF-8 with a mark"),
        pytest.param(WHOLE.encode("utf-16"), id="UTF-16"),
        pytest.param(codecs.BOM_UTF16_BE + WHOLE.encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(WHOLE.encode("utf-16-le"), id="UTF-16 without a mark"),
        pytest.param(WHOLE.encode("cp1252"), id="ANSI"),
        pytest.param(WHOLE.replace("UTF-8", "macintosh").encode("mac-roman"), id="as its header says"),
        pytest.param(WHOLE.replace("UTF-8", "ISO-8859-1"), id="UTF-8 under an old header"),
        pytest.param(WHOLE.replace("UTF-8", "CHARSET"), id="no charset"),
        pytest.param(WHOLE.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(WHOLE.replace("\n", "\r"), id="CR"),
        pytest.param(WHOLE + "\r" * 200_000, id="many empty lines"),
        pytest.param(WHOLE.replace("\n", " \n\t"), id="indented"),
        pytest.param(WHOLE.replace("\n\n", "\n").rstrip(), id="no empty lines"),
        pytest.param(WHOLE.replace("msgstr ", "Msgstr\N{NO-BREAK SPACE}"), id="a capital and a no-break space"),
        pytest.param(WHOLE.replace('"Próximo"', "“Próximo” # short"), id="curly quotes and a remark"),
        pytest.param(BODY, id="no header"),
        pytest.param(WHOLE.replace("nplurals=2; plural=n>1;", ""), id="an empty rule"),
        pytest.param(WHOLE.replace("=2; plural=n>1", "=INTEGER; plural=EXPRESSION"), id="a template's rule"),
        pytest.param('#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Velho"\n' + BODY, id="after an old fuzzy entry"),
        pytest.param(WHOLE + 'msgctxt "x"\nmsgid "Next"\nmsgstr "Outro"', id="a context"),
        pytest.param(WHOLE + 'msgid "Next"\nmsgstr ""', id="again, untranslated"),
    ],
)
def test_what_is_plain_is_read(load, content):
    words, warnings = load(content)
    assert (words(shown("Next")), words(eggs(1)), words(eggs(2)), warnings) == ("Próximo", "Um ovo", "2 ovos", [])


@pytest.mark.parametrize(("header", "none"), [(HEADER, "Um ovo"), ("#, fuzzy\n" + HEADER, "Um ovo"), ("", "0 ovos")])
def test_the_headers_rule_counts_and_else_the_usual_one(load, header, none):
    words, _ = load(header + BODY)
    assert words(eggs(0)) == none


def test_quotes_and_new_lines_inside_a_text(load):
    words, _ = load('msgid "Next"\nmsgstr "„a“ \\"b\\"\\n#c \\\\"')
    assert words(shown("Next")) == '„a“ "b"\n#c \\'


@pytest.mark.parametrize(
    ("right", "typed", "message"),
    [
        ('"Próximo"', "Próximo", "line 7: the text must stand between quotes"),
        ('"Próximo"', "'Próximo'", "line 7: the text must stand between quotes"),
        ('"Próximo"', 'Próximo"', "line 7: the text must stand between quotes"),
        ('"Próximo"', '"Próximo', "line 7: the quote at the end of the text is missing"),
        ('"Próximo"', '"Próximo\\"', "line 7: the quote at the end of the text is missing"),
        ('"Próximo"', '""Próximo', "line 7: the text goes on after a quote"),
        ('"Próximo"', '"O "próximo""', "line 7: the text goes on after a quote"),
        ('"Próximo"', f'"{"o" * 2001}"', "line 7: the text is longer than 2000 letters"),
        ('"ovos"', "ovos", "line 13: a line must start with msgid"),
        ('msgstr "Próximo"', "", "line 9: a line with msgstr must come here, not msgid"),
        ('msgid "Next"', "", "line 7: a line with msgid must come here, not msgstr"),
        ("msgstr[0]", "msgstr", "line 11: a line with msgstr[0] must come here"),
        ('"ovos"', '"ovos"\nmsgid "Last"', "line 14: a line with msgstr is missing"),
        ("n>1", "n*!n", "line 4: the rule for plurals"),
        ("n>1", "1/n", "line 4: the rule for plurals"),
        ("n>1", "exit()", "line 4: the rule for plurals"),
        ("n>1", "(" * 400 + "n" + ")" * 400, "line 4: the rule for plurals"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_is_named_with_its_line_and_the_game_stays_english(load, right, typed, message):
    words, [warning] = load(WHOLE.replace(right, typed))
    assert warning.startswith(f"pt.po, {message}")
    assert words(eggs(2)) == "2 eggs"


def test_a_text_that_is_translated_twice_is_pointed_out(load):
    words, [warning] = load(WHOLE + 'msgid "Next"\nmsgstr "Seguinte"')
    assert warning.startswith("pt.po, line 14: this text is translated twice")
    assert words(shown("Next")) == "Seguinte"


def test_one_bad_byte_does_not_spoil_every_accent_in_silence(load):
    _, [warning] = load(WHOLE.encode().replace(b"Um", b"\xffm"))
    assert warning == "pt.po, line 11: the letters cannot be read: in Save As, choose the encoding UTF-8"


def test_a_file_that_is_too_large_is_refused(load):
    assert load("\n" * (MOST_BYTES + 1))[1] == ["pt.po: the file is larger than 1 MB"]


@pytest.mark.parametrize("name", ["pt.PO", "pt.po.txt"])
def test_the_name_may_be_as_notepad_leaves_it(load, name):
    assert load(WHOLE, name)[0](shown("Next")) == "Próximo"


def test_a_macs_hidden_files_are_no_languages(load):
    words, warnings = load(b"\0\5\26\7", "._pt.po")
    assert (words.languages, warnings) == (["en", "de", "fr", "it", "nl"], [])


def test_what_a_file_lacks_comes_from_the_wider_language_or_the_shipped_file(load):
    load(WHOLE)
    words, _ = load('msgid "Next"\nmsgstr "Seguinte"', "pt_BR.po")
    assert (words(shown("Next")), words(eggs(2))) == ("Seguinte", "2 ovos")
    words, _ = load('msgid "Next"\nmsgstr "Und los"', "DE.po")
    assert (words(shown("Next")), words.own_name("de")) == ("Und los", "Deutsch")


def test_a_folder_with_a_catalogues_name_is_pointed_out(home):
    (home / "languages" / "pt.po").mkdir(parents=True)
    warnings = []
    Words(SearchPath(home), warnings.append).choose("pt")
    assert warnings == ["pt.po: this is a folder or a broken link, not a file"]


def test_an_unreadable_folder_gives_a_notice_and_the_shipped_languages(home, monkeypatch):
    listing = Path.iterdir

    def guarded(folder):
        if folder.parent == home:
            raise PermissionError(13, "Permission denied", "languages")
        return listing(folder)

    monkeypatch.setattr(Path, "iterdir", guarded)
    warnings = []
    words = Words(SearchPath(home, ASSETS), warnings.append)
    assert list(map(words, warnings)) == ["The folder languages can't be read (Permission denied)."]
    assert "de" in words.languages


@pytest.mark.parametrize("language", ["de", "fr", "it", "nl"])
def test_the_shipped_catalogues_mean_to_us_what_they_mean_to_polib(language):
    words = Words(SearchPath(ASSETS), pytest.fail)
    words.choose(language)
    entries = [entry for entry in polib.pofile(ASSETS / "languages" / f"{language}.po") if entry.msgstr]
    assert [words(shown(entry.msgid)) for entry in entries] == [entry.msgstr for entry in entries]


def test_no_damage_gets_past_the_reader(load):
    chance = random.Random(1)
    scraps = [b"", b"\n", b"\0", b"\xff", b"\xff\xfe", *b'" \\ # #, [9] msgid msgstr ! ( /0 - { idna rot13'.split()]
    refused = 0
    for _ in range(500):
        data = bytearray(WHOLE.encode())
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(data))
            data[start : start + chance.choice([0, 1, 5, 30])] = chance.choice(scraps)
        words, warnings = load(bytes(data))
        assert all(words(eggs(count)) for count in range(3))
        assert all(warning.startswith("pt.po, line ") and len(warning) < 200 for warning in warnings)
        refused += len(warnings)
    assert 100 < refused < 500
