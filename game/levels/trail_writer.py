"""A trail as plain data, which `check --json` prints."""

from collections.abc import Mapping

from game.levels.trail import Stop, Trail
from game.levels.trail_rivals import write_rivals


def trail_to_data(trail: Trail) -> dict[str, object]:
    """What stands below `trail:`."""
    texts = {"title": trail.title, "about": trail.about, "author": trail.author, "picture": trail.picture}
    return _filled(texts) | {"surprise": trail.surprise, "stops": _stops(trail)}


def _stops(trail: Trail) -> list[dict[str, object]]:
    stops: list[dict[str, object]] = []
    for page in trail.pages:
        first, *others = map(_stop, page.stops)
        if stops or page.theme != page.stops[0].level.theme:
            first["map"] = page.theme
        stops += [first, *others]
    return stops


def _stop(stop: Stop) -> dict[str, object]:
    optional = {
        "against": write_rivals(stop.rivals),
        "guided": stop.guided,
        "picture": stop.picture,
        "at": list(stop.at or ()),
    }
    return {"level": stop.level.name, "game": stop.level.game, **_filled(optional)}


def _filled(data: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in data.items() if value}
