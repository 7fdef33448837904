import shutil
from dataclasses import replace

import pytest

from game.levels.level import BUILT_IN
from game.levels.library import Entry, Library
from game.levels.problems import LevelError
from game.levels.reader import read_levels, reading_levels
from game.levels.tiled.exporting import export_map
from game.levels.watcher import Watcher
from game.paths import ASSETS

MINE = replace(BUILT_IN[1], name="mine", title="My pond")


def pond(name, reds=1):
    return f"quack:\n  {name}:  # typed\n    lilies: {{red: {reds}}}\n"


def offered(library):
    return [(entry.level.name, entry.level.board.count["red"], entry.own) for entry in library.entries("quack")]


@pytest.fixture
def library(tmp_path):
    (tmp_path / "shipped.yaml").write_text(pond("classic"))
    (tmp_path / "home" / "levels").mkdir(parents=True)
    library = Library(tmp_path / "shipped.yaml", tmp_path / "home" / "levels")
    library.refresh()
    return library


def test_the_shipped_levels_come_first_and_a_name_in_both_is_listed_twice(library):
    (library.folder / "a.YML").write_text(pond("classic", 2))
    (library.folder.parent / "levels.yaml").write_text(pond("beside"))
    for stray in (".a.yaml", "README.txt"):
        (library.folder / stray).write_text(pond("stray"))
    library.refresh()
    assert offered(library) == [("classic", 1, False), ("beside", 1, True), ("classic", 2, True)]


@pytest.mark.parametrize("text", [None, "quack: [", pond("classic", 9)])
def test_the_built_in_levels_stand_in_for_a_broken_or_missing_shipped_file(tmp_path, text):
    if text:
        (tmp_path / "levels.yaml").write_text(text)
    library = Library(tmp_path / "levels.yaml", tmp_path / "no" / "folder")
    assert library.entries("doodle") + library.entries("quack") == [Entry(level, None, False) for level in BUILT_IN]
    assert library.problems


def test_a_refresh_tells_of_a_new_a_changed_and_a_deleted_file_and_of_nothing_else(library):
    file = library.folder / "a.yaml"
    for change, names in (
        (lambda: file.write_text(pond("a")), ["a"]),
        (lambda: file.write_text(pond("bb")), ["bb"]),
        (file.unlink, []),
    ):
        assert not library.refresh()
        change()
        assert library.refresh()
        assert [name for name, _, own in offered(library) if own] == names


def test_the_last_good_version_stays_until_the_error_is_mended(library):
    for text in (pond("classic", 30), "", "quack: ["):
        library.shipped.write_text(text)
        library.refresh()
        assert offered(library) == [("classic", 1, False)]
        assert library.problems
    library.shipped.write_text(pond("other", 3))
    library.refresh()
    assert (offered(library), library.problems) == ([("other", 3, False)], [])


def test_a_dropped_file_is_copied_with_its_comments_once_and_over_nothing(library, tmp_path):
    (library.folder / "gift.yaml").write_text(pond("old"))
    (tmp_path / "Gift.yaml").write_text(pond("new"))
    for _ in range(2):
        assert [level.name for level in library.add_file(tmp_path / "Gift.yaml").levels] == ["new"]
    files = {path.name: path.read_text() for path in library.folder.iterdir()}
    assert files == {"gift.yaml": pond("old"), "gift-2.yaml": pond("new")}
    assert ("new", 1, True) in offered(library)


def test_a_dropped_map_becomes_a_levels_file(library, tmp_path):
    levels = library.add_file(shutil.copy(ASSETS / "tiled" / "ramp.tmx", tmp_path / "Map.TMX")).levels
    assert read_levels(library.folder / "map.yaml").levels == levels == [library.entries("doodle")[-1].level]


def test_a_map_that_is_added_again_replaces_its_level_and_the_old_files_are_kept(library, tmp_path):
    starter = (ASSETS / "tiled" / "ramp.tmx").read_text()
    for dice in (3, 4, 6):
        (tmp_path / "tree.tmx").write_text(starter.replace('type="int" value="5"', f'type="int" value="{dice}"'))
        library.add_file(tmp_path / "tree.tmx")
    assert [entry.level.board.dice for entry in library.entries("doodle") if entry.own] == [6]
    kept = [read_levels(library.folder / name).levels[0].board.dice for name in ("tree.yaml.old", "tree.yaml.old-2")]
    assert kept == [3, 4]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.yaml", pond("a", 7), "a.yaml:3:19"),
        ("a.yaml", "format: 1", "no level"),
        ("a.yaml", None, "a.yaml:1:1: cannot read"),
        ("a.tmx", "<map", "not a Tiled map"),
        ("a.png", "", r"\.yaml files"),
    ],
)
def test_a_dropped_file_without_a_level_is_refused_with_the_reason(library, tmp_path, name, text, said):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(LevelError, match=said):
        library.add_file(tmp_path / name)
    assert list(library.folder.iterdir()) == []


def test_saving_again_replaces_a_file_that_nobody_has_typed_in(library):
    path = library.save(MINE)
    assert library.save(replace(MINE, title="Better"), path) == path
    assert library.entries("quack")[1:] == [Entry(replace(MINE, title="Better"), path, True)]


def test_saving_never_loses_what_someone_typed(library):
    path = library.save(MINE)
    typed = path.read_bytes() + b"# my favourite\n"
    path.write_bytes(typed)
    new_path = library.save(MINE, path)
    assert path.read_bytes() == typed
    assert read_levels(new_path).levels == [replace(MINE, name="mine-2")]


