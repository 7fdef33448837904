"""Tells of a failure when there is no game window to show it, also to a person who has no terminal.

A checkout uses this before any package is installed, and to turn away a Python as old as 3.7.
"""

from __future__ import annotations

import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

TITLE = "Hop & Quack"
_ERROR_BOX_IN_FRONT = 0x10010


def alert(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    # The console that Windows opens for a double click closes before anyone can read it.
    console_closes_at_once = sys.platform == "win32" and _stderr_is_terminal()
    if was_double_clicked() and (console_closes_at_once or not stderr_is_seen()):
        with suppress(OSError, KeyboardInterrupt):
            _show(message)


def was_double_clicked() -> bool:
    """As far as can be told. A tool, or a command with arguments, may be in a script that no dialog must hold up."""
    return len(sys.argv) == 1 and Path(sys.argv[0]).name.lower().startswith(("main.py", "hop"))


def stderr_is_seen() -> bool:
    """A terminal or a pipe has a reader. Desktops send standard error to a log, or nowhere."""
    try:
        return _stderr_is_terminal() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError):
        return False


def _stderr_is_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def _show(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_BOX_IN_FRONT)
    else:
        command = dialog_command(message, "error")
        if command:
            subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def dialog_command(message: str, kind: str) -> list[str] | None:
    """The first program of this desktop that can show a message. `kind` is "info" or "error"."""
    apple_script = ("on run words_", "display alert (item 1 of words_) message (item 2 of words_)", "end run")
    commands = (
        ["osascript", *(word for line in apple_script for word in ("-e", line)), TITLE, message],
        ["zenity", f"--{kind}", "--no-markup", "--width=480", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error" if kind == "error" else "--msgbox", message],
        ["xmessage", "-center", "-title", TITLE, message],
        ["notify-send", TITLE, message],
    )
    return next((command for command in commands if shutil.which(command[0])), None)
