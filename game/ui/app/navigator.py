"""Takes the scenes' routes, and has the scene manager show what lies at their end."""

from game.ui.app import late
from game.ui.kit.scene import Opens, Scene
from game.ui.kit.scene_manager import SceneManager
from game.ui.kit.viewport import Viewport
from game.ui.scenes import routes
from game.ui.scenes.dialogs import UnsavedDialog
from game.ui.scenes.level_news import LevelNews
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.routes import Route
from game.ui.scenes.services import Services


class Navigator:
    def __init__(self, scenes: SceneManager, services: Services) -> None:
        self._scenes = scenes
        self._services = services
        self._level_news = LevelNews(services)
        self.running = True

    @property
    def viewport(self) -> Viewport:
        return self._scenes.viewport

    def to(self, route: Route) -> None:
        scene = self._scene_for(route)
        if scene.opens in (Opens.ALONE, Opens.ABOVE_HOME):
            self._drop_remarks()
        self._scenes.open(scene)
        if scene.greeting:
            self._services.voice.interrupt(scene.greeting)

    def expect(self, route: Route) -> None:
        self._scenes.expect(self._scene_for(route))

    def back(self) -> None:
        self._services.notices.clear()
        self._scenes.close_top()

    def home(self) -> None:
        bottom = self._scenes.stack[0]
        if bottom.is_a_home and self._scenes.top is not bottom:
            self._drop_remarks()
            self._scenes.close_above(bottom)
        else:
            self.to(routes.Menu())

    def quit(self) -> None:
        """Asks first if anything cannot be saved."""
        if self._services.saver.flush():
            self._stop()
        elif not isinstance(self._scenes.top, UnsavedDialog):
            self.to(routes.Unsaved(self._stop))

    def _stop(self) -> None:
        self.running = False

    def dissolve(self) -> None:
        self._scenes.dissolve.begin()

    def levels_changed(self) -> None:
        self._level_news.tell()
        for scene in self._scenes.stack:
            scene.levels_changed()

    def _scene_for(self, route: Route) -> Scene:
        if isinstance(route, routes.Menu):
            return MenuScene(self, self._services)
        return late.scene_for(route, self, self._services)

    def _drop_remarks(self) -> None:
        """They were about the scene that is being left."""
        self._services.notices.clear()
        self._services.voice.forget_waiting()
