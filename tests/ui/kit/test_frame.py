"""Painting only what has changed gives the picture that painting everything would."""

import numpy as np
import pygame
import pytest

from game.ui.kit.paint.frame import Frame
from tools.autoplay.driver import Driver


def pixels(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)


@pytest.mark.parametrize(("game", "variant"), [("doodle", "expert"), ("quack", "classic")])
def test_every_frame_of_a_game_is_as_if_it_were_painted_whole(home, monkeypatch, game, variant):
    finish = Frame.finish
    same = []

    def compared(frame):
        steps = finish(frame)
        if steps:
            in_parts = pixels(frame._surface)
            for step in steps:
                step.paint(frame._surface)
            whole = pixels(frame._surface)
            # A smooth line that is cut off at a part's edge may be shaded a little differently.
            same.append((np.maximum(whole, in_parts) - np.minimum(whole, in_parts)).max() <= 2)
        return steps

    driver = Driver(home, (480, 400))
    driver.new_game(game, variant, "hard,easy,easy,easy", seed=3)
    monkeypatch.setattr(Frame, "finish", compared)
    driver.wait(45, step=0.15)
    driver.close()
    assert len(same) > 200
    assert all(same)
