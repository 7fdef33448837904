"""A photo of a drawing: why it is refused, and a small upright copy of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pygame import Surface

from game.pictures import header
from game.pictures.header import Header, PictureError
from game.ui.kit.paint import photos
from game.ui.kit.text.words import Line, shown

_SUFFIXES = "jpg jpeg jpe jfif png webp bmp gif heic heif avif tif tiff dng"
_REASONS = {
    header.DAMAGED: shown("The picture is damaged, or was not copied to its end."),
    header.TOO_MANY_BYTES: shown(
        "The picture is larger than {most} MB. Make a smaller copy.", most=header.MOST_MEGABYTES
    ),
    header.TOO_MANY_PIXELS: shown(
        "The picture has more than {most} million pixels. Make a smaller copy.", most=header.MOST_MEGAPIXELS
    ),
    header.HEIC: shown("This is a HEIC photo, which the game can't read. Export it as a JPEG."),
    header.NO_PICTURE: shown("This is no picture that the game can read. Use a JPEG or a PNG."),
}


class PhotoRefused(Exception):
    def __init__(self, reason: Line) -> None:
        super().__init__(reason)
        self.reason = reason


def is_image_file(path: Path) -> bool:
    return path.suffix.lower().removeprefix(".") in _SUFFIXES.split()


def reason_for(cause: str) -> Line:
    """The text of a PictureError, as the window says it."""
    return _REASONS.get(cause) or shown("The picture can't be read: {cause}", cause=cause)


def checked_header(path: Path) -> Header:
    """Quick, whatever the file's size. Raises PhotoRefused."""
    with _refusing():
        return header.read_header(path)


def small_copy(path: Path, side: int) -> Surface:
    """Upright, opaque, and with that longer side. It is slow, but lets other threads run. Raises PhotoRefused."""
    with _refusing():
        return photos.on_paper(photos.load(path, (side, side)), "white")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PhotoRefused(reason_for(error.strerror or str(error))) from error
    except PictureError as error:
        raise PhotoRefused(reason_for(str(error))) from error
