"""Rewrites someone's SVG file with only what our renderer draws, and tells what that leaves out."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from game.pictures.header import PictureError
from game.pictures.svg_effort import NUMBER, Effort, numbers, outline_of, zoom_of
from game.pictures.svg_source import StyleSheet, parse

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_GROUPS = ("g", "a", "switch", "svg")
_GRADIENTS = ("linearGradient", "radialGradient")
_LOST_ELEMENTS = {"text": "text", "flowRoot": "text", "use": "clones (use)", "image": "embedded images"}
_LOST_ATTRIBUTES = {
    "clip-path": "clip paths",
    "mask": "masks",
    "filter": "filters",
    "mix-blend-mode": "blend modes",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "arrowheads (markers)"),
}
_NOTHING = ("none", "normal", "")
_ACROSS = ("x", "x1", "x2", "cx", "rx", "r", "width", "stroke-width", "stroke-dashoffset")
_DOWN = ("y", "y1", "y2", "cy", "ry", "height")
_INHERITED = ("fill", "stroke", "stroke-width", "stroke-dasharray", "visibility", "color")
_PLAIN_KEYS = (
    "id d points transform display opacity fill-opacity fill-rule stroke-opacity stroke-linecap stroke-linejoin"
)
_GRADIENT_KEYS = "id gradientUnits gradientTransform spreadMethod xlink:href offset stop-opacity"
_GRADIENT_PLACES = ("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")
_PIXELS_IN = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "em": 16}
_COLOUR = re.compile(
    r"#[\da-f]{3}|#[\da-f]{6}|rgb\([\d\s,.%]+\)|none|black|white|gr[ae]y|red|green|blue|yellow|cyan|magenta"
)
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')]*)""")
_MOST_OBLONG = 50
_SMALLEST_SIDE = 0.01


class Svg(NamedTuple):
    root: Element
    box: tuple[float, float, float, float]
    left_out: tuple[str, ...]

    @property
    def markup(self) -> str:
        """Like one of ours: the viewBox starts at 0 0, and there is no width or height."""
        left, top, width, height = self.box
        root = Element("svg", viewBox=f"0 0 {width:f} {height:f}")
        group = SubElement(root, "g", transform=f"translate({-left} {-top})")
        SubElement(group, "g", {key: value for key, value in self.root.items() if key != "viewBox"}).extend(self.root)
        return tostring(root, encoding="unicode")


def read_svg(data: bytes) -> Svg:
    """Raises PictureError."""
    source = parse(data)
    cleaner = _Cleaner(source)
    root = cleaner.cleaned(source, {}, zoom=1)
    root.tag = "svg"
    root.set("viewBox", " ".join(map(str, cleaner.box)))
    root.insert(0, cleaner.gradients)
    return Svg(root, cleaner.box, tuple(sorted(cleaner.left_out)))


def _length(text: str, whole: float) -> float:
    """In the drawing's units. `whole` is what 100% means."""
    number = next(iter(numbers(text)), 0)
    return number * whole / 100 if "%" in text else number * _PIXELS_IN.get(text.strip()[-2:], 1)


def _box(root: Element) -> tuple[float, float, float, float]:
    size = [_length(root.get(key, ""), 0) for key in ("width", "height")]
    match numbers(root.get("viewBox", "")):
        case [left, top, width, height]:
            pass
        case _ if all(size):
            left, top, width, height = 0, 0, *size
        case _:
            raise PictureError('it needs a viewBox, such as viewBox="0 0 200 200"')
    if not _SMALLEST_SIDE <= max(width, height) <= _MOST_OBLONG * min(width, height):
        raise PictureError(f"no side of its viewBox may be more than {_MOST_OBLONG} times the other")
    return left, top, width, height


