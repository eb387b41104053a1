import type { Finished } from '#core/host-api.ts';
import { parseSeries, runIdOf } from '#core/match/series.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { awardsOf } from '#core/run/awards.ts';
import { findMode } from '#core/run/game.ts';
import { hasUnjudgedMedals, markMedalsJudged, medalsEarnedIn, runsToJudge } from '../storage/medals.ts';
import { playerExists } from '../storage/players.ts';
import { readTable } from '../storage/records.ts';
import { judgeRun, storeResult, storeUnproved } from '../storage/results.ts';
import { findRun, finishingRuns, type Run, summarize, waitingInSeries } from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';
import { replayStoredRun } from './replaying.ts';

/** Scores a run that is stored to its end. Any number of callers, in any process, count it once. */
export async function completeRun(arcade: Arcade, runId: string): Promise<void> {
  const { store } = arcade;
  if (findRun(store.db, runId)?.state !== 'finishing') return;
  const replayed = await replayStoredRun(arcade, runId);
  // A later release can still score it.
  if (!replayed.ok && replayed.problem.code === 'newer-recording') return;
  await store.write((db) => {
    const run = findRun(db, runId);
    if (run?.state !== 'finishing') return;
    if (replayed.ok && replayed.value.status.phase === 'over') {
      storeResult(db, run, replayed.value);
      const { score } = replayed.value.status;
      if (score !== run.score) store.log(`Run ${runId} is flagged: the window saw ${run.score}, the replay ${score}`);
    } else {
      storeUnproved(db, run);
      store.log(
        `Run ${runId} is flagged: ${replayed.ok ? 'its replay does not end' : JSON.stringify(replayed.problem)}`,
      );
    }
  });
  await arcade.writeHiscores();
}

/** A series stores its next game before it finishes the last, so a kill between the two leaves both waiting. */
async function endIfFollowed(arcade: Arcade, run: Run): Promise<void> {
  const { store } = arcade;
  const series = parseSeries(summarize(run).series);
  if (!series || !findRun(store.db, runIdOf({ ...series, played: series.played + 1 }))) return;
  const replayed = await replayStoredRun(arcade, run.id);
  if (!replayed.ok || replayed.value.status.phase !== 'over') return;
  await store.write((db) => db.run(`UPDATE runs SET state = 'finishing' WHERE id = ? AND state = 'suspended'`, run.id));
}

/** Completes the runs whose finish a kill cut short. */
export async function completeInterruptedRuns(arcade: Arcade): Promise<void> {
  for (const run of waitingInSeries(arcade.store.db)) await endIfFollowed(arcade, run);
  for (const { id } of finishingRuns(arcade.store.db)) await completeRun(arcade, id);
}

/** Replays the stored results of each game that has gained a medal, since they may have earned it already. */
export async function judgeStoredRuns(arcade: Arcade, signal: AbortSignal): Promise<void> {
  const { store } = arcade;
  for (const game of arcade.games.filter((each) => hasUnjudgedMedals(store.db, each))) {
    for (const runId of runsToJudge(store.db, game)) {
      const replayed = await replayStoredRun(arcade, runId);
      if (signal.aborted) return;
      await store.writeUnstamped((db) => {
        const run = findRun(db, runId);
        if (run && replayed.ok && playerExists(db, run.player)) judgeRun(db, run, replayed.value);
      });
    }
    await store.writeUnstamped((db) => markMedalsJudged(db, game));
  }
}

export function describeFinish(arcade: Arcade, runId: string): Result<Finished> {
  const { db } = arcade.store;
  const run = findRun(db, runId);
  if (!run) return refuse('run-missing');
  const summary = summarize(run);
  const game = arcade.findGame(run.game);
  const table = game && findMode(game, run.mode)?.table;
  const entry = table && readTable(db, summary, table).find((each) => each.runId === runId);
  const earned = medalsEarnedIn(db, run.number);
  const newMedals = (game ? awardsOf(game) : []).map(({ id }) => id).filter((id) => earned.includes(id));
  return ok({ summary, rank: entry?.rank ?? null, newMedals });
}
