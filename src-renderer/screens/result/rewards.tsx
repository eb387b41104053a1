import { useEffect } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import type { Finished } from '#core/host-api.ts';
import { modeOf } from '#core/run/game.ts';
import { formatNumber } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Confetti, Trophy } from '#widgets/awards.tsx';
import { pictureOf } from '../entries.ts';
import type { Session } from '../play/session.ts';
import { useAnswer } from '../use-answer.ts';

/** A result is shown again after its replay. */
let celebrated: Finished | undefined;

function NewLooks({ entry, playerId, gained }: { entry: GameEntry; playerId: number; gained: number }) {
  const won = useAnswer('progress', { playerId })?.medals.filter(({ game }) => game === entry.game.id) ?? [];
  const reached = entry.game.medals.filter(({ id }) => won.some(({ medal }) => medal === id)).length;
  const unlocked = entry.looks.filter(({ goals }) => goals > 0 && goals <= reached && goals > reached - gained);
  return (
    <>
      {unlocked.map(({ id }) => (
        <div key={id} class="row new-medal">
          <img src={pictureOf(entry, `look-${id}`)} alt="" />
          <div>
            <h3>{t('looks.new', { name: entry.t(`look.${id}`) })}</h3>
            <small>{t('looks.new.note')}</small>
          </div>
        </div>
      ))}
    </>
  );
}

/** What the host made of the run: its place, the rating, and the goals and looks that it earned. */
export function Rewards({ session, finished }: { session: Session; finished: Finished }) {
  const { entry, options } = session.view;
  const { rank, newMedals, summary } = finished;
  const mode = modeOf(entry.game, summary.mode);
  const statistics = useAnswer('statistics', { playerId: summary.player.id, game: entry.game.id });
  const rated = !summary.assisted && mode.seats?.(options)?.some(({ kind }) => kind === 'computer');
  const rating = rated ? statistics?.standings.find((each) => each.mode === mode.id)?.rating : undefined;
  const medals = entry.game.medals.filter(({ id }) => newMedals.includes(id));
  const isRecord = rank === 1 && !summary.assisted && mode.table?.order !== 'wins';
  const celebrates = isRecord || newMedals.length > 0;
  useEffect(() => {
    if (celebrated !== finished && celebrates) playCue('record');
    celebrated = finished;
  }, []);
  return (
    <>
      <div class="row result-tags">
        {rank !== null && <span class="tag lit">{t('result.rank', { rank })}</span>}
        {summary.assisted && session.isRanked && <span class="tag">{t('assisted')}</span>}
        {typeof rating === 'number' && <span class="tag">{`${t('statistics.rating')} ${formatNumber(rating)}`}</span>}
        {summary.daily && <span class="tag">{t(summary.retry ? 'daily.retry.tag' : 'daily')}</span>}
        {summary.flagged && <span class="tag bad">{t('flagged')}</span>}
      </div>
      {celebrates && <Confetti />}
      {medals.map(({ id, grade }) => (
        <div key={id} class="row new-medal">
          <Trophy grade={grade} label={t('result.medal')} />
          <div>
            <h3>{entry.t(`medal.${id}`)}</h3>
            <small>{entry.t(`medal.${id}.how`)}</small>
          </div>
        </div>
      ))}
      {medals.length > 0 && <NewLooks entry={entry} playerId={summary.player.id} gained={medals.length} />}
    </>
  );
}
