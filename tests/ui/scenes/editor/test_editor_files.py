"""What the editor does to files, and what a changed file does to the editor."""

import pygame
import pytest

from game.levels.reader import read_levels
from game.ui.scenes import routes
from game.ui.scenes.editor.scene import EditorScene
from game.ui.scenes.menu import MenuScene

TYPED = "# Mind the gap!\ndoodle:\n  hill:\n    strips: [5 . 9, . 8 3, 7 4 .]\n"


@pytest.fixture
def folder(driver):
    """Every click here waits for the disk."""
    click = driver.click

    def click_and_wait(*keys):
        for key in keys:
            click(key)
            driver.frame(0)
            driver.finish_writing()

    driver.click = click_and_wait
    driver.drawing = False
    return driver.services.library.folder


@pytest.fixture
def typed(driver, folder):
    """A file with a comment, open in the editor."""
    folder.mkdir(parents=True)
    path = folder / "hill.yaml"
    path.write_text(TYPED)
    driver.wait(1)
    driver.go.to(routes.Editor(driver.services.library.entries("doodle")[-1]))
    return path


def files(folder):
    return sorted(path.name for path in folder.glob("*"))


def bottom_strip(driver):
    return driver.scene.draft.level.board.strips[-1]


def test_looking_around_makes_no_file(driver, folder):
    driver.click("doodle", "edit", "tab size", "strips", "count 8", "tab looks", "theme playroom", "done")
    assert files(folder) == []
    assert driver.scene.form.level.name == "classic"


def test_all_changes_to_a_shipped_level_go_into_one_file_that_is_ready_to_play(driver, folder):
    driver.click("doodle", "edit", "tab looks", "title")
    driver.frame(0, *(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in "Up"))
    driver.click("tab pads", "cell 1,1", "done")
    assert files(folder) == ["up.yaml"]
    assert (driver.scene.form.level.title, driver.scene.form.level.board.strips[-1][0]) == ("Up", 5)
    driver.click("edit", "cell 1,4")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, MenuScene)
    assert files(folder) == ["up.yaml"]
    assert read_levels(folder / "up.yaml").levels[0].board.strips[-1][:4] == (5, 5, 10, 5)


def test_undoing_everything_leaves_no_copy_and_redo_brings_it_back(driver, folder):
    driver.click("quack", "edit", "surprise", "undo")
    assert files(folder) == []
    driver.click("redo")
    assert files(folder) == ["my-pond.yaml"]


@pytest.mark.parametrize("start", [[], ["surprise"]])
@pytest.mark.parametrize("between", [[], ["done", "edit"]])
def test_a_surprise_never_takes_the_place_of_a_level_that_was_built(driver, folder, start, between):
    driver.click("doodle", "edit", *start, "number 20", "cell 1,1", *between)
    built = (folder / "my-ramp.yaml").read_bytes()
    driver.click("surprise", "undo")
    assert files(folder) == ["my-ramp.yaml"]
    driver.click("surprise", "surprise", "done")
    assert files(folder) == ["my-ramp-2.yaml", "my-ramp.yaml"]
    assert (folder / "my-ramp.yaml").read_bytes() == built
    assert driver.scene.form.level.title == "My ramp 2"


def test_a_typed_file_is_never_written_over(driver, folder, typed):
    driver.click("cell 1,3", "cell 2,1")
    assert (typed.read_text(), files(folder)) == (TYPED, ["hill-2.yaml", "hill.yaml"])
    assert "hill-2.yaml" in driver.services.words(driver.services.notices.current.text)
    assert [entry.level.title for entry in driver.services.library.entries("doodle")[-2:]] == ["hill 2", "hill"]
    driver.click("undo", "undo")
    assert (typed.read_text(), files(folder)) == (TYPED, ["hill.yaml"])


def test_a_change_to_the_file_shows_within_a_second_and_can_be_undone(driver, folder, typed):
    typed.write_text(TYPED.replace("7 4 .", "7 4 12"))
    driver.wait(1)
    assert (bottom_strip(driver), files(folder)) == ((7, 4, 12), ["hill.yaml"])
    driver.click("undo")
    assert bottom_strip(driver) == (7, 4, 0)
    assert "7 4 12" in typed.read_text()


def test_a_broken_file_leaves_the_last_good_version(driver, typed):
    typed.write_text(TYPED.replace("7 4 .", "7 4 99"))
    driver.wait(1)
    assert bottom_strip(driver) == (7, 4, 0)
    assert "line 4" in driver.services.words(driver.services.notices.current.text)


