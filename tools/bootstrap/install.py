"""Installs packages into the checkout's own environment, and explains what went wrong if it cannot."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bootstrap import venv
from tools.bootstrap.hand_over import no_new_console
from tools.bootstrap.needs import ROOT, missing
from tools.bootstrap.progress import progress_window

_PIP_INSTALL = ("-m", "pip", "install", "--prefer-binary", "--no-input", "--disable-pip-version-check", "--retries=2")
_NO_VENV = (
    "This Python cannot make an environment for the game's packages.\n"
    "On Debian, Ubuntu or Mint, run `sudo apt install python3-venv`. Then start again."
)
_NO_PACKAGES = (
    "Hop & Quack could not install its packages.\n"
    "The first start needs the internet, and so does the first after Python was upgraded:\n"
    "check the connection and the free disk space, and start again.\n"
    "If this Python is brand new, the packages may not be ready for it: try the one before."
)


class InstallFailed(Exception):
    """The message says what to do."""


def install(wanted: list[str], lacking: list[str]) -> None:
    names = ", ".join(line.partition(">=")[0] for line in lacking)
    _note(f"Hop & Quack needs packages that are missing: {names}.\nInstalling them into {venv.FOLDER} ...")
    try:
        venv.FOLDER.mkdir(exist_ok=True)
        with progress_window(), _one_at_a_time():
            _fill(wanted)
    except OSError as error:
        raise InstallFailed(
            f"Hop & Quack cannot write to {venv.FOLDER} ({error.strerror}).\n"
            f"Copy the folder {ROOT.name} to a place of your own, such as Documents, and start it there."
        ) from error
    _note("The packages are installed.")


def _fill(wanted: list[str]) -> None:
    python = venv.python_in(venv.FOLDER)
    was_sound = venv.is_sound()
    venv.UNFINISHED.touch()
    if not was_sound:
        _make_anew()
    try:
        if missing(["pip"], [str(venv.packages_folder())]):
            _run(_NO_VENV, python, "-m", "ensurepip")
        _run(_NO_PACKAGES, python, *_PIP_INSTALL, *wanted)
    except InstallFailed as error:
        # pip gave up in good order, so a game that ran before still runs, also offline.
        if was_sound and not isinstance(error, _Killed):
            venv.UNFINISHED.unlink()
        raise
    venv.UNFINISHED.unlink()


def _make_anew() -> None:
    """Half-written packages, and those of another version of Python, look whole to pip. So none is kept."""
    for folder in venv.FOLDER.glob("Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"):
        shutil.rmtree(folder)
    if venv.is_running():
        # Windows would not let the running program be replaced, and it works as it is.
        venv.record_running_version()
    else:
        shutil.rmtree(venv.python_in(venv.FOLDER).parent, ignore_errors=True)
        _run(_NO_VENV, sys.executable, "-m", "venv", "--without-pip", venv.FOLDER)


class _Killed(InstallFailed):
    """A step was ended from outside, and may have left anything behind."""


def _run(advice: str, *command: str | Path) -> None:
    """Passes the command's output on to standard error, so that a piped command's own output stays clean."""
    last = ""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        creationflags=no_new_console(),
    ) as process:
        assert process.stdout
        for line in process.stdout:
            last = line.strip() or last
            if line.startswith(("Collecting", "Installing", "ERROR")):
                _note(f"  {line.partition(' (from ')[0].rstrip()}")
    if process.returncode:
        failure = _Killed if process.returncode < 0 else InstallFailed
        raise failure(f"{advice}\n\n{last}".strip())


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """An impatient second double click waits for the first. The system frees the lock however a process ends."""
    with (venv.FOLDER / "installing.lock").open("w") as lock:
        while not _try_lock(lock.fileno()):
            time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A file system without locks is no reason to wait. Only Unix tells that from a lock that is taken.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True


def _note(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
