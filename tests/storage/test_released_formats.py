"""What a released version stored must open, whole, for ever. The samples are never rewritten."""

import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from game.levels.data import level_to_data
from game.levels.level import Level
from game.levels.library import Library
from game.levels.reader import read_levels
from game.match import Player
from game.paths import SHIPPED_LEVELS
from game.rules import HeadStart, Pond, Puzzle, Ramp
from game.rules.doodle.tiles import Tile
from game.storage.games import Games
from game.storage.record import encode, load
from game.storage.settings import Choices, Settings, SettingsFile

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.mark.parametrize(
    ("name", "variant", "moves", "winner", "first_player"),
    [
        ("doodle-1.json", "expert", 105, 0, Player("Zoë", "human", "momo", adds=True)),
        ("quack-1.json", "classic", 44, 1, Player("Zoë", "human", "lulu")),
    ],
)
def test_a_record_of_format_1(name, variant, moves, winner, first_player):
    match = load(SAMPLES / name).match
    assert (match.setup.variant, len(match.moves), match.state.winner) == (variant, moves, winner)
    assert (match.players[0], match.players[1].name, match.setup.first) == (first_player, "日向", 1)


@pytest.mark.parametrize("name", ["doodle-1.json", "quack-1.json"])
def test_the_seed_of_a_stored_game_still_gives_the_same_dice(name):
    match = load(SAMPLES / name).match
    moves = list(match.moves)
    match.rewind(0)
    match.undone = []
    for move in moves:
        assert not match.state.chance or match.chance_move() == move
        match.play(move)


def test_settings_of_format_1(tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    assert SettingsFile(tmp_path).load() == Settings(
        sound=False,
        effects_volume=50,
        voice_volume=75,
        music_volume=50,
        speed="fast",
        reduced_motion=True,
        language="de",
        fullscreen=True,
        window=(1400, 900),
        undo_any_depth=True,
        doodle=Choices((Player("Zoë", "human", "momo", adds=True), Player("", "hard", "bo")), "classic", "expert"),
        quack=Choices((Player("日向", "human", "hugo"), Player("", "easy", "otto")), "classic", "younger", 6),
        seen=("lesson quack", "tile spring"),
    )


def test_levels_of_format_1():
    tiles = (
        Tile("shield", "shield", 1),
        Tile("lefty", "rocket", 2, ("up-left",)),
        Tile("slider", "monster", 3, (), ("shift",)),
    )
    ramp = Ramp(((5, 0, 9), (0, 8, 3), (7, 4, 0)), 4, ("s1", "s2", "shift", "remove", "again"), tiles)
    pond = Pond((("pink", 2), ("brown", 1)), ("pink", "pink", "brown", "blue"))
    file = read_levels(SAMPLES / "levels-1.yaml")
    assert file.problems == []
    assert file.levels == [
        Level("everything", "Every key", ramp, shuffle=False, theme="space"),
        Level("everything", "Every key", pond, theme="night", spots=(("pink", ((10, 20), (80, 30))),)),
    ]


@pytest.fixture
def old_home(home, monkeypatch):
    """A whole data folder of the first release, opened by one that has added a field to players and to levels."""
    shutil.copytree(SAMPLES / "home-1", home)
    monkeypatch.setattr("game.storage.record.asdict", lambda player: asdict(player) | {"later": 0})
    monkeypatch.setattr("game.levels.writer.level_to_data", lambda level: level_to_data(level) | {"theme": ""})
    names = sorted(home.rglob("*"))
    yield home
    assert sorted(home.rglob("*")) == names, "a file was added, or set aside"


def test_every_game_of_the_first_release_goes_on_in_its_own_file(old_home):
    games = Games(old_home)
    paths = list(filter(None, games.listing()))
    assert len(paths) == 5
    for path in paths:
        record = games.recover(path).record
        assert encode(record) != path.read_bytes()
        games.reopen(path, record).write(encode(record))
        assert path.read_bytes() == encode(record)


def test_every_editor_level_of_the_first_release_is_changed_in_place(old_home):
    library = Library(SHIPPED_LEVELS, old_home / "levels")
    own = [entry for game in ("doodle", "quack") for entry in library.entries(game) if entry.own]
    typed = [entry for entry in own if library.is_typed_in(entry.path)]
    assert (len(own), sorted(entry.path.name for entry in typed)) == (6, ["hill.yaml", "pond.yaml"])
    for entry in own:
        if entry not in typed:
            assert library.save(replace(entry.level, title="Changed"), entry.path) == entry.path
            assert read_levels(entry.path).levels[0].title == "Changed"


def test_the_settings_of_the_first_release_need_no_mending(old_home):
    file = SettingsFile(old_home)
    before = file.load()
    file.save(before, replace(before, captions=True))
    assert (file.load(), file.trouble) == (replace(before, captions=True), None)
    assert (before.speed, before.seen[0]) == ("fast", "lesson doodle")


def test_records_of_format_2():
    ramp, puzzle, pond = (load(SAMPLES / f"{name}-2.json") for name in ("doodle", "puzzle", "quack"))
    board = ramp.level.board
    assert (board.pushing, board.hidden_backs, board.offsets) == (False, True, (0, 1, 0, -1))
    assert (board.placed[1], ramp.level.about) == (((0, "lefty"), (2, "black_hole")), "Every rule at once")
    assert ramp.match.setup.head_starts == (HeadStart(extra_dice=1), HeadStart(holds=("shield", "shield")))
    assert "turn" in {move.verb for move in ramp.match.moves}
    assert puzzle.level.board.puzzle == Puzzle((2, 3, "shift"), (1, 1), ("propeller",))
    assert pond.match.states[0].frogs == (2, 5)
    assert [record.match.state.over for record in (ramp, puzzle, pond)] == [True] * 3
