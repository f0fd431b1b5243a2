"""Sees one conversation's alerts through: the question before one, and the wait after it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from grandpal_dialog.care.open_alerts import OpenAlerts
from grandpal_dialog.people.person import Person

ANSWER_SECONDS = 10.0
"""The silence after "Precisa de ajuda?" that raises the alert."""
LONGEST_ANSWER = 60.0
"""The seconds of unbroken sound that raise it too, so that a television cannot put it off for ever."""
COMPANY_SECONDS = (45, 60, 90, 120, 180, 300, 300)
"""The silences after which the robot speaks to someone who waits. They end, as nobody may be listening."""


@dataclass(frozen=True)
class Check:
    """A possible cry that the robot has asked about."""

    detail: str
    text: str
    person: Person


class AlertKeeper:
    """Any thread may call in."""

    def __init__(self, alerts: OpenAlerts, clock: Callable[[], datetime] = datetime.now) -> None:
        self._alerts, self._clock = alerts, clock
        self.changed: Callable[[], None] = lambda: None
        """Called whenever `check` or `raised` has changed."""
        self._lock = threading.RLock()
        self.check: Check | None = None
        self.raised: Sequence[str] = ()
        """The ids of this conversation's alerts, unless the person has taken them back."""
        self._silence = 0.0
        self._times_spoken = 0

    @property
    def is_waiting(self) -> bool:
        """Whether one of them has yet to be acknowledged."""
        return any(map(self._alerts.get, self.raised))

    def raise_alert(self, detail: str, text: str, person: Person) -> None:
        with self._lock:
            if self.check:  # "Sim" would tell staff nothing.
                text = f"{self.check.text} {text}".strip()
            alert = self._alerts.add(detail, text, person, self._clock())
            self.raised = (*self.raised[-99:], alert.id)
            self._times_spoken = 0
            self.await_answer(None)

    def await_answer(self, check: Check | None) -> None:
        """None ends the wait."""
        with self._lock:
            self.check, self._silence = check, 0.0
            self.changed()

    def unanswered(self) -> str:
        """No answer will come. Returns the detail of the alert that this raises, if a question was open."""
        with self._lock:
            if not (check := self.check):
                return ""
            self.raise_alert(check.detail, "", check.person)
            return check.detail

    def withdraw(self) -> None:
        with self._lock:
            self._alerts.withdraw(self.raised)
            self.raised = ()
            self.changed()

    def end_conversation(self) -> None:
        """The next person can neither answer for this one, nor take back their alerts."""
        with self._lock:
            self.unanswered()
            self.raised = ()
            self.changed()

    def elapse(self, seconds: float, quiet: bool) -> str:
        """Let time pass, `quiet` if nobody is speaking. Returns the name of a phrase to say now, or empty."""
        with self._lock:
            if self.check:
                self._silence += seconds if quiet else seconds * ANSWER_SECONDS / LONGEST_ANSWER
                return self.unanswered() if self._silence >= ANSWER_SECONDS else ""
            self._silence = self._silence + seconds if quiet else 0.0
            waits = COMPANY_SECONDS[self._times_spoken :]
            if not (waits and self._silence >= waits[0] and self.is_waiting):
                return ""
            self._silence = 0.0
            self._times_spoken += 1
            return "company" if self._times_spoken % 2 else "company_again"
