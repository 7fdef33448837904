"""What is said on the ramp."""

from game.ui.kit.text.words import Line, shown, spoken

ROLL_FIRST = spoken("Roll the dice first.")
USE_ROLL = spoken("Use your dice first.")
STALE_DICE = spoken("These dice must be rolled again.")
NO_SHOT = spoken("To shoot, a die must show how many strips away it is.")
TOO_FAR = spoken("That pad is too far away.")
NO_PUSHING = spoken("There is no pushing on this ramp.")
NO_SUM = spoken("The dice don't add up to that pad.")
PICK_DICE = spoken("Pick the dice that add up to the pad.")
FOLLOW_ARROWS = spoken("Follow one of the arrows.")
BOUNCE = spoken("Bounce to a glowing pad, or stay.")
NO_FLIGHT = spoken("Its arrows point at no pad from here.")
THEN_THE_PAD = shown("When the dice add up, click the pad.")
TOO_FEW = spoken("That is too few. Try again!")
TOO_MANY = spoken("That is too many. Try again!")
NOTHING_FITS = spoken("Oh no, nothing fits!")
MUST_USE = {
    "shift": spoken("No jump fits, so slide a strip."),
    "remove": spoken("No jump fits, so move a strip to the top."),
}
WHO_STARTS = spoken("The highest roll starts.")
SHOOT = spoken("Shoot")
SHIFT_LEFT = spoken("Slide left")
SHIFT_RIGHT = spoken("Slide right")
REMOVE = spoken("Move to the top")
MORE_TILES = spoken("More tiles")
SYMBOL_NAMES = {"shift": spoken("Shift"), "remove": spoken("Remove"), "again": spoken("Again")}
SYMBOL_RULES = {
    "shift": spoken("This symbol slides any strip one step left or right."),
    "remove": spoken("This symbol moves a strip with nobody on it to the top."),
}

# Translators: the numbers of some pads follow.
YOU_NEED = shown("To go on, you need")
# Translators: the numbers of some pads follow.
THEN_IN_REACH = shown("Then you can reach")
# Translators: the numbers of some pads follow.
YOU_NEEDED = shown("Nothing fits! You needed")
# Translators: between the numbers that a roll needs, and the picture of a fall.
OR_ELSE = shown("or fall")
PICK_A_PAD = shown("Pick a glowing pad.")
NONE_IN_REACH = shown("No pad is in reach.")
THEN_NONE_IN_REACH = shown("Then no pad is in reach.")
WHAT_HAPPENED = spoken("What did the others do?")

PUSHED = spoken("Pushed off!")
FELL = spoken("Down you go!")
NO_LUCK = spoken("No luck this time.")
SLID = spoken("A strip slides.")
REMOVED = spoken("A strip goes to the top.")
SHOT = spoken("Good shot!")
SWALLOWED = spoken("Into the black hole!")
BUMPED = spoken("Ouch! Not from below!")
SHIELDED = spoken("Saved by the shield!")


def no_pad_for(total: int) -> Line:
    return shown("These dice make {sum}. That pays for no pad in reach.", sum=total)


def pushes(name: str, other: str) -> Line:
    return shown("{name} pushes {other}!", name=name, other=other)


def needed(name: str) -> Line:
    # Translators: the numbers of some pads follow.
    return shown("{name} needed", name=name)


def falls(name: str) -> Line:
    return shown("{name} falls!", name=name)


def slides(name: str) -> Line:
    return shown("{name} slides a strip.", name=name)


def removes(name: str) -> Line:
    return shown("{name} moves a strip to the top.", name=name)


def shoots(name: str) -> Line:
    return shown("{name} shoots!", name=name)
