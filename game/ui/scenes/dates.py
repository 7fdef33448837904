"""A day, written as the language writes it."""

from datetime import date

from game.ui.kit.text.words import Line, Words, shown

_MONTHS = (
    # Translators: the months are short, as they stand in a date.
    shown("Jan"),
    shown("Feb"),
    shown("Mar"),
    shown("Apr"),
    shown("May"),
    shown("Jun"),
    shown("Jul"),
    shown("Aug"),
    shown("Sep"),
    shown("Oct"),
    shown("Nov"),
    shown("Dec"),
)


def day_in_words(words: Words, day: date, today: date) -> Line:
    if day == today:
        return shown("Today")
    if (today - day).days == 1:
        return shown("Yesterday")
    return shown("{day} {month} {year}", day=day.day, month=words(_MONTHS[day.month - 1]), year=day.year)
