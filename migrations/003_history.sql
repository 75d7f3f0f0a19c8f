-- Format 3. It runs with foreign keys off; they are checked before it commits.

-- An Undo or a Redo is an entry of its own, which names the entry that it stepped over. In every copy of a
-- book an entry is known by its `at`.
ALTER TABLE journal ADD COLUMN step TEXT CHECK (step IN ('undo', 'redo'));
ALTER TABLE journal ADD COLUMN of_entry INTEGER REFERENCES journal;
CREATE INDEX journal_by_time ON journal (at);
