import { type FileContent, type OpenedFile, REPLAY_EXTENSION } from '#core/host-api.ts';
import { entries } from '#games/registry.ts';
import { ask } from '#host/host.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { closeDialogs } from '#widgets/dialogs.tsx';
import { dayOf } from './daily/days.ts';
import { entryOf } from './entries.ts';
import { pickFile } from './files.ts';
import { championOf, namesOf } from './play/cast.ts';
import { resumeRun } from './play/runs.ts';
import { player } from './players/current.ts';
import { orReport } from './problems.ts';
import { go, replace, route, session, type Watched } from './routes.ts';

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
    names: namesOf(recording, summary.player, summary.second),
  });
}

export async function showOpened(opened: OpenedFile): Promise<void> {
  closeDialogs();
  if (opened.kind === 'run') await resumeRun(opened.runId, 'playing');
  else if (opened.kind === 'replay') await watch(opened);
  else {
    const loaded = await loadGame(entryOf(opened.game));
    const tool = loaded.module.tools?.find(({ opensDocuments }) => opensDocuments);
    if (!tool) throw new Error(`${opened.game} has no tool for documents`);
    const from = route.peek();
    const setup = from.name === 'tool' && from.loaded.entry === loaded.entry ? from.setup : undefined;
    (from.name === 'tool' ? replace : go)({ name: 'tool', loaded, tool, setup, document: opened });
  }
}

export async function openFile(file: FileContent): Promise<void> {
  const playerId = player.peek()?.id;
  if (playerId === undefined) return;
  session.peek()?.pause();
  const opened = orReport(await ask('openFile', { playerId, file }));
  if (opened) await showOpened(opened);
}

/** Asks for one game's files, or for any that the arcade opens. */
export async function chooseFile(entry?: GameEntry): Promise<void> {
  const saves = (entry ? [entry] : entries).flatMap(({ game }) => game.saveFormat?.extensions ?? []);
  const file = await pickFile(entry ? saves : [REPLAY_EXTENSION, ...saves]);
  if (file) await openFile(file);
}
