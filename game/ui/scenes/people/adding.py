"""Someone new in the family."""

from typing import Any

from game.storage.family import Person
from game.ui.scenes.services import Services


def add_person(services: Services, **fields: Any) -> Person:
    """The first person is the one who has travelled as the guest so far."""
    is_first = not services.people.family.people
    person = services.people.add(**fields)
    if is_first:
        services.progress.adopt(person.id)
    return person
