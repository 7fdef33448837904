"""All that Doodle Jump offers the screens."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pygame import Vector2

from game.levels.level import Level
from game.match import Match, Player
from game.rules import State
from game.storage.record import Record
from game.storage.settings import Choices
from game.ui.doodle import best_moment, podium, thumbnail
from game.ui.doodle.band import Xylophone
from game.ui.doodle.book import pages
from game.ui.doodle.cover import DOODLE_COVER
from game.ui.doodle.earned_stickers import earned_stickers
from game.ui.doodle.editor.board_editor import RampEditor
from game.ui.doodle.editor.edits import ramp_of
from game.ui.doodle.gifts import gifts
from game.ui.doodle.puzzle_view import RampPuzzleView
from game.ui.doodle.stacking import STACKING
from game.ui.doodle.view import DoodleView
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import shown, spoken
from game.ui.play.book.page import Chapter
from game.ui.play.book.sketch import Sketch
from game.ui.play.characters import Role
from game.ui.play.editor.board_editor import EditedLevel
from game.ui.play.game_ui import GameUi, SeatOption, Variant
from game.ui.play.gifts import Gift
from game.ui.play.party.moments import Moment

_VARIANTS = {
    "plain": Variant("icons/roll", spoken("Dice only")),
    "power": Variant("tiles/rocket", spoken("Power tiles")),
    "expert": Variant("tiles/monster", spoken("Expert")),
}


class DoodleUi(GameUi):
    cover = DOODLE_COVER
    variants = _VARIANTS
    first_choices = Choices((Player(""), Player("")), "classic", "plain")  # As the rulebook advises.
    seat_option = SeatOption(
        key="adds",
        picture="icons/sum",
        label=spoken("Add it yourself"),
        is_on=lambda player: player.adds,
        switched=lambda player, on: replace(player, adds=on),
    )
    stacking = STACKING
    new_level_title = shown("My ramp")

    def next_starter(self, record: Record) -> None:
        """The highest roll starts every game."""

    def gifts(self, level: Level, players: int, pieces: int | None) -> list[Gift]:
        return gifts(ramp_of(level), players)

    def could_deal(self, level: Level, dealt: Level) -> bool:
        same_strips = sorted(ramp_of(level).designed_strips) == sorted(ramp_of(dealt).designed_strips)
        return level.shuffle and level.name == dealt.name and same_strips

    def view(self, record: Record, feedback: Feedback) -> DoodleView:
        view = RampPuzzleView if record.level.is_puzzle else DoodleView
        return view(record, self.cast(record.match.players), feedback)

    def chapters(self, level: Level, variant: str) -> list[Chapter]:
        return pages.chapters(level)

    def farewell(self, level: Level) -> Sketch:
        return pages.farewell(level)

    def board_editor(self, edited: EditedLevel, feedback: Feedback) -> RampEditor:
        return RampEditor(edited, feedback)

    def fullest_variant(self, level: Level) -> str:
        tiles = [tile for tile in ramp_of(level).tiles if tile.count]
        if any(tile.expert for tile in tiles):
            return "expert"
        return "power" if tiles else "plain"

    def paint_thumbnail(self, canvas: Canvas, level: Level, state: State, roles: Sequence[Role]) -> None:
        thumbnail.paint(canvas, state, roles)
        if not roles:
            thumbnail.paint_typical_tiles(canvas, level)

    def best_moments(self, match: Match, seat: int) -> Iterable[Moment]:
        return best_moment.moments(match, seat)

    def earned_stickers(self, match: Match, seat: int) -> Iterable[str]:
        return earned_stickers(match, seat)

    def band(self, match: Match) -> Xylophone:
        return Xylophone()

    def paint_podium(self, canvas: Canvas, winner: Vector2, guests: Sequence[Vector2]) -> None:
        podium.paint(canvas, winner)
