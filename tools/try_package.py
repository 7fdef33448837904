"""Installs the game as a package, each way into a new environment outside the checkout, and tries it there."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from functools import cached_property
from pathlib import Path

if __name__ == "__main__":
    import _prepare

from game import __version__
from game.storage.record import load
from tools.bootstrap.needs import ROOT, requirements
from tools.bundling.processes import expect, finish, new_environment, run

WAYS = {
    "wheel": "pip, from a wheel",
    "git": "pip, from the last commit's git URL",
    "pipx": "pipx, from a wheel",
    "uv": "uv, from a wheel",
    "pygame": "the message when plain pygame is installed too",
    "lowest": "tools/check.py with the lowest versions that pyproject.toml allows",
}


class Trials:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none-such"}

    @cached_property
    def built_wheel(self) -> Path:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", self.scratch, ROOT)
        wheel = next(self.scratch.glob("*.whl"))
        with zipfile.ZipFile(wheel) as archive:
            names = set(archive.namelist())
        tops = {name.partition("/")[0] for name in names}
        expect(tops == {"game", f"hop_and_quack-{__version__}.dist-info"}, f"the wheel's top level has {tops}")
        data = [ROOT / "levels.yaml", *(path for path in (ROOT / "assets").rglob("*") if path.is_file())]
        lacking = {f"game/{path.relative_to(ROOT).as_posix()}" for path in data} - names
        expect(not lacking, f"the wheel lacks {sorted(lacking)}")
        return wheel

    def wheel(self) -> None:
        self._try_game(self._with_pip("wheel", self.built_wheel).parent)

    def git(self) -> None:
        self._try_game(self._with_pip("git", f"git+{ROOT.as_uri()}").parent)

    def pipx(self) -> None:
        python = self._with_pip("pipx", "pipx")
        scripts = self.scratch / "pipx-bin"
        places = {"PIPX_HOME": "pipx-home", "PIPX_BIN_DIR": scripts.name, "PIPX_MAN_DIR": "pipx-man"}
        run(python, "-m", "pipx", "install", self.built_wheel, env=self._environment_with_folders(places))
        self._try_game(scripts)

    def uv(self) -> None:
        python = self._with_pip("uv", "uv")
        scripts = self.scratch / "uv-bin"
        places = {"UV_TOOL_DIR": "uv-home", "UV_TOOL_BIN_DIR": scripts.name}
        run(
            python,
            "-m",
            "uv",
            "tool",
            "install",
            "--python",
            python,
            self.built_wheel,
            env=self._environment_with_folders(places),
        )
        self._try_game(scripts)

    def pygame(self) -> None:
        python = self._with_pip("pygame", self.built_wheel)
        run(python, "-m", "pip", "install", "--only-binary=:all:", "pygame")
        program = python.with_name("hop-and-quack")
        said = subprocess.run([program], env=self.environment, capture_output=True, text=True, timeout=60).stderr
        advice = [line.partition(" -m pip ")[2].split() for line in said.splitlines() if " -m pip " in line]
        expect(advice, f"there is no advice in: {said}")
        for words in advice:
            run(python, "-m", "pip", *words)
        self._try_game(python.parent)

    def lowest(self) -> None:
        python = self._with_pip("lowest", *(line.replace(">=", "==") for line in requirements("dev")))
        print(run(python, ROOT / "tools/check.py"), end="")

    def _with_pip(self, name: str, *packages: str | Path) -> Path:
        python = new_environment(self.scratch / name)
        run(python, "-m", "pip", "install", *packages)
        return python

    def _environment_with_folders(self, places: dict[str, str]) -> dict[str, str]:
        return os.environ | {variable: str(self.scratch / name) for variable, name in places.items()}

    def _try_game(self, scripts: Path) -> None:
        home = Path(tempfile.mkdtemp(dir=self.scratch))
        environment = self.environment | {"HOP_AND_QUACK_HOME": str(home)}

        def command(*words: str) -> str:
            return run(scripts / "hop-and-quack", *words, env=environment, cwd=home)

        expect(__version__ in command("--version"), "--version does not print the version")
        expect(shutil.which("hop-and-quack-window", path=scripts), "there is no hop-and-quack-window")
        command("check")
        command("tiled", "export", "doodle", "classic", "ramp.tmx")
        expect("strips" in command("tiled", "import", "ramp.tmx"), "a Tiled map does not come back")
        words = ("play", "quack", "--players", "easy,easy", "--seed", "1")
        with subprocess.Popen([scripts / "hop-and-quack", *words], env=environment, cwd=home) as game:
            try:
                deadline = time.monotonic() + 60
                while not any(load(saved).match.moves for saved in home.glob("games/*.json")):
                    fine = game.poll() is None and time.monotonic() < deadline
                    expect(fine and not (home / "crash.log").exists(), "the game's window does not play")
                    time.sleep(0.2)
            finally:
                game.terminate()


def main() -> None:
    ways = "; ".join(f"{way}: {meaning}" for way, meaning in WAYS.items())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"{ways}. The default is all of them.")
    chosen = parser.parse_args().ways or list(WAYS)
    unknown = set(chosen) - set(WAYS)
    if unknown:
        parser.error(f"there is no way {min(unknown)!r}: choose from {', '.join(WAYS)}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trials = Trials(Path(scratch))
        for way in chosen:
            getattr(trials, way)()
            print(f"{WAYS[way]}: fine", flush=True)


if __name__ == "__main__":
    finish(main)
