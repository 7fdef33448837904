"""Turns the bytes of an SVG file into elements, whichever program saved it."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.pictures.header import PictureError

TOO_DETAILED = "it has too much detail to be drawn in time: simplify it, or export it as a PNG"

_MOST_ELEMENTS = 20_000
_DEEPEST = 100
_MOST_ENTITY_LETTERS = 1_000_000
_COMMENT = re.compile(r"/\*.*?(\*/|$)", re.DOTALL)
_CLASS = re.compile(r"\.[\w-]+")
_LONGEST_STYLE = 100_000
_MOST_DECLARATIONS = 100
_MOST_CLASSES = 10
_LONGEST_DECLARATION = 100
_LONGEST_ATTRIBUTE = 1000
_MAY_BE_LONG = ("d", "points", "style")


def parse(data: bytes) -> Element:
    """Names keep their prefixes, as in `xlink:href`. Raises PictureError."""
    text = _decoded(data).lstrip()
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    count = depth = 0
    references = text.count("&")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count, depth
        count += 1
        depth += 1
        if count > _MOST_ELEMENTS or depth > _DEEPEST:
            raise PictureError(TOO_DETAILED)
        builder.start(tag.removeprefix("svg:"), attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.removeprefix("svg:"))

    def entity(_name: str, _is_parameter: bool, value: str | None, *_source: object) -> None:
        """Illustrator declares a few short ones. Those that hold each other can fill any memory."""
        if value is None or "&" in value or len(value) * references > _MOST_ENTITY_LETTERS:
            raise PictureError("it declares XML entities that are not plain, short texts")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = entity
    parser.buffer_text = True
    parser.specified_attributes = True
    try:
        parser.Parse(text, True)
    except (expat.ExpatError, ValueError) as error:
        raise PictureError(f"this is not SVG ({error})") from error
    root = builder.close()
    if root.tag != "svg":
        raise PictureError("this is not SVG")
    return root


def _decoded(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    # Whatever the file says its encoding is, all that gets drawn is ASCII.
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def declarations(style: str) -> dict[str, str]:
    pairs = (each.partition(":") for each in style.split(";")[:_MOST_DECLARATIONS])
    found = {name.strip().lower(): value.removesuffix("!important").strip() for name, colon, value in pairs if colon}
    return {name: value for name, value in found.items() if len(value) <= _LONGEST_DECLARATION}


class StyleSheet:
    """The rules for single classes, which is how Illustrator saves colours."""

    def __init__(self, root: Element) -> None:
        self._classes: dict[str, dict[str, str]] = {}
        text = "".join(style.text or "" for style in root.iter("style"))
        self.has_other_rules = len(text) > _LONGEST_STYLE
        for rule in _COMMENT.sub("", text[:_LONGEST_STYLE]).split("}")[:-1]:
            selectors, _, body = rule.partition("{")
            values = declarations(body)
            for selector in map(str.strip, selectors.split(",")):
                if _CLASS.fullmatch(selector):
                    merged = self._classes.get(selector[1:], {}) | values
                    self._classes[selector[1:]] = dict(list(merged.items())[-_MOST_DECLARATIONS:])
                else:
                    self.has_other_rules = True

    def attributes(self, element: Element) -> dict[str, str]:
        """With its classes and its `style` worked in."""
        found = {key: text for key, text in element.items() if len(text) <= _LONGEST_ATTRIBUTE or key in _MAY_BE_LONG}
        for name in found.pop("class", "").split()[:_MOST_CLASSES]:
            found |= self._classes.get(name, {})
        return found | declarations(found.get("style", ""))
