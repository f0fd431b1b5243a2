"""Connects the alerts to their topics, and keeps what must outlast a respawn of the listening node."""

from grandpal_dialog.care.alert_keeper import AlertKeeper, Check
from grandpal_dialog.care.open_alerts import OpenAlerts
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person


class AlertLink:
    """It needs no model, so open alerts can be seen and acknowledged while the node is still loading."""

    def __init__(self, node: BaseNode, manager: DialogueManager, database: Database) -> None:
        self._node, self._manager = node, manager
        node.publishes("dialog/alert", "dialog/alerts")
        self.open = OpenAlerts(database, node.get_namespace(), node.emit)
        self.keeper = AlertKeeper(self.open, manager.state.clock, self._save)
        self.keeper.raised = node.saved.values.get("alerts", ())
        if detail := node.saved.values.get("possible_alert"):
            self.keeper.await_answer(Check(detail, "", manager.state.person))
        node.on("dialog/acknowledge", self._acknowledge)

    def raise_alert(self, detail: str, text: str, person: Person) -> None:
        if person.number == self._manager.state.person.number:
            self.keeper.raise_alert(detail, text, person)
        else:  # They spoke just before the robot turned to someone else.
            self.open.add(detail, text, person, self._manager.state.clock())

    def elapse(self, seconds: float, quiet: bool) -> None:
        if phrase := self.keeper.elapse(seconds, quiet):
            self._node.emit("say", {"text": " ".join(self._manager.state.phrase(phrase))})

    def _acknowledge(self, identity: str) -> None:
        self.open.acknowledge(identity.strip(), self._manager.state.clock())

    def _save(self) -> None:
        check = self.keeper.check
        self._node.saved.update(alerts=self.keeper.raised, possible_alert=check.detail if check else "")
