import { type Table, TICKS_PER_SECOND } from '#core/run/game.ts';
import { language } from './language.ts';
import { t } from './text.ts';

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With the language's separators. Formats are kept, since a HUD calls this on every frame. */
export function formatNumber(value: number, decimals = 0): string {
  const key = language.value + decimals;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(language.value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  numberFormats.set(key, format);
  return format.format(value);
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** h:mm:ss */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}

/** m:ss, with tenths or hundredths if asked. */
export function formatTime(ticks: number, decimals: 0 | 1 | 2 = 0): string {
  const hundredths = Math.floor((Math.max(0, ticks) * 100) / TICKS_PER_SECOND);
  const whole = `${Math.floor(hundredths / 6000)}:${twoDigits(Math.floor(hundredths / 100) % 60)}`;
  return decimals === 0 ? whole : `${whole}.${twoDigits(hundredths % 100).slice(0, decimals)}`;
}

/** Seconds behind (+) or ahead (−), with the same point as the clock's. */
export function formatGap(ticks: number): string {
  return `${ticks > 0 ? '+' : ticks < 0 ? '−' : '±'}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)}`;
}

export function formatScore(score: number, unit: Table['unit']): string {
  if (unit === 'ticks') return formatTime(score, 2);
  return unit === 'points' ? formatNumber(score) : t(`unit.${unit}`, { count: Math.floor(score) });
}

export function formatDate(date: string | Date, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(date).toLocaleString(language.value, options);
}

export function formatMoment(date: string): string {
  return formatDate(date, { dateStyle: 'medium', timeStyle: 'short' });
}
