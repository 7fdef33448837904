"""The window's dealings with files: retries, changed levels, dropped files, and what has to be said about them."""

from functools import partial
from os.path import realpath
from pathlib import Path

import pygame
from pygame import Event

from game.files import sweep_drafts
from game.levels.watcher import Watcher
from game.storage.saver import Work
from game.ui.app.dropped_files import DroppedFiles
from game.ui.kit.notices import Notice
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.text.words import Line, spoken
from game.ui.scenes.file_messages import about_family, about_settings, about_unsaved
from game.ui.scenes.level_news import new_warning
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services


class Keeper:
    def __init__(self, go: Router, scenes: SceneManager, services: Services) -> None:
        self._go = go
        self._scenes = scenes
        self._services = services
        self.dropped = DroppedFiles(go, scenes, services)
        self._watcher: Watcher | None = None
        self._has_settled_in = False
        self._minimised: pygame.Window | None = None
        self._unsaved: set[Work] = set()
        self._unsaved_notice: Notice | None = None
        self._untold: list[Line] = []

    def handle(self, event: Event) -> bool:
        """True if the event was for the keeper."""
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = getattr(event, "window", None) if event.type == pygame.WINDOWMINIMIZED else None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._go.quit()
            if self._minimised and self._services.saver.unsaved:
                self._minimised.restore()  # It was closed from the task bar, and the question must be seen.
                self._minimised.focus()
        elif event.type == pygame.DROPFILE:
            self.dropped.take(Path(event.file))
        else:
            return False
        return True

    def update(self, seconds: float) -> bool:
        """Call it every frame, also at rest and minimised. True if there is something new to show."""
        self._services.saver.update(seconds)
        news = [
            self.dropped.update(seconds),
            self._follow_levels(seconds),
            self._follow_unsaved(),
            self._tell_the_untold(),
        ]
        return any(news)

    def _follow_levels(self, seconds: float) -> bool:
        if not seconds:
            return False  # Nothing is read before the first frame is on screen.
        library = self._services.library
        self._watcher = self._watcher or Watcher(library)
        was_ready = library.ready
        changed = self._watcher.update(seconds)
        if changed and was_ready:
            self._go.levels_changed()
        if library.ready and not self._has_settled_in:
            self._settle_in()
        return changed

    def _settle_in(self) -> None:
        """Once, when the levels have been read."""
        self._has_settled_in = True
        services = self._services
        if warning := new_warning(services):
            self._untold.append(warning)
        folders = [services.home, services.records.folder, services.library.folder]
        folders += [services.people.folder(person.id) for person in services.people.family.people]
        own_levels = [path for path in services.library.files if path != services.library.shipped]
        files = [services.preferences.path, services.people.path, *own_levels]
        services.saver.write("sweeping", partial(_sweep, folders, files, services.library.leftovers()))

    def _follow_unsaved(self) -> bool:
        """The sign is in the bar. A notice says when it comes and when it goes."""
        unsaved = self._services.saver.unsaved
        notices = self._services.notices
        before = self._unsaved
        self._unsaved = {item.work for item in unsaved}
        for item in unsaved:
            is_minor = item.work == "settings" and len(unsaved) > 1  # The other notice says more.
            if item.work not in before and not is_minor:
                notices.warn(about_unsaved(item))
                self._unsaved_notice = notices.current
        if before and not unsaved:
            if notices.current is self._unsaved_notice:
                notices.current = None
            if not self._services.saver.has_given_up:
                notices.show(spoken("Everything is saved again."), "icons/save", seconds=3.5)
        return self._unsaved != before

    def _tell_the_untold(self) -> bool:
        """One at a time, and never over another warning or a dialog."""
        preferences = self._services.preferences
        notices = self._services.notices
        trouble = preferences.take_trouble()
        if trouble:
            self._untold.append(about_settings(trouble, preferences.path))
        if self._has_settled_in and (trouble := self._services.people.take_trouble()):
            self._untold.append(about_family(trouble, self._services.people.path))
        if self._has_settled_in and (found := self._services.progress.take_trouble()):
            self._untold.append(about_family(*found))
        if not self._untold or self._scenes.top.overlay or (notices.current and notices.current.urgent):
            return False
        notices.warn(self._untold.pop(0))
        return True


def _sweep(folders: list[Path], files: list[Path], leftovers: list[Path]) -> None:
    """A file's draft lies beside it, or beside its target if it is a link."""
    for folder in {*folders, *(Path(realpath(file)).parent for file in files)}:
        sweep_drafts(folder)
    if leftovers:
        from shutil import rmtree  # Not before the menu's first frame.

        for folder in leftovers:
            rmtree(folder, ignore_errors=True)
