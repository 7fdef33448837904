"""Where the board and the editor's tools are."""

from pygame import FRect

from game.ui.kit.viewport import Viewport, box, grid

_WIDTH, _GAP = 400, 8
_TABS, _VERDICT, _ACTIONS = 72, 88, 108
_HINT = 58


class Layout:
    def __init__(self, viewport: Viewport) -> None:
        stage = viewport.stage
        zoom = viewport.tap / 66  # In a squarer window buttons are larger, and five must still fit side by side.
        if viewport.tall:
            panel = box((stage.centerx, stage.bottom - 236), (836, 456))
            self.sheet, column = grid(panel, 2, 1, 12)
            self.board = FRect(stage.x + 6, stage.y, stage.w - 12, panel.top - stage.y - 4)
            self.tabs = column.move_to(h=110)
            actions = column.move_to(h=150, bottom=column.bottom)
            self.verdict = FRect(column.x, self.tabs.bottom + 12, column.w, column.h - 284)
        else:
            width, height = max(_WIDTH, 5 * viewport.tap + 44), min(stage.h - 20, 730 * zoom)
            spare = max(0, stage.w - width - stage.h * 1.3) / 3
            column = box((stage.right - spare - 12 - width / 2, stage.centery), (width, height))
            self.board = FRect(stage.x + spare, stage.y, column.left - stage.x - spare - 6, stage.h)
            self.tabs = column.move_to(h=_TABS * zoom)
            actions = column.move_to(h=_ACTIONS * zoom, bottom=column.bottom)
            self.verdict = column.move_to(h=_VERDICT * zoom, bottom=actions.top - _GAP)
            top = self.tabs.bottom + _GAP
            self.sheet = FRect(column.x, top, column.w, self.verdict.top - _GAP - top)
        wide = actions.move_to(w=actions.w * 0.38)
        self.actions = [wide, *grid(FRect(wide.right + 6, wide.y, actions.w - wide.w - 6, wide.h), 2, 1, 6)]
        self.hint = FRect(self.sheet.x + 16, self.sheet.y + 7, self.sheet.w - 32, _HINT)
        self.tools = FRect(self.sheet.x + 13, self.hint.bottom, self.sheet.w - 26, self.sheet.h - _HINT - 23)
