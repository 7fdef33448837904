"""The ramp in the editor."""

from dataclasses import replace
from functools import lru_cache, partial

from pygame import FRect, Vector2

from game import rules
from game.levels.level import Level
from game.levels.winnable import unpayable_pads
from game.match import Player
from game.rules import Ramp, Setup
from game.rules.doodle.board import GAP, DoodleState
from game.rules.doodle.design import Puzzle
from game.rules.doodle.dice import PIPS, Dice
from game.rules.moves import Face
from game.rules.setup import FEWEST_PLAYERS
from game.ui.doodle import ramp_art, shown
from game.ui.doodle.cover import DOODLE_COVER
from game.ui.doodle.editor import edits, puzzle_edits
from game.ui.doodle.editor.brushes import PadBrush, TileBrush
from game.ui.doodle.editor.rule_tools import DiceTools, RuleTools
from game.ui.doodle.editor.strip_tools import StripTools
from game.ui.doodle.editor.tools import Tools, spots_of
from game.ui.doodle.perspective import Perspective
from game.ui.doodle.ramp import draw_ramp
from game.ui.kit.controls.target import Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line, spoken
from game.ui.play.characters import cast
from game.ui.play.dice.die import YAWS, Die
from game.ui.play.editor.board_editor import Blank, BoardEditor, EditedLevel, Tab
from game.ui.play.scenery import draw_scenery, theme_of

_GROUND = 96
_DOODLER_FROM_THE_EDGE = 52
_DIE_SIZE = 42
_DIE_STEP = 56
_DICE_BELOW_THE_RAMP = 58
_BAG_SIZE = 70
_TO_THE_BAG = (_DIE_STEP + _BAG_SIZE / 4, 0)
"""From the last die."""
_SMALLEST_TOOL = 1 / 12
"""Of the window's shorter side."""
_COUNT_SIZE = 32
_WARNING_SIZE = 30
_SOLVER = cast(DOODLE_COVER.characters, [Player("")])

# Every strip needs a pad, so a blank ramp has a ladder of them.
_BLANK_RACE = Level("blank", "", Ramp(((GAP, GAP, GAP, 5, GAP, GAP, GAP),) * 6), shuffle=False)
_SMALL_RAMP = Ramp(tuple((GAP, GAP, number, GAP, GAP) for number in (4, 3, 2, 1)), puzzle=Puzzle((1, 2, 3, 4)))


