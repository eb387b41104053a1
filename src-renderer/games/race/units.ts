import { TICKS_PER_SECOND } from '../../../src-core/run/game.ts';
import { formatNumber } from '../../engine/format.ts';
import { t } from './text.ts';

export function kmPerHour(metresPerSecond: number): number {
  return Math.round(metresPerSecond * 3.6);
}

export function formatMetres(metres: number): string {
  return t('unit.metres', { value: formatNumber(Math.max(0, Math.floor(metres))) });
}

/** Seconds behind (+) or ahead (−), with the same point as the clock's. */
export function formatGap(ticks: number): string {
  return `${ticks > 0 ? '+' : ticks < 0 ? '−' : '±'}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)}`;
}
