/** Of library.db. Each raises it by one version, and a released one is never edited. */
export const LIBRARY_MIGRATIONS: readonly string[] = [
  `
  -- One that is not ready is being imported or deleted, and nobody sees it.
  CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('played', 'studies', 'named')),
    name TEXT NOT NULL,
    ready INTEGER NOT NULL,
    -- Of the file that it came from, and the way that it was read.
    digest TEXT,
    -- Drawn anew whenever its games change, so that it differs after a restore too.
    revision INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- The columns from "rules" to "line" are worked out from "pdn".
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL REFERENCES collections,
    key TEXT,
    run TEXT,
    solved INTEGER NOT NULL DEFAULT 0,
    rules TEXT,
    -- 0 if White won, 1 if Black did, 2 for a draw.
    result INTEGER,
    setUp INTEGER NOT NULL,
    listing TEXT NOT NULL,
    words TEXT NOT NULL,
    line BLOB NOT NULL,
    pdn TEXT NOT NULL
  ) STRICT;
  CREATE INDEX gamesOfCollection ON games (collection);
  CREATE INDEX gamesToSolve ON games (collection, solved) WHERE setUp;
  CREATE INDEX gamesByKey ON games (key) WHERE key IS NOT NULL;
  `,
];
