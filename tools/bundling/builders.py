"""The Pythons that run PyInstaller. They hold nothing but the game's packages, so nothing else can slip in."""

import os
import platform
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from game import __version__
from tools.bootstrap.needs import ROOT, missing, requirements
from tools.bootstrap.venv import python_in
from tools.bundling.processes import Command, new_environment, require, run

BUILD, DIST = ROOT / "build", ROOT / "dist"
_WINE_PYTHON = "3.11"
# pip goes by the system that it runs on when it picks a package's own requirements.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


@dataclass(frozen=True)
class Builder:
    system: str
    python: Command
    environment: dict[str, str]
    prefix: Path

    @property
    def name(self) -> str:
        machine = platform.machine().lower().replace("amd64", "x86_64")
        return f"hop-and-quack-{__version__}-{self.system}-{machine}"

    @property
    def archive(self) -> Path:
        return DIST / f"{self.name}.{'tar.gz' if self.system == 'linux' else 'zip'}"

    @property
    def installer(self) -> Path:
        return DIST / f"{self.name}-setup.exe"


def native() -> Builder:
    prefix = BUILD / f"python-{platform.python_version()}"
    python = python_in(prefix)
    if not python.exists():
        new_environment(prefix)
    run(python, "-m", "pip", "install", *requirements("bundle"))
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return Builder(system, [python], dict(os.environ), prefix)


def under_wine() -> Builder:
    require(wine="wine and wine64", micromamba="micromamba")
    prefix, drive = BUILD / "python-windows", BUILD / "wine"
    environment = os.environ | {
        "WINEPREFIX": str(drive),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": f"{windows_path(prefix)};{windows_path(prefix / 'Library/bin')}",
    }
    if not (prefix / "python.exe").exists():
        source = ("--channel=conda-forge", "--platform=win-64", f"python={_WINE_PYTHON}")
        run("micromamba", "create", "--yes", "--prefix", prefix, *source)
    shutil.rmtree(prefix / "lib", ignore_errors=True)  # To Windows, this and Lib would be one folder.
    packages, wanted = prefix / "Lib/site-packages", [*requirements("bundle"), *_WINDOWS_ONLY]
    if missing(wanted, [str(packages)]):
        shutil.rmtree(packages, ignore_errors=True)
        wheels = ("--platform=win_amd64", f"--python-version={_WINE_PYTHON}", "--only-binary=:all:", "--no-compile")
        run(sys.executable, "-m", "pip", "install", "--target", packages, *wheels, *wanted)
    if not drive.exists():
        run("wine", "wineboot", "--init", env=environment)
        run("wine", "winecfg", "-v", "win10", env=environment)
    return Builder("windows", ["wine", prefix / "python.exe"], environment, prefix)


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")
