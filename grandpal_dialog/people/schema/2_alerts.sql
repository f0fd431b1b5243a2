-- No column may hold the person's words.
CREATE TABLE alerts (
    id TEXT PRIMARY KEY,
    robot TEXT NOT NULL,
    participant INTEGER REFERENCES participants ON DELETE SET NULL,
    time TEXT NOT NULL,
    detail TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    acknowledged TEXT
);
CREATE INDEX open_alerts ON alerts (robot) WHERE acknowledged IS NULL;
CREATE INDEX alerts_by_participant ON alerts (participant);
