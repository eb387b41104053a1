import { effect } from '@preact/signals';
import { playCue } from '#audio/cues.ts';
import type { Problem, Result } from '#core/result.ts';
import { entries } from '#games/registry.ts';
import { notices, outbox } from '#host/host.ts';
import { formatMoment } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { tell } from '#widgets/dialogs.tsx';
import { session } from './routes.ts';

const BOTH_COPIES_LOST = ['database-restored', 'database-reset'];

export function wordProblem({ code, details = {} }: Problem): string {
  const values = typeof details.date === 'string' ? { ...details, date: formatMoment(details.date) } : details;
  const translators = [t, ...entries.map((entry) => entry.t)];
  const wordings = translators.map((translator) => translator.find(`problem.${code}`, values));
  return wordings.find((text) => text !== undefined) ?? t('problem.unknown', { code });
}

export async function report(problem: Problem): Promise<void> {
  playCue('refuse');
  await tell(t('problem.title'), wordProblem(problem));
}

async function tellOfDamage(notice: Problem): Promise<void> {
  session.peek()?.pause();
  await tell(t('notice.title'), wordProblem(notice));
  if (!BOTH_COPIES_LOST.includes(notice.code)) return;
  // This window may show players and settings that the database no longer has.
  effect(() => void (session.value || outbox.settled().then(() => outbox.isEmpty && location.reload())));
}

notices.subscribe(([first, ...rest]) => {
  if (!first) return;
  notices.value = rest;
  void tellOfDamage(first);
});

/** The value, or undefined once the player is being told why there is none. */
export function orReport<Value>(result: Result<Value>): Value | undefined {
  if (result.ok) return result.value;
  void report(result.problem);
  return undefined;
}
