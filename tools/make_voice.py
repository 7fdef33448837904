"""Speaks the new and changed lines into assets/voice, transcribes them back, and prints how well they were understood.

Beside the `dev` packages it needs Debian's libttspico-utils (non-free), npm and, best in an environment of their own:

    pip install kokoro-onnx faster-whisper num2words transformers torch
"""

import argparse
import re
import sys
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import polib
import yaml

from game.paths import ASSETS, SearchPath
from game.ui.kit.text.words import Words
from tools.languages import ledger
from tools.languages.ledger import Clip
from tools.languages.listener import listen
from tools.languages.messages import spoken_lines
from tools.languages.scoring import spelt_out, words
from tools.languages.synthesis import VOICES, record
from tools.sounds import ogg

FOLDER = ASSETS / "voice"
RESPELLINGS = Path(__file__).parent / "languages" / "respellings.yaml"

_PLAIN = str.maketrans("\N{RIGHT SINGLE QUOTATION MARK}\N{NO-BREAK SPACE}\N{HORIZONTAL ELLIPSIS}", "' .")
_SENTENCE = 4
"""Words. Anything shorter gives Whisper little to go by, so the figure for longer lines is shown too."""


def script(language: str) -> list[Clip]:
    """The clips that the language should have."""
    catalogue = Words(SearchPath(ASSETS), print)
    catalogue.choose(language)
    respellings = yaml.safe_load(RESPELLINGS.read_text(encoding="utf-8")).get(language, {})
    untranslated = _untranslated(language)
    clips = []
    for line in spoken_lines():
        if line.message not in untranslated:
            text = spelt_out(catalogue(line).translate(_PLAIN), language)
            said = text
            for written, respelt in respellings.items():
                said = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", respelt, said)
            clips.append(Clip(line.clip_name, text, "" if said == text else said))
    return clips


def _untranslated(language: str) -> set[str]:
    """Silence is better than English read as if it were French."""
    if language == "en":
        return set()
    catalogue = polib.pofile(str(ASSETS / "languages" / f"{language}.po"))
    return {line.message for line in spoken_lines()} - {entry.msgid for entry in catalogue.translated_entries()}


def update(language: str) -> list[Clip]:
    """Brings the language's folder and its ledger up to date. Lines that differ only in punctuation share a clip."""
    wanted = {clip.name: clip for clip in script(language)}
    files = {name: FOLDER / language / f"{name}.ogg" for name in wanted}
    (FOLDER / language).mkdir(parents=True, exist_ok=True)
    for stale in set((FOLDER / language).glob("*.ogg")) - set(files.values()):
        stale.unlink()
    done = {
        name: clip
        for name, clip in ledger.read(language).items()
        if clip._replace(heard="") == wanted.get(name) and files[name].exists()
    }
    ledger.write(language, done.values())
    new = [clip for clip in wanted.values() if clip.name not in done]
    for clip in new:
        record(files[clip.name], language, clip.said or clip.text)
    # From the files, so that the codec is part of what is checked.
    decoded = {clip.name: ogg.read(files[clip.name]) for clip in new}
    for name, heard in listen(language, decoded, {clip.name: clip.text for clip in new}):
        clip = wanted[name]._replace(heard=heard)
        done[name] = clip
        ledger.write(language, done.values())  # A run that is stopped goes on from here.
        if clip.errors:
            print(f"{language}/{name}: {clip.text!r} was heard as {heard!r}", flush=True)
    return list(done.values())


def describe(language: str, clips: list[Clip]) -> str:
    sentences = [clip for clip in clips if len(words(clip.text)) >= _SENTENCE]
    size = sum(file.stat().st_size for file in (FOLDER / language).iterdir())
    return (
        f"{language}: {len(clips)} clips, {size / 1e6:.2f} MB, {sum(not clip.errors for clip in clips)} heard exactly; "
        f"word errors {ledger.error_rate(clips):.1%}, in sentences {ledger.error_rate(sentences):.1%}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=VOICES, help="one language")
    only = parser.parse_args().only
    try:
        languages = [only] if only else VOICES
        made = {language: update(language) for language in languages}
    except (ModuleNotFoundError, FileNotFoundError) as error:
        sys.exit(f"{error}\nSee --help for what this tool needs.")
    for language, clips in made.items():
        print(describe(language, clips))
    unclear = [language for language, clips in made.items() if ledger.error_rate(clips) > ledger.MOST_ERRORS]
    if unclear:
        print(f"Not understood well enough to ship: {', '.join(unclear)}. Mend the worst lines in {RESPELLINGS}.")
    return 1 if unclear else 0


if __name__ == "__main__":
    sys.exit(main())
