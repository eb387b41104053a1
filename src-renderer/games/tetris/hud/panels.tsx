import { at } from '#core/at.ts';
import type { FinesseKey } from '#core/games/tetris/finesse.ts';
import { GOAL_ROWS, ROWS_PER_LEVEL, ULTRA_TICKS } from '#core/games/tetris/pace.ts';
import { ORIGINAL_POINTS } from '#core/games/tetris/scoring.ts';
import type { Well } from '#core/games/tetris/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatNumber, formatTime } from '#i18n/format.ts';
import { Meter, Name, Panel, Stat } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { Model } from '../model/model.ts';
import { progressOf, rivalTicks, ticksBehind } from '../model/progress.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { type FigureId, figure, gapText } from './figures.ts';

const LAST_TICKS = 10 * TICKS_PER_SECOND;

interface FiguresProps {
  view: TetrisView;
  ids: readonly FigureId[];
  well?: Well;
  size?: 'large';
}

export function Figures({ view: { state }, ids, well = state.wells[0], size }: FiguresProps) {
  return (
    <>
      {ids.map((id) => {
        const { label, value } = figure(id, state, well);
        return (
          <Stat key={id} label={label} size={size} tone={size === 'large' ? 'accent' : undefined}>
            <span data-figure={id}>{value}</span>
          </Stat>
        );
      })}
    </>
  );
}

/** What the mode is played for. */
export function GoalPanel({ view }: { view: TetrisView }) {
  const { state } = view;
  const [well] = state.wells;
  const goal = GOAL_ROWS[state.mode];
  const byTime = state.mode === 'sprint' || state.mode === 'dig';
  const left = ULTRA_TICKS - state.ticks;
  return (
    <Panel>
      {byTime ? (
        <Stat label={t('figure.time')} size="large" tone="accent">
          {formatTime(state.ticks, 2)}
        </Stat>
      ) : (
        <Figures view={view} ids={['score']} size="large" />
      )}
      {state.mode === 'ultra' && (
        <Stat label={t('figure.time-left')} size="large" tone={left <= LAST_TICKS ? 'bad' : undefined}>
          {formatTime(left, 1)}
        </Stat>
      )}
      {state.mode === 'marathon' && <Figures view={view} ids={['level']} />}
      {goal ? (
        <>
          <Stat
            label={t(state.mode === 'dig' ? 'figure.garbage-left' : 'figure.rows-left')}
            size={byTime ? 'large' : undefined}
          >
            <span data-figure="left">{goal - well.goalTicks.length}</span>
          </Stat>
          <Meter label={t('figure.rows')} share={progressOf(state, well)} />
        </>
      ) : (
        <Figures view={view} ids={['rows']} />
      )}
    </Panel>
  );
}

/** The Original's score, and the way to its next level. */
export function LevelPanel({ view }: { view: TetrisView }) {
  const { state } = view;
  const [well] = state.wells;
  const toGo = t('figure.to-next-level', { rows: ROWS_PER_LEVEL - (well.tally.rows % ROWS_PER_LEVEL) });
  return (
    <Panel>
      <Figures view={view} ids={['score']} size="large" />
      <div class="tetris-pair">
        <Figures view={view} ids={['level', 'rows']} />
      </div>
      <Meter label={t('figure.level')} share={progressOf(state, well)} />
      <small>{toGo}</small>
    </Panel>
  );
}

export function RecordPanel({ view }: { view: TetrisView }) {
  const { champion, ghost, state } = view;
  if (ghost) {
    const behind = ticksBehind(state.wells[0].goalTicks, rivalTicks(view) ?? [], state.ticks);
    return (
      <Panel>
        <Stat label={t('figure.against-best')} tone={behind === undefined ? undefined : behind > 0 ? 'bad' : 'good'}>
          <span data-figure="gap">{behind === undefined ? '—' : gapText(behind)}</span>
        </Stat>
        <div class="row tetris-holder">
          <Name>{ghost.name}</Name>
          <span>{formatTime(ghost.score, 2)}</span>
        </div>
      </Panel>
    );
  }
  if (!champion) return null;
  const byTime = state.mode === 'sprint' || state.mode === 'dig';
  return (
    <Panel>
      <Stat label={t('figure.record')}>{byTime ? formatTime(champion.score, 2) : formatNumber(champion.score)}</Stat>
      <div class="row tetris-holder">
        <Name>{champion.name}</Name>
      </div>
    </Panel>
  );
}

/** How often each number of rows went at once; in the Original, with what that scores. */
export function ClearsPanel({ view: { state } }: { view: TetrisView }) {
  return (
    <Panel title={t('figure.clears')} class="tetris-clears">
      {state.wells[0].tally.clears.map((count, index) => (
        <div key={index} class={count > 0 ? 'row' : 'row dim'}>
          <i class="tetris-rows" style={{ '--rows': index + 1 }} />
          <span class="grow">{t('call.rows', { rows: index + 1 })}</span>
          {state.mode === 'original' && <small>{formatNumber(at(ORIGINAL_POINTS, index + 1))}</small>}
          <strong>{count}</strong>
        </div>
      ))}
    </Panel>
  );
}

function KeySteps({ view, keys }: { view: TetrisView; keys: readonly (FinesseKey | 'hold' | 'drop')[] }) {
  return (
    <ol class="tetris-steps">
      {keys.map((key, index) => (
        <li key={index} class="row">
          <ActionKey view={view} action={key.replace('far-', '')} />
          {t(`step.${key}`)}
        </li>
      ))}
    </ol>
  );
}

/** Practice: the drill's shortest keys, or a word on the bot's suggestion. */
export function CoachPanel({ view, hint }: { view: TetrisView; hint: Model['hint'] }) {
  const { lesson } = view.state.wells[0];
  if (lesson) {
    return (
      <Panel title={t('coach.shortest')} active>
        <KeySteps view={view} keys={[...lesson.keys, 'drop']} />
        <small>{t('coach.used', { used: lesson.used, needed: lesson.keys.length })}</small>
      </Panel>
    );
  }
  if (hint) {
    return (
      <Panel title={t('coach.suggests')} active>
        {hint.hold && <KeySteps view={view} keys={['hold']} />}
        <span>{t(`coach.${hint.spin === 'none' ? 'place' : 'spin'}${hint.hold ? '-after-hold' : ''}`)}</span>
      </Panel>
    );
  }
  return view.state.drill ? (
    <Panel title={t('option.drill')}>
      <small>{t('coach.drill')}</small>
    </Panel>
  ) : null;
}
