import { useEffect, useState } from 'preact/hooks';
import type { CallValue } from '#core/host-api.ts';
import { entries } from '#games/registry.ts';
import { formatDate } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Page } from '#widgets/layer.tsx';
import { accented, entryOf, modeName, pictureOf, scoreText } from '../entries.ts';
import { watchRun } from '../opening.ts';
import { resumeRun, startRun } from '../play/runs.ts';
import { currentPlayer, progress, refreshProgress } from '../players/current.ts';
import { back } from '../routes.ts';
import { useAnswer } from '../use-answer.ts';
import { addMonths, dateOf, dayOf, streakOf, weeksAround } from './days.ts';
import './daily.css';

type Played = CallValue<'dailies'>;

function Calendar({
  day,
  today,
  played,
  onPick,
}: {
  day: string;
  today: string;
  played: Played;
  onPick(day: string): void;
}) {
  const month = day.slice(0, 7);
  const days = weeksAround(day);
  return (
    <section class="panel calendar">
      <header class="row">
        <Button kind="quiet" icon="previous" title={t('daily.earlier')} onClick={() => onPick(addMonths(day, -1))} />
        <h2>{formatDate(dateOf(day), { month: 'long', year: 'numeric' })}</h2>
        <Button
          kind="quiet"
          icon="next"
          title={t('daily.later')}
          disabled={today.startsWith(month)}
          onClick={() => onPick(today.startsWith(addMonths(day, 1).slice(0, 7)) ? today : addMonths(day, 1))}
        />
      </header>
      <div class="days">
        {days.slice(0, 7).map((each) => (
          <span key={each} class="caption">
            {formatDate(dateOf(each), { weekday: 'short' })}
          </span>
        ))}
        {days.map((each) =>
          each.startsWith(month) ? (
            <button
              key={each}
              type="button"
              disabled={each > today}
              aria-pressed={each === day}
              aria-current={each === today ? 'date' : undefined}
              onClick={() => onPick(each)}
            >
              {dateOf(each).getDate()}
              <span class="dots">
                {played
                  .filter((run) => run.day === each)
                  .map(({ game }) => (
                    <i key={game} style={accented(entryOf(game))} role="img" aria-label={entryOf(game).t('name')} />
                  ))}
              </span>
            </button>
          ) : (
            <span key={each} />
          ),
        )}
      </div>
    </section>
  );
}

function Challenge({
  entry,
  day,
  isToday,
  played,
}: {
  entry: GameEntry;
  day: string;
  isToday: boolean;
  played: Played;
}) {
  const { id, daily } = entry.game;
  if (!daily) return null;
  const result = played.find((run) => run.day === day && run.game === id);
  const waiting = progress.value.waiting.find((run) => run.game === id && run.daily === day);
  const score =
    typeof result?.score === 'number' ? scoreText(entry, daily.mode, result.score) : result && t('daily.played');
  const play = () =>
    waiting ? resumeRun(waiting.id, 'playing') : startRun({ entry, ...daily, second: null, daily: dayOf(new Date()) });
  return (
    <li class="panel across challenge" style={accented(entry)} data-game={id}>
      <img src={pictureOf(entry, 'card')} alt="" />
      <div class="grow">
        <h3>{entry.t('name')}</h3>
        <small>{modeName(entry, daily.mode)}</small>
        <strong class={result ? 'accent' : 'dim'}>{score ?? t('daily.not-played')}</strong>
      </div>
      {result && <Button kind="quiet" icon="eye" title={t('watch')} onClick={() => watchRun(result.runId)} />}
      {(isToday || waiting) && (
        <Button kind={result && !waiting ? undefined : 'primary'} icon="play" autofocus onClick={play}>
          {t(waiting ? 'continue' : result ? 'result.again' : 'play')}
        </Button>
      )}
    </li>
  );
}

/** It looks at the calendar every second, since a timer set for midnight would be late after the machine has slept. */
function useToday(): string {
  const [today, setToday] = useState(dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function Daily() {
  const today = useToday();
  const [day, setDay] = useState(today);
  useEffect(() => setDay(today), [today]);
  const played = useAnswer('dailies', { playerId: currentPlayer().id }) ?? [];
  useEffect(() => void refreshProgress(), []);
  const streak = (
    <span class="row streak">
      <Icon name="flame" filled />
      {t('daily.streak', {
        count: streakOf(new Set(played.filter(({ onTime }) => onTime).map((run) => run.day)), today),
      })}
    </span>
  );
  return (
    <Page title={t('daily')} onBack={back} actions={streak}>
      <div class="daily">
        <section class="column">
          <h2>{formatDate(dateOf(day), { dateStyle: 'full' })}</h2>
          <ul class="column grow">
            {entries.map((entry) => (
              <Challenge key={entry.game.id} entry={entry} day={day} isToday={day === today} played={played} />
            ))}
          </ul>
          <small>{t('daily.note')}</small>
        </section>
        <Calendar day={day} today={today} played={played} onPick={setDay} />
      </div>
    </Page>
  );
}
