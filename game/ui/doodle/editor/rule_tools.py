"""The tabs for the dice and for the rules. Both show other tools for a puzzle than for a race."""

from functools import partial

from pygame import FRect

from game.levels import limits
from game.rules.doodle.design import PUZZLE_SYMBOLS
from game.rules.doodle.design_checks import start_fault
from game.rules.doodle.dice import PIPS, SYMBOLS
from game.rules.doodle.tiles import Tile
from game.rules.head_start import MOST_HELD
from game.rules.moves import Face
from game.ui.doodle.editor import edits, puzzle_edits
from game.ui.doodle.editor.puzzle_edits import FIRST_PUZZLE, puzzle_of
from game.ui.doodle.editor.tools import Spot, Tools, tile_image, tile_name
from game.ui.doodle.lines import SYMBOL_NAMES
from game.ui.doodle.perspective import Perspective
from game.ui.kit.controls.buttons import Action, card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE, YELLOW_LIGHT
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import grid
from game.ui.play.dice.faces import flat_face
from game.ui.play.editor.board_editor import TOOL_GAP, BoardEditor, Tab, tool
from game.ui.play.editor.dials import Dial, face_dial, icon

_FACE_NAMES = {"s1": spoken("One"), "s2": spoken("Two"), **SYMBOL_NAMES}
_DIE_GAP = 4
_BETWEEN_THE_HALVES = 26
_FACE_SHARE = 0.6
_SIGN_SIZE = 36


class DiceTools(Tools):
    def tabs(self) -> list[Tab]:
        if self.level.is_puzzle:
            hint = spoken("Add dice with plus, and take them away with minus.")
            return [Tab("dice", "icons/roll", spoken("Dice"), hint, self._puzzle_tools)]
        hint = spoken("Choose the dice, and the symbol die's faces.")
        return [Tab("dice", "icons/roll", spoken("Dice"), hint, self._race_tools)]

    def _race_tools(self, area: FRect) -> list[Target]:
        level = self.level
        count = partial(edits.set_dice, level)
        dials = [Dial("dice", spoken("Dice"), icon("icons/roll"), self.ramp.dice, limits.DICE, count)]
        for symbol in SYMBOLS:
            turned = partial(edits.set_symbol, level, symbol)
            dials.append(face_dial(self.ramp.symbol_die, symbol, _FACE_NAMES[symbol], turned))
        return self.editor.dials.targets(dials, area)

    def _puzzle_tools(self, area: FRect) -> list[Target]:
        """The faces to add above, and the puzzle's dice below."""
        upper, lower = grid(area, columns=1, rows=2, gap=_BETWEEN_THE_HALVES)
        faces: list[Face] = [*PIPS, *PUZZLE_SYMBOLS]
        adding = map(self._add_card, faces, grid(upper, columns=4, rows=2, gap=_DIE_GAP))
        places = grid(lower, columns=5, rows=2, gap=_DIE_GAP)
        dice = puzzle_of(self.level).roll
        return [*adding, *(self._remove_card(index, face, places[index]) for index, face in enumerate(dice))]

    def _add_card(self, face: Face, rect: FRect) -> Target:
        level = puzzle_edits.add_die(self.level, face)
        fits = level != self.level or face in PUZZLE_SYMBOLS
        act = partial(self.editor.change, level) if fits else None
        return _die_card(f"add {face}", rect, face, act, "icons/plus", WHITE)

    def _remove_card(self, index: int, face: Face, rect: FRect) -> Target:
        level = puzzle_edits.remove_die(self.level, face)
        act = None if level == self.level else partial(self.editor.change, level)
        return _die_card(f"die {index}", rect, face, act, "icons/minus", YELLOW_LIGHT)


def _die_card(key: str, rect: FRect, face: Face, act: Action, sign: str, colour: str) -> Target:
    def content(canvas: Canvas, area: FRect) -> None:
        canvas.put(flat_face(canvas, face, round(min(area.size) * _FACE_SHARE)), (area.centerx, area.centery - 2))
        canvas.sprite(sign, (area.right - _SIGN_SIZE / 3, area.top + _SIGN_SIZE / 3), _SIGN_SIZE)

    target = card(key, rect, (face, sign), content, act, SYMBOL_NAMES.get(str(face)), colour=colour)
    target.why_not = spoken("A puzzle has one to eight dice with numbers.")
    target.repeats = True
    return target


