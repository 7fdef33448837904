"""What the window says about files that have something wrong."""

from pathlib import Path

from game.levels.problems import Problem
from game.storage.games import Stored
from game.storage.record import NewerRecord
from game.storage.saver import Unsaved
from game.storage.shared_file import Newer, Trouble, Unreadable
from game.ui.kit.text.words import Line, shown


def about_problem(problem: Problem) -> Line:
    path = problem.file
    # Every pack has a levels.yaml, so a file in a folder or a ZIP file among the user's levels is named with that.
    file = f"{path.parent.name}/{path.name}" if "levels" in path.parts[:-2] else path.name
    return shown("{file}, line {line}: {problem}", file=file, line=problem.line, problem=problem.message)


def about_damage(stored: Stored) -> Line:
    file = stored.path.name
    if isinstance(stored.problem, NewerRecord):
        return shown("The game {file} comes from a newer version of Hop & Quack.", file=file)
    if stored.aside is None:
        return shown("The game {file} can't be read: {problem}", file=file, problem=stored.problem)
    if stored.record:
        return shown("A damaged game goes on from its last good move. The old file is now {file}", file=stored.aside)
    return shown("A damaged game can't be opened. Its file is now {file}", file=stored.aside)


def about_unreadable(path: Path, cause: str) -> Line:
    return shown("{file} can't be read ({cause}). You can still play.", file=path, cause=cause)


def about_settings(trouble: Trouble, path: Path) -> Line:
    if isinstance(trouble, Unreadable):
        return about_unreadable(path, trouble.cause)
    if isinstance(trouble, Newer):
        return shown("The settings come from a newer version of Hop & Quack. Changes to them will not be kept.")
    if trouble.copy is None:
        return shown("The settings have a mistake ({cause}). The good ones are kept.", cause=trouble.cause)
    return shown(
        "The settings had a mistake ({cause}). The good ones are kept. The old file is now {file}",
        cause=trouble.cause,
        file=trouble.copy,
    )


def about_family(trouble: Trouble, path: Path) -> Line:
    """About the list of people, or a file in a person's folder."""
    if isinstance(trouble, Unreadable):
        return about_unreadable(path, trouble.cause)
    if isinstance(trouble, Newer):
        return shown("{file} comes from a newer version of Hop & Quack. Changes will not be kept.", file=path.name)
    return shown(
        "{what} had a mistake ({cause}). The rest is kept. The old file is {file}",
        what=path.name,
        cause=trouble.cause,
        file=trouble.copy or path,
    )


def about_unsaved(unsaved: Unsaved) -> Line:
    match unsaved.work:
        case "game":
            return shown("The game can't be saved ({cause}). You can play on.", cause=unsaved.cause)
        case "level":
            return shown("This level can't be saved ({cause}). You can keep building.", cause=unsaved.cause)
        case "family":
            return shown("The family's things can't be saved ({cause}). You can play on.", cause=unsaved.cause)
        case "settings":
            return shown("The settings can't be saved ({cause}). You can play on.", cause=unsaved.cause)
