"""`desktop`: the game's entry in the menu of a Linux desktop."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.failure import Failure
from game.paths import ASSETS

_NAME = "hop-and-quack"
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Hop & Quack
Comment=Two dice games for children
Comment[de]=Zwei Würfelspiele für Kinder
Comment[fr]=Deux jeux de dés pour enfants
Comment[it]=Due giochi di dadi per bambini
Comment[nl]=Twee dobbelspellen voor kinderen
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;BoardGame;KidsGame;
StartupWMClass=hop-and-quack
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("change", choices=("add", "remove"))


def run(args: Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise Failure("This command is for Linux. On Windows, the installer adds the game to the Start menu.")
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    share = chosen if chosen.is_absolute() else Path.home() / ".local/share"
    entry = share / f"applications/{_NAME}.desktop"
    icon = share / f"icons/hicolor/scalable/apps/{_NAME}.svg"
    try:
        if args.change == "add":
            _add(entry, icon)
            print(f"Hop & Quack is in the desktop's menu ({entry}). If you move the game, add it again.")
        else:
            entry.unlink(missing_ok=True)
            icon.unlink(missing_ok=True)
            print("Hop & Quack is out of the desktop's menu. Saved games are kept.")
    except OSError as error:
        raise Failure(f"{error.filename or entry}: cannot change the desktop's menu: {error.strerror}") from error
    return 0


def _add(entry: Path, icon: Path) -> None:
    # The icon goes by its path, since a desktop may not look for new names until the next login.
    text = _ENTRY.format(command=_escaped(" ".join(map(_quoted, _command()))), icon=_escaped(str(icon)))
    for path, content in ((icon, (ASSETS / "art/icon.svg").read_bytes()), (entry, text.encode(errors="replace"))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _command() -> list[str]:
    """What starts this very copy: a bundle, a checkout or an installed script."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.argv[0]).resolve()
    return [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]


def _quoted(word: str) -> str:
    """The Desktop Entry Specification has two layers of escapes: this for a command's words, then any value's."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
