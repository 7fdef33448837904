import re
from pathlib import Path

import pytest

from game.levels.data import file_to_data
from game.levels.reader import parse_levels, read_levels
from game.levels.trail import STOPS, Rival
from game.levels.trail_writer import trail_to_data
from game.levels.writer import inline

SAMPLE = Path(__file__).parents[1] / "samples" / "trail-1.yaml"
LEVELS = "doodle:" + SAMPLE.read_text().partition("\ndoodle:")[2]
MOMO, HARD_BO = Rival("momo", "easy"), Rival("bo", "hard")


def read(trail, levels=LEVELS):
    return parse_levels(f"{trail}\n{levels}".encode(), SAMPLE)


def stops(*lines, levels=LEVELS):
    return read("trail:\n  stops:\n" + "\n".join(f"    {line}" for line in lines), levels)


def names(file):
    return [stop.level.name for stop in file.trail.stops]


def test_the_sample_is_read_as_it_was_written():
    file = read_levels(SAMPLE)
    trail = file.trail
    assert (file.problems, file.warnings) == ([], [])
    assert (trail.title, trail.author, trail.surprise) == ("Mia's birthday", "Grandpa", True)
    assert [(page.theme, len(page.stops)) for page in trail.pages] == [("garden", 2), ("morning", 3)]
    assert [(stop.key, stop.rivals) for stop in trail.stops] == [
        ("doodle first_hop", ()),
        ("doodle race | easy momo, medium bo", (MOMO, Rival("bo", "medium"))),
        ("quack puddle | easy", (Rival("", "easy"),)),
        ("doodle race | hard", (Rival("", "hard"),)),
        ("quack classic | easy otto", (Rival("otto", "easy"),)),
    ]
    assert (trail.stops[0].guided, trail.stops[1].picture, trail.stops[1].at) == (True, "tiles/spring", (30, 70))


def test_a_trail_is_read_back_from_what_check_prints():
    file = read_levels(SAMPLE)
    as_data = inline(file_to_data(file.levels) | {"trail": trail_to_data(file.trail)})
    assert read(as_data, levels="").trail == file.trail


@pytest.mark.parametrize(
    "text",
    [
        "trail: [first_hop, race]",
        "Trail:\n  - First Hop\n  - RACE",
        "trail:\n  first_hop\n  race",
        "trail:\n  Stops: first_hop, the big race",
        "trail:\n  stops: first_hop race",
        "trail:\n  stops:\n    First hop\n    The big race",
        "trail:\n  stops:\n  - first_hop\n  - race",
        "trail:\n  stops:\n    - first_hop\n    race",
        "trail:\n  stops:\n    -first_hop\n    -race",
        "trail:\n  stops:\n    * first_hop\n    * race",
        "trail:\n  stops:\n    1. first_hop\n    2. race",
        "trail:\n  stops:\n    level: first_hop\n    level: race\n    against: easy",
        "trail:\n  stops:\n    - level:first_hop\n    - level = race",
        "trail:\n  stops:\n    - first_hop:\n        guided: no\n    - race: easy",
        "trail:\n  stops:\n    - first_hop\n    - race:\n      against: easy",
        "trail:\n  stops:\n    - first_hop\n    - race\n      against: easy",
        "trail:\n  stops:\n    - level: first_hop\n    guided: no\n    - level: race\n          against: easy",
        "trail:\n  stops:\n  -   level: first_hop\n  -   level: race\n      against:\n        - easy\n  title: x",
        "trail\n\tstops\n\t\t- first_hop\n\t\t- race",
        "Pfad:\n  Titel: Teil 2: der Berg\n  Stationen:\n    - first_hop\n    - {Level: race, gegen: leicht}",
    ],
)
def test_a_trail_is_understood_however_it_is_typed(text):
    file = read(text)
    assert file.problems == []
    assert [stop.key for stop in file.trail.stops] == ["doodle first_hop", "doodle race | easy"]


def test_a_trail_that_is_pasted_below_the_last_level_is_found():
    assert names(read("", LEVELS + "  trail:\n    stops: [race]")) == ["race"]


def test_a_level_may_still_be_called_trail():
    file = read("doodle:\n  trail:\n    strips: [1 2, 3 4, 5 6]", levels="")
    assert ([level.name for level in file.levels], file.trail, file.problems) == (["trail"], None, [])


@pytest.mark.parametrize(
    "against",
    ["{Momo: easy, Bo: hard}", "[momo, {Bo: Hard}]", "Momo, hard Bo", "easy Momo and Bo (hard)", "[Momo, Bo hard]"],
)
def test_rivals_are_named_in_many_ways(against):
    assert stops("- level: race", f"  against: {against}").trail.stops[0].rivals == (MOMO, HARD_BO)


def test_a_number_of_rivals_are_easy_ones():
    assert stops("- {level: race, against: 3}").trail.stops[0].rivals == (Rival("", "easy"),) * 3


