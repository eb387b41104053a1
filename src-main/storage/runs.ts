import type { RunSummary } from '#core/host-api.ts';
import { type Friend, seatsWith } from '#core/match/seats.ts';
import { type Result, refuse } from '#core/result.ts';
import { type Game, modeOf, type Seat } from '#core/run/game.ts';
import { parseRecording, type Recording, type StampedInput } from '#core/run/recording.ts';
import type { Connection } from './connection.ts';
import { compactInputs, readInputs, replaceInputs } from './inputs.ts';

type Flag = 'assisted' | 'flagged' | 'moved' | 'retry' | 'aside';

/** A row of `runs`, with its players' names. */
export interface Run
  extends Omit<RunSummary, 'player' | 'second' | 'state' | 'series' | 'friend' | Flag>,
    Record<Flag, number> {
  number: number;
  player: number;
  playerName: string;
  second: number | null;
  secondName: string | null;
  setup: string;
  /** `finishing`: played to its end and stored, but not yet replayed and scored. */
  state: RunSummary['state'] | 'finishing';
  lease: string | null;
  inputCount: number;
  hinted: number;
  series: string | null;
  friendName: string | null;
  friendSeat: number | null;
  origin: string | null;
  sortKey: number | null;
}

export interface NewRun
  extends Pick<Run, 'id' | 'player' | 'second' | 'variant' | 'lease' | 'score' | 'daily' | 'origin'> {
  recording: Recording;
  assisted: boolean;
  moved?: boolean;
  retry?: boolean;
  aside?: boolean;
  series?: unknown;
  friend?: Friend | null | undefined;
}

export interface RunChanges {
  keep: number;
  inputs: readonly StampedInput[];
  ticks: number;
  score: number;
  assisted: boolean;
  moved?: boolean;
  hinted?: boolean;
}

/** A rebuilt database may lack moves of a run. The first window to send the whole run again gets its lease. */
export const LEASE_AFTER_DAMAGE = 'damage';

/** A run that was opened and left with no move is shown nowhere. */
export const PLAYED = `(moved OR state = 'finished')`;

const RUNS = `SELECT runs.*, iif(json_valid(series), series, NULL) AS series, owner.name AS playerName,
  other.name AS secondName FROM runs
  JOIN players AS owner ON owner.id = player LEFT JOIN players AS other ON other.id = second`;
const NEXT_TOUCH = '(SELECT ifnull(max(touched), 0) + 1 FROM runs)';

export function friendOf({ friendName: name, friendSeat: seat }: Run): Friend | null {
  return name === null || seat === null ? null : { name, seat };
}

export function summarize(run: Run): RunSummary {
  const { id, game, mode, variant, score, ticks, ending, winner, grade, daily, date } = run;
  return {
    ...{ id, game, mode, variant, score, ticks, ending, winner, grade, daily, date },
    player: { id: run.player, name: run.playerName },
    second: run.second === null ? null : { id: run.second, name: run.secondName ?? '' },
    friend: friendOf(run),
    state: run.state === 'finishing' ? 'finished' : run.state,
    assisted: run.assisted !== 0,
    flagged: run.flagged !== 0,
    moved: run.moved !== 0,
    retry: run.retry !== 0,
    aside: run.aside !== 0,
    series: run.series === null ? null : JSON.parse(run.series),
  };
}

export function findRun(db: Connection, id: string): Run | undefined {
  return db.get(`${RUNS} WHERE runs.id = ?`, id);
}

export function readRecording(db: Connection, run: Run, games: readonly Game[]): Result<Recording> {
  return parseWithSetup(run, { inputs: readInputs(db, run), ticks: run.ticks }, games);
}

/** Checks inputs and a clock as part of this run's recording. */
export function parseWithSetup(
  run: Run,
  { inputs, ticks }: { inputs: unknown; ticks: number },
  games: readonly Game[],
): Result<Recording> {
  let setup: object;
  try {
    setup = JSON.parse(run.setup);
  } catch {
    return refuse('damaged-recording', { field: 'setup' });
  }
  return parseRecording({ ...setup, inputs, ticks }, games);
}

export function insertRun(db: Connection, { recording, ...run }: NewRun): void {
  const { inputs, ticks, ...setup } = recording;
  const inserted = db.get<{ number: number; inputCount: number }>(
    `INSERT INTO runs (id, player, second, game, mode, variant, setup, lease, ticks, score, assisted, daily, origin,
       moved, retry, aside, series, friendName, friendSeat, date, touched)
     VALUES (:id, :player, :second, :game, :mode, :variant, :setup, :lease, :ticks, :score, :assisted, :daily, :origin,
       :moved, :retry, :aside, :series, :friendName, :friendSeat, :date, ${NEXT_TOUCH})
     RETURNING number, inputCount`,
    {
      ...run,
      game: setup.game,
      mode: setup.mode,
      setup: JSON.stringify(setup),
      ticks,
      assisted: Number(run.assisted),
      friendName: run.friend?.name ?? null,
      friendSeat: run.friend?.seat ?? null,
      moved: Number(run.moved ?? false),
      retry: Number(run.retry ?? false),
      aside: Number(run.aside === true && hasOwnGameWaiting(db, { player: run.player, game: setup.game })),
      series: run.series === undefined || run.series === null ? null : JSON.stringify(run.series),
      date: new Date().toISOString(),
    },
  );
  if (inserted) replaceInputs(db, inserted, 0, inputs);
}

