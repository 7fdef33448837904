import re
import subprocess
import sys
import tomllib

import pytest

from tools.bootstrap.needs import ROOT, missing, requirements


@pytest.mark.parametrize(
    ("folders", "requirement", "met"),
    [
        (["PyYAML-6.0.1.dist-info"], "pyyaml>=6.0.1", True),
        (["PyYAML-6.0.dist-info"], "pyyaml>=6.0.1", False),
        (["pygame_ce-2.10.dist-info"], "pygame-ce>=2.5.6", True),
        (["polib-1.2-py3.11.egg-info"], "polib>=1.2.0", True),
        (["types_polib-1.0.dist-info"], "types-polib", True),
        (["types_polib-1.0.dist-info", "polib"], "polib", False),
        (["pygame_ce-2.5.8.dist-info", "pygame-2.6.1.dist-info"], "pygame-ce>=2.5.6", False),
    ],
)
def test_a_requirement_is_met_by_name_and_version(tmp_path, folders, requirement, met):
    for name in folders:
        (tmp_path / name).mkdir()
    assert missing([requirement], ["no such folder", str(tmp_path)]) == ([] if met else [requirement])


def test_pyproject_asks_only_for_what_the_start_understands():
    assert [line for line in requirements("dev", "bundle") if not re.fullmatch(r"[\w.-]+(>=[\d.]+)?", line)] == []


def test_the_start_reads_pyproject_as_a_toml_parser_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert requirements() == project["dependencies"]
    for extra, lines in project["optional-dependencies"].items():
        assert requirements(extra) == project["dependencies"] + lines


def test_windows_launcher_is_not_sent_looking_for_python3_on_the_path():
    assert (ROOT / "main.py").read_text("utf-8").startswith("#!/usr/bin/python3\n")


@pytest.mark.parametrize("words", ["--version", "--help", "check"])
def test_a_command_without_a_window_imports_neither_pygame_nor_the_installer(words):
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", words]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "game.cli" in imported
    assert not {"pygame", "tools.bootstrap.install", "importlib.metadata", "tomllib"} & set(imported)


def test_every_script_in_tools_prepares_itself():
    scripts = [path for path in ROOT.glob("tools/*.py") if '\nif __name__ == "__main__"' in path.read_text("utf-8")]
    assert scripts
    assert [path.name for path in scripts if "\n    import _prepare\n" not in path.read_text("utf-8")] == []