def test_a_change_to_the_file_just_before_a_click_is_not_lost(driver, folder):
    driver.click("doodle", "edit", "cell 1,1")
    path = folder / "my-ramp.yaml"
    path.write_text(path.read_text().replace("dice: 5", "dice: 7"))
    driver.press(driver.target("cell 1,4").rect.center)
    driver.click("undo")
    assert read_levels(path).levels[0].board.dice == 7


def test_a_deleted_file_comes_back_on_leaving(driver, folder):
    driver.click("doodle", "edit", "cell 1,1")
    (folder / "my-ramp.yaml").unlink()
    driver.click("done")
    assert driver.scene.form.level.board.strips[-1][0] == 5


def test_work_that_cannot_be_saved_is_kept_and_saved_when_it_can_be(driver, folder):
    folder.parent.mkdir(exist_ok=True)
    folder.write_text("a file in the folder's place")
    driver.click("doodle", "edit", "cell 1,1")
    assert "can't be saved" in driver.services.words(driver.services.notices.current.text)
    driver.click("home", "stay")
    assert isinstance(driver.scene, EditorScene)
    folder.unlink()
    driver.click("home")
    assert read_levels(folder / "my-ramp.yaml").levels[0].board.strips[-1][0] == 5


def own_titles(driver, game="doodle"):
    return sorted(entry.level.title for entry in driver.services.library.entries(game) if entry.own)


@pytest.mark.parametrize(
    ("game", "keys", "file"),
    [
        ("doodle", ["new ramp", "cell 1,1"], "my-ramp.yaml"),
        ("doodle", ["new puzzle", "cell 1,1"], "my-puzzle.yaml"),
        ("quack", ["new pond", "cell 0,0"], "my-pond.yaml"),
    ],
)
def test_a_blank_level_gets_a_file_with_its_first_change(driver, folder, game, keys, file):
    driver.click(game, "edit", "tab files", keys[0])
    assert files(folder) == []
    driver.click(keys[1])
    assert files(folder) == [file]


def test_a_copy_is_edited_and_its_original_is_not(driver, folder):
    driver.click("doodle", "edit", "cell 1,1", "tab files")
    original = (folder / "my-ramp.yaml").read_bytes()
    driver.click("copy", "cell 1,4")
    assert (own_titles(driver), (folder / "my-ramp.yaml").read_bytes()) == (["My ramp", "My ramp 2"], original)
    assert read_levels(folder / "my-ramp-2.yaml").levels[0].board.strips[-1][:4] == (5, 5, 10, 5)


def test_the_file_is_renamed_when_the_typing_ends_and_again_by_undo(driver, folder):
    driver.click("doodle", "edit", "cell 1,1", "done", "edit", "tab files", "rename")
    for letter in "../Con":
        driver.frame(0, pygame.Event(pygame.TEXTINPUT, text=letter))
    driver.finish_writing()
    assert files(folder) == ["my-ramp.yaml"]
    driver.click("tab pads")
    assert (files(folder), read_levels(folder / "con-level.yaml").levels[0].title) == (["con-level.yaml"], "../Con")
    driver.click("undo")
    assert files(folder) == ["my-ramp.yaml"]


def test_a_deleted_level_is_brought_back_beside_one_that_has_taken_its_name(driver, folder):
    driver.click("doodle", "edit", "number 20", "cell 1,1", "tab files", "delete")
    assert (files(folder), own_titles(driver)) == ([], [])
    driver.click("tab pads", "cell 1,1", "tab files", "tab bin", "deleted 0")
    assert (own_titles(driver), bottom_strip(driver)[0]) == (["My ramp", "My ramp 2"], 20)
    assert not folder.with_name("deleted-levels").exists()


def test_a_typed_file_with_several_levels_is_deleted_only_after_asking_and_comes_back_whole(driver, folder, typed):
    both = TYPED + "  dale:\n    strips: [1 2, 3 4, 5 6]\n"
    typed.write_text(both)
    driver.wait(1)
    driver.click("tab files", "delete", "stay")
    assert files(folder) == ["hill.yaml"]
    driver.click("delete", "delete all")
    assert files(folder) == []
    driver.click("deleted 0")
    assert typed.read_text() == both


def test_a_level_that_cannot_be_moved_to_the_bin_stays(driver, folder, typed):
    folder.with_name("deleted-levels").write_text("a file in the folder's place")
    driver.click("tab files", "delete")
    assert (typed.read_text(), driver.services.notices.current.text[:21]) == (TYPED, "cannot move hill.yaml")


def test_a_shipped_level_cannot_be_deleted(driver, folder):
    driver.click("doodle", "edit", "tab files", "delete")
    assert driver.services.words(driver.services.notices.current.text) == "Only your own levels can be deleted."
