"""Which languages the user's system asks for, by gettext's rules."""

import os
import re
import sys

import pygame

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
_UNTRANSLATED = ("C", "POSIX")
_LOCALE = re.compile(r"(?P<language>[a-zA-Z]*)(?P<country>[-_]\w+)?[^@]*(?P<variant>@\w+)?", re.ASCII)


def system_locales() -> list[str]:
    """Such as `pt_BR.UTF-8`, the most wanted first."""
    # A Mac and Windows keep the list in their settings. Elsewhere SDL reads the variables too, in the wrong order.
    if sys.platform in ("darwin", "win32"):
        return _from_variables() + _from_sdl()
    return _from_variables()


def _from_variables() -> list[str]:
    chosen = [os.environ[name] for name in _LOCALE_VARIABLES if os.environ.get(name)]
    if chosen and chosen[0] in _UNTRANSLATED:
        return ["en"]
    if listed := os.environ.get("LANGUAGE"):
        return listed.split(":")
    return chosen[:1]


def _from_sdl() -> list[str]:
    try:
        locales = pygame.system.get_pref_locales()
    except (UnicodeError, pygame.error):
        return []
    return [f"{locale['language']}_{locale['country'] or ''}".rstrip("_") for locale in locales]


def catalogue_names(locale: str) -> list[str]:
    """What a catalogue for the locale may be called, the closest first: `pt_BR.UTF-8` gives `pt_br` and `pt`."""
    found = _LOCALE.match(locale)
    assert found, "every part is optional"
    language, country, variant = found.groups("")
    names = [language + country + variant, language + variant, language + country, language]
    return list(dict.fromkeys(map(comparable, names)))


def comparable(name: str) -> str:
    """`pt-BR.po` and `PT_br.po` are the same language as `pt_BR.po`."""
    return name.lower().replace("-", "_")
