"""Doodle Jump's part of a game scene."""

from collections.abc import Hashable
from itertools import product

from pygame import FRect

from game.bots.coach import Advice
from game.match import roll_for_start
from game.rules import Move, Ramp
from game.rules.doodle.board import DoodleState, bag_for, number_at, numbered_dice, tile_at
from game.rules.doodle.dice import VALUE, roll_chances
from game.rules.doodle.events import Drew
from game.rules.doodle.legal import without_traps
from game.rules.events import Event, TurnBegan
from game.rules.moves import FALL, ROLL, Cell
from game.ui.doodle import lines, marks, panel, ramp, ramp_art
from game.ui.doodle.choosing import targets_for
from game.ui.doodle.choosing.on_the_ramp import LitPad, lit_pads
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.clips import CLIPS, tiles, turns
from game.ui.doodle.clips.context import ClipContext
from game.ui.doodle.layout import Layout
from game.ui.doodle.shown import picture_of
from game.ui.doodle.tiles import tile_card
from game.ui.kit import notices
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import Viewport
from game.ui.play.scenery import paint_scenery, theme_of
from game.ui.play.view import Introduction, Offer, View

_POSES = ("idle", "blink", "crouch", "jump", "land", "fall", "pushed", "win")
_FLYING_TILE = 96


