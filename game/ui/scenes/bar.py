"""The button bar. A button has the same place in it on every screen."""

from pygame import FRect

from game.ui.kit.controls.buttons import Action, button
from game.ui.kit.controls.target import Target
from game.ui.kit.text.words import Line, spoken
from game.ui.kit.viewport import Viewport, box

# Places count from the start of the bar, or, if negative, from its end.
_BUTTONS: dict[str, tuple[int, str, Line]] = {
    "home": (0, "icons/home", spoken("Home")),
    "mute": (1, "icons/sound-on", spoken("Sound off")),
    "unmute": (1, "icons/sound-off", spoken("Sound on")),
    "repeat": (2, "icons/speak", spoken("Say it again")),
    "book": (3, "icons/book", spoken("Rule book")),
    "tab files": (3, "icons/folder", spoken("My levels")),
    "give": (4, "icons/present", spoken("Give it to a friend")),
    "learn": (4, "icons/learn", spoken("Learn to play")),
    "speed slow": (4, "icons/slow", spoken("Slow")),
    "speed normal": (4, "icons/steady", spoken("Normal")),
    "speed fast": (4, "icons/fast", spoken("Fast")),
    "edit": (5, "icons/pencil", spoken("Build your own")),
    "pass by": (5, "trail/pass-by", spoken("Pass this one by")),
    "unsaved": (5, "icons/unsaved", spoken("Not saved")),
    "unsaved, further on": (-2, "icons/unsaved", spoken("Not saved")),
    "problems": (-3, "icons/warning", spoken("A level has a mistake")),
    "undo": (-3, "icons/undo", spoken("Undo")),
    "redo": (-2, "icons/redo", spoken("Redo")),
    "step back": (-2, "icons/step-back", spoken("One step back")),
    "step on": (-1, "icons/step-on", spoken("One step on")),
    "fullscreen": (-2, "icons/fullscreen", spoken("Full screen")),
    "windowed": (-2, "icons/window", spoken("Window")),
    "hint": (-1, "props/owl", spoken("Ask the owl")),
    "grown-ups": (-1, "icons/settings", spoken("For grown-ups")),
}
NOTHING_TO_UNDO = spoken("There is nothing to undo.")
_GAP = 12
_REPEATING = ("undo", "redo", "step back", "step on", "speed slow", "speed normal", "speed fast")


def bar_button(viewport: Viewport, name: str, act: Action) -> Target:
    place, picture, label = _BUTTONS[name]
    from_edge = _GAP + viewport.tap / 2
    step = viewport.tap + _GAP
    if place >= 0:
        along = from_edge + step * place
    else:
        length = viewport.rect.w if viewport.tall else viewport.rect.h
        along = length - from_edge + step * (place + 1)
    centre = (along, from_edge) if viewport.tall else (from_edge, along)
    target = button(name, box(centre, viewport.tap), picture, act, label)
    target.in_bar = True
    target.repeats = name in _REPEATING
    return target


def bar_ends(viewport: Viewport) -> list[FRect]:
    """The two stretches of the bar that a game's buttons take."""
    ends = []
    for first, last in (("home", "speed normal"), ("undo", "hint")):
        ends.append(bar_button(viewport, first, None).rect.union(bar_button(viewport, last, None).rect))
    return [end.inflate(_GAP, _GAP) for end in ends]
