"""A stop's `against`: the computer players whom it names."""

import re
from itertools import islice

from game.levels.checker import Checker, pairs_in, whole_number
from game.levels.problems import quoted
from game.levels.trail import Rival
from game.levels.tree import Node
from game.levels.vocabulary import meaning
from game.players import CHARACTERS, COMPUTERS
from game.rules.setup import GAMES, MOST_PLAYERS, Game

USUAL_RIVAL = Rival("", COMPUTERS[0])
RIVALS = range(1, MOST_PLAYERS)

_WORD_OR_COMMA = re.compile(r"[,;/\n]|[^\s,;/:=()\[\]{}]+")
_MOST_WORDS = 100

_Words = dict[str, Node]
"""What is said of one rival: its "character", its "kind", or both."""


def read_rivals(check: Checker, node: Node, game: Game) -> tuple[Rival, ...]:
    """From `Momo`, `hard`, `2`, `[Momo, Bo]`, `{Momo: easy, Bo: hard}` or `easy Momo and hard Bo`."""
    text = node.value if isinstance(node.value, str) else ""
    if whole_number(text) is not None and not _game_of(text):  # Otto is also Italian for eight.
        return (USUAL_RIVAL,) * (check.number(node, "the number of rivals", RIVALS) or 0)
    faults = check.faults
    named = [words for item in _items(node) for words in _rivals_in(check, item, game)]
    if not named and check.faults == faults:
        example = f"{{{CHARACTERS[game][1].title()}: {USUAL_RIVAL.kind}}}"
        check.complain(node, f"'against' names nobody: write a computer player such as {example}, or remove it")
    if len(named) > RIVALS[-1]:
        first_too_many = next(iter(named[RIVALS[-1]].values()))
        check.complain(first_too_many, f"a game has room for {RIVALS[-1]} rivals, not {len(named)}")
    rivals: list[Rival] = []
    for words in named:
        rival = Rival(**vars(USUAL_RIVAL) | {part: str(word.value) for part, word in words.items()})
        if rival.character and any(other.character == rival.character for other in rivals):
            check.complain(words["character"], f"{rival.character.title()} is there twice: choose another rival")
        rivals.append(rival)
    return tuple(rivals)


def write_rivals(rivals: tuple[Rival, ...]) -> object:
    if all(rival.character for rival in rivals):
        return {rival.character.title(): rival.kind for rival in rivals}
    return [{rival.character.title(): rival.kind} if rival.character else rival.kind for rival in rivals]


def _items(node: Node) -> list[list[Node]]:
    """The texts that belong together: those of a pair, or of a list's item."""
    items: list[list[Node]] = []
    for item in node.value[:_MOST_WORDS] if isinstance(node.value, list) else [node]:
        pairs = pairs_in(item)
        items += [[item]] if pairs is None else [[pair.key, pair.value] for pair in pairs[:_MOST_WORDS]]
    return items


def _rivals_in(check: Checker, texts: list[Node], game: Game) -> list[_Words]:
    rivals: list[_Words] = [{}]
    for word in _words(check, texts):
        text = str(word.value)
        if text in ",;/\n" or meaning(text, ("and",)):
            rivals.append({})
        elif chosen := _chosen(check, word, game):
            part = "kind" if chosen in COMPUTERS else "character"
            if part in rivals[-1]:
                rivals.append({})
            rivals[-1][part] = word.part(chosen, 0)
    return [words for words in rivals if words]


def _words(check: Checker, texts: list[Node]) -> list[Node]:
    words = []
    for text in texts:
        if isinstance(text.value, str):
            found = islice(_WORD_OR_COMMA.finditer(text.value), _MOST_WORDS)
            words += [text.part(word[0], word.start()) for word in found]
        elif text.value is not None:
            check.expected(text, "a rival", f"a name, or one of {', '.join(COMPUTERS)}")
    return words


def _game_of(character: str) -> Game | None:
    return next((game for game in GAMES if meaning(character, CHARACTERS[game])), None)


def _chosen(check: Checker, word: Node, game: Game) -> str | None:
    text = str(word.value)
    if _game_of(text) not in (game, None):
        names = ", ".join(character.title() for character in CHARACTERS[game])
        check.complain(word, f"{quoted(text)} plays the other game: choose from {names}")
        return None
    return check.choice(word, "rival", (*CHARACTERS[game], *COMPUTERS))
