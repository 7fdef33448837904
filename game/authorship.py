"""Whether the game wrote a file, or a person has typed in it. Only the game's own files may be replaced.

The answer comes from the file's bytes alone. Encoding its contents anew and comparing would disown every older
file as soon as a release adds a field. What is accepted here may grow, and must never shrink.
"""

import json
import re
import zlib

_CHECKSUM = "checksum"

_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'
_WORDS = r"[\w-]++(?: [\w-]++)*+"
_VALUE = rf"(?:{_QUOTED}|{_WORDS}|[][{{}}]|[,:] )++"
_WIDE_CELL = r"\d\d?\(\S+\)|\d\d"
_STRIP = rf"- (?:(?:{_WIDE_CELL}|[\d.] ) )*(?:{_WIDE_CELL}|[\d.<>])"
_KEY = rf"    (\w+):(?: {_VALUE}\n|\n(?:      (?:{_STRIP}|{_VALUE}(?<=[]}}]))\n)++)"
_EDITORS_LAYOUT = rf"format: \d+\n(?:doodle|quack):\n  (?:{_QUOTED}|{_WORDS}):\n(?:{_KEY})++"
_ALWAYS_WRITTEN = (
    ("\n    title: ", "\n    shuffle: ", "\n    strips:\n", "\n    dice: ", "\n    symbol_die: [", "\n    tiles:"),
    ("\n    title: ", "\n    lilies: {", "\n    die: ["),
)
"""For a ramp, and for a pond. People leave out what has a default."""


def written_by_us(data: bytes) -> bool:
    if data.startswith(b"{"):
        return _checksum_fits(data)
    return _has_the_editors_layout(data)


def json_with_checksum(head: dict[str, object], body: dict[str, object]) -> bytes:
    """One key to a line, with the checksum between the head and the body."""
    document = head | {_CHECKSUM: zlib.crc32(json.dumps([head, body]).encode())} | body
    lines = [f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in document.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def _checksum_fits(data: bytes) -> bool:
    try:
        document = json.loads(data)
        place = list(document).index(_CHECKSUM)
        pairs = list(document.items())
        return json_with_checksum(dict(pairs[:place]), dict(pairs[place + 1 :])) == data
    except (ValueError, RecursionError):
        return False


def _has_the_editors_layout(data: bytes) -> bool:
    """A level has no checksum, so that a person may change a number and go on in the editor, which keeps it.

    What the editor would lose is comments, spacing and spelling, and any of them breaks the layout.
    """
    text = data.decode(errors="replace")
    if not re.fullmatch(_EDITORS_LAYOUT, text):
        return False
    return any(all(key in text for key in keys) for keys in _ALWAYS_WRITTEN)
