"""Over whole games, every pad's number, every die's pips and the crown are on screen, pixel for pixel."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.rules.doodle.board import number_at
from game.storage.settings import Choices
from game.ui.doodle.numbers import draw_numbers
from game.ui.doodle.ramp import crown_rect, draw_crown
from game.ui.kit.viewport import box
from game.ui.scenes import routes
from tools.autoplay import tour, tour_doodle

_SAME = (3, 3, 3, 255)


class Onlooker:
    def __init__(self, driver):
        self.driver = driver
        self.view = driver.scene.view
        self.clear = pygame.Surface(driver.window.surface.size, pygame.SRCALPHA)
        self.frames = 0

    def share_in_sight(self, frame, rect, draw):
        """Of the solid pixels of something that is drawn alone."""
        scale = self.driver.app.scenes.viewport.scale
        area = pygame.Rect([side * scale for side in rect.inflate(12, 12)]).clip(frame.get_rect())
        self.clear.fill((0, 0, 0, 0), area)
        draw(replace(self.driver.app.canvas(self.clear, scale), life=0))
        alone = self.clear.subsurface(area)
        solid = pygame.mask.from_surface(alone, 254)
        same = pygame.mask.from_threshold(frame.subsurface(area).convert_alpha(), "black", _SAME, alone)
        assert solid.count() > 20
        return solid.overlap_area(same, (0, 0)) / solid.count()

    def look(self):
        frame = self.driver.screenshot()
        table, layout = self.view.table, self.view.layout
        numbers = table.numbers()
        lifted_out = any(slat.pulled for slat in table.ramp.slats)
        self.frames += 1
        if not lifted_out:
            assert len(numbers) == sum(len(slat.pads()) for slat in table.ramp.slats)
            for number in numbers:
                assert self.share_in_sight(frame, number.rect, lambda on, one=number: draw_numbers(on, [one])) == 1
                assert not number.rect.colliderect(layout.speech)
        if table.ramp.crowned is None and not lifted_out:
            assert (
                self.share_in_sight(frame, crown_rect(layout.ramp), lambda on: draw_crown(on, layout.ramp, table.ramp))
                == 1
            )
        if not self.driver.scene.busy:
            self.look_closely(frame, table, numbers)

    def look_closely(self, frame, table, numbers):
        state = self.driver.match.state
        if not table.aids.ghost:
            assert all(number.number == number_at(state.strips, number.cell) for number in numbers)
        for cost in table.costs().values():
            assert cost.inflate(-3, -3).collidelist([number.rect for number in numbers]) < 0
        assert not any(one.inflate(-1, -1).colliderect(other) for one, other in combinations(table.costs().values(), 2))
        for die in self.view.shown.unspent if state.roll else ():
            face = box(die.at, die.size * 0.7)
            shares = (self.share_in_sight(frame, face, lambda on, d=die, up=up: d.draw(on, up)) for up in (0, 2, 6))
            assert max(shares) == 1


def play_by_the_owl(driver, onlooker, most_choices, step):
    """So the owl's answer and the hand are on screen for every choice. A miss brings a notice too."""
    scene = driver.scene
    for _ in range(most_choices):
        while scene.busy and driver.scene is scene:
            onlooker.look()
            driver.frame(step)
        if driver.scene is not scene:
            return
        driver.click("hint")
        driver.until(lambda: scene.insists)
        driver.wait(0.3)
        onlooker.look()
        pointed = next(target for target in scene.targets() if target.suggested)
        if len(driver.match.moves) % 3 == 0:
            driver.click(
                next(t.key for t in scene.targets() if t.key.startswith("dark") and not t.act and is_on_top(scene, t))
            )
            tour_doodle.point_at(driver, pointed.key)
            onlooker.look()
        length, advised = len(driver.match.moves), scene.view.advice.move
        driver.click(pointed.key)
        assert driver.match.moves[length] == advised


def is_on_top(scene, dark):
    return not any(target.act and target.rect.collidepoint(dark.rect.center) for target in scene.targets())


@pytest.mark.parametrize(
    ("level", "size", "most_choices"),
    [
        ("classic", (1024, 600), 500),
        ("tower", (1024, 600), 4),
        ("tallest", (600, 900), 2),
        ("smallest", (1024, 600), 20),
    ],
)
def test_nothing_hides_a_number_a_die_or_the_crown(driver, level, size, most_choices):
    levels = {entry.level.name: entry.level for entry in driver.services.library.entries("doodle")}
    levels |= {"tallest": tour.TALLEST, "smallest": tour.SMALLEST}
    driver.drawing = False
    driver.services.preferences.change(reduced_motion=True)  # Nothing bobs, so all is where it is drawn alone.
    driver.resize(size)
    driver.go.to(routes.NewGame(levels[level], Choices(tuple(tour_doodle.AGAINST_THREE), level, "expert"), seed=3))
    driver.screenshot()
    driver.wait(0.5, step=0.05)
    onlooker = Onlooker(driver)
    play_by_the_owl(driver, onlooker, most_choices, step=0.4 if level == "smallest" else 1.7)
    assert onlooker.frames > 5
    assert level != "classic" or driver.match.state.winner is not None


def test_the_onlooker_notices_what_is_hidden(driver, monkeypatch):
    tour.visit(driver, "doodle")
    view = driver.scene.view
    draw_on_top = view.draw_on_top

    def with_a_smudge(canvas):
        draw_on_top(canvas)
        canvas.sprite("props/star", view.table.numbers()[0].at, 12)

    monkeypatch.setattr(view, "draw_on_top", with_a_smudge)
    with pytest.raises(AssertionError, match="share_in_sight"):
        Onlooker(driver).look()
