import { findMode, type Game, type Mode, modeOf, ranks, type Seat, type Status } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Connection } from './connection.ts';
import { compactInputs } from './inputs.ts';
import { noteChange } from './journal.ts';
import { storeMeasures } from './measures.ts';
import { awardMedals, isOwnersResult } from './medals.ts';
import { type Run, seatsOf } from './runs.ts';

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
export function seatHolder(run: Run, seat: Seat | undefined): number | null {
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
  noteChange(db, 'runs', run.id);
}

/** Finishes a run with the result of its replay, and adds it to every total. */
export function storeResult(db: Connection, run: Run, replayed: Replayed): void {
  const { game, status } = replayed;
  const isOwn = isOwnersResult(run, replayed);
  const finished = {
    ...run,
    score: status.score,
    ending: status.ending ?? null,
    winner: status.winner ?? null,
    grade: isOwn ? (status.grade ?? 0) : 0,
    flagged: Number(status.score !== run.score),
    sortKey: isOwn ? sortKeyOf(modeOf(game, run.mode), status) : null,
  };
  db.run(
    `UPDATE runs SET state = 'finished', score = :score, ending = :ending, winner = :winner, grade = :grade,
       flagged = :flagged, sortKey = :sortKey WHERE number = :number`,
    finished,
  );
  compactInputs(db, run);
  addToTotals(db, finished, game);
  judgeRun(db, run, replayed);
  noteChange(db, 'runs', run.id);
}

/** Stores what the game itself makes of a finished run: medals and measures. It may be done again. */
export function judgeRun(db: Connection, run: Run, replayed: Replayed): void {
  const { game, recording, state, status } = replayed;
  awardMedals(db, run, replayed);
  if (!game.measures || !isOwnersResult(run, replayed)) return;
  storeMeasures(db, run, game.measures({ mode: run.mode, options: recording.options, state, status }));
}

/** For a database that has runs and no totals yet. */
export function recountTotals(db: Connection, games: readonly Game[]): void {
  for (const run of db.all<Run>(`SELECT * FROM runs WHERE state = 'finished' ORDER BY touched`)) {
    const game = games.find(({ id }) => id === run.game);
    if (game) addToTotals(db, run, game);
  }
}

/** For a finished run with two seats: whether it is a win, a draw or a loss for anyone. */
export function countsAsGame(game: Game, { mode: modeId, ending }: Run): boolean {
  const mode = findMode(game, modeId);
  return mode?.seats !== undefined && ending !== null && (mode.table?.endings?.includes(ending) ?? true);
}

function addToTotals(db: Connection, run: Run, game: Game): void {
  if (run.sortKey !== null || run.grade > 0) storeBest(db, run);
  const seats = countsAsGame(game, run) && seatsOf(run, [game]);
  if (seats) storeStandings(db, run, seats);
}

function sortKeyOf(mode: Mode<unknown>, status: Status): number | null {
  if (!ranks(mode, status) || mode.table?.order === 'wins') return null;
  return mode.table?.order === 'low' ? status.score : -status.score;
}

function storeBest(db: Connection, run: Run): void {
  const counts = !run.assisted && !run.retry;
  db.run(
    `INSERT INTO bests VALUES (:player, :game, :mode, :variant, :best, :grade, :assistedGrade) ON CONFLICT DO UPDATE SET
       grade = max(grade, :grade),
       assistedGrade = max(assistedGrade, :assistedGrade),
       run = iif(:best AND (run IS NULL OR :sortKey < (SELECT sortKey FROM runs WHERE number = run)), :best, run)`,
    {
      ...run,
      best: counts && run.sortKey !== null ? run.number : null,
      grade: counts ? run.grade : 0,
      assistedGrade: counts ? 0 : run.grade,
    },
  );
}

function storeStandings(db: Connection, run: Run, seats: readonly Seat[]): void {
  for (const [index, seat] of seats.entries()) {
    const player = seatHolder(run, seat);
    if (player === null) continue;
    const wins = Number(run.winner === index);
    const draws = Number(run.winner === null);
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
