"""The owl's question before a first game, with a way back for whoever clicked Play too soon."""

from game.ui.kit.controls.buttons import button
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import box
from game.ui.scenes.dialogs import Dialog


class TrailOffer(Dialog):
    def targets(self) -> list[Target]:
        corner = box((self._sheet.right - 44, self._sheet.top + 12), 72)
        return [*super().targets(), button("close", corner, "icons/no", self.go.back, spoken("Back"))]
