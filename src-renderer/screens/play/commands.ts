import { playCue } from '#audio/cues.ts';
import { refuse } from '#core/result.ts';
import { ask, outbox, savingStopped } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { Command } from '#runtime/people.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { dayOf } from '../daily/days.ts';
import { showOpened } from '../opening.ts';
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
  const begun = session.view.recording.inputs.length > 0 || (session.traits.realTime && session.view.tick > 0);
  await interrupt(session, async () => {
    if (!begun || (await confirmNewGame())) await playAgain(session, request);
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

async function load(session: Session): Promise<void> {
  await interrupt(session, async () => {
    const opened = await ask('loadGame', { playerId: session.saver.run.player.id, game: session.view.entry.game.id });
    if (!opened.ok) return report(opened.problem);
    await showOpened(opened.value);
    // A run that could not be taken up has been reported, and the interrupted one is still here.
    if (!session.view.closed) return;
    playCue('saved');
    if (opened.value.kind === 'run')
      toast(t('file.loaded', { name: session.view.entry.game.saveFormat?.fileName ?? '' }));
  });
}

export function carryOut(command: Command, session: Session, request: RunRequest): Promise<void> {
  if (command === 'newGame') return newGame(session, request);
  if (command === 'restart') return playAgain(session, request, true);
  return command === 'save' ? save(session) : load(session);
}
