"""Finds everything that the window can show or say, by reading its source."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

import game.ui
from game.paths import ASSETS, SHIPPED_LEVELS
from game.ui.app.late import COVERS
from game.ui.kit.text.words import Line, counted, spoken
from game.ui.quack.lines import MOST_FROGS_OFFERED, frogs_left

SOURCE = Path(game.ui.__file__).parent
PACKS = ASSETS / "packs"
NAMES = [character.name for cover in COVERS for character in cover.characters]

_COUNTED_ALOUD = {frogs_left(1).message: range(1, MOST_FROGS_OFFERED + 1)}
_TEXTS_TAKEN = {"shown": 1, "spoken": 1, "counted": 2}
_LEVEL_TEXTS = {"title": "The title of a level or a trail.", "about": "What a level or a trail is about."}
_NOTE = "# Translators: "


@dataclass(frozen=True)
class Message:
    text: str
    plural: str = ""
    spoken: bool = False
    note: str = ""

    @property
    def utterances(self) -> list[Line]:
        """One for each clip that it needs."""
        if not self.spoken:
            return []
        if self.plural:
            return [counted(self.text, self.plural, count) for count in _COUNTED_ALOUD[self.text]]
        if "{name}" in self.text:
            return [spoken(self.text, name=name) for name in NAMES]
        return [spoken(self.text)]


@cache
def messages(source: Path = SOURCE) -> list[Message]:
    """Each once, in alphabetical order, so that moving code about changes no catalogue."""
    in_code = [message for file in sorted(source.rglob("*.py")) for message in _in_file(file)]
    found: dict[str, Message] = {}
    for message in [*in_code, *_in_levels()]:
        first = found.get(message.text, message)
        found[message.text] = replace(first, spoken=first.spoken or message.spoken, note=first.note or message.note)
    return sorted(found.values(), key=lambda message: (message.text.casefold(), message.text))


def spoken_lines() -> list[Line]:
    return [line for message in messages() for line in message.utterances]


def _in_file(file: Path) -> Iterator[Message]:
    source = file.read_text(encoding="utf-8")
    if not any(f"{function}(" in source for function in _TEXTS_TAKEN):
        return
    rows = ["", *source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _TEXTS_TAKEN:
            texts = [_literal(node, file) for node in call.args[: _TEXTS_TAKEN[call.func.id]]]
            aloud = call.func.id == "spoken" or texts[0] in _COUNTED_ALOUD
            yield Message(texts[0], "".join(texts[1:]), aloud, note=rows[call.lineno - 1].partition(_NOTE)[2])


def _literal(node: ast.expr, file: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise ValueError(f"{file}, line {node.lineno}: only a text that is written out can go into the catalogue")


def _in_levels() -> Iterator[Message]:
    """On a trail, the owl also says what a level is about."""
    yield from _in_yaml(_load(SHIPPED_LEVELS), aloud={"title"})
    for file in sorted(PACKS.glob("*/levels.yaml")):
        yield from _in_yaml(_load(file), aloud={"title", "about"})


def _load(file: Path) -> object:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def _in_yaml(value: object, aloud: set[str]) -> Iterator[Message]:
    if isinstance(value, list):
        for item in value:
            yield from _in_yaml(item, aloud)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in _LEVEL_TEXTS and isinstance(item, str):
                yield Message(item, spoken=key in aloud, note=_LEVEL_TEXTS[key])
            else:
                yield from _in_yaml(item, aloud)
