import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { at } from '#core/at.ts';
import { playingSeconds } from '#core/games/lines/data-dat.ts';
import { ballsOn } from '#core/games/lines/field.ts';
import { starsOf } from '#core/games/lines/game.ts';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import { movesLeft } from '#core/games/lines/rules.ts';
import { type FieldState, isDuel } from '#core/games/lines/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatClock, formatNumber, formatTime } from '#i18n/format.ts';
import { Stars } from '#widgets/awards.tsx';
import { GameLayout, Panel, Stat } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import type { LinesModel, LinesView } from '../model/model.ts';
import type { ShownField } from '../model/playout.ts';
import { scoreToBeat } from '../model/verdict.ts';
import { ballName } from '../model/words.ts';
import { t } from '../text.ts';
import { SOUNDS } from '../view/sounds.ts';
import { currentLook } from '../view/style.ts';
import { DuelHud } from './duel-hud.tsx';
import { Marble } from './marble.tsx';
import { NextBalls } from './next-balls.tsx';
import { ScoreColumn } from './score-column.tsx';

const LAST_SECONDS = 10;

type Props = { view: LinesView; state: FieldState };

/** Plays a sound when `value` changes to something true during play. */
function useCue(view: LinesView, value: unknown, sound: keyof typeof SOUNDS): void {
  const last = useRef(value);
  useEffect(() => {
    if (value && value !== last.current && !view.paused) view.sound.play(SOUNDS[sound]);
    last.current = value;
  }, [view, value, sound]);
}

function Clock({ view, state }: Props) {
  const { limitTicks } = state.rules;
  const seconds = Math.ceil(((limitTicks ?? Number.POSITIVE_INFINITY) - view.tick) / TICKS_PER_SECOND);
  const closing = seconds <= LAST_SECONDS;
  useCue(view, closing && seconds, 'second');
  if (limitTicks === undefined)
    return <Stat label={t('time')}>{formatClock(playingSeconds(state, view.tick) * TICKS_PER_SECOND)}</Stat>;
  return (
    <Stat label={t('time-left')} tone={closing ? 'bad' : 'accent'}>
      {formatTime(seconds * TICKS_PER_SECOND)}
    </Stat>
  );
}

/** The tray between two sides, under a status bar that holds `children` and the clock. */
function TrayLayout({
  view,
  state,
  children,
  ...sides
}: Props & Record<'left' | 'right' | 'children', ComponentChildren>) {
  const bar = (
    <Panel row class="lines-status">
      {children}
      <Clock view={view} state={state} />
    </Panel>
  );
  return (
    <GameLayout
      view={view}
      aspect={1}
      class={currentLook().largeDigits ? 'lines large' : 'lines'}
      top={bar}
      {...sides}
    />
  );
}

function ScoredHud({ view, state, shown: { score, announced } }: Props & { shown: ShownField }) {
  view.follow();
  const record = scoreToBeat(view, state);
  const ahead = score > record;
  useCue(view, ahead, 'crowned');
  const standing = (own: number) => ({ score: own, share: own / Math.max(score, record) });
  const champion = view.champion?.score ? view.champion.name : undefined;
  return (
    <TrayLayout
      view={view}
      state={state}
      left={
        <ScoreColumn
          title={t(champion ? 'champion' : 'first-mark')}
          name={champion ?? t('no-champion')}
          metal="gold"
          crowned={!ahead}
          {...standing(record)}
        />
      }
      right={
        <ScoreColumn
          title={t(ahead ? 'new-champion' : 'pretender')}
          name={view.names[0]}
          metal="silver"
          crowned={ahead}
          {...standing(score)}
        />
      }
    >
      <Stat label={t('score')}>
        <span key={score} class="lines-score">
          {formatNumber(score)}
        </span>
      </Stat>
      <NextBalls balls={announced} />
    </TrayLayout>
  );
}

function PuzzleHud({ view, state, par, thinking }: Props & { par: number; thinking: boolean }) {
  const { options, status } = view;
  const number = options.puzzle ?? 1;
  // The next move is the soonest that can clear the field.
  const stars = state.ending === null ? starsOf({ ...state, moves: state.moves + 1 }) : (status.grade ?? 0);
  const colours = new Set(ballsOn(at(PUZZLES, number - 1)).map(({ colour }) => colour));
  const stock = [...colours]
    .sort()
    .map((colour) => ({ colour, count: state.cells.filter((held) => held === colour).length }));
  return (
    <TrayLayout
      view={view}
      state={state}
      left={
        <Panel title={t('puzzle-of', { number, count: PUZZLES.length })} class="lines-goal">
          <p>{t('goal', { count: par })}</p>
          <Stars grade={'assisted' in view && view.assisted ? 0 : stars} assistedGrade={stars} />
          <small>{t(thinking ? 'thinking' : 'spare-moves')}</small>
        </Panel>
      }
      right={
        <Panel title={t('balls-left')} class="lines-stock">
          {stock.map(({ colour, count }) => (
            <div
              key={colour}
              class={count ? 'row' : 'row gone'}
              role="img"
              aria-label={`${ballName(colour)}: ${count}`}
            >
              <strong>{count || <Icon name="check" />}</strong>
              {Array.from({ length: count || 1 }, (_, ball) => (
                <Marble key={ball} colour={colour} />
              ))}
            </div>
          ))}
        </Panel>
      }
    >
      <div class="lines-counts">
        <Stat label={t('moves')} tone={state.moves > par ? 'bad' : undefined}>
          {state.moves}
        </Stat>
        <Stat label={t('target')}>{par}</Stat>
      </div>
      <div class="lines-pips" role="img" aria-label={t('moves-left', { count: movesLeft(state) })}>
        {Array.from({ length: state.moves + movesLeft(state) }, (_, move) => (
          <i key={move} class={`${move < state.moves ? 'made' : ''} ${move >= par ? 'spare' : ''}`} />
        ))}
      </div>
    </TrayLayout>
  );
}

export function Hud({ view, model }: { view: LinesView; model: Readonly<LinesModel> }) {
  const { state } = view;
  if (isDuel(state)) return <DuelHud view={view} duel={state} model={model} />;
  const { par } = state.rules;
  if (par === undefined) return <ScoredHud view={view} state={state} shown={at(model.playout.fields, 0)} />;
  return <PuzzleHud view={view} state={state} par={par} thinking={model.seekingHint} />;
}
