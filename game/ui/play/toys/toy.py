"""A toy as its files describe it, and how it is drawn at a moment of a story."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.viewport import box
from game.ui.play.toys.snapshot import with_print
from game.ui.play.toys.story import WHOLE_TOY, Pose, Story

_STILLS_TRIED = 17
_LARGEST_ZOOM = 5
_PHOTO_DETAIL = 3
_SHARP_UP_TO = 1.2
"""A part that grows beyond this is rendered at twice its size."""


class Part(NamedTuple):
    markup: str
    hidden: bool = False


@dataclass(frozen=True, eq=False)
class Toy:
    name: str
    box: FRect
    """The drawing's viewBox. Pivots, steps and the waterline are in its units."""
    parts: Mapping[str, Part]
    """From back to front. The other pictures that a part becomes are hidden parts too."""
    pivots: Mapping[str, Vector2]
    stays: frozenset[str]
    """The parts that do not move with the whole toy, and are not cut off at the waterline."""
    stories: tuple[Story, ...]
    waterline: float | None = None
    bob: float = 0
    blink: Story | None = None
    photo: str = ""
    """The artwork that a snapshot holds."""

    def story_for(self, touch: int) -> Story:
        """Touches count from 1."""
        special = [story for story in self.stories if story.every and touch % story.every == 0]
        if special:
            return max(special, key=lambda story: story.every)
        usual = [story for story in self.stories if not story.every]
        return usual[(touch - 1) % len(usual)]

    def telling_time(self, story: Story) -> float:
        """The moment that shows most of a story, for whoever has asked for less motion."""
        times = [story.seconds * step / _STILLS_TRIED for step in range(1, _STILLS_TRIED)]
        return max(times, key=lambda time: sum(self._news(story, part, time) for part in story.steps))

    def _news(self, story: Story, part: str, time: float) -> float:
        """How much a part shows that it does not show at rest. Being out of sight counts against it."""
        at_rest = self.rest_pose(part)
        pose = story.pose(part, at_rest, time)
        away = Vector2(pose.x, pose.y).length() / self.box.w
        is_sunk = self.waterline is not None and pose.y > self.box.h / 4
        if is_sunk or away > 1:
            return -1
        changed = 1 if story.look(part, time) != part else 0
        turned = abs(math.sin(math.radians(pose.turn / 2)))
        moved = min(1, away + turned + abs(pose.size - 1) + abs(pose.tall - 1))
        return pose.show * (changed + moved) + pose.show - at_rest.show

    def rest_pose(self, part: str) -> Pose:
        return Pose(show=0) if part in self.parts and self.parts[part].hidden else Pose()

    def pivot(self, part: str) -> Vector2:
        return self.pivots.get(part, Vector2(self.box.center))


@dataclass(frozen=True)
class Moment:
    """A toy in its place, at one time of a story."""

    toy: Toy
    rect: FRect
    story: Story
    time: float
    mirrored: bool = False

    @property
    def _scale(self) -> float:
        return self.rect.w / self.toy.box.w

    def draw(self, canvas: Canvas) -> None:
        clip_before = canvas.surface.get_clip()
        above_water = clip_before
        if self.toy.waterline is not None:
            waterline = self._on_screen(Vector2(0, self.toy.waterline)).y
            above_water = clip_before.clip(Rect(0, 0, canvas.size[0], max(0, waterline * canvas.scale)))
        try:
            for part in self.toy.parts:
                canvas.surface.set_clip(clip_before if part in self.toy.stays else above_water)
                self._draw_part(canvas, part)
        finally:
            canvas.surface.set_clip(clip_before)

    def pivot_on_screen(self, part: str) -> Vector2:
        return self._moved(part, self.toy.pivot(part))

    def _poses(self, part: str) -> list[tuple[Pose, Vector2]]:
        """The part's own pose, and then the whole toy's, each with its pivot."""
        poses = []
        if part != WHOLE_TOY:
            poses.append((self.story.pose(part, self.toy.rest_pose(part), self.time), self.toy.pivot(part)))
        if part not in self.toy.stays:
            poses.append((self.story.pose(WHOLE_TOY, Pose(), self.time), self.toy.pivot(WHOLE_TOY)))
        return poses

    def _moved(self, part: str, point: Vector2) -> Vector2:
        for pose, pivot in self._poses(part):
            stretched = Vector2((point.x - pivot.x) * pose.wide, (point.y - pivot.y) * pose.tall) * pose.size
            point = pivot + stretched.rotate(pose.turn) + (pose.x, pose.y)
        return self._on_screen(point)

    def _on_screen(self, point: Vector2) -> Vector2:
        from_middle = (point - self.toy.box.center) * self._scale
        if self.mirrored:
            from_middle.x = -from_middle.x
        return from_middle + self.rect.center

    def _draw_part(self, canvas: Canvas, part: str) -> None:
        wide = 1.0
        tall = 1.0
        turn = 0.0
        show = 1.0
        for pose, _ in self._poses(part):
            wide *= pose.wide * pose.size
            tall *= pose.tall * pose.size
            turn = pose.turn + (-turn if pose.wide < 0 else turn)
            show *= pose.show
        if show <= 0:
            return
        if self.mirrored:
            wide = -wide
            turn = -turn
        detail = 2 if max(abs(wide), tall) > _SHARP_UP_TO else 1
        if self.toy.photo and detail > 1:
            detail = _PHOTO_DETAIL
        image = self._image(canvas, self.story.look(part, self.time), detail)
        middle_in_pixels = image.get_offset() + Vector2(image.size) / 2
        pixels_per_unit = canvas.scale * self._scale * detail
        middle = self._moved(part, middle_in_pixels / pixels_per_unit + self.toy.box.topleft)
        zoom = (min(abs(wide), _LARGEST_ZOOM) / detail, min(tall, _LARGEST_ZOOM) / detail)
        if self.toy.photo and detail > 1:
            size = (image.width * zoom[0] / canvas.scale, image.height * zoom[1] / canvas.scale)
            middle = Vector2(box(middle, size).clamp(canvas.rect).center)
        canvas.put(image, middle, zoom=zoom, angle=-turn, alpha=show, flip=wide < 0)

    def _image(self, canvas: Canvas, part: str, detail: int) -> Surface:
        """Without its clear margins, since turning a small image is cheap."""
        markup = self.toy.parts[part].markup
        view = self.toy.box
        scale = self._scale * detail

        def render() -> Surface:
            scaled = f'<g transform="scale({scale}) translate({-view.x} {-view.y})">{markup}</g>'
            image = canvas.drawing(scaled, FRect((0, 0), Vector2(view.size) * scale))
            if self.toy.photo:
                image = with_print(canvas, image, self.toy.photo)
            return image.subsurface(image.get_bounding_rect())

        return canvas.kept(("toy part", markup, self.toy.photo, tuple(view), scale, canvas.scale), render)
