"""Names and titles for a level that no other level has."""

from pathlib import Path

from game.levels.catalogue import Catalogue
from game.levels.checker import tidy
from game.levels.folder import LONGEST_STEM, file_stem, numbered
from game.levels.level import Level

_LONGEST_NAME = 2 * LONGEST_STEM


def free_name(catalogue: Catalogue, level: Level, replacing: Path | None) -> str:
    others = [file for path, file in catalogue.files.items() if path != replacing]
    taken = {name.lower() for file in others for game, name in file.places if game == level.game}
    taken |= {other.name.lower() for other in _others(catalogue, level, replacing)}
    name = tidy(level.name)[:_LONGEST_NAME].strip() or file_stem(level.title)
    return numbered(name, lambda name: name.lower() in taken)


def free_title(catalogue: Catalogue, level: Level, replacing: Path | None) -> str:
    taken = {other.title for other in _others(catalogue, level, replacing)}
    return numbered(level.title, taken.__contains__, joint=" ")


def _others(catalogue: Catalogue, level: Level, replacing: Path | None) -> list[Level]:
    return [entry.level for entry in catalogue.entries(level.game) if replacing is None or entry.path != replacing]
