"""An export notes what it was, so that a copy under another file name becomes a level of its own."""

import json
from pathlib import Path

from game.levels.level import Level
from game.levels.vocabulary import spelling

ORIGIN = "exported"
"""The map's property that holds the note."""
_NAMING = ("level", "title")


def origin_note(level: Level, path: Path) -> str:
    return json.dumps({"file": path.stem, "level": level.name, "title": level.title})


def without_inherited_names(properties: dict[str, str], path: Path) -> dict[str, str]:
    """A copy loses the name and title that came with the export, and keeps any that its author has typed."""
    try:
        origin = json.loads(properties.get(ORIGIN, ""))
    except (ValueError, RecursionError):
        return properties
    if not isinstance(origin, dict):
        return properties
    own_files = [spelling(str(origin.get(key))) for key in ("file", "level")]
    if spelling(path.stem) in own_files:
        return properties
    return {name: text for name, text in properties.items() if name not in _NAMING or text != origin.get(name)}
