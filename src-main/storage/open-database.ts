import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { isBackedUp, listBackups } from './backups.ts';
import { Connection, DamageError, prepared } from './connection.ts';
import { DATABASE_FILE, JOURNAL_FILE, makePrivateFolder } from './data-folder.ts';
import { fileNameTime, renameFile, temporaryName } from './files.ts';
import { compareWithJournal, isJournalInStep, updateJournal } from './journal.ts';
import { MIGRATIONS } from './migrations.ts';
import { rebuild } from './rebuild.ts';

/** Some thousands of runs. Checking more would slow the start, so it is done only when there is a reason. */
const CHECKED_AT_START_BYTES = 8 * 1024 * 1024;

export interface OpenOptions {
  /** Check everything, however large the database is. */
  suspect: boolean;
  onJournalReplaced(): void;
}

/** Opens a database that is in step with its journal. Throws if it is damaged or newer, or if the disk refuses. */
export function openDatabase(dataDir: string, { suspect, onJournalReplaced }: OpenOptions): Connection {
  makePrivateFolder(dataDir);
  const path = join(dataDir, DATABASE_FILE);
  const journal = join(dataDir, JOURNAL_FILE);
  // Before the size is read: another instance's first start makes the database first, and then these.
  const hadData = existsSync(journal) || listBackups(dataDir, 'auto').length > 0;
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  // Before SQLite sees it, which would make the file and delete its log.
  if (size === 0 && hadData) throw new DamageError('The database is missing');
  return prepared(new Connection(path), (db) => {
    const version = db.version();
    if (version === 0 && hadData) throw new DamageError('The database is blank');
    const checkAll =
      suspect ||
      size <= CHECKED_AT_START_BYTES ||
      version < MIGRATIONS.length ||
      !isBackedUp(db, dataDir) ||
      !isJournalInStep(db, journal);
    if (checkAll) db.checkIntegrity();
    db.sqlite.pragma('journal_mode = WAL');
    db.sqlite.pragma('synchronous = FULL');
    db.sqlite.pragma('fullfsync = ON');
    // Otherwise a deleted player's name, and the secrets that find their friends, would stay in the file's free space.
    db.sqlite.pragma('secure_delete = ON');
    db.upgrade();
    const journalIsSound = db.transaction(() => {
      // A write that changes nothing shows whether the disk takes any.
      db.sqlite.pragma(`user_version = ${db.version()}`);
      return !checkAll || compareWithJournal(db, journal);
    });
    if (updateJournal(db, journal)) db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
    if (!journalIsSound) onJournalReplaced();
  });
}

/** Sets a damaged database aside and puts a rebuilt one in its place. Returns what to tell the player. */
export function replaceDatabase(dataDir: string, games: readonly Game[]): Problem {
  const path = join(dataDir, DATABASE_FILE);
  const staged = temporaryName(path);
  const file = `damaged-${fileNameTime()}.db`;
  const existed = existsSync(path);
  // Staged first: with no room for it, nothing has been moved.
  const db = new Connection(staged);
  try {
    const { whole, backup } = rebuild(db, dataDir, games);
    db.close();
    for (const suffix of ['', '-wal', '-shm']) {
      if (existsSync(path + suffix)) renameFile(path + suffix, join(dataDir, file + suffix));
    }
    renameFile(staged, path);
    if (whole) return { code: existed ? 'database-rebuilt' : 'database-missing', details: { file } };
    if (backup) return { code: 'database-restored', details: { date: backup.date, file } };
    return { code: 'database-reset', details: { file } };
  } finally {
    db.close();
    rmSync(staged, { force: true });
  }
}

/** For a folder that is not to be written: its data rebuilt in memory, or none if it comes from a newer release. */
export function openInMemory(dataDir: string, games: readonly Game[]): Connection {
  const db = new Connection(':memory:');
  try {
    rebuild(db, dataDir, games);
  } catch {
    db.migrate();
  }
  db.sqlite.pragma('query_only = ON');
  return db;
}
