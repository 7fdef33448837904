"""Windows' own Python on Linux, under Wine: for building the Windows bundle, and for running the tests."""

import os
import shutil
import sys
from pathlib import Path

from tools.bootstrap.needs import ROOT
from tools.bundling.processes import require, run

DRIVE = ROOT / "build/wine"
_VERSION = "3.11"
_NO_EXTRAS = "mscoree,mshtml,winemenubuilder.exe="
"""Wine would offer to download .NET and a browser, and would add to the desktop's menu."""


def provide_python(prefix: Path, packages: list[str]) -> dict[str, str]:
    """Puts `python.exe` and the packages into `prefix`, unless they are there. Returns the environment to run it in.

    pip picks a package's own requirements for the system that it runs on, so name those that only Windows needs.
    """
    require(wine="wine and wine64", micromamba="micromamba")
    if not (prefix / "python.exe").exists():
        source = ("--channel=conda-forge", "--platform=win-64", f"python={_VERSION}")
        run("micromamba", "create", "--yes", "--prefix", prefix, *source)
    shutil.rmtree(prefix / "lib", ignore_errors=True)  # To Windows, this and Lib would be one folder.
    _install(packages, prefix / "Lib/site-packages")
    environment = os.environ | {
        "WINEPREFIX": str(DRIVE),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _NO_EXTRAS,
        "WINEPATH": f"{windows_path(prefix)};{windows_path(prefix / 'Library/bin')}",
        "LC_ALL": "C.UTF-8",  # Else Wine cannot store a file name with letters beyond ASCII.
    }
    if not DRIVE.exists():
        run("wine", "wineboot", "--init", env=environment)
        run("wine", "winecfg", "-v", "win10", env=environment)
    return environment


def _install(packages: list[str], folder: Path) -> None:
    """The list is kept beside the packages, so that a change to it installs them anew."""
    record = folder / "asked-for.txt"
    wanted = "\n".join(packages)
    if not record.exists() or record.read_text(encoding="utf-8") != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        wheels = ("--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:", "--no-compile")
        run(sys.executable, "-m", "pip", "install", "--target", folder, *wheels, *packages)
        record.write_text(wanted, encoding="utf-8")


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")
