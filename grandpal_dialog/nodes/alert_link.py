"""Connects the alerts to their topics, and keeps what must outlast a respawn of the listening node."""

from grandpal_dialog.care.alert_keeper import Check
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import Announcement, new_id


class AlertLink:
    """It needs no model, so open alerts can be seen and acknowledged while the node is still loading."""

    def __init__(self, node: BaseNode, manager: DialogueManager, stores: Stores) -> None:
        self._node, self._manager = node, manager
        self._open, self._keeper = stores.open_alerts, stores.keeper
        self._keeper.changed = self._save
        self._keeper.raised = node.saved.values.get("alerts", ())
        if detail := node.saved.values.get("possible_alert"):
            self._keeper.await_answer(Check(detail, "", manager.state.person))
        node.on("dialog/acknowledge", self._acknowledge)

    def raise_alert(self, detail: str, text: str, person: Person) -> None:
        if person.number == self._manager.state.person.number:
            self._keeper.raise_alert(detail, text, person)
        else:  # They spoke just before the robot turned to someone else.
            self._open.add(detail, text, person, self._manager.state.clock())

    def elapse(self, seconds: float, quiet: bool) -> None:
        if phrase := self._keeper.elapse(seconds, quiet):
            text = " ".join(self._manager.state.phrase(phrase))
            self._node.emit("dialog/heard", Announcement(new_id(), text))
            self._manager.attention.invite()

    def _acknowledge(self, identity: str) -> None:
        self._open.acknowledge(identity.strip(), self._manager.state.clock())

    def _save(self) -> None:
        check = self._keeper.check
        self._node.saved.update(alerts=self._keeper.raised, possible_alert=check.detail if check else "")
