-- When they last withdrew consent to being remembered, so that an old spreadsheet cannot give it again.
ALTER TABLE participants ADD COLUMN remember_withdrawn TEXT;
