import { useMemo } from 'preact/hooks';
import { at } from '#core/at.ts';
import type { Moment } from '#core/games/tetris/review/moments.ts';
import { VISIBLE_ROWS } from '#core/games/tetris/stack.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp } from '#graphics/easing.ts';
import { formatNumber } from '#i18n/format.ts';
import { t } from '../../text.ts';

/** Speed is the mean over this many pieces. */
const PACE_PIECES = 8;
const MOST_ATTACK = 6;

interface Lane {
  name: 'height' | 'pace' | 'attack' | 'faults';
  values: number[];
  /** An SVG path, with a unit for each piece across and 1 for the lane's height. */
  path: string;
}

function paceAt(moments: readonly Moment[], index: number): number {
  const count = Math.min(PACE_PIECES, index + 1);
  const ticks = at(moments, index).tick - (moments[index - count]?.tick ?? 0);
  return (count * TICKS_PER_SECOND) / Math.max(1, ticks);
}

function area(values: readonly number[], most: number): string {
  const points = values.map((value, x) => `${x + 0.5} ${1 - clamp(value / most)}`);
  return `M0.5 1L${points.join('L')}V1`;
}

function bars(values: readonly number[], most: number): string {
  return values.map((value, x) => (value > 0 ? `M${x + 0.5} 1V${1 - clamp(value / most)}` : '')).join('');
}

function lanesOf(moments: readonly Moment[], isOriginal: boolean): Lane[] {
  const heights = moments.map(({ height }) => height);
  const paces = moments.map((_, index) => paceAt(moments, index));
  const attacks = moments.map(({ attack }) => attack);
  const faults = moments.map(({ fault }) => Number(fault));
  const lanes: Lane[] = [
    { name: 'height', values: heights, path: area(heights, VISIBLE_ROWS) },
    { name: 'pace', values: paces, path: area(paces, 1.1 * paces.reduce((a, b) => Math.max(a, b))) },
    { name: 'attack', values: attacks, path: bars(attacks, MOST_ATTACK) },
    { name: 'faults', values: faults, path: bars(faults, 1) },
  ];
  return isOriginal ? lanes.slice(0, 2) : lanes;
}

function readingOf({ name, values }: Lane, index: number): string {
  if (name === 'height' || name === 'pace') return formatNumber(at(values, index), name === 'pace' ? 2 : 0);
  return formatNumber(values.slice(0, index + 1).reduce((sum, value) => sum + value));
}

interface TimelineProps {
  moments: readonly Moment[];
  isOriginal: boolean;
  /** The indices of the worst placements. */
  worst: readonly number[];
  index: number;
  onChange(index: number): void;
}

/** The run piece by piece, to be stepped through or dragged along. Attack and faults are read as totals so far. */
export function Timeline({ moments, isOriginal, worst, index, onChange }: TimelineProps) {
  const lanes = useMemo(() => lanesOf(moments, isOriginal), [moments]);
  const last = moments.length - 1;
  const place = (of: number) => ({ left: `${(100 * (of + 0.5)) / moments.length}%` });
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    onChange(clamp(Math.floor(((event.clientX - box.left) / box.width) * moments.length), 0, last));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (!step) return;
    event.preventDefault();
    onChange(clamp(index + step * (event.shiftKey ? 10 : 1), 0, last));
  };
  return (
    <div class="panel tetris-timeline" style={{ '--lanes': isOriginal ? '1fr 1fr' : '5fr 4fr 3.4fr 3.4fr' }}>
      <div class="tetris-lanes">
        {lanes.map((lane) => (
          <div key={lane.name} class={`tetris-lane-${lane.name}`}>
            <small>{t(`figure.${lane.name}`)}</small>
            <strong>{readingOf(lane, index)}</strong>
          </div>
        ))}
      </div>
      <div
        class="tetris-lanes"
        role="slider"
        tabIndex={0}
        aria-label={t('review.timeline')}
        aria-valuenow={index + 1}
        aria-valuemin={1}
        aria-valuemax={moments.length}
        onPointerDown={drag}
        onPointerMove={drag}
        onKeyDown={onKeyDown}
      >
        {lanes.map(({ name, path }) => (
          <svg
            key={name}
            class={`tetris-lane-${name}`}
            viewBox={`0 0 ${moments.length} 1`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d={path} />
          </svg>
        ))}
        {worst.map((each, rank) => (
          <b key={each} style={place(each)}>
            {rank + 1}
          </b>
        ))}
        <i style={place(index)} />
      </div>
    </div>
  );
}
