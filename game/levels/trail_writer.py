"""A trail as plain data, which `check --json` prints, and as lines of a levels file."""

from collections.abc import Mapping

from game.levels.trail import Stop, Trail
from game.levels.trail_rivals import write_rivals
from game.levels.writer import inline, mapping_lines


def trail_to_data(trail: Trail) -> dict[str, object]:
    """What stands below `trail:`."""
    texts = {"title": trail.title, "about": trail.about, "author": trail.author, "picture": trail.picture}
    return _filled(texts) | {"surprise": trail.surprise, "stops": _stops(trail)}


def trail_to_yaml(trail: Trail) -> str:
    """To go above or below the levels of a file."""
    head = {key: value for key, value in trail_to_data(trail).items() if key != "stops"}
    lines = [*mapping_lines(head), "stops:", *(f"  - {inline(stop)}" for stop in _stops(trail))]
    return "trail:\n" + "".join(f"  {line}\n" for line in lines)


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
