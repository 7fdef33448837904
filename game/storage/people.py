"""The family while the program runs, and the folder that each person has for things of their own."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.storage.aside import set_folder_aside
from game.storage.family import ID_BYTES, MOST_PEOPLE, Family, FamilyFile, Person, with_old_names
from game.storage.kept import Kept
from game.storage.saver import Saver
from game.storage.settings import Settings
from game.storage.shared_file import Trouble


class People:
    def __init__(self, home: Path, saver: Saver, settings: Settings) -> None:
        self._home = home
        self._saver = saver
        self._kept = Kept(FamilyFile(home), saver, "family")
        self.path = self._kept.path
        carried_over = with_old_names(self.family, settings)
        if carried_over.people != self.family.people:
            self._kept.become(carried_over)

    @property
    def family(self) -> Family:
        return self._kept.value

    @property
    def has_room(self) -> bool:
        return len(self.family.people) < MOST_PEOPLE

    def refresh(self) -> None:
        """Takes in what another running copy has changed."""
        self._kept.refresh()

    def take_trouble(self) -> Trouble | None:
        return self._kept.take_trouble()

    def add(self, **fields: Any) -> Person:
        """Someone new, with a picture that nobody has."""
        person = replace(Person(os.urandom(ID_BYTES).hex(), picture=self.family.free_picture), **fields)
        self._become(self.family.having(person))
        return person

    def change(self, person_id: str, **changes: Any) -> None:
        """Nothing happens if the person has been deleted."""
        if person := self.family.find(person_id):
            self.keep(replace(person, **changes))

    def keep(self, person: Person) -> None:
        """Likewise, for a person who has been changed already."""
        if self.family.find(person.id):
            self._become(self.family.having(person))

    def note_seen(self, person_id: str, topic: str) -> None:
        person = self.family.find(person_id)
        if person and topic not in person.seen:
            self.change(person_id, seen=(*person.seen, topic))

    def names_are_guests_from_now(self) -> None:
        """Call it before a set-up is stored, or a guest's name would be taken for one of the first release."""
        self._become(self.family)

    def delete(self, person_id: str) -> None:
        """Their games stay, and their folder is set aside, where a grown-up can still find a drawing."""
        self._become(replace(self.family, people=tuple(each for each in self.family.people if each.id != person_id)))
        folder = self.folder(person_id)
        self._saver.write(folder, partial(set_folder_aside, self._home, folder), "family")

    def folder(self, person_id: str) -> Path:
        """It is made by whoever first writes to it."""
        return self._home / "people" / person_id

    def _become(self, family: Family) -> None:
        self._kept.become(replace(family, has_old_names=True))
