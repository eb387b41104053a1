import type { Ghost } from '#core/games/race/ghost.ts';
import { medalTicks } from '#core/games/race/medal-times.ts';
import type { TrackId } from '#core/games/race/stages.ts';
import { checkpointTicks, type TrialState } from '#core/games/race/trial.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatGap, formatTime } from '#i18n/format.ts';
import { Medal } from '#widgets/awards.tsx';
import { Name, Stat } from '#widgets/hud.tsx';
import type { RaceView } from '../model/model.ts';
import { isLowOnTime, ticksLeft } from '../model/notices.ts';
import { t } from '../text.ts';
import { gradeName } from './medal-times.tsx';
import { formatMetres } from './units.ts';

const SPLIT_SHOWN_TICKS = 3 * TICKS_PER_SECOND;

interface Props {
  view: RaceView;
  state: TrialState;
  ghost: Ghost | undefined;
  reading: number;
}

/** The best medal that is still to be had. */
function NextMedal({ track, ticks }: { track: TrackId; ticks: number }) {
  const limits = medalTicks(track).filter((limit) => ticks <= limit);
  const limit = limits.at(-1);
  if (limit === undefined) return null;
  return (
    <div class="race-line">
      <Medal grade={limits.length} label={gradeName(limits.length)} />
      <strong>{formatTime(limit, 1)}</strong>
    </div>
  );
}

export function Clock({ view, state, ghost }: Props) {
  const { mode, options } = view;
  const endless = mode === 'endless';
  return (
    <div class="race-card">
      <Name>{view.names[0]}</Name>
      <Stat
        label={t(endless ? 'hud.time-left' : 'hud.time')}
        size="large"
        tone={isLowOnTime(state, state) ? 'bad' : undefined}
      >
        {endless ? formatTime(ticksLeft(state), 1) : formatTime(state.ticks, state.ending ? 2 : 1)}
      </Stat>
      <Stat label={t(endless ? 'hud.distance' : 'hud.allowed')} size="line">
        {endless ? formatMetres(state.distance) : formatTime(state.limitTicks)}
      </Stat>
      {options.track && <NextMedal track={options.track} ticks={state.ticks} />}
      {view.ghost && (endless || ghost?.finished) && (
        <div class="race-line race-ghost">
          <small>
            {t('hud.ghost')} <Name>{view.ghost.name}</Name>
          </small>
          <strong>{endless ? formatMetres(view.ghost.score) : formatTime(view.ghost.score, 2)}</strong>
        </div>
      )}
    </div>
  );
}

/** For a moment after each quarter or checkpoint, with the gap to the ghost. */
export function Split({ view, state, ghost }: Props) {
  const index = state.splits.length - 1;
  const [own, theirs] = [state.splits[index], ghost?.splits[index]];
  if (own === undefined || state.ending || state.ticks - own >= SPLIT_SHOWN_TICKS) return null;
  return (
    <p key={index} class="race-chip">
      {view.mode === 'endless'
        ? t('notice.checkpoint', { seconds: checkpointTicks(state.stage.index) / TICKS_PER_SECOND })
        : formatTime(own, 2)}
      {theirs !== undefined && <span class={own > theirs ? 'bad' : 'good'}>{formatGap(own - theirs)}</span>}
    </p>
  );
}
