"""The games folder, beside other running copies and other people's edits."""

import os
import time

import pytest

from game.levels.level import BUILT_IN
from game.match import Match, Player
from game.rules import CLASSIC_POND, Setup
from game.rules.moves import ROLL
from game.storage.crashes import log_crash
from game.storage.games import Games
from game.storage.record import MOST_BYTES, Record, encode, load

DAY = 24 * 3600


def game(rolls=0):
    match = Match(Setup(CLASSIC_POND, "classic"), [Player("A"), Player("B")], seed=1)
    for _ in range(rolls):
        match.play(ROLL)
        match.play(match.chance_move())
    return Record(BUILT_IN[1], match)


def saved(games, record):
    file = games.new_file(record)
    file.write(encode(record))
    return file


def test_two_copies_that_carry_on_the_same_game_each_keep_their_own(home):
    games = Games(home)
    path = saved(games, game(1)).path
    one, other = (games.reopen(path, games.recover(path).record) for _ in range(2))
    for file, rolls in ((one, 2), (other, 3), (one, 4), (other, 5)):
        file.write(encode(game(rolls)))
    assert sorted(len(load(file).match.moves) for file in games.folder.iterdir()) == [8, 10]


@pytest.mark.parametrize(
    "edit", [lambda data: data.replace(b'"A"', b'"Ann"'), lambda data: data + b"\n\n", lambda data: b"oops"]
)
def test_a_record_that_was_edited_by_hand_is_set_aside_and_not_overwritten(home, edit):
    games = Games(home)
    file = saved(games, game(1))
    edited = edit(file.path.read_bytes())
    file.path.write_bytes(edited)
    stored = games.recover(file.path)
    (games.reopen(file.path, stored.record) if stored.record else file).write(encode(game(2)))
    assert [path.read_bytes() for path in (home / "set-aside").iterdir()] == [edited]
    assert len(load(file.path).match.moves) == 4


def test_damaged_files_of_one_name_are_all_kept_and_other_games_are_untouched(home):
    games = Games(home)
    good = saved(games, game(2)).path
    before = good.read_bytes()
    for content in (b"", b"{"):
        (games.folder / "bad.json").write_bytes(content)
        stored = games.recover(games.folder / "bad.json")
        assert (stored.record, stored.aside.read_bytes()) == (None, content)
    assert len(list((home / "set-aside").iterdir())) == 2
    assert [(path, path.read_bytes()) for path in games.listing() if path] == [(good, before)]


def test_a_damaged_file_that_cannot_be_set_aside_stays_as_it_is(home):
    games = Games(home)
    path = saved(games, game(3)).path
    path.write_bytes(path.read_bytes()[:-12])
    damaged = path.read_bytes()
    (home / "set-aside").touch()
    stored = games.recover(path)
    with pytest.raises(FileExistsError):
        games.reopen(path, stored.record).write(encode(stored.record))
    assert [file.read_bytes() for file in games.folder.iterdir()] == [damaged]


def test_a_record_too_large_to_open_again_is_not_written(home):
    file = saved(Games(home), game(1))
    with pytest.raises(OSError, match="too large"):
        file.write(b" " * (MOST_BYTES + 1))
    assert len(load(file.path).match.moves) == 2


def unfinished(games, most=3):
    return [stored.path for stored in games.unfinished(most, pytest.fail) if stored]


def dated(path, seconds_from_now):
    os.utime(path, (time.time() + seconds_from_now,) * 2)
    return path


@pytest.mark.parametrize("ahead", [3600, 50 * 365 * DAY])
@pytest.mark.parametrize("ago", [0, 3 * DAY])
def test_the_game_just_left_comes_before_games_that_are_dated_ahead(home, ahead, ago):
    games = Games(home)
    dated(saved(games, game(1)).path, -30 * DAY)
    wrong = [dated(saved(games, game(1)).path, ahead - number) for number in range(3)]
    last = dated(saved(games, game(1)).path, -ago)
    assert unfinished(games) == [last, *wrong[:2]]


def test_games_in_which_nobody_rolled_are_replayed_only_to_fill_the_places_left(home, monkeypatch):
    games = Games(home)
    played = dated(saved(games, game(1)).path, -100)
    unplayed = [dated(saved(games, game()).path, -number) for number in range(20)]
    opened = []
    monkeypatch.setattr(games, "recover", lambda path: (opened.append(path), Games.recover(games, path))[1])
    assert unfinished(games) == opened == [played, *unplayed[:2]]


def test_a_macs_hidden_files_are_no_games(home):
    games = Games(home)
    path = saved(games, game(1)).path
    path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7Mac OS X")
    assert unfinished(games) == [path] == list(filter(None, games.listing()))


def test_a_crash_log_that_cannot_be_written_is_no_second_crash(home):
    home.touch()
    assert log_crash(home, ValueError("x")) is None
