import * as v from 'valibot';
import { at } from '#core/at.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { DRILL_IDS } from './catalogue.ts';

/** Clean solutions in a row after which an opener's guide has faded away. */
export const TIMES_TO_LEARN = 3;
/** A missed drill comes back once this many tries of others have passed. */
const RETURNS_AFTER = 2;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** A player's past in each drill that they have tried. */
export const drillRecordsSchema = v.record(
  v.string(),
  v.object({
    tries: count,
    solved: count,
    /** Whether each of the last few tries was solved, the latest first. */
    recent: v.array(v.boolean()),
    /** The number of its latest try among the tries of all drills. */
    lastTry: count,
  }),
);

export type DrillRecords = v.InferOutput<typeof drillRecordsSchema>;

function totalTries(records: DrillRecords): number {
  return Object.values(records).reduce((sum, { tries }) => sum + tries, 0);
}

/** A try is a miss until it is solved, so that restarting or quitting hides none. */
export function withTry(records: DrillRecords, id: string): DrillRecords {
  const { tries = 0, solved = 0, recent = [] } = records[id] ?? {};
  const lastTry = totalTries(records) + 1;
  return {
    ...records,
    [id]: { tries: tries + 1, solved, recent: [false, ...recent].slice(0, TIMES_TO_LEARN), lastTry },
  };
}

export function withSolution(records: DrillRecords, id: string): DrillRecords {
  const record = records[id];
  if (!record || record.recent[0]) return records;
  return { ...records, [id]: { ...record, solved: record.solved + 1, recent: record.recent.with(0, true) } };
}

/** From 0 to 1, or undefined before the first try. */
export function successRate(records: DrillRecords, id: string): number | undefined {
  const record = records[id];
  return record && record.solved / record.tries;
}

/** Clean solutions since the last miss, up to `TIMES_TO_LEARN`. */
export function streakOf(records: DrillRecords, id: string): number {
  return [...(records[id]?.recent ?? []), false].indexOf(false);
}

/** Solving it straight after a miss is not enough: it must be solved once more when it returns. */
export function isOwed(records: DrillRecords, id: string): boolean {
  return records[id]?.recent.slice(0, 2).includes(false) ?? false;
}

/** A missed drill whose time has come; or else the next that is new; or else the one that waited longest. */
export function nextDrill(records: DrillRecords, current: string): string {
  const index = DRILL_IDS.indexOf(current);
  const others = [...DRILL_IDS.slice(index + 1), ...DRILL_IDS.slice(0, index)];
  const lastTry = (id: string) => records[id]?.lastTry ?? 0;
  const byWait = others.toSorted((a, b) => lastTry(a) - lastTry(b));
  const due = byWait.find((id) => isOwed(records, id) && totalTries(records) - lastTry(id) >= RETURNS_AFTER);
  return due ?? at(byWait, 0);
}
