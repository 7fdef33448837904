"""A clip for everything that happens on the ramp."""

from collections.abc import Callable
from typing import Any

from game.rules import events as both
from game.rules.doodle import events as ramp
from game.ui.doodle.clips import dice, doodlers, falls, strips, tiles, turns
from game.ui.doodle.clips.context import ClipContext
from game.ui.kit.motion.timeline import Clip

CLIPS: dict[type[both.Event], Callable[[ClipContext, Any], Clip]] = {
    both.Rolled: dice.rolled,
    both.Stopped: turns.stopped,
    both.TurnBegan: turns.turn_began,
    both.Won: turns.won,
    both.Lost: turns.lost,
    ramp.Spent: dice.spent,
    ramp.Hopped: doodlers.hopped,
    ramp.Bumped: doodlers.bumped,
    ramp.Shot: doodlers.shot,
    ramp.Fell: falls.fell,
    ramp.Swallowed: falls.swallowed,
    ramp.Shielded: falls.shielded,
    ramp.Took: tiles.took,
    ramp.Turned: tiles.turned,
    ramp.Used: tiles.used,
    ramp.Discarded: tiles.discarded,
    ramp.Drew: tiles.drew,
    ramp.Shifted: strips.shifted,
    ramp.Removed: strips.removed,
}
