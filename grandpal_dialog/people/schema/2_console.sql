-- What a rater has been given to rate, so that their answer still counts after a restart.
CREATE TABLE offers (
    rater TEXT NOT NULL,
    participant INTEGER REFERENCES participants ON DELETE CASCADE,
    task TEXT NOT NULL,
    item TEXT NOT NULL,
    system TEXT NOT NULL,
    models TEXT NOT NULL,
    input TEXT NOT NULL,
    output TEXT NOT NULL,
    UNIQUE (rater, task, item)
);
CREATE INDEX offers_by_participant ON offers (participant);
-- The forms that staff have sent lately, and the page that each led to.
CREATE TABLE actions (
    key TEXT PRIMARY KEY,
    location TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (datetime('now'))
);
-- `name` is a digest. A name that is not `listed` among the participant's own is one that they only said.
CREATE TABLE pseudonyms (
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    name TEXT NOT NULL,
    listed INTEGER NOT NULL,
    pseudonym TEXT NOT NULL,
    PRIMARY KEY (participant, name)
);
