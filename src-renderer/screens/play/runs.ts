import { dailySeed } from '#core/daily.ts';
import type { Player } from '#core/host-api.ts';
import { parseSeries, type Series, sidesOf } from '#core/match/series.ts';
import { modeOf, seedMatters, variantOf } from '#core/run/game.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { ask, isPassing, outbox, store } from '#host/host.ts';
import { RunSaver, unsavedRuns } from '#host/run-saver.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { GameEntry, View } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Session } from '#runtime/session.ts';
import { confirm, dialogs } from '#widgets/dialogs.tsx';
import { entryOf } from '../entries.ts';
import { desktop } from '../files.ts';
import { meetingOf } from '../friends/known-friends.ts';
import { usualRequest } from '../launcher/choices.ts';
import { currentPlayer, refreshProgress } from '../players/current.ts';
import { orReport, report } from '../problems.ts';
import { go, home, session } from '../routes.ts';
import { castOf } from './cast.ts';
import { keepRival, rivalOf } from './rival.ts';
import { seriesSaver, storeNextGame } from './series.ts';

export interface RunRequest {
  entry: GameEntry;
  mode: string;
  options: unknown;
  second: Player | null;
  /** A chosen seed. */
  seed?: number | undefined;
  /** The day whose challenge this is. */
  daily?: string | undefined;
  /** A friend's run to race, in place of the player's own best. */
  rival?: View['ghost'];
  /** The run that this one puts an end to. */
  abandons?: string | undefined;
  /** It follows a replay, a save or a position, so the player's own game keeps Continue. */
  aside?: boolean;
  /** The wins that take the match, in a mode with two seats. One by default. */
  firstTo?: Series['firstTo'] | undefined;
  /** Hears the id of the run, and of any that restarts it before its end. */
  onStart?: ((runId: string) => void) | undefined;
}

let opening = false;

/** One run opens at a time, however eagerly a key is pressed. */
async function oneAtATime(open: () => Promise<void>): Promise<void> {
  if (opening) return;
  opening = true;
  await open().finally(() => {
    opening = false;
  });
}

async function enter(saver: RunSaver, request: RunRequest): Promise<Session<RunSaver>> {
  const { runner, run } = saver;
  const [loaded, cast] = await Promise.all([loadGame(request.entry), castOf(runner.recording, run, request.rival)]);
  const entered = new Session(loaded, saver, cast, desktop);
  saver.onRefused = (problem) => {
    // Another window may have continued a run that this one has left, which is no fault.
    if (session.peek() !== entered) return;
    home();
    void report(problem);
  };
  entered.phase.subscribe((phase) => phase === 'ending' && storeNextGame(entered));
  go({ name: 'play', session: entered, request });
  return entered;
}

function newSaver(recording: Recording, request: RunRequest, assisted: boolean): RunSaver {
  const { entry, second, daily, seed, aside = seed !== undefined, firstTo = 1 } = request;
  if (firstTo > 1 && sidesOf(entry.game, recording)) {
    const series: Series = { id: crypto.randomUUID(), firstTo, played: 0, wins: [0, 0] };
    return seriesSaver(recording, series, { player: currentPlayer(), second }, undefined);
  }
  const run = {
    runId: crypto.randomUUID(),
    lease: crypto.randomUUID(),
    player: currentPlayer(),
    second,
    daily: daily ?? null,
    aside,
    series: null,
    friend: null,
  };
  return new RunSaver(new Runner(entry.game, recording), run, { assisted, moved: false });
}

export function abandonRun(runId: string): void {
  const saver = unsavedRuns().find(({ run }) => run.runId === runId);
  if (saver) saver.abandon();
  else void store('abandonRun', { runId });
}

let openSaver: RunSaver | undefined;

// A run that is left with no move does not wait.
session.subscribe((next) => {
  const left = openSaver;
  openSaver = next?.saver;
  if (!left || left.run.runId === openSaver?.run.runId) return;
  if (!left.waiting && left.runner.status.phase !== 'over') left.abandon();
});

async function storeStart({ saver, view }: Session<RunSaver>): Promise<void> {
  const wasAssisted = saver.assisted;
  const started = await saver.start();
  if (!started.ok || view.closed) return;
  const { summary, helpSpread } = started.value;
  if (helpSpread) toast(t('play.help-spread'));
  else if (summary.assisted && !wasAssisted) toast(t('play.helped-before'));
  else if (summary.retry) toast(t('daily.retry'));
  view.frames.refreshFollowers();
}

