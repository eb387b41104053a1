import { playCue } from '#audio/cues.ts';
import { type FileContent, type OpenedFile, REPLAY_EXTENSION } from '#core/host-api.ts';
import { entries } from '#games/registry.ts';
import { ask } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { closeDialogs, waitFor } from '#widgets/dialogs.tsx';
import { dayOf } from './daily/days.ts';
import { entryOf } from './entries.ts';
import { pickFile } from './files.ts';
import { championOf, namesOf } from './play/cast.ts';
import { resumeRun } from './play/runs.ts';
import { currentPlayer, player } from './players/current.ts';
import { orReport, report } from './problems.ts';
import { go, replace, route, session, type Watched } from './routes.ts';

/** In base64. A file this long takes about a second to open. */
const LONG_FILE = 12 * 2 ** 20;

async function watch(watched: Watched): Promise<void> {
  const { recording } = watched;
  const [loaded, champion] = await Promise.all([loadGame(entryOf(recording.game)), championOf(recording)]);
  go({ name: 'replay', loaded, watched: { ...watched, champion } });
}

export async function watchRun(runId: string): Promise<void> {
  const run = orReport(await ask('readRun', { runId }));
  if (!run) return;
  const { summary, recording } = run;
  await watch({
    recording,
    runId,
    day: dayOf(new Date(summary.date)),
    waiting: summary.state === 'suspended',
    score: summary.score,
    names: namesOf(recording, summary),
    second: summary.second?.id === player.peek()?.id ? summary.player : summary.second,
    withFriend: summary.friend !== null,
  });
}

export async function showOpened(opened: OpenedFile): Promise<void> {
  closeDialogs();
  if (opened.kind === 'run') {
    await resumeRun(opened.runId, 'playing');
    if (opened.savedBy) toast(t('file.loaded.other', { name: opened.savedBy }));
  } else if (opened.kind === 'replay') await watch(opened);
  else {
    const loaded = await loadGame(entryOf(opened.game));
    const tool = loaded.module.tools?.find(({ opensDocuments }) => opensDocuments);
    if (!tool) throw new Error(`${opened.game} has no tool for documents`);
    const from = route.peek();
    const setup = from.name === 'tool' && from.loaded.entry === loaded.entry ? from.setup : undefined;
    (from.name === 'tool' ? replace : go)({ name: 'tool', loaded, tool, setup, document: opened });
  }
}

/** Opens the current player's save, or a file that was put in the data folder by hand. */
export async function loadSave({ game }: GameEntry): Promise<void> {
  const from = route.peek();
  const opened = await ask('loadGame', { playerId: currentPlayer().id, game: game.id });
  if (!opened.ok) return report(opened.problem);
  await showOpened(opened.value);
  // If the screen is the same, the run could not be continued, and the player has been told.
  if (route.peek() === from) return;
  playCue('saved');
  if (opened.value.kind === 'run' && !opened.value.savedBy)
    toast(t('file.loaded', { name: game.saveFormat?.fileName ?? '' }));
}

export async function openFile(file: FileContent): Promise<void> {
  const playerId = player.peek()?.id;
  if (playerId === undefined) return;
  session.peek()?.pause();
  const open = () => ask('openFile', { playerId, file });
  const openAndPreview = async () => {
    const answer = await open();
    // The first preview is as slow again, and the library would stand still for it.
    if (answer.ok && answer.value.kind === 'document') await ask('previewImport', { playerId });
    return answer;
  };
  const answer = await (file.base64.length < LONG_FILE ? open() : waitFor(file.name, openAndPreview));
  const opened = answer && orReport(answer);
  if (opened) await showOpened(opened);
}

/** Asks for one game's files, or for any that the arcade opens. */
export async function chooseFile(entry?: GameEntry): Promise<void> {
  const saves = (entry ? [entry] : entries).flatMap(({ game }) => game.saveFormat?.extensions ?? []);
  const file = await pickFile(entry ? saves : [REPLAY_EXTENSION, ...saves]);
  if (file) await openFile(file);
}
