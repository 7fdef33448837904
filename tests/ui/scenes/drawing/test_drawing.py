import shutil

import pygame
from pygame import Color

from game.match import Player
from game.storage.record import load
from game.ui.kit import palette
from game.ui.play.drawn.body import body_of
from game.ui.play.drawn.poses import POSES
from game.ui.scenes import routes
from game.ui.scenes.dialogs import RefusedFilesDialog
from game.ui.scenes.drawing.easel import EaselScene
from tools.autoplay import gestures, photos
from tools.autoplay.tour import pass_the_gate
from tools.autoplay.tour_drawing import circle, draw_a_figure, drop, on_paper, open_easel, play_with_a_drawing, stroke


def colour_at(driver, x, y):
    pixels = driver.scene.book.pixels
    return pixels.get_at((round(x * pixels.width), round(y * pixels.height)))


def chosen(driver, person):
    return driver.services.people.family.find(person.id).drawing


def picture(driver, name):
    return pygame.image.tobytes(driver.window.artwork.image(name, 60), "RGBA")


def a_photo(tmp_path, remark=b""):
    path = tmp_path / "IMG_1.JPG"
    path.write_bytes(photos.jpeg(photos.photo(photos.KINDS["lamp"]), remark=remark))
    return path


def test_a_stroke_is_saved_at_once_and_can_be_erased_and_undone(driver):
    person = open_easel(driver)
    stroke(driver, [(0.2, 0.5), (0.8, 0.5)])
    assert driver.services.saver.flush()
    assert driver.services.drawings.path(chosen(driver, person)).exists()
    driver.click("eraser")
    stroke(driver, [(0.5, 0.3), (0.5, 0.7)])
    assert colour_at(driver, 0.5, 0.5).a == 0
    driver.click("undo")
    assert colour_at(driver, 0.5, 0.5) == Color(palette.BLUE)
    driver.click("undo")
    assert chosen(driver, person) == ""


def test_paint_stays_in_a_circle_that_is_not_quite_closed(driver):
    open_easel(driver)
    stroke(driver, circle())
    driver.click("pot", "red")
    stroke(driver, [(0.5, 0.45)])
    assert colour_at(driver, 0.3, 0.45) == Color(palette.RED)
    assert colour_at(driver, 0.9, 0.4).a == 0


def test_two_fingers_draw_at_once(driver):
    open_easel(driver)
    viewport = driver.scene.viewport
    for kind, y in ((gestures.DOWN, 0.2), (gestures.MOVE, 0.3), (gestures.MOVE, 0.8), (gestures.UP, 0.8)):
        driver.frame(0.1, *gestures.first_finger(viewport, kind, on_paper(driver, (0.2, y))))
        driver.frame(0.1, gestures.finger(viewport, kind, on_paper(driver, (0.8, y)), number=1))
    assert [colour_at(driver, x, 0.5).a for x in (0.2, 0.5, 0.8)] == [255, 0, 255]


