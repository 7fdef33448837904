"""Lists of words and of counts, whether they are typed in brackets, below each other, or as a sentence."""

import re
from collections.abc import Collection, Iterator

from game.levels import limits
from game.levels.checker import Checker, pairs_in, whole_number
from game.levels.problems import quoted
from game.levels.tree import Node, Pair
from game.levels.vocabulary import among, meaning, phrase_length

_SEPARATORS = ",;/|\n"
_ITEM_OR_HOLE = re.compile(r"[^,;/|\s][^,;/|\n]*|[,;](?=\s*[,;])")
_WORD = re.compile(r"[^\s()\[\]{}\"']+")
_COORDINATE = re.compile(r"[^\s,;/()]+")
_NUMBER_OR_WORD = re.compile(r"[x\xd7]?[0-9][0-9.]*(?:[x\xd7](?![^\W\d]))?|-[0-9]+|[^\s,;:=()\d]+")
_NOT_A_NAME = ("and", "lilies", "tiles")
"""Words to pass over, as in `2 red lilies and 1 green`."""
_FACES_OF_A_KIND = range(1, limits.FACES.stop)
_LONGEST_COUNTS = 400
"""In letters: enough to count every kind of tile in any language."""
_LONGEST_PHRASE = 6
_LONGEST_SENTENCE = 60
"""In words. No level needs more, and in a longer one it would be slow to try which of them belong together."""


def chosen_words(check: Checker, node: Node, what: str, item: str, choices: Collection[str]) -> list[Node] | None:
    """The words of a list, each as the choice that it means. None after complaints."""
    if not isinstance(node.value, str | list):
        check.expected(node, what, f"a list such as [{', '.join(choices)}]")
        return None
    faults = check.faults
    chosen = []
    for word in _words(check, node, choices):
        if isinstance(word.value, str) and word.value in choices:
            chosen.append(word)
        elif choice := check.choice(word, item, choices):
            chosen.append(word.part(choice, 0))
        elif not check.has_room(word):
            break
    return chosen if check.faults == faults else None


def die_faces(check: Checker, node: Node, what: str, item: str, choices: Collection[str]) -> list[Node]:
    """A die as a list of its faces, or as how many there are of each. Empty after complaints."""
    if pairs := pairs_in(node):
        if not check.counted(node, pairs, what, "faces", _FACES_OF_A_KIND):
            return []
        listed = []
        for pair in pairs:
            if pair.value.value is None:
                listed.append(pair.key)
            else:
                listed += [pair.key] * (check.number(pair.value, "the number of faces", _FACES_OF_A_KIND) or 0)
        node = node._replace(value=listed)
    faces = chosen_words(check, node, what, item, choices)
    if faces is None or not check.counted(node, faces, what, "faces", limits.FACES):
        return []
    return faces


def _words(check: Checker, node: Node, choices: Collection[str]) -> Iterator[Node]:
    if isinstance(node.value, str) and node.value.startswith("(") and node.value.endswith(")"):
        node = node.part(node.value[1:-1], 1)
    if isinstance(node.value, str) and not any(sign in node.value.rstrip(_SEPARATORS) for sign in _SEPARATORS):
        # With only spaces between them, `up left` can be two arrows.
        text = node.value.rstrip(_SEPARATORS)
        is_one_word = meaning(text, choices) and not all(among(word, choices) for word in text.split())
        if not is_one_word and _WORD.search(text):
            yield from _between_spaces(check, node.part(text, 0), choices)
            return
    items = node.value if isinstance(node.value, list) else _items(node)
    for item in items:
        if isinstance(item.value, str) and not meaning(item.value, choices) and _WORD.search(item.value):
            yield from _between_spaces(check, item, choices)
        else:
            yield item


def _items(node: Node) -> Iterator[Node]:
    for found in _ITEM_OR_HOLE.finditer(str(node.value)):
        yield node.part(None if found[0] in ",;" else found[0].rstrip(), found.start())


def _between_spaces(check: Checker, node: Node, choices: Collection[str]) -> Iterator[Node]:
    """Joins the words that belong together, as in `roll again`, and leaves out `and`."""
    found = list(_WORD.finditer(str(node.value)))
    words = [word[0] for word in found]
    longest = _LONGEST_PHRASE if len(words) <= _LONGEST_SENTENCE else 1
    # Nobody lists an arrow twice, so in `up left up right` each `up` is half of one.
    has_repeats = len({word.lower() for word in words}) < len(words)
    start = 0
    while start < len(words):
        length = phrase_length(words[start : start + longest], choices)
        phrase = words[start : start + length]
        if length > 1 and not has_repeats and all(meaning(word, choices) for word in phrase):
            joined = meaning(" ".join(phrase), choices)
            advice = f"write {joined} if you mean one, or else put commas between them"
            check.warn(node.part(None, found[start].start()), f"{quoted(' '.join(phrase))} is read as two: {advice}")
            length = 1
        text = " ".join(words[start : start + length])
        if not meaning(text, ("and",)):
            yield node.part(text, found[start].start())
        start += length


