"""The scales' page: how big each player is, and the head starts, which the scales or a hand can set."""

from functools import partial
from math import ceil

from pygame import FRect, Vector2

from game.match import HUMAN
from game.rules.head_start import NO_HEAD_START
from game.storage.family import AGES
from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.target import Target
from game.ui.kit.motion.effects import Effects
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import ORANGE, PAPER, WHITE, tint
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import grid, spread
from game.ui.play.avatars import AGE_NAMES, draw_medallion
from game.ui.play.gifts import Gift
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.setup.balance import Balance
from game.ui.scenes.setup.form import Form
from game.ui.scenes.setup.scales_picture import ScalesPicture, draw_weighing
from game.ui.scenes.setup.seat_card import character_of, face_of, name_of
from game.ui.scenes.sheet import GAP, SheetScene, choice

_FAIR = spoken("Now it is fair!")
_ALL_THERE_IS = spoken("That is all the help there is.")
_FAIR_ALREADY = spoken("This game is mostly luck, so it is fair already.")
_ALL_ALIKE = spoken("You are all as strong as each other. Is someone bigger?")
_THE_SAME = spoken("The same for all")
_HEAD_HEIGHT = 96
_AGES_HEIGHT = 84
_STEP = 66
_PLAYERS_WIDTH = {2: 640, 3: 780}
"""By their number. Four need the whole sheet, and leave no room for the picture."""
_LARGEST_THING = 76