export function changeRun(db: Connection, run: Run, changes: RunChanges, state: 'suspended' | 'finishing'): void {
  replaceInputs(db, run, changes.keep, changes.inputs);
  db.run(
    `UPDATE runs SET state = ?, ticks = ?, score = ?, assisted = max(assisted, ?), moved = max(moved, ?),
       hinted = max(hinted, ?), date = ?, touched = ${NEXT_TOUCH} WHERE number = ?`,
    ...[state, changes.ticks, changes.score],
    ...[changes.assisted || changes.hinted, changes.moved, changes.hinted].map((flag) => Number(flag ?? false)),
    ...[new Date().toISOString(), run.number],
  );
}

/** Also brings it to the front of the waiting runs. */
export function leaseRun(db: Connection, id: string, lease: string | null): void {
  db.run(`UPDATE runs SET lease = ?, touched = ${NEXT_TOUCH} WHERE id = ? AND state = 'suspended'`, lease, id);
}

/** For a backup that is about to go live, whose runs may be behind those in a window that is still open. */
export function replaceLeases(db: Connection, lease: typeof LEASE_AFTER_DAMAGE | null): void {
  db.run(`UPDATE runs SET lease = ? WHERE state = 'suspended'`, lease);
}

/** Deletes a run that has left no trace: no move, no hint and no save. */
export function dropIfUnplayed(db: Connection, id: string): void {
  db.run(
    `DELETE FROM runs WHERE id = ? AND state = 'suspended' AND NOT ${PLAYED} AND NOT hinted AND id NOT IN (SELECT runId FROM saves)`,
    id,
  );
}

export function abandonRun(db: Connection, id: string, flagged = false): void {
  const run = findRun(db, id);
  if (run?.state !== 'suspended') return;
  db.run(`UPDATE runs SET state = 'abandoned', lease = NULL, flagged = ? WHERE id = ?`, Number(flagged), id);
  compactInputs(db, run);
}

export function finishingRuns(db: Connection): Run[] {
  return db.all(`${RUNS} WHERE state = 'finishing' ORDER BY touched`);
}

export function waitingInSeries(db: Connection): Run[] {
  return db.all(
    `${RUNS} WHERE number IN (SELECT number FROM runs INDEXED BY runsWaiting WHERE state = 'suspended' AND series NOTNULL)`,
  );
}

export function waitingRuns(db: Connection, player: number): Run[] {
  return db.all(
    `${RUNS} WHERE number IN (
       SELECT number FROM runs INDEXED BY runsWaiting WHERE player = ? AND state = 'suspended' AND ${PLAYED}
     ) ORDER BY aside, touched DESC`,
    player,
  );
}

/** Whether the player has a game waiting that another must not take Continue from. */
export function hasOwnGameWaiting(db: Connection, { player, game }: Pick<Run, 'player' | 'game'>): boolean {
  return waitingRuns(db, player).some((run) => run.game === game && !run.aside);
}

/** Oldest first: the last unassisted games of a mode that the player finished, in either seat. */
export function lastFinishedRuns(
  db: Connection,
  of: { player: number; game: string; mode: string; limit: number },
): Run[] {
  const finished = "game = :game AND mode = :mode AND state = 'finished' AND NOT assisted";
  return db
    .all<Run>(
      `${RUNS} WHERE (player = :player OR second = :player) AND ${finished} ORDER BY touched DESC LIMIT :limit`,
      of,
    )
    .reverse();
}

/** Newest first, from either seat. */
export function runsOfPlayer(
  db: Connection,
  page: { player: number; game: string | null; skip: number; limit: number },
): Run[] {
  return db.all(
    `${RUNS} WHERE touched IN (
       SELECT touched FROM runs WHERE player = :player AND game = ifnull(:game, game) AND ${PLAYED}
       UNION ALL SELECT touched FROM runs WHERE second = :player AND game = ifnull(:game, game) AND ${PLAYED}
       ORDER BY touched DESC LIMIT :limit OFFSET :skip
     ) ORDER BY touched DESC`,
    page,
  );
}

/** Newest first. */
export function allRuns(db: Connection): Run[] {
  return db.all(`${RUNS} ORDER BY touched DESC`);
}

/** As the rules name them. Undefined in a solo mode, and for a run that this version cannot read. */
export function modesSeats(run: Run, games: readonly Game[]): readonly Seat[] | undefined {
  const setup = parseWithSetup(run, { inputs: [], ticks: 0 }, games);
  const game = games.find(({ id }) => id === run.game);
  return setup.ok && game ? modeOf(game, run.mode).seats?.(setup.value.options) : undefined;
}

/** As the run's owner sees them. */
export function seatsOf(run: Run, games: readonly Game[]): readonly Seat[] | undefined {
  return seatsWith(friendOf(run), modesSeats(run, games));
}
