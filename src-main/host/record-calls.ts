import type { Handlers, PastRun } from '../../src-core/host-api.ts';
import { ok, refuse } from '../../src-core/result.ts';
import { findMode, type Game, modeOf } from '../../src-core/run/game.ts';
import { CHART_LENGTH, readDailies, readProgress, readResults, readStatistics, readTable } from '../storage/records.ts';
import { lastFinishedRuns, parseWithSetup, type Run, runsOfPlayer, summarize } from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';

type RecordCall = 'table' | 'history' | 'progress' | 'statistics' | 'results' | 'dailies';

function withSeats(run: Run, games: readonly Game[]): PastRun {
  const setup = parseWithSetup(run, { inputs: [], ticks: 0 }, games);
  const game = games.find(({ id }) => id === run.game);
  const seats = setup.ok ? game && modeOf(game, run.mode).seats?.(setup.value.options) : undefined;
  return seats ? { ...summarize(run), seats } : summarize(run);
}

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
      return ok({ runs: runs.slice(0, limit).map((run) => withSeats(run, games)), more: runs.length > limit });
    },

    statistics(args) {
      const game = arcade.findGame(args.game);
      return game ? ok(readStatistics(store.db, args.playerId, game)) : refuse('unknown-game', { game: args.game });
    },

    progress: ({ playerId }) => ok(readProgress(store.db, playerId, arcade.games)),
    results({ playerId, ...table }) {
      const game = arcade.findGame(table.game);
      if ((game && findMode(game, table.mode)?.table?.order) !== 'wins')
        return ok(readResults(store.db, playerId, table));
      const runs = lastFinishedRuns(store.db, {
        player: playerId,
        game: table.game,
        mode: table.mode,
        limit: CHART_LENGTH,
      });
      let wins = 0;
      return ok(
        runs.map((run) => {
          const winner = withSeats(run, games).seats?.[run.winner ?? -1];
          if (winner?.kind === (run.player === playerId ? 'player' : 'second')) wins++;
          return { score: wins, date: run.date };
        }),
      );
    },

    dailies: ({ playerId }) => ok(readDailies(store.db, playerId)),
  };
}
