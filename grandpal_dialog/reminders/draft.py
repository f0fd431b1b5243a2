"""A reminder while it is being agreed on."""

import json
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from grandpal_dialog.portuguese.times import ClockTime
from grandpal_dialog.reminders.schedule import Schedule
from grandpal_dialog.reminders.store import DAILY, Reminder, next_time
from grandpal_dialog.reminders.wording import WAKE
from grandpal_dialog.turns.records import new_id

_DAY_BEGINS = time(6)
_WAKING_BEGINS = time(5)
_NEAR = timedelta(hours=3)


@dataclass(frozen=True)
class Draft:
    """What has been said so far. It travels from turn to turn as text."""

    subject: str | None = None
    clock: ClockTime | None = None
    day: date | None = None
    weekdays: tuple[int, ...] = ()
    part_of_day: str = ""
    key: str = field(default_factory=new_id)

    @classmethod
    def of(cls, reminder: Reminder) -> "Draft":
        day = None if reminder.weekdays else reminder.due.date()
        return cls(
            reminder.subject, ClockTime((reminder.due.time(),)), day, reminder.weekdays, key=reminder.key
        )

    @classmethod
    def decode(cls, text: str) -> "Draft":
        subject, readings, day, weekdays, part_of_day, key = json.loads(text)
        clock = ClockTime(tuple(map(time.fromisoformat, readings))) if readings else None
        return cls(subject, clock, day and date.fromisoformat(day), tuple(weekdays), part_of_day, key)

    def encode(self) -> str:
        readings = self.clock.readings if self.clock else ()
        return json.dumps(
            [self.subject, readings, self.day, self.weekdays, self.part_of_day, self.key], default=str
        )

    def amended(self, said: Schedule, now: datetime) -> "Draft":
        """With whatever `said` adds or corrects."""
        clock, part = said.clock or self.clock, said.part_of_day or self.part_of_day
        if said.clock and (earlier := self.due(now)):  # After nine at night, "Não, às dez" is at night too.
            near = [at for at in said.clock.readings if abs(datetime.combine(earlier, at) - earlier) <= _NEAR]
            clock, part = ClockTime(tuple(near) or said.clock.readings), said.part_of_day
        elif self.clock and said.part_of_day:  # "Não, da manhã."
            at = self.clock.readings[0]
            both = ClockTime((at.replace(hour=at.hour % 12), at.replace(hour=at.hour % 12 + 12)))
            clock = both.within(said.part_of_day)
        day = said.day or (None if said.weekdays else self.day)
        weekdays = said.weekdays or (() if said.day else self.weekdays)
        draft = replace(self, clock=clock, day=day, weekdays=weekdays, part_of_day=part)
        if said.earlier and (event := draft.due(now)):
            due = event - said.earlier
            weekdays = tuple(sorted((each - (event.date() - due.date()).days) % 7 for each in weekdays))
            return replace(draft, clock=ClockTime((due.time(),)), day=due.date(), weekdays=weekdays)
        if said.earlier == timedelta(days=1) and day:
            return replace(draft, day=day - said.earlier)
        return draft

    def due(self, now: datetime) -> datetime | None:
        """The first time. "Às cinco" is the next daytime five o'clock or, on another day, the likelier."""
        if self.clock is None:
            return None
        readings = self._readings(self.clock.within(self.part_of_day) if self.part_of_day else self.clock)
        if self.weekdays or (self.day and self.day != now.date()):
            readings = [readings[0] if self._waking else ClockTime(tuple(readings)).likely]
        elif self._waking and len(readings) > 1 and readings[1] > time(18):
            readings = readings[:1]  # Nobody asks to be woken in the evening.
        if self.day and not self.weekdays:
            times = [datetime.combine(self.day, at) for at in readings]
            return next((each for each in times if each > now), times[-1])
        after = max(now, datetime.combine(self.day, time()) - timedelta(seconds=1)) if self.day else now
        return min(next_time(at, self.weekdays or DAILY, after) for at in readings)

    @property
    def _waking(self) -> bool:
        return (self.subject or "").startswith(WAKE)

    def _readings(self, clock: ClockTime) -> list[time]:
        begins = _WAKING_BEGINS if self._waking else _DAY_BEGINS
        return [at for at in clock.readings if at >= begins] or list(clock.readings)
