export default `
  -- A person has made a move in the run, or its series is under way. End game is no move.
  ALTER TABLE runs ADD COLUMN moved INTEGER NOT NULL DEFAULT 1;
  UPDATE runs SET moved = 0 WHERE inputCount <= (state IN ('finishing', 'finished'));
  ALTER TABLE runs ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
  -- A later try at a day's challenge.
  ALTER TABLE runs ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;
  -- Begun from a replay, a save or a position, so it waits behind the player's own games.
  ALTER TABLE runs ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
  UPDATE runs SET aside = 1 WHERE origin IS NOT NULL;
  -- JSON: the series of games that the run belongs to.
  ALTER TABLE runs ADD COLUMN series TEXT;
  -- Who played the other seat on another machine.
  ALTER TABLE runs ADD COLUMN friendName TEXT;
  ALTER TABLE runs ADD COLUMN friendSeat INTEGER;
  CREATE INDEX runsTried ON runs (player, game, mode, variant, touched) WHERE variant != '' AND (moved OR hinted);

  -- "grade" used to count assisted runs too.
  ALTER TABLE bests ADD COLUMN assistedGrade INTEGER NOT NULL DEFAULT 0;
  UPDATE bests SET (grade, assistedGrade) = (
    SELECT ifnull(max(iif(assisted, 0, runs.grade)), 0), ifnull(max(iif(assisted, runs.grade, 0)), 0) FROM runs
    WHERE (runs.player, runs.game, runs.mode, runs.variant) = (bests.player, bests.game, bests.mode, bests.variant)
  ) WHERE grade > 0;

  -- The medals that every stored result has been judged for.
  CREATE TABLE judgedMedals (game TEXT NOT NULL, medal TEXT NOT NULL, PRIMARY KEY (game, medal)) STRICT, WITHOUT ROWID;
  `;
