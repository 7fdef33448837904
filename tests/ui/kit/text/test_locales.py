"""The system's language is chosen as gettext would choose it."""

import sys

import pygame
import pytest

from game.paths import SearchPath
from game.ui.kit.text.words import Words


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The language that a system with these variables and these preferences in its settings gets."""
    (tmp_path / "languages").mkdir()
    for language in ("de", "fr", "nl", "pt", "pt_BR", "sr", "sr@latin", "zh-TW"):
        (tmp_path / "languages" / f"{language}.po").touch()

    def choose(variables, setting="", platform="linux", preferences=("nl",)):
        locales = [{"language": name[:2], "country": name[3:] or None} for name in preferences]
        words = Words(SearchPath(tmp_path), pytest.fail)
        with monkeypatch.context() as patch:
            patch.setattr("os.environ", variables)
            patch.setattr(sys, "platform", platform)
            patch.setattr(pygame.system, "get_pref_locales", lambda: locales)
            words.choose(setting)
        return words.language

    return choose


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.ISO-8859-15@euro"}, "de"),
        ({"LANG": "de_DE.\udcff"}, "de"),
        ({"LANG": "\udcff\udcfe"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_FR"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_FR", "LC_ALL": "nl_BE"}, "nl"),
        ({"LANG": "de_DE", "LC_ALL": "", "LANGUAGE": ""}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "ja_JP"}, "en"),
        ({"LC_ALL": "de_DE", "LANGUAGE": "ja::fr_CA:nl"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:fr"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "pt_PT.UTF-8"}, "pt"),
        ({"LANG": "sr_RS.UTF-8@latin"}, "sr@latin"),
        ({"LANG": "zh_TW.UTF-8"}, "zh-TW"),
    ],
)
def test_linux_goes_by_the_variables(chosen, variables, language):
    assert chosen(variables) == language


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_mac_and_windows_go_by_the_list_in_their_settings(chosen, platform):
    assert chosen({}, platform=platform, preferences=["ja_JP", "pt_BR", "de"]) == "pt_BR"
    assert chosen({}, platform=platform, preferences=["en_US", "de"]) == "en"
    assert chosen({"LANGUAGE": "fr"}, platform=platform) == "fr"


def test_the_users_setting_comes_first_while_its_catalogue_is_there(chosen):
    assert chosen({"LANG": "de_DE"}, setting="fr") == "fr"
    assert chosen({"LANG": "de_DE"}, setting="pl") == "de"
