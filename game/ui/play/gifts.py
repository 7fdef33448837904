"""A head start as things that can be counted: frogs, dice, shields."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules import HeadStart
from game.rules.head_start import NO_HEAD_START
from game.ui.kit.text.words import Line


class Gift(NamedTuple):
    key: str
    picture: str
    fewer: Line
    more: Line
    amount: Callable[[HeadStart], int]
    with_amount: Callable[[HeadStart, int], HeadStart | None]
    """None if this game does not allow so many."""


def fitted(head_start: HeadStart, gifts: Sequence[Gift]) -> HeadStart:
    """As much of a head start as these gifts can make up. It may come from another board."""
    fitting = NO_HEAD_START
    for gift in gifts:
        choices = (gift.with_amount(fitting, count) for count in range(gift.amount(head_start), 0, -1))
        fitting = next(filter(None, choices), fitting)
    return fitting


def given(head_start: HeadStart, gifts: Sequence[Gift]) -> list[Gift]:
    """Those in which it differs from having none."""
    return [gift for gift in gifts if gift.amount(head_start) != gift.amount(NO_HEAD_START)]
