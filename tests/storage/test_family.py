"""The family's file: what it takes over, and how it fares beside another copy and after damage."""

import json
import shutil
from pathlib import Path

import pytest

from game.match import Player
from game.storage.family import Family, FamilyFile, Person
from game.storage.people import People
from game.storage.record import load
from game.storage.saver import Saver
from game.storage.settings import Choices, Settings, SettingsFile
from game.storage.shared_file import Damaged, Newer

SAMPLES = Path(__file__).parent.parent / "samples"
ZOE = Person("3f9a1c27b0de", "Zoë", "panda", "big", "momo", "lulu", adds=True, places=False, seen=("lesson doodle",))
HINATA = Person("80c4e6d15a72", "日向", "fox", frog="hugo")


@pytest.fixture
def saver(home):
    home.mkdir(exist_ok=True)
    saver = Saver(home)
    yield saver
    saver.close()


@pytest.fixture
def start(home, saver):
    """Starts a copy of the program, once all that the others have written is on disk."""

    def start(settings=None):
        assert saver.flush()
        return People(home, saver, settings or Settings())

    return start


@pytest.fixture
def sample(home, saver):
    return Path(shutil.copy(SAMPLES / "family-1.json", home / "family.json"))


def test_a_family_of_format_1(sample, start):
    people = start()
    assert (people.family, people.take_trouble()) == (Family((ZOE, HINATA), has_old_names=True), None)


def test_nobody_needs_a_family(home, start):
    assert start().family.people == ()
    start()
    assert list(home.iterdir()) == []


def test_the_first_release_s_names_become_people_with_their_characters_and_helps(home, start):
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    start(SettingsFile(home).load())
    zoe, hinata = start().family.people
    assert zoe == Person(zoe.id, "Zoë", "fox", doodler="momo", adds=True)
    assert hinata == Person(hinata.id, "日向", "bear", frog="hugo", seen=("lesson quack",))


def named(*names):
    return Choices(tuple(Player(name, character=key) for name, key in zip(names, ("a", "b"), strict=True)), "x", "y")


def test_one_name_in_both_games_is_one_person_and_a_deleted_one_stays_away(start):
    settings = Settings(doodle=named("Zoë", ""), quack=named("A", "zoë "))
    people = start(settings)
    (zoe,) = people.family.people
    assert (zoe.doodler, zoe.frog) == ("a", "b")
    people.delete(zoe.id)
    assert start(settings).family.people == ()


def test_old_games_find_their_person_even_after_a_new_name(start):
    people = start(Settings(doodle=named("Zoë", "")))
    people.change(people.family.people[0].id, name="Zo")
    players = load(SAMPLES / "quack-1.json").match.players
    assert [people.family.person_of(player) for player in players] == [people.family.people[0], None, None]


def test_a_guest_or_a_robot_is_not_taken_for_a_namesake():
    family = Family((Person("12345678", "Hugo"), ZOE))
    assert family.person_of(Player("Hugo", character="hugo")) is None
    assert family.person_of(Player("Zoë", "easy")) is None
    assert family.person_of(Player("Zoë", person="deleted1")) is None


def test_two_copies_keep_each_other_s_people_and_changes(sample, start):
    one, other = start(), start()
    one.change(ZOE.id, name="Zo")
    one.note_seen(ZOE.id, "one")
    first = one.add(name="First")
    other.change(ZOE.id, age="grown-up")
    other.note_seen(ZOE.id, "other")
    second = other.add(name="Second")
    zoe, *others = start().family.people
    assert (zoe.name, zoe.age, zoe.seen) == ("Zo", "grown-up", ("lesson doodle", "one", "other"))
    assert others == [HINATA, first, second]
    one.refresh()
    assert one.family == start().family


def test_a_change_in_another_copy_does_not_bring_back_the_deleted(sample, start):
    one, other = start(), start()
    one.delete(ZOE.id)
    other.note_seen(ZOE.id, "late")
    assert start().family.people == (HINATA,)


def test_a_deleted_person_s_things_are_set_aside(home, sample, start):
    people = start()
    people.folder(ZOE.id).mkdir(parents=True)
    (people.folder(ZOE.id) / "drawing").write_text("hers")
    people.delete(ZOE.id)
    start()
    assert (home / "set-aside" / ZOE.id / "drawing").read_text() == "hers"
    assert not people.folder(ZOE.id).exists()


def test_a_cut_off_file_keeps_the_people_before_the_cut_and_a_running_copy_restores_the_rest(sample, start):
    running = start()
    text = sample.read_text(encoding="utf-8")
    sample.write_text(text[: text.index("日向")], encoding="utf-8")
    assert FamilyFile(sample.parent).peek() is None
    running.change(ZOE.id, name="Zo")
    assert [person.name for person in start().family.people] == ["Zo", "日向"]
    sample.write_text(text[: text.index("日向")], encoding="utf-8")
    people = start()
    assert people.family.people == (ZOE,)
    assert people.take_trouble().copy.read_text(encoding="utf-8").endswith('"name": "')


def test_an_id_that_is_no_folder_s_name_is_refused(home, start):
    (home / "family.json").write_text('{"format": 1, "people": [{"id": "../games"}, {"id": "12345678", "age": 4}]}')
    people = start()
    assert people.family.people == (Person("12345678"),)
    trouble = people.take_trouble()
    assert isinstance(trouble, Damaged)
    assert trouble.cause == 'people[0].id: expected 8 to 32 small letters and digits, found "../games"'


def test_unknown_keys_survive_and_a_newer_file_is_left_alone(home, start):
    path = home / "family.json"
    path.write_text('{"format": 1, "people": [{"id": "12345678", "hat": "red"}]}')
    start().note_seen("12345678", "lesson quack")
    start()
    assert json.loads(path.read_bytes())["people"] == [{"id": "12345678", "hat": "red", "seen": ["lesson quack"]}]
    path.write_text('{"format": 2}')
    people = start()
    people.add()
    start()
    people.refresh()
    assert isinstance(people.take_trouble(), Newer)
    assert (path.read_text(), len(people.family.people)) == ('{"format": 2}', 1)
