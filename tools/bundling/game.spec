# What PyInstaller puts into a bundle. tools/bundle.py runs this, after drawing the icons into the work folder.

import sys
from pathlib import Path

HERE = Path(SPECPATH)
WORK = Path(DISTPATH).parent
ROOT = HERE.parent.parent
sys.path.insert(0, str(ROOT))

from PyInstaller.utils.hooks import collect_data_files

from game import __version__

WINDOWS = sys.platform == "win32"
MACOS = sys.platform == "darwin"

# Imported somewhere, but never used by the game. Most would bring a library, and its licence, along.
UNUSED = [
    *("numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest", "pdb", "readline", "curses"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "sqlite3", "_decimal", "_uuid"),
    *("multiprocessing", "asyncio", "pygame.docs", "pygame.examples", "pygame.tests"),
]
# Every system has these, and a graphics driver may need a newer one than ours.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")

FONT_PACKAGES = ("font_fredoka_one", "fontpkg_fredoka", "fontpkg_nunito")


def font_files():
    for package in FONT_PACKAGES:
        yield from collect_data_files(package, includes=["**/*.ttf"], excludes=["**/*Italic*"])


def game_modules():
    """All of them, since PyInstaller cannot see what is imported by name, such as the commands."""
    for file in (ROOT / "game").rglob("*.py"):
        yield ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "levels.yaml"), "game"),
        *font_files(),
    ],
    hiddenimports=sorted(game_modules()),
    excludes=UNUSED,
    # As loose files they can be replaced, which the LGPL asks for.
    module_collection_mode={"pygame": "pyc", "pytmx": "pyc"},
)
libraries = [entry for entry in found.binaries if not Path(entry[0]).name.lower().startswith(SYSTEM_LIBRARIES)]
modules = PYZ(found.pure)


def version_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".") if part.isdigit()), 0, 0, 0)[:4]
    texts = {
        "ProductName": "Hop & Quack",
        "FileDescription": "Hop & Quack",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def program(name, console):
    options = {}
    if WINDOWS:
        manifest = (HERE / "windows.manifest").read_text(encoding="utf-8")
        options = {"icon": str(WORK / "icon.ico"), "version": version_details(name), "manifest": manifest}
    # Virus scanners distrust programs that UPX has packed.
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **options)


programs = [program("hop-and-quack", console=not MACOS)]
if WINDOWS:
    programs.append(program("hop-and-quack-window", console=False))
folder = COLLECT(*programs, libraries, found.datas, name="hop-and-quack", upx=False)
if MACOS:
    BUNDLE(
        folder,
        name="Hop & Quack.app",
        icon=str(WORK / "icon.icns"),
        bundle_identifier="hop-and-quack",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,  # Else a Retina screen shows the game at half its resolution.
            "LSApplicationCategoryType": "public.app-category.kids-games",
        },
    )
