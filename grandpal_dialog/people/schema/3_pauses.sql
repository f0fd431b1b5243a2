-- How long a person pauses when they mean to go on. Nothing that they said.
CREATE TABLE pause_habits (
    participant INTEGER PRIMARY KEY REFERENCES participants ON DELETE CASCADE,
    average_seconds REAL NOT NULL,
    pauses INTEGER NOT NULL
);
