"""Writes a bundle's licences folder, and refuses a bundle with a library that nobody has accounted for.

Most texts in licences/ come from pygame-ce's source archive: its wheels carry the libraries, but not their licences.
"""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from tools.bootstrap.needs import ROOT, requirements
from tools.bundling.processes import expect

TEXTS = Path(__file__).with_name("licences")


class Part(NamedTuple):
    credit: str
    text: str = ""
    """The name of a file in licences/."""
    libraries: str = ""
    """A pattern for the start of its libraries' names, after any "lib". A part without one is in every bundle."""


PARTS = (
    Part("The English and French voices were made with Kokoro-82M, by hexgrad, Apache-2.0"),
    Part("The French one learnt from the SIWIS database, by Honnet, Lazaridis, Garner and Yamagishi, CC BY 4.0"),
    Part("The German and Italian voices were made with SVOX Pico, (c) SVOX AG, Apache-2.0"),
    Part("The music's instruments are from the Fluid R3 sound font, (c) Frank Wen and Toby Smithe, MIT", "fluid-r3"),
    Part("Fredoka One, (c) 2011 Milena B Brandao, SIL Open Font License 1.1", "fredoka-one"),
    Part("pygame-ce, LGPL 2.1 or later, https://github.com/pygame-community/pygame-ce", "lgpl-2.1"),
    Part("FreeSans Bold, in pygame-ce, (c) 2002 Free Software Foundation, GPL", "gpl-3"),
    Part("sse2neon, in pygame-ce", "sse2neon"),
    Part("SDL, SDL_image, SDL_mixer, SDL_ttf, SDL_gfx and NanoSVG", "sdl", "sdl2"),
    Part("FreeType. Portions of this software are (c) The FreeType Project (www.freetype.org)", "freetype", "freetype"),
    # On some systems, these four are built into SDL_ttf or Python.
    Part("HarfBuzz", "harfbuzz", "harfbuzz|sdl2_ttf"),
    Part("zlib", "zlib", r"z\.|zlib|python"),
    Part("Expat", "expat", "expat|python"),
    Part("libffi", "libffi", "ffi|python"),
    Part("Brotli", "brotli", "brotli"),
    Part("libjpeg. This software is based in part on the work of the Independent JPEG Group", "jpeg", "jpeg"),
    Part("libpng", "png", "png"),
    Part("libtiff", "tiff", "tiff"),
    Part("libwebp", "webp", "webp|sharpyuv"),
    Part("Ogg and Vorbis", "ogg-vorbis", "ogg|vorbis"),
    Part("Opus", "opus", "opus"),
    Part("opusfile", "opusfile", "opusfile"),
    Part("FLAC", "flac", "flac"),
    Part("WavPack", "wavpack", "wavpack"),
    Part("libxmp", "libxmp", "xmp"),
    Part("PortMidi", "portmidi", "portmidi"),
    Part("libsndfile, LGPL 2.1 or later, https://github.com/libsndfile/libsndfile", "libsndfile", "sndfile"),
    Part("FluidSynth, (c) Peter Hanappe and others, https://www.fluidsynth.org", "lgpl-2.1", "fluidsynth"),
    Part("mpg123, (c) Michael Hipp and others, https://www.mpg123.de", "lgpl-2.1", "mpg123"),
    Part("ALSA, (c) Jaroslav Kysela and others, https://www.alsa-project.org", "lgpl-2.1", "asound"),
    Part("Microsoft's Visual C++ runtime, redistributed under Microsoft's terms", "", "vcruntime|msvcp"),
)
_NOTES = {
    "fontpkg-fredoka": ": Fredoka, (c) 2016 The Fredoka Project Authors, SIL Open Font License 1.1",
    "fontpkg-nunito": ": Nunito, (c) 2014 The Nunito Project Authors, SIL Open Font License 1.1",
    "pytmx": ", LGPL 3, which builds on gpl-3.txt, https://github.com/bitcraft/pytmx",
    "pyyaml": ", with LibYAML under the same licence",
    "pyinstaller": ", whose bootloader starts the program",
}
_IN_PARTS = ("font-fredoka-one", "pygame-ce")
_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)")


def write_licences(bundle: Path, packages: Path, python_licence: Path) -> None:
    """`packages` is the site-packages folder that the bundle was made from."""
    folder = bundle / "licences"
    folder.mkdir()
    texts = [("Hop & Quack", ROOT / "LICENSE", "hop-and-quack"), ("Python", python_licence, "python")]
    for requirement in requirements("bundle"):
        name = requirement.partition(">=")[0]
        if name not in _IN_PARTS:
            texts.append((name + _NOTES.get(name, ""), _package_licence(packages, name), name))
    texts += [(part.credit, TEXTS / f"{part.text}.txt", part.text) for part in parts_in(bundle)]
    lines = ["What is inside Hop & Quack, and the file here that has its licence.", ""]
    for credit, source, name in texts:
        file_name = f"{name}.txt" if name else ""
        lines.append(f"{file_name:22}{credit}")
        if file_name:
            shutil.copyfile(source, folder / file_name)
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def parts_in(bundle: Path) -> list[Part]:
    names = {path.name.lower() for path in bundle.rglob("*")}
    stems = {name.removeprefix("lib") for name in names if _LIBRARY.fullmatch(name)}
    if "python.framework" in names:
        stems.add("python")
    matches = {part: {stem for stem in stems if re.match(part.libraries, stem)} for part in PARTS if part.libraries}
    unknown = stems.difference(*matches.values())
    expect(not unknown, f"no licence is known for {', '.join(sorted(unknown))}: add it to {__file__}")
    return [part for part in PARTS if not part.libraries or matches[part]]


def _package_licence(packages: Path, name: str) -> Path:
    prefix = f"{name.replace('-', '_')}-"
    folders = [folder for folder in packages.glob("*.dist-info") if folder.name.lower().startswith(prefix)]
    found = [file for folder in folders for pattern in ("LICEN[CS]E*", "COPYING*") for file in folder.rglob(pattern)]
    files = [file for file in found if file.is_file()]
    expect(files, f"the package {name} has no licence file: add it to {__file__}")
    return files[0]