class DoodleView(View):
    @property
    def state(self) -> DoodleState:
        assert isinstance(self.match.state, DoodleState)
        return self.match.state

    def rebuild(self, viewport: Viewport) -> None:
        setup = self.match.setup
        assert isinstance(setup.board, Ramp)
        self._with_tiles = bool(bag_for(setup.board, setup.variant))
        numbered = numbered_dice(setup.board, setup.players)
        roll_chances(numbered, setup.board.symbol_die)  # With eight dice, the first roll would stutter over this.
        self.layout = Layout(viewport, setup.board, setup.players, numbered + 1)
        self.picture = picture_of(self.match, self.layout, self.roles)
        self._context = ClipContext(self.picture, self.layout, self.roles, self.effects, self.feedback, viewport.rect)

    def opening(self, by_lot: bool) -> Clip:
        if by_lot:
            yield from turns.roll_for_start(self._context, roll_for_start(self.match.seed, len(self.roles)))
        yield from self.clip(TurnBegan(self.match.setup.first))

    def clip(self, event: Event) -> Clip:
        return CLIPS[type(event)](self._context, event)

    def introduction(self, event: Event) -> Introduction | None:
        if isinstance(event, Drew):
            return Introduction(f"tile {event.tile.kind}", tiles.explain(self._context, event))
        return None

    def present(self, offer: Offer) -> None:
        super().present(offer)
        self.picker = Picker(self.state, offer, self.picture, self.match.player.adds)
        if offer.moves:
            self._context.picker = self.picker
        if (remark := self.picker.remark) and not offer.guidance:
            self.feedback.voice.say(remark)

    def lead_to(self, move: Move) -> None:
        self.picker.lead_to(move)

    def _try_sum(self, cell: Cell) -> None:
        """A right sum lights its pad, so this one is wrong."""
        self.picker.tried = cell
        too_few = sum(VALUE[face] for face in self.picker.faces) < number_at(self.state.strips, cell)
        self.feedback.notices.clear()
        self.feedback.speaker.play("nope")
        self.feedback.voice.interrupt(lines.TOO_FEW if too_few else lines.TOO_MANY)

    @property
    def notice_area(self) -> FRect:
        return self.layout.board

    @property
    def progress_area(self) -> FRect:
        return self.layout.controls

    def targets(self) -> list[Target]:
        return targets_for(self.picker, self.layout, self._try_sum)

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout, picture, picker = self.layout, self.picture, self.picker
        resting = tuple((slat.cells, slat.row, slat.offset) for slat in picture.board.slats if slat.resting)
        canvas.background(
            (
                tuple(self.roles),
                self._with_tiles,
                layout.die_size,
                len(layout.dice),
                self._frame_key,
                resting,
                picture.turn,
            ),
            self._paint_what_rests,
            depth=1,
        )
        on_pads = lit_pads(picker, layout.ramp)
        pointed = next((target.move for target in on_pads if target.key == hot), None)
        if picker.adds and self.state.roll and not (picker.armed or self.state.bounce or self.advice):
            on_pads, pointed = [], None
        self._draw_ramp(canvas, on_pads)
        panel.draw_players(canvas, layout, picture, self.roles, self._with_tiles)
        panel.draw_hands(canvas, layout, picture, {move.tile for move in self.offer.moves}, picker.armed)
        lifted = picker.dice_for(pointed) if pointed else picker.picked
        panel.draw_dice(canvas, picture, lifted, [] if self.offer.guidance else picker.pickable)
        for die in picture.starting_dice:
            die.draw(canvas)
        for flying in picture.flying:
            canvas.put(tile_card(canvas, flying.tile, _FLYING_TILE), flying.at, zoom=flying.size / _FLYING_TILE)
        if picker.tried:
            # At the end of the ramp that is further from the Doodler, so as to hide none of its pads.
            high = picture.board.doodlers[self.state.turn].figure.foot.y < layout.board.centery
            area = layout.board.move(0, high * (layout.board.h - 152))
            marks.draw_wrong_sum(canvas, area, picker.faces, number_at(self.state.strips, picker.tried))
        elif (remark := picker.remark) and not (self.advice or self.feedback.notices.current):
            notices.speech(canvas, layout.board, remark, "icons/sad" if remark == lines.NOTHING_FITS else "props/owl")

    def _draw_ramp(self, canvas: Canvas, lit: list[LitPad]) -> None:
        perspective, picture, state = self.layout.ramp, self.picture, self.state
        cells = {target.move.cell for target in lit if target.move}
        ramp.draw_strips(canvas, perspective, picture.board, ())  # The lit pads are drawn further on.
        if self._with_tiles:
            panel.draw_bag(canvas, self.layout, picture)
        if picture.turn is not None:
            marks.draw_turn(
                canvas, picture.board.doodlers[picture.turn].figure, self.roles[picture.turn].character.colour
            )
        covered = {cell for cell in cells if cell in state.doodlers or tile_at(state.strips, cell)}
        safe = {move.cell for move in without_traps(state, [target.move for target in lit if target.move])}
        for cell in covered:
            marks.draw_halo(canvas, perspective.cell_rect(cell), cell not in safe)
        if {ROLL, FALL} & set(self.offer.moves):
            marks.draw_fall(canvas, perspective, state, self.roles[state.turn].character.colour)
        ramp.draw_pieces(canvas, perspective, picture.board, cells)
        for cell in cells - covered:
            ramp.draw_lit_pad(canvas, perspective, cell, number_at(state.strips, cell))
        for cell, tile in self.picker.flights.items():
            if cell not in cells:
                marks.draw_flight(canvas, perspective.cell_rect(cell), tile)
        if self.picker.adds and self.picker.pickable and not lit:
            marks.draw_unlit_foes(canvas, perspective, state)
        for target in lit:
            assert target.move
            marks.draw_cost(canvas, target.rect, target.move, state)

    @property
    def _frame_key(self) -> Hashable:
        """By value and without the players, so that a background painted ahead of time still fits."""
        return theme_of(self.level), self.layout.ramp.rows, self.layout.ramp.columns

    def _paint_what_rests(self, canvas: Canvas) -> None:
        canvas.background(self._frame_key, self._paint_what_never_changes)
        panel.paint_furniture(canvas, self.layout, self.roles, self._with_tiles)
        ramp.paint_resting_slats(canvas, self.layout.ramp, self.picture.board)
        panel.paint_turn(canvas, self.layout, self.picture.turn, self.roles, self._with_tiles)

    def _paint_what_never_changes(self, canvas: Canvas) -> None:
        paint_scenery(canvas, self.level)
        ramp_art.paint_frame(canvas, self.layout.ramp)

    def warm_up(self, canvas: Canvas) -> None:
        for row, column in product(range(1, self.layout.ramp.rows + 1), range(self.layout.ramp.columns + 2)):
            ramp_art.pad(canvas, self.layout.ramp, row, column)
        for doodler in self.picture.board.doodlers:
            for pose in _POSES:
                canvas.art(f"{doodler.figure.folder}/{pose}", doodler.figure.drawn_at)

    def draw_advice(self, canvas: Canvas, advice: Advice) -> None:
        if advice.success is not None:
            marks.draw_odds(canvas, self.layout.tray, advice.success)
