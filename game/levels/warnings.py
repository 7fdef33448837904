"""Warnings about levels that can be played, but perhaps not as their author hopes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from game.levels.level import Level
from game.levels.limits import PROBLEMS_SHOWN
from game.levels.problems import WARNING, Problem, quoted
from game.levels.reader import LevelFile
from game.levels.winnable import BUDGET, Judgement, Verdict, judge, unpayable_pads
from game.puzzles.solver import puzzle_start, solve
from game.puzzles.steps import MOST_STEPS
from game.rules import Pond, Ramp
from game.rules.doodle.board import highest_sum
from game.rules.setup import FEWEST_PLAYERS, MOST_PLAYERS, VARIANTS
from game.slices import finish

_PLAYERS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
_FEWEST_PUZZLE_STEPS = 100
_FILE_BUDGET = 5 * BUDGET
"""Shared by all the games of all the ramps, so that a long file is checked as quickly as a short one."""


def warnings_for(file: LevelFile) -> Iterator[Problem]:
    """The first hundred: those that the reader found, and then those about how the levels play."""
    return islice(chain(file.warnings, _about_play(file)), PROBLEMS_SHOWN)


def namesakes(file: LevelFile, earlier: Sequence[LevelFile]) -> Iterator[Problem]:
    for (game, name), place in file.places.items():
        if first := next((other.path for other in earlier if (game, name) in other.places), None):
            advice = "which is the one that --level takes, so rename one of them"
            yield replace(place, message=f"{WARNING}{first.name} also has a level {quoted(name)}, {advice}")


def _about_play(file: LevelFile) -> Iterator[Problem]:
    puzzles = _PuzzleJudge()
    for level in file.levels:
        if level.is_puzzle:
            if message := puzzles.warning(level):
                yield replace(file.places[level.game, level.name], message=WARNING + message)
            continue
        for place, message in _WARNINGS[level.game](file, level):
            yield replace(place, message=WARNING + message)


class _PuzzleJudge:
    """The puzzles of a file share their search, so that many large ones take no longer than two."""

    def __init__(self) -> None:
        self._steps_left = 2 * MOST_STEPS

    def warning(self, level: Level) -> str:
        assert isinstance(level.board, Ramp)
        most_steps = min(MOST_STEPS, max(self._steps_left, _FEWEST_PUZZLE_STEPS))
        answer = finish(solve(puzzle_start(level.board), most_steps))
        self._steps_left -= answer.tried
        name = quoted(level.name)
        if answer.verdict == "dead end":
            return f"the puzzle {name} cannot be won with its dice: change them, or the pads on the way"
        if answer.verdict == "solvable":
            return ""
        if most_steps < MOST_STEPS:
            return f"could not decide whether the puzzle {name} can be won: try it alone with 'solve'"
        return f"the puzzle {name} is too large to decide whether it can be won: give it fewer dice, UFOs or monsters"


def _pond_warnings(file: LevelFile, level: Level) -> Iterator[tuple[Problem, str]]:
    pond = level.board
    assert isinstance(pond, Pond)
    place = file.places[level.game, level.name]
    for colour in pond.count:
        if colour not in pond.die:
            yield place, f"the die never shows {colour}, so no frog will sit on that lily: add {colour} to the die"


def _ramp_warnings(file: LevelFile, level: Level) -> Iterator[tuple[Problem, str]]:
    assert isinstance(level.board, Ramp)
    races = sum(other.game == level.game and not other.is_puzzle for other in file.levels)
    games = races * len(VARIANTS[level.game]) * len(_PLAYERS)
    for message in _out_of_reach(level, min(BUDGET, _FILE_BUDGET // max(games, 1))):
        yield file.places[level.game, level.name], message
    for strip, message in _too_dear(level.board):
        yield file.strips[level.name][strip], message


_WARNINGS = {"doodle": _ramp_warnings, "quack": _pond_warnings}


def _too_dear(ramp: Ramp) -> Iterator[tuple[int, str]]:
    most_for_all = highest_sum(ramp, MOST_PLAYERS)
    for strip, cell in unpayable_pads(ramp, FEWEST_PLAYERS):
        number = ramp.strips[strip][cell]
        players = MOST_PLAYERS if number > most_for_all else FEWEST_PLAYERS
        who = " with 2 players" if players == FEWEST_PLAYERS else ""
        most = highest_sum(ramp, players)
        advice = f"the dice make at most {most}, so lower it or add dice"
        yield strip, f"no roll can pay for the pad {number} in column {cell + 1}{who}: {advice}"


def _out_of_reach(level: Level, budget: int) -> Iterator[str]:
    cases: dict[Judgement, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for variant in VARIANTS["doodle"]:
        for players in _PLAYERS:
            judgement = finish(judge(level, variant, players, budget))
            cases[replace(judgement, unpayable=())][variant].append(players)
    name = quoted(level.name)
    for judgement, games in cases.items():
        if judgement.verdict is Verdict.UNKNOWN:
            yield f"could not decide whether {name} can be won{_when(games)}: try it with 'check --balance'"
        elif judgement.bad_order:
            order = ", ".join(str(strip + 1) for strip in judgement.bad_order)
            how = f"if its strips are shuffled into the order {order} (from the top)"
            yield f"{name} cannot be won{_when(games)} {how}: add pads, or give the symbol die a 'remove'"
        elif judgement.verdict is Verdict.NO:
            yield f"{name} cannot be won{_when(games)}: the top is out of reach, so add pads or lower their numbers"


def _when(games: dict[str, list[int]]) -> str:
    """Names the games that a warning is about, unless it is about all."""
    alike: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for variant, players in games.items():
        alike[tuple(players)].append(variant)
    return ", or".join(
        (f" in the {_either(variants)} game" if len(variants) < len(VARIANTS["doodle"]) else "")
        + (f" with {_either(players)} players" if len(players) < len(_PLAYERS) else "")
        for players, variants in alike.items()
    )


def _either(items: Sequence[object]) -> str:
    return " or ".join(map(str, items))
