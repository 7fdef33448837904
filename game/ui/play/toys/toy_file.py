"""Checks one toy's YAML against its drawing, and makes the Toy."""

import math
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from game.levels import text_cleanup
from game.levels.checker import Checker
from game.levels.problems import Problem
from game.levels.syntax import parse
from game.levels.tree import Complaint, Node
from game.ui.play.toys.drawings import Drawing
from game.ui.play.toys.playground import EFFECTS
from game.ui.play.toys.story import EASES, WHOLE_TOY, Pose, Step, Story
from game.ui.play.toys.toy import Part, Toy

_FAR = 5000
_LONGEST_SECONDS = 10
_LIMITS = {
    "at": (0, _LONGEST_SECONDS),
    "time": (0, _LONGEST_SECONDS),
    "x": (-_FAR, _FAR),
    "y": (-_FAR, _FAR),
    "turn": (-_FAR, _FAR),
    "size": (0, 5),
    "wide": (-5, 5),
    "tall": (0, 5),
    "show": (0, 1),
    "hop": (-_FAR, _FAR),
    "times": (1, 30),
    "shakes": (1, 30),
}
_STEP_KEYS = (*_LIMITS, "ease", "becomes", "sound", "effect")
_TOY_KEYS = ("picture", "pivots", "stays", "waterline", "bob", "blink", "stories")
_EVERY = range(2, 100)
_TAB_WIDTH = 2


class Picture(NamedTuple):
    artwork: str
    drawing: Drawing


class Mistake(Exception):
    def __init__(self, path: Path, message: str, line: int = 1) -> None:
        self.problem = Problem(path, line, 1, message)


class FileChecker(Checker):
    """Reads a small YAML file. Its first fault is raised as a Mistake."""

    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__()
        self.path = path
        lines = [text_cleanup.mend(line, _TAB_WIDTH) for line in text_cleanup.split_lines(text_cleanup.decode(data))]
        tree, complaints = parse(lines, len(data), {})
        for complaint in complaints:
            self._raise(complaint)
        self.tree = tree or Node(None)

    def complain(self, node: Node, message: str) -> None:
        self._raise(Complaint(node, message))

    def _raise(self, complaint: Complaint) -> None:
        raise Mistake(self.path, complaint.message, complaint.node.line)

    def decimal(self, node: Node, what: str, least: float = -_FAR, most: float = _FAR) -> float:
        try:
            number = float(node.value) if isinstance(node.value, str) else math.nan
        except ValueError:
            number = math.nan
        if not least <= number <= most:
            self.expected(node, what, f"a number from {least} to {most}")
        return number

    def items(self, node: Node, what: str, example: str) -> list[Node]:
        if isinstance(node.value, list) and node.value:
            return node.value
        self.expected(node, what, f"a list such as {example}")
        return []

    def numbers(self, node: Node, what: str, example: list[int]) -> list[float]:
        items = self.items(node, what, str(example))
        if len(items) != len(example):
            self.complain(node, f"{what} must have {len(example)} numbers, such as {example}")
        return [self.decimal(item, what) for item in items]

    def required(self, fields: dict[str, Node], key: str, node: Node) -> Node:
        if key not in fields:
            self.complain(node, f"'{key}' is missing")
        return fields[key]


