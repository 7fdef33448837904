"""A person's Doodler."""

from game.ui.kit.text.words import spoken
from game.ui.play.characters import Character
from game.ui.scenes.services import Services

MY_OWN_DOODLER = spoken("My own Doodler")


def doodler_of(services: Services, person_id: str, drawing: str = "") -> Character:
    """Her favourite of the shipped Doodlers, or a drawing in its place."""
    person = services.people.family.find(person_id)
    doodlers = [character for cover in services.covers for character in cover.characters if character.can_be_drawn]
    return next((each for each in doodlers if person and each.key == person.doodler), doodlers[0]).drawn_as(drawing)