class RuleTools(Tools):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._last_puzzle = FIRST_PUZZLE
        """It comes back if the level is made a puzzle again."""

    def tabs(self) -> list[Tab]:
        if not self.level.is_puzzle:
            return [Tab("rules", "icons/rules", spoken("Rules"), spoken("How is your level played?"), self._race_tools)]
        start = spoken("To start higher up, click a pad.")
        holds = spoken("Which tiles are in hand from the start?")
        return [
            Tab("rules", "icons/rules", spoken("Rules"), start, self._puzzle_tools),
            Tab("holds", "props/hand", spoken("In hand"), holds, self._held_tools, parent="rules"),
        ]

    def _race_or_puzzle(self, area: FRect) -> list[Target]:
        left, right = grid(area, columns=2, gap=TOOL_GAP)
        is_puzzle = self.level.is_puzzle
        return [
            tool("race", left, "icons/flag", self._make_race, spoken("Race"), chosen=not is_puzzle),
            tool("puzzle", right, "icons/puzzle", self._make_puzzle, spoken("Puzzle"), chosen=is_puzzle),
        ]

    def _make_puzzle(self) -> None:
        if self.level.is_puzzle:
            return
        self.editor.change(puzzle_edits.make_puzzle(self.level, self._last_puzzle))
        if self._last_puzzle == FIRST_PUZZLE:  # Dice that someone has chosen stay.
            self.editor.dice_search.start(self.level, same_step=True)

    def _make_race(self) -> None:
        self._last_puzzle = self.ramp.puzzle or self._last_puzzle
        self.editor.change(puzzle_edits.make_race(self.level))

    def _race_tools(self, area: FRect) -> list[Target]:
        upper, middle, lower = grid(area, columns=1, rows=3, gap=TOOL_GAP)
        first, second, third = grid(lower, columns=3, gap=TOOL_GAP)
        edit = self.editor.edit
        ramp = self.ramp
        # Translators: tiles lie face down, so that their arrows are a surprise.
        face_down = spoken("Face down")
        return [
            *self._race_or_puzzle(upper),
            *self.editor.edited.variant_buttons(middle),
            tool("shuffle", first, "icons/shuffle", edit(edits.toggle_shuffle), spoken("Shuffle"), self.level.shuffle),
            tool("pushing", second, "icons/push", edit(edits.toggle_pushing), spoken("Push"), ramp.pushing),
            tool("hidden", third, "icons/hidden", edit(edits.toggle_hidden_backs), face_down, ramp.hidden_backs),
        ]

    def _puzzle_tools(self, area: FRect) -> list[Target]:
        upper, middle, lower = grid(area, columns=1, rows=3, gap=TOOL_GAP)
        to_the_ground = self.editor.edit(puzzle_edits.set_start, None)
        on_the_ground = puzzle_of(self.level).start is None
        return [
            *self._race_or_puzzle(upper),
            tool("ground", middle, "icons/ground", to_the_ground, spoken("Start on the ground"), on_the_ground),
            self.editor.tab_tool("holds", lower),
        ]

    def _held_tools(self, area: FRect) -> list[Target]:
        holds = puzzle_of(self.level).holds

        def dial(tile: Tile) -> Dial:
            count = holds.count(tile.name)
            return Dial(
                f"hold {tile.name}",
                tile_name(tile),
                tile_image(tile),
                count,
                range(MOST_HELD + 1),
                turned=partial(puzzle_edits.set_held, self.level, tile.name),
                looks=tile,
                possible=range(MOST_HELD + 1 - len(holds) + count),
                why_not=spoken("A hand starts with four tiles at most."),
            )

        return self.editor.dials.targets([dial(tile) for tile in edits.tiles_to_place(self.level) if tile.kept], area)

    def target(self, spot: Spot, view: Perspective) -> Target | None:
        if not self.level.is_puzzle:
            return None
        act = None if start_fault(self.ramp, spot.cell) else self.editor.edit(puzzle_edits.set_start, spot.cell)
        return Target(spot.key, spot.rect, act, why_not=spoken("Start on a pad with no tile, below the top."))
