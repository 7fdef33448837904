import shutil
from pathlib import Path

import pytest

from game.levels.reader import parse_levels, read_levels
from game.storage.people import People
from game.storage.progress import GUEST, Progress
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.storage.shared_file import Damaged, Newer

SAMPLES = Path(__file__).parents[1] / "samples"
LEVELS = "quack:\n" + "".join(f"  {name}: {{lilies: {{red: 1}}}}\n" for name in "abcdxy")


def trail(stops):
    return parse_levels(f"trail: [{stops}]\n{LEVELS}".encode(), Path("levels.yaml")).trail


ABCD = trail("a, b, c, d")


class Copy:
    """One running copy of the game."""

    def __init__(self, home):
        self.saver = Saver(home)
        self.people = People(home, self.saver, Settings())
        self.progress = Progress(home, self.people, self.saver)

    def note(self, index, outcome, on=ABCD, who=GUEST):
        self.progress.note(who, "pack", on, on.stops[index], outcome)
        assert self.saver.flush()

    def outcomes(self, on=ABCD, who=GUEST, pack="pack"):
        journey = self.progress.journey(who, pack, on)
        return [journey.outcome(stop) for stop in on.stops]


@pytest.fixture
def start(home):
    copies = []

    def start():
        copies.append(Copy(home))
        return copies[-1]

    home.mkdir(exist_ok=True)
    yield start
    for copy in copies:
        copy.saver.close()


@pytest.mark.parametrize("outcome", ["won", "played", "passed"])
def test_any_ending_opens_the_next_stop_and_no_other(start, outcome):
    game = start()
    assert game.outcomes() == ["reached", None, None, None]
    game.note(0, outcome)
    assert start().outcomes() == [outcome, "reached", None, None]


def test_a_win_is_not_lost_by_playing_again(start):
    game = start()
    game.note(0, "won")
    game.note(0, "played")
    assert game.outcomes()[0] == "won"


def test_each_person_and_each_pack_has_progress_of_its_own(start):
    game = start()
    mia, ben = game.people.add().id, game.people.add().id
    game.note(0, "won", who=mia)
    again = start()
    assert [again.outcomes(who=who)[0] for who in (mia, ben, GUEST)] == ["won", "reached", "reached"]
    assert again.outcomes(who=mia, pack="other")[0] == "reached"


@pytest.mark.parametrize(
    ("edited", "outcomes"),
    [
        ("d, c, b, a", ["reached", "reached", "passed", "won"]),
        ("x, y, a, b, d, c", ["reached", None, "won", "passed", "reached", "reached"]),
        ("b, c, d, a", ["passed", "reached", None, "won"]),
        ("a: hard Otto, b, c", ["won", "passed", "reached"]),
        ("a: hard Otto, a, b", ["reached", "won", "passed"]),
    ],
)
def test_an_edit_locks_nothing_and_forgets_nothing(start, edited, outcomes):
    game = start()
    game.note(0, "won")
    game.note(1, "passed")
    assert game.outcomes(trail(edited)) == outcomes


def test_a_removed_stop_that_comes_back_is_still_done(start):
    game = start()
    game.note(0, "won")
    game.note(0, "played", on=trail("b, c"))
    assert start().outcomes() == ["won", "played", "reached", None]


def test_a_stop_that_an_edit_has_opened_stays_open_once_it_was_seen(start):
    game = start()
    game.progress.arrive(GUEST, "pack", trail("d, a"))
    assert game.outcomes() == ["reached", None, None, "reached"]


def test_two_running_copies_lose_nothing(start):
    one, other = start(), start()
    assert one.outcomes() == other.outcomes()
    one.note(0, "won")
    other.note(0, "played")
    other.note(1, "played")
    assert start().outcomes() == ["won", "played", "reached", None]


def test_a_file_that_was_cut_off_keeps_its_marks_and_is_set_aside(start, home):
    start().note(0, "won")
    path = home / "progress.json"
    cut_off = path.read_text().partition('"games"')[0]
    path.write_text(cut_off)
    game = start()
    assert game.outcomes()[:2] == ["won", "reached"]
    trouble, _ = game.progress.take_trouble()
    assert isinstance(trouble, Damaged)
    assert trouble.copy.read_text() == cut_off


def test_a_newer_file_is_left_alone(start, home):
    (home / "progress.json").write_text('{"format": 2}')
    game = start()
    game.note(0, "won")
    assert (game.outcomes()[0], (home / "progress.json").read_text()) == ("won", '{"format": 2}')
    assert isinstance(game.progress.take_trouble()[0], Newer)


def test_a_deleted_person_gets_no_new_folder(start):
    game = start()
    mia = game.people.add().id
    game.people.delete(mia)
    game.note(0, "won", who=mia)
    assert not game.people.folder(mia).exists()


def test_a_new_person_takes_over_what_the_guests_have_done(start):
    game = start()
    game.progress.begin(GUEST, "pack", ABCD.stops[1], "game.json")
    game.note(0, "won")
    mia = game.people.add().id
    game.progress.adopt(mia)
    assert game.saver.flush()
    again = start()
    assert (again.outcomes(who=mia)[0], again.outcomes()[0]) == ("won", "reached")
    assert again.progress.where_begun("game.json")[0] == mia


def test_each_trail_remembers_who_was_last_on_it(start):
    game = start()
    mia, ben = game.people.add().id, game.people.add().id
    assert game.progress.last_traveller("stream", for_little_ones=True) == mia
    game.progress.arrive(mia, "stream", ABCD)
    game.progress.arrive(ben, "climb", ABCD)
    assert [game.progress.last_traveller(pack, True) for pack in ("stream", "climb", "new")] == [mia, ben, ben]


def test_the_sample_is_still_read(start, home):
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    birthday = read_levels(SAMPLES / "trail-1.yaml").trail
    game = start()
    assert game.outcomes(birthday, pack="birthday") == ["passed", "played", "won", "reached", None]
    assert game.progress.game_at(GUEST, "birthday", birthday.stops[3]) == "race.json"
    assert game.progress.take_trouble() is None