class ToyReader:
    def __init__(
        self, check: FileChecker, find_picture: Callable[[str], Picture | None], sounds: Mapping[str, str]
    ) -> None:
        """`find_picture` takes the empty name for the toy's own drawing. `sounds` has what the speaker calls each."""
        self._check = check
        self._find_picture = find_picture
        self._sounds = sounds
        self._parts: dict[str, Part] = {}

    def read(self, name: str) -> Toy:
        check = self._check
        fields = check.fields(check.tree, "a toy", "stories: ...", _TOY_KEYS)
        drawing = self._drawing(name, fields.get("picture"))
        listed = check.items(check.required(fields, "stories", check.tree), "stories", "- all: [{time: 1, hop: 50}]")
        stories = tuple(self._story(node) for node in listed)
        if all(story.every for story in stories):
            check.complain(fields["stories"], "one story must be without 'every', for the other touches")
        pivots = self._pivots(fields["pivots"]) if "pivots" in fields else {}
        stays = self._part_names(fields["stays"]) if "stays" in fields else []
        blink = self._blink(fields["blink"]) if "blink" in fields else None
        waterline = check.decimal(fields["waterline"], "waterline") if "waterline" in fields else None
        bob = check.decimal(fields["bob"], "bob") if "bob" in fields else 0
        return Toy(name, drawing.box, self._parts, pivots, frozenset(stays), stories, waterline, bob, blink)

    def _drawing(self, name: str, picture: Node | None) -> Drawing:
        if picture is not None:
            drawing = self._picture(picture).drawing
            self._parts["body"] = Part(drawing.whole)
            return drawing
        own = self._find_picture("")
        if own is None:
            raise Mistake(self._check.path, f"there is no {name}.svg beside it: add one, or name a 'picture'")
        self._parts |= own.drawing.parts
        return own.drawing

    def _picture(self, node: Node) -> Picture:
        name = self._check.text(node, "a picture")
        picture = self._find_picture(name) if name else None
        if picture is None:
            raise Mistake(self._check.path, f"there is no picture art/{name}.svg", node.line)
        return picture

    def _word(self, node: Node, what: str, choices: Collection[str]) -> str:
        word = self._check.text(node, what) or ""
        if word not in choices:
            self._check.unknown(node, what, choices)
        return word

    def _part_names(self, node: Node) -> list[str]:
        """Several parts are written with spaces between them, or as a list."""
        if isinstance(node.value, list):
            return [name for item in node.value for name in self._part_names(item)]
        words = (self._check.text(node, "a part") or "").split()
        return [self._word(node.part(word, 0), "part", [WHOLE_TOY, *self._parts]) for word in words]

    def _pivots(self, node: Node) -> dict[str, Vector2]:
        pivots: dict[str, Vector2] = {}
        for pair in self._check.pairs(node, "pivots", "arm: [60, 120]").values():
            point = Vector2(self._check.numbers(pair.value, "a pivot", [60, 120]))
            pivots |= dict.fromkeys(self._part_names(pair.key), point)
        return pivots

    def _blink(self, node: Node) -> Story:
        steps: dict[str, tuple[Step, ...]] = {}
        for pair in self._check.pairs(node, "blink", "eyes: closed").values():
            steps |= dict.fromkeys(self._part_names(pair.key), (Step(0, 0, becomes=self._look(pair.value)),))
        return Story(steps)

    def _look(self, node: Node) -> str:
        """Another part, or else a picture."""
        name = self._check.text(node, "becomes") or ""
        if "/" in name:
            self._parts[name] = Part(self._picture(node).drawing.whole, hidden=True)
        return self._word(node, "part", self._parts)

    def _story(self, node: Node) -> Story:
        steps: dict[str, tuple[Step, ...]] = {}
        every = 0
        for key, pair in self._check.pairs(node, "a story", "all: [{time: 1, hop: 50}]").items():
            if key == "every":
                every = self._check.number(pair.value, "every", _EVERY) or 0
                continue
            listed = self._steps(pair.value)
            for part in self._part_names(pair.key):
                steps[part] = steps.get(part, ()) + listed
        return Story(steps, every)

    def _steps(self, node: Node) -> tuple[Step, ...]:
        steps: list[Step] = []
        for item in self._check.items(node, "the steps", "[{time: 1, hop: 50}]"):
            steps.append(self._step(item, after=steps[-1].end if steps else 0))
        return tuple(steps)

    def _step(self, node: Node, after: float) -> Step:
        fields = self._check.fields(node, "a step", "{time: 1, hop: 50}", _STEP_KEYS)
        numbers = {
            key: self._check.decimal(value, key, *_LIMITS[key]) for key, value in fields.items() if key in _LIMITS
        }
        usual_ease = "even" if "hop" in numbers else "smooth"
        return Step(
            start=numbers.get("at", after),
            seconds=numbers.get("time", 0),
            goal={key: number for key, number in numbers.items() if key in Pose._fields},
            ease=self._word(fields["ease"], "ease", EASES) if "ease" in fields else usual_ease,
            hop=numbers.get("hop", 0),
            times=numbers.get("times", 0),
            shakes=numbers.get("shakes", 0),
            becomes=self._look(fields["becomes"]) if "becomes" in fields else "",
            sound=self._sounds[self._word(fields["sound"], "sound", self._sounds)] if "sound" in fields else "",
            effect=self._effect(fields["effect"]) if "effect" in fields else "",
        )

    def _effect(self, node: Node) -> str:
        name = self._check.text(node, "effect") or ""
        if "/" in name:
            return self._picture(node).artwork
        return self._word(node, "effect", EFFECTS)
