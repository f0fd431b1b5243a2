-- Times are local. A reminder that does not repeat is deleted once it has been said or missed.
CREATE TABLE reminders (
    key TEXT PRIMARY KEY,
    -- NULL is for nobody known, and only ever in a database that is kept in memory.
    participant INTEGER REFERENCES participants ON DELETE CASCADE,
    subject TEXT NOT NULL,
    due TEXT NOT NULL,
    -- The days on which it repeats, as digits: 0 is Monday.
    weekdays TEXT NOT NULL,
    by_staff INTEGER NOT NULL,
    -- How often a robot has set out to say it at `due`, and until when no other may.
    tries INTEGER NOT NULL DEFAULT 0,
    held_until TEXT NOT NULL DEFAULT ''
);
CREATE INDEX reminders_by_participant ON reminders (participant);
CREATE INDEX reminders_by_time ON reminders (due);
