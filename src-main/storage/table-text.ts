import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { NamedTable } from './records.ts';

export const HISCORES_FILE = 'hiscores.txt';

/** As m:ss.cc. */
export function formatTicks(ticks: number): string {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** The player's calendar day, as YYYY-MM-DD. */
export function localDay(date: Date): string {
  const twoDigits = (value: number) => String(value).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** A name ends its line, so that neither its width nor its direction of writing disturbs the columns. */
export function formatTables(tables: readonly NamedTable[]): string {
  if (tables.length === 0) return 'No results yet.\n';
  return tables
    .map(({ game, mode, variant, assisted, unit, entries }) => {
      const title = [`${game}:${mode}`, variant, assisted ? 'assisted' : ''].filter(Boolean).join(', ');
      const lines = entries.map(({ rank, score, date, player }) => {
        const result = unit === 'ticks' ? formatTicks(score) : String(score);
        return `${String(rank).padStart(3)}. ${result.padStart(10)}  ${localDay(new Date(date))}  ${player.name}\n`;
      });
      return `${title} (${unit === 'ticks' ? 'time' : unit})\n${lines.join('')}`;
    })
    .join('\n');
}
