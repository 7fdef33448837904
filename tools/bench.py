"""Measures speed, memory and the computer players, each beside its baseline and target. It needs a screen."""

import argparse

if __name__ == "__main__":
    import _prepare

from tools.benchmarks import album, ladder, pace, packs, photos, playouts, puzzles, scales, window

PARTS = {
    "frames": window.frames,
    "changes": window.changes,
    "launch": window.launch,
    "rest": window.rest,
    "memory": window.memory,
    "photos": photos.run,
    "pace": pace.run,
    "ladder": ladder.run,
    "playouts": playouts.run,
    "puzzles": puzzles.run,
    "packs": packs.run,
    "album": album.run,
    "scales": scales.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="fewer games, and rougher figures")
    args = parser.parse_args()
    for name in args.parts:
        if name not in PARTS:
            parser.error(f"unknown part {name!r}: choose from {', '.join(PARTS)}")
    chosen = args.parts or PARTS
    for name in chosen:
        PARTS[name](args.quick)
        print()


if __name__ == "__main__":
    main()
