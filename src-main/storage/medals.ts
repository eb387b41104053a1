import { isOwnersScore } from '#core/match/seats.ts';
import { awardsOf } from '#core/run/awards.ts';
import { type Game, modeOf } from '#core/run/game.ts';
import type { Connection } from './connection.ts';
import { noteChange } from './journal.ts';
import type { Replayed } from './results.ts';
import { friendOf, type Run } from './runs.ts';

export function isOwnersResult(run: Run, { game, recording }: Replayed): boolean {
  return isOwnersScore(friendOf(run), modeOf(game, run.mode).seats?.(recording.options));
}

/** The one place where medals are given. A run can be judged again: a medal stays with the first run that earned it. */
export function awardMedals(db: Connection, run: Run, replayed: Replayed): void {
  if (run.assisted || run.retry || !isOwnersResult(run, replayed)) return;
  const { game, recording, state, status } = replayed;
  for (const medal of awardsOf(game)) {
    if (!medal.earned({ mode: run.mode, options: recording.options, state, status })) continue;
    const isNew = db.run(
      'INSERT OR IGNORE INTO medals VALUES (?, ?, ?, ?)',
      run.player,
      run.game,
      medal.id,
      run.number,
    );
    if (isNew) noteChange(db, 'runs', run.id);
  }
}

export function medalsEarnedIn(db: Connection, run: number): string[] {
  return db.all<{ medal: string }>('SELECT medal FROM medals WHERE run = ?', run).map(({ medal }) => medal);
}

/** True if the game has gained a medal since its stored results were last judged. */
export function hasUnjudgedMedals(db: Connection, game: Game): boolean {
  return awardsOf(game).some(
    ({ id }) => !db.get('SELECT 1 FROM judgedMedals WHERE game = ? AND medal = ?', game.id, id),
  );
}

export function markMedalsJudged(db: Connection, game: Game): void {
  for (const { id } of awardsOf(game)) db.run('INSERT OR IGNORE INTO judgedMedals VALUES (?, ?)', game.id, id);
}

/** Oldest first: the runs that may have earned a medal. */
export function runsToJudge(db: Connection, game: Game): string[] {
  const sql = `SELECT runs.id FROM runs JOIN players ON players.id = player
    WHERE game = ? AND ending IS NOT NULL AND NOT assisted AND folded IS NOT NULL ORDER BY touched`;
  return db.all<{ id: string }>(sql, game.id).map(({ id }) => id);
}
