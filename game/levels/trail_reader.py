"""Reads a levels file's `trail`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.levels.checker import Checker, key_of, pairs_in
from game.levels.level import Level, Spot
from game.levels.limits import PERCENT
from game.levels.phrases import coordinates
from game.levels.pictures import check_picture, check_theme
from game.levels.problems import quoted
from game.levels.trail import KEYS, STOP_KEYS, STOPS, Page, Rival, Stop, Trail, stop_key
from game.levels.trail_names import LevelNames
from game.levels.trail_rivals import USUAL_RIVAL, read_rivals
from game.levels.tree import Node, Pair
from game.rules.setup import GAMES

_EXAMPLE = "'stops: [my_level, my_other_level]'"
_TEXTS = ("title", "about", "author")
_LONGEST_LIST = 4000
"""In letters, of names with only spaces between them."""
_BETWEEN_COMMAS = re.compile(r"[^,;\s][^,;\n]*")


class TrailReader:
    def __init__(self, check: Checker, names: LevelNames, folder: Path) -> None:
        self._check = check
        self._names = names
        self._folder = folder
        self.is_whole = True
        """Whether the trail has all that its author wrote."""

    def trail(self, pair: Pair) -> Trail | None:
        """With its sound stops, if it has any."""
        check = self._check
        faults = check.faults
        fields = self._fields(pair.value)
        texts = {key: check.text(fields[key], f"the trail's {key}") for key in _TEXTS if key in fields}
        picture = check_picture(check, fields["picture"], self._folder) if "picture" in fields else ""
        surprise = "surprise" in fields and check.switch(fields["surprise"], "surprise")
        items = self._items(fields["stops"]) if "stops" in fields else []
        if not items and check.faults == faults:
            check.complain(pair.key, f"the trail has no stops: below it, name its levels in order, as in {_EXAMPLE}")
        if len(items) > STOPS[-1]:
            check.complain(items[STOPS[-1]], f"a trail has up to {STOPS[-1]} stops: end it above this one")
        pages = self._pages(items[: STOPS[-1]])
        self.is_whole &= check.faults == faults
        if not pages:
            return None
        title = texts.get("title") or pages[0].stops[0].level.title
        return Trail(title, pages, texts.get("about") or "", texts.get("author") or "", picture, bool(surprise))

    def _fields(self, node: Node) -> dict[str, Node]:
        """A trail may be nothing but its stops."""
        pairs = pairs_in(node)
        is_a_list = isinstance(node.value, list) or all(pair.value.value is None for pair in pairs or ())
        if pairs is None or (is_a_list and not any(key_of(pair, KEYS) for pair in pairs)):
            return {"stops": node}
        misplaced = [pair for pair in pairs if key_of(pair, STOP_KEYS) and not key_of(pair, KEYS)]
        for pair in misplaced:
            advice = "below 'stops:', line it up with the 'level' of its stop"
            self._check.complain(pair.key, f"{quoted(str(pair.key.value))} belongs to a stop: {advice}")
        own = tuple(pair for pair in pairs if not key_of(pair, STOP_KEYS) or key_of(pair, KEYS))
        return self._check.fields(node._replace(value=own), "the trail", _EXAMPLE, KEYS)

    def _items(self, node: Node) -> list[Node]:
        """A mapping for each stop, however they were written. Little is read beyond the limit."""
        items: list[Node] = []
        for item in node.value if isinstance(node.value, list) else [node]:
            if len(items) > STOPS[-1]:
                break
            if isinstance(item.value, str):
                items += [_stop_of(name) for name in self._names_in(item)]
            elif isinstance(item.value, tuple):
                items += self._split(item.value)
            elif item.value is not None:
                self._check.expected(item, "a stop", "a level's name")
        return items

    def _names_in(self, node: Node) -> list[Node]:
        text = str(node.value)
        if self._names.knows(text):
            return [node]
        words = [node.part(word[0], word.start()) for word in re.finditer(r"[^\s,;]+", text[:_LONGEST_LIST])]
        if len(text) <= _LONGEST_LIST and all(self._names.knows(str(word.value)) for word in words):
            return words
        names = islice(_BETWEEN_COMMAS.finditer(text), STOPS.stop)
        return [node.part(name[0].rstrip(), name.start()) for name in names]

    def _split(self, pairs: tuple[Pair, ...]) -> list[Node]:
        """Without dashes, the stops run into one mapping. Each starts at its `level`, or at its level's name."""
        stops: list[list[Pair]] = [[]]
        for pair in pairs[: STOPS.stop * len(STOP_KEYS)]:
            if len(stops) > STOPS[-1]:
                break
            for each in self._spelled_out(pair, is_first=not stops[-1]):
                if key_of(each, ("level",)) and any(key_of(other, ("level",)) for other in stops[-1][: len(STOP_KEYS)]):
                    stops.append([])
                stops[-1].append(each)
        return [stop[0].key._replace(value=tuple(stop)) for stop in stops if stop]

    def _spelled_out(self, pair: Pair, is_first: bool) -> list[Pair]:
        """`race:` with the stop's keys below it, and `race: Momo`, as if they began with `level: race`."""
        name = pair.key.value
        if not isinstance(name, str):
            return [pair]
        is_bare = pair.value.value is None
        if key_of(pair, STOP_KEYS) and not (is_bare and self._names.knows(name)):
            return [pair]
        if is_bare:
            return [_as("level", each) for each in self._names_in(pair.key)]
        below = pairs_in(pair.value) or ()
        has_keys = any(key_of(inner, STOP_KEYS) for inner in below)
        is_a_mistyped_key = not is_first or (isinstance(pair.value.value, str) and self._names.knows(pair.value.value))
        if is_a_mistyped_key and not self._names.knows(name):
            return [pair]
        return [_as("level", pair.key), *(below if has_keys else [_as("against", pair.value)])]

    def _pages(self, items: list[Node]) -> tuple[Page, ...]:
        pages: list[Page] = []
        new_map: Node | None = None
        times: Counter[str] = Counter()
        for item in items:
            faults = self._check.faults
            fields = self._check.fields(item, "a stop", "'level: my_level'", STOP_KEYS)
            new_map = fields.get("map", new_map)  # A broken stop hands its page on to the next.
            stop = self._stop(item, fields, is_sound=self._check.faults == faults)
            if stop is None:
                self.is_whole = False
                continue
            if new_map or not pages:
                theme = check_theme(self._check, stop.level.game, new_map, self._folder) if new_map else None
                pages.append(Page(theme or stop.level.theme, ()))
                new_map = None
            times[stop.key] += 1
            stop = replace(stop, key=stop_key(stop.level, stop.rivals, times[stop.key]))
            pages[-1] = replace(pages[-1], stops=(*pages[-1].stops, stop))
        return tuple(pages)

    def _stop(self, item: Node, fields: dict[str, Node], is_sound: bool) -> Stop | None:
        check = self._check
        if "level" not in fields:
            if is_sound:
                check.complain(item, "this stop needs a 'level'. If it goes on from the stop above, remove its dash")
            return None
        faults = check.faults
        chosen = check.choice(fields["game"], "game", GAMES) if "game" in fields else None
        level = self._names.level(check, fields["level"], next((game for game in GAMES if game == chosen), None))
        rivals = self._rivals(level, fields.get("against")) if level else ()
        guided = "guided" in fields and check.switch(fields["guided"], "guided")
        picture = check_picture(check, fields["picture"], self._folder) if "picture" in fields else ""
        at = self._spot(fields["at"]) if "at" in fields else None
        if level is None or check.faults > faults or not is_sound:
            return None
        # One of our levels gets the trail's folder too, since its page of the map is looked for there.
        return Stop(stop_key(level, rivals), replace(level, folder=self._folder), rivals, bool(guided), picture, at)

    def _rivals(self, level: Level, node: Node | None) -> tuple[Rival, ...]:
        if not level.is_puzzle:
            return read_rivals(self._check, node, level.game) if node else (USUAL_RIVAL,)
        if node:
            self._check.complain(node, f"{quoted(level.name)} is a puzzle, which is played alone: remove 'against'")
        return ()

    def _spot(self, node: Node) -> Spot | None:
        parts = coordinates(node)
        if len(parts) != len(("across", "down")):
            self._check.complain(node, "'at' is two numbers, percent from the left and from the top, such as [30, 70]")
            return None
        across, down = (self._check.number(part, "a percentage of the page", PERCENT) for part in parts)
        return None if across is None or down is None else (across, down)


def _as(key: str, value: Node) -> Pair:
    return Pair(value._replace(value=key), value)


def _stop_of(name: Node) -> Node:
    return name._replace(value=(_as("level", name),))
