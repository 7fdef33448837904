"""Follows the page from an empty folder to the friend's screen, with the page's own text and commands."""

import re
from pathlib import Path

import pygame

from game.cli import main, play
from game.paths import SHIPPED_LEVELS
from game.ui.scenes.trail.scene import TrailScene
from tools.autoplay.driver import Driver
from tools.autoplay.photos import jpeg

PAGE = (SHIPPED_LEVELS.parent / "docs" / "modding.md").read_text("utf-8")
BLOCKS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE)


def test_the_birthday_pack_gets_from_an_empty_folder_to_the_friends_screen(home, tmp_path, monkeypatch, capsys):
    folder = home / "levels" / "birthday"
    folder.mkdir(parents=True)
    (folder / "party.jpg").write_bytes(jpeg(pygame.Surface((160, 90)), remark=b"our address"))
    opened = []
    monkeypatch.setattr(play, "open_game", lambda route: opened.append(route) or 0)
    typed = ""
    for language, text in BLOCKS:
        if language == "yaml":
            typed += text
            (folder / "levels.yaml").write_text(typed)
        elif language == "sh":
            assert main(text.split()[2:]) == 0
            printed = capsys.readouterr()
            assert printed.err == ""
        else:
            (folder / "levels.yaml").write_text(typed.replace("- candles", "- candels"))
            assert main(["check", "birthday"]) == 1
            assert text in capsys.readouterr().err
            (folder / "levels.yaml").write_text(typed)
    assert [route.level.title for route in opened] == ["Climb the cake"]
    present = Path(printed.out.strip())
    assert f"`{present.name}`" in PAGE
    assert b"our address" not in present.read_bytes()

    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(tmp_path / "friend"))
    friend = Driver(tmp_path / "friend")
    try:
        friend.drawing = False
        friend.drop(present)
        assert isinstance(friend.scene, TrailScene)
        friend.until_asked()
        friend.click(next(target.key for target in friend.scene.targets() if target.suggested))
        friend.until(lambda: not isinstance(friend.scene, TrailScene))
        level = friend.scene.record.level
        assert level.title == "Eight candles"
        assert (level.folder / level.theme).is_relative_to(tmp_path / "friend")
        assert (level.folder / level.theme).is_file()
    finally:
        friend.close()
