"""Where the board and the editor's tools are."""

from math import ceil

from pygame import FRect

from game.ui.kit.viewport import Viewport, box, grid

_LEAST_COLUMN_WIDTH = 400
_COLUMN_HEIGHT = 730
_TABS_HEIGHT = 72
_VERDICT_HEIGHT = 88
_ACTIONS_HEIGHT = 108
_HINT_HEIGHT = 58
_GAP = 8
_MOST_TABS = 6
_TAB_GAP = 5
_USUAL_TAP = 66
_WIDEST_BOARD = 1.3
"""In heights of the stage. What a very wide window has beyond that becomes margins."""
_TALL_PANEL_SIZE = (836, 456)
_TALL_GAP = 12
_TALL_TABS_HEIGHT = 164
_TALL_ACTIONS_HEIGHT = 128
_FIRST_ACTION_SHARE = 0.38


class Layout:
    def __init__(self, viewport: Viewport) -> None:
        self._tab_rows = 2 if viewport.tall else 1
        if viewport.tall:
            self._lay_out_tall(viewport.stage)
        else:
            self._lay_out_wide(viewport.stage, viewport.tap)
        row = self._actions_row
        first = row.move_to(w=row.w * _FIRST_ACTION_SHARE)
        others = row.move_to(w=row.w - first.w - 6, right=row.right)
        self.actions = [first, *grid(others, columns=2, gap=6)]
        sheet = self.sheet
        self.hint = FRect(sheet.x + 16, sheet.y + 7, sheet.w - 32, _HINT_HEIGHT)
        self.tools = FRect(sheet.x + 13, self.hint.bottom, sheet.w - 26, sheet.h - _HINT_HEIGHT - 23)

    def tab_places(self, count: int) -> list[FRect]:
        return grid(self.tabs, ceil(count / self._tab_rows), self._tab_rows, _TAB_GAP)[:count]

    def _lay_out_wide(self, stage: FRect, tap: float) -> None:
        """The board on the left, and all else in a column."""
        zoom = tap / _USUAL_TAP  # In a squarer window, buttons are larger.
        width = max(_LEAST_COLUMN_WIDTH, _MOST_TABS * (tap + _TAB_GAP))
        height = min(stage.h - 20, _COLUMN_HEIGHT * zoom)
        margin = max(0, stage.w - width - stage.h * _WIDEST_BOARD) / 3
        column = box((stage.right - margin - 12 - width / 2, stage.centery), (width, height))
        self.board = FRect(stage.x + margin, stage.y, column.left - stage.x - margin - 6, stage.h)
        self.tabs = column.move_to(h=_TABS_HEIGHT * zoom)
        self._actions_row = column.move_to(h=_ACTIONS_HEIGHT * zoom, bottom=column.bottom)
        self.verdict = column.move_to(h=_VERDICT_HEIGHT * zoom, bottom=self._actions_row.top - _GAP)
        top = self.tabs.bottom + _GAP
        self.sheet = column.move_to(y=top, h=self.verdict.top - _GAP - top)

    def _lay_out_tall(self, stage: FRect) -> None:
        """The board on top. Below it the sheet of tools, and beside that all else."""
        panel = FRect((0, 0), _TALL_PANEL_SIZE).move_to(centerx=stage.centerx, bottom=stage.bottom - _GAP)
        self.sheet, column = grid(panel, columns=2, gap=_TALL_GAP)
        self.board = FRect(stage.x + 6, stage.y, stage.w - 12, panel.top - stage.y - 4)
        self.tabs = column.move_to(h=_TALL_TABS_HEIGHT)
        self._actions_row = column.move_to(h=_TALL_ACTIONS_HEIGHT, bottom=column.bottom)
        top = self.tabs.bottom + _TALL_GAP
        self.verdict = column.move_to(y=top, h=self._actions_row.top - _TALL_GAP - top)
