"""Where the stops lie on a page."""

from itertools import combinations

import pytest

from game.levels.level import BUILT_IN
from game.levels.trail import Page, Stop, Trail
from game.storage.family import MOST_PEOPLE
from game.ui.kit.viewport import Viewport
from game.ui.scenes.trail.layout import MOST_STOPS, MapLayout, map_pages

WINDOWS = [(1024, 600), (1024, 768), (2560, 1080), (800, 800), (860, 1240), (600, 1300)]


def assert_clear(viewport, layout):
    rects = layout.covered()
    assert all(viewport.stage.contains(rect) for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].inflate(-2, -2).colliderect(pair[1])]


@pytest.mark.parametrize("window", WINDOWS)
def test_nothing_on_a_page_hides_anything_else(window):
    for places in range(1, MOST_STOPS + 2):
        for faces in (0, 3, MOST_PEOPLE + 1):
            assert_clear(Viewport(window), MapLayout(Viewport(window), [None] * places, faces))


@pytest.mark.parametrize("window", WINDOWS)
def test_stops_that_are_placed_on_each_other_or_at_the_edge_move_apart(window):
    wishes = [(50, 50), (50, 50), (50, 50), (0, 0), (100, 100), None]
    assert_clear(Viewport(window), MapLayout(Viewport(window), wishes, faces=2))


def test_a_stop_lies_where_its_author_wants_it():
    assert MapLayout(Viewport((1280, 750)), [(30, 70), None], faces=0).places[0] == (384, 525)


@pytest.mark.parametrize(("count", "sizes"), [(1, {1}), (11, {11}), (12, {6}), (300, {10, 11})])
def test_a_full_page_continues_on_others(count, sizes):
    stops = tuple(Stop(str(number), BUILT_IN[0]) for number in range(count))
    pages = map_pages(Trail("Long", (Page("garden", stops),)))
    assert {len(page.stops) for page in pages} == sizes
    assert tuple(stop for page in pages for stop in page.stops) == stops
