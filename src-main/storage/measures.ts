import type { CallArgs, CallValue } from '#core/host-api.ts';
import type { Connection } from './connection.ts';
import { noteChange } from './journal.ts';
import type { Run } from './runs.ts';

export function storeMeasures(db: Connection, run: Run, measures: Record<string, number>): void {
  if (run.assisted || Object.keys(measures).length === 0) return;
  db.run('UPDATE runs SET measures = ? WHERE number = ?', JSON.stringify(measures), run.number);
  noteChange(db, 'runs', run.id);
}

export function readMeasures(db: Connection, args: CallArgs<'measures'>): CallValue<'measures'> {
  return db.all(
    `SELECT key AS name, date(runs.date, 'localtime', '-6 days', 'weekday 1') AS week, avg(value) AS mean
     FROM runs INDEXED BY runsOfPlayer, json_each(measures)
     WHERE player = :playerId AND game = :game AND mode = :mode
     GROUP BY week, name ORDER BY week, min(json_each.id)`,
    args,
  );
}
