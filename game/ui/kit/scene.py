"""What the scene manager and the input need of a screen."""

from abc import ABC, abstractmethod
from copy import copy
from enum import Enum, auto

from pygame import FRect

from game.ui.kit.controls.target import Target
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line
from game.ui.kit.viewport import Viewport


class Opens(Enum):
    """What becomes of the scenes that are open already."""

    ALONE = auto()
    """They are all left."""
    ABOVE_HOME = auto()
    """A scene that `is_a_home` stays below, and the others are left."""
    ON_TOP = auto()
    """They stay below, unseen."""
    AS_OVERLAY = auto()
    """They stay below, and show through, dimmed and paused."""


class Scene(ABC):
    """Making a scene changes nothing else, since one may be made only to have its pictures ready. See `entered`."""

    opens = Opens.ALONE
    is_a_home = False
    """Whether the home button of a scene on top of it leads back here, and not to the menu."""
    music = "menu"
    """The piece that plays. Empty is silence."""
    greeting: Line | None = None
    """What the voice says when the scene opens."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.typing: Typing | None = None

    @property
    def overlay(self) -> bool:
        return self.opens is Opens.AS_OVERLAY

    def entered(self) -> None:
        """The scene has been opened."""

    def left(self) -> None:
        """The scene has been closed for good."""

    def resized(self) -> None:
        """`viewport` has changed."""

    def laid_out_for(self, viewport: Viewport) -> "Scene":
        """A copy for another size, which is only ever drawn unseen. This scene must stay as it is."""
        twin = copy(self)
        twin.viewport = viewport
        twin.resized()
        return twin

    def levels_changed(self) -> None:
        """A levels file has been saved, added or removed."""

    def update(self, seconds: float) -> None:
        """Called for the top scene only."""

    @abstractmethod
    def targets(self) -> list[Target]:
        """What can be chosen now, the topmost last. They are painted after `draw`."""

    def all_targets(self) -> list[Target]:
        """With the buttons that every screen has."""
        return self.targets()

    @abstractmethod
    def draw(self, canvas: Canvas, hot: str) -> None:
        """`hot` is the key of the target that is pointed at."""

    def draw_over(self, canvas: Canvas) -> None:
        """What belongs on top of the targets."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """What nothing may hide, not even a notice or the pointing hand."""

    def warm_up(self, canvas: Canvas) -> None:
        """Renders pictures that the first frame does not show, so that no later frame has to wait for them."""

    @property
    def busy(self) -> bool:
        """While a clip plays or a computer moves, a click only hurries it."""
        return False

    @property
    def keeps_awake(self) -> bool:
        """Whether something goes on by itself, so that the window must not come to rest."""
        return self.busy

    def hurry(self) -> None:
        """A click while the scene is busy."""

    @abstractmethod
    def back(self) -> None:
        """Escape."""

    @property
    def insists(self) -> bool:
        """Whether the hand points at once, and not only after a wait."""
        return False

    @property
    def notice_area(self) -> FRect:
        """Notices hang from the top of this."""
        return self.viewport.stage
