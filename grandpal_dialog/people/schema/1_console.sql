-- AUTOINCREMENT: the number of an erased participant or talk must never come to mean another.
CREATE TABLE participants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT GENERATED ALWAYS AS (printf('P%03d', id)),
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    gender TEXT NOT NULL,
    profile TEXT NOT NULL,
    other_names TEXT NOT NULL,
    consent TEXT,
    consented TEXT
);
CREATE TABLE talks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    source TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (datetime('now'))
);
CREATE INDEX talks_by_participant ON talks (participant);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    talk INTEGER NOT NULL REFERENCES talks ON DELETE CASCADE,
    key TEXT NOT NULL,
    speaker TEXT NOT NULL CHECK (speaker IN ('person', 'robot')),
    by_operator INTEGER NOT NULL,
    original TEXT NOT NULL,
    corrected TEXT,
    text TEXT GENERATED ALWAYS AS (coalesce(corrected, original)),
    UNIQUE (talk, key, speaker)
);
CREATE INDEX turns_by_talk ON turns (talk);
CREATE TABLE ratings (
    rater TEXT NOT NULL,
    participant INTEGER REFERENCES participants ON DELETE CASCADE,
    task TEXT NOT NULL,
    item TEXT NOT NULL,
    system TEXT NOT NULL,
    models TEXT NOT NULL,
    input TEXT NOT NULL,
    output TEXT NOT NULL,
    rating TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (datetime('now')),
    UNIQUE (rater, task, item)
);
CREATE INDEX ratings_by_system ON ratings (task, system, models, rating);
CREATE INDEX ratings_by_participant ON ratings (participant);
