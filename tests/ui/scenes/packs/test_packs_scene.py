import zipfile

import pygame
import pytest

from game.ui.kit import folders
from game.ui.scenes import routes
from tools.autoplay.photos import jpeg
from tools.autoplay.tour import pass_the_gate

RAMP = "strips: [. 8 ., 6 . 7, 5 4 .]"
PUZZLE = f"{RAMP}, puzzle: {{dice: [1, 2, 3, 4, 4, 5]}}"


@pytest.fixture(autouse=True)
def no_drawing(driver):
    driver.drawing = False


def install(driver, name, **levels):
    folder = driver.services.library.folder / name
    folder.mkdir(parents=True)
    lines = "".join(f"  {level}: {{{text}}}\n" for level, text in levels.items())
    (folder / "levels.yaml").write_text(f"doodle:\n{lines}")


def open_at(driver, route):
    driver.services.library.refresh()
    driver.go.to(route)
    driver.frame(0)
    return driver.scene


def keys(driver, *starts):
    return [target.key for target in driver.scene.targets() if target.key.startswith(starts)]


def wrap(driver):
    driver.click("give")
    driver.until_asked(step=0.01)
    return driver.scene


def test_a_child_who_clicks_everything_makes_one_file_and_opens_one_folder(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(folders, "open_folder", opened.append)
    open_at(driver, routes.Editor(driver.services.library.entries("quack")[0]))
    assert driver.target("give").act is None
    for _ in range(3):
        driver.click("surprise")
        present = wrap(driver).wrapped.path
        driver.click("done")
    assert list(present.parent.iterdir()) == [present]
    with zipfile.ZipFile(present) as archive:
        assert b"lilies" in archive.read("levels.yaml")
    wrap(driver)
    driver.click("show")
    assert opened == []
    pass_the_gate(driver)
    driver.click("show", "show")
    assert opened == [present.parent]


def test_a_present_that_cannot_be_written_says_why(driver, home):
    install(driver, "hill", hill=RAMP)
    (home / "presents").write_text("in the way")
    open_at(driver, routes.Packs())
    assert f"cannot write in {home / 'presents'}" in wrap(driver).failure
    assert keys(driver, "") == ["done"]


def test_a_pack_goes_only_after_a_question_and_can_be_brought_back(driver):
    install(driver, "hill", hill=RAMP)
    scene = open_at(driver, routes.Packs())
    driver.click("remove", "keep")
    assert len(scene.packs) == 1
    driver.click("remove", "remove")
    assert keys(driver, "") == ["bring back"]
    driver.click("bring back")
    driver.until_asked()
    driver.click("play")
    assert driver.scene.form.level.name == "hill"


def test_every_pack_can_be_reached(driver):
    for number in range(14):
        install(driver, f"pack {number}", hill=RAMP)
    open_at(driver, routes.Packs())
    seen = []
    for _ in range(3):
        seen += keys(driver, "pack")
        driver.click("previous")
    assert sorted(seen) == sorted(f"pack {number}" for number in range(14))


def test_packs_flood_neither_the_arrows_nor_the_tabs_and_their_puzzles_can_be_reached(driver):
    ours = open_at(driver, routes.SetUp("doodle")).form
    install(driver, "many", **{f"puzzle{number}": PUZZLE for number in range(8)}, hill=RAMP)
    form = open_at(driver, routes.SetUp("doodle")).form
    assert (form.neighbours, form.indices(puzzles=True)) == (ours.neighbours, ours.indices(puzzles=True))
    driver.click("boards", "packs")
    driver.click(*keys(driver, "pack "))
    driver.click(keys(driver, "level")[0])
    assert form.level.name == "hill"
    assert form.neighbours == [*ours.neighbours, form.index]
    driver.click("more levels", "earlier levels", "boards", "more levels")
    driver.click(keys(driver, "level")[-1])
    assert form.level.name == "puzzle7"


def test_of_two_friends_ramps_with_one_name_the_chosen_one_is_remembered(driver):
    for friend in ("Ann", "Ben"):
        install(driver, friend, mine=f"title: My ramp, author: {friend}, {RAMP}")
    open_at(driver, routes.SetUp("doodle"))
    driver.click("boards", "packs")
    driver.click(keys(driver, "level")[0], "play")
    assert open_at(driver, routes.SetUp("doodle")).form.level.author == "Ann"


def test_deleting_a_packs_level_in_the_editor_takes_a_grown_up(driver):
    install(driver, "hill", hill=RAMP)
    driver.services.library.refresh()
    open_at(driver, routes.Editor(driver.services.library.entries("doodle")[-1]))
    driver.click("tab files", "delete")
    pass_the_gate(driver)
    driver.click("remove")
    assert not any(entry.own for entry in driver.services.library.entries("doodle"))


def test_a_photo_that_was_dropped_on_the_editor_goes_along_without_its_place(driver, tmp_path):
    photo = tmp_path / "cake.jpg"
    photo.write_bytes(jpeg(pygame.Surface((16, 9)), remark=b"our address"))
    open_at(driver, routes.Editor(driver.services.library.entries("quack")[0]))
    driver.drop(photo)
    with zipfile.ZipFile(wrap(driver).wrapped.path) as archive:
        assert b"our address" not in archive.read("cake.jpg")
