import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '#core/run/game.ts';
import { type Backup, listBackups } from './backups.ts';
import { Connection, isDiskTrouble, NewerError, prepared } from './connection.ts';
import { DATABASE_FILE, JOURNAL_FILE } from './data-folder.ts';
import { errorCode } from './files.ts';
import { readEntry, restartJournal } from './journal.ts';
import { type Entry, type Row, readJournal } from './journal-file.ts';
import { deletePlayer, selectedPlayerId, selectPlayer } from './players.ts';
import { recountTotals } from './results.ts';
import { LEASE_AFTER_DAMAGE, replaceLeases } from './runs.ts';

/** The two header bytes that say whether a file uses a write-ahead log, which one in memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;
/** Tables that the journal does not hold, and that cannot be counted from it. */
const OTHER_TABLES = ['saves', 'carriedFiles', 'judgedMedals'];

export interface Rebuilt {
  /** The journal was sound, so no player, setting or result is missing. */
  whole: boolean;
  backup: Backup | undefined;
}

/** Undefined if `read` fails, as it may anywhere in a damaged database. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof NewerError || errorCode(error) === 'SQLITE_FULL') throw error;
    return undefined;
  }
}

/** The rows that come before any damage. */
function readable(source: Connection, sql: string): Row[] {
  const rows: Row[] = [];
  attempt(() => {
    for (const row of source.sqlite.prepare(sql).iterate()) rows.push(row as Row);
  });
  return rows;
}

function inMemory(path: string): Connection {
  return new Connection(readFileSync(path).fill(1, ...JOURNAL_MODE_BYTES));
}

function openOldDatabase(path: string): Connection | undefined {
  // SQLite would delete the log of an empty file.
  if (!statSync(path).size) return undefined;
  try {
    return prepared(new Connection(path, { readonly: true }), (db) => db.version());
  } catch (error) {
    // Even reading takes a -shm file, which a full or read-only disk refuses.
    if (!isDiskTrouble(error)) throw error;
    return prepared(inMemory(path), (db) => db.version());
  }
}

function openNewestGoodBackup(dataDir: string): { backup: Backup; db: Connection } | undefined {
  for (const backup of listBackups(dataDir, 'auto')) {
    const db = attempt(() => prepared(inMemory(backup.path), (copy) => copy.adoptBackup()));
    if (db) return { backup, db };
  }
  return undefined;
}

/** Fills a blank database. A row that is there already stays, and one that does not fit is left out. */
class Filler {
  readonly db: Connection;

  constructor(db: Connection) {
    this.db = db;
  }

  addRow(table: string, row: Row): boolean {
    const values = Object.keys(row).map((column) => `:${column}`);
    const sql = `INSERT OR IGNORE INTO ${table} (${Object.keys(row)}) VALUES (${values})`;
    return attempt(() => this.db.run(sql, row)) === 1;
  }

  addEntry({ kind, row }: Entry): void {
    if (!row) return;
    const { batches, medals, ...columns } = row;
    if (!this.addRow(kind, columns) || kind !== 'runs') return;
    const { db } = this;
    db.run('INSERT INTO inputs SELECT ?, value ->> 0, unhex(value ->> 1) FROM json_each(?)', row.number, batches);
    db.run('INSERT OR IGNORE INTO medals SELECT :player, :game, value, :number FROM json_each(:medals)', row);
  }

  addDatabase(source: Connection, { unfinishedOnly }: { unfinishedOnly: boolean }): void {
    const { db } = this;
    if (!unfinishedOnly) {
      for (const row of readable(source, 'SELECT id, name, folded FROM players')) this.addRow('players', row);
      for (const row of readable(source, 'SELECT * FROM settings')) this.addRow('settings', row);
    }
    for (const { id, state } of readable(source, 'SELECT id, state FROM runs ORDER BY number DESC')) {
      if ((unfinishedOnly && state === 'finished') || db.get('SELECT 1 FROM runs WHERE id = ?', id)) continue;
      attempt(() => this.addEntry(readEntry(source, 'runs', [String(id)])));
    }
    for (const table of OTHER_TABLES) {
      for (const row of readable(source, `SELECT * FROM ${table}`)) this.addRow(table, row);
    }
    if (selectedPlayerId(db) === null) selectPlayer(db, attempt(() => selectedPlayerId(source)) ?? 0);
  }
}

/**
 * The one way to recover: fills a blank database from the journal, then with what can still be read of the old
 * database, then from the newest good backup. It changes none of the three.
 */
export function rebuild(db: Connection, dataDir: string, games: readonly Game[]): Rebuilt {
  const journal = attempt(() => readJournal(join(dataDir, JOURNAL_FILE)));
  const entries = journal?.entries ?? [];
  const whole = journal?.id !== undefined && journal.soundBytes === journal.bytes;
  const old = attempt(() => openOldDatabase(join(dataDir, DATABASE_FILE)));
  const newest = attempt(() => openNewestGoodBackup(dataDir));
  try {
    db.migrate();
    db.transaction(() => {
      const filler = new Filler(db);
      // Players come before the runs that refer to them.
      for (const entry of entries) if (entry.kind !== 'runs') filler.addEntry(entry);
      for (const entry of entries) if (entry.kind === 'runs') filler.addEntry(entry);
      if (old) filler.addDatabase(old, { unfinishedOnly: false });
      // A result that only the backup has was taken away by a restore.
      if (newest) filler.addDatabase(newest.db, { unfinishedOnly: whole });

      recountTotals(db, games);
      for (const { kind, key, row } of entries) {
        if (kind === 'settings' && !row) db.run('DELETE FROM settings WHERE owner = ? AND key = ?', ...key);
      }
      for (const { id } of db.all<{ id: number }>('SELECT id FROM players WHERE folded IS NULL')) deletePlayer(db, id);
      replaceLeases(db, LEASE_AFTER_DAMAGE);
      restartJournal(db);
      if (whole || old || newest) db.restamp();
    });
  } finally {
    old?.close();
    newest?.db.close();
  }
  return { whole, backup: newest?.backup };
}
