// Help follows the game that it was given on, and not only the run that asked for it.
import type { Mode } from '#core/run/game.ts';
import type { Connection } from './connection.ts';
import type { Run } from './runs.ts';

type Puzzle = Pick<Run, 'player' | 'game' | 'mode' | 'variant'>;

const TRIES_AT_PUZZLE = `FROM runs INDEXED BY runsTried
  WHERE (player, game, mode, variant) = (:player, :game, :mode, :variant) AND variant != '' AND (moved OR hinted)`;

/** What a new run takes over from the player's earlier tries at the same puzzle or day's challenge. */
export function inheritedFromTries(
  db: Connection,
  run: Puzzle & Pick<Run, 'daily'>,
  mode: Mode<unknown>,
): { assisted: boolean; retry: boolean } {
  const sameDay = db.all<{ assisted: number }>(
    'SELECT assisted FROM runs WHERE player = :player AND daily = :daily AND game = :game AND (moved OR hinted)',
    run,
  );
  const wasHinted = mode.puzzle && db.get(`SELECT 1 ${TRIES_AT_PUZZLE} AND hinted`, run);
  return { assisted: Boolean(wasHinted) || sameDay.some(({ assisted }) => assisted), retry: sameDay.length > 0 };
}

export function lastTry(db: Connection, puzzle: Puzzle): string | undefined {
  return db.get<{ id: string }>(`SELECT id ${TRIES_AT_PUZZLE} ORDER BY touched DESC`, puzzle)?.id;
}

/**
 * An assisted run shows what is to come in every other run with its seed, and a hint solves every run of its puzzle.
 * Marks those of the player's that can still be played on. True if there were any.
 */
export function spreadHelp(db: Connection, run: Run, mode: Mode<unknown> | undefined): boolean {
  const marked = db.run(
    `UPDATE runs SET assisted = 1 WHERE id IN (
       SELECT id FROM runs INDEXED BY runsWaiting WHERE player = :player AND state = 'suspended'
       UNION ALL SELECT runId FROM saves WHERE player = :player
     ) AND state IN ('suspended', 'abandoned') AND game = :game AND mode = :mode AND variant = :variant AND NOT assisted
     AND (:solved OR iif(json_valid(setup), setup ->> 'seed', NULL) = :setup ->> 'seed')`,
    { ...run, solved: Number(Boolean(mode?.puzzle && run.hinted && run.variant)) },
  );
  return marked > 0;
}
