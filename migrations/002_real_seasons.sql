-- Format 2. It runs with foreign keys off; they are checked before it commits.

-- The journal kept each row as an array. It now keeps an object by column name, without the nulls,
-- so a later migration need touch it only for a new column that cannot be null.
CREATE TEMP TABLE format_1 (name TEXT PRIMARY KEY, columns TEXT);
INSERT INTO format_1 VALUES
    ('league', '["id","name"]'),
    ('season', '["id","league","name","rules","sheet"]'),
    ('bowler', '["id","name","number","phone","email"]'),
    ('team', '["id","season","name","division","first_week","last_week"]'),
    ('member', '["season","bowler","class","entering_average","carried_pins","carried_games"]'),
    ('roster', '["season","bowler","from_week","place","team","position"]'),
    ('session', '["id","season","week","kind","date","note"]'),
    ('side', '["session","team","lane","timing","forfeit"]'),
    ('game', '["session","team","spot","number","bowler","role","kind","total","rolls","scoring","class","in_average"]'),
    ('paper_total', '["session","team","game","pins"]'),
    ('fixed_average', '["season","bowler","week","average","reason"]'),
    ('adjustment', '["id","season","team","week","won_thousandths","lost_thousandths","scratch_pins","total_pins","brought_forward","reason"]'),
    ('payment', '["id","season","week","kind","bowler","team","cents","note"]'),
    ('logo', '["season","image"]'),
    ('issued_sheet', '["season","week","at","figures"]');
UPDATE journal_row SET
    old_row = CASE WHEN old_row IS NOT NULL THEN (
        SELECT json_group_object(name.value, old_row -> name.key)
        FROM format_1, json_each(format_1.columns) AS name
        WHERE format_1.name = table_name AND old_row ->> name.key IS NOT NULL
    ) END,
    new_row = CASE WHEN new_row IS NOT NULL THEN (
        SELECT json_group_object(name.value, new_row -> name.key)
        FROM format_1, json_each(format_1.columns) AS name
        WHERE format_1.name = table_name AND new_row ->> name.key IS NOT NULL
    ) END;
DROP TABLE format_1;

-- JSON: the center, start time, certification number and officers.
ALTER TABLE season ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
UPDATE journal_row SET
    old_row = json_set(old_row, '$.details', '{}'),
    new_row = json_set(new_row, '$.details', '{}')
WHERE table_name = 'season';

-- Set only where the surname that Lanebook finds in the name is wrong.
ALTER TABLE bowler ADD COLUMN surname TEXT;

-- For juniors.
ALTER TABLE bowler ADD COLUMN birth_date TEXT CHECK (birth_date IS date(birth_date));
ALTER TABLE bowler ADD COLUMN parent TEXT;

-- Teams get numbers, those that Redo could bring back too. Team 7 is number 7, and the others take
-- the numbers left in the order they were added.
CREATE TEMP TABLE numbered AS
SELECT id, season, CASE WHEN CAST(substr(name, 6) AS INTEGER) BETWEEN 1 AND 999
    AND lower(name) = 'team ' || CAST(substr(name, 6) AS INTEGER) THEN CAST(substr(name, 6) AS INTEGER) END AS number
FROM (
    SELECT id, season, name FROM team
    UNION ALL
    SELECT new_row ->> 'id', new_row ->> 'season', '' FROM journal_row JOIN journal ON journal.id = entry
    WHERE table_name = 'team' AND state = 'undone' AND old_row IS NULL
);
CREATE TEMP TABLE free_number AS
WITH RECURSIVE counting (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM counting WHERE number < 999)
SELECT season, number, row_number() OVER (PARTITION BY season ORDER BY number) AS turn
FROM (SELECT season, counting.number FROM (SELECT DISTINCT season FROM numbered), counting
      EXCEPT SELECT season, number FROM numbered);
UPDATE numbered SET number = free_number.number
FROM (SELECT id, season, row_number() OVER (PARTITION BY season ORDER BY id) AS turn FROM numbered WHERE number IS NULL)
    AS waiting JOIN free_number USING (season, turn)
WHERE waiting.id = numbered.id;

