// The journal is a second copy of the players, their settings and every finished run. A write commits to the database
// first and is appended to the journal next, so a journal that knows more than its database is a sign of damage.
import { randomUUID } from 'node:crypto';
import { type Connection, DamageError } from './connection.ts';
import {
  appendToJournal,
  type Entry,
  type Journal,
  journalLength,
  type Row,
  readJournal,
  writeJournal,
} from './journal-file.ts';

/** Replaced entries may take this much room, or half of the file, before it is written afresh. */
const TOLERATED_WASTE_BYTES = 1024 * 1024;

const KINDS = {
  players: { keys: 'SELECT id FROM players', row: 'SELECT id, name, folded FROM players WHERE id = ?' },
  settings: { keys: 'SELECT owner, key FROM settings', row: 'SELECT * FROM settings WHERE owner = ? AND key = ?' },
  runs: {
    keys: `SELECT id FROM runs WHERE state = 'finished' ORDER BY number`,
    row: `SELECT *,
      (SELECT json_group_array(json_array(first, hex(batch)) ORDER BY first) FROM inputs WHERE run = number) AS batches,
      (SELECT json_group_array(medal ORDER BY medal) FROM medals
       WHERE (medals.player, medals.game, run) = (runs.player, runs.game, number)) AS medals
      FROM runs WHERE id = ?`,
  },
};

interface Mark {
  id: string | null;
  bytes: number;
}

function readMark(db: Connection): Mark {
  const mark = db.get<Mark>('SELECT id, bytes FROM journalMark');
  if (!mark) throw new DamageError('The mark of the journal is missing');
  return mark;
}

/** A run's row comes with its inputs and the medals that it earned, as JSON. */
export function readEntry(db: Connection, kind: Entry['kind'], key: Entry['key']): Entry {
  return { kind, key, row: db.get<Row>(KINDS[kind].row, ...key) ?? null };
}

function* allEntries(db: Connection): Generator<Entry> {
  for (const kind of ['players', 'settings', 'runs'] as const) {
    for (const key of db.all<Entry['key']>(KINDS[kind].keys)) yield readEntry(db, kind, Object.values(key));
  }
}

/** Call it in the transaction that changes a player, a setting or a finished run. */
export function noteChange(db: Connection, kind: Entry['kind'], ...key: Entry['key']): void {
  db.run('INSERT OR IGNORE INTO unjournalled VALUES (?, ?)', kind, JSON.stringify(key));
}

/** Has the whole journal written afresh from the database, so that nothing else remains in it. */
export function restartJournal(db: Connection): void {
  db.run('UPDATE journalMark SET id = ?, bytes = 0', randomUUID());
}

/**
 * Brings the journal up to date with what has been committed. After `rewritten` the caller must make a checkpoint:
 * otherwise a lost log could leave a database that still asks for a rewrite, which would wipe out later results.
 */
export function updateJournal(db: Connection, path: string): 'appended' | 'rewritten' | undefined {
  if (readMark(db).bytes > 0 && !db.get('SELECT 1 FROM unjournalled')) return undefined;
  return db.transaction(() => {
    const { id, bytes } = readMark(db);
    if (bytes === 0) writeJournal(path, id ?? '', allEntries(db));
    // Another process has been at the file since the last check. The changes stay noted for the next write.
    else if (journalLength(path) !== bytes) throw new DamageError('The journal has changed');
    else {
      const changed = db.all<{ kind: Entry['kind']; key: string }>('SELECT kind, key FROM unjournalled');
      appendToJournal(
        path,
        changed.map(({ kind, key }) => readEntry(db, kind, JSON.parse(key))),
      );
    }
    db.run('DELETE FROM unjournalled');
    db.run('UPDATE journalMark SET bytes = ?', journalLength(path));
    return bytes === 0 ? 'rewritten' : 'appended';
  });
}

/** Only the entry's own columns count, so a migration can add others. */
function holds(db: Connection, { kind, key, row }: Entry): boolean {
  const stored = readEntry(db, kind, key).row;
  if (!row || !stored) return row === stored;
  return Object.entries(row).every(([column, value]) => stored[column] === value);
}

function isWasteful({ entries, bytes }: Journal): boolean {
  const inUse = entries.reduce((sum, { start, end }) => sum + end - start, 0);
  return bytes - inUse > Math.max(inUse, TOLERATED_WASTE_BYTES);
}

/** The quick check: it is as long as the database last left it. */
export function isJournalInStep(db: Connection, path: string): boolean {
  const { bytes } = readMark(db);
  return bytes > 0 && journalLength(path) === bytes;
}

/**
 * Compares a database with its journal, inside a transaction. Throws if the database lacks anything. Returns false if
 * it is the journal that is damaged; `updateJournal` then replaces it.
 */
export function compareWithJournal(db: Connection, path: string): boolean {
  const mark = readMark(db);
  const journal = readJournal(path);
  const isAwaitingRestart = mark.id !== null && mark.bytes === 0 && journal.id !== mark.id;
  if (isAwaitingRestart) return true;

  const isDamaged = journal.id === undefined || (journal.id === mark.id && journal.soundBytes < mark.bytes);
  for (const entry of isDamaged ? [] : journal.entries) {
    const { kind, key, start } = entry;
    const isOutdated =
      start < mark.bytes && db.get('SELECT 1 FROM unjournalled WHERE kind = ? AND key = ?', kind, JSON.stringify(key));
    if (!isOutdated && !holds(db, entry)) throw new DamageError(`It differs from the journal in ${kind} ${key}`);
  }
  if (isDamaged || journal.id !== mark.id || journal.bytes !== mark.bytes || isWasteful(journal)) restartJournal(db);
  return !isDamaged || mark.id === null;
}
