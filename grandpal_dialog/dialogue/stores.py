"""What one robot's responders write to, beyond the state of the conversation."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from grandpal_dialog.care.alert_keeper import AlertKeeper
from grandpal_dialog.care.open_alerts import OpenAlerts
from grandpal_dialog.people.database import Database
from grandpal_dialog.reminders.store import ReminderBook


class Stores:
    """By default they are in memory, and publish nothing. `robot` names the robot that raises the alerts."""

    def __init__(
        self,
        database: Database | None = None,
        publish: Callable[[str, Any], None] = lambda *_: None,
        robot: str = "",
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.database, self.publish = database or Database(None), publish
        # Alerts that reach nobody could never be acknowledged, so they stay off the disk.
        self.open_alerts = OpenAlerts(self.database if robot else Database(None), robot, publish)
        self.keeper = AlertKeeper(self.open_alerts, clock)
        self.reminders = ReminderBook(self.database)

    def end_conversation(self) -> None:
        """The person has gone. A conversation that merely lapses keeps its alerts and reminders."""
        self.keeper.end_conversation()
        self.reminders.drop_unsaved()
