-- A row is never deleted or resized, but overwritten with zeros. Otherwise SQLite moves its neighbours
-- between pages, and now and then leaves a copy of one behind, which `secure_delete` does not reach.
CREATE TABLE memories (
    id INTEGER PRIMARY KEY,
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    key TEXT NOT NULL,
    kept INTEGER NOT NULL DEFAULT 1,
    content BLOB NOT NULL
);
CREATE INDEX memories_by_participant ON memories (participant, kept, key);
