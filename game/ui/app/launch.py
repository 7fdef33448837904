"""Runs the program in its window, until that is closed."""

import gc
import sys
import time

import pygame

from game.paths import user_folder
from game.ui.app import late
from game.ui.app.application import App
from game.ui.app.malloc_tuning import return_large_blocks
from game.ui.app.window import Window
from game.ui.app.wiring import close_services, open_services
from game.ui.kit.paint.painter import Job, Painter
from game.ui.scenes import routes

_FRAMES_A_SECOND = 60
PAINTERS_SHARE = 0.008
"""Seconds between two frames in which the painter works, even if the next one is late."""
_LONGEST_WAIT_FOR_A_THREAD = 0.001
"""Python would let a thread that saves hold up a frame for 5 ms."""
_NAP = 0.08
_LONGEST_STEP = 0.25
"""After a stall, clips go on from where they were rather than being skipped."""


def run_in(window: Window, first: routes.Route | None) -> int:
    services = open_services(user_folder())
    settings = services.settings
    window.place(settings.window, settings.position, settings.maximised)
    painter = Painter()
    try:
        app = App(window, services, painter)
        app.go.to(routes.Menu() if first is None else first)
        run(app)
        app.remember_window()
    finally:
        painter.close()
        close_services(services)
        pygame.quit()
    return 0


def settle_in(app: App) -> None:
    """What can wait until the first frame is on screen."""
    app.window.artwork.forget_ahead()
    return_large_blocks()
    sys.setswitchinterval(_LONGEST_WAIT_FOR_A_THREAD)
    app.services.speaker.start()
    app.services.voice.repeat()  # The greeting came before there was a sound device.
    if app.painter:
        app.painter.start(_import_the_rest)


def _import_the_rest(job: Job) -> None:
    with job.beside_frames():
        late.import_all()
    gc.freeze()  # What has been imported never dies; walking through it all would drop frames.


def run(app: App) -> None:
    app.scenes.prepare_first_frame()
    app.frame([], 0)
    settle_in(app)
    clock = pygame.Clock()
    while app.go.running:
        if app.resting:
            time.sleep(_NAP)  # Far cheaper than pygame.event.wait, which polls.
        if app.painter:
            app.painter.wait(PAINTERS_SHARE)
        seconds = clock.tick(_FRAMES_A_SECOND) / 1000
        app.frame(pygame.event.get(), min(seconds, _LONGEST_STEP))
