"""The small file by which a pack that the game wrote is known again, whatever it is called by then."""

import json
from dataclasses import dataclass
from pathlib import Path

from game.levels.folder import contents

IDENTITY_FILE = "pack.json"
_FORMAT = 1


@dataclass(frozen=True)
class Identity:
    id: str
    """The same in every copy of one pack, and in no other."""
    made: int
    """When this copy was written, in seconds since 1970."""

    def encode(self) -> bytes:
        return json.dumps({"format": _FORMAT, "id": self.id, "made": self.made}, indent=2).encode() + b"\n"


def read_identity(folder: Path) -> Identity | None:
    """None for a pack that was made by hand. A damaged file counts as none, since the pack plays without it."""
    try:
        data = json.loads(contents(folder / IDENTITY_FILE))
    except (ValueError, RecursionError):
        return None
    match data:
        case {"id": str(pack_id), "made": int(made)} if pack_id:
            return Identity(pack_id, made)
    return None
