import { effect } from '@preact/signals';
import { playCue } from '#audio/cues.ts';
import type { Problem, Result } from '#core/result.ts';
import { entries } from '#games/registry.ts';
import { outbox } from '#host/host.ts';
import { REPLACED } from '#host/run-saver.ts';
import { formatMoment } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { tell } from '#widgets/dialogs.tsx';
import { session } from './routes.ts';

export function wordProblem({ code, details = {} }: Problem): string {
  const values = typeof details.date === 'string' ? { ...details, date: formatMoment(details.date) } : details;
  const translators = [t, ...entries.map((entry) => entry.t)];
  const wordings = translators.map((translator) => translator.find(`problem.${code}`, values));
  return wordings.find((text) => text !== undefined) ?? t('problem.unknown', { code });
}

export async function report(problem: Problem): Promise<void> {
  const replaced = REPLACED.includes(problem.code);
  playCue('refuse');
  await tell(t(replaced ? 'notice.title' : 'problem.title'), wordProblem(problem));
  // The players and settings in this window are those of the database that has gone.
  if (replaced) effect(() => void (session.value || outbox.settled().then(() => outbox.isEmpty && location.reload())));
}

/** The value, or undefined once the player is being told why there is none. */
export function orReport<Value>(result: Result<Value>): Value | undefined {
  if (result.ok) return result.value;
  void report(result.problem);
  return undefined;
}
