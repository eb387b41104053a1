import { playCue } from '#audio/cues.ts';
import { refuse } from '#core/result.ts';
import { ask, outbox, savingStopped } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { Command } from '#runtime/people.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { dayOf } from '../daily/days.ts';
import { loadSave } from '../opening.ts';
import { report, wordProblem } from '../problems.ts';
import { confirmNewGame, type RunRequest, startRun } from './runs.ts';
import type { Session } from './session.ts';

/** Holds the game for a dialog, and lets it go on afterwards if it was being played and is still there. */
async function interrupt<Answer>(session: Session, dialog: () => Promise<Answer>): Promise<Answer> {
  const wasPlaying = !session.view.paused;
  session.pause();
  const answer = await dialog();
  if (wasPlaying) session.resume();
  return answer;
}

/** The same challenge or ghost again; a seed that was only chosen holds for a restart alone. */
export function playAgain(session: Session, request: RunRequest, keepSeed = false): Promise<void> {
  const seed = keepSeed || request.rival ? request.seed : undefined;
  const abandons = session.match.isOver ? undefined : session.saver.run.runId;
  // Past midnight, the challenge to play again is the new day's.
  const daily = request.daily && dayOf(new Date());
  return startRun({ ...request, seed, daily, abandons, skipIntroduction: true });
}

async function newGame(session: Session, request: RunRequest): Promise<void> {
  await interrupt(session, async () => {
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
    await interrupt(session, () => report(saved.problem));
  } else {
    const question = { title: t('action.save'), text: wordProblem(saved.problem), yes: t('replace') };
    if (await interrupt(session, () => confirm(question))) await save(session, true);
  }
}

export function carryOut(command: Command, session: Session, request: RunRequest): Promise<void> {
  if (command === 'newGame') return newGame(session, request);
  if (command === 'restart') return playAgain(session, request, true);
  return command === 'save' ? save(session) : interrupt(session, () => loadSave(request.entry));
}
