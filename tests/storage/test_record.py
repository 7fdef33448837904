import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import rules
from game.storage.record import MOST_BYTES, NewerRecord, RecordError, decode, encode, looks_finished
from game.ui.scenes import routes
from tests.strategies import LETTERS

SAMPLES = Path(__file__).parent.parent / "samples"
BARE = {
    "format": 1,
    "game": "doodle",
    "variant": "power",
    "first": 0,
    "players": [{"name": "Zoë", "kind": "human"}, {"name": "Bo", "kind": "hard"}],
    "level": {"strips": ["6 . 2", ". 7 3", "8 4 ."], "tiles": {"shield": {"count": 2}}},
    "moves": ["draw shield", "roll", "dice 2 2 5 6 s1", "jump 1,1 with 2 5 s1", "stop"],
}


def text(**changes):
    return json.dumps({key: value for key, value in (BARE | changes).items() if value is not ...}, ensure_ascii=False)


def refusal(data):
    with pytest.raises(RecordError) as refused:
        decode(data.encode() if isinstance(data, str) else data)
    return refused.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_needs_only_the_documented_keys_in_any_of_notepads_encodings(encoding):
    match = decode(text().encode(encoding)).match
    assert (match.state.doodlers, match.state.turn, match.players[0].name) == (((1, 1), None), 1, "Zoë")


def test_a_record_without_a_seed_rolls_the_same_each_time_that_it_is_opened():
    data = text(moves=["draw shield", "roll"]).encode()
    assert decode(data).match.chance_move() == decode(data).match.chance_move()


def test_undoing_a_roll_that_did_not_come_from_the_seed_does_not_reroll_it():
    match = decode(text().encode()).match
    match.rewind(1)
    match.play(rules.parse_move("roll"))
    assert str(match.chance_move()) == "dice 2 2 5 6 s1"


