import { deflateSync, inflateSync } from 'node:zlib';
import type { StampedInput } from '#core/run/recording.ts';
import type { Connection } from './connection.ts';

const MAX_BATCH_BYTES = 256 * 1024 * 1024;

interface Batch {
  first: number;
  batch: Buffer;
}

/** Undefined if the batch is damaged, which its checksum shows. */
function unpack({ batch }: Batch): StampedInput[] | undefined {
  try {
    const inputs: unknown = JSON.parse(inflateSync(batch, { maxOutputLength: MAX_BATCH_BYTES }).toString());
    return Array.isArray(inputs) ? inputs : undefined;
  } catch {
    return undefined;
  }
}

function writeBatch(db: Connection, run: number, first: number, inputs: readonly StampedInput[]): void {
  db.run('INSERT OR REPLACE INTO inputs VALUES (?, ?, ?)', run, first, deflateSync(JSON.stringify(inputs)));
}

/** Undefined if any are damaged or missing. */
export function readInputs(db: Connection, run: { number: number; inputCount: number }): StampedInput[] | undefined {
  const inputs: StampedInput[] = [];
  for (const row of db.all<Batch>('SELECT first, batch FROM inputs WHERE run = ? ORDER BY first', run.number)) {
    const batch = unpack(row);
    if (!batch || row.first !== inputs.length) return undefined;
    for (const input of batch) inputs.push(input);
  }
  return inputs.length === run.inputCount ? inputs : undefined;
}

/** Keeps a run's first `keep` inputs and adds `added`. Plain appending touches no earlier batch. */
export function replaceInputs(
  db: Connection,
  run: { number: number; inputCount: number },
  keep: number,
  added: readonly StampedInput[],
): void {
  if (keep < run.inputCount) {
    db.run('DELETE FROM inputs WHERE run = ? AND first >= ?', run.number, keep);
    const last = db.get<Batch>('SELECT first, batch FROM inputs WHERE run = ? ORDER BY first DESC', run.number);
    const inputs = last && unpack(last);
    if (inputs) writeBatch(db, run.number, last.first, inputs.slice(0, keep - last.first));
  }
  if (added.length > 0) writeBatch(db, run.number, keep, added);
  db.run('UPDATE runs SET inputCount = ? WHERE number = ?', keep + added.length, run.number);
}

/** For a run that has ended: one batch packs far smaller than one for each second of play. */
export function compactInputs(db: Connection, run: { number: number; inputCount: number }): void {
  const inputs = readInputs(db, run);
  if (inputs) replaceInputs(db, run, 0, inputs);
}
