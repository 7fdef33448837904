"""`python main.py` in a real X window, with real clicks."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from game.paths import SHIPPED_LEVELS
from tools.trials.remote_player import RemotePlayer
from tools.trials.xvfb import start_xvfb, wait_for

# They take the place of the classic levels, and keep the games short.
LEVELS = """\
doodle:
  classic: {strips: [3 4 5 6 3 4 5 6, 5 6 3 4 5 6 3 4, 4 5 6 3 4 5 6 3], dice: 8, symbol_die: [1, 2]}
quack:
  classic: {lilies: {yellow: 1, red: 1, pink: 1, white: 1}, die: [yellow, red, pink, white, blue, blue], frogs: 2}
"""


def visual_with_alpha(display):
    facts = subprocess.check_output(["xdpyinfo", "-display", display], text=True)
    return re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", facts)[1]


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool", "xdpyinfo"))), reason="needs Xvfb, xdotool, xdpyinfo")
@pytest.mark.parametrize("game", ["doodle", "quack"])
def test_a_game_is_clicked_from_the_menu_to_the_win_with_no_sound_device_from_another_folder(tmp_path, home, game):
    home.mkdir()
    (home / "levels.yaml").write_text(LEVELS)
    with start_xvfb(tmp_path) as xvfb:
        environment = os.environ | {"DISPLAY": xvfb.display, "SDL_VIDEODRIVER": "x11"}
        environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Xvfb has only software OpenGL, which is slow.
        environment["SDL_VIDEO_X11_VISUALID"] = visual_with_alpha(xvfb.display)  # As a Mac's window has.
        environment.pop("SDL_VIDEO_X11_WMCLASS", None)  # pygame has named it after pytest.
        with subprocess.Popen([sys.executable, SHIPPED_LEVELS.parent / "main.py"], cwd="/", env=environment) as program:
            try:
                wait_for("the window", xvfb.shows_a_picture)
                with closing(RemotePlayer(xvfb, home, SHIPPED_LEVELS, tmp_path)) as player:
                    assert player.play(player.start(game)).match.state.winner is not None
                assert program.poll() is None
            finally:
                program.kill()
