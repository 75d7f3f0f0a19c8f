-- Format 3. It runs with foreign keys off; they are checked before it commits.

-- An Undo or a Redo is an entry of its own, which names the entry that it stepped over. In every copy of a
-- book an entry is known by its `at`.
ALTER TABLE journal ADD COLUMN step TEXT CHECK (step IN ('undo', 'redo'));
ALTER TABLE journal ADD COLUMN of_entry INTEGER REFERENCES journal;
CREATE INDEX journal_by_time ON journal (at);

-- Figures that an import kept have an origin. Format 2 knew them only by their reason.
ALTER TABLE fixed_average ADD COLUMN origin TEXT NOT NULL DEFAULT 'secretary'
    CHECK (origin IN ('secretary', 'standings-sheet', 'sheet-handicap'));
ALTER TABLE adjustment ADD COLUMN origin TEXT NOT NULL DEFAULT 'secretary'
    CHECK (origin IN ('secretary', 'standings-sheet', 'sheet-handicap'));
CREATE TEMP TABLE imported (kept_in TEXT, its_reason TEXT, its_origin TEXT);
INSERT INTO imported VALUES
    ('fixed_average', 'As printed on the imported standings sheet', 'standings-sheet'),
    ('fixed_average', 'Worked back from the handicap on the imported standings sheet', 'sheet-handicap'),
    ('adjustment', 'To agree with the imported standings sheet', 'standings-sheet');
UPDATE fixed_average SET origin = its_origin FROM imported WHERE kept_in = 'fixed_average' AND its_reason = reason;
UPDATE adjustment SET origin = its_origin FROM imported WHERE kept_in = 'adjustment' AND its_reason = reason;
UPDATE journal_row SET
    old_row = json_set(old_row, '$.origin', coalesce(
        (SELECT its_origin FROM imported WHERE kept_in = table_name AND its_reason = old_row ->> 'reason'), 'secretary')),
    new_row = json_set(new_row, '$.origin', coalesce(
        (SELECT its_origin FROM imported WHERE kept_in = table_name AND its_reason = new_row ->> 'reason'), 'secretary'))
WHERE table_name IN ('fixed_average', 'adjustment');
DROP TABLE imported;
