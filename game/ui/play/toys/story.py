"""What a toy does when it is touched: for each of its parts a list of steps, and so a pose at any time."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pygame.math import lerp, smoothstep

from game.ui.kit.motion.timeline import arc, ease_out

WHOLE_TOY = "all"
"""The name under which a story moves all parts together."""
EASES: dict[str, Callable[[float], float]] = {
    "smooth": lambda share: smoothstep(0, 1, share),
    "even": lambda share: share,
    "in": lambda share: share * share,
    "out": ease_out,
}
_TIDYING_SECONDS = 0.3


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    turn: float = 0
    """In degrees, clockwise."""
    size: float = 1
    wide: float = 1
    """Below 0 it is mirrored."""
    tall: float = 1
    show: float = 1

    def towards(self, goal: Mapping[str, float], share: float) -> "Pose":
        """A share below 0 leads away from the goal."""
        now = self._asdict()
        return self._replace(**{name: lerp(now[name], value, share, False) for name, value in goal.items()})


@dataclass(frozen=True)
class Step:
    start: float
    seconds: float
    goal: Mapping[str, float] = field(default_factory=dict)
    """New values for some fields of the pose."""
    ease: str = "smooth"
    hop: float = 0
    times: float = 0
    """How often it goes to the goal and back."""
    shakes: float = 0
    """How often it swings to the goal and as far to the other side."""
    becomes: str = ""
    sound: str = ""
    effect: str = ""

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def apply(self, pose: Pose, time: float) -> Pose:
        if time >= self.end:
            return pose if self.times or self.shakes else pose.towards(self.goal, 1)
        share = (time - self.start) / self.seconds
        if self.shakes:
            pose = pose.towards(self.goal, math.sin(share * self.shakes * math.tau))
        elif self.times:
            share = share * self.times % 1
            pose = pose.towards(self.goal, math.sin(share * math.pi) ** 2)
        else:
            pose = pose.towards(self.goal, EASES[self.ease](share))
        return pose._replace(y=pose.y - self.hop * arc(share))


@dataclass(frozen=True)
class Story:
    steps: Mapping[str, tuple[Step, ...]] = field(default_factory=dict)
    """By the name of the part."""
    every: int = 0
    """A story for every fifth touch has 5. Those with 0 take turns."""

    @cached_property
    def seconds(self) -> float:
        """The story's length, including the time that the parts take to return to rest."""
        return max((step.end for steps in self.steps.values() for step in steps), default=0) + _TIDYING_SECONDS

    def pose(self, part: str, at_rest: Pose, time: float) -> Pose:
        pose = at_rest
        for step in self._begun(part, time):
            pose = step.apply(pose, time)
        tidied = smoothstep(0, 1, 1 - (self.seconds - time) / _TIDYING_SECONDS)
        if at_rest.show == 0:
            return pose.towards({"show": 0}, tidied)
        whole_turns = round(pose.turn / 360) * 360
        return pose.towards(at_rest._replace(turn=whole_turns)._asdict(), tidied)

    def look(self, part: str, time: float) -> str:
        """The part or picture that is drawn in this part's place."""
        changes = [step.becomes for step in self._begun(part, time) if step.becomes]
        return changes[-1] if changes else part

    def beginning(self, since: float, until: float) -> Iterator[tuple[str, Step]]:
        for part, steps in self.steps.items():
            yield from ((part, step) for step in steps if since <= step.start < until)

    def _begun(self, part: str, time: float) -> list[Step]:
        return [step for step in self.steps.get(part, ()) if step.start <= time]
