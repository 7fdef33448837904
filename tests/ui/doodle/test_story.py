"""What is remembered of each player's last turn."""

from game.rules.doodle import events as did
from game.rules.events import Stopped, TurnBegan
from game.ui.doodle.story import Act, Deed, Story
from tests.positions import TILES


def told(*events):
    story = Story(playing=0, rows=8)
    for event in events:
        story.note(event)
    return story


def test_a_turn_is_told_once_it_is_over_and_forgotten_when_its_player_is_next():
    turn = [did.Hopped(0, None, (1, 2), None), did.Fell(1, (1, 2), None, None, pushed=True), Stopped(0)]
    assert told(*turn).others() == {}
    assert told(*turn, TurnBegan(1)).others() == {
        0: (Deed(Act.JUMP, 0, None, (1, 2)), Deed(Act.PUSH, 1, (1, 2), None), Deed(Act.STOP, 0))
    }
    assert list(told(*turn, TurnBegan(1), Stopped(1), TurnBegan(0)).others()) == [1]


def test_a_shot_names_the_tile_that_it_wins():
    story = told(did.Shot(0, (1, 1), (3, 1)), did.Took(0, TILES["ufo"], (3, 1)), TurnBegan(1))
    assert [(deed.act, deed.tile) for deed in story.others()[0]] == [(Act.SHOT, TILES["ufo"]), (Act.TAKE, TILES["ufo"])]


def test_a_track_rides_on_its_strips():
    story = told(did.Hopped(0, (2, 2), (3, 2), None), TurnBegan(1), did.Shifted(1, 3, -1), did.Removed(1, 1))
    (jump,) = story.others()[0]
    assert (jump.start, jump.end) == ((1, 2), (2, 1))


def test_a_track_stays_behind_when_its_strip_goes_to_the_top_but_the_mark_of_a_shift_goes_along():
    story = told(did.Shifted(0, 2, 1), did.Hopped(0, (2, 2), (3, 2), None), TurnBegan(1), did.Removed(1, 2))
    shift, jump = story.others()[0]
    assert (shift.strip, jump.start, jump.end) == (8, (1.5, 2), (2, 2))
