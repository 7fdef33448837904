"""One bundle, unpacked into an awkward place and tried from the outside."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image

from game import __version__
from game.rules.setup import GAMES
from tools.bootstrap.needs import ROOT
from tools.bundling.builders import BUILD, Builder
from tools.bundling.processes import Command, Failed, expect, run
from tools.bundling.wine import windows_path
from tools.trials.remote_player import RemotePlayer
from tools.trials.xvfb import Xvfb, wait_for

PICTURES = BUILD / "smoke"
SLOWEST_START = 1.5
"""In multiples of the checkout's."""
STARTS = 7
_DIALOG_SECONDS = 1
_PARTY_SECONDS = 6
# These keep the games short, and show that the file beside the program is the one that counts.
LEVELS = """\
format: 1
doodle:
  classic: {title: Smoke, theme: photo.jpg, strips: [3 4 5 6 3 4 5 6, 5 6 3 4 5 6 3 4, 4 5 6 3 4 5 6 3]}
quack:
  classic: {title: Smoke, lilies: {yellow: 3, red: 3}, die: [yellow, red, blue, blue, blue, blue]}
"""
_PHOTO_SIZE = (1600, 1200)
_PHOTO_COLOUR = "magenta"
_LEAST_PHOTO_PIXELS = 30
"""In a row of the screen, beside the ramp."""
# Wine mistakes closed streams for open ones. Its `start` passes on none, just as a double click does.
WINE_WITHOUT_STREAMS = ("wine", "start", "/wait")
WITHOUT_STREAMS = ("/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh")


