import { medalTicks } from '#core/games/race/medal-times.ts';
import type { TrackId } from '#core/games/race/stages.ts';
import { formatTime } from '#i18n/format.ts';
import { Medal } from '#widgets/awards.tsx';
import { t } from '../text.ts';

const GRADES = ['bronze', 'silver', 'gold'] as const;

export function gradeName(grade: number): string {
  return t(`grade.${GRADES[grade - 1] ?? 'none'}`);
}

/** Gold first. With `ticks`, the medals that such a time misses are shown empty. */
export function MedalTimes({ track, ticks = 0 }: { track: TrackId; ticks?: number }) {
  const rows = medalTicks(track).map((limit, index) => (
    <span key={limit} class={ticks > limit ? 'dim' : undefined}>
      <Medal grade={index + 1} won={ticks <= limit} label={gradeName(index + 1)} />
      {formatTime(limit, 1)}
    </span>
  ));
  return <div class="race-medals">{rows.reverse()}</div>;
}
