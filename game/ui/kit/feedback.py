"""The ways in which the program answers: a sound, a spoken line, a notice."""

from dataclasses import dataclass

from game.ui.kit.notices import Notices
from game.ui.kit.sound.speaker import Speaker
from game.ui.kit.sound.voice import Voice
from game.ui.kit.text.words import Line


@dataclass(frozen=True)
class Feedback:
    speaker: Speaker
    voice: Voice
    notices: Notices

    def tell(self, line: Line, picture: str, seconds: float = 3.5) -> None:
        """Says something, and shows it too."""
        self.notices.show(line, picture, seconds)
        self.voice.interrupt(line)
