"""What a game brings to the concert: eight singers, one for each note of the scale."""

from abc import ABC, abstractmethod

from pygame import Surface, Vector2

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.text.words import Line


class Band(ABC):
    invitation: Line
    """Said when the tune is over, and the child may play."""

    @abstractmethod
    def sound(self, pitch: int, held: bool) -> str: ...

    @abstractmethod
    def paint_seat(self, canvas: Canvas, index: int, foot: Vector2, width: float) -> None:
        """What a singer sits on."""

    @abstractmethod
    def singer(self, canvas: Canvas, index: int, singing: bool, size: float) -> Surface:
        """An image with the singer's feet at its lower edge."""
