"""What all our screens have in common: the services, the way to other screens, and the button bar."""

from functools import partial

from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.play.toys.playground import Playground
from game.ui.scenes import title_art
from game.ui.scenes.bar import bar_button
from game.ui.scenes.file_messages import about_problem
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.unsaved_sign import unsaved_sign


class BaseScene(Scene):
    def __init__(self, go: Router, services: Services) -> None:
        super().__init__(go.viewport)
        self.go = go
        self.services = services
        self.toys = Playground([], services.speaker)
        """A scene that has toys replaces this, and draws them."""

    def update_toys(self, seconds: float) -> None:
        self.toys.update(seconds, self.services.settings.reduced_motion)
        if problems := self.services.toybox.take_problems():
            self.services.notices.warn(about_problem(problems[0]))

    def draw(self, canvas: Canvas, hot: str) -> None:
        canvas.background("meadow", lambda sheet: sheet.cover(title_art.BACKDROP))

    def back(self) -> None:
        if self.overlay:
            self.go.back()
        else:
            self.go.home()

    def home_button(self) -> list[Target]:
        return [bar_button(self.viewport, "home", self.go.home)]

    def all_targets(self) -> list[Target]:
        sound_is_on = self.services.settings.sound
        switch_sound = partial(self.services.preferences.change, sound=not sound_is_on)
        targets = [
            *self.targets(),
            *self.home_button(),
            bar_button(self.viewport, "mute" if sound_is_on else "unmute", switch_sound),
            bar_button(self.viewport, "repeat", self.services.voice.repeat),
        ]
        return [*targets, *self.toys.targets(), *unsaved_sign(self.viewport, self.services, targets)]
