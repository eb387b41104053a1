import { t } from '#i18n/text.ts';
import type { IconName } from '#widgets/icon.tsx';
import { modeName } from '../entries.ts';
import { isFamilyTurn } from '../family/cup.ts';
import { startFromMenu } from '../launcher/start.ts';
import { playAgain, playOn } from '../play/commands.ts';
import { type RunRequest, startRun } from '../play/runs.ts';
import { seriesGoesOn, standingOf } from '../play/series.ts';
import type { Session } from '../play/session.ts';
import { back, go, home, playsFromTool } from '../routes.ts';
import { nextRung, rivalRequest } from '../trophies/goals.ts';
import type { Outcome } from './outcome.ts';

export interface Step {
  label: string;
  icon: IconName;
  take(): unknown;
}

/** The same again: the next game of a series, a rematch, or a new run. */
export function againStep(session: Session, request: RunRequest): Step {
  const series = standingOf(session.saver);
  if (session.shared?.runner.leftAlone) return { label: t('exit-to-launcher'), icon: 'home', take: home };
  if (series) {
    return {
      label: t(series.decided ? 'series.rematch' : 'series.next'),
      icon: 'again',
      take: () => playOn(session, series),
    };
  }
  const { entry, mode, names } = session.view;
  // A day's challenge is the same each time.
  const fresh = session.saver.run.daily ? undefined : entry.t.find(`mode.${mode}.again`);
  const label = fresh ?? t(names.length > 1 ? 'action.newGame' : 'result.again');
  return { label, icon: 'again', take: () => playAgain(session, request, session.traits.quickRestart) };
}

/** What the result offers, the default first. `nextOptions` are those of the next puzzle or track. */
export function nextSteps(session: Session, request: RunRequest, outcome: Outcome, nextOptions: unknown): Step[] {
  const { entry, mode } = session.view;
  const again = againStep(session, request);
  if (isFamilyTurn(session.saver.run.runId)) {
    return [{ label: t('family.standings'), icon: 'trophy', take: () => go({ name: 'family' }) }];
  }
  if (playsFromTool.value) return [{ label: entry.t('tool.return'), icon: 'left', take: back }, again];
  if (seriesGoesOn(session.saver)) return [again];
  const { beatenRung, readyToPlay, lesson } = outcome;
  const due = readyToPlay ? nextRung(entry) : beatenRung + 1;
  const rung = readyToPlay || beatenRung >= 0 ? entry.game.ladder[due] : undefined;
  if (rung) {
    const label = t('ladder.play', { name: t(`rival.${rung.rival}`) });
    return [{ label, icon: 'next', take: () => startFromMenu(rivalRequest(entry, due, request)) }, again];
  }
  if (nextOptions !== undefined) {
    const take = () => startRun({ entry, mode, options: nextOptions, second: request.second });
    return [{ label: t('result.next'), icon: 'next', take }, again];
  }
  if (!lesson || outcome.outcome !== 'lost') return [again];
  const learn = () => startFromMenu({ entry, ...lesson, second: null });
  return [again, { label: entry.t.find('result.lesson') ?? modeName(entry, lesson.mode), icon: 'bulb', take: learn }];
}
