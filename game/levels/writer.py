"""Writing a level as a file that a person would like to edit."""

import re

from game.levels.data import FORMAT, level_to_data
from game.levels.level import Level

_PLAIN = re.compile(r"[^\W\d_][\w-]*( [\w-]+)*")
_RESERVED = ("true", "false", "yes", "no", "on", "off", "y", "n", "null")
"""Words that other YAML readers would not take for text."""


def level_to_yaml(level: Level) -> str:
    """A whole levels file with this one level."""
    lines = []
    for key, value in level_to_data(level).items():
        if key == "strips" and isinstance(value, list):
            lines += ["strips:", *(f"  - {_lined_up(strip)}" for strip in value)]
        elif key in ("tiles", "spots") and value:
            lines += [f"{key}:", *(f"  {line}" for line in mapping_lines(value))]
        else:
            lines.append(f"{key}: {inline(value)}")
    body = "".join(f"    {line}\n" for line in lines)
    return f"format: {FORMAT}\n{level.game}:\n  {inline(level.name)}:\n{body}"


def _lined_up(strip: str) -> str:
    """Each cell as wide as a pad such as 10."""
    return " ".join(f"{cell:<2}" for cell in strip.split()).rstrip()


def mapping_lines(mapping: object) -> list[str]:
    assert isinstance(mapping, dict)
    return [f"{inline(key)}: {inline(value)}" for key, value in mapping.items()]


def inline(value: object) -> str:
    match value:
        case dict():
            return "{" + ", ".join(mapping_lines(value)) + "}"
        case list():
            return "[" + ", ".join(map(inline, value)) + "]"
        case str() if _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
            return value
        case str():
            return '"' + "".join(map(_escaped, value)) + '"'
        case _:
            return str(value).lower()


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if character.isprintable():
        return character
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"
