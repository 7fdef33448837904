"""Reads JSON data into dataclasses, checking each field against its annotation.

To store a new field, add it to its dataclass with a default. A wrong value costs only its own field.
"""

import json
import re
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NoReturn, TypeVar, Union, get_args, get_origin, get_type_hints

_T = TypeVar("_T")
_LONGEST_QUOTE = 60
_WANTED = {bool: "true or false", int: "a whole number", str: "a text in quotes", list: "a list", dict: "an object"}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,15})(\.0*)?")


class Between(NamedTuple):
    """In `Annotated`: the range of a number, or of a tuple's length."""

    least: int
    most: int


class OneOf(NamedTuple):
    """In `Annotated`: the words that a text may be."""

    words: tuple[str, ...]


class Matches(NamedTuple):
    """In `Annotated`: the pattern that a whole text must fit."""

    pattern: str
    in_words: str


class Narrowed(NamedTuple):
    """In `Annotated`: a stricter annotation for one field of a dataclass that knows nothing of files."""

    field: str
    annotation: object


class Fault(NamedTuple):
    place: str
    """As in `players[1].kind`."""
    message: str
    understood: bool = False
    """The value was oddly written, but its meaning is plain and has been kept."""

    @property
    def key(self) -> str:
        return _last_key(self.place)

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def read_fields(kind: type[_T], data: object) -> tuple[_T | None, list[Fault]]:
    """The dataclass, with defaults in place of wrong values; None if a field that has no default is wrong."""
    reader = _Reader()
    try:
        return reader.read(kind, data, ""), reader.faults
    except _Unusable:
        return None, reader.faults


def quote(value: object) -> str:
    """A value for a message: short, and with nothing in it that would disturb a terminal."""
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 3] + "..."
    return "".join(letter if letter.isprintable() else json.dumps(letter).strip('"') for letter in text)


def _last_key(place: str) -> str:
    return place.rpartition(".")[2].partition("[")[0]


@cache
def _annotations(kind: type) -> dict[str, Any]:
    """Slow to work out, and a file may hold hundreds of one kind."""
    return get_type_hints(kind, include_extras=True)


class _Unusable(Exception):
    """The fault has been noted. Whoever has a default catches this."""


class _Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def read(self, annotation: Any, value: object, place: str) -> Any:
        limits = []
        if get_origin(annotation) is Annotated:
            annotation, *limits = get_args(annotation)
        limit = limits[0] if limits else None
        origin = get_origin(annotation) or annotation
        if origin in (Union, UnionType):
            (kind,) = set(get_args(annotation)) - {NoneType}
            return None if value is None else self.read(kind, value, place)
        if origin is tuple:
            return self._tuple(get_args(annotation), limit, value, place)
        if is_dataclass(origin):
            return self._dataclass(origin, limits, value, place)
        plain = self._plain(origin, value, place)
        if isinstance(limit, OneOf):
            return self._word(limit, plain, place)
        if isinstance(limit, Matches) and not re.fullmatch(limit.pattern, plain):
            self._refuse(place, f"expected {limit.in_words}, found {quote(plain)}")
        if isinstance(limit, Between) and not limit.least <= plain <= limit.most:
            self._refuse(place, f"expected {limit.least} to {limit.most}, found {quote(plain)}")
        return plain

    def _dataclass(self, kind: Any, narrowed: list[Narrowed], value: object, place: str) -> Any:
        required = [field.name for field in fields(kind) if field.default is field.default_factory is MISSING]
        if not isinstance(value, dict):
            example = ", ".join(f'"{name}": ...' for name in required)
            self._refuse(place, f"a {kind.__name__.lower()} looks like {{{example}}}")
        annotations = _annotations(kind) | {each.field: each.annotation for each in narrowed}
        found = {}
        for field in fields(kind):
            inner = f"{place}.{field.name}" if place else field.name
            try:
                if field.name in value:
                    found[field.name] = self.read(annotations[field.name], value[field.name], inner)
                elif field.name in required:
                    self._refuse(inner, "this key is missing")
            except _Unusable:
                if field.name in required:
                    raise
        return kind(**found)

    def _tuple(self, kinds: tuple[Any, ...], length: Between | None, value: object, place: str) -> tuple[Any, ...]:
        items = self._plain(list, value, place)
        if kinds[-1] is not Ellipsis:
            if len(items) != len(kinds):
                self._refuse(place, f"expected a list of {len(kinds)}, found {quote(items)}")
            return tuple(self.read(kinds[index], item, f"{place}[{index}]") for index, item in enumerate(items))
        if length and not length.least <= len(items) <= length.most:
            self._refuse(place, f"expected {length.least} to {length.most} {_last_key(place)}, not {len(items)}")
        found = []
        for index, item in enumerate(items):
            try:
                found.append(self.read(kinds[0], item, f"{place}[{index}]"))
            except _Unusable:
                if length:
                    raise  # Where the number of items matters, none can be left out.
        return tuple(found)

    def _plain(self, kind: type, value: object, place: str) -> Any:
        if type(value) is kind:
            return value
        message = f"expected {_WANTED[kind]}, found {quote(value)}"
        meaning = _plain_meaning(kind, value)
        if meaning is None:
            self._refuse(place, message)
        self.faults.append(Fault(place, message, understood=True))
        return meaning

    def _word(self, choices: OneOf, text: str, place: str) -> str:
        if text in choices.words:
            return text
        message = f"unknown {_last_key(place)} {quote(text)}: choose from {', '.join(choices.words)}"
        word = text.strip().lower()
        if word not in choices.words:
            self._refuse(place, message)
        self.faults.append(Fault(place, message, understood=True))
        return word

    def _refuse(self, place: str, message: str) -> NoReturn:
        self.faults.append(Fault(place, message))
        raise _Unusable


def _plain_meaning(kind: type, value: object) -> object:
    """What `80.0`, `"80"` or `"Yes"` stand for, or None."""
    if not isinstance(value, str | float):
        return None
    text = str(value).strip().lower()
    if kind is int and (number := _WHOLE_NUMBER.fullmatch(text)):
        return int(number[1])
    if kind is bool:
        return _SWITCHES.get(text)
    return None
