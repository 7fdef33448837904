"""Wraps a present, and shows where it is and how it gets to the friend."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from pygame import FRect

from game.levels.packs.giving import Present, Wrapped, wrap
from game.levels.problems import LevelError
from game.ui.kit.controls.target import Target
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import BLUE_LIGHT, GREEN_LIGHT, PAPER_SHADE, PINK, WHITE, YELLOW_LIGHT, tint
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.kit.viewport import grid
from game.ui.scenes.grown_ups import show_folder
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services
from game.ui.scenes.sheet import GAP, SheetScene, choice, locked

GIVE = spoken("Give it to a friend")
_READY = spoken("Your present is ready. A grown-up can send it.")
_FAILED = spoken("The present can't be wrapped.")
_STEPS = (
    ("icons/present", YELLOW_LIGHT, shown("Your present is one file.")),
    ("props/envelope", BLUE_LIGHT, shown("Send it by e-mail, in a chat or on a USB stick.")),
    ("props/friends-computer", GREEN_LIGHT, shown("Your friend drops it on the game's window.")),
)
_NOTE_HEIGHT = 132
_STEP_GAP = 56
_CAPTION_HEIGHT = 96
_PICTURE_SIZE = 226
_BUTTON_WIDTH = 400


class PresentSheet(SheetScene):
    colour = PINK
    picture = "icons/present"
    title = GIVE

    def __init__(self, go: Router, services: Services, present: Present, for_grown_ups: bool = False) -> None:
        super().__init__(go, services)
        self._present = present
        self._for_grown_ups = for_grown_ups
        self._writing: Future[Wrapped] | None = None
        self.wrapped: Wrapped | None = None
        self.failure = ""
        self._has_shown_the_folder = False

    def entered(self) -> None:
        thread = ThreadPoolExecutor(1)
        self._writing = thread.submit(wrap, self._present, self.services.home)
        thread.shutdown(wait=False)

    @property
    def busy(self) -> bool:
        """So that no second present is begun before this one is written."""
        return self._writing is not None

    def back(self) -> None:
        if not self.busy:
            super().back()

    def update(self, seconds: float) -> None:
        writing = self._writing
        if writing is None or not writing.done():
            return
        self._writing = None
        try:
            self.wrapped = writing.result()
        except LevelError as error:
            self.failure = str(error)
        self.services.speaker.play("toy/ta-da" if self.wrapped else "nope")
        self.services.voice.interrupt(_READY if self.wrapped else _FAILED)

    def targets(self) -> list[Target]:
        if self.wrapped is None:
            return [self.done_button()]
        show = self._show_folder if self._for_grown_ups else partial(self.ask_a_grown_up, self._show_folder)
        rect = self.foot.move_to(w=_BUTTON_WIDTH)
        # Only once, since every click would open one more window.
        folder = choice("show", rect, "icons/folder", None if self._has_shown_the_folder else show, shown("Show it"))
        return [folder if self._for_grown_ups else locked(folder), self.done_button()]

    def _show_folder(self) -> None:
        assert self.wrapped
        self._has_shown_the_folder = show_folder(self.services, self.wrapped.path.parent)

    def draw(self, canvas: Canvas, hot: str) -> None:
        super().draw(canvas, hot)
        body = self.body
        note = body.move_to(h=_NOTE_HEIGHT, bottom=body.bottom)
        area = body.move_to(y=body.y + GAP, h=body.h - _NOTE_HEIGHT - 2 * GAP)
        if self.failure:
            canvas.sprite("props/oops", (area.centerx, area.centery - 40), width=340)
            canvas.text(_FAILED, (area.centerx, area.bottom - 40), size=38, width=area.w)
        else:
            self._draw_steps(canvas, area)
        plates.well(canvas, note, PAPER_SHADE)
        canvas.text(self._note(canvas), note.center, size=23, width=note.w - 36, rows=4)

    def _note(self, canvas: Canvas) -> str:
        if self.wrapped is None:
            return self.failure or canvas.words(shown("Wrapping..."))
        path, left_out, other_levels = self.wrapped
        where = shown("It is called {file}, and lies in {folder}", file=path.name, folder=path.parent)
        if left_out:
            remark = shown(
                "Left out, because it is damaged, too large or of the wrong kind: {file}", file=", ".join(left_out)
            )
        elif other_levels:
            remark = shown("Only levels.yaml is part of a pack. Left out: {file}", file=", ".join(other_levels))
        else:
            remark = shown("Its photos do not tell where or when they were taken.")
        return f"{canvas.words(where)}\n{canvas.words(remark)}"

    def _draw_steps(self, canvas: Canvas, area: FRect) -> None:
        tall = self.viewport.tall
        count = len(_STEPS)
        places = grid(area, 1, count, _STEP_GAP) if tall else grid(area, count, 1, _STEP_GAP)
        for number, ((picture, colour, caption), place) in enumerate(zip(_STEPS, places, strict=True), start=1):
            plates.plate(canvas, place, tint(colour), radius=28)
            plates.badge(canvas, str(number), (place.left + 34, place.top + 34), 44, WHITE)
            self._draw_step(canvas, place, picture, caption)
            if number < count and tall:
                canvas.sprite("icons/down", (place.centerx, place.bottom + _STEP_GAP / 2), width=48)
            elif number < count:
                canvas.sprite("icons/right", (place.right + _STEP_GAP / 2, place.centery), width=48)

    def _draw_step(self, canvas: Canvas, place: FRect, picture: str, caption: Line) -> None:
        """The caption is below the picture, or beside it in a tall window."""
        if self.viewport.tall:
            room, words = grid(place, columns=2)
        else:
            room = place.move_to(h=place.h - _CAPTION_HEIGHT)
            words = place.move_to(h=_CAPTION_HEIGHT + GAP, bottom=place.bottom - GAP)
        canvas.sprite(picture, room.center, round(min(_PICTURE_SIZE, room.h - 2 * GAP)))
        canvas.text(caption, words.center, size=24, width=words.w - 30, rows=3)
