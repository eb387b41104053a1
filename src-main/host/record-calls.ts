import type { Handlers } from '#core/host-api.ts';
import { ok, refuse } from '#core/result.ts';
import { findMode } from '#core/run/game.ts';
import { readHeadToHead } from '../storage/head-to-head.ts';
import { readMeasures } from '../storage/measures.ts';
import { readDailies, readProgress, readResults, readStatistics, readTable, readWins } from '../storage/records.ts';
import { modesSeats, runsOfPlayer, summarize } from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';

type RecordCall = 'table' | 'history' | 'progress' | 'statistics' | 'results' | 'measures' | 'dailies' | 'headToHead';

export function recordCalls(arcade: Arcade): Handlers<RecordCall> {
  const { store, games } = arcade;
  return {
    table(name) {
      const game = arcade.findGame(name.game);
      if (!game) return refuse('unknown-game', { game: name.game });
      const mode = findMode(game, name.mode);
      if (!mode) return refuse('unknown-mode', { game: name.game, mode: name.mode });
      return ok(mode.table ? readTable(store.db, name, mode.table) : []);
    },

    history({ playerId, game, skip, limit }) {
      const runs = runsOfPlayer(store.db, { player: playerId, game, skip, limit: limit + 1 });
      return ok({
        runs: runs.slice(0, limit).map((run) => ({ ...summarize(run), seats: modesSeats(run, games) })),
        more: runs.length > limit,
      });
    },

    statistics(args) {
      const game = arcade.findGame(args.game);
      return game ? ok(readStatistics(store.db, args.playerId, game)) : refuse('unknown-game', { game: args.game });
    },

    progress: ({ playerId }) => ok(readProgress(store.db, playerId, arcade.games)),
    results({ playerId, ...table }) {
      const game = arcade.findGame(table.game);
      const countsWins = game && findMode(game, table.mode)?.table?.order === 'wins';
      return ok(countsWins ? readWins(store.db, playerId, game, table.mode) : readResults(store.db, playerId, table));
    },

    measures: (args) => ok(readMeasures(store.db, args)),

    headToHead(args) {
      const game = arcade.findGame(args.game);
      return game ? ok(readHeadToHead(store.db, game, args)) : refuse('unknown-game', { game: args.game });
    },

    dailies: ({ playerId }) => ok(readDailies(store.db, playerId)),
  };
}
