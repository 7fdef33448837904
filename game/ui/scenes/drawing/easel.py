"""The easel: a sheet of paper, fat crayons, and the figure alive beside them."""

from functools import partial

import pygame
from pygame import FRect

from game.ui.kit.controls.buttons import button, repeating
from game.ui.kit.controls.hotkeys import digit_key
from game.ui.kit.controls.target import Look, Target, toy
from game.ui.kit.paint import plates
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.palette import GREEN, ORANGE
from game.ui.kit.scene import Opens
from game.ui.kit.text.words import shown, spoken
from game.ui.kit.viewport import grid
from game.ui.play.drawn.body import body_of
from game.ui.scenes import routes
from game.ui.scenes.base import BaseScene
from game.ui.scenes.drawing.gallery import GalleryScene
from game.ui.scenes.drawing.model import Model
from game.ui.scenes.drawing.paper import FRAME, Paper
from game.ui.scenes.drawing.sketchbook import Sketchbook
from game.ui.scenes.drawing.tools import CRAYONS, TOOLS, Hand, Tool, crayon_image
from game.ui.scenes.people.doodler import doodler_of
from game.ui.scenes.routes import Router
from game.ui.scenes.services import Services

_GAP = 12
_MARGIN = 30
_CRAYON_ROOM = 160
_PULLED_OUT = 26
_BUTTON = 100
_HINT_HEIGHT = 56
_PHOTO_HINT = shown("Or drop a photo of a drawing on this window.")


