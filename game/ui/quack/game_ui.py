"""All that Quack offers the screens."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pygame import Vector2

from game.levels.level import Level
from game.match import Match, Player
from game.rules import HeadStart, State
from game.rules.quack.board import MOST_FROGS, QuackState, usual_frogs
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import shown, spoken
from game.ui.play.book.page import Chapter
from game.ui.play.book.sketch import Sketch
from game.ui.play.characters import Role
from game.ui.play.editor.board_editor import EditedLevel
from game.ui.play.game_ui import GameUi, PieceCount, SeatOption, Variant
from game.ui.play.gifts import Gift
from game.ui.play.party.moments import Moment
from game.ui.quack import best_moment, podium, thumbnail
from game.ui.quack.band import FrogChoir
from game.ui.quack.book import pages
from game.ui.quack.cover import QUACK_COVER
from game.ui.quack.earned_stickers import earned_stickers
from game.ui.quack.editor.board_editor import PondEditor
from game.ui.quack.lines import MOST_FROGS_OFFERED
from game.ui.quack.occasion import occasion_of
from game.ui.quack.view import QuackView

_VARIANTS = {
    "classic": Variant("frog/leap", spoken("Classic")),
    "younger": Variant("frog/dive", spoken("Little ones")),
}


class QuackUi(GameUi):
    cover = QUACK_COVER
    variants = _VARIANTS
    # A child alone cannot set up a rival, and her first game should be short and gentle.
    first_choices = Choices((Player(""), Player("", "easy")), "classic", "younger", frogs=6)
    piece_count = PieceCount(
        picture="frog/idle",
        title=shown("Frogs"),
        fewer=spoken("Fewer frogs"),
        more=spoken("More frogs"),
        usual=usual_frogs,
        most=MOST_FROGS_OFFERED,
    )
    seat_option = SeatOption(
        key="places",
        picture="pond/place-yourself",
        label=spoken("Place it yourself"),
        is_on=lambda player: player.places,
        switched=lambda player, on: replace(player, places=on),
        is_guarded=True,
    )
    by_luck = Variant("pond/long-jump", spoken("A long jump decides"))
    new_level_title = shown("My pond")

    def next_starter(self, record: Record) -> int:
        """The first seat has an edge, so the start passes on."""
        setup = record.match.setup
        return (setup.first + 1) % setup.players

    def gifts(self, level: Level, players: int, pieces: int | None) -> list[Gift]:
        usual = pieces or usual_frogs(players)

        def with_frogs(head_start: HeadStart, frogs: int) -> HeadStart | None:
            if not 1 <= frogs <= min(MOST_FROGS, max(MOST_FROGS_OFFERED, usual + 1)):
                return None
            return HeadStart() if frogs == usual else HeadStart(frogs)

        def frogs_of(head_start: HeadStart) -> int:
            return head_start.frogs or usual

        return [Gift("frogs", "frog/idle", spoken("Fewer frogs"), spoken("More frogs"), frogs_of, with_frogs)]

    def view(self, record: Record, feedback: Feedback) -> QuackView:
        return QuackView(record, self.cast(record.match.players), feedback)

    def chapters(self, level: Level, variant: str) -> list[Chapter]:
        return pages.chapters(level, variant)

    def farewell(self, level: Level) -> Sketch:
        return pages.farewell(level)

    def board_editor(self, edited: EditedLevel, feedback: Feedback) -> PondEditor:
        return PondEditor(edited, feedback)

    def fullest_variant(self, level: Level) -> str:
        return "classic"

    def paint_thumbnail(self, canvas: Canvas, level: Level, state: State, roles: Sequence[Role]) -> None:
        thumbnail.paint(canvas, level, state)

    def score(self, state: State, seat: int) -> str:
        assert isinstance(state, QuackState)
        return str(state.frogs[seat])

    def best_moments(self, match: Match, seat: int) -> Iterable[Moment]:
        return best_moment.moments(match, seat)

    def earned_stickers(self, match: Match, seat: int) -> Iterable[str]:
        return earned_stickers(match, seat)

    def band(self, match: Match) -> FrogChoir:
        return FrogChoir(occasion_of(match.seed))

    def paint_podium(self, canvas: Canvas, winner: Vector2, guests: Sequence[Vector2]) -> None:
        podium.paint(canvas, winner, guests)
