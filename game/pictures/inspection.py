"""What a picture file is, and whether it can be shown. Each version of a file is looked at once."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.files import Stamp, read_at_most, stamp_of
from game.paths import ASSETS
from game.pictures.header import MOST_BYTES, TOO_MANY_BYTES, PictureError, check_whole, read_header

_SNIFFED_BYTES = 200
_BEFORE_THE_FIRST_TAG = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"


class Findings(NamedTuple):
    is_svg: bool = False
    fault: str = ""
    """Why it cannot be shown."""
    left_out: tuple[str, ...] = ()

    @property
    def warning(self) -> str:
        """Goes on after the file's name."""
        if self.fault:
            return f"can't be shown: {self.fault}"
        if self.left_out:
            return f"is drawn without its {', '.join(self.left_out)}: turn them into paths, or export it as a PNG"
        return ""


def is_ours(path: Path) -> bool:
    """The tests have inspected these, so the game need not."""
    return path.suffix == ".svg" and path.is_relative_to(ASSETS)


def inspect(path: Path) -> Findings:
    return Findings(is_svg=True) if is_ours(path) else _inspect(path, stamp_of(path))


@lru_cache(maxsize=2000)
def _inspect(path: Path, _stamp: Stamp) -> Findings:
    """By its content, since a picture's name often has the wrong ending."""
    try:
        if read_at_most(path, _SNIFFED_BYTES).lstrip(_BEFORE_THE_FIRST_TAG).startswith(b"<"):
            return Findings(is_svg=True, left_out=_read_svg(path)[1])
        check_whole(path, read_header(path))
    except OSError as error:
        return Findings(fault=error.strerror or str(error))
    except PictureError as error:
        return Findings(fault=str(error))
    return Findings()


def safe_markup(path: Path) -> str:
    """An SVG file as the renderer may have it. Raises PictureError and OSError."""
    return path.read_text(encoding="utf-8") if is_ours(path) else _read_svg(path)[0]


def _read_svg(path: Path) -> tuple[str, tuple[str, ...]]:
    return _read_version(path, stamp_of(path))


@lru_cache(maxsize=8)
def _read_version(path: Path, _stamp: Stamp) -> tuple[str, tuple[str, ...]]:
    from game.pictures.svg_file import read_svg  # The menu's first frame comes sooner without XML.

    data = read_at_most(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise PictureError(TOO_MANY_BYTES)
    drawing = read_svg(data)
    return drawing.markup, drawing.left_out
