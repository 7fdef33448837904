"""One person's stickers, games and crowns. They are kept as sums, so the file does not grow with the games played."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.storage.fields import Between, Matches
from game.storage.formats import Format

FORMAT = Format("sticker album", most_bytes=200_000, migrations=())
COLLECTIONS = ("piles", "games", "crowns", "boards", "stuck", "recent")
PAGES = 4
MOST_ON_A_PAGE = 50
WHOLE = 1000
"""A place on a page is counted in so many parts of its width and height."""
MOST_RECENT = 100
MOST_BOARDS = 200

_Share = Annotated[int, Between(0, WHOLE)]
_Sticker = Annotated[str, Matches("[a-z0-9-]{1,40}", "a sticker's name, such as ladybird")]


@dataclass(frozen=True)
class Count:
    id: str
    count: Annotated[int, Between(1, 10**9)]


@dataclass(frozen=True)
class Stuck:
    """A sticker on a page."""

    id: str
    sticker: _Sticker
    page: Annotated[int, Between(0, PAGES - 1)]
    x: _Share
    y: _Share
    layer: int = 0
    """The highest lies on top."""


@dataclass(frozen=True)
class Counted:
    """A game that has given its sticker."""

    id: str
    sticker: _Sticker
    crowned: bool = False


class Result(NamedTuple):
    """How a finished game went for one person."""

    game_id: str
    kind: str
    """`doodle`, `quack` or `puzzle`."""
    board: str
    crowned: bool


Counts = tuple[Count, ...]


@dataclass(frozen=True)
class Album:
    searched: tuple[str, ...] = ()
    """The names under which this person's earlier games have been looked for, and counted."""
    piles: Counts = ()
    """All stickers, stuck or not, the latest last."""
    games: Counts = ()
    crowns: Counts = ()
    """These two are by the kind of game."""
    boards: Counts = ()
    """The crowns by board."""
    stuck: tuple[Stuck, ...] = ()
    recent: tuple[Counted, ...] = ()
    """So that a game that is finished a second time is known again."""

    @property
    def stickers(self) -> int:
        return sum(pile.count for pile in self.piles)

    def loose(self) -> dict[str, int]:
        """How many of each sticker are on no page, the latest first."""
        left = Counter(as_dict(self.piles[::-1]))
        return dict(left - Counter(each.sticker for each in self.stuck))

    def on_page(self, page: int) -> list[Stuck]:
        """From the bottom to the top."""
        return sorted((each for each in self.stuck if each.page == page), key=lambda each: each.layer)

    def counted(self, game_id: str) -> Counted | None:
        return next((each for each in self.recent if each.id == game_id), None)

    def after(self, result: Result, sticker: str) -> "Album":
        """A game counts once. If it is undone and ends otherwise, only the crown changes hands."""
        known = self.counted(result.game_id)
        album = self
        if known is None:
            known = Counted(result.game_id, sticker)
            album = replace(self, piles=_plus(self.piles, sticker, 1), games=_plus(self.games, result.kind, 1))
        elif known.crowned == result.crowned:
            return self
        if known.crowned != result.crowned:
            step = 1 if result.crowned else -1
            boards = _plus(album.boards, result.board, step)[-MOST_BOARDS:]
            album = replace(album, crowns=_plus(album.crowns, result.kind, step), boards=boards)
        recent = (*(each for each in self.recent if each is not known), replace(known, crowned=result.crowned))
        return replace(album, recent=recent[-MOST_RECENT:])

    def with_earlier(self, earlier: "Album") -> "Album":
        """Adds what a search of the stored games has found, unless another running copy has been quicker."""
        if set(earlier.searched) & set(self.searched):
            return self
        return replace(
            self,
            searched=self.searched + earlier.searched,
            piles=_sum(earlier.piles, self.piles),
            games=_sum(earlier.games, self.games),
            crowns=_sum(earlier.crowns, self.crowns),
            boards=_sum(earlier.boards, self.boards)[-MOST_BOARDS:],
            recent=(earlier.recent + self.recent)[-MOST_RECENT:],
        )

    def has_room_for(self, stuck: Stuck) -> bool:
        return len(self.peeled(stuck.id).on_page(stuck.page)) < MOST_ON_A_PAGE

    def sticking(self, stuck: Stuck) -> "Album":
        """With a loose sticker put on top of a page, or a stuck one moved there."""
        rest = self.peeled(stuck.id)
        if stuck.sticker not in rest.loose() or not self.has_room_for(stuck):
            return self
        layer = 1 + max((each.layer for each in rest.stuck), default=0)
        return replace(self, stuck=(*rest.stuck, replace(stuck, layer=layer)))

    def peeled(self, stuck_id: str) -> "Album":
        return replace(self, stuck=tuple(each for each in self.stuck if each.id != stuck_id))


def as_dict(counts: Counts) -> dict[str, int]:
    return {each.id: each.count for each in counts}


def _plus(counts: Counts, key: str, step: int) -> Counts:
    """The one that has changed comes last."""
    others = tuple(each for each in counts if each.id != key)
    count = step + sum(each.count for each in counts if each.id == key)
    return (*others, Count(key, count)) if count > 0 else others


def _sum(first: Counts, second: Counts) -> Counts:
    for each in second:
        first = _plus(first, each.id, each.count)
    return first