ALTER TABLE team ADD COLUMN number INTEGER NOT NULL DEFAULT 1 CHECK (number BETWEEN 1 AND 999);
ALTER TABLE team ADD COLUMN captain INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED;
UPDATE team SET number = numbered.number FROM numbered WHERE numbered.id = team.id;
UPDATE journal_row SET
    old_row = json_set(old_row, '$.number', (SELECT number FROM numbered WHERE id = old_row ->> 'id')),
    new_row = json_set(new_row, '$.number', (SELECT number FROM numbered WHERE id = new_row ->> 'id'))
WHERE table_name = 'team';
DROP TABLE numbered;
DROP TABLE free_number;

-- Five-pin goes to 450.
CREATE TABLE new_member (
    season           INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler           INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    class            TEXT,
    entering_average INTEGER CHECK (entering_average BETWEEN 0 AND 450),
    carried_pins     INTEGER NOT NULL CHECK (carried_pins BETWEEN 0 AND 450 * carried_games),
    carried_games    INTEGER NOT NULL CHECK (carried_games BETWEEN 0 AND 10000),
    PRIMARY KEY (season, bowler)
) STRICT, WITHOUT ROWID;
INSERT INTO new_member SELECT * FROM member;
DROP TABLE member;
ALTER TABLE new_member RENAME TO member;
CREATE INDEX member_by_bowler ON member (bowler);
ALTER TABLE member ADD COLUMN membership_paid INTEGER NOT NULL DEFAULT 0 CHECK (membership_paid IN (0, 1));
UPDATE journal_row SET
    old_row = json_set(old_row, '$.membership_paid', 0),
    new_row = json_set(new_row, '$.membership_paid', 0)
WHERE table_name = 'member';

CREATE TABLE new_fixed_average (
    season  INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler  INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    week    INTEGER NOT NULL,
    average INTEGER NOT NULL CHECK (average BETWEEN 0 AND 450),
    reason  TEXT NOT NULL,
    PRIMARY KEY (season, bowler, week)
) STRICT, WITHOUT ROWID;
INSERT INTO new_fixed_average SELECT * FROM fixed_average;
DROP TABLE fixed_average;
ALTER TABLE new_fixed_average RENAME TO fixed_average;

-- An adjustment can take pins away.
CREATE TABLE new_adjustment (
    id               INTEGER PRIMARY KEY,
    season           INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    team             INTEGER NOT NULL REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    week             INTEGER NOT NULL,
    won_thousandths  INTEGER NOT NULL,
    lost_thousandths INTEGER NOT NULL,
    scratch_pins     INTEGER NOT NULL CHECK (scratch_pins BETWEEN -9999999 AND 9999999),
    total_pins       INTEGER NOT NULL CHECK (total_pins BETWEEN -9999999 AND 9999999),
    brought_forward  INTEGER NOT NULL CHECK (brought_forward IN (0, 1)),
    reason           TEXT NOT NULL
) STRICT;
INSERT INTO new_adjustment SELECT * FROM adjustment;
DROP TABLE adjustment;
ALTER TABLE new_adjustment RENAME TO adjustment;
CREATE INDEX adjustment_by_season ON adjustment (season);

-- A make-up says after which week it was bowled.
CREATE TABLE new_side (
    session INTEGER NOT NULL REFERENCES session DEFERRABLE INITIALLY DEFERRED,
    team    INTEGER NOT NULL REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    lane    INTEGER CHECK (lane BETWEEN 1 AND 1000),
    timing  TEXT NOT NULL CHECK (timing IN ('on-the-night', 'postponed', 'bowled-ahead', 'made-up')),
    forfeit INTEGER NOT NULL CHECK (forfeit BETWEEN 0 AND 4095), -- one bit a game, game 1 the lowest
    after_week INTEGER CHECK ((after_week IS NOT NULL) = (timing = 'made-up') AND after_week >= 0),
    PRIMARY KEY (session, team)
) STRICT, WITHOUT ROWID;
INSERT INTO new_side SELECT *, NULL FROM side;
DROP TABLE side;
ALTER TABLE new_side RENAME TO side;

