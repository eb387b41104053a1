import { dailySeed } from '../../../src-core/daily.ts';
import type { Player } from '../../../src-core/host-api.ts';
import { modeOf } from '../../../src-core/run/game.ts';
import { MAX_SEED } from '../../../src-core/run/random.ts';
import { newRecording, type Recording } from '../../../src-core/run/recording.ts';
import { Runner } from '../../../src-core/run/runner.ts';
import type { GameEntry, View } from '../../engine/game-module.ts';
import { type LoadedGame, loadGame } from '../../engine/load-game.ts';
import { Session } from '../../engine/session.ts';
import { t } from '../../engine/text.ts';
import { ask, store } from '../../host/host.ts';
import { type RunIdentity, RunSaver } from '../../host/run-saver.ts';
import { entryOf } from '../entries.ts';
import { confirm, dialogs, tell } from '../kit/dialogs.tsx';
import { currentPlayer, refreshProgress } from '../players/current.ts';
import { orReport, report, wordProblem } from '../problems.ts';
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

async function enter(
  loaded: LoadedGame,
  recording: Recording,
  run: RunIdentity,
  assisted: boolean,
  request: RunRequest,
) {
  const cast = await castOf(recording, run.player, run.second, request.rival);
  const runner = new Runner(loaded.entry.game, recording);
  const saver = new RunSaver(runner, run, assisted);
  const entered = new Session(loaded, runner, saver, cast);
  saver.onNotice = (problem) => {
    entered.pause();
    void tell(t('notice.title'), wordProblem(problem));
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

function newIdentity({ second, daily }: RunRequest): RunIdentity {
  return {
    runId: crypto.randomUUID(),
    lease: crypto.randomUUID(),
    player: currentPlayer(),
    second,
    daily: daily ?? null,
  };
}

export function startRun({ abandons, ...request }: RunRequest): Promise<void> {
  return alone(async () => {
    const { entry, mode: modeId, daily } = request;
    const loading = loadGame(entry);
    if (!request.skipIntroduction && !(await introduce(entry, modeId, request.options))) return;
    const loaded = await loading;
    const mode = modeOf(entry.game, modeId);
    const options = loaded.module.prepareOptions?.(modeId, request.options) ?? request.options;
    const seed = daily ? dailySeed(entry.game.id, daily) : (request.seed ?? Math.floor(Math.random() * (MAX_SEED + 1)));
    const assisted = (request.seed !== undefined && !mode.fixed) || mode.assisted?.(options) === true;
    const recording = newRecording(entry.game, modeId, options, seed);
    const entered = await enter(loaded, recording, newIdentity(request), assisted, request);
    if (abandons) void store('abandonRun', { runId: abandons });
    entered.saver.start();
    entered.open();
  });
}

function requestOf({ game, mode, options }: Recording, second: Player | null): RunRequest {
  const entry = entryOf(game);
  const { assisted, defaults } = modeOf(entry.game, mode);
  // New game after a position from a file or an editor is an ordinary game, not that position again.
  return { entry, mode, options: assisted?.(options) ? defaults : options, second };
}

/** Plays on from the end of a recording, as a new assisted run. */
export function playFrom(recording: Recording): Promise<void> {
  return alone(async () => {
    const request = requestOf(recording, null);
    const entered = await enter(await loadGame(request.entry), recording, newIdentity(request), true, request);
    entered.saver.start();
    entered.resume();
  });
}

export function resumeRun(runId: string, as: 'paused' | 'playing'): Promise<void> {
  return alone(async () => {
    // This may be the very run that is open, which must have had its last word first.
    session.peek()?.pause();
    const lease = crypto.randomUUID();
    const stored = orReport(await ask('resumeRun', { runId, lease }));
    if (!stored) return refreshProgress();
    const { player, second, daily, assisted } = stored.summary;
    const request = { ...requestOf(stored.recording, second), daily: daily ?? undefined };
    const run = { runId, lease, player, second, daily };
    const entered = await enter(await loadGame(request.entry), stored.recording, run, assisted, request);
    if (as === 'playing' && dialogs.peek().length === 0) entered.resume();
  });
}

export function confirmNewGame(): Promise<boolean> {
  return confirm({ title: t('new-game.title'), text: t('new-game.text'), yes: t('action.newGame') });
}
