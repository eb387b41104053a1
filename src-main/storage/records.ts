import { at } from '#core/at.ts';
import {
  type Best,
  type CallValue,
  type Progress,
  type Statistics,
  TABLE_LENGTH,
  type TableEntry,
} from '#core/host-api.ts';
import type { Game, Table } from '#core/run/game.ts';
import type { Connection } from './connection.ts';
import { lastFinishedRuns, PLAYED, seatsOf, summarize, waitingRuns } from './runs.ts';
import { localDay } from './table-text.ts';

const CHART_LENGTH = 100;
/** A challenge that is under way at midnight still counts for its day. */
const DAILY_GRACE_MS = 3600_000;
const IN_TABLE = 'game = :game AND mode = :mode AND variant = :variant';

export interface TableName {
  game: string;
  mode: string;
  variant: string;
  assisted: boolean;
}

export interface NamedTable extends TableName {
  unit: Table['unit'];
  entries: TableEntry[];
}

const BEST_RESULTS = `SELECT runs.id AS runId, player, name, score, date FROM runs JOIN players ON players.id = player
  WHERE ${IN_TABLE} AND assisted = :assisted AND sortKey IS NOT NULL AND (assisted OR NOT retry)
  ORDER BY sortKey, touched LIMIT ${TABLE_LENGTH}`;

const MOST_WINS = `SELECT runs.id AS runId, mine.player, name, wins AS score, date
  FROM (SELECT * FROM standings WHERE ${IN_TABLE} AND assisted = :assisted) AS mine
  JOIN runs ON number = lastWin JOIN players ON players.id = mine.player
  ORDER BY wins DESC, touched LIMIT ${TABLE_LENGTH}`;

export function readTable(db: Connection, name: TableName, { order }: Table): TableEntry[] {
  const rows = db.all<{ runId: string; player: number; name: string; score: number; date: string }>(
    order === 'wins' ? MOST_WINS : BEST_RESULTS,
    { ...name, assisted: Number(name.assisted) },
  );
  return rows.map(({ player, name, ...entry }, index) => ({ ...entry, rank: index + 1, player: { id: player, name } }));
}

/** Every table of these games that has an entry, in the launcher's order. */
export function readAllTables(db: Connection, games: readonly Game[]): NamedTable[] {
  const tables: NamedTable[] = [];
  for (const game of games) {
    for (const { id, table, variants } of game.modes) {
      if (!table) continue;
      for (const assisted of [false, true]) {
        for (const variant of variants?.all ?? ['']) {
          const name = { game: game.id, mode: id, variant, assisted };
          const entries = readTable(db, name, table);
          if (entries.length > 0) tables.push({ ...name, unit: table.unit, entries });
        }
      }
    }
  }
  return tables;
}

export function readProgress(db: Connection, player: number, games: readonly Game[]): Progress {
  const results = db.all<Best>(
    `SELECT bests.game, bests.mode, bests.variant, score, id AS runId, bests.grade, assistedGrade
     FROM bests LEFT JOIN runs ON number = run WHERE bests.player = ?`,
    player,
  );
  const wins = db.all<Best>(
    `SELECT standings.game, standings.mode, standings.variant, wins AS score, id AS runId, 0 AS grade, 0 AS assistedGrade
     FROM standings JOIN runs ON number = lastWin WHERE standings.player = ? AND NOT standings.assisted`,
    player,
  );
  const countsWins = ({ game, mode }: Best) =>
    games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode)?.table?.order === 'wins';
  return {
    waiting: waitingRuns(db, player).map(summarize),
    bests: [...results.filter((best) => !countsWins(best)), ...wins.filter(countsWins)],
    medals: db.all('SELECT game, medal FROM medals WHERE player = ? ORDER BY run', player),
  };
}

export function readStatistics(db: Connection, player: number, game: Game): Statistics {
  const totals = db.get<{ runs: number; ticks: number }>(
    `SELECT count(*) AS runs, total(ticks) AS ticks FROM runs
     WHERE (player = :player OR second = :player) AND game = :game AND ${PLAYED}`,
    { player, game: game.id },
  );
  const standings = game.modes
    .filter((mode) => mode.seats)
    .flatMap((mode) =>
      db.all<Statistics['standings'][number]>(
        `SELECT :mode AS mode, total(wins) AS wins, total(draws) AS draws, total(losses) AS losses,
           (SELECT round(rating) FROM ratings WHERE player = :player AND game = :game AND mode = :mode) AS rating
         FROM standings WHERE player = :player AND game = :game AND mode = :mode`,
        { player, game: game.id, mode: mode.id },
      ),
    );
  return { runs: totals?.runs ?? 0, ticks: totals?.ticks ?? 0, standings };
}

export function readResults(db: Connection, player: number, table: Omit<TableName, 'assisted'>): CallValue<'results'> {
  return db
    .all<{ score: number; date: string }>(
      `SELECT score, date FROM runs INDEXED BY runsOfPlayer
       WHERE player = :player AND ${IN_TABLE} AND NOT assisted AND NOT retry AND sortKey IS NOT NULL
       ORDER BY touched DESC LIMIT ${CHART_LENGTH}`,
      { ...table, player },
    )
    .reverse();
}

/** For a mode whose table counts wins: how many of their last games the player had won after each. */
export function readWins(db: Connection, player: number, game: Game, mode: string): CallValue<'results'> {
  let wins = 0;
  return lastFinishedRuns(db, { player, game: game.id, mode, limit: CHART_LENGTH }).map((run) => {
    const winner = seatsOf(run, [game])?.[run.winner ?? -1];
    if (winner?.kind === (run.player === player ? 'player' : 'second')) wins++;
    return { score: wins, date: run.date };
  });
}

function isOnTime({ day, date }: { day: string; date: string }): boolean {
  return localDay(new Date(Date.parse(date) - DAILY_GRACE_MS)) <= day;
}

/** An assisted run takes the day's challenge, but has no score in it. A run with no move does not take it. */
export function readDailies(db: Connection, player: number): CallValue<'dailies'> {
  const bestFirst = db.all<{ day: string; game: string; score: number | null; runId: string; date: string }>(
    `SELECT daily AS day, game, iif(assisted OR sortKey IS NULL, NULL, score) AS score, id AS runId, date
     FROM runs WHERE player = ? AND daily IS NOT NULL AND state = 'finished' AND moved
     ORDER BY daily, game, iif(assisted, NULL, sortKey) NULLS LAST, touched`,
    player,
  );
  return [...Map.groupBy(bestFirst, ({ day, game }) => `${day} ${game}`).values()].map((tries) => {
    const { date: _, ...best } = at(tries, 0);
    return { ...best, onTime: tries.some(isOnTime) };
  });
}
