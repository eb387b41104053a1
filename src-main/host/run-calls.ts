import { isDeepStrictEqual } from 'node:util';
import { dailySeed } from '#core/daily.ts';
import type { CallArgs, Handlers, StoredRun } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { type Game, modeOf, variantOf } from '#core/run/game.ts';
import { parseRecording, type Recording } from '#core/run/recording.ts';
import { playerExists } from '../storage/players.ts';
import {
  abandonRun,
  changeRun,
  findRun,
  insertRun,
  LEASE_AFTER_DAMAGE,
  leaseRun,
  parseWithSetup,
  type Run,
  readRecording,
  summarize,
} from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';
import { completeRun, describeFinish } from './finishing.ts';
import { replayInBackground } from './replaying.ts';

type RunCall = 'startRun' | 'resumeRun' | 'saveRun' | 'finishRun' | 'abandonRun' | 'readRun';

function isChallenge(game: Game, recording: Recording, day: string): boolean {
  const { daily } = game;
  if (recording.mode !== daily?.mode || recording.seed !== dailySeed(game.id, day)) return false;
  const shared = (options: unknown) =>
    Object.fromEntries(Object.entries(options ?? {}).filter(([key]) => !daily.personal?.includes(key)));
  return isDeepStrictEqual(shared(recording.options), shared(daily.options));
}

export function runCalls(arcade: Arcade): Handlers<RunCall> {
  const { store, games } = arcade;
  const playedHere = new Set<string>();

  function readRun(runId: string): Result<StoredRun> {
    const run = findRun(store.db, runId);
    if (!run) return refuse('run-missing');
    const recording = readRecording(store.db, run, games);
    return recording.ok ? ok({ summary: summarize(run), recording: recording.value }) : recording;
  }

  function takeLease({ id, inputCount, ticks }: Run, lease: string): void {
    store.writeSoon(
      (db) => leaseRun(db, id, lease),
      (db) => {
        // While the disk refused this window, another may have played on. Its moves must not be overwritten.
        const now = findRun(db, id);
        if (now?.inputCount === inputCount && now.ticks === ticks) leaseRun(db, id, lease);
      },
    );
  }

  function storeChanges(changes: CallArgs<'saveRun'>, state: 'suspended' | 'finishing'): Result<null> {
    return store.write((db) => {
      const run = findRun(db, changes.runId);
      if (!run) return refuse('run-missing');
      if (run.lease !== changes.lease) return refuse(run.lease === LEASE_AFTER_DAMAGE ? 'run-behind' : 'run-taken');
      // Only the holder of the lease can have ended it, so this is a repeat.
      if (run.state !== 'suspended') return ok(null);
      if (changes.keep > run.inputCount) return refuse('run-behind');
      const added = parseWithSetup(run, changes, games);
      if (!added.ok) return added;
      changeRun(db, run, { ...changes, inputs: added.value.inputs }, state);
      return ok(null);
    });
  }

  return {
    async startRun({ runId, lease, playerId, secondId, assisted, daily, ...args }) {
      const parsed = parseRecording(args.recording, games);
      const replayed = parsed.ok ? await replayInBackground(games, parsed.value) : parsed;
      if (!replayed.ok) return replayed;
      const { game, recording, status } = replayed.value;
      const mode = modeOf(game, recording.mode);
      const falseDaily = daily !== null && !isChallenge(game, recording, daily);
      if (falseDaily) store.log(`Run ${runId} is not the challenge of ${daily}, so it is kept as an assisted run`);
      const hasSecond = mode.seats?.(recording.options)?.some(({ kind }) => kind === 'second') && secondId !== playerId;
      playedHere.add(runId);
      return store.write((db) => {
        if (findRun(db, runId)) return ok(null);
        if (!playerExists(db, playerId)) return refuse('player-missing');
        insertRun(db, {
          id: runId,
          lease,
          player: playerId,
          second: hasSecond && secondId !== null && playerExists(db, secondId) ? secondId : null,
          recording,
          variant: variantOf(mode, recording.options),
          score: status.score,
          assisted: assisted || falseDaily || (mode.assisted?.(recording.options) ?? false),
          daily: falseDaily ? null : daily,
          origin: null,
        });
        return ok(null);
      });
    },

    async resumeRun({ runId, lease }) {
      const run = findRun(store.db, runId);
      if (run && run.state !== 'suspended') return refuse('run-ended');
      // A window may be holding this run's last moves for the disk. A new lease would have them refused.
      if (playedHere.has(runId) && store.obstacle && !store.writeSoon(() => {})) return refuse('run-unsaved');
      playedHere.add(runId);
      // The lease comes before the reading, so that no other window adds a move in between.
      if (run) takeLease(run, lease);
      const stored = readRun(runId);
      const replayed = stored.ok ? await replayInBackground(games, stored.value.recording) : stored;
      if (replayed.ok) return stored;
      if (replayed.problem.code === 'damaged-recording') {
        store.log(`Run ${runId} is damaged, and moves to the history: ${JSON.stringify(replayed.problem)}`);
        store.writeSoon((db) => abandonRun(db, runId, true));
      }
      return replayed;
    },

    saveRun: (changes) => storeChanges(changes, 'suspended'),

    async finishRun(changes) {
      const stored = storeChanges(changes, 'finishing');
      if (!stored.ok) return stored;
      await completeRun(arcade, changes.runId);
      return describeFinish(arcade, changes.runId);
    },

    abandonRun({ runId }) {
      store.write((db) => abandonRun(db, runId));
      return ok(null);
    },

    readRun: ({ runId }) => readRun(runId),
  };
}
