"""A player's turn as a row of pictograms, each with a word."""

from collections.abc import Sequence
from itertools import groupby

from game.rules.moves import LEFT
from game.ui.doodle import pictograms
from game.ui.doodle.pictograms import DieFace, Icon, Labelled, Pictogram
from game.ui.doodle.story import Act, Deed, Turn
from game.ui.doodle.tiles import picture
from game.ui.kit.text.words import counted, shown
from game.ui.play.characters import Role

_PLAIN_DEEDS = {
    Act.FALL: Labelled((Icon("icons/fall"),), shown("fell")),
    Act.MISS: Labelled((Icon("icons/sad"),), shown("no luck")),
    Act.BLACK_HOLE: Labelled((Icon("tiles/black_hole"),), shown("swallowed")),
    Act.BUMP: Labelled((Icon("icons/warning"),), shown("bumped")),
    Act.SHIELD: Labelled((Icon("tiles/shield"),), shown("shielded")),
    Act.REMOVE: Labelled((DieFace("remove"),), shown("lifted strip")),
    Act.STOP: Labelled((Icon("icons/stop"),), shown("stopped")),
}


def turn_in_pictograms(turn: Turn, roles: Sequence[Role]) -> tuple[Pictogram, ...]:
    """Jumps that follow one another are counted together."""
    row: list[Pictogram] = []
    for plain_jumps, deeds in groupby(turn, key=_is_a_plain_jump):
        if plain_jumps:
            row.append(_jumps(len(list(deeds))))
        else:
            row += [_pictogram(deed, roles) for deed in deeds]
    return tuple(row)


def _is_a_plain_jump(deed: Deed) -> bool:
    return deed.act is Act.JUMP and not deed.tile


def _jumps(count: int) -> Pictogram:
    return Labelled((Icon("icons/jump"),), counted("{count} jump", "{count} jumps", count))


def _pictogram(deed: Deed, roles: Sequence[Role]) -> Pictogram:
    tile: tuple[Pictogram, ...] = (Icon(picture(deed.tile)),) if deed.tile else ()
    match deed.act:
        case Act.JUMP:
            # Translators: a jump with a spring, rocket or other tile. Keep all these labels very short.
            return Labelled(tile, shown("free jump"))
        case Act.TAKE:
            return Labelled(tile, shown("took"))
        case Act.SHOT:
            return Labelled(tile, shown("shot"))
        case Act.PUSH:
            other = roles[deed.seat]
            parts = (Icon("icons/push"), pictograms.doodler(other.character, "pushed"))
            return Labelled(parts, shown("pushed {name}", name=other.name))
        case Act.SHIFT:
            arrow = Icon("icons/slide-left" if deed.step == LEFT else "icons/slide-right")
            return Labelled((arrow,), shown("slid strip"))
    return _PLAIN_DEEDS[deed.act]
