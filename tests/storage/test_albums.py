"""A person's album, and its file."""

import errno
import json
from functools import partial
from pathlib import Path

import pytest

from game.storage import shared_file
from game.storage.album import FORMAT, MOST_BOARDS, MOST_ON_A_PAGE, MOST_RECENT, PAGES, Album, Result, Stuck, as_dict
from game.storage.albums import Albums
from game.storage.people import People
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.storage.shared_file import Damaged, Newer

SAMPLE = Path(__file__).parent.parent / "samples" / "album-1.json"


class Copy:
    """One running copy of the program, with one person."""

    def __init__(self, home):
        self.saver = Saver(home)
        self.people = People(home, self.saver, Settings())
        self.id = (self.people.family.people or [self.people.add()])[0].id
        self.albums = Albums(self.people, self.saver)
        self.path = self.people.folder(self.id) / "album.json"
        self.saver.flush()

    @property
    def album(self):
        return self.albums.of(self.id)

    def finish(self, game_id, crowned=False):
        self.albums.change(self.id, partial(Album.after, result=result(game_id, crowned), sticker="bee"))
        return self.saver.flush()

    def having(self, data):
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(data)
        return self


@pytest.fixture
def start(home):
    copies = []

    def start():
        copies.append(Copy(home))
        return copies[-1]

    yield start
    for copy in copies:
        copy.saver.close()


def result(game_id, crowned=False):
    return Result(game_id, "quack", "quack classic", crowned)


def test_the_sample_of_format_1_opens_whole(start):
    copy = start().having(SAMPLE.read_bytes())
    assert copy.album.loose() == {"ladybird": 1, "frog-king": 1}
    assert as_dict(copy.album.games) == {"doodle": 1, "quack": 2}
    assert as_dict(copy.album.boards) == {"quack classic": 1}
    assert copy.album.on_page(1) == [Stuck("5f0c11aa", "ladybird", 1, 250, 700, 1)]
    assert copy.albums.take_trouble() is None


def test_a_game_that_ends_otherwise_after_an_undo_moves_only_the_crown():
    won = Album().after(result("a", crowned=True), "bee")
    assert won.after(result("a", crowned=True), "crab") == won
    lost = won.after(result("a"), "crab")
    assert (lost.loose(), lost.games, lost.crowns, lost.boards) == ({"bee": 1}, won.games, (), ())


def test_two_copies_count_every_game_once(start):
    one, other = start(), start()
    assert one.album == other.album
    one.finish("a", crowned=True)
    other.finish("b", crowned=True)
    other.finish("both")
    one.finish("both")
    album = start().album
    assert (album.stickers, as_dict(album.games), as_dict(album.crowns)) == (3, {"quack": 3}, {"quack": 2})
    assert one.album == other.albums.refreshed(other.id) == album


def test_two_copies_cannot_stick_one_sticker_twice(start):
    start().finish("a")
    copies = [start(), start()]
    assert all(copy.album.loose() for copy in copies)
    for index, copy in enumerate(copies):
        copy.albums.change(copy.id, partial(Album.sticking, stuck=Stuck(str(index), "bee", 0, 1, 1)))
        copy.saver.flush()
    assert len(start().album.stuck) == 1


def test_what_a_full_disk_refuses_is_saved_later(start, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    copy = start()
    with monkeypatch.context() as patch:
        patch.setattr(shared_file, "write_atomically", refuse)
        assert not copy.finish("a")
        assert not copy.finish("b")
        assert copy.album.stickers == 2
    assert copy.saver.flush()
    assert start().album.stickers == 2


def test_a_file_that_is_cut_off_keeps_its_stickers_and_a_copy(start):
    data = SAMPLE.read_bytes()
    cut = data[: data.index(b'"stuck"') + 30]
    copy = start().having(cut)
    assert copy.album.stickers == 3
    trouble, path = copy.albums.take_trouble()
    assert isinstance(trouble, Damaged)
    assert (path, trouble.copy.read_bytes()) == (copy.path, cut)


def test_a_file_that_is_spoilt_while_the_program_runs_loses_nothing(start):
    copy = start()
    copy.finish("a")
    copy.having(b"\0\0\0").finish("b")
    assert start().album.stickers == 2


def test_a_newer_file_is_left_alone(start):
    data = json.dumps({"format": FORMAT.version + 1}).encode()
    copy = start().having(data)
    copy.finish("a")
    copy.finish("b")
    assert (copy.album.stickers, copy.path.read_bytes()) == (2, data)
    assert isinstance(copy.albums.take_trouble()[0], Newer)
    assert copy.albums.take_trouble() is None


def test_the_fullest_album_is_within_the_limit(start):
    album = Album()
    for number in range(3 * max(MOST_BOARDS, MOST_RECENT)):
        album = album.after(Result(f"{number:012}", "quack", f"{number:🐸>80}", crowned=True), f"sticker-{number % 48}")
        album = album.sticking(Stuck(f"{number:08}", f"sticker-{number % 48}", number % PAGES, 1000, 1000))
    assert (len(album.recent), len(album.boards), len(album.stuck)) == (
        MOST_RECENT,
        MOST_BOARDS,
        PAGES * MOST_ON_A_PAGE,
    )
    copy = start()
    copy.albums.change(copy.id, lambda empty: album)
    copy.saver.flush()
    assert copy.path.stat().st_size < FORMAT.most_bytes * 0.75
    assert start().album == album