def test_undone_moves_are_kept_and_those_that_do_not_fit_are_dropped():
    record = decode(text(undone=["roll", "nonsense", "stop"]).encode())
    assert [str(move) for move in decode(encode(record)).match.undone] == ["roll"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "the file is empty"),
        ("[]", "a record is a JSON object"),
        ('{"format": 1,\n  oops}', "line 2, column 3"),
        ('{"format": 1,\n}', "one comma too many"),
        ('// ours\n{"format": 1}', "no comments"),
        ('{"format": 1, "game": "qua', "ends too early"),
        (text(format=...), "format: this key is missing"),
        (text(format=True), "format: expected a whole number, found true"),
        (text(format=0), "there is no format 0"),
        (text(game="chess"), 'unknown game "chess"'),
        (text(variant="classic"), "unknown variant 'classic': choose from plain, power, expert"),
        (text(first=2), "the first seat must be 0 to 1"),
        (text(players=BARE["players"][:1]), "2 to 4 players, not 1"),
        (text(players=["Zoë", "Bo"]), "players[0]: a player looks like"),
        (text(players=[{"name": 1}, {"name": "Bo"}]), "players[0].name: expected a text"),
        (text(players=[{"name": "Zoë"}, {"name": "Bo", "kind": "wizard"}]), 'players[1].kind: unknown kind "wizard"'),
        (text(level={"strips": ["1 2", "3 99", "4 5"]}), "level.strips[1]"),
        (text(game="quack", variant="classic", frogs=0, level={"lilies": {"red": 1}}), "1 to 99 frogs"),
        (text(moves=["draw shield", "roll", 7]), "move 3 (7): a move is a text"),
        (text(moves=["draw shield", "dance"]), 'move 2 ("dance"): this is not a move'),
        (text(moves=["draw shield", "stop"]), 'move 2 ("stop"): the first roll of a turn cannot be skipped'),
        (text(moves=["\x9b2J"]), 'move 1 ("\\u009b2J")'),
        (text(players=[{"name": "Zoë"}, {"name": "Bo", "kind": 5}]), "players[1].kind: expected a text"),
        (" " * MOST_BYTES + "{}", "larger than 1,000,000 bytes"),
        ("[" * 300_000, "nested more than 20 deep"),
        (text(extra=json.loads("[" * 21 + "]" * 21)), "nested more than 20 deep"),
        ('{"format": ' + "9" * 5000 + "}", "too many digits"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_record_is_refused_with_the_place_and_the_cause(data, message):
    assert message in str(refusal(data))


@pytest.mark.parametrize(
    "changes",
    [
        {"players": [0] * 300_000},
        {"variant": "x" * 900_000},
        {"moves": ["draw " + "x" * 900_000]},
        {"first": int("9" * 4000)},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_megabyte_of_wrong_things_gets_a_short_message(changes):
    assert len(str(refusal(text(**changes)))) < 400


def test_wrong_extras_are_dropped_and_plain_meanings_are_read():
    players = [{"name": "Zoë", "character": 7, "adds": []}, {"name": "Bo", "kind": "Hard"}]
    odd = text(players=players, first=0.0, game="Doodle", seed=[], undone=3, level_name=4)
    assert encode(decode(odd.encode())) == encode(decode(text().encode()))


def test_nothing_is_salvaged_if_the_damage_could_change_the_game():
    data = (SAMPLES / "doodle-1.json").read_bytes()
    assert refusal(data.replace(b'{"name": "Pip"', b'{name": "Pip"')).salvage is None


def test_a_newer_format_says_so():
    assert isinstance(refusal(text(format=3)), NewerRecord)


def test_the_moves_before_an_illegal_one_are_salvaged():
    assert len(refusal(text(moves=[*BARE["moves"][:3], "stop", "roll"])).salvage.match.moves) == 3


def test_wherever_a_record_is_cut_off_every_whole_move_is_salvaged():
    data = (SAMPLES / "quack-1.json").read_bytes()
    start = data.index(b'"moves": [') + len(b'"moves": [')
    for cut in range(start, len(data.rstrip()) - 1, 7):
        assert len(refusal(data[:cut]).salvage.match.moves) == data[start:cut].count(b'"') // 2


def test_only_a_won_game_looks_finished():
    assert looks_finished((SAMPLES / "quack-1.json").read_bytes()[:64])
    assert not looks_finished(encode(decode(text().encode()))[:64])


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(LETTERS, max_size=8)
    | st.sampled_from([0, 1, 2, 3, 40, 99, "hard", "pink", "plain", "roll", "momo"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "count", "kind", "red"]), inner)
    ),
    max_leaves=4,
)


@st.composite
def tampered(draw):
    """A real record, cut short, with one or two of its values replaced or removed."""
    document = json.loads((SAMPLES / draw(st.sampled_from(["doodle-1.json", "quack-1.json"]))).read_bytes())
    document["moves"] = document["moves"][: draw(st.integers(0, 110))]
    for _ in range(draw(st.integers(1, 2))):
        nest = document
        while True:
            key = draw(st.sampled_from(list(nest) if isinstance(nest, dict) else range(len(nest))))
            if not (isinstance(nest[key], dict | list) and nest[key] and draw(st.integers(0, 4))):
                break
            nest = nest[key]
        if draw(st.integers(0, 4)):
            nest[key] = draw(JUNK)
        else:
            del nest[key]
    return json.dumps(document).encode()


@settings(max_examples=400, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(tampered() | st.binary(max_size=40))
def test_the_reader_refuses_or_gives_a_game_that_saves_and_opens_again(data):
    with suppress(RecordError):
        record = decode(data)
        try:
            assert decode(encode(record)).match.states == record.match.states
        except RecordError as error:
            pytest.fail(str(error))


@settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(data=tampered())
def test_whatever_the_reader_accepts_or_salvages_can_be_played_and_drawn(driver, data):
    try:
        record = decode(data)
    except RecordError as error:
        record = error.salvage
    if record:
        driver.drawing = False
        length, over = len(record.match.moves), record.match.state.winner is not None
        driver.go.to(routes.StoredGame(record, driver.services.records.new_file(record).path))
        driver.settle(step=2)
        driver.screenshot()
        if record.match.state.winner is None:
            driver.play(rules.legal_moves(record.match.state)[0])
        assert over or len(record.match.moves) > length
