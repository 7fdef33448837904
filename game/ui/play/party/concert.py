"""The band sings a tune, and can be played like an instrument, during the tune and for ever after."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ui.kit.controls import hand
from game.ui.kit.controls.target import Target, toy
from game.ui.kit.feedback import Feedback
from game.ui.kit.motion.effects import Effects
from game.ui.kit.motion.timeline import arc
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import WHITE, YELLOW_LIGHT
from game.ui.kit.sound.tunes import SCALE, TUNES, Note, Performance, read_tune
from game.ui.play.party.band import Band

PITCHES = SCALE[3:11]
"""From do to do."""

_NUMBER_KEYS = range(pygame.K_1, pygame.K_9)
_LETTER_KEYS = [ord(letter) for letter in "asdfghjk"]
_OCTAVE = 12
_SHORTEST_SONG = 0.32
"""The seconds for which a singer is seen to sing."""
_INVITING = 7.0

# These are shares of a singer's place.
_FEET_DOWN = 0.7
_SINGER = 0.8
_JUMP = 0.16


class Concert:
    def __init__(self, band: Band, feedback: Feedback, effects: Effects, number: int) -> None:
        """`number` picks the first tune."""
        self._band = band
        self._feedback = feedback
        self._effects = effects
        self._next_tune = number
        self._performance: Performance | None = None
        self._clock = 0.0
        self._sang_at = [-math.inf] * len(PITCHES)
        self._sings_for = [_SHORTEST_SONG] * len(PITCHES)
        self._soloist = 0
        self._invited_at = -math.inf
        self._played_at = -math.inf

    @property
    def singing(self) -> bool:
        return self._performance is not None

    @property
    def left_alone(self) -> bool:
        """Nobody is making music, or being invited to."""
        return self._clock - max(self._played_at, self._invited_at) > _INVITING

    @property
    def beat(self) -> float:
        """Rises from 0 to 1 and falls again with each beat of the tune, for whoever dances to it."""
        if self._performance is None:
            return 0
        tune = self._performance.tune
        return arc(max(0, self._performance.time - tune.first_beat) / tune.beat % 1)

    def start_or_stop(self) -> None:
        """Each start brings the next tune."""
        if self._performance:
            self._performance = None
        else:
            tune = read_tune(TUNES[self._next_tune % len(TUNES)])
            self._next_tune += 1
            self._performance = Performance(self._feedback.speaker, tune)
            if self._played_at < 0:
                self._invited_at = self._clock  # The hand points, but the voice would drown the tune.

    def update(self, seconds: float, places: Sequence[FRect]) -> None:
        self._clock += seconds
        performance = self._performance
        if performance is None:
            return
        for note in performance.update(seconds):
            self._perform(note, performance.tune.notes, places)
        if performance.over:
            self.start_or_stop()
            if self._played_at < 0:
                self._invited_at = self._clock
                self._feedback.voice.say(self._band.invitation)

    def _perform(self, note: Note, notes: Sequence[Note], places: Sequence[FRect]) -> None:
        self._sing(singer_of(note.pitch), places, note.pitch, note.seconds)
        ends_a_line = not any(other.phrase == note.phrase and other.start > note.start for other in notes)
        if ends_a_line:
            # Everyone joins in.
            self._sang_at = [self._clock] * len(PITCHES)
            self._sings_for = [max(_SHORTEST_SONG, note.seconds * 0.9)] * len(PITCHES)

    def _sing(self, index: int, places: Sequence[FRect], pitch: int, seconds: float) -> None:
        pan = 0.6 * (2 * index / (len(PITCHES) - 1) - 1)
        self._feedback.speaker.play(self._band.sound(pitch, held=seconds >= 0.75), pan=pan)
        self._soloist = index
        self._sang_at[index] = self._clock
        self._sings_for[index] = max(_SHORTEST_SONG, seconds * 0.8)
        self._effects.decorate(1.3, partial(_draw_note, Vector2(places[index].midtop), index))

    def targets(self, places: Sequence[FRect]) -> list[Target]:
        def play(index: int, point: Vector2) -> None:
            self._played_at = self._clock
            self._invited_at = -math.inf
            self._sing(index, places, PITCHES[index], 0)

        targets = []
        for index, place in enumerate(places):
            target = toy(f"singer {index}", place, partial(play, index))
            target.keys = (_NUMBER_KEYS[index], _LETTER_KEYS[index])
            targets.append(target)
        return targets

    def paint_seats(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        for index, place in enumerate(places):
            self._band.paint_seat(canvas, index, _foot(place), place.w)
            plates.badge(canvas, str(index + 1), (place.centerx, place.bottom - 14), 30, WHITE)

    def draw(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        for index, place in enumerate(places):
            share = (self._clock - self._sang_at[index]) / self._sings_for[index]
            singing = share < 1
            lift = 4 * self.beat * canvas.life
            if singing and index == self._soloist:
                glow = canvas.haze((place.w, place.w), YELLOW_LIGHT, opacity=0.8, core=0.5)
                canvas.put(glow, place.center, alpha=1 - share * share)
            if singing:
                lift = place.w * _JUMP * arc(share) * canvas.life
            image = self._band.singer(canvas, index, singing, round(place.w * _SINGER))
            canvas.put(image, _foot(place) - (0, lift), anchor=(0.5, 0.95))
        invited_for = self._clock - self._invited_at
        if invited_for < _INVITING:
            hand.point_at(canvas, places[2], invited_for)

    def warm_up(self, canvas: Canvas, places: Sequence[FRect]) -> None:
        for index, place in enumerate(places):
            self._band.singer(canvas, index, True, round(place.w * _SINGER))


def singer_of(pitch: int) -> int:
    """A note beyond the scale goes to whoever has it in another octave."""
    while pitch < PITCHES[0]:
        pitch += _OCTAVE
    while pitch > PITCHES[-1]:
        pitch -= _OCTAVE
    return min(range(len(PITCHES)), key=lambda index: abs(PITCHES[index] - pitch))


def _foot(place: FRect) -> Vector2:
    return Vector2(place.centerx, place.top + place.h * _FEET_DOWN)


def _draw_note(start: Vector2, index: int, canvas: Canvas, t: float) -> None:
    drift = Vector2(16 * math.sin(t * 6 + index), -110 * t)
    canvas.put(canvas.art("icons/music", 40), start + drift, alpha=2 - 2 * t)
