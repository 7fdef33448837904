"""The sign in the button bar for as long as anything is unsaved. Choosing it tells why, and tries again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ui.kit.controls.buttons import card
from game.ui.kit.controls.target import Look, Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import ORANGE, WHITE
from game.ui.kit.text.words import spoken
from game.ui.kit.viewport import Viewport, box
from game.ui.scenes.bar import bar_button
from game.ui.scenes.file_messages import about_unsaved
from game.ui.scenes.services import Services

_NOT_SAVED = spoken("Not saved")
_TAG_HEIGHT = 25
_TAG_MARGIN = 6
_WIDEST_WORDS = 130


def unsaved_sign(viewport: Viewport, services: Services, others: Sequence[Target]) -> list[Target]:
    """Empty while all is saved. No place in the bar is free on every screen, so it has two."""
    if not services.saver.unsaved:
        return []
    place = bar_button(viewport, "unsaved", None).rect
    if any(other.in_bar and other.rect.colliderect(place) for other in others):
        place = bar_button(viewport, "unsaved, further on", None).rect
    sign = card("unsaved", place, "unsaved", _face, partial(_explain, services), _NOT_SAVED, colour=ORANGE)
    return [replace(sign, in_bar=True, paint=partial(_paint, sign))]


def _paint(sign: Target, canvas: Canvas, look: Look) -> None:
    assert sign.paint
    sign.paint(canvas, look)
    letters = canvas.letters(_NOT_SAVED, size=14, width=_WIDEST_WORDS)
    tag = box(sign.rect.midbottom, (letters.width / canvas.scale + 2 * _TAG_MARGIN, _TAG_HEIGHT))
    tag.clamp_ip(canvas.rect.inflate(-_TAG_MARGIN, 0))
    plates.plate(canvas, tag, WHITE, radius=10)
    canvas.put(letters, (tag.centerx, tag.centery - 1))


def _face(canvas: Canvas, area: FRect) -> None:
    canvas.sprite("icons/unsaved", (area.centerx, area.centery - 7), area.w * 0.7)


def _explain(services: Services) -> None:
    for unsaved in services.saver.unsaved[:1]:
        services.notices.warn(about_unsaved(unsaved))
    services.voice.interrupt(spoken("Something can't be saved. Please tell a grown-up."))
    services.saver.catch_up()
