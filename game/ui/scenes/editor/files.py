"""The tools for whole levels: start a new one, copy, rename, give, delete, and bring back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from pygame import FRect

from game.levels.bin import Bin, Deleted
from game.levels.library import Entry
from game.levels.packs.giving import Present
from game.levels.problems import LevelError
from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE
from game.ui.kit.text.words import counted, spoken
from game.ui.kit.viewport import Viewport, grid, spread
from game.ui.play.editor.board_editor import TOOL_GAP, BoardEditor, Tab, tool
from game.ui.play.editor.pages import Pages
from game.ui.play.thumbnails import draw_level
from game.ui.scenes import routes
from game.ui.scenes.answers import back_to_the_editor
from game.ui.scenes.bar import bar_button
from game.ui.scenes.editor.draft import Draft
from game.ui.scenes.packs.present import PresentSheet
from game.ui.scenes.packs.removing import ask_to_remove
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services

_DELETE = spoken("Delete")
_IN_THE_BAR = "bar"
"""The parent of a tab whose button is in the button bar."""
_CARD_MARGIN = 8
_TITLE_HEIGHT = 34
_SIGN_SIZE = 44
_ON_A_PAGE = 4


class Editor(Protocol):
    go: Router
    services: Services
    draft: Draft
    board_editor: BoardEditor

    def leave(self, onward: Callable[[], object]) -> None:
        """Goes on once the level is saved, or after asking if it cannot be."""

    def rename(self) -> None: ...


class FileTools:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._services = editor.services
        self._library = editor.services.library
        self._game = editor.draft.level.game
        self._bin = Bin(self._library.folder)
        self._deleted: list[Deleted] = []
        self._pages = Pages()

    def tabs(self) -> list[Tab]:
        start = spoken("Start a new level, or copy, rename or delete this one.")
        bring_back = spoken("Click a level to bring it back.")
        return [
            Tab("files", "icons/folder", spoken("My levels"), start, self._tools, parent=_IN_THE_BAR),
            Tab("bin", "icons/bring-back", spoken("Bring back"), bring_back, self._bin_tools, parent="files"),
        ]

    def open(self) -> None:
        self.look_in_the_bin()
        self._editor.board_editor.open(self.tabs()[0])

    def look_in_the_bin(self) -> None:
        self._deleted = self._bin.contents(self._game)

    @property
    def _is_ones_own(self) -> bool:
        draft = self._editor.draft
        return draft.entry.own or bool(draft.earlier)

    def give_button(self, viewport: Viewport) -> Target:
        give = bar_button(viewport, "give", partial(self._editor.leave, self._give) if self._is_ones_own else None)
        give.why_not = spoken("Build something first.")
        return give

    def _give(self) -> None:
        go = self._editor.go
        entry = self._editor.draft.entry
        if entry.own and entry.path:
            present = Present.of_level(entry.level, entry.path, entry.pack)
            go.to(routes.Sheet(PresentSheet(go, self._services, present)))

    def _tools(self, area: FRect) -> list[Target]:
        editor = self._editor
        blanks = editor.board_editor.blanks
        *rows, last_row = grid(area, columns=1, rows=3, gap=TOOL_GAP)
        targets = []
        for blank, rect in zip(blanks, grid(rows[0], len(blanks), gap=TOOL_GAP), strict=True):
            start = partial(editor.leave, partial(self._edit, Entry(blank.level, None, own=False)))
            targets.append(tool(f"new {blank.key}", rect, blank.picture, start, blank.label))
        left, right = grid(rows[1], columns=2, gap=TOOL_GAP)
        targets.append(tool("copy", left, "icons/copy", partial(editor.leave, self._copy), spoken("Copy")))
        targets.append(tool("rename", right, "icons/pencil", editor.rename, spoken("Rename")))
        left, right = grid(last_row, columns=2, gap=TOOL_GAP)
        ask = partial(editor.leave, self._ask) if self._is_ones_own else None
        delete = tool("delete", left, "icons/bin", ask, _DELETE)
        delete.why_not = spoken("Only your own levels can be deleted.")
        bin_tab = self.tabs()[1]
        open_bin = partial(editor.board_editor.open, bin_tab) if self._deleted else None
        bring_back = tool("tab bin", right, bin_tab.picture, open_bin, bin_tab.label)
        bring_back.why_not = spoken("No level has been deleted.")
        return [*targets, delete, bring_back]

    def _edit(self, entry: Entry, tab: str = "") -> None:
        self._editor.go.to(routes.Editor(entry, tab))

    def _edit_file(self, path: Path) -> None:
        self._library.refresh()
        entries = self._library.entries(self._game)
        self._edit(next((entry for entry in entries if entry.path == path), entries[0]))

    def _trying(self, action: Callable[[], None]) -> None:
        try:
            action()
        except LevelError as error:
            self._services.notices.warn(str(error))

    def _copy(self) -> None:
        def copy() -> None:
            self._edit_file(self._library.save_copy(replace(self._editor.draft.level, name="")))
            self._services.feedback.tell(spoken("This is the copy."), "icons/copy")

        self._trying(copy)

    def _ask(self) -> None:
        """Only if other levels would go too: whatever is deleted can be brought back."""
        entry = self._editor.draft.entry
        start_anew = partial(self._edit, self._library.entries(self._game)[0])
        if entry.pack:
            remove = partial(ask_to_remove, self._editor.go, self._services, entry.pack, lambda _: start_anew())
            self._editor.go.to(routes.Gate(remove))
            return
        if not entry.own or entry.path not in self._library.files:
            start_anew()
            return
        assert entry.path
        delete = partial(self._trying, partial(self._delete, entry.path))
        levels = len(self._library.files[entry.path].places)
        if levels <= 1:
            delete()
            return
        question = counted(
            "This file holds {count} level. Delete it?", "This file holds {count} levels. Delete them all?", levels
        )
        answers = [
            Answer("delete all", "icons/bin", _DELETE, delete),
            back_to_the_editor("stay", self._editor.go.back),
        ]
        self._editor.go.to(routes.Question("icons/bin", question, [entry.path.name], answers))

    def _delete(self, path: Path) -> None:
        self._bin.put(path)
        self._library.refresh()
        self._services.speaker.play("poof")
        self._edit(self._library.entries(self._game)[0], tab="bin")

    def _bin_tools(self, area: FRect) -> list[Target]:
        places = spread(min(_ON_A_PAGE, len(self._deleted)), area, TOOL_GAP) if self._deleted else []
        return self._pages.targets(self._deleted, places, self._deleted_card)

    def _deleted_card(self, deleted: Deleted, rect: FRect) -> Target:
        level = deleted.level

        def content(canvas: Canvas, area: FRect) -> None:
            inner = area.inflate(-2 * _CARD_MARGIN, -2 * _CARD_MARGIN)
            picture = inner.move_to(h=inner.h - _TITLE_HEIGHT)
            draw_level(canvas, picture, self._services.games[self._game], level)
            canvas.text(level.title, (inner.centerx, picture.bottom + _TITLE_HEIGHT / 2), size=22, width=inner.w)
            canvas.sprite("icons/bring-back", picture.topright, _SIGN_SIZE, anchor=(1, 0))

        bring_back = partial(self._editor.leave, partial(self._trying, partial(self._bring_back, deleted)))
        key = f"deleted {self._deleted.index(deleted)}"
        return card(key, rect, ("deleted", level), content, bring_back, spoken("Bring back"), colour=WHITE)

    def _bring_back(self, deleted: Deleted) -> None:
        path = self._bin.bring_back(deleted)
        self._edit_file(self._library.tell_apart(path))
        self._services.speaker.play("toy/ta-da")