/** In a puzzle, a new run may go on counting the tries of the last one. */
async function withEarlierTries({ game }: GameEntry, modeId: string, options: unknown): Promise<unknown> {
  const mode = modeOf(game, modeId);
  if (!mode.puzzle || !game.nextTry) return options;
  const puzzle = { game: game.id, mode: modeId, variant: variantOf(mode, options) };
  const last = await ask('lastTry', { playerId: currentPlayer().id, ...puzzle });
  const replayed = last.ok && last.value ? replay(game, last.value.recording) : undefined;
  return game.nextTry(options, replayed?.ok ? replayed.value.state : undefined);
}

export function startRun({ abandons, ...request }: RunRequest): Promise<void> {
  return oneAtATime(async () => {
    const { entry, mode: modeId, daily } = request;
    const { module } = await loadGame(entry);
    const mode = modeOf(entry.game, modeId);
    const theirs = request.second && (await ask('settings', { playerId: request.second.id }));
    const secondsPreferences = theirs?.ok ? theirs.value[`preferences.${entry.game.id}`] : undefined;
    const prepared = module.prepareOptions?.(modeId, request.options, secondsPreferences) ?? request.options;
    const options = await withEarlierTries(entry, modeId, prepared);
    const seed = daily ? dailySeed(entry.game.id, daily) : (request.seed ?? Math.floor(Math.random() * (MAX_SEED + 1)));
    const assisted = (request.seed !== undefined && seedMatters(mode, options)) || mode.assisted?.(options) === true;
    const entered = await enter(newSaver(newRecording(entry.game, modeId, options, seed), request, assisted), request);
    if (abandons) abandonRun(abandons);
    request.onStart?.(entered.saver.run.runId);
    if (request.rival) keepRival(request.rival, entered.saver.run.runId);
    void storeStart(entered);
    entered.open();
  });
}

function requestOf({ game, mode, options }: Recording, second: Player | null): RunRequest {
  const entry = entryOf(game);
  const { assisted } = modeOf(entry.game, mode);
  // New game after a position from a file or an editor is an ordinary game, not that position again.
  return { entry, mode, options: assisted?.(options) ? usualRequest(entry, mode).options : options, second };
}

/** Plays on from the end of a recording, as a new assisted run. */
export function playFrom(recording: Recording, second: Player | null = null): Promise<void> {
  return oneAtATime(async () => {
    const request = { ...requestOf(recording, second), aside: true };
    const entered = await enter(newSaver(recording, request, true), request);
    void storeStart(entered);
    entered.resume();
  });
}

function requestOfRun({ run, runner }: RunSaver): RunRequest {
  const { player, daily, aside, series } = run;
  // The second player can continue a game too. In their next one the seats are the other way round.
  const second = run.second?.id === currentPlayer().id ? player : run.second;
  const rival = rivalOf(runner.recording, run.runId);
  return {
    ...requestOf(runner.recording, second),
    ...(rival && { rival, seed: rival.recording.seed }),
    daily: daily ?? undefined,
    aside,
    firstTo: parseSeries(series)?.firstTo,
  };
}

/** Starts a run whose recording is settled already: a rematch, or a game agreed with a friend. */
export function beginGame(saver: RunSaver): Promise<void> {
  return oneAtATime(async () => {
    const entered = await enter(saver, requestOfRun(saver));
    void storeStart(entered);
    entered.open();
  });
}

async function saverForWaiting(runId: string): Promise<RunSaver | undefined> {
  await outbox.settled();
  const unsaved = unsavedRuns().find(({ run }) => run.runId === runId);
  if (unsaved?.waiting) return unsaved;
  const lease = crypto.randomUUID();
  const resumed = await ask('resumeRun', { runId, lease });
  // While the disk refuses, play goes on from what can be read, and the lease waits in the queue.
  const stored = orReport(isPassing(resumed) ? await ask('readRun', { runId }) : resumed);
  if (!stored) return undefined;
  const { summary, recording } = stored;
  const { player, second, friend, daily, aside, series } = summary;
  const run = { runId, lease, player, second, friend, daily, aside, series };
  const saver = new RunSaver(new Runner(entryOf(summary.game).game, recording), run, summary);
  if (!resumed.ok) saver.takeLease(summary.date);
  return saver;
}

export function resumeRun(runId: string, as: 'paused' | 'playing'): Promise<void> {
  return oneAtATime(async () => {
    // This may be the very run that is open, and pausing it sends its last moves to the host.
    session.peek()?.pause();
    const saver = await saverForWaiting(runId);
    if (!saver) return refreshProgress();
    const friend = parseSeries(saver.run.series)?.friend;
    if (friend && !meetingOf(friend)) return report({ code: 'friend-forgotten' });
    const entered = await enter(saver, requestOfRun(saver));
    if (as === 'playing' && dialogs.peek().length === 0) entered.resume();
  });
}

export function confirmNewGame(): Promise<boolean> {
  return confirm({ title: t('new-game.title'), text: t('new-game.text'), yes: t('action.newGame') });
}
