"""Where the checkout's own environment is, and whether it can be used."""

import os
import sys
from pathlib import Path

from tools.bootstrap.needs import ROOT

FOLDER = ROOT / ".venv"
UNFINISHED = FOLDER / "unfinished"
"""Is there while packages are being installed, and so stays behind if that is cut short."""
_CONFIG = FOLDER / "pyvenv.cfg"
_VERSION_KEYS = ("version", "version_info")
"""venv writes the first, and uv the second."""
_RUNNING_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def packages_folder() -> Path:
    """Where the environment keeps the packages for the running version of Python."""
    if sys.platform == "win32":
        return FOLDER / "Lib/site-packages"
    free_threaded = "t" if "t" in sys.abiflags else ""
    return FOLDER / f"lib/python{_RUNNING_VERSION}{free_threaded}/site-packages"


def is_running() -> bool:
    return Path(sys.executable).parent.parent.resolve() == FOLDER.resolve()


def is_sound() -> bool:
    """False if an installation was cut short, or the Python that it was made from has gone or has been upgraded.

    An upgrade shows only from the inside: to any other Python, the environment seems sound until it is started.
    """
    config = _read_config()
    if "home" not in config or os.path.exists(UNFINISHED) or not os.path.exists(python_in(FOLDER)):  # noqa: PTH110
        return False
    # On Windows the environment's python.exe only starts the real one, and an uninstaller leaves that one's folder.
    base = Path(config["home"], "python.exe" if sys.platform == "win32" else "")
    if not os.path.lexists(base):
        return False
    return _has_running_version(config) or not is_running()


def was_made_by_this_python() -> bool:
    config = _read_config()
    return _has_running_version(config) and Path(config.get("home", "")) == Path(sys.executable).parent


def record_running_version() -> None:
    config = {key: value for key, value in _read_config().items() if key not in _VERSION_KEYS}
    config["version"] = f"{_RUNNING_VERSION}.{sys.version_info.micro}"
    _CONFIG.write_text("".join(f"{key} = {value}\n" for key, value in config.items()), encoding="utf-8")


def _has_running_version(config: dict[str, str]) -> bool:
    """Packages outlast a change of the third number."""
    return any(f"{config.get(key)}.".startswith(f"{_RUNNING_VERSION}.") for key in _VERSION_KEYS)


def _read_config() -> dict[str, str]:
    try:
        lines = _CONFIG.read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return {}
    pairs = (line.split("=", 1) for line in lines if "=" in line)
    return {key.strip(): value.strip() for key, value in pairs}
