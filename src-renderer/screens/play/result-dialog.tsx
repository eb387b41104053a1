import { useEffect, useMemo } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import type { Finished } from '#core/host-api.ts';
import { modeOf, ranks } from '#core/run/game.ts';
import { formatClock, formatNumber } from '#i18n/format.ts';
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
import { ScoreTable } from '../records/score-table.tsx';
import { RunTools } from '../replay/run-tools.tsx';
import { back, go, home, playsFromTool } from '../routes.ts';
import { useAnswer } from '../use-answer.ts';
import { tableOf } from './cast.ts';
import { playAgain, playOn } from './commands.ts';
import { type RunRequest, startRun } from './runs.ts';
import { standingOf } from './series.ts';
import { HeadToHead, SeriesScore } from './series-score.tsx';
import type { Session } from './session.ts';

/** A hand still hammering the drop key or a pad's A must not dismiss the result unseen. */
const DEAF_MS = 700;

function Grade({ grade, asMedal, assisted }: { grade?: number; asMedal?: boolean; assisted: boolean }) {
  if (grade === undefined || (asMedal && (grade === 0 || assisted))) return null;
  if (asMedal) return <Medal grade={grade} label={t('medal.metal', { grade })} />;
  return assisted ? <Stars grade={0} assistedGrade={grade} /> : <Stars grade={grade} />;
}

/** A result is shown again after its replay. */
let celebrated: Finished | undefined;

function Standing({ session, finished }: { session: Session; finished: Finished }) {
  const { game, t: tGame } = session.view.entry;
  const { rank, newMedals, summary } = finished;
  const statistics = useAnswer('statistics', { playerId: summary.player.id, game: game.id });
  const rated =
    !summary.assisted &&
    modeOf(game, summary.mode)
      .seats?.(session.view.options)
      ?.some(({ kind }) => kind === 'computer');
  const rating = rated ? statistics?.standings.find(({ mode }) => mode === summary.mode)?.rating : undefined;
  useEffect(() => {
    if (celebrated !== finished && (rank === 1 || newMedals.length > 0)) playCue('record');
    celebrated = finished;
  }, []);
  return (
    <>
      <div class="row">
        {rank !== null && <span class="tag lit">{t('result.rank', { rank })}</span>}
        {summary.assisted && session.isRanked && <span class="tag">{t('assisted')}</span>}
        {typeof rating === 'number' && <span class="tag">{`${t('statistics.rating')} ${formatNumber(rating)}`}</span>}
        {summary.daily && <span class="tag">{t(summary.retry ? 'daily.retry.tag' : 'daily')}</span>}
        {summary.flagged && <span class="tag bad">{t('flagged')}</span>}
      </div>
      {game.medals.map(
        ({ id }, index) =>
          newMedals.includes(id) && (
            <div key={id} class="row new-medal">
              <Medal grade={index + 1} label={t('result.medal')} />
              <div>
                <h3>{tGame(`medal.${id}`)}</h3>
                <small>{tGame(`medal.${id}.how`)}</small>
              </div>
            </div>
          ),
      )}
    </>
  );
}

export function ResultDialog({ session, request }: { session: Session; request: RunRequest }) {
  const { entry, mode, options, status, names, loaded } = session.view;
  const { ResultDetails, nextOptions } = loaded.module;
  const finished = session.finished.value;
  const table = tableOf(session.view.recording);
  const assisted = finished?.summary.assisted ?? session.view.assisted;
  const counts = ranks(modeOf(entry.game, mode), status);
  const score = counts ? scoreText(entry, mode, status.score) : undefined;
  const next = nextOptions?.(mode, options, status);
  // The game's menu then opens on the next puzzle or track too.
  useEffect(() => {
    if (next !== undefined) remember({ ...request, options: next });
  }, []);
  const series = standingOf(session.saver);
  const seats = modeOf(entry.game, mode).seats?.(options);
  const friend = friendPlay.value;
  const again = () => (series ? playOn(session, series) : playAgain(session, request, session.traits.quickRestart));
  const againLabel = series
    ? series.decided
      ? 'series.rematch'
      : 'series.next'
    : names.length > 1
      ? 'action.newGame'
      : 'result.again';
  const matchWinner =
    series?.side === undefined || series.series.firstTo === 1 ? undefined : names[series.sides[series.side] ?? 0];
  const againIsFirst = next === undefined && !playsFromTool.value;
  const shownMs = useMemo(() => performance.now(), []);
  const onKey = ({ code, isTrusted, repeat }: KeyboardEvent) => {
    const id = session.view.actions.find(({ keys }) => keys.includes(code))?.id;
    const hammered = code === 'Space' || (code === 'Enter' && (!isTrusted || (session.traits.realTime && id)));
    if (hammered) return performance.now() < shownMs + DEAF_MS;
    if (!repeat && id === 'load') {
      void loadSave(entry);
      return true;
    }
    if (repeat || (id !== 'restart' && id !== 'newGame')) return false;
    void again();
    return true;
  };
  return (
    <Dialog
      title={matchWinner === undefined ? endingText(entry, status, names) : t('series.won', { name: matchWinner })}
      onBack={back}
      onKey={onKey}
      class={session.isRanked ? 'result with-table' : 'result'}
    >
      <div class="column scrolls result-summary">
        <p class="dim">
          {entry.t('name')} · {modeName(entry, mode, table.variant)} · {formatClock(session.view.tick)}
        </p>
        {series && <SeriesScore standing={series} names={names} />}
        {score !== undefined && <strong class="result-score">{score}</strong>}
        {session.isRanked && !counts && <small>{t(status.score <= 0 ? 'result.no-score' : 'result.unranked')}</small>}
        <Grade grade={status.grade} asMedal={session.traits.gradesAreMedals} assisted={assisted} />
        {finished && <Standing session={session} finished={finished} />}
        {finished && seats && <HeadToHead game={entry.game.id} mode={mode} seats={seats} {...session.saver.run} />}
        {friend && <FriendStatus friend={friend} />}
        {ResultDetails && <ResultDetails view={session.view} />}
      </div>
      <footer class="result-buttons">
        {playsFromTool.value && (
          <Button kind="primary" icon="left" isDefault onClick={back}>
            {entry.t('tool.return')}
          </Button>
        )}
        {next !== undefined && (
          <Button
            kind="primary"
            icon="next"
            isDefault
            onClick={() => startRun({ entry, mode, options: next, second: request.second, skipIntroduction: true })}
          >
            {t('result.next')}
          </Button>
        )}
        <Button kind={againIsFirst ? 'primary' : undefined} icon="again" isDefault={againIsFirst} onClick={again}>
          {t(againLabel)}
        </Button>
        <Button icon="eye" onClick={() => watchRun(session.saver.run.runId)}>
          {t('watch')}
        </Button>
        {entry.game.saveFormat && !friend && !session.traits.without?.includes('load') && (
          <Button kind="quiet" icon="folder" onClick={() => loadSave(entry)}>
            {t('action.load')}
          </Button>
        )}
        <RunTools
          second={request.second}
          loaded={loaded}
          run={{ recording: session.view.recording, names: [...names], day: dayOf(new Date()) }}
        />
        <Button kind="quiet" icon="sliders" onClick={() => go({ name: 'game', entry })}>
          {t('modes')}
        </Button>
        <Button kind="quiet" icon="home" onClick={home}>
          {t('launcher')}
        </Button>
      </footer>
      {session.isRanked && (
        <ScoreTable {...table} assisted={assisted} highlight={finished?.rank} revision={finished ? 1 : 0} />
      )}
    </Dialog>
  );
}
