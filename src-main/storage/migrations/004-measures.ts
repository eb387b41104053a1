export default `
  -- JSON: the figures that the game names for a finished run, to be charted by week.
  ALTER TABLE runs ADD COLUMN measures TEXT;
  `;
