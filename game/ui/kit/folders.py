"""Shows a folder in the system's file manager. Only the grown-ups' corner does this."""

import os
import subprocess
import sys
from pathlib import Path


def open_folder(folder: Path) -> None:
    """Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    # The Microsoft Store's Python has its files in AppData kept elsewhere. Only the real path, which is known once the
    # folder exists, leads the file manager there.
    folder = folder.resolve()
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        quiet = subprocess.DEVNULL
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        try:
            subprocess.Popen([opener, folder], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        except FileNotFoundError as error:
            raise OSError(error.errno, f"this computer has no {opener}") from error