@pytest.mark.parametrize(
    ("stop", "place", "message"),
    [
        ("- rase", "rase", "unknown level 'rase': did you mean 'race'?"),
        ("- rase: Bo", "rase", "did you mean 'race'?"),
        ("- levle: race", "levle", "did you mean 'level'?"),
        ("- zzz", "zzz", "choose from first_hop, race, puddle, classic"),
        ("- classic", "classic", "both games have a level 'classic': say which"),
        ("- {level: race, game: quack}", "race", "a level of the other game"),
        ("- {level: race, against: Hugo}", "Hugo", "'Hugo' plays the other game: choose from Pip, Momo, Ziggy, Bo"),
        ("- {level: race, against: Mommo}", "Mommo", "did you mean 'momo'?"),
        ("- {level: race, against: {Bo: hart}}", "hart", "did you mean 'hard'?"),
        ("- {level: race, against: [Bo, Pip, bo]}", "bo]", "Bo is there twice"),
        ("- {level: race, against: [Bo, Pip, Momo, Ziggy]}", "Ziggy", "room for 3 rivals, not 4"),
        ("- {level: race, against: 4}", "4", "from 1 to 3"),
        ("- {level: race, against: []}", "[]", "names nobody"),
        ("- {level: first_hop, against: Bo}", "Bo", "a puzzle, which is played alone"),
        ("- {level: race, agianst: Bo}", "agianst", "did you mean 'against'?"),
        ("- {level: race, at: [30, 170]}", "170", "from 0 to 100"),
        ("- {level: race, at: 30}", "30", "'at' is two numbers"),
        ("- {level: race, guided: maybe}", "maybe", "true or false"),
        ("- against: Bo", "against", "this stop needs a 'level'"),
        ("- [race, race]", "[", "a stop must be a level's name"),
    ],
)
def test_a_broken_stop_is_named_and_takes_nothing_with_it(stop, place, message):
    file = stops("- first_hop", stop, "- puddle")
    (problem,) = file.problems
    assert (problem.line, problem.source[problem.column - 1 :][: len(place)]) == (4, place)
    assert message in problem.message
    assert (len(file.levels), names(file)) == (3, ["first_hop", "puddle"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trail:", "the trail has no stops"),
        ("trail:\n  title: Mine\n  stops: []", "the trail has no stops"),
        ("trail:\n  stops:", "the trail has no stops"),
        ("trail:\n  stpos: [race]", "did you mean 'stops'?"),
        ("stops: [race]", "'stops' belongs below a line 'trail:'"),
        ("trail:\n  stops: [race]\n  against: Bo", "'against' belongs to a stop"),
        ("trail: [race]\ntrail: [puddle]", "a file has one trail, and that is on line 1"),
        (f"trail: [{'race, ' * STOPS.stop}]", "up to 500 stops: end it"),
        ("trail:\n  stops:\n  - race\n  - [puddle", "]"),
    ],
)
def test_a_broken_trail_is_one_problem_and_leaves_the_levels(text, message):
    file = read(text)
    (problem,) = file.problems
    assert message in problem.message
    assert len(file.levels) == 3


@pytest.mark.parametrize("broken", ["[3 4, 4 5, 5 66]", "[3 4, 4 5, 5 6"])
def test_a_broken_level_is_complained_of_once_and_its_page_goes_to_the_next_stop(broken):
    text = "trail:\n  stops:\n  - puddle\n  - {level: race, map: space}\n  - first_hop"
    file = read(text, LEVELS.replace("[3 4, 4 5, 5 6]", broken))
    assert (len(file.problems), names(file), file.trail.pages[1].theme) == (1, ["puddle", "first_hop"], "space")


@pytest.mark.parametrize("key", ["picture: cake.png", "map: beach.jpg"])
def test_a_missing_picture_is_only_a_warning(key):
    file = stops("- level: race", f"  {key}")
    (warning,) = file.warnings
    assert (file.problems, warning.line, names(file)) == ([], 4, ["race"])


@pytest.mark.parametrize("mid_edit", [("- race", "- pudd"), ("- race", "- {level: pud")])
def test_a_file_in_mid_edit_keeps_its_last_good_trail(mid_edit):
    good = stops("- first_hop", "- race")
    assert stops(*mid_edit).with_last_good(good).trail == good.trail


def test_a_sound_trail_is_taken_although_another_level_is_broken_and_a_deleted_one_goes():
    good = stops("- first_hop", "- race")
    assert names(stops("- race", levels=LEVELS + "  new:\n    lilies:").with_last_good(good)) == ["race"]
    assert read("").with_last_good(good).trail is None


def test_a_trail_that_is_half_typed_leaves_the_levels():
    typed = SAMPLE.read_text().partition("doodle:")[0]
    for found in re.finditer(r":\n|against: |\[", typed):
        assert len(read(typed[: found.end()]).levels) == 3


def test_keys_survive_reordering_inserting_and_changes_to_the_level():
    def keys(file):
        return {stop.rivals: stop.key for stop in file.trail.stops if stop.level.name == "race"}

    before = stops("- race: Momo", "- race: hard Bo")
    edited = LEVELS.replace("The big race", "Dash").replace("3 4, 4 5", "1 2, 1 2")
    after = stops("- race: hard Bo", "- puddle", "- {level: Dash, against: Momo, at: [1, 2]}", levels=edited)
    assert keys(before) == keys(after)
    assert len({stop.key for stop in stops("- race", "- race", "- race").trail.stops}) == 3
