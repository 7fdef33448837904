import runpy
import sys
from pathlib import Path

import font_fredoka_one
import pytest

from game import paths
from tools.bundling.credits import PARTS, TEXTS, parts_in
from tools.bundling.processes import Failed


@pytest.mark.parametrize("program", ["hop-and-quack", "Hop & Quack.app/Contents/MacOS/hop-and-quack"])
def test_a_bundle_uses_the_levels_beside_it_or_else_its_own(tmp_path, monkeypatch, program):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert runpy.run_path(paths.__file__)["SHIPPED_LEVELS"] == paths.SHIPPED_LEVELS
    (tmp_path / "levels.yaml").touch()
    assert runpy.run_path(paths.__file__)["SHIPPED_LEVELS"] == tmp_path / "levels.yaml"


@pytest.mark.parametrize("library", ["libwavpack-59f0eb24.so.1.2.8", "libwavpack-1.dll", "libwavpack.1.dylib"])
def test_a_library_brings_its_licence(tmp_path, library):
    without = parts_in(tmp_path)
    (tmp_path / library).touch()
    assert [part.text for part in parts_in(tmp_path) if part not in without] == ["wavpack"]


def test_an_unknown_library_stops_the_build(tmp_path):
    (tmp_path / "libreadline.so.8").touch()
    with pytest.raises(Failed, match="readline"):
        parts_in(tmp_path)


def test_every_credit_has_its_text_and_every_text_a_credit():
    assert {part.text for part in PARTS if part.text} == {path.stem for path in TEXTS.iterdir()}


def test_the_font_is_credited_as_the_font_itself_says():
    credit = (TEXTS / "fredoka-one.txt").read_text("utf-8").splitlines()[0]
    assert credit.encode("utf-16-be") in Path(font_fredoka_one.FredokaOne).read_bytes()
