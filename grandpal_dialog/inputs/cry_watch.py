"""Raises the alert of one spoken turn, as early as it can and only once."""

import threading
from collections.abc import Callable

from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import UserTurn

RaiseAlert = Callable[[str, str, Person], None]
"""Takes the alert's detail, what was said, and who was there."""


class CryWatch:
    """`state` is the conversation's as the turn begins, since the person may change before it is read."""

    def __init__(self, alerts: Alerts, state: DialogueState, raise_alert: RaiseAlert) -> None:
        self._alerts, self._raise_alert = alerts, raise_alert
        self._person, self._before = state.person, state.history.heard_since_alert
        self._lock = threading.Lock()
        self.raised = ""
        """The detail."""

    def standing(self, draft: UserTurn) -> None:
        """No more words have come."""
        self._raise(draft.alert, draft.text)

    def unfinished(self, text: str) -> None:
        """More words may come."""
        self._raise(self._alerts.detect_unfinished(text, self._before), text)

    def dropped_draft(self, draft: UserTurn) -> None:
        """The turn will get no reply. There can be no question, so a possible cry is raised too."""
        self._raise(draft.alert or draft.possible_alert, draft.text)

    def dropped_words(self, text: str) -> None:
        """The same for a turn that had no draft yet."""
        if cry := self._alerts.find(text, self._before):
            self._raise(cry.detail, text)

    def _raise(self, detail: str | None, text: str) -> None:
        with self._lock:
            if detail and not self.raised:
                self.raised = detail
                self._raise_alert(detail, text, self._person)
