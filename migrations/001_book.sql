-- Facts only: no score from balls, average, handicap, point or balance is ever stored.
-- Foreign keys are deferred so that the rows of one change can be written in any order.

CREATE TABLE book (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    next_id  INTEGER NOT NULL CHECK (next_id > 0) -- one counter for every id; it never goes back
) STRICT;
INSERT INTO book VALUES (1, 1);

CREATE TABLE league (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> '')
) STRICT;

CREATE TABLE season (
    id     INTEGER PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES league DEFERRABLE INITIALLY DEFERRED,
    name   TEXT NOT NULL CHECK (name <> ''),
    rules  TEXT NOT NULL, -- a rules file, with every default filled in
    sheet  TEXT NOT NULL  -- JSON: the weekly sheet's paper and sections
) STRICT;

CREATE TABLE bowler (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL CHECK (name <> ''),
    number TEXT, -- membership number
    phone  TEXT NOT NULL,
    email  TEXT NOT NULL
) STRICT;

CREATE TABLE team (
    id         INTEGER PRIMARY KEY,
    season     INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    name       TEXT NOT NULL CHECK (name <> ''),
    division   TEXT,
    first_week INTEGER NOT NULL CHECK (first_week >= 1),
    last_week  INTEGER CHECK (last_week >= 0) -- set when the team drops out
) STRICT;
CREATE INDEX team_by_season ON team (season);

CREATE TABLE member (
    season           INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler           INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    class            TEXT,
    entering_average INTEGER CHECK (entering_average BETWEEN 0 AND 300),
    carried_pins     INTEGER NOT NULL CHECK (carried_pins BETWEEN 0 AND 300 * carried_games),
    carried_games    INTEGER NOT NULL CHECK (carried_games BETWEEN 0 AND 10000),
    PRIMARY KEY (season, bowler)
) STRICT, WITHOUT ROWID;
CREATE INDEX member_by_bowler ON member (bowler);

-- Where a bowler belongs from one week until their next move.
CREATE TABLE roster (
    season    INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler    INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    from_week INTEGER NOT NULL CHECK (from_week >= 1),
    place     TEXT NOT NULL CHECK (place IN ('team', 'substitutes', 'retired')),
    team      INTEGER REFERENCES team DEFERRABLE INITIALLY DEFERRED CHECK ((team IS NOT NULL) = (place = 'team')),
    position  INTEGER NOT NULL,
    PRIMARY KEY (season, bowler, from_week)
) STRICT, WITHOUT ROWID;

CREATE TABLE session (
    id     INTEGER PRIMARY KEY,
    season INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week   INTEGER NOT NULL CHECK (week >= 1), -- for a roll-off, the week it follows
    kind   TEXT NOT NULL CHECK (kind IN ('regular', 'roll-off')),
    date   TEXT,
    note   TEXT NOT NULL
) STRICT;
CREATE INDEX session_by_season ON session (season);

-- A team's night. Its opponent has the other lane of the pair.
CREATE TABLE side (
    session INTEGER NOT NULL REFERENCES session DEFERRABLE INITIALLY DEFERRED,
    team    INTEGER NOT NULL REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    lane    INTEGER CHECK (lane BETWEEN 1 AND 1000),
    timing  TEXT NOT NULL CHECK (timing IN ('on-the-night', 'postponed', 'bowled-ahead')),
    forfeit INTEGER NOT NULL CHECK (forfeit BETWEEN 0 AND 4095), -- one bit a game, game 1 the lowest
    PRIMARY KEY (session, team)
) STRICT, WITHOUT ROWID;

