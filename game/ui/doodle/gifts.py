"""The head starts of Doodle Jump, as the scales' page counts them."""

from dataclasses import replace

from game.rules import HeadStart, Ramp
from game.rules.head_start import MOST_HELD
from game.scales.ladders import can_give, most_extra_dice
from game.ui.kit.text.words import Line, spoken
from game.ui.play.gifts import Gift


def gifts(ramp: Ramp, players: int) -> list[Gift]:
    def with_dice(head_start: HeadStart, dice: int) -> HeadStart | None:
        return replace(head_start, extra_dice=dice) if 0 <= dice <= most_extra_dice(ramp, players) else None

    def dice_of(head_start: HeadStart) -> int:
        return head_start.extra_dice

    return [
        Gift("dice", "icons/roll", spoken("One die fewer"), spoken("One more die"), dice_of, with_dice),
        _held(ramp, "shield", spoken("One shield fewer"), spoken("One more shield")),
        _held(ramp, "rocket", spoken("One rocket fewer"), spoken("One more rocket")),
    ]


def _held(ramp: Ramp, kind: str, fewer: Line, more: Line) -> Gift:
    def with_amount(head_start: HeadStart, amount: int) -> HeadStart | None:
        others = [name for name in head_start.holds if name != kind]
        if not can_give(ramp, kind) or not 0 <= amount <= MOST_HELD - len(others):
            return None
        return replace(head_start, holds=(*others, *[kind] * amount))

    return Gift(f"{kind}s", f"tiles/{kind}", fewer, more, lambda head_start: head_start.holds.count(kind), with_amount)
