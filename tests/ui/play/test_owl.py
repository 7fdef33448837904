"""The owl is seen to think."""

import pytest

from game.bots.coach import advise
from game.rules.moves import ROLL


@pytest.mark.parametrize(("game", "variant"), [("quack", "classic"), ("doodle", "plain")])
def test_a_slow_answer_is_announced_until_it_comes_and_asking_again_does_not_start_over(
    driver, monkeypatch, game, variant
):
    asked, go_ahead = [], []

    def slowly(bots, state):
        asked.append(state)
        while not go_ahead:
            yield
        return (yield from advise(bots, state))

    monkeypatch.setattr("game.ui.play.owl.advise", slowly)
    driver.drawing = False
    driver.new_game(game, variant)
    driver.settle()
    driver.click("hint")
    for _ in range(3):
        driver.wait(2)
        assert driver.services.notices.current.text.message == "Let me think."
        driver.screenshot()
        driver.click("hint")
    go_ahead.append("now")
    driver.until(lambda: driver.scene.view.advice)
    assert (len(asked), driver.scene.view.advice.move) == (1, ROLL)
    notice = driver.services.notices.current
    assert notice is None or notice.text.message != "Let me think."
