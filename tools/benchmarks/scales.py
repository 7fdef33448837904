"""How fair the scales make each shipped level, as `simulate --fair` plays it, and how long they take."""

from time import process_time

from game.levels.level import Level
from game.levels.reader import read_levels
from game.paths import SHIPPED_LEVELS
from game.rules import HeadStart
from game.scales.weighing import weigh
from game.simulation import Series
from game.slices import finish

SEED = 2024
_RIVALS = {"doodle": ("medium",), "quack": ("medium", "hard")}
_TARGETS = {"doodle": "40% to 60%", "quack": "45% to 55%"}
_GAMES = {"doodle": 1000, "quack": 4000}
_QUICK_SHARE = 10


def run(quick: bool) -> None:
    print("Wins of easy with the scales' head starts (95% confidence), and the weighing's processor time; target 2 s")
    for level in read_levels(SHIPPED_LEVELS).levels:
        if level.is_puzzle:
            continue
        games = _GAMES[level.game] // _QUICK_SHARE if quick else _GAMES[level.game]
        for rival in _RIVALS[level.game]:
            _measure(level, rival, games)


def _measure(level: Level, rival: str, games: int) -> None:
    kinds = ("easy", rival)
    began = process_time()
    head_starts = finish(weigh(level, level.usual_variant, kinds, level.frogs))
    seconds = process_time() - began
    fair = Series(level, level.usual_variant, kinds, SEED, level.frogs, head_starts=head_starts).play(games)
    even = Series(level, level.usual_variant, kinds, SEED, level.frogs).play(games // _QUICK_SHARE)
    title = f"{level.game} {level.name}: {rival}"
    given = " against ".join(filter(None, map(_in_words, head_starts))) or "nothing"
    print(f"  {title:32}{fair.share(0)}  target {_TARGETS[level.game]}, baseline {even.share(0).value:.0%}", end="")
    print(f"; {seconds:.1f} s; {given}", flush=True)


def _in_words(head_start: HeadStart) -> str:
    frogs = [f"{head_start.frogs} frogs"] if head_start.frogs else []
    return " ".join([*frogs, *["die"] * head_start.extra_dice, *head_start.holds])
