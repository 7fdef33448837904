"""The end of a game: kind words, the concert, and the band as an instrument."""

import pygame
import pytest

from game.match import Match, Player
from game.rules import CLASSIC_POND, Ramp, Setup, parse_move
from game.rules.events import Won
from game.ui.kit.sound.tunes import TUNES, read_tune
from game.ui.play.party.concert import PITCHES, singer_of
from game.ui.play.party.moments import Moment, one_each
from tools.autoplay import tour

GAMES = [("quack", "classic"), ("doodle", "power")]


@pytest.fixture
def notes(driver, monkeypatch):
    """The pitches that are sung."""
    pitches = []

    def play(name, **how):
        if name.startswith(("frog/", "xylophone/")):
            assert driver.services.assets.find(f"sounds/{name}.ogg")
            pitches.append(int(name.partition("/")[2].removesuffix("-held")))

    monkeypatch.setattr(driver.services.speaker, "play", play)
    return pitches


def party(driver, game, variant, players=2):
    driver.drawing = False
    driver.play(tour.stage(driver, tour.classic(driver, game), variant, tour.people(players), tour.has(Won)))
    driver.settle()
    return driver.scene


def best(driver, game, setup, moves, seat=0):
    match = Match(setup, [Player("")] * 2, seed=0, moves=map(parse_move, moves.split("; ")))
    return one_each([list(driver.services.games[game].best_moments(match, seat))])[0]


@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_the_band_sings_a_whole_tune_with_nobody_stirring_and_then_the_window_rests(driver, notes, game, variant):
    party(driver, game, variant)
    tune = read_tune(TUNES[driver.match.seed % len(TUNES)])
    driver.wait(tune.seconds + 4, step=0.2)
    assert notes == [note.pitch for note in tune.notes]
    driver.wait(18, step=1)
    assert driver.app.resting


@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_the_band_is_played_by_quick_clicks_and_by_keys(driver, notes, game, variant):
    party(driver, game, variant)
    driver.until(lambda: driver.scene.concert.singing)
    driver.click("tune")
    notes.clear()
    for index in (0, 0, 4, 7):
        driver.press(driver.target(f"singer {index}").rect.center)
    for key in (pygame.K_1, pygame.K_1, pygame.K_g, pygame.K_8):
        driver.key(key)
    assert notes == [60, 60, 67, 72] * 2


def test_of_two_who_came_close_the_closer_one_is_told_so():
    praised = one_each([[Moment(2.6, "close"), Moment(1, "splash")], [Moment(3.1, "close"), Moment(1, "splash")]])
    assert [moment.praise for moment in praised] == ["splash", "close"]


def test_a_child_who_only_listens_is_pointed_onward_before_the_song_ends(driver):
    party(driver, "quack", "classic")
    driver.until(lambda: driver.scene.concert.singing)
    assert not driver.target("rematch").suggested
    driver.wait(8, step=1)
    assert (driver.scene.concert.singing, driver.target("rematch").suggested) == (True, True)


def test_nobody_is_pointed_away_while_they_make_music(driver):
    party(driver, "quack", "classic")
    driver.until(lambda: driver.scene.concert.singing)
    driver.click("tune")
    for _ in range(5):
        driver.click("singer 3")
        driver.wait(5, step=1)
        assert not driver.target("rematch").suggested
    driver.wait(5, step=1)
    assert driver.target("rematch").suggested


def test_every_note_of_every_tune_has_a_singer_of_its_name():
    for name in TUNES:
        assert all(PITCHES[singer_of(note.pitch)] % 12 == note.pitch % 12 for note in read_tune(name).notes)


@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_everyone_who_did_not_win_hears_their_name_and_a_kind_word(driver, monkeypatch, game, variant):
    said = []
    scene = party(driver, game, variant, players=4)
    for method in ("say", "interrupt"):
        monkeypatch.setattr(driver.services.voice, method, lambda line: said.append(driver.services.words(line)))
    driver.wait(12, step=0.5)
    roles = driver.services.games[game].cast(driver.match.players)
    del roles[driver.match.state.winner]
    words = [driver.services.words(moment.praise) for moment in scene.kind_words]
    assert said == [line for role, word in zip(roles, words, strict=True) for line in (role.name, word)]
    driver.screenshot()


def test_a_kind_word_of_quack_comes_from_what_that_player_did(driver):
    moves = "roll; dice blue; roll; dice green; roll; dice red; roll; dice purple; roll; dice yellow; stop"
    setup = Setup(CLASSIC_POND, "classic")
    assert best(driver, "quack", setup, moves + "; roll; dice red", seat=1).pictures == ["frog/leap", "pond/lily-green"]
    assert best(driver, "quack", setup, moves.removesuffix("; stop")).faces == ["red", "purple", "yellow"]


def test_a_kind_word_of_doodle_jump_comes_from_what_that_player_did(driver):
    setup = Setup(Ramp(((9, 9), (9, 9), (9, 9), (6, 9))), "plain")
    moment = best(driver, "doodle", setup, "roll; dice 1 2 3 6 shift; jump 1,1 with 1 2 3; stop")
    assert (moment.praise.message, moment.faces) == ("You added up so well!", (1, 2, 3))


def test_whoever_never_had_a_turn_is_thanked(driver):
    moment = best(driver, "quack", Setup(CLASSIC_POND, "classic", frogs=1), "roll; dice blue", seat=1)
    assert moment.praise.message == "Thank you for playing with us!"


def test_a_team_is_crowned_together(driver, monkeypatch):
    crowns = []
    monkeypatch.setattr("game.ui.play.party.guests.crown", lambda canvas, head, width: crowns.append(head.x))
    driver.drawing = False
    players = [Player("", in_team=True), Player("", "easy"), Player("", in_team=True)]
    driver.play(tour.stage(driver, tour.classic(driver, "quack"), "classic", players, tour.has(Won)))
    driver.settle()
    driver.screenshot()
    assert (driver.scene.headline.message, len(set(crowns))) == ("We all win!", 2)
