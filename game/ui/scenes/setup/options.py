"""The set-up's lower row: the variant, the number of pieces, and who starts."""

from functools import partial

from pygame import FRect

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import PAPER_SHADE
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import box, grid, row_of
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.layout import Layout

_BUTTON_SIZE = (68, 68)
_BUTTONS_ABOVE_BOTTOM = 52
_TITLE_BELOW_TOP = 36
_TITLE_SIZE = 26
_TITLE_PICTURE_SIZE = 48


def option_targets(form: Form, layout: Layout) -> list[Target]:
    return [*_variants(form, layout.variants), *_counter(form, layout.counter), *_starters(form, layout.starters)]


def _variants(form: Form, panel: FRect) -> list[Target]:
    variants = form.game.variants
    places = grid(panel.inflate(-22, -28).move(0, -2), len(variants), gap=8)
    targets = []
    for (key, variant), rect in zip(variants.items(), places, strict=True):
        choose = partial(form.choose_variant, key)
        chosen = key == form.variant
        targets.append(button(key, rect, variant.picture, choose, variant.label, captioned=True, chosen=chosen))
    return targets


def _counter(form: Form, panel: FRect) -> list[Target]:
    pieces = form.game.piece_count
    if pieces is None:
        return []
    left, _, right = _button_places(3, panel, gap=8)
    fewer = partial(form.add_frogs, -1) if form.frogs > 1 else None
    more = partial(form.add_frogs, 1) if form.frogs < pieces.most else None
    return [
        repeating(button("fewer frogs", left, "icons/minus", fewer, pieces.fewer)),
        repeating(button("more frogs", right, "icons/plus", more, pieces.more)),
    ]


def _starters(form: Form, panel: FRect) -> list[Target]:
    def starter(key: str | None, rect: FRect, picture: str, label: Line) -> Target:
        return button(f"first {key}", rect, picture, partial(form.let_start, key), label, chosen=key == form.first)

    playing = [character for character in form.game.cover.characters if character.key in form.playing]
    by_luck, *places = _button_places(1 + len(playing), panel, gap=4)
    targets = [starter(None, by_luck, form.game.by_luck.picture, form.game.by_luck.label)]
    for character, rect in zip(playing, places, strict=True):
        targets.append(starter(character.key, rect, character.portrait, spoken("{name} starts", name=character.name)))
    return targets


def _button_places(count: int, panel: FRect, gap: float) -> list[FRect]:
    return row_of(count, (panel.centerx, panel.bottom - _BUTTONS_ABOVE_BOTTOM), _BUTTON_SIZE, gap)


def draw_option_panels(canvas: Canvas, form: Form, layout: Layout) -> None:
    plates.plate(canvas, layout.variants)
    _draw_panel(canvas, layout.starters, "icons/flag", shown("Who starts?"))
    if pieces := form.game.piece_count:
        _draw_panel(canvas, layout.counter, pieces.picture, pieces.title)
        well = box((layout.counter.centerx, layout.counter.bottom - _BUTTONS_ABOVE_BOTTOM - 1), (68, 60))
        plates.well(canvas, well, PAPER_SHADE)
        canvas.text(str(form.frogs), well.center, size=36)


def _draw_panel(canvas: Canvas, panel: FRect, picture: str, title: Line) -> None:
    """The picture and the title stand side by side, centred together."""
    plates.plate(canvas, panel)
    letters = canvas.letters(title, _TITLE_SIZE, width=panel.w - 90)
    title_x = panel.centerx + 26
    picture_x = title_x - letters.width / canvas.scale / 2 - 30
    canvas.put(letters, (title_x, panel.top + _TITLE_BELOW_TOP))
    canvas.sprite(picture, (picture_x, panel.top + _TITLE_BELOW_TOP - 1), _TITLE_PICTURE_SIZE)
