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

-- A roll-off can be short and can end in extra frames, and a forfeit can be declared after the match.
ALTER TABLE session ADD COLUMN games INTEGER CHECK (games BETWEEN 1 AND 12); -- null: as many as a league night
ALTER TABLE side ADD COLUMN forfeit_afterward INTEGER CHECK (forfeit_afterward = 1);
ALTER TABLE side ADD COLUMN won_tie_break INTEGER CHECK (won_tie_break = 1);

-- On a Baker night a score has no bowler, and an odd score can be confirmed.
CREATE TABLE new_game (
    session    INTEGER NOT NULL,
    team       INTEGER NOT NULL,
    spot       INTEGER NOT NULL CHECK (spot BETWEEN 1 AND 112), -- 100 is a team's Baker score; pacers from 101
    number     INTEGER NOT NULL CHECK (number BETWEEN 1 AND 12),
    bowler     INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    role       TEXT NOT NULL CHECK (role IN ('regular', 'substitute', 'pacer') AND (role = 'pacer') = (spot > 100)),
    kind       TEXT NOT NULL CHECK (kind IN ('blank', 'total', 'part', 'balls', 'unfinished', 'absent', 'excused', 'vacant')),
    total      INTEGER CHECK ((total IS NOT NULL) = (kind IN ('total', 'part')) AND total BETWEEN 0 AND 450),
    rolls      TEXT CHECK ((rolls IS NOT NULL) = (kind IN ('balls', 'unfinished'))),
    scoring    TEXT CHECK ((scoring IS NOT NULL) = (kind IN ('total', 'balls', 'unfinished'))),
    class      TEXT CHECK (class IS NULL OR kind = 'vacant'), -- whose vacancy score applies
    in_average INTEGER NOT NULL CHECK (in_average IN (0, 1)),
    frames     INTEGER CHECK ((frames IS NOT NULL) = (kind = 'part') AND frames BETWEEN 1 AND 9),
    timing     TEXT NOT NULL CHECK (timing IN ('on-the-night', 'bowled-ahead', 'made-up')),
    after_week INTEGER CHECK ((after_week IS NOT NULL) = (timing = 'made-up') AND after_week >= 0),
    confirmed  INTEGER CHECK (confirmed BETWEEN 0 AND 450), -- the pins that the secretary said are right
    CHECK (bowler IS NOT NULL OR kind IN ('blank', 'vacant') OR spot = 100),
    PRIMARY KEY (session, team, spot, number),
    FOREIGN KEY (session, team) REFERENCES side DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
INSERT INTO new_game SELECT *, NULL FROM game;
DROP TABLE game;
ALTER TABLE new_game RENAME TO game;
CREATE INDEX game_by_bowler ON game (bowler);

-- A pacer's game can count in the average. None has so far, whatever its row said.
UPDATE game SET in_average = 0 WHERE role = 'pacer';
UPDATE journal_row SET old_row = json_set(old_row, '$.in_average', 0), new_row = json_set(new_row, '$.in_average', 0)
WHERE table_name = 'game' AND coalesce(new_row, old_row) ->> 'role' = 'pacer';

-- A bowler's account can hold returned checks, charges, write-offs and last season's debt. A sponsor can promise.
CREATE TABLE new_payment (
    id           INTEGER PRIMARY KEY,
    season       INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week         INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('dues', 'returned-check', 'charge', 'write-off', 'carried-over',
                     'to-centre', 'expense', 'other-income', 'interest', 'prizes', 'promised')),
    bowler       INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    team         INTEGER REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    cents        INTEGER NOT NULL CHECK (abs(cents) < 1000000000000), -- below zero is a refund or a credit
    note         TEXT NOT NULL,
    method       TEXT NOT NULL CHECK (method IN ('cash', 'check', 'electronic')), -- 'cash' where no money moves
    check_number TEXT CHECK (check_number IS NULL OR method = 'check'),
    cleared_week INTEGER CHECK (cleared_week >= week), -- of the bank statement that lists it
    CHECK ((bowler IS NOT NULL) + (team IS NOT NULL)
        = (kind IN ('dues', 'returned-check', 'charge', 'write-off', 'carried-over')))
) STRICT;
INSERT INTO new_payment SELECT * FROM payment;
DROP TABLE payment;
ALTER TABLE new_payment RENAME TO payment;
CREATE INDEX payment_by_season ON payment (season);

-- The money through week 0 is what last season left.
CREATE TABLE new_money_so_far (
    season           INTEGER PRIMARY KEY REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week             INTEGER NOT NULL CHECK (week >= 0),
    prize_fund_cents INTEGER NOT NULL CHECK (abs(prize_fund_cents) < 1000000000000),
    lineage_cents    INTEGER NOT NULL CHECK (abs(lineage_cents) < 1000000000000),
    expenses_cents   INTEGER NOT NULL CHECK (abs(expenses_cents) < 1000000000000)
) STRICT;
INSERT INTO new_money_so_far SELECT * FROM money_so_far;
DROP TABLE money_so_far;
ALTER TABLE new_money_so_far RENAME TO money_so_far;

-- The association wants each member's address, and a membership may have been paid through another league.
ALTER TABLE bowler ADD COLUMN address TEXT NOT NULL DEFAULT '';
UPDATE journal_row SET
    old_row = json_set(old_row, '$.address', ''),
    new_row = json_set(new_row, '$.address', '')
WHERE table_name = 'bowler';
ALTER TABLE member ADD COLUMN paid_elsewhere INTEGER CHECK (paid_elsewhere IS NULL OR paid_elsewhere + membership_paid = 2);

-- A champion that the secretary has named, also for a year that the book does not have.
CREATE TABLE champion (
    id          INTEGER PRIMARY KEY,
    league      INTEGER NOT NULL REFERENCES league DEFERRABLE INITIALLY DEFERRED,
    season      INTEGER, -- if the book had it
    season_name TEXT NOT NULL CHECK (season_name <> ''),
    team_name   TEXT NOT NULL CHECK (team_name <> ''),
    bowlers     TEXT NOT NULL -- JSON: their names
) STRICT;

-- No fact, and outside the journal: what the record book needs of a past season, kept to save time.
-- A change to the season removes it, and so may anyone.
CREATE TABLE season_summary (
    season        INTEGER PRIMARY KEY,
    worked_out_by TEXT NOT NULL, -- a fingerprint of the program's arithmetic
    summary       TEXT NOT NULL  -- JSON
) STRICT;