class ScalesSheet(SheetScene):
    colour = ORANGE
    picture = "icons/scales"
    title = spoken("Make it fair")

    def __init__(self, go: Router, services: Services, form: Form, balance: Balance) -> None:
        super().__init__(go, services)
        self.form = form
        self._balance = balance
        self._owes_a_word = False
        self._scales = ScalesPicture(form, balance)
        self._effects = Effects()
        self._effects.calm = services.settings.reduced_motion

    def entered(self) -> None:
        """One click is enough. Head starts that were given by hand are left as they are."""
        if not self._has_head_starts:
            self._weigh()

    @property
    def _has_head_starts(self) -> bool:
        return any(player.head_start != NO_HEAD_START for player in self.form.seats)

    @property
    def keeps_awake(self) -> bool:
        return self._balance.busy

    def update(self, seconds: float) -> None:
        self._owes_a_word |= self._balance.busy
        self._balance.update()
        self._scales.update(seconds, calm=self._effects.calm)
        self._effects.advance(seconds)
        if self._owes_a_word and not self._balance.busy:
            self._owes_a_word = False
            self._tell_the_result()

    def _tell_the_result(self) -> None:
        if not self._balance.is_on:
            return
        if len(set(map(self.form.seating.strength, self.form.keys))) == 1:
            self.services.feedback.tell(_ALL_ALIKE, "props/owl")
            return
        if not self._has_head_starts:
            self.services.feedback.tell(_FAIR_ALREADY, "props/owl")
            return
        self.services.speaker.play("toy/ta-da")
        self.services.voice.interrupt(_ALL_THERE_IS if self._balance.has_given_all else _FAIR)
        self._effects.sparkle(Vector2(self._picture_area.center), 150)

    def _weigh(self) -> None:
        self.services.notices.clear()
        self._balance.switch_on()
        self._owes_a_word = True

    @property
    def _players_area(self) -> FRect:
        body = self.body
        if self.viewport.tall:
            return body.move_to(h=body.h if len(self.form.keys) > 2 else body.h / 2, bottom=body.bottom)
        return body.move_to(w=_PLAYERS_WIDTH.get(len(self.form.keys), body.w), right=body.right)

    @property
    def _picture_area(self) -> FRect:
        """The room that the players' rows leave free."""
        if self.viewport.tall:
            return self.body.move_to(h=self.body.h - self._players_area.h - GAP)
        return self.body.move_to(w=self.body.w - self._players_area.w - GAP)

    def _columns(self) -> list[tuple[str, FRect]]:
        count = len(self.form.keys)
        columns = 2 if self.viewport.tall else count
        places = grid(self._players_area, columns, rows=ceil(count / columns), gap=GAP)
        return list(zip(self.form.keys, places, strict=False))

    def _gift_rows(self, column: FRect) -> list[tuple[Gift, FRect]]:
        top = _HEAD_HEIGHT + _AGES_HEIGHT + GAP
        area = FRect(column.x + 8, column.y + top, column.w - 16, column.h - top - 16)
        gifts = self.form.gifts
        return list(zip(gifts, grid(area, columns=1, rows=len(gifts), gap=6), strict=True))

    def targets(self) -> list[Target]:
        targets = []
        for key, column in self._columns():
            targets += self._age_buttons(key, column)
            for gift, row in self._gift_rows(column):
                targets += self._step_buttons(key, gift, row)
        weigh, clear = grid(self.foot, columns=2, gap=GAP)
        is_on = self._balance.is_on
        is_clear = not (is_on or self._has_head_starts)
        done = self.done_button()
        done.suggested = not self._balance.busy  # The hand must not lead away before the answer has been seen.
        return [
            *targets,
            choice("weigh", weigh, self.picture, self._weigh, spoken("Make it fair"), chosen=is_on),
            choice("no head starts", clear, "icons/eraser", self._balance.clear, _THE_SAME, chosen=is_clear),
            done,
        ]

    def _age_buttons(self, key: str, column: FRect) -> list[Target]:
        seating = self.form.seating
        if self.form.player(key).kind != HUMAN:
            return []
        area = FRect(column.x + 10, column.y + _HEAD_HEIGHT, column.w - 20, _AGES_HEIGHT)
        targets = []
        for age, rect in zip(AGES, grid(area, len(AGES), gap=4), strict=True):
            chosen = age == seating.age(key)
            act = partial(self._set_age, key, age)
            target = button(f"{age} {key}", rect, f"ages/{age}", act, AGE_NAMES[age], chosen=chosen)
            targets.append(self.guarded(target) if seating.person(key) and not chosen else target)
        return targets

    def _set_age(self, key: str, age: str) -> None:
        self.form.seating.set_age(key, age)
        self._weigh()

    def _step_buttons(self, key: str, gift: Gift, row: FRect) -> list[Target]:
        head_start = self.form.player(key).head_start

        def step(name: str, rect: FRect, picture: str, label: Line, change: int) -> Target:
            changed = gift.with_amount(head_start, gift.amount(head_start) + change)
            act = partial(self._balance.give_by_hand, key, changed) if changed else None
            return repeating(button(f"{name} {gift.key} {key}", rect, picture, act, label))

        left = row.move_to(size=(_STEP, _STEP), bottom=row.bottom) if _is_deep(row) else row.move_to(w=_STEP)
        return [
            step("fewer", left, "icons/minus", gift.fewer, change=-1),
            step("more", left.move_to(right=row.right), "icons/plus", gift.more, change=1),
        ]

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        self._scales.draw(canvas, self._picture_area)
        for key, column in self._columns():
            self._draw_player(canvas, key, column)

    def draw_over(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)
        if self._balance.busy:
            draw_weighing(canvas, self.foot.move_to(w=self.foot.w / 2))

    def _draw_player(self, canvas: Canvas, key: str, column: FRect) -> None:
        form = self.form
        player = form.player(key)
        character = character_of(form, key)
        plates.plate(canvas, column, tint(character.colour))
        draw_medallion(canvas, face_of(form, key), (column.left + 52, column.top + 50), size=78)
        canvas.text(name_of(form, key), (column.left + 100, column.top + 50), size=30, width=column.w - 112, align=0)
        if player.kind != HUMAN:
            canvas.sprite(character.portrait, (column.centerx, column.top + _HEAD_HEIGHT + 36), _AGES_HEIGHT + 16)
        for gift, row in self._gift_rows(column):
            _draw_things(canvas, gift.picture, gift.amount(player.head_start), row)


def _is_deep(row: FRect) -> bool:
    """In a deep row, the head start is shown above the buttons instead of between them."""
    return row.h > 2 * _STEP


def _draw_things(canvas: Canvas, picture: str, amount: int, row: FRect) -> None:
    if _is_deep(row):
        tray = row.move_to(h=row.h - _STEP - 8)
        plates.badge(canvas, str(amount), (row.centerx, row.bottom - _STEP / 2), _STEP - 2, WHITE)
    else:
        tray = row.inflate(-2 * (_STEP + 4), -4)
    plates.well(canvas, tray, PAPER)
    if amount == 0:
        canvas.put(canvas.art(picture, min(_LARGEST_THING, *tray.size) - 14), tray.center, alpha=0.2)
        return
    for place in spread(amount, tray.inflate(-8, -8).move(0, 2), gap=0):
        canvas.sprite(picture, place.center, round(min(_LARGEST_THING, *place.size)))
