"""The grown-ups' corner: settings, folders, deleting and quitting."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.storage.settings import SPEEDS
from game.ui.kit import folders
from game.ui.kit.controls.buttons import button, text_button
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PURPLE, RED_LIGHT
from game.ui.kit.text.words import Line, Text, shown, spoken
from game.ui.kit.viewport import grid
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.headings import heading
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_VOLUMES = [(volume, f"{volume} %") for volume in (0, 25, 50, 75, 100)]
_SPEEDS = list(zip(SPEEDS, (shown("Slow"), shown("Normal"), shown("Fast")), strict=True))
_CREDITS = shown(
    "An unofficial version of Doodle Jump (by Max Kirps, Ravensburger) and Quack (by Bruno Dolch, Haba). "
    "The voice is synthetic. The game collects nothing, and never goes online."
)

Options = Sequence[tuple[object, Text]]


class GrownUpsScene(BaseScene):
    def __init__(self, go: Router, services: Services, route: routes.GrownUps) -> None:
        super().__init__(go, services)

    def _rows(self) -> list[tuple[str, str, Line, Options]]:
        """Each setting with its picture, its name and its values."""
        return [
            ("language", "icons/globe", shown("Language"), self._languages()),
            ("voice_volume", "icons/speak", shown("Voice"), _VOLUMES),
            ("effects_volume", "icons/music", shown("Sounds"), _VOLUMES),
            ("speed", "icons/fast", shown("Speed"), _SPEEDS),
            ("reduced_motion", "icons/motion", shown("Motion"), [(False, shown("Lively")), (True, shown("Reduced"))]),
            (
                "undo_any_depth",
                "icons/undo",
                spoken("Undo"),
                [(False, shown("To the last roll")), (True, shown("Any number of moves"))],
            ),
        ]

    def _languages(self) -> Options:
        words = self.services.words
        return [(language, words.own_name(language)) for language in words.languages]

    def _lines(self) -> list[tuple[FRect, FRect]]:
        """The room for each setting's name, and for its values."""
        page, tall = self.viewport.page, self.viewport.tall
        area = FRect(page.x + 22, page.y + 94, page.w - 44, 830 if tall else 436)
        lines = grid(area, 1, len(self._rows()), 8)
        if tall:
            return [(line.move_to(h=48), line.move_to(h=line.h - 52, bottom=line.bottom)) for line in lines]
        return [(line.move_to(w=270), line.move_to(w=line.w - 280, right=line.right)) for line in lines]

    def targets(self) -> list[Target]:
        services, page = self.services, self.viewport.page
        targets = []
        for (setting, _, _, options), (_, room) in zip(self._rows(), self._lines(), strict=True):
            now = services.words.language if setting == "language" else getattr(services.settings, setting)
            for (value, text), rect in zip(options, grid(room, len(options), 1, 10), strict=True):
                act = partial(self._change, setting, value)
                targets.append(text_button(f"{setting} {value}", rect, text, act, size=24, chosen=value == now))
        actions: list[tuple[str, str, Line, Callable[[], object]]] = [
            ("levels folder", "icons/pencil", shown("Levels folder"), partial(self._open, services.library.folder)),
            ("user folder", "icons/folder", shown("Games and voices"), partial(self._open, services.home)),
            ("delete games", "icons/bin", shown("Delete games"), partial(self.go.to, routes.Shelf(deleting=True))),
        ]
        *places, last = grid(FRect(page.x + 22, page.bottom - 184, page.w - 44, 104), 4, 1, 12)
        targets += [
            button(key, rect, picture, act, label, captioned=True)
            for (key, picture, label, act), rect in zip(actions, places, strict=True)
        ]
        return [
            *targets,
            button("quit", last, "icons/quit", self.go.quit, shown("Quit"), colour=RED_LIGHT, captioned=True),
        ]

    def _change(self, setting: str, value: object) -> None:
        self.services.preferences.change(**{setting: value})
        if setting in ("language", "voice_volume"):
            self.services.voice.interrupt(spoken("Hello!"))

    def _open(self, folder: Path) -> None:
        try:
            folders.open_folder(folder)
        except OSError as error:
            self.services.notices.warn(
                shown("The folder {folder} can't be opened ({cause}).", folder=folder, cause=error.strerror)
            )

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        page = self.viewport.page
        plates.panel(canvas, page.move_to(h=page.h - 40, bottom=page.bottom + 6).inflate(16, 0), PURPLE)
        heading(canvas, page, "icons/settings", spoken("For grown-ups"))
        for (_, picture, name, _), (room, _) in zip(self._rows(), self._lines(), strict=True):
            canvas.sprite(picture, (room.left + 28, room.centery), 46)
            canvas.text(name, (room.left + 66, room.centery), 28, room.w - 70, align=0)
        canvas.text(_CREDITS, (page.centerx, page.bottom - 46), 17, page.w - 60, rows=3 if self.viewport.tall else 2)