def test_an_edited_shipped_level_is_saved_as_the_users_under_a_new_name(library):
    assert library.save(BUILT_IN[1], library.shipped).parent == library.folder
    assert offered(library) == [("classic", 1, False), ("classic-2", 2, True)]


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../Up: *?", "up"), ("NUL", "nul-level"), ("!!!", "level"), ("Пруд 1", "пруд-1"), ("x" * 999, "x" * 40)],
    ids=lambda text: text[:12],
)
def test_any_title_gives_a_safe_file_name_and_stays_the_title(library, title, name):
    path = library.save(replace(MINE, title=title))
    assert path == library.folder / f"{name}.yaml"
    assert read_levels(path).levels[0].title == title


def test_a_level_that_could_not_be_read_again_is_not_saved(library):
    with pytest.raises(LevelError, match="no pad"):
        library.save(replace(BUILT_IN[0], board=replace(BUILT_IN[0].board, strips=((0, 0),) * 3)))
    assert list(library.folder.iterdir()) == []


def test_a_folder_that_cannot_be_written_is_named(library):
    library.folder.rmdir()
    library.folder.write_text("")
    with pytest.raises(LevelError, match="cannot save in"):
        library.save(MINE)


def test_plain_texts_and_subfolders_are_read(library):
    for name in ("mine.txt", "bare", "a pack/inner/deep.yaml", "__MACOSX/copy.yaml", "z.yaml"):
        path = library.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(pond(path.stem))
    library.refresh()
    assert [name for name, _, own in offered(library) if own] == ["bare", "mine", "z", "deep"]
    assert library.warnings == library.problems == []


@pytest.mark.parametrize(
    ("name", "advice"),
    [("a.yaml.rtf", "plain text"), ("a.tmx", "drop it"), ("a.7z", "unpack"), ("a.yamel", ".yaml"), ("a.txt", ".yaml")],
)
def test_a_file_that_is_not_read_is_named_in_a_warning(library, name, advice):
    for other in (name, "Thumbs.db", "a.yaml.old-2", "a.yaml~", "ramp.png"):
        (library.folder / other).write_text("milk, eggs")
    assert library.refresh()
    (warning,) = library.warnings
    assert (warning.file.name, advice in warning.message, library.problems) == (name, True, [])


def test_a_circle_of_linked_folders_is_read_once(library):
    (library.folder / "a.yaml").write_text(pond("a"))
    try:
        (library.folder / "again").symlink_to(library.folder, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")
    library.refresh()
    assert [name for name, _, own in offered(library) if own] == ["a"]


def test_files_are_read_one_between_two_pauses_and_offered_together(library, monkeypatch):
    for name in "abc":
        (library.folder / f"{name}.yaml").write_text(pond(name))
    read = []
    monkeypatch.setattr("game.levels.readings.reading_levels", lambda path: read.append(path) or reading_levels(path))
    progress = {(len(read), len(offered(library))) for _ in library.refreshing()}
    assert progress == {(0, 1), (1, 1), (2, 1), (3, 1)}
    assert len(offered(library)) == 4


def test_a_slow_refresh_does_not_undo_a_save_that_overtook_it(library):
    (library.folder / "a.yaml").write_text(pond("a"))
    slow = library.refreshing()
    next(slow)
    path = library.save(MINE)
    list(slow)
    assert path in library.files


@pytest.mark.parametrize(("files", "looks"), [(0, 12), (99, 1)])
def test_many_files_are_looked_through_less_often_and_an_edit_still_shows_at_once(library, monkeypatch, files, looks):
    (library.folder / "pack").mkdir()
    (library.folder / "pack/levels.yaml").write_text(pond("a"))
    for number in range(files):
        (library.folder / f"pack/{number}.png").touch()
    library.refresh()
    begun = []
    refreshing = library.refreshing
    monkeypatch.setattr(library, "refreshing", lambda: begun.append(1) or refreshing())
    watcher = Watcher(library)
    assert not any(watcher.update(0.5) for _ in range(12))
    assert len(begun) == looks
    (library.folder / "pack/levels.yaml").write_text(pond("edited"))
    assert watcher.update(0.5)


def titles(library):
    return [entry.level.title for entry in library.entries("quack")]


def test_an_export_that_is_changed_and_added_back_replaces_its_level(library, tmp_path):
    path = library.save(MINE)
    before = path.read_bytes()
    export_map(replace(MINE, theme="night"), tmp_path / "mine.tmx")
    added = library.add_file(tmp_path / "mine.tmx")
    assert titles(library) == ["classic", "My pond"]
    assert (read_levels(path).levels[0].theme, added.old_file.read_bytes()) == ("night", before)


def test_an_export_that_is_added_back_unchanged_adds_nothing(library, tmp_path):
    library.save(MINE)
    export_map(MINE, tmp_path / "mine.tmx")
    assert library.add_file(tmp_path / "mine.tmx").already_there
    assert len(list(library.folder.iterdir())) == 1


def test_the_export_of_a_shipped_level_comes_back_beside_it_with_a_number(library, tmp_path):
    shipped = library.entries("quack")[0].level
    for theme in ("night", "dusk"):
        export_map(replace(shipped, theme=theme), tmp_path / "classic.tmx")
        added = library.add_file(tmp_path / "classic.tmx")
        assert (added.taken_title, added.levels[0].name) == ("classic", "classic-2")
        assert titles(library) == ["classic", "classic 2"]


def test_a_dropped_file_with_a_title_that_is_taken_is_told_and_replaces_nothing(library, tmp_path):
    (tmp_path / "gift.yaml").write_text(pond("classic", 3))
    assert library.add_file(tmp_path / "gift.yaml").taken_title == "classic"
    assert offered(library) == [("classic", 1, False), ("classic", 3, True)]
