import { useEffect, useMemo } from 'preact/hooks';
import { isOwnersScore } from '#core/match/seats.ts';
import { modeOf, ranks } from '#core/run/game.ts';
import { formatTime } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { Medal, Stars } from '#widgets/awards.tsx';
import { Button } from '#widgets/controls.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { dayOf } from '../daily/days.ts';
import { endingText, modeName, scoreText } from '../entries.ts';
import { friendPlay } from '../friends/current-friend.ts';
import { FriendStatus } from '../friends/friend-overlays.tsx';
import { remember } from '../launcher/choices.ts';
import { loadSave, watchRun } from '../opening.ts';
import { tableOf } from '../play/cast.ts';
import type { RunRequest } from '../play/runs.ts';
import { seriesGoesOn, standingOf } from '../play/series.ts';
import { HeadToHead, SeriesScore } from '../play/series-score.tsx';
import type { Session } from '../play/session.ts';
import { ScoreTable } from '../records/score-table.tsx';
import { RunTools } from '../replay/run-tools.tsx';
import { back, go, home } from '../routes.ts';
import { againStep, nextSteps } from './next-steps.ts';
import { outcomeOfRun } from './outcome.ts';
import { ResultPicture } from './result-picture.tsx';
import { Rewards } from './rewards.tsx';
import './result.css';

/** A hand still hammering the drop key or a pad's A must not dismiss the result unseen. */
const DEAF_MS = 700;

function Grade({ grade, asMedal, assisted }: { grade?: number; asMedal?: boolean; assisted: boolean }) {
  if (grade === undefined || (asMedal && (grade === 0 || assisted))) return null;
  if (asMedal) return <Medal grade={grade} label={t('medal.metal', { grade })} />;
  return assisted ? <Stars grade={0} assistedGrade={grade} /> : <Stars grade={grade} />;
}

function titleOf({ saver, view }: Session): string {
  const standing = standingOf(saver);
  const seat =
    standing?.side === undefined || standing.series.firstTo === 1 ? undefined : standing.sides[standing.side];
  return seat === undefined
    ? endingText(view.entry, view.status, view.names)
    : t('series.won', { name: view.names[seat] ?? '' });
}

function Summary({ session, assisted }: { session: Session; assisted: boolean }) {
  const { view, saver } = session;
  const { entry, status } = view;
  const mode = modeOf(entry.game, view.mode);
  const { ResultDetails } = view.loaded.module;
  const [finished, friend, series] = [session.finished.value, friendPlay.value, standingOf(saver)];
  const counts = ranks(mode, status);
  const seats = mode.seats?.(view.options);
  const isOwn = isOwnersScore(saver.run.friend, seats);
  const score = isOwn && counts ? scoreText(entry, mode.id, status.score) : undefined;
  return (
    <div class="column scrolls result-summary">
      <p class="dim">
        {entry.t('name')} · {modeName(entry, mode.id, tableOf(view.recording).variant)} · {formatTime(view.tick)}
      </p>
      {series && <SeriesScore standing={series} names={view.names} />}
      {score !== undefined && <strong class="result-score">{score}</strong>}
      {session.isRanked && !counts && <small>{t(status.score <= 0 ? 'result.no-score' : 'result.unranked')}</small>}
      {isOwn && <Grade grade={status.grade} asMedal={session.traits.gradesAreMedals} assisted={assisted} />}
      {finished && <Rewards session={session} finished={finished} />}
      {finished && seats && <HeadToHead game={entry.game.id} mode={mode.id} seats={seats} {...saver.run} />}
      {friend && <FriendStatus friend={friend} />}
      {ResultDetails && <ResultDetails view={view} />}
    </div>
  );
}

export function ResultDialog({ session, request }: { session: Session; request: RunRequest }) {
  const { view } = session;
  const { entry, mode, options, status, loaded } = view;
  const finished = session.finished.value;
  const assisted = finished?.summary.assisted ?? view.assisted;
  const outcome = useMemo(() => outcomeOfRun(view), []);
  const next = view.withFriend ? undefined : loaded.module.nextOptions?.(mode, options, status);
  const shownMs = useMemo(() => performance.now(), []);
  // The game's menu then opens on the next puzzle or track too.
  useEffect(() => {
    if (next !== undefined) remember({ ...request, options: next });
  }, []);
  const onKey = ({ code, isTrusted, repeat }: KeyboardEvent) => {
    const id = view.actions.find(({ keys }) => keys.includes(code))?.id;
    const hammered = code === 'Space' || (code === 'Enter' && (!isTrusted || (session.traits.realTime && id)));
    if (hammered) return performance.now() < shownMs + DEAF_MS;
    if (repeat || (id !== 'load' && id !== 'restart' && id !== 'newGame')) return false;
    void (id === 'load' ? loadSave(entry) : againStep(session, request).take());
    return true;
  };
  const run = { recording: view.recording, names: [...view.names], day: dayOf(new Date()) };
  return (
    <Dialog title={titleOf(session)} onBack={back} onKey={onKey} class={`result ${outcome.outcome ?? ''}`}>
      <Summary session={session} assisted={assisted} />
      <footer class="result-buttons">
        <div class="row result-steps">
          {nextSteps(session, request, outcome, next).map(({ label, icon, take }, index) => (
            <Button
              key={label}
              kind={index === 0 ? 'primary' : undefined}
              icon={icon}
              isDefault={index === 0}
              onClick={take}
            >
              {label}
            </Button>
          ))}
        </div>
        <div class="row result-ways">
          <Button kind="quiet" icon="eye" onClick={() => watchRun(session.saver.run.runId)}>
            {t('watch')}
          </Button>
          <RunTools second={request.second} loaded={loaded} run={run} />
          <span class="grow" />
          {view.actions.some(({ id }) => id === 'load') && (
            <Button kind="quiet" icon="folder" title={t('action.load')} onClick={() => loadSave(entry)} />
          )}
          <Button kind="quiet" icon="sliders" title={t('modes')} onClick={() => go({ name: 'game', entry })} />
          <Button kind="quiet" icon="home" title={t('launcher')} onClick={home} />
        </div>
      </footer>
      <div class="column result-side">
        <ResultPicture view={view} outcome={outcome} isLast={!seriesGoesOn(session.saver)} />
        {session.isRanked && finished && (
          <ScoreTable {...tableOf(view.recording)} assisted={assisted} highlight={finished.rank} takenOnly />
        )}
      </div>
    </Dialog>
  );
}
