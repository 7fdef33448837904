"""Changes to a die that a level defines: the ramp's symbol die, or the pond's."""

from collections.abc import Sequence

from game.levels import limits

Faces = tuple[str, ...]


def possible_counts(die: Faces, face: str) -> range:
    """How often the die may show a face, given its other faces."""
    others = len(die) - die.count(face)
    return range(max(0, limits.FACES.start - others), limits.FACES.stop - others)


def with_faces(die: Faces, face: str, count: int, order: Sequence[str]) -> Faces:
    if count == die.count(face) or count not in possible_counts(die, face):
        return die
    others = [other for other in die if other != face]
    return tuple(sorted(others + [face] * count, key=order.index))
