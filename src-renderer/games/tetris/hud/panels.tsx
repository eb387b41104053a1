import { at } from '#core/at.ts';
import { isScoredByTime } from '#core/games/tetris/game.ts';
import { ROWS_PER_LEVEL } from '#core/games/tetris/rules.ts';
import { ORIGINAL_POINTS } from '#core/games/tetris/scoring.ts';
import type { Well } from '#core/games/tetris/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatNumber, formatTime } from '#i18n/format.ts';
import { Meter, Name, Panel, Stat } from '#widgets/hud.tsx';
import { progressOf, rivalTicks, ticksBehind } from '../model/progress.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { type FigureId, figure, gapText } from './figures.ts';

const LAST_TICKS = 10 * TICKS_PER_SECOND;

interface FiguresProps {
  view: TetrisView;
  ids: readonly FigureId[];
  well?: Well;
  /** The last is what the mode is played for. */
  main?: boolean;
}

export function Figures({ view: { state }, ids, well = state.wells[0], main }: FiguresProps) {
  return (
    <>
      {ids.map((id) => {
        const { label, value } = figure(id, state, well);
        const isRunningOut = id === 'timeLeft' && state.rules.limitTicks - state.ticks <= LAST_TICKS;
        const tone = isRunningOut ? 'bad' : main && id === ids.at(-1) ? 'accent' : undefined;
        return (
          <Stat key={id} label={label} {...(main && { size: 'large' })} tone={tone}>
            <span data-figure={id}>{value}</span>
          </Stat>
        );
      })}
    </>
  );
}

/** The Original's score, and the way to its next level. */
export function LevelPanel({ view }: { view: TetrisView }) {
  const { state } = view;
  const [well] = state.wells;
  const toGo = t('figure.to-next-level', { rows: ROWS_PER_LEVEL - (well.tally.rows % ROWS_PER_LEVEL) });
  return (
    <Panel>
      <Figures view={view} ids={['score']} main />
      <div class="tetris-pair">
        <Figures view={view} ids={['level', 'rows']} />
      </div>
      <Meter label={t('figure.level')} share={progressOf(state, well)} />
      <small>{toGo}</small>
    </Panel>
  );
}

/** The run that is being raced, or else the top of the table. */
export function Record({ view }: { view: TetrisView }) {
  const { champion, ghost, state } = view;
  if (ghost) {
    const behind = ticksBehind(state.wells[0].goalTicks, rivalTicks(view) ?? [], state.ticks);
    return (
      <>
        <Stat label={t('figure.against-best')} tone={behind === undefined ? undefined : behind > 0 ? 'bad' : 'good'}>
          <span data-figure="gap">{behind === undefined ? '—' : gapText(behind)}</span>
        </Stat>
        <div class="row tetris-holder">
          <Name>{ghost.name}</Name>
          <span>{formatTime(ghost.score, 2)}</span>
        </div>
      </>
    );
  }
  if (!champion) return null;
  return (
    <>
      <Stat label={t('figure.record')}>
        {isScoredByTime(state.mode) ? formatTime(champion.score, 2) : formatNumber(champion.score)}
      </Stat>
      <div class="row tetris-holder">
        <Name>{champion.name}</Name>
      </div>
    </>
  );
}

/** The Original: how often each number of rows went at once, with what that scores. */
export function ClearsPanel({ view: { state } }: { view: TetrisView }) {
  return (
    <Panel title={t('figure.clears')} class="tetris-clears">
      {state.wells[0].tally.clears.map((count, index) => (
        <div key={index} class={count > 0 ? 'row' : 'row dim'}>
          <i class="tetris-rows" style={{ '--rows': index + 1 }} />
          <span class="grow">{t('call.rows', { rows: index + 1 })}</span>
          <small>{formatNumber(at(ORIGINAL_POINTS, index + 1))}</small>
          <strong>{count}</strong>
        </div>
      ))}
    </Panel>
  );
}
