"""Turns the mouse, a finger and the keyboard into choices of a scene's targets, the way a child means them."""

import math
from itertools import pairwise

import pygame
from pygame import Event, Vector2

from game.ui.kit.controls import hand
from game.ui.kit.controls.aim import neighbour, target_at
from game.ui.kit.controls.field import Typing
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.timeline import arc
from game.ui.kit.notices import tip
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.scene import Scene

DOUBLE_CLICK, DOUBLE_PRESS = 0.5, 0.35
_SAME_SPOT = 40
_HAND_AFTER = 5.0
_READ_AFTER = 0.5
_TIP_UNTIL = 4.0
_SHRUG, _CROSSED_OUT = 0.45, 2.0
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_CHOOSE = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Input:
    def __init__(self, feedback: Feedback) -> None:
        self._feedback = feedback
        self._clock = 0.0
        self._pointer: Vector2 | None = None
        self._focus: str | None = None
        """None while the mouse is in use."""
        self._last_click = (-math.inf, Vector2())
        self._last_key = -math.inf
        self._missed = False
        self._touched = ("", -math.inf, True)
        """The last target that was chosen or refused: its key, when, and whether it worked."""
        self._waiting = 0.0
        self._hot_for = 0.0
        self.hot = ""

    def handle(self, event: Event, scene: Scene, scale: float) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = None if getattr(event, "touch", False) else Vector2(event.pos) / scale
            self._focus = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            # Acting on the press is what lets a click slide.
            self._click(scene, Vector2(event.pos) / scale)
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and scene.typing:
            self._type(scene, scene.typing, event)
        elif event.type == pygame.KEYDOWN:
            self._key(scene, event)

    def _type(self, scene: Scene, typing: Typing, event: Event) -> None:
        """The focus stays on a field that is left, so that a stray space cannot start the game."""
        self._waiting = 0
        if typing.take(event):
            return
        scene.typing, self._focus = None, typing.key
        if event.key != pygame.K_TAB:
            return
        fields = [target for target in scene.all_targets() if target.is_field]
        for field, following in pairwise(fields[::-1] if event.mod & pygame.KMOD_SHIFT else fields):
            if field.key == typing.key:
                self._focus = following.key
                self._choose(scene, following)

    def _click(self, scene: Scene, point: Vector2) -> None:
        when, where = self._last_click
        if self._clock - when < DOUBLE_CLICK and point.distance_to(where) < _SAME_SPOT:
            return
        target = target_at(scene.all_targets(), point)
        self._last_click, self._focus = (self._clock, point), None
        self._missed = not (scene.busy or (target and target.act))
        self._choose(scene, target)

    def _key(self, scene: Scene, event: Event) -> None:
        targets = [target for target in scene.all_targets() if target.act]
        focused = self._focused(targets, scene)
        if event.key == pygame.K_ESCAPE:
            scene.back()
        elif event.key in _CHOOSE:
            if self._clock - self._last_key < DOUBLE_PRESS:
                return
            self._last_key = self._clock
            self._focus = focused.key if focused else self._focus or ""
            self._choose(scene, focused)
        elif targets and (event.key == pygame.K_TAB or event.key in _ARROWS):
            self._last_key = -math.inf
            if focused is None or self._focus is None:
                self._focus = (focused or targets[0]).key
            elif event.key == pygame.K_TAB:
                step = -1 if event.mod & pygame.KMOD_SHIFT else 1
                self._focus = targets[(targets.index(focused) + step) % len(targets)].key
            else:
                self._focus = neighbour(targets, focused, Vector2(_ARROWS[event.key])).key

    def _focused(self, targets: list[Target], scene: Scene) -> Target | None:
        """When the focused target goes away, the focus moves to the suggested one, and never by itself to the bar."""
        usable = [target for target in targets if target.act]
        fallbacks = [] if scene.busy else [t for t in usable if t.suggested] + [t for t in usable if not t.in_bar]
        return next((target for target in usable if target.key == self._focus), fallbacks[0] if fallbacks else None)

    def _choose(self, scene: Scene, target: Target | None) -> None:
        scene.typing = None
        if scene.busy and not (target and target.in_bar):
            scene.hurry()
        elif target and target.act:
            self._waiting, self._touched = 0, (target.key, self._clock, True)
            self._hot_for = _TIP_UNTIL  # Whoever has clicked needs no name for it.
            self._feedback.speaker.play("click")
            target.act()
        else:
            # Whoever clicks the wrong thing is shown the right one at once.
            self._waiting = _HAND_AFTER
            if target:
                self._touched = (target.key, self._clock, False)
                self._feedback.speaker.play("nope")
            if target and target.why_not:
                self._feedback.tell(target.why_not, "props/owl")

    def update(self, seconds: float, scene: Scene, targets: list[Target]) -> None:
        self._clock += seconds
        self._waiting = 0 if scene.busy else self._waiting + seconds
        if self._focus is not None:
            hot = self._focused(targets, scene)
        else:
            hot = target_at(targets, self._pointer) if self._pointer else None
        key = hot.key if hot and hot.act else ""
        before = self._hot_for if key == self.hot else 0
        self.hot, self._hot_for = key, before + seconds
        if key and hot and hot.label and before < _READ_AFTER <= self._hot_for:
            self._feedback.voice.read_out(hot.label)

    def look(self, target: Target) -> Look:
        key, when, worked = self._touched
        age = self._clock - when
        if key != target.key or age > 0.35:
            return Look(target.key == self.hot)
        nudge = (0.0, 7 * (1 - age / 0.35)) if worked else (7 * math.sin(age * 27), 0.0)
        return Look(target.key == self.hot, nudge)

    def draw(self, canvas: Canvas, scene: Scene, targets: list[Target]) -> None:
        for target in targets:
            if self._focus is not None and target.key == self.hot:
                plates.ring(canvas, target.rect)
            if target.key == self.hot and target.wordless and target.label and _READ_AFTER < self._hot_for < _TIP_UNTIL:
                tip(canvas, target.rect, target.label)
        key, when, worked = self._touched
        if not worked and (share := (self._clock - when) / _CROSSED_OUT) < 1:
            # A button shakes. What is part of the board gets a cross, so that the hand is not taken to mean it.
            for target in targets:
                if target.key == key and not target.paint:
                    canvas.put(canvas.art("icons/no", 44), target.rect.center, zoom=min(1, 4 * arc(share)))
        when, where = self._last_click
        if self._missed and self._clock - when < _SHRUG:
            share = (self._clock - when) / _SHRUG
            canvas.put(canvas.art("props/puff", 70), where - (0, 24 * share), zoom=arc(share))
        age = self._waiting if scene.insists else self._waiting - _HAND_AFTER
        if age > 0:
            for target in targets:
                if target.suggested:
                    hand.point_at(canvas, target.rect, age)
