"""What the window says about files that have something wrong."""

from game.levels.problems import Problem
from game.storage.games import Stored
from game.storage.record import NewerRecord
from game.ui.kit.text.words import Line, shown, spoken
from game.ui.scenes.routes import Answer, Router


def ok(go: Router) -> Answer:
    return Answer("ok", "icons/yes", spoken("OK"), go.back)


def about_problem(problem: Problem) -> Line:
    return shown("{file}, line {line}: {problem}", file=problem.file.name, line=problem.line, problem=problem.message)


def about_damage(stored: Stored) -> Line:
    file = stored.path.name
    if isinstance(stored.problem, NewerRecord):
        return shown("The game {file} comes from a newer version of Hop & Quack.", file=file)
    if stored.aside is None:
        return shown("The game {file} can't be read: {problem}", file=file, problem=stored.problem)
    if stored.record:
        return shown("A damaged game goes on from its last good move. The old file is now {file}", file=stored.aside)
    return shown("A damaged game can't be opened. Its file is now {file}", file=stored.aside)
