import gc
import os

import pytest

# Before pygame is imported. An audio driver that does not exist is what a machine without sound looks like.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "none-such"
os.environ["LANGUAGE"] = os.environ["LANG"] = "en_GB.UTF-8"


def pytest_collection_modifyitems(items):
    """The real window's tests mostly wait. At the start, the linters use the processor meanwhile."""
    items.sort(key=lambda item: item.path.name != "test_real_window.py")


def pytest_collection_finish():
    """The thousands of tests and all that they import live on, so the search for garbage need not go through them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever touches the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HOP_AND_QUACK_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power. Those of a slow or full disk put their own function here."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def driver(home):
    """The program at its menu, in a window of 1024x600 that nobody sees."""
    from tools.autoplay.driver import Driver

    driver = Driver(home)
    yield driver
    driver.close()
