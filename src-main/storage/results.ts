import { type Game, type Mode, modeOf, ranks, type Seat, type Status } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Connection } from './connection.ts';
import { compactInputs } from './inputs.ts';
import type { Run } from './runs.ts';

const FIRST_RATING = 1000;
const ELO_K = 32;
const ELO_SCALE = 400;

/** Where the host's own replay of a run ended. */
export interface Replayed {
  game: Game;
  recording: Recording;
  state: unknown;
  status: Status;
}

/** Who sat in a seat, unless it was Guest or the computer. */
function seatHolder(run: Run, seat: Seat | undefined): number | null {
  if (seat?.kind === 'player') return run.player;
  return seat?.kind === 'second' ? run.second : null;
}

/** `points` is 1 for a win, 0.5 for a draw and 0 for a loss. */
function nextRating(rating: number, opponent: number, points: number): number {
  return rating + ELO_K * (points - 1 / (1 + 10 ** ((opponent - rating) / ELO_SCALE)));
}

/** For a run that does not replay to an end: it keeps the score that the player saw, flagged and in no table. */
export function storeUnproved(db: Connection, run: Run): void {
  db.run(`UPDATE runs SET state = 'finished', flagged = 1 WHERE number = ?`, run.number);
}

/** Finishes a run with the result of its replay, and adds it to every total. */
export function storeResult(db: Connection, run: Run, { game, recording, state, status }: Replayed): void {
  const mode = modeOf(game, run.mode);
  const sortKey = sortKeyOf(mode, status);
  const grade = status.grade ?? 0;
  db.run(
    `UPDATE runs SET state = 'finished', score = ?, ending = ?, winner = ?, grade = ?, flagged = ?, sortKey = ?
     WHERE number = ?`,
    ...[status.score, status.ending ?? null, status.winner ?? null, grade],
    ...[Number(status.score !== run.score), sortKey, run.number],
  );
  compactInputs(db, run);
  if (sortKey !== null || grade > 0) storeBest(db, run, run.assisted ? null : sortKey, grade);

  const seats = mode.seats?.(recording.options);
  if (seats && (!mode.table || ranks(mode, status))) storeStandings(db, run, seats, status);

  if (run.assisted) return;
  for (const medal of game.medals) {
    if (!medal.earned({ mode: mode.id, options: recording.options, state, status })) continue;
    db.run('INSERT OR IGNORE INTO medals VALUES (?, ?, ?, ?)', run.player, run.game, medal.id, run.number);
  }
}

function sortKeyOf(mode: Mode<unknown>, status: Status): number | null {
  if (!ranks(mode, status) || mode.table?.order === 'wins') return null;
  return mode.table?.order === 'low' ? status.score : -status.score;
}

function storeBest(db: Connection, run: Run, sortKey: number | null, grade: number): void {
  db.run(
    `INSERT INTO bests VALUES (:player, :game, :mode, :variant, :best, :grade) ON CONFLICT DO UPDATE SET
       grade = max(grade, :grade),
       run = iif(run IS NULL OR :sortKey < (SELECT sortKey FROM runs WHERE number = run), :best, run)`,
    { ...run, best: sortKey === null ? null : run.number, sortKey, grade },
  );
}

function storeStandings(db: Connection, run: Run, seats: readonly [Seat, Seat], { winner }: Status): void {
  for (const [index, seat] of seats.entries()) {
    const player = seatHolder(run, seat);
    if (player === null) continue;
    const wins = Number(winner === index);
    const draws = Number(winner === undefined);
    db.run(
      `INSERT INTO standings VALUES (:player, :game, :mode, :variant, :assisted, :wins, :draws, :losses, :lastWin)
       ON CONFLICT DO UPDATE SET
         wins = wins + :wins, draws = draws + :draws, losses = losses + :losses, lastWin = ifnull(:lastWin, lastWin)`,
      { ...run, player, wins, draws, losses: 1 - wins - draws, lastWin: wins ? run.number : null },
    );

    const opponent = seats[1 - index];
    if (opponent?.kind !== 'computer' || run.assisted) continue;
    const key = [player, run.game, run.mode];
    const old = db.get<{ rating: number }>(
      'SELECT rating FROM ratings WHERE player = ? AND game = ? AND mode = ?',
      ...key,
    );
    const rating = nextRating(old?.rating ?? FIRST_RATING, opponent.rating, wins + draws / 2);
    db.run('INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)', ...key, rating);
  }
}
