"""The level editor. Every change is saved at once, so there is no way of leaving that loses it."""

from collections.abc import Callable
from copy import copy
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
from game.ui.play.editor.board_editor import Tab
from game.ui.play.editor.dials import HOW_MANY
from game.ui.scenes import routes
from game.ui.scenes.bar import bar_button
from game.ui.scenes.base import BaseScene
from game.ui.scenes.editor.draft import Draft
from game.ui.scenes.editor.forecast import Forecast
from game.ui.scenes.editor.layout import Layout
from game.ui.scenes.editor.looks import look_tools
from game.ui.scenes.routes import Answer, Router
from game.ui.scenes.services import Services


class EditorScene(BaseScene):
    is_a_home = True

    def __init__(self, go: Router, services: Services, route: routes.Editor) -> None:
        super().__init__(go, services)
        self._game = services.games[route.entry.level.game]
        self.draft = Draft(services.library, route.entry, services.words(self._game.new_level_title))
        self.board_editor = self._game.board_editor(self, services.feedback)
        self._forecast = self._new_forecast()
        self.resized()
        self.greeting = self._tab.hint

    @property
    def level(self) -> Level:
        return self.draft.level

    def _new_forecast(self) -> Forecast:
        return Forecast(self.level, self._game.fullest_variant(self.level), self.services.bots)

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
        known = self._forecast.level
        if self.level.board != known.board or self.level.shuffle != known.shuffle:
            self._forecast = self._new_forecast()
        return self._forecast

    def update(self, seconds: float) -> None:
        self.forecast.work.advance()
        self.board_editor.effects.calm = self.services.settings.reduced_motion
        self.board_editor.effects.advance(seconds)

    @property
    def notice_area(self) -> FRect:
        return self.layout.board

    def change(self, level: Level, same_step: bool = False) -> None:
        # What has just been typed into the file must become a step before it is written over.
        if self.services.library.refresh():
            self.go.levels_changed()
        self.draft.change(level, same_step)
        self._save()

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self.board_editor.dials.open = ""
        self.services.speaker.play("undo")
        self._save()

    def _save(self) -> Unsaved | None:
        before = self.draft.entry
        unsaved = self.services.saver.write_now(self.draft, self.draft.save, "level")
        new_file = self.draft.copy
        if unsaved is None and new_file and new_file != before.path:
            if before.own:
                line = shown("The typed file stays as it is. Your changes are saved in {file}.", file=new_file.name)
                self.services.notices.show(line, "icons/save", seconds=6)
            else:
                self.services.feedback.tell(spoken("Your level is saved as you build."), "icons/save")
        return unsaved

    def _leave(self, onward: Callable[[], object]) -> None:
        unsaved = self._save()
        if unsaved is None:
            onward()
            return
        self.services.notices.current = None
        answers = [
            Answer("discard", "icons/bin", spoken("Leave anyway"), partial(self._discard, onward)),
            Answer("stay", "icons/pencil", spoken("Back to the editor"), self.go.back),
        ]
        title = spoken("Your changes can't be saved. If you leave, they are lost.")
        self.go.to(routes.Question("props/oops", title, [unsaved.cause], answers))

    def _discard(self, onward: Callable[[], object]) -> None:
        if self._save():
            self.services.saver.give_up(self.draft)
        onward()

    def back(self) -> None:
        if self.board_editor.dials.open:
            self.board_editor.dials.open = ""
        else:
            self._leave(self.go.home)

    def home_button(self) -> list[Target]:
        return [bar_button(self.viewport, "home", partial(self._leave, self.go.home))]

    def _tabs(self) -> list[Tab]:
        tools = partial(look_tools, self, self._game, self.draft, self.change)
        hint = spoken("Give your level a name and a place.")
        return [*self.board_editor.tabs(), Tab("looks", "icons/paints", spoken("Name and place"), hint, tools)]

    @property
    def _tab(self) -> Tab:
        return next(tab for tab in self._tabs() if tab.key == self.board_editor.tab)

    def targets(self) -> list[Target]:
        return [
            *self.board_editor.targets(),
            *self._tab_buttons(),
            *self._tab.tools(self.layout.tools),
            Target("verdict", self.layout.verdict, self._explain, self.forecast.verdict),
            *self._actions(),
            *self._undo_and_redo(),
        ]

    def _tab_buttons(self) -> list[Target]:
        tabs = self._tabs()
        buttons = []
        for tab, rect in zip(tabs, grid(self.layout.tabs, len(tabs), gap=5), strict=True):
            open_it = partial(self.board_editor.open, tab)
            is_open = tab.key == self.board_editor.tab
            buttons.append(button(f"tab {tab.key}", rect, tab.picture, open_it, tab.label, chosen=is_open))
        return buttons

    def _undo_and_redo(self) -> list[Target]:
        draft = self.draft
        undo = bar_button(self.viewport, "undo", partial(self._step, draft.undo) if draft.earlier else None)
        undo.why_not = spoken("There is nothing to undo.")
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
            action("done", right, "icons/yes", partial(self._leave, self._set_up), spoken("Done"), colour=WHITE),
        ]

    def _surprise(self) -> None:
        self.change(self.draft.start_afresh(self.board_editor.surprise(int.from_bytes(urandom(6)))))
        self.board_editor.dials.open = ""
        self.services.speaker.play("draw")
        self.go.dissolve()

    def _try_out(self) -> None:
        self.services.notices.clear()
        self.go.to(routes.TryOut(self.level, self._game.fullest_variant(self.level)))

    def _set_up(self) -> None:
        self.go.to(routes.SetUp(self.level.game, self.draft.entry.level))

    def _explain(self) -> None:
        if self.board_editor.warning:
            self.services.feedback.tell(self.board_editor.warning, "icons/warning")
        else:
            self.services.feedback.tell(self.forecast.verdict, "props/owl")

    def draw(self, canvas: Canvas, hot: str) -> None:
        layout = self.layout
        self.board_editor.draw(canvas, hot)
        self.board_editor.effects.draw(canvas)
        plates.plate(canvas, layout.sheet, tint(PAPER_SHADE))
        if self.board_editor.dials.open:
            canvas.text(HOW_MANY, layout.hint.center, size=30, width=layout.hint.w)
        else:
            canvas.text(self._tab.hint, layout.hint.center, size=20, width=layout.hint.w, rows=2)
        self._draw_forecast(canvas, layout.verdict)

    def _draw_forecast(self, canvas: Canvas, area: FRect) -> None:
        forecast = self.forecast
        beside_the_picture = (area.left + 78, area.centery - 3)
        plates.plate(canvas, area)
        canvas.sprite(forecast.picture, (area.left + 42, area.centery - 3), width=58)
        if self.board_editor.warning and forecast.picture != "icons/warning":
            canvas.sprite("icons/warning", (area.left + 58, area.centery + 17), width=32)
        text = "\n".join(canvas.words(line) for line in (forecast.verdict, forecast.detail) if line)
        if self.viewport.tall:
            canvas.text(text, beside_the_picture, size=26, width=area.w - 90, rows=4, align=0)
        else:
            canvas.text(text, beside_the_picture, size=21, width=area.w - 90, rows=3, align=0)