class EaselScene(BaseScene):
    opens = Opens.ON_TOP
    greeting = spoken("Draw your own Doodler!")

    def __init__(self, go: Router, services: Services, route: routes.Easel) -> None:
        super().__init__(go, services)
        self.person_id = route.person_id
        self.book = Sketchbook(services.people, services.drawings, route.person_id)
        self._hand = Hand()
        self._paper = Paper(self.book, self._hand, services.speaker)
        self._paper.body = body_of(self.book.drawing)
        self._model = Model(services.speaker)
        self._model.become(self.book.drawing)
        self._drawn_last = self.book.drawing
        self.resized()

    def resized(self) -> None:
        inside = self.viewport.page.inflate(-2 * _MARGIN, -2 * _MARGIN)
        if self.viewport.tall:
            side = inside.w - _CRAYON_ROOM - _GAP
            top = inside.move_to(h=side + _HINT_HEIGHT)
            rest = inside.move_to(h=inside.h - top.h - _GAP, bottom=inside.bottom)
            self._lawn = rest.move_to(w=330)
            buttons = rest.move_to(w=rest.w - self._lawn.w - _GAP, right=rest.right)
        else:
            side = inside.h - _HINT_HEIGHT
            top = inside.move_to(w=side + _GAP + _CRAYON_ROOM)
            rest = inside.move_to(w=inside.w - top.w - _GAP, right=inside.right)
            buttons = rest.move_to(h=3 * _BUTTON + _GAP, bottom=rest.bottom)
            self._lawn = rest.move_to(h=rest.h - buttons.h - _GAP)
        frame = top.move_to(size=(side, side))
        self._sheet = frame.inflate(-2 * FRAME, -2 * FRAME)
        self._hint = frame.move_to(h=_HINT_HEIGHT - _GAP, bottom=top.bottom)
        self._crayons = grid(top.move_to(w=_CRAYON_ROOM, right=top.right), columns=1, rows=len(CRAYONS))
        tools, pages, self._done = grid(buttons, columns=1, rows=3, gap=_GAP)
        self._tools = grid(tools, len(TOOLS), gap=6)
        self._pages = grid(pages, columns=3, gap=8)

    def back(self) -> None:
        self.go.back()

    def update(self, seconds: float) -> None:
        if self.services.people.family.find(self.person_id) is None:
            self.go.back()  # Another running copy has deleted her.
            return
        self.book.update(seconds)
        self._model.update(seconds)
        drawing = self.book.drawing
        # The figure follows a frame after the paper, since both at once would make one slow frame.
        if drawing is self._drawn_last and drawing is not self._model.drawing:
            self._model.become(drawing)
            self._paper.body = body_of(drawing)
        self._drawn_last = drawing

    def targets(self) -> list[Target]:
        done = button("done", self._done, "icons/done", self.go.back, spoken("Done"), colour=GREEN)
        return [
            toy("model", self._lawn, self._model.touched),
            self._paper.target(self._sheet),
            *(self._crayon(number, name) for number, name in enumerate(CRAYONS)),
            *(self._tool_button(tool, rect) for tool, rect in zip(TOOLS, self._tools, strict=True)),
            *self._page_buttons(),
            done,
        ]

    def _crayon(self, number: int, name: str) -> Target:
        colour, label = CRAYONS[name]
        rect = self._crayons[number]
        is_held = colour == self._hand.colour and self._hand.tool in ("crayon", "pot")

        def paint(canvas: Canvas, look: Look) -> None:
            place = rect.move_to(w=rect.w - _PULLED_OUT, right=rect.right).move(look.nudge)
            if is_held:
                place.x -= _PULLED_OUT
                plates.glow(canvas, place.inflate(-10, -22))
                canvas.sprite("icons/yes", (rect.right - 10, rect.centery), 28)
            elif look.hot:
                place.x -= _PULLED_OUT / 3
            canvas.put(crayon_image(canvas, colour, place.w), place.center)

        return Target(name, rect, partial(self._take_colour, name), label, paint, keys=(digit_key(number + 1),))

    def _take_colour(self, name: str) -> None:
        self._hand.colour, label = CRAYONS[name]
        self.services.voice.read_out(label)
        if self._hand.tool not in ("crayon", "pot"):
            self._take_tool("crayon")

    def _tool_button(self, tool: Tool, rect: FRect) -> Target:
        picture, label = TOOLS[tool]
        is_of_use = tool in ("crayon", "pot") or not self.book.is_blank
        take = partial(self._take_tool, tool) if is_of_use else None
        return button(tool, rect, picture, take, label, chosen=tool == self._hand.tool)

    def _take_tool(self, tool: Tool) -> None:
        self._hand.tool = tool
        self._paper.lift_pen()

    def _page_buttons(self) -> list[Target]:
        undo_at, new_at, gallery_at = self._pages
        undo = button("undo", undo_at, "icons/undo", self.book.undo if self.book.can_undo else None, spoken("Undo"))
        undo.keys = (pygame.K_BACKSPACE, pygame.K_z)
        turn_the_page = None if self.book.is_blank else self._turn_the_page
        return [
            repeating(undo),
            button("new sheet", new_at, "icons/new-sheet", turn_the_page, spoken("A new sheet")),
            button("gallery", gallery_at, GalleryScene.picture, self._open_gallery, spoken("My Doodlers")),
        ]

    def _turn_the_page(self) -> None:
        self.services.speaker.play("toy/page")
        self.book.turn_the_page()
        self._take_tool("crayon")

    def _open_gallery(self) -> None:
        self.book.finish_drawing()
        self._take_tool("crayon")
        self.go.to(routes.Sheet(GalleryScene(self.go, self.services, self.person_id)))

    def draw(self, canvas: Canvas, hot: str) -> None:
        canvas.background("easel", self._paint_background, depth=1)
        self._paper.draw(canvas, self._sheet)
        stand_in = doodler_of(self.services, self.person_id).folder
        self._model.draw(canvas, self._lawn, stand_in, self.services.settings.reduced_motion)

    def _paint_background(self, canvas: Canvas) -> None:
        super().draw(canvas, "")
        plates.panel(canvas, self.viewport.page, ORANGE)
        canvas.sprite("icons/camera", (self._hint.left + 30, self._hint.centery), 50)
        canvas.text(_PHOTO_HINT, (self._hint.left + 64, self._hint.centery), 22, width=self._hint.w - 70, align=0)