-- A game can be part of one, and can have a timing apart from its team's.
CREATE TABLE new_game (
    session    INTEGER NOT NULL,
    team       INTEGER NOT NULL,
    spot       INTEGER NOT NULL CHECK (spot BETWEEN 1 AND 112), -- pacers from 101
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
    CHECK (bowler IS NOT NULL OR kind IN ('blank', 'vacant')),
    PRIMARY KEY (session, team, spot, number),
    FOREIGN KEY (session, team) REFERENCES side DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
INSERT INTO new_game SELECT *, NULL, 'on-the-night', NULL FROM game;
DROP TABLE game;
ALTER TABLE new_game RENAME TO game;
CREATE INDEX game_by_bowler ON game (bowler);
UPDATE journal_row SET
    old_row = json_set(old_row, '$.timing', 'on-the-night'),
    new_row = json_set(new_row, '$.timing', 'on-the-night')
WHERE table_name = 'game';

-- A team's lane for one game after the first, where there is a new opponent each game.
CREATE TABLE game_lane (
    session INTEGER NOT NULL,
    team    INTEGER NOT NULL,
    game    INTEGER NOT NULL CHECK (game BETWEEN 2 AND 12),
    lane    INTEGER NOT NULL CHECK (lane BETWEEN 1 AND 1000),
    PRIMARY KEY (session, team, game),
    FOREIGN KEY (session, team) REFERENCES side DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- Totals through a week, as another program or a printed sheet stated them. They stand in for scores
-- that the book lacks.
CREATE TABLE bowler_totals (
    season               INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler               INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    week                 INTEGER NOT NULL CHECK (week >= 1),
    pins                 INTEGER NOT NULL CHECK (pins BETWEEN 0 AND 450 * games),
    games                INTEGER NOT NULL CHECK (games BETWEEN 0 AND 10000),
    won_thousandths      INTEGER,
    lost_thousandths     INTEGER,
    high_game            INTEGER,
    high_series          INTEGER,
    high_handicap_game   INTEGER,
    high_handicap_series INTEGER,
    PRIMARY KEY (season, bowler, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE team_totals (
    season               INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    team                 INTEGER NOT NULL REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    week                 INTEGER NOT NULL CHECK (week >= 1),
    won_thousandths      INTEGER NOT NULL,
    lost_thousandths     INTEGER NOT NULL,
    unearned_thousandths INTEGER NOT NULL,
    scratch_pins         INTEGER CHECK (scratch_pins BETWEEN 0 AND 9999999),
    total_pins           INTEGER CHECK (total_pins BETWEEN 0 AND 9999999),
    high_game            INTEGER,
    high_series          INTEGER,
    high_handicap_game   INTEGER,
    high_handicap_series INTEGER,
    came_with_games      INTEGER NOT NULL CHECK (came_with_games IN (0, 1)), -- that week's are the sheet's, not typed
    PRIMARY KEY (season, team, week)
) STRICT, WITHOUT ROWID;

-- A small picture of a recap sheet that was read. No figure depends on one, so they stand outside Undo
-- and backups, and have no foreign keys: one whose night has gone is just never shown.
CREATE TABLE recap_picture (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    season     INTEGER NOT NULL,
    week       INTEGER NOT NULL,
    team       INTEGER,       -- the teams that it is the latest picture of
    other_team INTEGER,
    code       BLOB NOT NULL, -- the page's printed code: whose boxes are where
    png        BLOB NOT NULL
) STRICT;
CREATE INDEX recap_picture_by_week ON recap_picture (season, week, team, other_team);

CREATE TABLE money_so_far (
    season           INTEGER PRIMARY KEY REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week             INTEGER NOT NULL CHECK (week >= 1),
    prize_fund_cents INTEGER NOT NULL CHECK (abs(prize_fund_cents) < 1000000000000),
    lineage_cents    INTEGER NOT NULL CHECK (abs(lineage_cents) < 1000000000000),
    expenses_cents   INTEGER NOT NULL CHECK (abs(expenses_cents) < 1000000000000)
) STRICT;

-- A payment says how it was paid, and can be interest or prizes. Earlier ones were cash.
CREATE TABLE new_payment (
    id           INTEGER PRIMARY KEY,
    season       INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week         INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('dues', 'to-centre', 'expense', 'other-income', 'interest', 'prizes')),
    bowler       INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    team         INTEGER REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    cents        INTEGER NOT NULL CHECK (abs(cents) < 1000000000000), -- below zero is a refund
    note         TEXT NOT NULL,
    method       TEXT NOT NULL CHECK (method IN ('cash', 'check', 'electronic')),
    check_number TEXT CHECK (check_number IS NULL OR method = 'check'),
    cleared_week INTEGER CHECK (cleared_week >= week), -- of the bank statement that lists it
    CHECK ((bowler IS NOT NULL) + (team IS NOT NULL) = (kind = 'dues'))
) STRICT;
INSERT INTO new_payment SELECT *, 'cash', NULL, NULL FROM payment;
DROP TABLE payment;
ALTER TABLE new_payment RENAME TO payment;
CREATE INDEX payment_by_season ON payment (season);
UPDATE journal_row SET
    old_row = json_set(old_row, '$.method', 'cash'),
    new_row = json_set(new_row, '$.method', 'cash')
WHERE table_name = 'payment';

CREATE TABLE deposit (
    id            INTEGER PRIMARY KEY,
    season        INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week          INTEGER NOT NULL CHECK (week >= 1),
    cash_cents    INTEGER NOT NULL CHECK (abs(cash_cents) < 1000000000000), -- below zero is a withdrawal
    checks_cents  INTEGER NOT NULL CHECK (checks_cents BETWEEN 0 AND 999999999999),
    counted_cents INTEGER CHECK (counted_cents BETWEEN 0 AND 999999999999), -- set on the one that closed its night
    note          TEXT NOT NULL,
    cleared_week  INTEGER CHECK (cleared_week >= week)
) STRICT;
CREATE INDEX deposit_by_season ON deposit (season);

CREATE TABLE bank_statement (
    season        INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week          INTEGER NOT NULL CHECK (week >= 1),
    date          TEXT NOT NULL CHECK (date IS date(date)),
    balance_cents INTEGER NOT NULL CHECK (abs(balance_cents) < 1000000000000),
    PRIMARY KEY (season, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE pot (
    id        INTEGER PRIMARY KEY,
    season    INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    name      TEXT NOT NULL CHECK (name <> ''),
    terms     TEXT NOT NULL, -- JSON: its kind, fee and prizes
    last_week INTEGER CHECK (last_week >= 1) -- set once it is stopped
) STRICT;
CREATE INDEX pot_by_season ON pot (season);

CREATE TABLE pot_night (
    pot                 INTEGER NOT NULL REFERENCES pot DEFERRABLE INITIALLY DEFERRED,
    week                INTEGER NOT NULL CHECK (week >= 1),
    terms               TEXT NOT NULL, -- as they were that night
    other_takings_cents INTEGER NOT NULL CHECK (other_takings_cents BETWEEN 0 AND 100000000),
    mystery_score       INTEGER,
    winner              TEXT, -- of a 50/50
    seed                INTEGER CHECK (seed BETWEEN 0 AND 4294967295), -- of the brackets' draw
    PRIMARY KEY (pot, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE pot_entry (
    pot            INTEGER NOT NULL,
    week           INTEGER NOT NULL,
    bowler         INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    entries        INTEGER NOT NULL CHECK (entries BETWEEN 1 AND 250),
    paid_out_cents INTEGER CHECK (abs(paid_out_cents) < 1000000000000),
    PRIMARY KEY (pot, week, bowler),
    FOREIGN KEY (pot, week) REFERENCES pot_night DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
CREATE INDEX pot_entry_by_bowler ON pot_entry (bowler);

CREATE TABLE bracket_seat (
    pot     INTEGER NOT NULL,
    week    INTEGER NOT NULL,
    bracket INTEGER NOT NULL CHECK (bracket BETWEEN 1 AND 250),
    seat    INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 8),
    bowler  INTEGER NOT NULL,
    PRIMARY KEY (pot, week, bracket, seat),
    FOREIGN KEY (pot, week, bowler) REFERENCES pot_entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
