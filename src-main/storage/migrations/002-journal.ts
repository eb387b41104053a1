export default `
  -- Which journal file belongs to this database, and how long it is. At 0 bytes it is still to be written.
  CREATE TABLE journalMark (id TEXT, bytes INTEGER NOT NULL) STRICT;
  INSERT INTO journalMark VALUES (NULL, 0);

  -- Rows that have changed and are not yet in the journal. "key" is a JSON array of the row's key columns.
  CREATE TABLE unjournalled (kind TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (kind, key)) STRICT;

  -- Each player's save file for a game. The one with the highest number is also in the data folder.
  CREATE TABLE saves (
    number INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    runId TEXT NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (player, game)
  ) STRICT;
  `;
