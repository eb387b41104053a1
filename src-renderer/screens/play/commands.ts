import { playCue } from '#audio/cues.ts';
import { refuse } from '#core/result.ts';
import { ask, outbox, savingStopped } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { Command } from '#runtime/people.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { dayOf } from '../daily/days.ts';
import { friendPlay } from '../friends/current-friend.ts';
import { loadSave } from '../opening.ts';
import { report, wordProblem } from '../problems.ts';
import { beginGame, confirmNewGame, type RunRequest, resumeRun, startRun } from './runs.ts';
import { nextSaver, type Standing } from './series.ts';
import type { Session } from './session.ts';

/** The next game of a series, which is already waiting, or else a rematch. */
export function playOn({ saver }: Session, standing: Standing): Promise<void> {
  const next = nextSaver(saver, standing);
  return standing.decided ? beginGame(next) : resumeRun(next.run.runId, 'playing');
}

/** The same challenge or ghost again; a seed that was only chosen holds for a restart alone. */
export function playAgain(session: Session, request: RunRequest, keepSeed = false): Promise<void> {
  const seed = keepSeed || request.rival ? request.seed : undefined;
  const abandons = session.match.isOver ? undefined : session.saver.run.runId;
  // Past midnight, the challenge to play again is the new day's.
  const daily = request.daily && dayOf(new Date());
  return startRun({ ...request, seed, daily, abandons, onStart: abandons ? request.onStart : undefined });
}

async function newGame(session: Session, request: RunRequest): Promise<void> {
  await session.interrupt(async () => {
    if (!session.saver.moved || (await confirmNewGame())) await playAgain(session, request);
  });
}

async function save(session: Session, overwrite = false): Promise<void> {
  await outbox.settled();
  // The host writes the file from its own copy of the run, which is then out of date.
  const stopped = savingStopped.peek();
  const saved = stopped ? refuse(stopped) : await ask('saveGame', { runId: session.saver.run.runId, overwrite });
  if (saved.ok) {
    playCue('saved');
    toast(t('file.saved', { name: saved.value.fileName }));
  } else if (saved.problem.code !== 'save-holds-other-game') {
    await session.interrupt(() => report(saved.problem));
  } else {
    const question = { title: t('action.save'), text: wordProblem(saved.problem), yes: t('replace') };
    if (await session.interrupt(() => confirm(question))) await save(session, true);
  }
}

export async function carryOut(command: Command, session: Session, request: RunRequest): Promise<void> {
  if (command === 'undo') return friendPlay.peek()?.askToUndo();
  if (command === 'newGame') return newGame(session, request);
  if (command === 'restart') return playAgain(session, request, true);
  return command === 'save' ? save(session) : session.interrupt(() => loadSave(request.entry));
}
