"""The ramp in the editor."""

from functools import lru_cache, partial

from pygame import FRect, Vector2

from game.levels import limits
from game.levels.level import Level
from game.levels.winnable import unpayable_pads
from game.rules import Ramp
from game.rules.doodle.board import GAP
from game.rules.doodle.dice import PIPS
from game.rules.moves import Cell
from game.rules.setup import FEWEST_PLAYERS
from game.ui.doodle import ramp_art
from game.ui.doodle.editor import edits as edits
from game.ui.doodle.editor.tools import Crayon, bag_dials, dice_dials, size_dials
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.ramp import draw_ramp
from game.ui.doodle.shown import ShownRamp, Slat
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import RED_LIGHT, WHITE, tint
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import box, grid
from game.ui.play.dice.die import Die
from game.ui.play.editor.board_editor import BoardEditor, EditedLevel, Tab
from game.ui.play.scenery import draw_scenery

_DIE = 44


class RampEditor(BoardEditor):
    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self._crayon = Crayon()
        super().__init__(edited, feedback)

    def tabs(self) -> list[Tab]:
        pads = spoken("Pick a number, then click on the ramp.")
        size = spoken("Make the ramp bigger or smaller.")
        bag = spoken("Which tiles go in the bag?")
        dice = spoken("Choose the dice, and the symbol die's faces.")
        return [
            Tab("pads", "icons/pad", spoken("Pads"), pads, self._crayon.targets),
            Tab("size", "icons/strips", spoken("Size"), size, self._size_tools),
            Tab("bag", "props/bag", spoken("Bag"), bag, lambda area: self.dials.targets(bag_dials(self.level), area)),
            Tab("dice", "icons/roll", spoken("Dice"), dice, lambda it: self.dials.targets(dice_dials(self.level), it)),
        ]

    @property
    def unpayable(self) -> tuple[tuple[int, int], ...]:
        return _unpayable(edits.ramp_of(self.level))

    @property
    def warning(self) -> Line | None:
        return spoken("The dice can't add up to the marked pads.") if self.unpayable else None

    def surprise(self, seed: int) -> Level:
        return edits.surprise(self.level, seed)

    def _size_tools(self, area: FRect) -> list[Target]:
        if self.dials.open:
            return self.dials.targets(size_dials(self.level), area)
        upper, lower = grid(area, 1, 2, 7)
        toggle, label = self.edit(edits.toggle_shuffle), spoken("Shuffle for every game")
        shuffle = button(
            "shuffle", lower, "icons/shuffle", toggle, label, colour=WHITE, captioned=True, chosen=self.level.shuffle
        )
        return [*self.dials.targets(size_dials(self.level), upper), shuffle]

    @property
    def _view(self) -> Perspective:
        strips = edits.ramp_of(self.level).strips
        # No strip sticks out and nobody stands on the ground, so the ramp can be larger than in a game.
        area = self.area.inflate(52, 0).move(-24, 0)
        area.top = max(0, area.top - 30)  # In a tall window the crown fits between the bar's buttons.
        area.h = self.area.bottom + 24 - area.top
        return Perspective(area, len(strips), len(strips[0]))

    def targets(self) -> list[Target]:
        view, targets = self._view, []
        to_pads = partial(self.open, self.tabs()[0])
        why_not = spoken("Every strip needs a pad.")
        for strip, cells in enumerate(edits.ramp_of(self.level).strips):
            row = view.rows - strip
            size = view.cell_size(row)
            for index, number in enumerate(cells):
                # Writing a pad's own number on it rubs it out, so a second click takes back the first.
                new, at = GAP if number == self._crayon.number else self._crayon.number, view.centre(row, index + 1)
                needed = new == GAP and edits.is_only_pad(cells, index)
                write = None if needed else partial(self._write, strip, index, new, at)
                act = write if self.tab == "pads" else to_pads
                targets.append(Target(_key((row, index + 1)), box(at, size), act, why_not=why_not))
        return targets + (self._bins(view) if self.tab == "size" else [])

    def _write(self, strip: int, index: int, number: int, at: Vector2) -> None:
        before = self.level
        self.change(edits.set_pad(before, strip, index, number))
        if self.level != before:
            self.feedback.speaker.play("land" if number else "poof")
            (self.effects.sparkle if number else self.effects.puff)(at, 60)

    def _bins(self, view: Perspective) -> list[Target]:
        """One beside each strip, and one below each column."""
        targets, colour = [], tint(RED_LIGHT)
        for row in range(1, view.rows + 1):
            height = min(68, view.cell_size(row)[1])
            rect = box(view.centre(row, view.columns + 0.62) + (34, 0), (64, height))
            act = self.edit(edits.remove_strip, view.rows - row) if view.rows - 1 in limits.STRIPS else None
            targets.append(button(f"cell bin row {row}", rect, "icons/bin", act, spoken("Take away"), colour=colour))
            targets[-1].why_not = spoken("A ramp needs at least three strips.")
        for column in range(1, view.columns + 1):
            rect = box(view.point(column, 0) + (0, 48), (min(68, view.cell), 64))
            act = self.edit(edits.remove_column, column - 1) if view.columns - 1 in limits.CELLS else None
            key = f"cell bin column {column}"
            targets.append(button(key, rect, "icons/bin", act, spoken("Take away"), colour=colour))
            targets[-1].why_not = spoken("A ramp needs at least two columns.")
        return targets

    def draw(self, canvas: Canvas, hot: str) -> None:
        view, strips = self._view, edits.ramp_of(self.level).strips

        def paint(sheet: Canvas) -> None:
            draw_scenery(sheet, self.level)
            ramp_art.paint_frame(sheet, view)

        canvas.background(("edited ramp", self.level.theme, view.rows, view.columns), paint, depth=1, slow=True)
        cells = [(row, column) for row in range(1, view.rows + 1) for column in range(1, view.columns + 1)]
        pointed = [cell for cell in cells if _key(cell) == hot]
        slats = [Slat(numbers, row) for row, numbers in enumerate(reversed(strips), 1)]
        draw_ramp(canvas, view, ShownRamp(slats), pointed)
        for row, column in cells if self.tab == "pads" else ():
            if not strips[-row][column - 1]:
                self._draw_gap(canvas, view, (row, column), (row, column) in pointed)
        for strip, index in self.unpayable:
            rect = view.cell_rect((view.rows - strip, index + 1))
            size = round(min(*rect.size, 70) * 0.56)
            canvas.sprite("icons/warning", (rect.right - size * 0.4, rect.top + size * 0.3), size)
        if self.tab != "size":
            self._draw_dice_and_bag(canvas, view)

    def _draw_gap(self, canvas: Canvas, view: Perspective, cell: Cell, pointed: bool) -> None:
        """A faint pad shows that there is room for one."""
        rect, number = view.cell_rect(cell), self._crayon.number
        canvas.put(ramp_art.pad(canvas, view, *cell), rect.center, alpha=0.6 if pointed and number else 0.17)
        if pointed and number:
            canvas.put(canvas.letters(str(number), round(min(rect.h * 0.6, rect.w * 0.52))), rect.center, alpha=0.6)

    def _draw_dice_and_bag(self, canvas: Canvas, view: Perspective) -> None:
        ramp = edits.ramp_of(self.level)
        dice = [PIPS] * ramp.dice + [ramp.symbol_die]
        step = _DIE * 1.36
        first = view.point((view.columns + 1) / 2, 0) + (-step * (len(dice) + 0.5) / 2, 52)
        for index, faces in enumerate(dice):
            Die(faces, faces[index % len(faces)], first + (index * step, 0), _DIE, yaw=(5, -6)[index % 2]).draw(canvas)
        bag = first + ((len(dice) + 0.4) * step, -4)
        canvas.shadow(bag + (3, 30), 70)
        canvas.sprite("props/bag", bag, 74)
        plates.badge(canvas, str(sum(tile.count for tile in ramp.tiles)), bag + (32, 18), 34)


@lru_cache(maxsize=1)
def _unpayable(ramp: Ramp) -> tuple[tuple[int, int], ...]:
    return unpayable_pads(ramp, FEWEST_PLAYERS)


def _key(cell: Cell) -> str:
    return f"cell {cell[0]},{cell[1]}"
