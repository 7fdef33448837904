"""Cuts an SVG file into a toy's parts: one for each group at the top that has an id."""

import math
import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pygame import FRect

from game.pictures.header import PictureError
from game.pictures.svg_file import read_svg
from game.ui.play.toys.toy import Part

_HIDDEN = re.compile(r"display\s*:\s*none")
_MOST_OBLONG = 4
_ROOT_ONLY = ("viewBox", "width", "height", "id", "version")


class Drawing(NamedTuple):
    box: FRect
    parts: dict[str, Part]
    whole: str
    """The markup of all that shows."""


def read_drawing(data: bytes, is_ours: bool) -> Drawing:
    """Raises ValueError with the cause."""
    try:
        root = ElementTree.fromstring(data) if is_ours else read_svg(data).root
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name: value for name, value in element.attrib.items() if "}" not in name}
        return Drawing(_view_box(root), _parts(root), _markup(root, list(root)))
    except PictureError as error:
        raise ValueError(str(error)) from error
    except (ElementTree.ParseError, LookupError, RecursionError) as error:
        raise ValueError(f"this is not SVG ({error})") from error


def _view_box(root: Element) -> FRect:
    try:
        left, top, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        raise ValueError('it needs a viewBox, such as viewBox="0 0 200 200"') from None
    is_finite = all(abs(number) < math.inf for number in FRect(left, top, width, height))
    if not (is_finite and 1 <= max(width, height) <= _MOST_OBLONG * min(width, height)):
        raise ValueError(f"no side of its viewBox may be more than {_MOST_OBLONG} times the other")
    return FRect(left, top, width, height)


def _parts(root: Element) -> dict[str, Part]:
    definitions = root.findall("defs")
    parts = {}
    for index, element in enumerate(root):
        if element.tag == "defs":
            continue
        style = element.get("style", "")
        hidden = element.get("display") == "none" or bool(_HIDDEN.search(style))
        shown = Element(element.tag, element.attrib)
        shown.extend(element)
        if hidden:
            shown.set("display", "inline")
            shown.set("style", _HIDDEN.sub("display:inline", style))
        parts[element.get("id") or f"shape {index + 1}"] = Part(_markup(root, [*definitions, shown]), hidden)
    return parts


def _markup(root: Element, children: list[Element]) -> str:
    """In a group that has the root's colours and strokes."""
    group = Element("g", {name: value for name, value in root.attrib.items() if name not in _ROOT_ONLY})
    group.extend(children)
    return ElementTree.tostring(group, encoding="unicode")
