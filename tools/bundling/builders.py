"""The Pythons that run PyInstaller. They hold nothing but the game's packages, so nothing else can slip in."""

import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from game import __version__
from tools.bootstrap.needs import ROOT, requirements
from tools.bootstrap.venv import python_in
from tools.bundling import wine
from tools.bundling.processes import Command, new_environment, run

BUILD = ROOT / "build"
DIST = ROOT / "dist"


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
    def packages(self) -> Path:
        return next(self.prefix.glob("Lib/site-packages" if self.system == "windows" else "lib/*/site-packages"))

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
    prefix = BUILD / "python-windows"
    environment = wine.provide_python(prefix, [*requirements("bundle"), "pefile", "pywin32-ctypes"])
    return Builder("windows", ["wine", prefix / "python.exe"], environment, prefix)
