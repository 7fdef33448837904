"""Finds the level that a stop names."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from game.levels.checker import Checker, tidy
from game.levels.level import Level
from game.levels.problems import quoted
from game.levels.tree import Node
from game.levels.vocabulary import spelling
from game.rules.setup import GAMES, Game

_MOST_SUGGESTED = 12
_MOST_SEARCHES = 20
"""Looking through a thousand names for the nearest is slow."""

_Named = tuple[Game, str]
_Index = dict[str, list[_Named]]


class _Shelf:
    """The levels of one file. A broken one has its name here, and no level."""

    def __init__(self, levels: Sequence[Level], names: Collection[_Named] = ()) -> None:
        self.levels = {(level.game, level.name): level for level in levels}
        self.names = list(names or self.levels)
        self._indexes = [
            _index((name, (game, name)) for game, name in self.names),
            _index((spelling(name), (game, name)) for game, name in self.names),
            _index((spelling(level.title), named) for named, level in self.levels.items()),
        ]

    def matches(self, text: str, games: Collection[Game]) -> list[_Named]:
        """A name as it is written counts before one that is spelled otherwise, and that before a title."""
        for index, wanted in zip(self._indexes, (text, spelling(text), spelling(text)), strict=True):
            if found := [(game, name) for game, name in index.get(wanted, ()) if game in games]:
                return found
        return []


def _index(entries: Iterable[tuple[str, _Named]]) -> _Index:
    index = defaultdict(list)
    for text, named in entries:
        index[text].append(named)
    return index


class LevelNames:
    def __init__(self, levels: Sequence[Level], names: Collection[_Named], ours: Callable[[], Sequence[Level]]) -> None:
        """`ours` gives the shipped levels. It is asked only for a name that the file lacks."""
        self._own = _Shelf(levels, names)
        self._read_ours = ours

    def knows(self, text: str) -> bool:
        return bool(self._matches(tidy(text), GAMES)[1])

    def level(self, check: Checker, node: Node, game: Game | None) -> Level | None:
        """None after a complaint, or for a broken level, which has had its own."""
        text = check.text(node, "a stop's level")
        if text is None:
            return None
        shelf, found = self._matches(text, [game] if game else GAMES)
        if len(found) == 1:
            return shelf.levels.get(found[0])
        if len({game for game, _ in found}) > 1:
            advice = f"say which, as in '- {{level: {found[0][1]}, game: {found[0][0]}}}'"
            check.complain(node, f"both games have a level {quoted(text)}: {advice}")
        elif found:
            names = " or ".join(quoted(name) for _, name in found[:_MOST_SUGGESTED])
            check.complain(node, f"several levels are called {quoted(text)}: write {names}")
        elif self.knows(text):
            check.complain(node, f"{quoted(text)} is a level of the other game: remove the stop's 'game'")
        else:
            self._complain_of_unknown(check, node)
        return None

    @cached_property
    def _ours(self) -> _Shelf:
        return _Shelf(self._read_ours())

    def _matches(self, text: str, games: Collection[Game]) -> tuple[_Shelf, list[_Named]]:
        if found := self._own.matches(text, games):
            return self._own, found
        return self._ours, self._ours.matches(text, games)

    def _complain_of_unknown(self, check: Checker, node: Node) -> None:
        from difflib import get_close_matches  # Only a faulty trail pays for this import.

        names = list(dict.fromkeys(name for _, name in (*self._own.names, *self._ours.names)))
        near = get_close_matches(str(node.value).lower(), names, n=1) if check.faults < _MOST_SEARCHES else []
        choices = dict.fromkeys((*near, *names[:_MOST_SUGGESTED]))
        check.unknown(node, "level", choices, ", or another level of this file")
