-- Pupils and their results. Version 2 had tables of these names, and never wrote to them.

DROP TABLE groups;
DROP TABLE pupils;
DROP TABLE tries;

CREATE TABLE groups (id INTEGER PRIMARY KEY, key TEXT UNIQUE, name TEXT, list_key TEXT);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    key TEXT UNIQUE,
    name TEXT,
    filed_as TEXT,
    group_key TEXT
);

-- A sheet holds the results of one list or theme. `words` are its columns, joined by tabs, and a
-- pupil's `cells` follow them. So a year of a school's tries is few rows, and quick to check.
CREATE TABLE sheets (
    id INTEGER PRIMARY KEY,
    source TEXT,
    language TEXT,
    words TEXT DEFAULT '',
    turn INT DEFAULT 0,
    UNIQUE (source, language)
);
CREATE TABLE tries (sheet INT, pupil INT, cells TEXT, PRIMARY KEY (sheet, pupil)) WITHOUT ROWID;

CREATE INDEX pupil_names ON pupils (filed_as, name, key, group_key);
CREATE INDEX sheet_turns ON sheets (turn);

-- A second copy of the tries, like that of the words.
CREATE INDEX try_cells ON tries (pupil, sheet, cells);

-- The computer asks for the slots of one length. With them in the index, it reads nothing else.
DROP INDEX word_lengths;
CREATE INDEX word_lengths ON words (length(slots), slots);
