import { dailySeed } from '#core/daily.ts';
import type { Player } from '#core/host-api.ts';
import { modeOf } from '#core/run/game.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { ask, outbox, store } from '#host/host.ts';
import { RunSaver, unsavedRuns } from '#host/run-saver.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry, View } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Session } from '#runtime/session.ts';
import { confirm, dialogs } from '#widgets/dialogs.tsx';
import { entryOf } from '../entries.ts';
import { desktop } from '../files.ts';
import { usualRequest } from '../launcher/choices.ts';
import { currentPlayer, refreshProgress } from '../players/current.ts';
import { orReport, report } from '../problems.ts';
import { go, home, session } from '../routes.ts';
import { castOf } from './cast.ts';
import { introduce } from './how-to-play.tsx';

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
  skipIntroduction?: boolean;
}

let opening = false;

/** One run opens at a time, however eagerly a key is pressed. */
async function alone(open: () => Promise<void>): Promise<void> {
  if (opening) return;
  opening = true;
  await open().finally(() => {
    opening = false;
  });
}

async function enter(saver: RunSaver, request: RunRequest): Promise<Session<RunSaver>> {
  const { runner, run } = saver;
  const [loaded, cast] = await Promise.all([
    loadGame(request.entry),
    castOf(runner.recording, run.player, run.second, request.rival),
  ]);
  const entered = new Session(loaded, saver, cast, desktop);
  saver.onNotice = (problem) => {
    entered.pause();
    void report(problem);
  };
  saver.onRefused = (problem) => {
    // A run that this window has left is another's to go on with.
    if (session.peek() !== entered) return;
    home();
    void report(problem);
  };
  go({ name: 'play', session: entered, request });
  return entered;
}

function newSaver(recording: Recording, { entry, second, daily }: RunRequest, assisted: boolean): RunSaver {
  const run = {
    runId: crypto.randomUUID(),
    lease: crypto.randomUUID(),
    player: currentPlayer(),
    second,
    daily: daily ?? null,
  };
  return new RunSaver(new Runner(entry.game, recording), run, assisted);
}

function abandon(runId: string): void {
  const saver = unsavedRuns.get(runId);
  if (saver) saver.abandon();
  else void store('abandonRun', { runId });
}

export function startRun({ abandons, ...request }: RunRequest): Promise<void> {
  return alone(async () => {
    const { entry, mode: modeId, daily } = request;
    const loading = loadGame(entry);
    if (!request.skipIntroduction && !(await introduce(entry, modeId, request.options))) return;
    const { module } = await loading;
    const mode = modeOf(entry.game, modeId);
    const options = module.prepareOptions?.(modeId, request.options) ?? request.options;
    const seed = daily ? dailySeed(entry.game.id, daily) : (request.seed ?? Math.floor(Math.random() * (MAX_SEED + 1)));
    const assisted = (request.seed !== undefined && !mode.fixed) || mode.assisted?.(options) === true;
    const entered = await enter(newSaver(newRecording(entry.game, modeId, options, seed), request, assisted), request);
    if (abandons) abandon(abandons);
    entered.saver.start();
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
  return alone(async () => {
    const request = requestOf(recording, second);
    const entered = await enter(newSaver(recording, request, true), request);
    entered.saver.start();
    entered.resume();
  });
}

async function takeUp(runId: string): Promise<RunSaver | undefined> {
  await outbox.settled();
  const unsaved = unsavedRuns.get(runId);
  if (unsaved?.waiting) return unsaved;
  const lease = crypto.randomUUID();
  const stored = orReport(await ask('resumeRun', { runId, lease }));
  if (!stored) return undefined;
  const { game, player, second, daily, assisted } = stored.summary;
  return new RunSaver(
    new Runner(entryOf(game).game, stored.recording),
    { runId, lease, player, second, daily },
    assisted,
  );
}

export function resumeRun(runId: string, as: 'paused' | 'playing'): Promise<void> {
  return alone(async () => {
    // This may be the very run that is open, and pausing it sends its last moves to the host.
    session.peek()?.pause();
    const saver = await takeUp(runId);
    if (!saver) return refreshProgress();
    const { player, daily } = saver.run;
    // The second player can continue a game too. In their next one the seats are the other way round.
    const second = saver.run.second?.id === currentPlayer().id ? player : saver.run.second;
    const entered = await enter(saver, { ...requestOf(saver.runner.recording, second), daily: daily ?? undefined });
    if (as === 'playing' && dialogs.peek().length === 0) entered.resume();
  });
}

export function confirmNewGame(): Promise<boolean> {
  return confirm({ title: t('new-game.title'), text: t('new-game.text'), yes: t('action.newGame') });
}
