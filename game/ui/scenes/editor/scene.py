"""The level editor. Every change is saved at once, so there is no way of leaving that loses it."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import copy
from dataclasses import replace
from functools import partial
from os import urandom

from pygame import FRect

from game.levels.level import Level
from game.storage.saver import Unsaved
from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, PAPER_SHADE, PURPLE_LIGHT, WHITE, tint
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import Viewport, grid
from game.ui.play.editor.board_editor import TOOL_GAP, Tab, tool
from game.ui.play.editor.dials import HOW_MANY
from game.ui.scenes import routes
from game.ui.scenes.answers import back_to_the_editor
from game.ui.scenes.bar import NOTHING_TO_UNDO, bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft
from game.ui.scenes.editor.files import FileTools
from game.ui.scenes.editor.forecast import Forecast
from game.ui.scenes.editor.layout import Layout
from game.ui.scenes.editor.looks import TITLE, look_tools, type_in
from game.ui.scenes.editor.verdict import DELETED, VerdictPlate
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services


class EditorScene(BaseScene):
    is_a_home = True

    def __init__(self, go: Router, services: Services, route: routes.Editor) -> None:
        super().__init__(go, services)
        self._game = services.games[route.entry.level.game]
        fresh_title = shown("My puzzle") if route.entry.level.is_puzzle else self._game.new_level_title
        self.draft = Draft(services.library, route.entry, services.words(fresh_title))
        self.board_editor = self._game.board_editor(self, services.feedback)
        self._files = FileTools(self)
        self._saving: Future[None] | None = None
        self._has_told_of_the_copy = False
        self._forecast = self._new_forecast()
        self.board_editor.tab = route.tab or self.board_editor.tab
        self.resized()
        self._has_just_deleted = route.tab == "bin"
        self.greeting = DELETED if self._has_just_deleted else self._tab.hint

    def entered(self) -> None:
        if self._tab.key == "bin":
            self._files.look_in_the_bin()

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def _variant(self) -> str:
        """The level's own wish, or else the one in which all that it has turns up."""
        return self.level.variant or self._game.fullest_variant(self.level)

    def _new_forecast(self) -> Forecast:
        return Forecast(self.level, self._variant, self.services.bots)

    def resized(self) -> None:
        self.layout = Layout(self.viewport)
        self.board_editor.window = self.viewport.rect
        self.board_editor.area = self.layout.board
        self.board_editor.effects.clear()

    def laid_out_for(self, viewport: Viewport) -> "EditorScene":
        twin = copy(self)
        twin.board_editor = copy(self.board_editor)
        twin.viewport = viewport
        twin.resized()
        return twin

    def levels_changed(self) -> None:
        before = self.draft.level
        self.draft.follow_file()
        if self.draft.level is not before:
            self.typing = None

    @property
    def forecast(self) -> Forecast:
        if not self._forecast.is_about(self.level):
            self._forecast = self._new_forecast()
        return self._forecast

    @property
    def _verdict(self) -> VerdictPlate:
        return VerdictPlate(self.forecast, self.board_editor, self._has_just_deleted)

    def update(self, seconds: float) -> None:
        if self.typing is None and self.draft.finished_title != self.level.title:
            self._save()
        if self._saving and self._saving.done():
            self._saving = None
            self._after_saving()
        self.board_editor.dice_search.advance(self.level)
        self.forecast.work.advance()
        self.board_editor.effects.calm = self.services.settings.reduced_motion
        self.board_editor.effects.advance(seconds)

    @property
    def notice_area(self) -> FRect:
        return self.layout.board

    def change(self, level: Level, same_step: bool = False) -> None:
        # What has just been typed into the file must become a step before it is written over.
        self.draft.follow_file()
        self.draft.change(level, same_step)
        self._save()

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self.board_editor.dials.close()
        self.services.speaker.play("undo")
        self._save()

    def _save(self) -> Future[None]:
        if self.typing is None:
            self.draft.finished_title = self.level.title
        self._saving = self.services.saver.write(self.draft, self.draft.save, "level")
        return self._saving

    def _save_and_wait(self) -> Unsaved | None:
        self._save().result()
        self._after_saving()
        return next((unsaved for unsaved in self.services.saver.unsaved if unsaved.job == self.draft.save), None)

    def _after_saving(self) -> None:
        draft = self.draft
        if levels := draft.levels_after_saving:
            draft.levels_after_saving = None
            self.services.library.take_over(levels)
        new_file = draft.copy
        if new_file is None or self._has_told_of_the_copy:
            return
        self._has_told_of_the_copy = True
        if draft.is_a_copy_of_own_work:
            line = shown("The typed file stays as it is. Your changes are saved in {file}.", file=new_file.name)
            self.services.notices.show(line, "icons/save", seconds=6)
        else:
            self.services.feedback.tell(spoken("Your level is saved as you build."), "icons/save")

    def leave(self, onward: Callable[[], object]) -> None:
        unsaved = self._save_and_wait()
        if unsaved is None:
            onward()
            return
        self.services.notices.current = None
        answers = [
            Answer("discard", "icons/bin", spoken("Leave anyway"), partial(self._discard, onward)),
            back_to_the_editor("stay", self.go.back),
        ]
        title = spoken("Your changes can't be saved. If you leave, they are lost.")
        self.go.to(routes.Question("props/oops", title, [unsaved.cause], answers))

    def _discard(self, onward: Callable[[], object]) -> None:
        if self._save_and_wait():
            self.services.saver.give_up(self.draft)
        onward()

    def back(self) -> None:
        parent = self._tab.parent
        if self.board_editor.dials.open:
            self.board_editor.dials.close()
        elif parent:
            self.board_editor.open(self._tab_named(parent))
        else:
            self.leave(self.go.home)

    def home_button(self) -> list[Target]:
        return [bar_button(self.viewport, "home", partial(self.leave, self.go.home))]

    def rename(self) -> None:
        self.board_editor.open(self._tab_named("looks"))
        type_in(TITLE, self, self.draft, self.change)
        assert self.typing
        self.typing.select_all()

    def variant_buttons(self, area: FRect) -> list[Target]:
        """A second click leaves the choice to the players again."""
        variants = self._game.variants
        buttons = []
        for (key, variant), rect in zip(variants.items(), grid(area, len(variants), gap=TOOL_GAP), strict=True):
            chosen = key == self.level.variant
            choose = partial(self.change, replace(self.level, variant="" if chosen else key))
            buttons.append(tool(f"variant {key}", rect, variant.picture, choose, variant.label, chosen))
        return buttons

    def tabs(self) -> list[Tab]:
        tools = partial(look_tools, self, self.draft, self.change)
        hint = spoken("Give your level a name and a place.")
        looks = Tab("looks", "icons/paints", spoken("Name and place"), hint, tools)
        return [*self.board_editor.tabs(), looks, *self._files.tabs()]

    def _tab_named(self, key: str) -> Tab:
        """Or else the first: an undo can take a tab away."""
        tabs = self.tabs()
        return next((tab for tab in tabs if tab.key == key), tabs[0])

    @property
    def _tab(self) -> Tab:
        return self._tab_named(self.board_editor.tab)

    def targets(self) -> list[Target]:
        return [
            *self.board_editor.targets(),
            *self._tab_buttons(),
            *self._tab.tools(self.layout.tools),
            *self._verdict.targets(self.layout.verdict),
            *self._actions(),
            self._files.give_button(self.viewport),
            *self._undo_and_redo(),
        ]

    def _tab_buttons(self) -> list[Target]:
        tabs = [tab for tab in self.tabs() if not tab.parent]
        open_tab = self._tab
        buttons = [bar_button(self.viewport, "tab files", self._files.open)]
        for tab, rect in zip(tabs, self.layout.tab_places(len(tabs)), strict=True):
            open_it = partial(self.board_editor.open, tab)
            is_open = tab.key in (open_tab.key, open_tab.parent)
            buttons.append(button(f"tab {tab.key}", rect, tab.picture, open_it, tab.label, chosen=is_open))
        return buttons

    def _undo_and_redo(self) -> list[Target]:
        draft = self.draft
        undo = bar_button(self.viewport, "undo", partial(self._step, draft.undo) if draft.earlier else None)
        undo.why_not = NOTHING_TO_UNDO
        redo = bar_button(self.viewport, "redo", partial(self._step, draft.redo) if draft.undone else None)
        redo.why_not = spoken("There is nothing to redo.")
        return [undo, redo]

    def _actions(self) -> list[Target]:
        left, middle, right = self.layout.actions
        purple = tint(PURPLE_LIGHT)
        action = partial(button, captioned=True)
        return [
            action("surprise", left, "icons/surprise", self._surprise, spoken("Surprise me"), colour=purple),
            action("try", middle, "icons/play", self._try_out, spoken("Try it"), colour=GREEN),
            action("done", right, "icons/yes", partial(self.leave, self._set_up), spoken("Done"), colour=WHITE),
        ]

    def _surprise(self) -> None:
        self._save_and_wait()  # The work so far stays in its file.
        is_someones_work = self.draft.is_someones_work
        self.change(self.draft.start_afresh(self.board_editor.surprise(int.from_bytes(urandom(6)))))
        self.board_editor.dials.close()
        self.services.speaker.play("draw")
        self.go.dissolve()
        if is_someones_work:
            self._has_told_of_the_copy = True  # That notice would take the place of this one.
            self.services.feedback.tell(spoken("This is a new level. Your old one is kept."), "icons/save")

    def _try_out(self) -> None:
        self.services.notices.clear()
        if self.level.is_puzzle:
            self.go.to(routes.Puzzle(self.level, back_to_the_editor("edit", self.go.home)))
        else:
            self.go.to(routes.TryOut(replace(self.level, shuffle=False), self._variant))

    def _set_up(self) -> None:
        self.go.to(routes.SetUp(self.level.game, self.draft.entry.level))

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout = self.layout
        self.board_editor.draw(canvas, hot)
        self.board_editor.effects.draw(canvas)
        plates.plate(canvas, layout.sheet, tint(PAPER_SHADE))
        if self.board_editor.dials.open:
            canvas.text(HOW_MANY, layout.hint.center, size=30, width=layout.hint.w)
        else:
            canvas.text(self._tab.hint, layout.hint.center, size=20, width=layout.hint.w, rows=2)
        self._verdict.draw(canvas, layout.verdict, self.viewport.tall)
