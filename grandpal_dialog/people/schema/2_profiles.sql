-- The id that staff chose. Without one, the participant's code serves.
ALTER TABLE participants ADD COLUMN handle TEXT COLLATE NOCASE;
CREATE UNIQUE INDEX participants_by_handle ON participants (handle);
-- NULL leaves the robot's own setting as it is.
ALTER TABLE participants ADD COLUMN volume REAL;
ALTER TABLE participants ADD COLUMN speaking_rate REAL;
ALTER TABLE participants ADD COLUMN patience REAL;
ALTER TABLE participants ADD COLUMN avoid TEXT NOT NULL DEFAULT '';
-- When they consented to being remembered. The column `consent` is for the corpus alone.
ALTER TABLE participants ADD COLUMN remember TEXT;
