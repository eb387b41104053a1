import { stringify } from 'csv-stringify/sync';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { NamedTable } from '../storage/records.ts';
import { type Run, summarize } from '../storage/runs.ts';
import { formatTables, formatTicks, localDay } from '../storage/table-text.ts';

const CSV_COLUMNS = ['id', 'game', 'mode', 'rank', 'player', 'score', 'date', 'variant', 'assisted'];

const asJson = (rows: unknown[]) => `${JSON.stringify(rows, null, 2)}\n`;

export function listScores(tables: readonly NamedTable[], format: { json?: boolean; csv?: boolean }): string {
  const rows = tables.flatMap(({ game, mode, variant, assisted, entries }) =>
    entries.map(({ runId, rank, player, score, date }) => ({
      ...{ id: runId, game, mode, rank, player: player.name, score, date },
      variant: variant || undefined,
      assisted: assisted || undefined,
    })),
  );
  if (format.json) return asJson(rows);
  if (!format.csv) return formatTables(tables);
  // A spreadsheet would run a name such as =1+1 unless it is escaped. Numbers stay numbers, minus sign and all.
  const number = (value: number) => ({ value: String(value), escape_formulas: false });
  return stringify(rows, { header: true, columns: CSV_COLUMNS, escape_formulas: true, cast: { number } });
}

export function listHistory(runs: readonly Run[], format: { json?: boolean }): string {
  const summaries = runs.map(summarize);
  if (format.json) {
    return asJson(
      summaries.map(({ id, game, mode, player, state, score, ticks }) => ({
        ...{ id, game, mode, player: player.name, state, score },
        seconds: Math.round((ticks / TICKS_PER_SECOND) * 1000) / 1000,
      })),
    );
  }
  if (runs.length === 0) return 'No runs yet.\n';
  return summaries
    .map(({ id, date, game, mode, state, score, ticks, player }) => {
      const what = [id, localDay(new Date(date)), `${game}:${mode}`.padEnd(20), state.padEnd(9)];
      return `${[...what, String(score).padStart(8), formatTicks(ticks).padStart(9), player.name].join('  ')}\n`;
    })
    .join('');
}
