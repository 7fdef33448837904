"""The hard player of Doodle Jump: it tries each move through the rules, and plans the rest of the turn from there."""

from collections.abc import Sequence
from math import exp
from random import Random

from game import rules
from game.bots.doodle.choices import RESTLESSNESS, distinct
from game.bots.doodle.guesses import with_likeliest_tiles
from game.bots.doodle.odds import Odds
from game.bots.doodle.plan import Node, Plan, Stakes
from game.bots.doodle.route import Route, Surveyor, worth
from game.rules.doodle.board import DoodleState
from game.rules.doodle.dice import USUAL_SYMBOL_DIE
from game.rules.doodle.play import after
from game.rules.moves import Move
from game.slices import Thinking

SHORTLIST = 5
"""How many moves get a full plan, after a quick look has ranked them all."""
ROLLS_EACH = 600
"""How many rolls a full plan may look into. Beyond them, it counts on stopping."""
RIVALRY = 0.8
"""What a turn lost by the rivals is worth, beside one of the player's own."""
PATIENCE = 10.0
"""A player who is more turns than this from the top minds its own business."""
WIN = 0.7
URGENCY = 4.0
"""Winning in this turn is worth WIN, and up to this much more as a rival nears the top."""


def choose(state: DoodleState, moves: Sequence[Move], odds: Odds, mood: Random) -> Thinking[Move]:
    dice = state.dice_each[state.turn]
    surveyor = Surveyor(odds[dice, True], dice + 1, shifts="shift" in state.ramp.symbol_die)
    route = yield from surveyor.route(with_likeliest_tiles(state).strips)
    afters = {}
    for move in distinct(state, moves):
        yield
        afters[move] = after(state, move)
        if afters[move].winner is not None:
            return move
    judge = _Judge(odds, surveyor, _stakes(state, route, _rivalry(state, route, mood)))
    shortlist = list(afters)
    if len(shortlist) > SHORTLIST:
        shortlist = (yield from judge.rank(afters, rolls=0))[:SHORTLIST]
    best, *_ = yield from judge.rank({move: afters[move] for move in shortlist}, ROLLS_EACH)
    if state.doodlers[state.turn] in route.dead_ends and mood.random() < RESTLESSNESS:
        onward = yield from surveyor.route(afters[best].strips)
        if afters[best].doodlers[state.turn] in onward.dead_ends:
            return mood.choice([move for move in afters if not move.tile])
    return best


def _rivalry(state: DoodleState, route: Route, mood: Random) -> float:
    """Where hindering is easier than climbing, players who took every chance to hinder would never finish."""
    removes = state.ramp.symbol_die.count("remove") / len(state.ramp.symbol_die)
    spares = mood.random() * removes > USUAL_SYMBOL_DIE.count("remove") / len(USUAL_SYMBOL_DIE)
    return 0.0 if spares or route.turns[state.doodlers[state.turn]] > PATIENCE else RIVALRY


def _stakes(state: DoodleState, route: Route, rivalry: float) -> Stakes:
    """The nearer a rival is to the top, the more of the player's attention it gets."""
    turns = {seat: route.turns[place] for seat, place in enumerate(state.doodlers) if seat != state.turn}
    nearest = min(turns.values())
    threats = {seat: exp((nearest - left) / 2) for seat, left in turns.items()}
    weights = {seat: rivalry * threat / sum(threats.values()) for seat, threat in threats.items()}
    return Stakes(state.turn, weights, WIN + URGENCY * exp(-max(nearest, 0)))


class _Judge:
    def __init__(self, odds: Odds, surveyor: Surveyor, stakes: Stakes) -> None:
        self._odds = odds
        self._surveyor = surveyor
        self._stakes = stakes

    def rank(self, afters: dict[Move, DoodleState], rolls: int) -> Thinking[list[Move]]:
        """The moves, best first, each judged by looking into so many rolls."""
        values = {}
        for move, state in afters.items():
            values[move] = yield from self._expected_value(state, rolls)
            yield
        return sorted(values, key=values.__getitem__, reverse=True)

    def _expected_value(self, state: DoodleState, rolls: int) -> Thinking[float]:
        """A tile that was taken face down may turn out to be any of its kind."""
        if state.turning is None:
            return (yield from self._value(with_likeliest_tiles(state), rolls))
        chances = rules.chances(state)
        value = 0.0
        for turn, ways in chances.ways.items():
            value += ways * (yield from self._value(with_likeliest_tiles(after(state, turn)), rolls))
        return value / chances.total

    def _value(self, state: DoodleState, rolls: int) -> Thinking[float]:
        seat = self._stakes.seat
        rivals = self._stakes.rivals
        route = yield from self._surveyor.route(state.strips)
        plan = Plan(state, route, self._odds, self._stakes, rolls)
        standing = sum(map(worth, state.hands[seat]))
        standing += sum(weight * route.turns[state.doodlers[rival]] for rival, weight in rivals.items())
        node = Node(state.doodlers[seat], state.numbered, state.symbol, frozenset())
        if state.turn != seat:
            return standing + plan.rest(node.place)
        if state.bounce:
            return standing + (yield from plan.bounce(node, state.bounce.arrows))
        match state.phase:
            case "bumped":
                return standing + plan.fall(node.place)
            case "table":
                return standing + (yield from plan.play(node, self._odds[node.numbered, node.symbol].only(state.roll)))
            case "choosing":
                return standing + (yield from plan.choose(node))
            case _:
                return standing + (yield from plan.roll(node))
