"""Runs the same script again in another Python, and ends as that ends."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from game.alerts import alert


def hand_over(python: Path) -> NoReturn:
    try:
        if sys.stdout is not sys.__stdout__:
            sys.exit(_run_for_an_editor(python))
        # Python's own options, such as -X, are passed on too.
        arguments = sys.orig_argv[1:]
        if sys.platform != "win32":
            os.execv(python, [str(python), *arguments])
        # On Windows, exec would give the prompt back at once, and lose the exit status.
        if sys.executable.lower().endswith("pythonw.exe"):
            python = python.with_name("pythonw.exe")
        sys.exit(subprocess.call([python, *arguments]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        alert(f"Hop & Quack cannot start {python} ({error.strerror}).\nDelete {python.parents[1]} and start again.")
        sys.exit(1)


def _run_for_an_editor(python: Path) -> int:
    """IDLE and its like run a script inside a process of their own, and show what it prints in a window.

    That process must live on, and its command line is the editor's, not the script's.
    """
    with subprocess.Popen(
        [python, *sys.argv],
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        creationflags=no_new_console(),
    ) as script:
        assert script.stdout
        for line in script.stdout:
            print(line, end="")
    return script.returncode


def no_new_console() -> int:
    """Popen's `creationflags`. Windows would open a console for the child of a program that has none."""
    if sys.platform == "win32" and sys.__stderr__ is None:
        return subprocess.CREATE_NO_WINDOW
    return 0
