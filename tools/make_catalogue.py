"""Writes assets/languages/template.pot from the code, merges it into each language, and lists what is untranslated."""

import argparse
import sys
import textwrap

if __name__ == "__main__":
    import _prepare

import polib

from game.paths import ASSETS
from tools.languages.messages import Message, messages

FOLDER = ASSETS / "languages"
TEMPLATE = FOLDER / "template.pot"

_WIDTH = 120
_HEADER = "Hop & Quack. To add a language, save a copy of this file as <code>.po: see docs/reference.md."
_METADATA = {
    "Project-Id-Version": "Hop & Quack",
    "Language": "",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    # A real rule and not gettext's usual blank, so that an untouched copy loads.
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


def template() -> polib.POFile:
    """It has no dates and no places in the code, so it changes only when the words do."""
    catalogue = polib.POFile(wrapwidth=_WIDTH)
    catalogue.header = _HEADER
    catalogue.metadata = dict(_METADATA)
    catalogue.extend(_entry(message) for message in messages())
    return catalogue


def _entry(message: Message) -> polib.POEntry:
    entry = polib.POEntry(msgid=message.text, comment="\n".join(filter(None, [message.note, _clips(message)])))
    if message.plural:
        entry.msgid_plural = message.plural
        entry.msgstr_plural = {0: "", 1: ""}
    elif "{" in message.text:
        entry.flags = ["python-brace-format"]
    return entry


def _clips(message: Message) -> str:
    """Tells a parent what to call a recording."""
    names = [line.clip_name for line in message.utterances]
    if message.plural and names:
        names[3:-1] = ["..."]
    comment = f"Spoken: {', '.join(names)}" if names else ""
    # polib would break a row at a hyphen, in the middle of a name.
    return textwrap.fill(comment, _WIDTH - len("#. "), break_on_hyphens=False)


def merged(old: polib.POFile) -> polib.POFile:
    """The template with the old translations. Unlike polib's merge, it keeps the template's order."""
    new = template()
    new.header = old.header
    new.metadata = old.metadata
    for entry in new:
        if (known := old.find(entry.msgid)) and known.msgid_plural == entry.msgid_plural:
            entry.msgstr = known.msgstr
            entry.msgstr_plural = known.msgstr_plural
            entry.tcomment = known.tcomment
            entry.flags += ["fuzzy"] if known.fuzzy else []
    return new


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    template().save(str(TEMPLATE), newline="\n")
    missing: dict[str, list[str]] = {}
    for file in sorted(FOLDER.glob("*.po")):
        catalogue = merged(polib.pofile(str(file)))
        catalogue.save(str(file), newline="\n")
        print(f"{file.name}: {len(catalogue.translated_entries())} of {len(catalogue)} translated")
        for entry in catalogue:
            if not entry.translated():
                missing.setdefault(entry.msgid, []).append(file.stem)
    for text, languages in missing.items():
        print(f"Missing in {' '.join(languages)}: {text}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
