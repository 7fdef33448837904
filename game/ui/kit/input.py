"""Turns the mouse, fingers and the keyboard into choices of a scene's targets, the way a child means them."""

import math
from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Event, Vector2

from game.ui.kit.controls import hand, hotkeys
from game.ui.kit.controls.aim import target_at
from game.ui.kit.controls.click_marks import ClickMarks
from game.ui.kit.controls.contacts import Contact, Contacts, Phase
from game.ui.kit.controls.dragging import Grip
from game.ui.kit.controls.focus import ARROWS, Focus
from game.ui.kit.controls.hover import Hover
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.controls.text_entry import TEXT_EVENTS, TextEntry
from game.ui.kit.controls.typed_text import Typing
from game.ui.kit.feedback import Feedback
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.viewport import Viewport

# Times are in seconds.
DOUBLE_CLICK = 0.5
DOUBLE_PRESS = 0.35
_HAND_AFTER = 5.0
_SAME_SPOT = 40
"""Two clicks that are further apart, in layout units, are no double click."""
_CHOOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class _Press(NamedTuple):
    time: float = -math.inf
    key: str = ""
    """Of the target that it was aimed at."""
    point: Vector2 = Vector2()


class Input:
    def __init__(self, feedback: Feedback) -> None:
        self._feedback = feedback
        self._contacts = Contacts()
        self._focus = Focus()
        self._hover = Hover(feedback.voice)
        self._marks = ClickMarks()
        self.text_entry = TextEntry()
        self._clock = 0.0
        self._mouse: Vector2 | None = None
        self._grips: dict[Hashable, Grip] = {}
        self._gripped_in: tuple[Scene, Viewport] | None = None
        self._last_click = _Press()
        self._last_key = _Press()
        self._idle_for = 0.0

    @property
    def hot(self) -> str:
        """The key of the target that is pointed at, or in focus."""
        return self._hover.key

    def handle(self, event: Event, scene: Scene) -> None:
        self._cancel_stale_drags(scene)
        if contact := self._contacts.read(event, scene.viewport):
            self._touch(scene, contact)
        elif event.type == pygame.WINDOWLEAVE:
            self._mouse = None
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._cancel_drags()
            self.text_entry.release_key()
        elif event.type == pygame.KEYUP:
            self.text_entry.release_key()
        elif event.type in TEXT_EVENTS and scene.typing:
            self._type(scene, scene.typing, event)
        elif event.type == pygame.KEYDOWN:
            self._key(scene, event)

    def _touch(self, scene: Scene, contact: Contact) -> None:
        grip = self._grips.get(contact.pointer)
        if contact.phase is Phase.DOWN:
            if grip:
                self._grips.pop(contact.pointer).cancel()  # A second mouse button, or a release that never came.
            self._press(scene, contact)
        elif contact.phase is Phase.MOVE:
            self._mouse = None if contact.is_finger else contact.point
            self._focus.key = None
            if grip:
                grip.move(contact.point, self._clock)
        elif grip:
            del self._grips[contact.pointer]
            self._release(scene, grip, contact.point)

    def _press(self, scene: Scene, contact: Contact) -> None:
        """Acting on the press is what lets a click slide. Only what can be dragged waits for the release."""
        point = contact.point
        target = target_at(scene.all_targets(), point, scene.busy)
        self._focus.key = None
        self.text_entry.release_key()
        if not (target and target.is_toy):
            same_spot = point.distance_to(self._last_click.point) < _SAME_SPOT
            if same_spot and self._is_double(self._last_click, DOUBLE_CLICK, target):
                if scene.typing and target and target.key == scene.typing.key:
                    scene.typing.select_word()
                return
            self._last_click = _Press(self._clock, target.key if target else "", point)
        if target and target.is_field and _is_live(target, scene):
            self._press_field(scene, target, contact)
        elif target and target.grab and _is_live(target, scene):
            if target.takes_many_fingers or all(grip.target.key != target.key for grip in self._grips.values()):
                self._grips[contact.pointer] = Grip(target, point, self._clock)
        else:
            self._choose(scene, target, point)

    def _press_field(self, scene: Scene, field: Target, contact: Contact) -> None:
        typing = scene.typing
        if typing is None or typing.key != field.key:
            # A closed field may show its text shrunk, or a stand-in, so the first click does not place the caret.
            self._choose(scene, field, contact.point)
            return
        scale = scene.viewport.scale
        selecting = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self.text_entry.point_at(typing, field.rect, scale, contact.point.x, selecting)
        grip = Grip(field, contact.point, self._clock)
        grip.drag = self.text_entry.selecting_drag(typing, field.rect, scale)
        self._grips[contact.pointer] = grip

    def _release(self, scene: Scene, grip: Grip, point: Vector2) -> None:
        if grip.drop(point, self._clock):
            self._idle_for = 0
            return
        # The scene may have moved on since the press.
        for target in scene.all_targets():
            if target.key == grip.target.key:
                self._choose(scene, target, grip.start)
                return

    def _is_double(self, last: _Press, within: float, target: Target | None) -> bool:
        if target and target.repeats and target.key == last.key:
            return False
        return self._clock - last.time < within

    def _cancel_stale_drags(self, scene: Scene) -> None:
        if self._gripped_in != (scene, scene.viewport):
            self._gripped_in = (scene, scene.viewport)
            self._mouse = None  # What has come to lie under a resting pointer has not been pointed at.
            self._cancel_drags()

    def _cancel_drags(self) -> None:
        while self._grips:
            _, grip = self._grips.popitem()
            grip.cancel()

    def _type(self, scene: Scene, typing: Typing, event: Event) -> None:
        self._idle_for = 0
        if not self.text_entry.leaves(typing, event):
            if not self.text_entry.take(typing, event):
                self._marks.refused(typing.key)
                self._feedback.speaker.play("nope")
            return
        self.text_entry.release_key()
        scene.typing = None
        # The focus stays on a field that is left, so that a stray space cannot start the game.
        self._focus.key = typing.key
        if event.key == pygame.K_TAB:
            self._open_next_field(scene, typing.key, backwards=bool(event.mod & pygame.KMOD_SHIFT))

    def _open_next_field(self, scene: Scene, key: str, backwards: bool) -> None:
        fields = [target for target in scene.all_targets() if target.is_field]
        if backwards:
            fields.reverse()
        for field, following in pairwise(fields):
            if field.key == key:
                self._focus.key = following.key
                self._choose(scene, following)

    def _key(self, scene: Scene, event: Event) -> None:
        if event.key == pygame.K_ESCAPE and self._grips:
            self._cancel_drags()
        elif event.key == pygame.K_ESCAPE:
            scene.back()
        elif event.key in _CHOOSING_KEYS:
            self._choose_focused(scene)
        elif event.key == pygame.K_TAB or event.key in ARROWS:
            self._last_key = _Press()
            self._focus.move(event, scene.all_targets(), scene.busy)
        elif target := hotkeys.target_for(scene.all_targets(), event):
            self._choose(scene, target)

    def _choose_focused(self, scene: Scene) -> None:
        focused = self._focus.target(scene.all_targets(), scene.busy)
        if self._is_double(self._last_key, DOUBLE_PRESS, focused):
            return
        self._focus.key = focused.key if focused else self._focus.key or ""
        self._last_key = _Press(self._clock, self._focus.key)
        self._choose(scene, focused)

    def _choose(self, scene: Scene, target: Target | None, point: Vector2 | None = None) -> None:
        """`point` is None for the keyboard."""
        scene.typing = None
        if target and target.is_toy:
            target.choose(point)
        elif scene.busy and not (target and target.in_bar):
            scene.hurry()
        elif target and target.act:
            self._idle_for = 0
            self._hover.skip_name()  # Whoever has clicked needs no name for it.
            self._marks.chosen(target.key)
            if not target.silent:
                self._feedback.speaker.play("click")
            target.choose(point)
            if scene.typing and point is None:
                scene.typing.select_all()
        else:
            self._refuse(target, point)

    def _refuse(self, target: Target | None, point: Vector2 | None) -> None:
        self._idle_for = _HAND_AFTER  # Whoever clicks the wrong thing is shown the right one at once.
        if point is not None:
            self._marks.missed(point)
        if target is None:
            return
        self._marks.refused(target.key)
        self._feedback.speaker.play("nope")
        if target.why_not:
            self._feedback.tell(target.why_not, "props/owl")

    def update(self, seconds: float, scene: Scene, targets: list[Target]) -> None:
        self._cancel_stale_drags(scene)
        self._clock += seconds
        self._marks.update(seconds)
        self._update_field(seconds, scene, targets)
        if scene.busy or any(grip.drag for grip in self._grips.values()):
            self._idle_for = 0
        else:
            self._idle_for += seconds
        self._hover.update(seconds, self._hot_target(scene, targets))

    def _update_field(self, seconds: float, scene: Scene, targets: list[Target]) -> None:
        for target in targets:
            if scene.typing and target.key == scene.typing.key:
                self.text_entry.update(seconds, scene.typing, target.rect, scene.viewport.scale)
                return
        self.text_entry.close()

    def _hot_target(self, scene: Scene, targets: list[Target]) -> Target | None:
        if self._focus.key is not None:
            return self._focus.target(targets, scene.busy)
        if self._mouse is None:
            return None
        target = target_at(targets, self._mouse, scene.busy)
        return target if target and target.act else None

    def look(self, target: Target) -> Look:
        return Look(target.key == self.hot, self._marks.nudge(target))

    def draw(self, canvas: Canvas, scene: Scene, targets: list[Target]) -> None:
        for target in targets:
            if target.key == self.hot:
                if self._focus.key is not None:
                    plates.ring(canvas, target.rect)
                self._hover.draw_name(canvas, target)
        self._marks.draw(canvas, targets)
        hand_age = self._idle_for if scene.insists else self._idle_for - _HAND_AFTER
        for target in targets:
            if target.is_toy or not target.suggested or hand_age <= 0:
                continue
            if target.finger is None:
                hand.point_at(canvas, target.rect, hand_age)
            else:
                hand.point_closely(canvas, target.finger, hand_age)


def _is_live(target: Target, scene: Scene) -> bool:
    return target.is_toy or target.in_bar or not scene.busy
