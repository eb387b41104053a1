export default `
  -- Changes with every write, so that equal stamps mean equal data.
  CREATE TABLE stamp (value INTEGER NOT NULL) STRICT;
  INSERT INTO stamp VALUES (0);

  -- A deleted player has no folded name. The row stays for the games that others played against them.
  CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT UNIQUE,
    selected INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- Owner 0 is the machine.
  CREATE TABLE settings (
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, key)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    second INTEGER REFERENCES players,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    variant TEXT NOT NULL,
    -- The recording without its inputs and clock, as JSON.
    setup TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'suspended' CHECK (state IN ('suspended', 'finishing', 'finished', 'abandoned')),
    lease TEXT,
    inputCount INTEGER NOT NULL DEFAULT 0,
    ticks INTEGER NOT NULL,
    score REAL NOT NULL,
    ending TEXT,
    winner INTEGER,
    grade INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL,
    flagged INTEGER NOT NULL DEFAULT 0,
    daily TEXT,
    -- The run whose save file this one was loaded from.
    origin TEXT,
    -- Lower is better. Null for a run that enters no table of results.
    sortKey REAL,
    date TEXT NOT NULL,
    -- Orders runs by their last change, even when the system clock is set back.
    touched INTEGER NOT NULL UNIQUE
  ) STRICT;
  CREATE INDEX runsOfPlayer ON runs (player, touched);
  CREATE INDEX runsOfSecond ON runs (second, touched) WHERE second IS NOT NULL;
  CREATE INDEX runsWaiting ON runs (player, touched) WHERE state = 'suspended';
  CREATE INDEX runsFinishing ON runs (touched) WHERE state = 'finishing';
  CREATE INDEX runsDaily ON runs (player, daily) WHERE daily IS NOT NULL;
  CREATE INDEX runsRanked ON runs (game, mode, variant, assisted, sortKey, touched) WHERE sortKey IS NOT NULL;

  -- A run's inputs in batches of deflated JSON. The first input of a batch has the index "first".
  CREATE TABLE inputs (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first INTEGER NOT NULL,
    batch BLOB NOT NULL,
    PRIMARY KEY (run, first)
  ) STRICT;

  -- Bests, standings and ratings are running totals, so that no screen has to read every run.
  CREATE TABLE bests (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    variant TEXT NOT NULL,
    run INTEGER REFERENCES runs,
    grade INTEGER NOT NULL,
    PRIMARY KEY (player, game, mode, variant)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    variant TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    lastWin INTEGER REFERENCES runs,
    PRIMARY KEY (player, game, mode, variant, assisted)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    rating REAL NOT NULL,
    PRIMARY KEY (player, game, mode)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE medals (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    medal TEXT NOT NULL,
    run INTEGER NOT NULL REFERENCES runs,
    PRIMARY KEY (player, game, medal)
  ) STRICT, WITHOUT ROWID;

  -- Save files inside a backup. The live database holds them only until a restore has written them out.
  CREATE TABLE carriedFiles (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;
  `;
