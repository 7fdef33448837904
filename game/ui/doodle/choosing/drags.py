"""What a hand can drag: the dice, to flick them, and a strip, to slide it or lift it out."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2
from pygame.math import clamp

from game.rules import Move
from game.rules.moves import LEFT, RIGHT, ROLL
from game.ui.doodle.choosing.picker import MOVES_A_STRIP, Picker
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.shown import Shown
from game.ui.kit.controls.target import Drag, Target
from game.ui.play.dice.throw import Thrower

Grab = Callable[[Vector2], Drag | None]

_SLOWEST_FLICK = 220
"""In units a second."""
_FAR_ENOUGH = 0.45
"""In columns for a shift, and in rows for a remove."""
_MOST_PULL = Vector2(30, -60)


class Drags:
    """For one choice of one person. Only one thing is dragged at a time."""

    def __init__(self, picker: Picker, shown: Shown, perspective: Perspective, thrower: Thrower) -> None:
        self._picker = picker
        self._shown = shown
        self._perspective = perspective
        self._thrower = thrower
        self._put_back: Callable[[], None] | None = None
        """Undoes the drag that is going on."""
        self.result: Move | None = None
        """The move that a dragged strip would make if it were let go now."""

    def cancel(self) -> None:
        if self._put_back:
            self._put_back()
        self._put_back = None
        self.result = None

    def dice_grab(self) -> Grab | None:
        return self._grab_dice if ROLL in self._picker.offer.moves else None

    @property
    def rows(self) -> set[int]:
        """Of the strips that can be dragged."""
        return {move.row for move in self._strip_moves}

    def give_strip_grabs(self, targets: Sequence[Target]) -> None:
        """A drag that begins on one of these takes the strip at its height."""
        for row in self.rows:
            rect = self._perspective.strip_rect(row, 0)
            for target in targets:
                if rect.top <= target.rect.centery < rect.bottom:
                    target.grab = partial(self._grab_strip, row)

    @property
    def _strip_moves(self) -> list[Move]:
        """A drag picks the symbol die by itself, but never gives away a tile that is not armed."""
        picker = self._picker
        moves = [move for move in picker.offer.moves if move.verb in MOVES_A_STRIP and move.tile == picker.armed]
        return [move for move in moves if not picker.armed or move.verb == picker.reward]

    def _begin(
        self, put_back: Callable[[], None], drag: Callable[[Vector2], None], drop: Callable[[Vector2], None]
    ) -> Drag | None:
        """`drop` gets the velocity. Once the drag has been cancelled, the pointer no longer counts."""
        if self._put_back:
            return None
        self._put_back = put_back

        def moved(point: Vector2) -> None:
            if self._put_back is put_back:
                drag(point)

        def dropped(point: Vector2, velocity: Vector2) -> None:
            if self._put_back is put_back:
                drag(point)
                drop(velocity)

        return Drag(moved, dropped, self.cancel)

    def _make(self, move: Move) -> None:
        """The move's clip carries on from where the hand let go."""
        self._put_back = None
        self.result = None
        self._picker.offer.choose(move)

    def _grab_dice(self, start: Vector2) -> Drag | None:
        dice = self._shown.unspent

        def drop(velocity: Vector2) -> None:
            """Rolling on risks a fall, so it takes a real flick. The first roll has to be made anyway."""
            flicked = velocity.length() >= _SLOWEST_FLICK
            if flicked or self._picker.state.phase == "opening":
                self._thrower.flick = velocity if flicked else None
                self._make(ROLL)
            else:
                self.cancel()

        return self._begin(partial(self._thrower.put_down, dice), partial(self._thrower.hold, dice), drop)

    def _grab_strip(self, row: int, start: Vector2) -> Drag | None:
        ramp = self._shown.ramp
        slat = ramp.slats[row - 1]
        width, height = self._perspective.cell_size(row)
        moves = {move.step: move for move in self._strip_moves if move.row == row}

        def slide(point: Vector2) -> None:
            least = LEFT if LEFT in moves else 0
            most = RIGHT if RIGHT in moves else 0
            columns = clamp((point.x - start.x) / width, least, most)
            ramp.drag(self._perspective, row, columns)
            self.result = moves[LEFT if columns < 0 else RIGHT] if abs(columns) > _FAR_ENOUGH else None

        def lift(point: Vector2) -> None:
            rows = clamp((start.y - point.y) / height, 0, 1)
            slat.pulled = _MOST_PULL * rows
            self.result = moves[0] if rows > _FAR_ENOUGH else None

        def put_back() -> None:
            ramp.drag(self._perspective, row, 0)
            slat.pulled = Vector2()

        def drop(velocity: Vector2) -> None:
            if self.result:
                self._make(self.result)
            else:
                self.cancel()

        is_a_remove = 0 in moves
        return self._begin(put_back, lift if is_a_remove else slide, drop) if moves else None