def test_the_keyboard_draws_while_the_crayon_is_down_and_can_leave_the_paper(driver):
    open_easel(driver)
    for key in (pygame.K_1, pygame.K_TAB, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    for _ in range(6):
        driver.key(pygame.K_RIGHT)
    assert colour_at(driver, 0.6, 0.5) == Color(palette.RED)
    assert colour_at(driver, 0.8, 0.5).a == 0
    assert driver.app.input.hot != "paper"


def test_one_eye_can_be_dragged_and_a_click_moves_both(driver):
    draw_a_figure(driver)
    left, right = body_of(driver.scene.book.drawing).eyes_on_paper
    driver.click("eyes")
    stroke(driver, [left / 512, (0.25, 0.25)])
    moved, stayed = body_of(driver.scene.book.drawing).eyes_on_paper
    assert moved.distance_to((128, 128)) < 2
    assert stayed.distance_to(right) < 2
    stroke(driver, [(0.5, 0.75)])
    assert all(abs(eye.y - 384) < 2 for eye in driver.scene.book.drawing.eyes)


def test_scribbling_over_a_finished_drawing_leaves_it_in_the_gallery(driver):
    person = draw_a_figure(driver)
    finished = driver.scene.book.drawing
    driver.click("done", "easel")
    stroke(driver, [(0.1, 0.1), (0.9, 0.9)])
    driver.click("new sheet", "gallery", "drawing 1")
    driver.frame(0.1)
    assert driver.scene.book.drawing == finished
    assert chosen(driver, person) == person.drawing


def all_drawings(driver, person):
    drawings = driver.services.drawings
    return [drawings.find(name) for name in drawings.names(person.id)]


def test_hammering_on_undo_loses_no_drawing(driver):
    person = draw_a_figure(driver)
    finished = driver.scene.book.drawing
    driver.click(*["undo"] * 6)
    assert driver.scene.book.is_blank
    assert finished in all_drawings(driver, person)


def test_a_drawing_that_was_left_on_the_easel_survives_a_scribbler(driver):
    person = draw_a_figure(driver)
    finished = driver.scene.book.drawing
    driver.wait(20, step=1)
    stroke(driver, [(0.1, 0.1), (0.9, 0.9)])
    assert all_drawings(driver, person) == [driver.scene.book.drawing, finished]


def test_her_page_leads_to_a_shipped_doodler_and_back_to_her_drawing(driver):
    person = draw_a_figure(driver)
    driver.click("done", "favourite ziggy")
    now = driver.services.people.family.find(person.id)
    assert (now.drawing, now.doodler) == ("", "ziggy")
    driver.click("easel", "done", "own doodler")
    assert chosen(driver, person) == person.drawing


def test_only_a_grown_up_throws_a_drawing_away_and_its_file_is_set_aside(driver, home):
    person = draw_a_figure(driver)
    driver.click("done", "easel")
    stroke(driver, [(0.1, 0.1), (0.9, 0.9)])
    driver.click("gallery", "tidy")
    pass_the_gate(driver)
    driver.click("drawing 0")
    assert driver.services.saver.flush()
    assert (chosen(driver, person), driver.services.drawings.names(person.id)) == ("", [person.drawing])
    assert len(list((home / "set-aside").iterdir())) == 1
    driver.click("done", "done", "own doodler")
    assert chosen(driver, person) == person.drawing


def test_a_drawing_has_every_pose_of_a_doodler_and_is_never_a_frog(driver):
    players = [draw_a_figure(driver).seated(Player(""))]
    (role,) = driver.services.games["doodle"].cast(players)
    shipped = {file.stem for file in driver.services.assets.listing("art/doodlers/pip")}
    assert set(POSES) == shipped
    assert len({picture(driver, f"{role.character.folder}/{pose}") for pose in shipped}) == len(shipped)
    assert picture(driver, role.character.portrait) != picture(driver, "doodlers/pip/idle")
    assert driver.services.games["quack"].cast(players)[0].character.drawing == ""


def test_a_saved_game_keeps_its_drawing_and_opens_without_it(driver, home):
    play_with_a_drawing(driver)
    driver.click("roll")
    driver.go.home()
    assert driver.services.saver.flush()
    (path,) = (home / "games").glob("*.json")
    record = load(path)
    portrait = driver.services.games["doodle"].cast(record.match.players)[0].character.portrait
    assert picture(driver, portrait) != picture(driver, "doodlers/pip/idle")
    shutil.rmtree(home / "people")
    driver.go.to(routes.StoredGame(record, path))
    driver.frame(0.1)
    assert picture(driver, portrait) == picture(driver, "doodlers/pip/idle")


def test_a_photo_dropped_on_the_menu_asks_whose_it_is_and_only_the_cut_out_is_kept(driver, tmp_path, home):
    driver.services.people.add()
    second = driver.services.people.add()
    drop(driver, a_photo(tmp_path, remark=b"48.137N 11.575E"))
    driver.click("person 1")
    assert driver.scene.person_id == second.id
    assert not driver.scene.book.is_blank
    assert driver.services.saver.flush()
    (kept,) = (home / "people").rglob("*.*")
    assert b"48.137N" not in kept.read_bytes()
    assert pygame.image.load(kept).get_at((5, 5)).a == 0


def test_a_photo_dropped_on_an_easel_is_hers_and_can_be_undone(driver, tmp_path):
    draw_a_figure(driver)
    easel = driver.scene
    before = easel.book.drawing
    drop(driver, a_photo(tmp_path))
    driver.frame(0.1)
    assert driver.scene is easel
    assert easel.book.drawing != before
    driver.click("undo")
    assert easel.book.drawing == before


def test_a_refused_photo_is_named_with_its_cause_and_the_easel_stays(driver, tmp_path):
    open_easel(driver)
    path = a_photo(tmp_path)
    path.write_bytes(path.read_bytes()[:9000])
    drop(driver, path)
    assert isinstance(driver.scene, RefusedFilesDialog)
    assert driver.scene.details == ["IMG_1.JPG", "The picture is damaged, or was not copied to its end."]
    driver.go.back()
    assert isinstance(driver.scene, EaselScene)
