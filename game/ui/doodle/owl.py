"""The owl's answer: what to do and why, in a few words and pictograms."""

from collections.abc import Sequence
from fractions import Fraction

from game.bots.coach import Advice
from game.bots.doodle.reasons import Reason, Why, rows_at_stake
from game.levels.winnable.stuck import nobody_can_win
from game.rules.doodle.board import DoodleState
from game.rules.moves import ROLL, STOP
from game.ui.doodle import pictograms
from game.ui.doodle.captions import OWL, Caption, pads
from game.ui.doodle.pictograms import Card, Icon, Labelled, Pictogram, Pie, Sign
from game.ui.kit.text.words import Line, counted, shown, spoken
from game.ui.play.characters import Role
from game.ui.play.view import NOBODY_CAN_WIN

REASONS: dict[Why, tuple[Line, str]] = {
    Why.TURN_STARTS: (spoken("Roll! Every turn starts so."), ""),
    Why.NOTHING_TO_LOSE: (spoken("Roll! You can't fall from here."), ""),
    Why.HAS_A_SHIELD: (spoken("Roll! You have a shield."), ""),
    Why.GOOD_ODDS: (spoken("Roll! It will most likely fit."), ""),
    Why.SHORT_FALL: (spoken("Roll! A fall from here is short."), ""),
    Why.WORTH_THE_RISK: (spoken("Roll! It is worth the risk."), ""),
    Why.LONG_FALL: (spoken("Stop! A fall from here is long."), ""),
    Why.POOR_ODDS: (spoken("Stop! It will hardly fit."), ""),
    Why.GOOD_PLACE: (spoken("Stay here! It is a good place."), "icons/stop"),
    Why.WINS: (spoken("This wins the crown!"), "props/crown"),
    Why.PUSHES_THE_LEADER: (spoken("This pushes the leader."), "icons/push"),
    Why.PUSHES: (spoken("This pushes a rival down."), "icons/push"),
    Why.SHOOTS: (spoken("Shoot, and you get this tile."), ""),
    Why.TAKES_A_TILE: (spoken("This gets you a tile."), ""),
    Why.COSTS_NO_DICE: (spoken("This jump costs no dice."), "icons/jump"),
    Why.SAVES_DICE: (spoken("This saves dice for your next roll."), "icons/roll"),
    Why.CLIMBS: (spoken("This takes you one strip higher."), "icons/jump"),
    Why.OPENS_A_WAY: (spoken("This opens a new way up."), ""),
    Why.LOWERS_A_RIVAL: (spoken("This slides a rival down."), "icons/down"),
    Why.BLOCKS_A_RIVAL: (spoken("This spoils a rival's way up."), "icons/no"),
    Why.AVOIDS_A_FALL: (spoken("This keeps you from falling."), "icons/happy"),
    Why.PREPARES: (spoken("This helps with your next jumps."), "icons/jump"),
    Why.NEW_ROLL: (spoken("A new roll may be better."), "icons/roll"),
    Why.SHIELD_SAVES: (spoken("The shield saves you from this fall."), "tiles/shield"),
    Why.NOTHING_BETTER: (spoken("Nothing better is left."), "icons/sad"),
}
"""What the owl says, and the picture that goes with it."""


def answer(advice: Advice, state: DoodleState, roles: Sequence[Role]) -> Caption:
    assert advice.reason
    if nobody_can_win(state) and not state.ramp.puzzle:
        return Caption((OWL,), NOBODY_CAN_WIN)
    if advice.success is not None and advice.move in (ROLL, STOP):
        shows = _odds_and_stake(advice.success, rows_at_stake(state))
    else:
        shows = _pictograms(advice.reason, roles)
    return Caption((OWL,), REASONS[advice.reason.why][0], shows)


def odds_in_words(chance: Fraction) -> Line:
    """In tenths, but never calling a roll sure or hopeless that is not."""
    tenths = round(chance * 10)
    if tenths == 10 and chance < 1:
        return shown("nearly sure")
    if tenths == 0 and chance > 0:
        return shown("hardly ever")
    return shown("{good} in {all}", good=tenths, all=10)


def _odds_and_stake(success: Fraction, rows: int) -> tuple[Pictogram, ...]:
    """Good odds alone would make "stop" look silly, so the fall is always shown beside them."""
    odds = Labelled((Pie(success),), odds_in_words(success))
    return (odds, stake(rows)) if rows else (odds,)


def stake(rows: int) -> Pictogram:
    """How far a fall would go."""
    return Labelled((Icon("icons/fall"),), counted("{count} strip", "{count} strips", rows))


def _pictograms(reason: Reason, roles: Sequence[Role]) -> tuple[Pictogram, ...]:
    picture = REASONS[reason.why][1]
    row: list[Pictogram] = [Icon(picture)] if picture else []
    if reason.dice_left:
        row.append(Sign(f"\N{MULTIPLICATION SIGN}{reason.dice_left}"))
    if reason.rival is not None:
        row.append(pictograms.doodler(roles[reason.rival].character, "pushed"))
    if reason.tile:
        row.append(Card(reason.tile))
    return (*row, *pads(reason.pads))
