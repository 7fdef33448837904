"""The tour's visits to the packs, to their tab among the boards, and to a present."""

import shutil
from collections.abc import Callable
from pathlib import Path

from game.ui.scenes import routes
from tools.autoplay.driver import Driver

_RAMP = "strips: [. 8 ., 6 . 7, 5 4 .]"
# What users write is not translated, and the tests allow that only for the characters' names.
_PACKS = {
    "trail": f"""doodle:
  one: {{title: Pip, author: Otto, {_RAMP}}}
  two: {{title: Bo, {_RAMP}, puzzle: {{dice: [1, 2, 3, 4, 4, 5]}}}}
trail: {{title: Momo, author: Otto, stops: [two, one]}}
""",
    "single": f"doodle:\n  one: {{title: Ziggy, author: Fifi, {_RAMP}}}\n",
}


def _folder(driver: Driver) -> Path:
    return driver.services.library.folder / "toured"


def _with_packs(route: routes.Route, *keys: str) -> Callable[[Driver], None]:
    def follow(driver: Driver) -> None:
        for name, text in _PACKS.items():
            (_folder(driver) / name).mkdir(parents=True, exist_ok=True)
            (_folder(driver) / name / "levels.yaml").write_text(text, encoding="utf-8")
        driver.services.library.refresh()
        driver.go.to(route)
        driver.frame(0)
        driver.click(*keys)
        driver.until_asked(step=0.01)

    return follow


def _without_packs(driver: Driver) -> None:
    shutil.rmtree(_folder(driver), ignore_errors=True)
    driver.services.library.refresh()
    driver.go.to(routes.Packs())
    driver.frame(0)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "packs": _with_packs(routes.Packs()),
    "present": _with_packs(routes.Packs(), "give"),
    "boards-of-packs": _with_packs(routes.SetUp("doodle"), "boards", "packs"),
    "no-packs": _without_packs,
}