CREATE TABLE game (
    session    INTEGER NOT NULL,
    team       INTEGER NOT NULL,
    spot       INTEGER NOT NULL CHECK (spot BETWEEN 1 AND 112), -- pacers from 101
    number     INTEGER NOT NULL CHECK (number BETWEEN 1 AND 12),
    bowler     INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    role       TEXT NOT NULL CHECK (role IN ('regular', 'substitute', 'pacer') AND (role = 'pacer') = (spot > 100)),
    kind       TEXT NOT NULL CHECK (kind IN ('blank', 'total', 'balls', 'unfinished', 'absent', 'excused', 'vacant')),
    total      INTEGER CHECK ((total IS NOT NULL) = (kind = 'total') AND total BETWEEN 0 AND 300),
    rolls      TEXT CHECK ((rolls IS NOT NULL) = (kind IN ('balls', 'unfinished'))),
    scoring    TEXT CHECK ((scoring IS NOT NULL) = (kind IN ('total', 'balls', 'unfinished'))),
    class      TEXT CHECK (class IS NULL OR kind = 'vacant'), -- whose vacancy score applies
    in_average INTEGER NOT NULL CHECK (in_average IN (0, 1)),
    CHECK (bowler IS NOT NULL OR kind IN ('blank', 'vacant')),
    PRIMARY KEY (session, team, spot, number),
    FOREIGN KEY (session, team) REFERENCES side DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
CREATE INDEX game_by_bowler ON game (bowler);

-- A team's total as the recap sheet has it, kept only to check the column against.
CREATE TABLE paper_total (
    session INTEGER NOT NULL,
    team    INTEGER NOT NULL,
    game    INTEGER NOT NULL,
    pins    INTEGER NOT NULL CHECK (pins BETWEEN 0 AND 99999),
    PRIMARY KEY (session, team, game),
    FOREIGN KEY (session, team) REFERENCES side DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE fixed_average (
    season  INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    bowler  INTEGER NOT NULL REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    week    INTEGER NOT NULL,
    average INTEGER NOT NULL CHECK (average BETWEEN 0 AND 300),
    reason  TEXT NOT NULL,
    PRIMARY KEY (season, bowler, week)
) STRICT, WITHOUT ROWID;

-- Points set by the board, or brought along by a league that starts mid-season.
CREATE TABLE adjustment (
    id               INTEGER PRIMARY KEY,
    season           INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    team             INTEGER NOT NULL REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    week             INTEGER NOT NULL,
    won_thousandths  INTEGER NOT NULL,
    lost_thousandths INTEGER NOT NULL,
    scratch_pins     INTEGER NOT NULL CHECK (scratch_pins BETWEEN 0 AND 9999999),
    total_pins       INTEGER NOT NULL CHECK (total_pins BETWEEN 0 AND 9999999),
    brought_forward  INTEGER NOT NULL CHECK (brought_forward IN (0, 1)),
    reason           TEXT NOT NULL
) STRICT;
CREATE INDEX adjustment_by_season ON adjustment (season);

CREATE TABLE payment (
    id     INTEGER PRIMARY KEY,
    season INTEGER NOT NULL REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    week   INTEGER NOT NULL,
    kind   TEXT NOT NULL CHECK (kind IN ('dues', 'to-centre', 'expense', 'other-income')),
    bowler INTEGER REFERENCES bowler DEFERRABLE INITIALLY DEFERRED,
    team   INTEGER REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    cents  INTEGER NOT NULL CHECK (abs(cents) < 1000000000000), -- below zero is a refund
    note   TEXT NOT NULL,
    CHECK ((bowler IS NOT NULL) + (team IS NOT NULL) = (kind = 'dues'))
) STRICT;
CREATE INDEX payment_by_season ON payment (season);

CREATE TABLE logo (
    season INTEGER PRIMARY KEY REFERENCES season DEFERRABLE INITIALLY DEFERRED,
    image  BLOB NOT NULL
) STRICT;

-- What a printed or published sheet said. It cannot be undone, so it may outlive its season.
CREATE TABLE issued_sheet (
    season  INTEGER NOT NULL,
    week    INTEGER NOT NULL,
    at      TEXT NOT NULL,
    figures TEXT NOT NULL, -- JSON
    PRIMARY KEY (season, week)
) STRICT;

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    at       TEXT NOT NULL,
    season   INTEGER NOT NULL,
    sentence TEXT NOT NULL,
    -- 'undone' can be redone, and becomes 'dropped' at the next change. 'final' cannot be undone.
    state    TEXT NOT NULL CHECK (state IN ('done', 'undone', 'dropped', 'final'))
) STRICT;
CREATE INDEX journal_by_state ON journal (state, id);

-- Each row that an entry touched, as a JSON array of its columns; NULL where it did not exist.
CREATE TABLE journal_row (
    entry      INTEGER NOT NULL REFERENCES journal,
    position   INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    old_row    TEXT,
    new_row    TEXT,
    PRIMARY KEY (entry, position)
) STRICT;
