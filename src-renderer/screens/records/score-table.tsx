import { TABLE_LENGTH } from '#core/host-api.ts';
import { modeOf } from '#core/run/game.ts';
import { formatDate, formatScore } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import { Name } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { entryOf } from '../entries.ts';
import { watchRun } from '../opening.ts';
import { useAnswer } from '../use-answer.ts';
import './records.css';

interface ScoreTableProps {
  game: string;
  mode: string;
  variant: string;
  assisted: boolean;
  /** The rank of the entry just made. */
  highlight?: number | null | undefined;
  /** Leaves out the places that nobody has taken. */
  takenOnly?: boolean;
}

const PLACES = Array.from({ length: TABLE_LENGTH }, (_, index) => index + 1);

/** An entry opens its replay. */
export function ScoreTable({ game, mode, variant, assisted, highlight, takenOnly }: ScoreTableProps) {
  const entries = useAnswer('table', { game, mode, variant, assisted });
  const places = takenOnly ? PLACES.slice(0, entries?.length ?? 0) : PLACES;
  if (places.length === 0) return null;
  const unit = modeOf(entryOf(game).game, mode).table?.unit ?? 'points';
  if (entries?.length === 0) {
    return (
      <p class="score-table vacant-table">
        <Icon name="trophy" />
        {t('records.empty')}
      </p>
    );
  }
  return (
    <ol class="score-table scrolls" aria-label={t(assisted ? 'records.assisted' : 'records')}>
      {places.map((rank) => {
        const entry = entries?.[rank - 1];
        if (!entry) return <li key={rank} class="vacant" aria-hidden="true" data-rank={rank} />;
        const isNew = rank === highlight;
        return (
          <li
            key={rank}
            aria-current={isNew || undefined}
            ref={(row) => void (isNew && row?.scrollIntoView({ block: 'nearest' }))}
          >
            <button type="button" title={t('watch')} onClick={() => watchRun(entry.runId)}>
              <span class={rank <= 3 ? `rank medal metal-${4 - rank}` : 'rank'}>{rank}</span>
              <Name>{entry.player.name}</Name>
              <strong>{formatScore(entry.score, unit)}</strong>
              <small>{formatDate(entry.date)}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
