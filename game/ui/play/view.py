"""What a game adds to the shared controller: its board, its hit areas and its clips."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.bots.coach import Advice
from game.rules import Move
from game.rules.events import Event
from game.rules.moves import ROLL, STOP
from game.storage.record import Record
from game.ui.kit.controls.target import Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import Clip
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import Viewport
from game.ui.play.characters import Role
from game.ui.play.toys.playground import Playground

NOBODY_CAN_WIN = spoken("Nobody can win this game any more.")

_OWL_SAYS = {ROLL: spoken("I would roll."), STOP: spoken("I would stop here.")}
_TRY_THIS = spoken("Try this!")


@dataclass(frozen=True)
class Offer:
    """The moves that a person may choose from now, and what to call with the one that they choose."""

    moves: tuple[Move, ...]
    choose: Callable[[Move], None]


NO_OFFER = Offer((), lambda move: None)


@dataclass(frozen=True)
class Introduction:
    topic: str
    clip: Clip


class View(ABC):
    """It reads the match, and never changes it."""

    thinking_pause = 0.7
    """The seconds before a computer's move, at normal speed."""

    def __init__(self, record: Record, roles: Sequence[Role], feedback: Feedback) -> None:
        self.level = record.level
        self.match = record.match
        self.roles = roles
        self.feedback = feedback
        self.effects = Effects()
        self.toys = Playground([], feedback.speaker)
        """Those of the scenery. The scene places them, and `draw` draws them behind the pieces."""
        self.offer = NO_OFFER
        self.advice: Advice | None = None
        self.live = False
        """Whether people are playing. In a replay they only watch."""

    @abstractmethod
    def rebuild(self, viewport: Viewport) -> None:
        """Lays the board out, and shows the match as it stands."""

    @abstractmethod
    def opening(self, by_lot: bool) -> Clip:
        """Shows who starts."""

    @abstractmethod
    def clip(self, event: Event) -> Clip:
        """Changes what is shown by one event. It never looks at the match, which is already further on."""

    def introduction(self, event: Event) -> Introduction | None:
        """What follows the event's clip, the first time that the family meets its topic."""
        return None

    def advance(self, seconds: float) -> None:
        """Moves on whatever happens beside the clips, at their pace."""

    @property
    def waits_for_a_person(self) -> bool:
        """Whether a clip has paused, so that a person can act out a move that the match has already made."""
        return False

    @property
    def shows_the_way(self) -> bool:
        """Whether the hand helps that person at once, and not only after a wait."""
        return False

    def show_the_way(self) -> None:
        """That person has asked for help."""

    def present(self, offer: Offer) -> None:
        self.offer = offer
        self.advice = None

    def take_advice(self, advice: Advice) -> None:
        """Gives the owl's answer."""
        self.lead_to(advice.move)
        self.advice = advice
        self.feedback.tell(_OWL_SAYS.get(advice.move, _TRY_THIS), "props/owl", seconds=6)

    def take_guidance(self, advice: Advice) -> None:
        """In a guided game, the hand is about to point at this move."""
        self.lead_to(advice.move)

    @property
    def nobody_can_win(self) -> bool:
        return False

    def lead_to(self, move: Move) -> None:
        """Makes sure that one of the targets is this move, even if that takes picking dice or a tile first."""

    @abstractmethod
    def covered(self) -> list[FRect]:
        """Where there is no room for toys."""

    @abstractmethod
    def targets(self) -> list[Target]: ...

    @abstractmethod
    def draw(self, canvas: Canvas, hot: str) -> None: ...

    def draw_on_top(self, canvas: Canvas) -> None:
        """What nothing may hide: drawn after the notices and the pointing hand."""

    @abstractmethod
    def warm_up(self, canvas: Canvas) -> None:
        """Renders the images that clips will need."""

    @abstractmethod
    def draw_advice(self, canvas: Canvas, advice: Advice) -> None: ...

    @property
    @abstractmethod
    def notice_area(self) -> FRect: ...

    @property
    @abstractmethod
    def progress_area(self) -> FRect:
        """Room that a replay has to spare, since it needs no Roll button."""
