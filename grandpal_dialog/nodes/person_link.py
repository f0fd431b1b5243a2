"""Follows whom the robot is talking to, and their profile as staff change it."""

import threading
from collections.abc import Callable

from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.manager_link import ManagerLink
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person, find_person
from grandpal_dialog.turns.records import PersonalVoice

_UNKNOWN = "The database has nobody with the id that was given, so the robot is talking to nobody known."


class PersonLink:
    """An unknown id is nobody, never the last person. `switch` ends the conversation, for the new person."""

    def __init__(
        self, node: BaseNode, link: ManagerLink, database: Database, switch: Callable[[Person], None]
    ) -> None:
        self._node, self._link, self._database, self._switch = node, link, database, switch
        self._lock = threading.Lock()
        node.publishes("dialog/current_person", "dialog/voice")
        self._person = self._find(node.saved.values.get("current_person", node.settings.person))
        if self._person.id or "current_person" in node.saved.values:  # Or `person_name` stands.
            link.meet(self._person)
        self._show()
        node.on("dialog/person", self._receive)

    def refresh(self) -> None:
        """Take in a profile that staff have changed, or erased."""
        with self._lock:
            if not self._person.id:
                return
            person = find_person(self._database, self._person.id) or Person()
            if person.number != self._person.number:
                self._change(person)
            elif person != self._person:
                self._person = person
                self._link.meet(person)
                self._show()

    def _receive(self, identity: str) -> None:
        with self._lock:
            self._change(self._find(identity))
        if self.problem:
            raise ValueError("the database has nobody with that id")

    def _find(self, identity: str) -> Person:
        person = find_person(self._database, identity)
        self.problem = _UNKNOWN if identity.strip() and not person else ""
        return person or Person()

    def _change(self, person: Person) -> None:
        self._person = person
        self._switch(person)
        self._node.saved.update(current_person=person.id)
        self._show()

    def _show(self) -> None:
        person = self._person
        self._node.parameters.take_profile({"patience": person.patience})
        self._node.emit("dialog/voice", PersonalVoice(person.volume, person.speaking_rate))
        self._node.emit("dialog/current_person", person.id)
