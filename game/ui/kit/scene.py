"""What every screen has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.kit.controls.bar import bar_button
from game.ui.kit.controls.field import Typing
from game.ui.kit.controls.target import Target
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line

if TYPE_CHECKING:
    from game.ui.app.navigator import Navigator


class Scene(ABC):
    overlay = False
    """Whether the scene below shows through, dimmed and paused."""
    is_a_home = False
    """Whether the home button of a scene on top of it leads back here, and not to the menu."""
    ambience = ""
    greeting: Line | None = None
    """What the voice says when the scene opens."""

    def __init__(self, go: Navigator) -> None:
        self.go = go
        self.services = go.services
        self.viewport = go.stage.viewport
        self.typing: Typing | None = None

    @abstractmethod
    def targets(self) -> list[Target]:
        """What can be chosen now, the topmost last. They are painted after `draw`."""

    def draw(self, canvas: Canvas, hot: str) -> None:
        """`hot` is the key of the target that is pointed at."""
        canvas.background("meadow", lambda sheet: sheet.cover("title/backdrop"))

    def draw_over(self, canvas: Canvas) -> None:
        """What belongs on top of the targets."""

    def update(self, seconds: float) -> None:
        """Called for the top scene only."""

    def resized(self) -> None:
        """`screen` has changed."""

    def levels_changed(self) -> None:
        """A levels file has been saved, added or removed."""

    @property
    def busy(self) -> bool:
        """While a clip plays or a computer moves, a click only hurries it."""
        return False

    def hurry(self) -> None:
        """A click while the scene is busy."""

    @property
    def insists(self) -> bool:
        """Whether the hand points at once, and not only after a wait."""
        return False

    @property
    def notice_area(self) -> FRect:
        """Notices hang from the top of this."""
        return self.viewport.stage

    def back(self) -> None:
        """Escape, and the home button."""
        if self.overlay:
            self.go.back()
        else:
            self.go.home()

    def home_button(self) -> list[Target]:
        return [bar_button(self.viewport, "home", self.go.home)]

    def all_targets(self) -> list[Target]:
        services, sound = self.services, self.services.settings.sound
        return [
            *self.targets(),
            *self.home_button(),
            bar_button(self.viewport, "mute" if sound else "unmute", lambda: services.change(sound=not sound)),
            bar_button(self.viewport, "repeat", services.voice.repeat),
        ]