class _Cleaner:
    def __init__(self, source: Element) -> None:
        self.box = _box(source)
        self._source = source
        self._styles = StyleSheet(source)
        self._effort = Effort(*self.box[2:])
        self.left_out = {"style sheets"} if self._styles.has_other_rules else set()
        self.gradients = Element("defs")
        self.gradients.extend(self._gradient(each) for each in source.iter() if each.tag in _GRADIENTS)
        self._gradient_ids = {gradient.get("id") for gradient in self.gradients}

    def cleaned(self, element: Element, inherited: dict[str, str], zoom: float) -> Element:
        written = self._styles.attributes(element)
        self.left_out.update(what for key, what in _LOST_ATTRIBUTES.items() if written.get(key, "") not in _NOTHING)
        state = inherited | {key: written[key] for key in _INHERITED if written.get(key, "inherit") != "inherit"}
        clean = Element(element.tag if element.tag in _SHAPES else "g")
        clean.attrib = {key: written[key] for key in _PLAIN_KEYS.split() if key in written}
        zoom *= zoom_of(written.get("transform", ""))
        if element.tag in _SHAPES:
            self._shape(clean, written | state, zoom)
            return clean
        if element.tag == "svg" and element is not self._source:
            self.left_out.add("the place and size of an svg inside another")
        for child in element:
            if child.tag in _SHAPES or child.tag in _GROUPS:
                clean.append(self.cleaned(child, state, zoom))
            elif child.tag in _LOST_ELEMENTS:
                self.left_out.add(_LOST_ELEMENTS[child.tag])
            elif child.tag == "foreignObject" and element.tag != "switch":
                self.left_out.add("text")
        return clean

    def _shape(self, shape: Element, written: dict[str, str], zoom: float) -> None:
        _, _, width, height = self.box
        for keys, whole in ((_ACROSS, width), (_DOWN, height)):
            shape.attrib |= {key: f"{_length(written[key], whole):f}" for key in keys if key in written}
        fill = self._paint(written.get("fill", "black"), written)
        stroke = self._paint(written.get("stroke", "none"), written)
        shape.attrib |= {"fill": fill, "stroke": stroke}
        if written.get("visibility") in ("hidden", "collapse"):
            shape.set("display", "none")
        outline = outline_of(shape.tag, shape.attrib)
        stroke_width = 0 if stroke == "none" else abs(float(shape.get("stroke-width", 1)))
        self._effort.add(outline, zoom, stroke_width, fill)
        dashes = numbers(written.get("stroke-dasharray", ""))
        if stroke_width and any(dashes):
            if self._effort.takes_dashes(outline, dashes):
                shape.set("stroke-dasharray", " ".join(f"{dash:f}" for dash in dashes))
            else:
                self.left_out.add("the gaps between thousands of dashes")

    def _paint(self, text: str, written: dict[str, str]) -> str:
        if reference := _REFERENCE.match(text):
            if reference[1] in self._gradient_ids:
                return f"url(#{reference[1]})"
            self.left_out.add("patterns")
            return "none"
        colour = text.strip().lower().replace("transparent", "none")
        if colour == "currentcolor":
            colour = written.get("color", "black").lower()
        if not _COLOUR.fullmatch(colour):
            self.left_out.add("colours that are not written as #rrggbb")
            return "grey"
        return colour

    def _gradient(self, element: Element) -> Element:
        """Or one of its stops."""
        written = self._styles.attributes(element)
        if "href" in written:
            written["xlink:href"] = written["href"]
        clean = Element(element.tag, {key: written[key] for key in _GRADIENT_KEYS.split() if key in written})
        in_shares = written.get("gradientUnits") != "userSpaceOnUse"
        for key in written.keys() & _GRADIENT_PLACES:
            # The renderer takes a share for a length unless it is written in percent.
            is_share = in_shares and NUMBER.fullmatch(written[key])
            clean.set(key, f"{float(written[key]) * 100:f}%" if is_share else written[key])
        if element.tag == "stop":
            clean.set("stop-color", self._paint(written.get("stop-color", "black").replace("url", ""), written))
        clean.extend(self._gradient(stop) for stop in element.findall("stop"))
        return clean
