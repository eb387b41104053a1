import { setImmediate } from 'node:timers/promises';
import { nameSeats } from '#core/match/seats.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import { replayInSlices } from '#core/run/simulation.ts';
import type { Replayed } from '../storage/results.ts';
import { findRun, type Run, readRecording, seatsOf } from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';

const SLICE_MS = 4;
/** Enough to replay sixteen hours of the slowest game. A player's own runs have no such limit. */
export const BROUGHT_FILE_BUDGET_MS = 30_000;

/** Replays a parsed recording a few milliseconds at a time, so that other calls are answered meanwhile. */
export async function replayInBackground(
  games: readonly Game[],
  recording: Recording,
  budgetMs = Number.POSITIVE_INFINITY,
): Promise<Result<Replayed>> {
  const game = games.find(({ id }) => id === recording.game);
  if (!game) return refuse('unknown-game', { game: recording.game });
  const slices = replayInSlices(game, recording);
  const startMs = performance.now();
  let sliceStartMs = startMs;
  try {
    for (;;) {
      const { done, value } = slices.next();
      if (done) return value.ok ? ok({ game, recording, state: value.value.state, status: value.value.status }) : value;
      if (performance.now() - sliceStartMs < SLICE_MS) continue;
      await setImmediate();
      sliceStartMs = performance.now();
      if (sliceStartMs - startMs > budgetMs) return refuse('replay-too-long');
    }
  } catch (error) {
    return refuse('damaged-recording', { field: String(error).slice(0, 80) });
  }
}

export async function replayStoredRun(arcade: Arcade, runId: string): Promise<Result<Replayed & { run: Run }>> {
  const run = findRun(arcade.store.db, runId);
  if (!run) return refuse('run-missing');
  const recording = readRecording(arcade.store.db, run, arcade.games);
  const replayed = recording.ok ? await replayInBackground(arcade.games, recording.value) : recording;
  return replayed.ok ? ok({ ...replayed.value, run }) : replayed;
}

/** For saves and exports, which name Guest and the computer in English. */
export function seatNames(run: Run, { game }: Replayed): string[] {
  return nameSeats(seatsOf(run, [game]), {
    player: run.playerName,
    second: run.friendName ?? run.secondName ?? 'Guest',
    computer: (level) => `Computer (level ${level})`,
  });
}
