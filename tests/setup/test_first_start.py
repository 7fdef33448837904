"""main.py and the tools in a small checkout, with the real venv and pip, and packages from a folder."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools.bootstrap.needs import ROOT

PROJECT = '[project]\ndependencies = ["{}"]\n[project.optional-dependencies]\ndev = ["hq-hammer>=1"]\n'
GAME = "import sys\ndef main():\n    import hq_pebble\n    print(hq_pebble.VERSION, sys.argv[1:])\n    return 7\n"
CURIOUS_GAME = """\
import sys, hq_pebble, importlib.util
def main():
    print(hq_pebble.VERSION, importlib.util.find_spec("hq_stray"), end=" ")
    print(sys.prefix == sys.base_prefix, ".venv" in sys.executable)
"""
TOOL = 'if __name__ == "__main__":\n    import _prepare\nimport hq_hammer, game, tools\nprint("hammered")\n'
# As IDLE does it: the script runs inside the editor's process, whose streams are not the system's.
EDITOR = """\
import contextlib, io, os, runpy, sys
sys.argv = [os.path.join(sys.path[0], sys.argv[1]), *sys.argv[2:]]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
with contextlib.redirect_stdout(io.StringIO()) as shell:
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as end:
        print("the editor lives on after", end.code)
print(shell.getvalue())
"""


class Checkout:
    def __init__(self, scratch):
        self.folder, self.wheels = scratch / "my gämes", scratch / "wheels"
        self.python = sys.executable
        shutil.copytree(ROOT / "tools/bootstrap", self.folder / "tools/bootstrap")
        for name in ("main.py", "game/__init__.py", "game/alerts.py", "tools/__init__.py", "tools/_prepare.py"):
            self.write(name, (ROOT / name).read_text("utf-8"))
        self.write("pyproject.toml", PROJECT.format("hq-pebble>=1"))
        self.write("game/cli.py", GAME)
        self.write("tools/hammer.py", TOOL)
        # Unpacking pip takes ensurepip several seconds, so the environment borrows this Python's.
        borrowed = scratch / "borrowed"
        (borrowed / "ensurepip").mkdir(parents=True)
        (borrowed / "ensurepip/__init__.py").touch()
        self.ensurepip = borrowed / "ensurepip/__main__.py"
        self.ensurepip.touch()
        (borrowed / "pip").mkdir()
        real = Path(find_spec("pip").origin)
        (borrowed / "pip/__init__.py").write_text(f"{real.read_text('utf-8')}\n__path__ = [{str(real.parent)!r}]")
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
        self.environment |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri(), "PYTHONPATH": str(borrowed)}
        self.environment |= {"PIP_CONFIG_FILE": os.devnull}
        self.wheels.mkdir()

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")

    def publish(self, name, version):
        with zipfile.ZipFile(self.wheels / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            info = f"{name}-{version}.dist-info"
            wheel.writestr(f"{name}.py", f"VERSION = {version}")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")

    def age(self):
        """Makes .venv what an earlier version of Python would have left, with packages that this one cannot load."""
        config = self.folder / ".venv/pyvenv.cfg"
        config.write_text(re.sub(r"(?m)^version = .*", "version = 3.1.4", config.read_text("utf-8")), "utf-8")
        pebble = next(self.folder.rglob("hq_pebble.py"))
        pebble.write_text("raise ImportError('built for another Python')")
        (pebble.parent / "pip-99.dist-info").mkdir()
        if sys.platform != "win32":
            pebble.parents[1].rename(pebble.parents[2] / "python3.1")

    def move_its_python(self, home):
        config = self.folder / ".venv/pyvenv.cfg"
        others = [line for line in config.read_text("utf-8").splitlines() if not line.startswith("home")]
        config.write_text("\n".join([f"home = {home}", *others]), "utf-8")

    def run(self, script="main.py", *words):
        command = [self.python, self.folder / script, *words]
        result = subprocess.run(
            command, cwd=self.wheels, env=self.environment, capture_output=True, text=True, errors="replace"
        )
        assert "Traceback" not in result.stderr
        return result.returncode, result.stdout.strip(), result.stderr


@pytest.fixture
def checkout(tmp_path):
    if not find_spec("pip"):
        pytest.skip("this Python has no pip to lend")
    return Checkout(tmp_path)


@pytest.fixture(scope="module")
def first_environment(tmp_path_factory):
    if not find_spec("pip"):
        pytest.skip("this Python has no pip to lend")
    checkout = Checkout(tmp_path_factory.mktemp("first"))
    checkout.publish("hq_pebble", 1)
    assert checkout.run()[:2] == (7, "1 []")
    return checkout.folder / ".venv"


@pytest.fixture
def started_once(checkout, first_environment):
    """The checkout is as a first start leaves it, without the second that this takes."""
    checkout.publish("hq_pebble", 1)
    shutil.copytree(first_environment, checkout.folder / ".venv", symlinks=True)
    assert checkout.run() == (7, "1 []", "")


def test_the_first_start_installs_and_goes_on_and_the_second_just_runs(checkout):
    checkout.publish("hq_pebble", 1)
    status, output, notes = checkout.run("main.py", "check", "a b")
    assert (status, output) == (7, "1 ['check', 'a b']")
    assert "hq-pebble" in notes
    assert checkout.run() == (7, "1 []", "")


def test_a_python_that_has_the_packages_is_used_as_it_is(checkout):
    checkout.write("pyproject.toml", PROJECT.format("pytest>=1"))
    checkout.write("hq_pebble.py", "VERSION = 0")
    assert checkout.run() == (7, "0 []", "")
    assert not (checkout.folder / ".venv").exists()


def test_a_raised_lower_bound_brings_the_newer_package(checkout, started_once):
    checkout.publish("hq_pebble", 2)
    checkout.write("pyproject.toml", PROJECT.format("hq-pebble>=2"))
    assert checkout.run()[:2] == (7, "2 []")


def test_offline_it_says_what_to_do_and_works_once_online(checkout):
    status, output, notes = checkout.run()
    assert (status, output) == (1, "")
    assert "check the connection" in notes
    checkout.publish("hq_pebble", 1)
    assert checkout.run()[:2] == (7, "1 []")


def test_a_tool_gets_the_dev_packages_and_its_failed_install_spares_the_game(checkout, started_once):
    assert checkout.run("tools/hammer.py")[0] == 1
    assert checkout.run() == (7, "1 []", "")
    checkout.publish("hq_hammer", 1)
    assert checkout.run("tools/hammer.py")[:2] == (0, "hammered")


def test_an_interrupted_install_mends_itself(checkout, started_once):
    next(checkout.folder.rglob("hq_pebble.py")).write_text("VERS")
    (checkout.folder / ".venv/unfinished").touch()
    assert checkout.run()[:2] == (7, "1 []")


def test_after_python_was_upgraded_the_packages_are_installed_anew_once(checkout, started_once):
    checkout.age()
    assert checkout.run()[:2] == (7, "1 []")
    assert len(list(checkout.folder.rglob("hq_pebble.py"))) == 1
    assert checkout.run() == (7, "1 []", "")


def test_after_its_python_was_uninstalled_the_environment_is_made_anew(checkout, tmp_path, started_once):
    if sys.platform == "win32":
        (tmp_path / "Python31/Lib").mkdir(parents=True)  # The uninstaller leaves this much.
    checkout.move_its_python(tmp_path / "Python31")
    status, output, notes = checkout.run()
    assert (status, output) == (7, "1 []")
    assert "The packages are installed" in notes


def test_a_later_start_sees_only_the_environments_packages_and_needs_no_second_python(checkout, tmp_path):
    checkout.publish("hq_pebble", 1)
    own = tmp_path / "site-packages"
    own.mkdir()
    (own / "hq_pebble.py").write_text("VERSION = 0")
    (own / "hq_stray.py").touch()
    checkout.environment["PYTHONPATH"] += f"{os.pathsep}{own}"
    checkout.python = sys._base_executable
    checkout.run()
    checkout.write("game/cli.py", CURIOUS_GAME)
    assert checkout.run()[1] == "1 None True True"


def test_from_an_editor_the_script_is_handed_over_and_the_editor_lives_on(checkout):
    checkout.publish("hq_pebble", 1)
    checkout.write("editor.py", EDITOR)
    for _ in ("the first start", "a later one"):
        assert checkout.run("editor.py", "main.py", "a b")[1].splitlines() == [
            "1 ['a b']",
            "the editor lives on after 7",
        ]


def test_alone_as_inside_a_zip_it_says_to_unpack_first(checkout, tmp_path):
    alone = shutil.copy(ROOT / "main.py", tmp_path)
    status, _, notes = checkout.run(alone, "check")
    assert status == 1
    assert "unpack that first" in notes


def test_a_python_without_ensurepip_names_the_package_to_install(checkout):
    checkout.ensurepip.unlink()
    status, _, notes = checkout.run()
    assert status == 1
    assert "python3-venv" in notes


def test_a_checkout_that_cannot_be_written_to_says_where_to_put_it(checkout):
    checkout.write(".venv", "a file in the way stops root too")
    status, _, notes = checkout.run()
    assert status == 1
    assert "a place of your own" in notes


@pytest.mark.parametrize("version", [(3, 6, 0), (3, 10, 0)])
def test_an_old_python_is_turned_away(version):
    code = f"import runpy, sys; sys.version_info = {version}; runpy.run_path('main.py', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", code, "--help"], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Hop & Quack needs Python 3.11 or later")
