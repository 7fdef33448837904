"""Running other programs, for the tools that build and try the game."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from tools.bootstrap.venv import python_in

Command = list[str | Path]


class Failed(Exception):
    """The message is all that is shown."""


def run(*command: str | Path, **options: Any) -> str:
    """Returns the standard output. The rest is shown only if the command fails."""
    try:
        result = subprocess.run(command, input="", capture_output=True, encoding="utf-8", errors="replace", **options)
    except OSError as error:
        raise Failed(f"cannot run {command[0]}: {error.strerror}") from error
    output: str = result.stdout
    if result.returncode:
        words = " ".join(map(str, command))
        raise Failed(f"{output[-6000:]}{result.stderr[-6000:]}\n{words}\nended with status {result.returncode}")
    return output


def require(**packages: str) -> None:
    """Each keyword is a program, and its value the package that has it."""
    lacking = [package for program, package in packages.items() if not shutil.which(program)]
    if lacking:
        raise Failed(f"Install these first: {', '.join(lacking)}")


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise Failed(complaint)


def new_environment(folder: Path, python: str = sys.executable) -> Path:
    """Returns its Python."""
    run(python, "-m", "venv", "--clear", folder)
    return python_in(folder)


def finish(main: Callable[[], None]) -> NoReturn:
    try:
        main()
    except Failed as error:
        sys.exit(f"FAILED: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(0)
