"""How strong the computer players are, and how long they think."""

from dataclasses import replace
from random import Random
from time import process_time

from game import rules
from game.bots import Bots
from game.levels.level import BUILT_IN, Level
from game.rules import Move, Pond, Ramp, Setup, State
from game.rules.doodle.board import VARIANTS, DoodleState
from game.rules.doodle.dice import USUAL_SYMBOL_DIE
from game.rules.doodle.tiles import USUAL_TILES
from game.rules.quack.board import COLOURS, WATER
from game.simulation import Series
from game.slices import Thinking, finish

SEED = 2024
LONG_SLICE = 0.001
RAMP, POND = BUILT_IN

DOODLE_RUNGS = {
    ("hard", "medium"): "target 63%, baseline 59% (a simple risk-aware rule)",
    ("medium", "easy"): "target 65%",
    ("easy", "random"): "target over 50%",
}
QUACK_RUNGS = {
    ("classic", ("hard", "random")): "optimal play: about 68%",
    ("classic", ("hard", "medium")): "optimal play: about 51%",
    ("classic", ("medium", "easy")): "baseline 50%",
    ("classic", ("hard", "medium", "medium")): "baseline 33.3%",
    ("classic", ("hard", "medium", "medium", "medium")): "baseline 25%",
    ("younger", ("hard", "medium")): "baseline 50%",
}


class TimedBots(Bots):
    """Notes the processor time of the hard player's choices, and of each slice between two yields."""

    def __init__(self) -> None:
        super().__init__()
        self.decisions: list[float] = []
        self.slices = 0
        self.long_slices = 0
        self.longest_slice = 0.0

    def think(self, kind: str, state: State, whim: int) -> Thinking[Move]:
        thinking = super().think(kind, state, whim)
        if kind != "hard" or len(rules.legal_moves(state)) == 1:
            return (yield from thinking)
        self.decisions.append(0.0)
        move: Move | None = None
        while move is None:
            began = process_time()
            try:
                next(thinking)
            except StopIteration as end:
                move = end.value
            spent = process_time() - began
            self.decisions[-1] += spent
            self.slices += 1
            if spent > LONG_SLICE:
                self.long_slices += 1
            self.longest_slice = max(self.longest_slice, spent)
        return move

    def report(self, title: str, target: str) -> None:
        mean = sum(self.decisions) / len(self.decisions)
        worst = max(self.decisions)
        print(f"  {title:42}mean {mean * 1000:6.2f}, worst {worst * 1000:5.0f}  target {target}")
        print(f"  {'':42}{self.long_slices} of {self.slices:,} slices over 1, longest {self.longest_slice * 1000:.1f}")


def run(quick: bool) -> None:
    games = 50 if quick else 1000
    on_ramp = TimedBots()
    on_pond = TimedBots()
    print(f"Wins of the first-named player with 95% confidence: {games} games of doodle, {games * 10} of quack")
    for kinds, target in DOODLE_RUNGS.items():
        for variant in VARIANTS:
            _rung(Series(RAMP, variant, kinds, SEED), games, on_ramp, target)
    for (variant, players), target in QUACK_RUNGS.items():
        _rung(Series(POND, variant, players, SEED), games * 10, on_pond, target)

    print("The hard player's decisions, in ms of processor time, with the making of its tables")
    on_ramp.report("classic ramp", "mean 20, worst 250")
    on_pond.report("classic pond", "mean 20, worst 250")
    _largest_ramp(2 if quick else 20).report("largest ramp, 4 players", "worst 2000")
    seat_counts = (2,) if quick else (2, 4)
    for seats in seat_counts:
        bots = TimedBots()
        finish(Series(_largest_pond(), "classic", ["hard"] * seats, SEED, frogs=99).game(0, bots))
        bots.report(f"largest pond, {seats} players, 99 frogs", "worst 2000")


def _rung(series: Series, games: int, bots: Bots, target: str) -> None:
    summary = finish(series.summary(games, bots))
    title = f"{series.level.game} {series.variant}: {','.join(series.kinds)}"
    unfinished = f"; {summary.unfinished} unfinished" if summary.unfinished else ""
    print(f"  {title:42}{summary.share(0)}  {target}{unfinished}", flush=True)


def _largest_ramp(games: int) -> TimedBots:
    """No gaps and small numbers leave the most choices; in every second game, each hand starts with 30 tiles."""
    bots = TimedBots()
    chance = Random(SEED)
    sorts = [tile for tile in USUAL_TILES if tile.kept]
    hand = tuple(sorted(replace(sorts[n % len(sorts)], name=f"tile{n}") for n in range(30)))
    for game in range(games):
        strips = tuple(tuple(chance.randint(1, 8) for _ in range(10)) for _ in range(12))
        state = rules.start(Setup(Ramp(strips, 8, USUAL_SYMBOL_DIE * 2), "expert", players=4))
        assert isinstance(state, DoodleState)
        if game % 2:
            state = state._replace(hands=(hand,) * 4)
        while state.winner is None:
            if state.chance:
                move = rules.chances(state).pick(chance.randrange(rules.chances(state).total))
            else:
                move = finish(bots.think("hard", state, chance.getrandbits(32)))
            state, _ = rules.apply(state, move)
    return bots


def _largest_pond() -> Level:
    """Eight colours, of which as few as possible are alike in lilies and faces."""
    pond = Pond(tuple(zip(COLOURS, (1, 2, 3, 1, 1, 2, 2, 3), strict=True)), (*COLOURS, *COLOURS[:3], WATER))
    return Level("largest", "Largest", pond)
