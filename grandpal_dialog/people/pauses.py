"""Keeps how long each person pauses, so that the robot need not learn it again at every visit."""

from grandpal_dialog.people.database import Database
from grandpal_dialog.turns.stories import PauseHabit


class PauseStore:
    """`person` is `Person.number`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, person: int) -> PauseHabit:
        query = "SELECT average_seconds, pauses FROM pause_habits WHERE participant = ?"
        row = self._database.row(query, person)
        return PauseHabit(*row) if row else PauseHabit()

    def save(self, person: int, habit: PauseHabit) -> None:
        """Nothing is written for someone who has been erased meanwhile."""
        query = "INSERT OR REPLACE INTO pause_habits SELECT id, ?, ? FROM participants WHERE id = ?"
        self._database.write(query, round(habit.average, 3), habit.pauses, person)
