"""Draws the whole screen of a game, in layers: what rests, what moves, and what nothing may hide."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from pygame import FRect

from game.levels.level import Level
from game.rules import Move
from game.rules.doodle.board import tile_at
from game.rules.doodle.legal import without_traps
from game.rules.moves import Cell
from game.ui.doodle import cards, marks, numbers, ramp, ramp_art, tracks, tray
from game.ui.doodle.captions import draw_caption, whose_turn
from game.ui.doodle.choosing.aids import Aids
from game.ui.doodle.choosing.picker import Picker
from game.ui.doodle.layout import Layout
from game.ui.doodle.shown import Shown, ShownRamp
from game.ui.doodle.story import Act, Deed, Turn
from game.ui.doodle.tiles import tile_card
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, TEAL
from game.ui.play.characters import Role
from game.ui.play.dice.die import Die
from game.ui.play.portraits import portrait
from game.ui.play.scenery import paint_scenery, theme_of
from game.ui.play.toys.playground import Playground

_POSES = ("idle", "blink", "crouch", "jump", "land", "fall", "pushed", "win")
_FLYING_TILE = 96
_PLAYING_PORTRAIT = 76


@dataclass
class Table:
    """One frame's worth of all that is drawn."""

    level: Level
    layout: Layout
    roles: Sequence[Role]
    with_bag: bool
    shown: Shown
    picker: Picker
    aids: Aids
    toys: Playground
    tracks: Mapping[int, Turn]
    """Those of the others' last turns that are drawn on the ramp."""
    warns_of_the_fall: bool = False

    @property
    def ramp(self) -> ShownRamp:
        return self.aids.ghost or self.shown.ramp

    def draw_background(self, canvas: Canvas) -> None:
        canvas.background(self._what_rests(), self._paint_what_rests, depth=1)

    def draw(self, canvas: Canvas) -> None:
        perspective = self.layout.ramp
        ramp.draw_moving_slats(canvas, perspective, self.ramp)
        if self.with_bag:
            tray.draw_bag(canvas, self.layout, self.shown.bag, self.shown.bag_tilt)
        self._draw_under_the_pieces(canvas)
        ramp.draw_pieces(canvas, perspective, self.ramp, {pad.move.cell for pad in self.aids.lit})
        tracks.draw_stickers(canvas, perspective, self.ramp, self.tracks, self.roles)
        self._draw_over_the_pieces(canvas)
        self._draw_playing_card(canvas)
        for seat in self.shown.starting_seats:
            canvas.sprite(self.roles[seat].character.portrait, self.layout.starting_spots(seat)[0], _PLAYING_PORTRAIT)
        tray.draw_lights(canvas, self._lifted_dice, self._pickable_dice)
        for flying in self.shown.flying:
            zoom = flying.size / _FLYING_TILE
            canvas.put(tile_card(canvas, flying.tile, _FLYING_TILE), flying.at, zoom=(zoom * flying.width, zoom))

    def draw_on_top(self, canvas: Canvas) -> None:
        ramp.draw_crown(canvas, self.layout.ramp, self.ramp)
        tray.draw_dice(canvas, [*self.shown.dice, *self.shown.starting_dice], self._lifted_dice, self._pickable_dice)
        unknown = {pad.move for pad in self.aids.lit if pad.dice_open}
        for move, area in self.costs().items():
            if move in unknown:
                marks.draw_open_cost(canvas, area)
            else:
                marks.draw_cost(canvas, area, move)
        numbers.draw_numbers(canvas, self.numbers())

    def costs(self) -> dict[Move, FRect]:
        """Where the dice of each lit pad are shown."""
        return {
            pad.move: numbers.cost_rect(self.layout.ramp, pad.rect, pad.move.cell[0], self._is_covered(pad.move.cell))
            for pad in self.aids.lit
            if pad.move.dice
        }

    def _is_covered(self, cell: Cell) -> bool:
        state = self.picker.state
        return cell in state.doodlers or tile_at(state.strips, cell) is not None

    def numbers(self) -> list[numbers.Number]:
        return numbers.numbers_of(
            self.layout.ramp, self.ramp, {pad.move.cell for pad in self.aids.lit if pad.move.dice}
        )

    def warm_up(self, canvas: Canvas) -> None:
        perspective = self.layout.ramp
        for row, column in product(range(1, perspective.rows + 1), range(perspective.columns + 2)):
            ramp_art.pad(canvas, perspective, row, column)
            ramp_art.pad(canvas, perspective, row, column, lit=True)
        for doodler, pose in product(self.ramp.doodlers, _POSES):
            canvas.art(f"{doodler.figure.folder}/{pose}", doodler.figure.drawn_at)
        for die in {die.faces: die for die in self.shown.dice}.values():
            die.warm_up(canvas)
        numbers.warm_up(canvas, perspective, self.ramp)
        # What each change of turn needs is drawn once, onto a sheet that nobody sees.
        unseen = canvas.sheet((1, 1), canvas.scale)
        for seat, role in enumerate(self.roles):
            cards.paint_playing_card(unseen, self.layout, seat, role, sorts=0)
            cards.paint_waiting_card(unseen, self.layout, seat, self.roles, (), (Deed(Act.STOP, seat),))
            portrait(unseen, role, (0, 0), _PLAYING_PORTRAIT)
            draw_caption(unseen, self.layout.speech, whose_turn(role, won=False))

    @property
    def _lifted_dice(self) -> list[Die]:
        unspent = self.shown.unspent
        return [unspent[index] for index in self.aids.lifted]

    @property
    def _pickable_dice(self) -> list[Die]:
        return self.shown.unspent if self.picker.pickable else []

    def _what_never_changes(self) -> Hashable:
        """By value and without the players, so that a background painted ahead of time still fits."""
        return theme_of(self.level), self.layout.ramp.rows, self.layout.ramp.columns

    def _what_rests(self) -> Hashable:
        shown = self.shown
        slats = tuple((slat.cells, slat.row, slat.offset) for slat in self.ramp.slats if slat.resting)
        hands = tuple(tuple(doodler.hand) for doodler in shown.ramp.doodlers)
        turns = tuple(shown.story.others().items())
        players = (tuple(self.roles), shown.turn, hands, len(shown.dice))
        return self._what_never_changes(), players, slats, turns, tuple(self.tracks), self.toys.resting

    def _paint_what_never_changes(self, canvas: Canvas) -> None:
        paint_scenery(canvas, self.level)
        ramp_art.paint_frame(canvas, self.layout.ramp)

    def _paint_what_rests(self, canvas: Canvas) -> None:
        layout = self.layout
        turn = self.shown.turn
        canvas.background(self._what_never_changes(), self._paint_what_never_changes)
        self.toys.draw(canvas)
        ramp.paint_resting_slats(canvas, layout.ramp, self.ramp)
        tracks.paint_tracks(canvas, layout.ramp, self.ramp, self.tracks, self.roles)
        colour = TEAL if turn is None else self.roles[turn].character.colour
        tray.paint_tray(canvas, layout, colour, len(self.shown.dice))
        last_turns = self.shown.story.others()
        for seat, doodler in enumerate(self.shown.ramp.doodlers):
            if seat == turn:
                cards.paint_playing_card(canvas, layout, seat, self.roles[seat], sorts=len(set(doodler.hand)))
            else:
                cards.paint_waiting_card(canvas, layout, seat, self.roles, doodler.hand, last_turns.get(seat, ()))

    def _draw_under_the_pieces(self, canvas: Canvas) -> None:
        perspective = self.layout.ramp
        state = self.picker.state
        for cell in [*self.aids.wanted, *self.shown.wanted]:
            marks.draw_wanted(canvas, perspective, cell)
        if self.aids.shows_the_fall:
            # Among the tracks, its dots would be taken for one more.
            marks.draw_fall(canvas, perspective, state, self.warns_of_the_fall, dotted=not self.tracks)
        safe = {move.cell for move in without_traps(state, [pad.move for pad in self.aids.lit])}
        for cell in {pad.move.cell for pad in self.aids.lit}:
            if self._is_covered(cell):
                marks.draw_halo(canvas, perspective.cell_rect(cell), trap=cell not in safe)
            else:
                marks.draw_glow(canvas, perspective.cell_rect(cell))
        if (turn := self.shown.turn) is not None:
            marks.draw_turn(canvas, self.ramp.doodlers[turn].figure, self.roles[turn].character.colour)

    def _draw_over_the_pieces(self, canvas: Canvas) -> None:
        perspective = self.layout.ramp
        state = self.picker.state
        for pad in self.aids.lit:
            if not self._is_covered(pad.move.cell):  # In front of the ears or the leaves of whoever stands below.
                ramp.draw_lit_pad(canvas, perspective, pad.move.cell)
        if self.aids.lifted_row:
            tracks.draw_lift(canvas, perspective, self.aids.lifted_row, perspective.rows, BLUE_LIGHT)
        for cell in self.aids.gained:
            marks.draw_corner_icon(canvas, perspective.cell_rect(cell), "props/star")
        for cell, tile in self.aids.flights.items():
            marks.draw_flight(canvas, perspective.cell_rect(cell), tile)
        if self.aids.shows_foes:
            marks.draw_unlit_foes(canvas, perspective, state)
        for pad in self.aids.lit:
            marks.draw_danger(canvas, pad.rect, pad.move, state)

    def _draw_playing_card(self, canvas: Canvas) -> None:
        seat = self.shown.turn
        if seat is None:
            return
        bounce = 3 * abs(canvas.sway(1.6))
        portrait(canvas, self.roles[seat], self.layout.portrait(seat) - (0, bounce), _PLAYING_PORTRAIT)
        page = cards.hand_page(self.shown.ramp.doodlers[seat].hand, self.picker.page)
        playable = {move.tile for move in self.picker.offer.moves}
        cards.draw_hand(canvas, self.layout, seat, page, playable, self.picker.armed)