def coordinates(node: Node) -> list[Node]:
    """Those of `[1, 2]`, `(1, 2)` or `1 2`, still unchecked."""
    if isinstance(node.value, str):
        return [node.part(word[0], word.start()) for word in _COORDINATE.finditer(node.value)]
    return node.value if isinstance(node.value, list) else []


def as_named(node: Node, naming_keys: tuple[str, ...]) -> Node:
    """A list whose items each say `name: hill` among their keys, as the mapping by those names.

    The first of the naming keys that an item has names it, and is taken out. Anything else comes back as it is.
    """
    if not isinstance(node.value, list) or not node.value:
        return node
    named = []
    for item in node.value:
        pairs = item.value if isinstance(item.value, tuple) else ()
        texts = [pair for pair in pairs if isinstance(pair.key.value, str) and isinstance(pair.value.value, str)]
        name = next((pair for key in naming_keys for pair in texts if meaning(str(pair.key.value), (key,))), None)
        if name is None:
            return node
        named.append(Pair(name.value, item._replace(value=tuple(pair for pair in pairs if pair is not name))))
    return node._replace(value=tuple(named))


def as_counts(node: Node, names: Collection[str]) -> Node:
    """`2 red, 1 green`, `[red x2, green]` and `{red 2}` as the mapping they mean. Anything else comes back as it is.

    A name that is listed without a number has nothing for its value.
    """
    if isinstance(node.value, tuple):
        items = [node._replace(value=(pair,)) for pair in node.value]
    else:
        items = node.value if isinstance(node.value, list) else [node]
    texts = " ".join(item.value for item in items if isinstance(item.value, str))
    if len(items) > _LONGEST_SENTENCE or len(texts) > _LONGEST_COUNTS:
        return node
    pairs: list[Pair] = []
    for item in items:
        if isinstance(item.value, tuple) and len(item.value) == 1:
            pairs += _name_first(item.value[0], names)
        elif counts := _counts_in(item, names):
            pairs += counts
        else:
            return node
    return node._replace(value=tuple(pairs))


def _name_first(pair: Pair, names: Collection[str]) -> list[Pair]:
    """For `{2: red}` and `{red 2}`."""
    key = str(pair.key.value) if isinstance(pair.key.value, str) else ""
    if key.isdigit() and isinstance(pair.value.value, str) and meaning(pair.value.value, names):
        return [Pair(pair.value, pair.key)]
    if pair.value.value is None and any(character.isdigit() for character in key):
        return _counts_in(pair.key, names) or [pair]
    return [pair]


def _counts_in(node: Node, names: Collection[str]) -> list[Pair] | None:
    """The counts in a text. None unless it is clear which number goes with which name."""
    if not isinstance(node.value, str) or len(node.value) > _LONGEST_COUNTS:
        return None
    pairs: list[Pair] = []
    for item in _items(node):
        terms = _terms(item, names)
        numbers = [term for term in terms if _is_number(term)]
        named = [term for term in terms if not _is_number(term)]
        if not numbers:
            pairs += [Pair(name, name.part(None, 0)) for name in named]
        elif len(numbers) == len(named) and numbers in (terms[::2], terms[1::2]):
            pairs += [Pair(name, number) for name, number in zip(named, numbers, strict=True)]
        else:
            return None
    return pairs


def _terms(node: Node, names: Collection[str]) -> list[Node]:
    """The names and numbers of a text, in their order."""
    found = list(_NUMBER_OR_WORD.finditer(str(node.value or "")))
    words = [word[0] for word in found]
    terms = []
    start = 0
    while start < len(words):
        length = phrase_length(words[start : start + _LONGEST_PHRASE], names)
        text = " ".join(words[start : start + length])
        if text not in ("x", "\xd7") and not meaning(text, _NOT_A_NAME):
            terms.append(node.part(text, found[start].start()))
        start += length
    return terms


def _is_number(term: Node) -> bool:
    text = str(term.value)
    return any(character.isdigit() for character in text) or whole_number(text) is not None
