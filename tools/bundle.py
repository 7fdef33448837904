"""Builds the game into dist/, as one archive for this system that needs no Python. For Windows, an installer too."""

import argparse
import io
import json
import shutil
from pathlib import Path

if __name__ == "__main__":
    import _prepare

import pygame
from PIL import Image

from game import __version__
from game.paths import ASSETS, SHIPPED_LEVELS
from tools.bootstrap.needs import ROOT
from tools.bundling import builders
from tools.bundling.builders import BUILD, DIST, Builder
from tools.bundling.credits import write_licences
from tools.bundling.processes import expect, finish, require, run

PARTS = ROOT / "tools/bundling"
MOST_MEGABYTES = 40
FONTS = {"FredokaOne-Regular.ttf", "Fredoka[wdth,wght].ttf", "Nunito[wght].ttf"}
HOW_TO_START = {
    "linux": "Double-click hop-and-quack.\nTo put it into the desktop's menu, run ./hop-and-quack desktop add",
    "windows": 'Unpack the whole folder, then double-click "Hop and Quack".\n'
    "hop-and-quack.exe is the same game for a terminal: try it with --help.",
    "macos": 'Double-click "Hop & Quack".\n'
    "If macOS refuses, choose Open Anyway under Privacy & Security in the System Settings.",
}
README = """\
Hop & Quack {version}: two dice games for children

{start}

levels.yaml holds the boards. You can change it with any text editor.
Saved games are not in this folder, so you can delete or replace it.
"""


def draw_icons(work: Path) -> None:
    picture = pygame.image.load_sized_svg(io.BytesIO((ASSETS / "art/icon.svg").read_bytes()), (1024, 1024))
    icon = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    icon.save(work / "icon.ico")
    icon.save(work / "icon.icns")


def freeze(builder: Builder, work: Path) -> Path:
    """Returns the folder that a person gets."""
    places = ("--distpath", work / "frozen", "--workpath", work / "pyinstaller")
    run(*builder.python, "-m", "PyInstaller", "--noconfirm", *places, PARTS / "game.spec", env=builder.environment)
    if builder.system != "macos":
        return work / "frozen/hop-and-quack"
    folder = work / "hop-and-quack"
    folder.mkdir()
    (work / "frozen/Hop & Quack.app").rename(folder / "Hop & Quack.app")
    return folder


def check_fonts(folder: Path) -> None:
    """Brackets in a file's name can be taken for a pattern, and few players would notice a missing font."""
    lacking = FONTS - {file.name for file in folder.rglob("*.ttf")}
    expect(not lacking, f"the bundle lacks {', '.join(sorted(lacking))}: see game.spec")


def add_levels_readme_and_licences(builder: Builder, folder: Path) -> None:
    shutil.copyfile(SHIPPED_LEVELS, folder / "levels.yaml")
    readme = README.format(version=__version__, start=HOW_TO_START[builder.system])
    (folder / "README.txt").write_text(readme, encoding="utf-8")
    write_licences(folder, builder.packages, python_licence(builder))


def python_licence(builder: Builder) -> Path:
    code = "import json, sysconfig; print(json.dumps(sysconfig.get_path('stdlib')))"
    answer = json.loads(run(*builder.python, "-c", code, env=builder.environment))
    library = builder.prefix / "Lib" if builder.python[0] == "wine" else Path(answer)
    found = [*library.glob("LICENSE.txt"), *library.parent.glob("LICENSE*.txt")]
    expect(found, f"this Python has no LICENSE.txt in or above {library}")
    return found[0]


def pack(builder: Builder, folder: Path) -> Path:
    builder.archive.unlink(missing_ok=True)
    if builder.system == "macos":
        run("ditto", "-c", "-k", "--keepParent", folder, builder.archive)  # It keeps an app's links and signature.
    else:
        kind = "gztar" if builder.system == "linux" else "zip"
        shutil.make_archive(str(DIST / builder.name), kind, folder.parent, folder.name, owner="root", group="root")
    return builder.archive


def compile_nsis(script: str, output: Path, folder: Path, work: Path) -> None:
    values = {"VERSION": __version__, "SOURCE": folder, "ICON": work / "icon.ico", "OUTPUT": output}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *definitions, PARTS / script)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build for Windows, on Linux")
    builder = builders.under_wine() if parser.parse_args().wine else builders.native()
    if builder.system == "windows":
        require(makensis="nsis")
    work = BUILD / builder.system
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    DIST.mkdir(exist_ok=True)
    draw_icons(work)
    folder = freeze(builder, work)
    check_fonts(folder)
    add_levels_readme_and_licences(builder, folder)
    results = []
    if builder.system == "windows":
        compile_nsis("starter.nsi", folder / "Hop and Quack.exe", folder, work)
        compile_nsis("installer.nsi", builder.installer, folder, work)
        results.append(builder.installer)
    results.append(pack(builder, folder))
    for file in results:
        megabytes = file.stat().st_size / 1e6
        print(f"{file}  {megabytes:.1f} MB")
        expect(megabytes < MOST_MEGABYTES, f"{file.name} should be under {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    finish(main)