class RampEditor(BoardEditor):
    blanks = (
        Blank("ramp", "icons/new", spoken("New ramp"), _BLANK_RACE),
        Blank("puzzle", "icons/puzzle", spoken("New puzzle"), replace(_BLANK_RACE, board=_SMALL_RAMP)),
    )

    def __init__(self, edited: EditedLevel, feedback: Feedback) -> None:
        self._all_tools = (PadBrush(self), TileBrush(self), StripTools(self), DiceTools(self), RuleTools(self))
        super().__init__(edited, feedback)

    def tabs(self) -> list[Tab]:
        return [tab for tools in self._all_tools for tab in tools.tabs()]

    @property
    def _open_tools(self) -> Tools | None:
        return next((tools for tools in self._all_tools if tools.tabs()[0].key == self.tab), None)

    @property
    def _ramp(self) -> Ramp:
        return edits.ramp_of(self.level)

    @property
    def unpayable(self) -> tuple[tuple[int, int], ...]:
        """A puzzle may well have pads that are only there to mislead."""
        return () if self.level.is_puzzle else _unpayable(self._ramp)

    @property
    def warning(self) -> Line | None:
        return spoken("The dice can't add up to the marked pads.") if self.unpayable else None

    def surprise(self, seed: int) -> Level:
        return puzzle_edits.surprise(self.level, seed) if self.level.is_puzzle else edits.surprise(self.level, seed)

    @property
    def _view(self) -> Perspective:
        strips = self._ramp.strips
        return _perspective(tuple(self.area), len(strips), len(strips[0]))

    def targets(self) -> list[Target]:
        view = self._view
        tools = self._open_tools
        to_the_pads = partial(self.open, self.tabs()[0])
        targets = []
        for spot in spots_of(self._ramp, view):
            target = tools.target(spot, view) if tools else None
            targets.append(target or Target(spot.key, spot.rect, to_the_pads))
        return [*targets, *self._dice_and_bag_targets(view)]

    def _dice_and_bag_targets(self, view: Perspective) -> list[Target]:
        tabs = {tab.key: tab for tab in self.tabs()}
        places = self._dice_places(view)
        side = max(_BAG_SIZE, min(self.window.size) * _SMALLEST_TOOL)
        middle = places[0].lerp(places[-1], 0.5)
        dice = FRect(0, 0, max(side, _DIE_STEP * len(places)), side).move_to(center=middle).clamp(self.window)
        targets = [Target("the dice", dice, partial(self.open, tabs["dice"]), tabs["dice"].label)]
        if not self.level.is_puzzle:
            bag = dice.move_to(left=dice.right + 1, w=side)
            targets.append(Target("the bag", bag, partial(self.open, tabs["bag"]), tabs["bag"].label))
        return targets

    def draw(self, canvas: Canvas, hot: str) -> None:
        level = self.level
        view = self._view

        def paint(sheet: Canvas) -> None:
            draw_scenery(sheet, level)
            ramp_art.paint_frame(sheet, view)

        canvas.background(("edited ramp", theme_of(level), view.rows, view.columns), paint, depth=1, slow=True)
        spots = spots_of(self._ramp, view)
        pointed = next((spot for spot in spots if spot.key == hot), None)
        lit = [pointed.cell] if pointed and pointed.number else []
        draw_ramp(canvas, view, shown.shown_ramp(_start(self._ramp), view, _SOLVER if level.is_puzzle else ()), lit)
        if tools := self._open_tools:
            tools.draw(canvas, view, pointed)
        unpayable = self.unpayable
        for spot in spots:
            if (spot.strip, spot.pad) in unpayable:
                corner = (spot.rect.right - _WARNING_SIZE / 2, spot.rect.top + _WARNING_SIZE / 3)
                canvas.sprite("icons/warning", corner, _WARNING_SIZE)
        self._draw_dice_and_bag(canvas, view)

    def _dice_places(self, view: Perspective) -> list[Vector2]:
        """A race has its symbol die too, and leaves one more place for the bag."""
        ramp = self._ramp
        count = len(ramp.puzzle.roll) if ramp.puzzle else ramp.dice + 1
        steps = count - 1 if ramp.puzzle else count
        middle = view.point((view.columns + 1) / 2, 0) + (0, _DICE_BELOW_THE_RAMP)
        return [middle + (_DIE_STEP * (index - steps / 2), 0) for index in range(count)]

    def _draw_dice_and_bag(self, canvas: Canvas, view: Perspective) -> None:
        ramp = self._ramp
        dice: list[tuple[Dice, Face]]
        if ramp.puzzle:
            dice = [(PIPS if face in PIPS else (face,), face) for face in ramp.puzzle.roll]
        else:
            dice = [(PIPS, PIPS[index % len(PIPS)]) for index in range(ramp.dice)]
            dice.append((ramp.symbol_die, ramp.symbol_die[-1]))
        places = self._dice_places(view)
        for index, (faces, face) in enumerate(dice):
            Die(faces, face, places[index], _DIE_SIZE, yaw=YAWS[index % len(YAWS)]).draw(canvas)
        if not ramp.puzzle:
            _draw_bag(canvas, places[-1] + _TO_THE_BAG, sum(tile.count for tile in ramp.tiles))


def _draw_bag(canvas: Canvas, at: Vector2, tiles: int) -> None:
    canvas.shadow(at + (0, _BAG_SIZE * 0.4), _BAG_SIZE)
    canvas.sprite("props/bag", at, _BAG_SIZE)
    plates.badge(canvas, str(tiles), at + (_COUNT_SIZE, _COUNT_SIZE / 2), _COUNT_SIZE)


@lru_cache(maxsize=2)
def _perspective(sides: tuple[float, ...], rows: int, columns: int) -> Perspective:
    """The same one from frame to frame, so that its spots are worked out only once."""
    area = FRect(sides)
    return Perspective(area, rows, columns, _GROUND, area.left + _DOODLER_FROM_THE_EDGE)


@lru_cache(maxsize=1)
def _start(ramp: Ramp) -> DoodleState:
    state = rules.start(Setup(ramp, "plain", 1 if ramp.puzzle else FEWEST_PLAYERS))
    assert isinstance(state, DoodleState)
    return state


@lru_cache(maxsize=1)
def _unpayable(ramp: Ramp) -> tuple[tuple[int, int], ...]:
    return unpayable_pads(ramp, FEWEST_PLAYERS)
