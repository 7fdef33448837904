"""Reads a `.po` file as it is, so that a translator needs no compiler.

The usual libraries take a line with a missing quote for a shorter text, without a word. This reader names the line.
"""

import codecs
import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

MOST_BYTES = 1_000_000
_MOST_LETTERS = 2000
_COUNTS_TRIED = range(200)
_USUAL_RULE = "n != 1"

_WESTERN = "af ca da de en es eu fi fo fr ga gl id is it ms nb nl nn no pt sv sw".split()  # noqa: SIM905
"""The languages for which Notepad's "ANSI" means code page 1252. For the others we do not guess."""

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr)\s*(?:\[\s*([0-9]{1,2})\s*\])?\s*", re.IGNORECASE)
# TextEdit and Word turn the quotes that one types into curly ones.
_OPENING = '"“”„«'
_CLOSING = '"“”»'
_QUOTED = re.compile(rf'[{_OPENING}]((?:[^"\\]|\\.)*)[{_CLOSING}]\s*(?:#.*)?')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}


class CatalogueError(Exception):
    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


@dataclass
class _Entry:
    line: int
    fuzzy: bool
    texts: dict[str, str] = field(default_factory=dict)
    """By keyword: `msgid`, `msgstr`, `msgstr[0]` and so on."""

    @property
    def translations(self) -> list[str]:
        return [text for keyword, text in self.texts.items() if keyword.startswith("msgstr")]

    def next_keywords(self) -> list[str]:
        if "msgid" not in self.texts:
            return ["msgid"] if self.texts else ["msgid", "msgctxt"]
        if "msgid_plural" in self.texts:
            return [f"msgstr[{len(self.translations)}]"]
        return [] if self.translations else ["msgstr", "msgid_plural"]


class Catalogue(gettext.NullTranslations):
    """What is not translated comes from the fallback, or stays English."""

    def __init__(self, translations: dict[str, list[str]], plural_form: Callable[[int], int]) -> None:
        super().__init__()
        self._translations = translations
        self._plural_form = plural_form

    def gettext(self, message: str) -> str:
        return self._translated(message, 0) or super().gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        with suppress(ArithmeticError):
            if text := self._translated(msgid1, self._plural_form(n)):
                return text
        return super().ngettext(msgid1, msgid2, n)

    def _translated(self, message: str, form: int) -> str:
        forms = self._translations.get(message, [])
        return forms[form] if 0 <= form < len(forms) else ""


def read_catalogue(file: Path, warn: Callable[[CatalogueError], None]) -> Catalogue:
    """Raises CatalogueError. `warn` is told of a fault that leaves the catalogue usable."""
    lines = re.split(r"\r{0,2}\n|\r", _decoded(_contents(file), file.name))
    header = ""
    translations: dict[str, list[str]] = {}
    repeats = []
    for entry in _entries(lines):
        message = entry.texts["msgid"]
        if not message:
            header += entry.translations[0]
        elif any(entry.translations) and not entry.fuzzy and "msgctxt" not in entry.texts:
            if translations.get(message, entry.translations) != entry.translations:
                repeats.append(entry.line)
            translations[message] = entry.translations
    if repeats:
        warn(CatalogueError("this text is translated twice, and only the later one counts", repeats[0]))
    return Catalogue(translations, _plural_rule(header, lines))


def _contents(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise CatalogueError("this is a folder or a broken link, not a file")
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise CatalogueError(f"the file cannot be read ({error.strerror})") from error
    if len(data) > MOST_BYTES:
        raise CatalogueError("the file is larger than 1 MB")
    return data


def _decoded(data: bytes, name: str) -> str:
    """The bytes count for more than the header, which an editor leaves as it is when it saves in another encoding."""
    for encoding in _encodings(data, name):
        with suppress(ValueError, LookupError):
            return data.decode(encoding).replace("\N{BYTE ORDER MARK}", "")
    before_fault = data.decode("utf-8", "replace").partition("\N{REPLACEMENT CHARACTER}")[0]
    advice = "the letters cannot be read: in Save As, choose the encoding UTF-8"
    raise CatalogueError(advice, line=before_fault.count("\n") + 1)


def _encodings(data: bytes, name: str) -> Iterator[str]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        yield "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield "utf-16"
    if b"\0" in data[:2]:
        yield "utf-16-be" if data[0] == 0 else "utf-16-le"
    yield "utf-8"
    if declared := re.search(rb"charset=([\w-]{1,30})", data):
        yield declared[1].decode()
    damaged_utf8 = not data.decode("utf-8", "ignore").isascii()
    if re.split(r"[-_.@]", name.lower())[0] in _WESTERN and not damaged_utf8:
        yield "cp1252"


def _entries(lines: list[str]) -> Iterator[_Entry]:
    entry = None
    keyword = ""
    fuzzy = False
    for number, line in enumerate(map(str.strip, lines), start=1):
        if line.startswith("#,"):
            fuzzy = "fuzzy" in line
        elif line.startswith("#~"):
            fuzzy = False  # The mark belonged to this entry, which is no longer in use.
        if not line or line.startswith("#"):
            continue
        if found := _KEYWORD.match(line):
            keyword = found[1].lower() + (f"[{int(found[2])}]" if found[2] else "")
            if entry and entry.translations and keyword in ("msgid", "msgctxt"):
                yield entry
                entry = None
            entry = entry or _Entry(number, fuzzy)
            fuzzy = False
            _check_order(entry, keyword, number)
            entry.texts[keyword] = ""
            line = line[found.end() :]
        elif entry is None or line[0] not in _OPENING:
            raise CatalogueError("a line must start with msgid, msgstr, a quote or #", number)
        entry.texts[keyword] += _unquoted(line, number)
        if len(entry.texts[keyword]) > _MOST_LETTERS:
            raise CatalogueError(f"the text is longer than {_MOST_LETTERS} letters", number)
    if entry is None:
        return
    if not entry.translations:
        raise CatalogueError(f"a line with {entry.next_keywords()[0]} is missing below this one", entry.line)
    yield entry


def _check_order(entry: _Entry, keyword: str, number: int) -> None:
    allowed = entry.next_keywords()
    if keyword not in allowed:
        wanted = allowed[0] if allowed else "msgid"
        raise CatalogueError(f"a line with {wanted} must come here, not {keyword}", number)


def _unquoted(text: str, number: int) -> str:
    if found := _QUOTED.fullmatch(text):
        return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), found[1])
    if not text or text[0] not in _OPENING:
        raise CatalogueError('the text must stand between quotes, "like this"', number)
    inside = re.sub(r"\\.", "", text[1:])
    if '"' not in inside:
        raise CatalogueError("the quote at the end of the text is missing", number)
    raise CatalogueError('the text goes on after a quote: write a quote inside a text as \\"', number)


def _plural_rule(header: str, lines: list[str]) -> Callable[[int], int]:
    found = re.search(r"\bplural *=([^;\n]*)", header, re.IGNORECASE)
    formula = found[1].strip() if found else ""
    if formula in ("", "EXPRESSION"):  # The latter stands in a new template of gettext's.
        formula = _USUAL_RULE
    try:
        rule = gettext.c2py(formula)
        for count in _COUNTS_TRIED:
            rule(count)
    except (ValueError, SyntaxError, ArithmeticError, RecursionError, MemoryError) as error:
        number = next((number for number, line in enumerate(lines, start=1) if "plural-forms" in line.lower()), None)
        example = f"nplurals=2; plural=({_USUAL_RULE});"
        raise CatalogueError(
            f"the rule for plurals cannot be worked out; the usual one is {example}", number
        ) from error
    return rule
