"""A clip for everything that happens on the pond."""

from collections.abc import Callable
from typing import Any

from game.rules import events as both
from game.rules.quack import events as pond
from game.ui.kit.motion.timeline import Clip
from game.ui.quack.clips import errands, turns
from game.ui.quack.clips.context import ClipContext

CLIPS: dict[type[both.Event], Callable[[ClipContext, Any], Clip]] = {
    both.Rolled: turns.rolled,
    both.Stopped: turns.stopped,
    both.TurnBegan: turns.turn_began,
    both.Won: turns.won,
    pond.Placed: errands.placed,
    pond.Dived: errands.dived,
    pond.TookBack: errands.took_back,
    pond.Cleared: errands.cleared,
}
