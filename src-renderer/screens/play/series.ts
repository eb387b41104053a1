import {
  isUnderWay,
  nextGame,
  outcomeOf,
  parseSeries,
  runIdOf,
  type Series,
  sidesOf,
  winsAfter,
} from '#core/match/series.ts';
import { modeOf } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { type RunIdentity, RunSaver } from '#host/run-saver.ts';
import { entryOf } from '../entries.ts';
import type { Session } from './session.ts';

/** A series with the present game counted, if that has ended. */
export function standingOf({ run, runner }: RunSaver) {
  const series = parseSeries(run.series);
  const sides = sidesOf(runner.game, runner.recording);
  if (!series || !sides) return undefined;
  const wins = winsAfter(series, sides, runner.status.winner);
  return { series, sides, wins, ...outcomeOf(series, wins) };
}

export type Standing = NonNullable<ReturnType<typeof standingOf>>;

export function seriesGoesOn(saver: RunSaver): boolean {
  return standingOf(saver)?.decided === false;
}

/** The run of one game of a series. `friendsName` is given when the other side is on another machine. */
export function seriesSaver(
  recording: Recording,
  series: Series,
  { player, second }: Pick<RunIdentity, 'player' | 'second'>,
  friendsName: string | undefined,
): RunSaver {
  const { game } = entryOf(recording.game);
  const seat = sidesOf(game, recording)?.[series.friend?.role === 'guest' ? 0 : 1];
  const friend = friendsName === undefined || seat === undefined ? null : { name: friendsName, seat };
  const run = { runId: runIdOf(series), lease: crypto.randomUUID(), player, second, friend, series };
  const assisted = modeOf(game, recording.mode).assisted?.(recording.options) === true;
  // A game with a friend cannot be played alone, so it never takes Continue from the player's own.
  const identity = { ...run, daily: null, aside: friend !== null };
  return new RunSaver(new Runner(game, recording), identity, { assisted, moved: isUnderWay(series) });
}

export function nextSaver({ run, runner }: RunSaver, { series, wins }: Standing): RunSaver {
  const next = nextGame(runner.game, runner.recording, series, wins);
  return seriesSaver(next.recording, next.series, run, run.friend?.name);
}

/** Leaves the next game waiting before this one is finished, so that no quit or crash can come between the two. */
export function storeNextGame({ saver, shared }: Session): void {
  const standing = standingOf(saver);
  // A friend who never heard of this end could not follow into the next game.
  if (!standing || standing.decided || shared?.runner.leftAlone) return;
  saver.save();
  void nextSaver(saver, standing).start();
}
