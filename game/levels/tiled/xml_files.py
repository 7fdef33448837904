"""Reading and writing Tiled's XML. Every fault is a LevelError in a map maker's words."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder, indent, tostring
from xml.parsers import expat

from game.levels import text_cleanup
from game.levels.limits import FILE_BYTES, span
from game.levels.problems import LevelError, quoted

_SAVE_AS = {
    "map": "in File > Save As, choose 'Tiled map files (*.tmx)'",
    "tileset": "save it as 'Tiled tileset files (*.tsx)'",
}
_DECLARATION = re.compile(r"<\?xml [^>\n]{0,100}>")
_FARTHEST = 10_000_000
"""Pixels. No map reaches that far, and sums of such numbers stay finite."""


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})


def xml_file(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def parse_xml(data: bytes, tag: str) -> Element:
    """`tag` is `map` or `tileset`."""
    advice = _SAVE_AS[tag]
    if len(data) > FILE_BYTES:
        raise LevelError(f"the {tag} is larger than 1 MB")
    text = text_cleanup.decode(data)
    if not text.strip():
        raise LevelError(f"the file is empty: save the {tag} again in Tiled")
    if text.lstrip().startswith("{"):
        raise LevelError(f"the {tag} is in Tiled's JSON format: {advice}")
    root = _root(data, text, tag)
    if root.tag != tag:
        raise LevelError(f"this is not a Tiled {tag}, but a {quoted(root.tag)}: {advice}")
    return root


def _root(data: bytes, text: str, tag: str) -> Element:
    # A file that is not as its first line says, or not in an encoding that expat knows, gets a second chance.
    with suppress(expat.ExpatError, ValueError, LookupError):
        return _tree(data, tag)
    try:
        # Notepad saves in another encoding, and leaves that line as it is.
        return _tree(_DECLARATION.sub("", text, count=1), tag)
    except expat.ExpatError as error:
        cause = f"it is cut off or damaged at line {error.lineno}"
        raise LevelError(f"this is not a Tiled {tag}, or {cause}: {_SAVE_AS[tag]}") from error


def _tree(source: bytes | str, tag: str) -> Element:
    """Without definitions and namespaces, either of which can blow a small file up to gigabytes."""

    def refuse_definitions(name: str, system: str | None, public: str | None, has_definitions: bool) -> None:
        if has_definitions:
            cause = "defines XML entities or defaults in a DOCTYPE, which Tiled never does"
            raise LevelError(f"the {tag} {cause}: {_SAVE_AS[tag]}")

    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_definitions
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(source, True)
    return builder.close()


def damaged(cause: str) -> LevelError:
    return LevelError(f"the map is damaged, since {cause}: mend that, or open it in Tiled and save it again")


def whole_number(owner: Element, name: str, limit: range) -> int:
    if name not in owner.attrib:
        raise damaged(f"{described(owner)} has no {name}")
    text = owner.attrib[name]
    if re.fullmatch(r"\s*[0-9]{1,10}\s*", text) and int(text) in limit:
        return int(text)
    raise damaged(f"the {name} of {described(owner)} is {quoted(text)}, not a whole number from {span(limit)}")


def number(owner: Element, name: str) -> float:
    """Tiled leaves out what is 0."""
    text = owner.get(name, "0")
    with suppress(ValueError):
        if abs(float(text)) <= _FARTHEST:
            return float(text)
    raise damaged(f"the {name} of {described(owner)} is {quoted(text)}, which is not a number or far too large")


def described(owner: Element) -> str:
    label = owner.get("name") or owner.get("id") or owner.get("source")
    return f"the {owner.tag} {quoted(label)}" if label else f"the {owner.tag}"


def properties(owner: Element) -> dict[str, str]:
    """Tiled writes a value of several lines as the element's text."""
    found = owner.findall("properties/property")
    return {item.get("name", ""): item.get("value") or (item.text or "").strip("\n") for item in found}