class BundleTrial:
    def __init__(self, builder: Builder, xvfb: Xvfb, scratch: Path) -> None:
        self.builder = builder
        self.xvfb = xvfb
        self.scratch = scratch
        self.wine = builder.system == "windows"
        self.folder = scratch / "Игры für 子供/hop-and-quack"
        self.home = scratch / "Дом für 子供"
        self.environment = {
            "DISPLAY": xvfb.display,
            "HOP_AND_QUACK_HOME": windows_path(self.home) if self.wine else str(self.home),
            "SDL_AUDIODRIVER": "none-such",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb has only software OpenGL, which is slow.
        }
        # Root may write anywhere, unless it gives that up.
        self.unprivileged: Command = ["setpriv", "--bounding-set=-dac_override"] if run("id", "-u") == "0\n" else []
        self.console: Command = [self.folder / "hop-and-quack"]
        self.window: Command = [*WITHOUT_STREAMS, *self.console]
        self.checkout: Command = [*WITHOUT_STREAMS, *builder.python, ROOT / "main.py"]
        if self.wine:
            self.environment |= {key: builder.environment[key] for key in ("WINEPREFIX", "WINEDLLOVERRIDES")}
            self.environment |= {"WINEDEBUG": "-all", "LANG": "C.UTF-8"}
            self.window = [*WINE_WITHOUT_STREAMS, windows_path(self.folder / "Hop and Quack.exe")]
            self.checkout = [*WINE_WITHOUT_STREAMS, windows_path(builder.prefix / "pythonw.exe"), ROOT / "main.py"]
            self.console = ["wine", self.folder / "hop-and-quack.exe"]

    def unpack(self) -> None:
        shutil.unpack_archive(self.builder.archive, self.folder.parent)
        (self.folder / "levels.yaml").write_text(LEVELS, encoding="utf-8")
        Image.new("RGB", _PHOTO_SIZE, _PHOTO_COLOUR).save(self.folder / "photo.jpg")
        run("chmod", "-R", "a-w", self.folder)
        writable = run(*self.unprivileged, "find", self.folder, "-writable")
        expect(not writable, "the bundle's folder cannot be made read-only")

    def command(self, *words: str | Path) -> str:
        return run(*self.unprivileged, *self.console, *words, env=self.environment, cwd=self.scratch)

    def try_commands(self) -> None:
        expect(__version__ in self.command("--version"), "--version does not print the version")
        expect("Smoke" in self.command("check", "--json"), "the levels.yaml beside the program is not read")
        self.command("simulate", "doodle", "--players", "hard,easy", "--games", "2")
        self.command("tiled", "export", "quack", "classic", "pond.tmx")
        expect("lilies" in self.command("tiled", "import", "pond.tmx"), "a Tiled map does not come back")
        self.command("solve", "first_hop")  # A puzzle of a shipped pack.
        self.command("give", f"{self.folder.relative_to(self.scratch)}/levels.yaml", "--to", "presents")
        (present,) = self.scratch.glob("presents/*.zip")
        expect("photo.jpg" in self.command("check", f"presents/{present.name}", "--json"), "a present does not open")
        if not self.wine:
            self.environment["XDG_DATA_HOME"] = str(self.scratch)
            self.command("desktop", "add")
            run("desktop-file-validate", self.scratch / "applications/hop-and-quack.desktop")
            self.command("desktop", "remove")

    def try_inside_a_zip(self) -> None:
        """Windows' Explorer unpacks only the file that was double-clicked."""
        starter = Path(shutil.copy(self.folder / "Hop and Quack.exe", self.scratch))
        script = Path(shutil.copy(ROOT / "main.py", self.scratch))
        pythonw = self.builder.prefix / "pythonw.exe"
        for files in ([starter], [pythonw, script]):
            command = [*WINE_WITHOUT_STREAMS, *map(windows_path, files)]
            with subprocess.Popen(command, env=self.environment) as program:
                try:
                    wait_for(f"a dialog from {files[-1].name}", self.xvfb.has_window)
                    time.sleep(_DIALOG_SECONDS)
                    self.photograph(f"zip-{files[-1].stem}")
                    self.xvfb.kill_window()
                    wait_for("the dialog to go", lambda: not self.xvfb.has_window())
                finally:
                    program.kill()

    @contextmanager
    def running(self, program: Command, **more: str) -> Iterator[float]:
        """Gives the seconds until the first picture. The end is a power cut, with no time to save."""
        wait_for("an empty screen", lambda: not self.xvfb.shows_a_picture())
        started = time.perf_counter()
        with subprocess.Popen([*self.unprivileged, *program], env=self.environment | more, cwd="/") as game:
            try:
                wait_for("the window", lambda: self.xvfb.shows_a_picture() or game.poll() is not None)
                expect(game.poll() is None, f"{program[-1]} ended with status {game.returncode}")
                yield time.perf_counter() - started
                expect(game.poll() is None, "the game ended by itself")
                self.xvfb.kill_window()
            except Failed:
                self.photograph("failed")
                log = self.home / "crash.log"
                if log.exists():
                    print(log.read_text(encoding="utf-8"))
                raise
            finally:
                game.kill()

    @contextmanager
    def remote_player(self) -> Iterator[RemotePlayer]:
        with self.running(self.window):
            time.sleep(1)  # The menu looks for saved games.
            with closing(RemotePlayer(self.xvfb, self.home, self.folder / "levels.yaml", self.scratch)) as player:
                yield player

    def try_games(self) -> None:
        for game in GAMES:
            with self.remote_player() as player:
                saved = player.start(game)
                before = player.play(saved, moves=4).match.moves
                expect(game != "doodle" or self._shows_the_photo(), "the ramp does not stand in front of its photo")
            with self.remote_player() as player:
                self.photograph(f"{game}-menu")
                player.click("resume 0")
                moves = player.play(saved).match.moves
                time.sleep(_PARTY_SECONDS)
                self.photograph(f"{game}-won")
            went_on = len(moves) > len(before) and moves[: len(before)] == before
            expect(went_on, f"{game} did not go on from where it was saved")
            print(f"{game}: cut off after {len(before)} moves, resumed, and won after {len(moves)}")
        expect(not (self.home / "crash.log").exists(), "the game wrote a crash log")

    def _shows_the_photo(self) -> bool:
        """The game tones it down, so only its hue counts."""
        colours = (pixel.to_bytes(4, "little") for pixel in self.xvfb.row())
        magenta = [green for blue, green, red, _ in colours if min(red, blue) > 2 * green]
        return len(magenta) >= _LEAST_PHOTO_PIXELS

    def compare_starts(self) -> None:
        """In turns, so that a busy machine slows both alike. The first round only fills the caches."""
        run("chmod", "u+w", self.folder / "levels.yaml")
        shutil.copyfile(ROOT / "levels.yaml", self.folder / "levels.yaml")
        bundle_seconds = []
        checkout_seconds = []
        for _ in range(STARTS + 1):
            with self.running(self.window) as seconds:
                bundle_seconds.append(seconds)
            with self.running(self.checkout, WINEPATH=self.builder.environment.get("WINEPATH", "")) as seconds:
                checkout_seconds.append(seconds)
        ours = statistics.median(bundle_seconds[1:])
        theirs = statistics.median(checkout_seconds[1:])
        print(f"To the first picture: {ours:.2f} s, the checkout {theirs:.2f} s, so {ours / theirs:.2f} times")
        expect(ours <= SLOWEST_START * theirs, f"the bundle should start within {SLOWEST_START} times")

    def photograph(self, name: str) -> None:
        self.xvfb.photograph(PICTURES / f"{self.builder.system}-{name}.png")

    @contextmanager
    def wine_started(self) -> Iterator[None]:
        """Wine's server opens the files, so it must lack root's rights too. Kept running, it delays no start."""
        if not self.wine:
            yield
            return
        run("wineserver", "--wait", env=self.environment)
        subprocess.run([*self.unprivileged, "wineserver", "--persistent"], env=self.environment)
        try:
            subprocess.run([*self.unprivileged, "wine", "wineboot"], env=self.environment)
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], env=self.environment)
