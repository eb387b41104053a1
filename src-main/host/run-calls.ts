import { isDeepStrictEqual } from 'node:util';
import { dailySeed } from '#core/daily.ts';
import type { CallArgs, Handlers, StoredRun } from '#core/host-api.ts';
import { isUnderWay, parseSeries } from '#core/match/series.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { findMode, type Game, modeOf, variantOf } from '#core/run/game.ts';
import { parseRecording, type Recording } from '#core/run/recording.ts';
import { playerExists } from '../storage/players.ts';
import {
  abandonRun,
  changeRun,
  dropIfUnplayed,
  findRun,
  insertRun,
  LEASE_AFTER_DAMAGE,
  leaseRun,
  parseWithSetup,
  readRecording,
  summarize,
} from '../storage/runs.ts';
import { inheritedFromTries, lastTry, spreadHelp } from '../storage/tries.ts';
import type { Arcade } from './arcade.ts';
import { completeRun, describeFinish } from './finishing.ts';
import { replayInBackground } from './replaying.ts';

type RunCall = 'startRun' | 'resumeRun' | 'saveRun' | 'finishRun' | 'abandonRun' | 'readRun' | 'lastTry';

function isChallenge(game: Game, recording: Recording, day: string): boolean {
  const { daily } = game;
  if (recording.mode !== daily?.mode || recording.seed !== dailySeed(game.id, day)) return false;
  const shared = (options: unknown) =>
    Object.fromEntries(Object.entries(options ?? {}).filter(([key]) => !daily.personal?.includes(key)));
  return isDeepStrictEqual(shared(recording.options), shared(daily.options));
}

export function runCalls(arcade: Arcade): Handlers<RunCall> {
  const { store, games, playedRuns } = arcade;

  function readRun(runId: string): Result<StoredRun> {
    const run = findRun(store.db, runId);
    if (!run) return refuse('run-missing');
    const recording = readRecording(store.db, run, games);
    return recording.ok ? ok({ summary: summarize(run), recording: recording.value }) : recording;
  }

  function storeChanges(changes: CallArgs<'saveRun'>, state: 'suspended' | 'finishing'): Promise<Result<null>> {
    return store.write((db) => {
      const run = findRun(db, changes.runId);
      if (!run) return refuse('run-missing');
      const isUnowned = run.lease === LEASE_AFTER_DAMAGE;
      if (run.lease !== changes.lease && !isUnowned) return refuse('run-taken');
      // Only the holder of the lease can have ended it, so this is a repeat.
      if (run.state !== 'suspended') return ok(null);
      if (changes.keep > (isUnowned ? 0 : run.inputCount)) return refuse('run-behind');
      const added = parseWithSetup(run, changes, games);
      if (!added.ok) return added;
      if (isUnowned) leaseRun(db, run.id, changes.lease);
      changeRun(db, run, { ...changes, inputs: added.value.inputs }, state);

      const now = findRun(db, run.id) ?? run;
      const helpIsNew = now.assisted > run.assisted || now.moved > run.moved || now.hinted > run.hinted;
      const game = arcade.findGame(run.game);
      if (now.assisted && helpIsNew) spreadHelp(db, now, game && findMode(game, run.mode));
      return ok(null);
    });
  }

  return {
    async startRun({ runId, lease, playerId, secondId, assisted, daily, aside, series, friend, ...args }) {
      const parsed = parseRecording(args.recording, games);
      const replayed = parsed.ok ? await replayInBackground(games, parsed.value) : parsed;
      if (!replayed.ok) return replayed;
      const { game, recording, status } = replayed.value;
      const mode = modeOf(game, recording.mode);
      const falseDaily = daily !== null && !isChallenge(game, recording, daily);
      if (falseDaily) store.log(`Run ${runId} is not the challenge of ${daily}, so it is kept as an assisted run`);
      const hasSecondSeat = mode.seats?.(recording.options)?.some(({ kind }) => kind === 'second');
      const hasSecond = hasSecondSeat && !friend && secondId !== playerId;
      const played = {
        ...{ player: playerId, game: game.id, mode: mode.id },
        variant: variantOf(mode, recording.options),
        daily: falseDaily ? null : daily,
      };
      playedRuns.add(runId);
      return store.write((db) => {
        if (!findRun(db, runId) && playerExists(db, playerId)) {
          const inherited = inheritedFromTries(db, played, mode);
          insertRun(db, {
            ...played,
            ...{ id: runId, lease, recording, aside, series, origin: null },
            friend: hasSecondSeat ? friend : null,
            second: hasSecond && secondId !== null && playerExists(db, secondId) ? secondId : null,
            score: status.score,
            assisted: assisted || falseDaily || inherited.assisted || (mode.assisted?.(recording.options) ?? false),
            moved: isUnderWay(parseSeries(series)),
            retry: inherited.retry,
          });
        }
        const run = findRun(db, runId);
        if (!run) return refuse('player-missing');
        return ok({ summary: summarize(run), helpSpread: run.assisted !== 0 && spreadHelp(db, run, mode) });
      });
    },

    async resumeRun({ runId, lease, unchangedSince }) {
      // One of this process's windows may have moves of this run in its queue, which a new lease would shut out.
      if (playedRuns.has(runId) && store.obstacle && !unchangedSince) {
        const isWritable = await store.write(() => true).catch(() => false);
        if (!isWritable) return refuse('run-unsaved');
      }
      playedRuns.add(runId);
      // The lease is taken in the transaction that reads the run, so that no other window adds a move in between.
      const stored = await store.write((db) => {
        const run = findRun(db, runId);
        if (run && run.state !== 'suspended') return refuse('run-ended');
        if (unchangedSince && run?.date !== unchangedSince) return refuse('run-taken');
        leaseRun(db, runId, lease);
        return readRun(runId);
      });
      const replayed = stored.ok ? await replayInBackground(games, stored.value.recording) : stored;
      if (replayed.ok) return stored;
      if (replayed.problem.code === 'damaged-recording') {
        store.log(`Run ${runId} is damaged, and moves to the history: ${JSON.stringify(replayed.problem)}`);
        await store.write((db) => abandonRun(db, runId, true));
      }
      return replayed;
    },

    saveRun: (changes) => storeChanges(changes, 'suspended'),

    async finishRun(changes) {
      const stored = await storeChanges(changes, 'finishing');
      if (!stored.ok) return stored;
      await completeRun(arcade, changes.runId);
      return describeFinish(arcade, changes.runId);
    },

    abandonRun: ({ runId }) =>
      store.write((db) => {
        dropIfUnplayed(db, runId);
        abandonRun(db, runId);
        return ok(null);
      }),

    readRun: ({ runId }) => readRun(runId),

    lastTry({ playerId, ...puzzle }) {
      const runId = lastTry(store.db, { player: playerId, ...puzzle });
      return runId === undefined ? ok(null) : readRun(runId);
    },
  };
}
