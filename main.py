#!/usr/bin/python3
# Not `env python3`: on Windows, older launchers would take that for the Microsoft Store's advert for Python.
"""Hop & Quack. Double-click this file, or run `python main.py`."""

import sys

UNPACK_FIRST = (
    "Hop & Quack cannot find its other files.\n"
    "If it is in a ZIP file, unpack that first: right-click it and choose Extract All.\n"
    "Then open main.py in the new folder."
)


def ask_to_unpack():
    # type: () -> None
    """Opened inside a ZIP, this file is unpacked alone, so game/alerts.py is not there to show the message.

    The type is a comment, since Python 2 must get far enough to say that it is too old.
    """
    import shutil
    import subprocess

    double_clicked = len(sys.argv) == 1
    if double_clicked and sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, UNPACK_FIRST, "Hop & Quack", 0)
    elif double_clicked and not (sys.stderr and sys.stderr.isatty()) and shutil.which("zenity"):
        subprocess.call(["zenity", "--error", "--no-markup", "--text", UNPACK_FIRST])
    sys.exit(UNPACK_FIRST)


if __name__ == "__main__":
    try:
        from tools.bootstrap.start import provide_game_packages
    except ImportError:
        ask_to_unpack()

    provide_game_packages()

    from game.cli import main

    sys.exit(main())
