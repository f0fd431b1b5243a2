-- Which riddles, stories and the like a person has been given, the latest last. Nothing that they said.
CREATE TABLE used_activities (
    id INTEGER PRIMARY KEY,
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    item TEXT NOT NULL,
    UNIQUE (participant, item)
);
