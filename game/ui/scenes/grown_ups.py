"""The grown-ups' corner: settings, folders, deleting and quitting."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
from game.ui.scenes.sheet import choice

_VOLUMES = [(volume, f"{volume} %") for volume in (0, 25, 50, 75, 100)]
_SPEEDS = list(zip(SPEEDS, (shown("Slow"), shown("Normal"), shown("Fast")), strict=True))
_CREDITS = shown(
    "An unofficial version of Doodle Jump (by Max Kirps, Ravensburger) and Quack (by Bruno Dolch, Haba). "
    "The voice is synthetic. The game collects nothing, and never goes online."
)
_MOTIONS = [(False, shown("Lively")), (True, shown("Reduced"))]
_OFF_AND_ON = [(False, shown("Off")), (True, shown("On"))]
_UNDO_DEPTHS = [(False, shown("To the last roll")), (True, shown("Any number of moves"))]

_MARGIN = 22
_SETTINGS_TOP = 94
_NAME_WIDTH = 214
_NAME_HEIGHT = 48
"""In a tall window, where the name stands above the values."""
_ACTIONS_HEIGHT = 104
_CREDITS_HEIGHT = 80


class _Setting(NamedTuple):
    field: str
    picture: str
    name: Line
    options: Sequence[tuple[object, Text]]


class _Row(NamedTuple):
    setting: _Setting
    name_area: FRect
    options_area: FRect


def show_folder(services: Services, folder: Path) -> bool:
    """Tells whether it worked."""
    try:
        folders.open_folder(folder)
    except OSError as error:
        services.notices.warn(
            shown("The folder {folder} can't be opened ({cause}).", folder=folder, cause=error.strerror)
        )
        return False
    return True


class GrownUpsScene(BaseScene):
    def __init__(self, go: Router, services: Services, route: routes.GrownUps) -> None:
        super().__init__(go, services)

    def _lines(self) -> list[list[_Setting]]:
        """Settings with few values share a line."""
        words = self.services.words
        languages = [(language, words.own_name(language)) for language in words.languages]
        return [
            [_Setting("language", "icons/globe", shown("Language"), languages)],
            [_Setting("voice_volume", "icons/speak", shown("Voice"), _VOLUMES)],
            [_Setting("effects_volume", "icons/sound-on", shown("Sounds"), _VOLUMES)],
            [_Setting("music_volume", "icons/music", shown("Music"), _VOLUMES)],
            [
                _Setting("speed", "icons/fast", shown("Speed"), _SPEEDS),
                _Setting("captions", "icons/captions", shown("Captions"), _OFF_AND_ON),
            ],
            [
                _Setting("reduced_motion", "icons/motion", shown("Motion"), _MOTIONS),
                _Setting("undo_any_depth", "icons/undo", spoken("Undo"), _UNDO_DEPTHS),
            ],
        ]

    def _rows(self) -> list[_Row]:
        inside = self.viewport.page.inflate(-2 * _MARGIN, 0)
        area = inside.move_to(y=inside.y + _SETTINGS_TOP, h=830 if self.viewport.tall else 436)
        lines = self._lines()
        rows = []
        for settings, line in zip(lines, grid(area, columns=1, rows=len(lines), gap=8), strict=True):
            for setting, cell in zip(settings, grid(line, len(settings), gap=16), strict=True):
                rows.append(self._row(setting, cell))
        return rows

    def _row(self, setting: _Setting, cell: FRect) -> _Row:
        if self.viewport.tall:
            below = cell.move_to(h=cell.h - _NAME_HEIGHT - 4, bottom=cell.bottom)
            return _Row(setting, cell.move_to(h=_NAME_HEIGHT), below)
        beside = cell.move_to(w=cell.w - _NAME_WIDTH, right=cell.right)
        return _Row(setting, cell.move_to(w=_NAME_WIDTH), beside)

    def targets(self) -> list[Target]:
        options = [target for row in self._rows() for target in self._option_buttons(row)]
        return [*options, *self._action_buttons()]

    def _option_buttons(self, row: _Row) -> list[Target]:
        field = row.setting.field
        options = row.setting.options
        # The stored language is empty while the system's is used.
        now = self.services.words.language if field == "language" else getattr(self.services.settings, field)
        targets = []
        for (value, text), rect in zip(options, grid(row.options_area, len(options), gap=10), strict=True):
            change = partial(self._change, field, value)
            targets.append(text_button(f"{field} {value}", rect, text, change, size=22, rows=2, chosen=value == now))
        return targets

    def _action_buttons(self) -> list[Target]:
        inside = self.viewport.page.inflate(-2 * _MARGIN, 0)
        area = inside.move_to(h=_ACTIONS_HEIGHT, bottom=inside.bottom - _CREDITS_HEIGHT)
        packs, levels, user, delete, last = grid(area, columns=5, gap=12)
        open_levels = partial(show_folder, self.services, self.services.library.folder)
        open_home = partial(show_folder, self.services, self.services.home)
        delete_games = partial(self.go.to, routes.Shelf(deleting=True))
        # In a tall window, a caption may need two rows.
        captioned = choice if self.viewport.tall else partial(button, captioned=True)
        return [
            captioned("packs", packs, "icons/packs", partial(self.go.to, routes.Packs()), spoken("Packs")),
            captioned("levels folder", levels, "icons/pencil", open_levels, shown("Levels folder")),
            captioned("user folder", user, "icons/folder", open_home, shown("Games and voices")),
            captioned("delete games", delete, "icons/bin", delete_games, shown("Delete games")),
            button("quit", last, "icons/quit", self.go.quit, shown("Quit"), colour=RED_LIGHT, captioned=True),
        ]

    def _change(self, field: str, value: object) -> None:
        self.services.preferences.change(**{field: value})
        if field in ("language", "voice_volume", "captions"):
            self.services.voice.interrupt(spoken("Hello!"))

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        page = self.viewport.page
        plates.panel(canvas, page.move_to(h=page.h - 40, bottom=page.bottom + 6).inflate(16, 0), PURPLE)
        heading(canvas, page, "icons/settings", spoken("For grown-ups"))
        for row in self._rows():
            area = row.name_area
            canvas.sprite(row.setting.picture, (area.left + 28, area.centery), width=46)
            canvas.text(row.setting.name, (area.left + 60, area.centery), size=25, width=area.w - 66, rows=2, align=0)
        credits_rows = 3 if self.viewport.tall else 2
        canvas.text(_CREDITS, (page.centerx, page.bottom - 46), size=17, width=page.w - 60, rows=credits_rows)
