import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../src-core/result.ts';
import { type Backup, listBackups } from './backups.ts';
import { Connection, DamageError, isDamage, NewerError } from './connection.ts';
import { DATABASE_FILE } from './data-folder.ts';
import { fileNameTime, temporaryName } from './files.ts';

/** Some thousands of runs. A larger file would slow the start, and is checked when it is backed up instead. */
const CHECKED_AT_START_BYTES = 8 * 1024 * 1024;
/** The two header bytes that say whether a file uses a write-ahead log, which one in memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** Throws if the database is damaged or newer, or if the disk refuses. */
export function openDatabase(dataDir: string): Connection {
  mkdirSync(dataDir, { recursive: true });
  const path = join(dataDir, DATABASE_FILE);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0 && listBackups(dataDir, 'auto').length > 0) throw new DamageError('The database is empty or missing');
  return prepared(new Connection(path), (connection) => {
    connection.version();
    if (size <= CHECKED_AT_START_BYTES) connection.checkIntegrity();
    connection.sqlite.pragma('journal_mode = WAL');
    // By default a write-ahead log is not synced at a commit, and a power cut would lose the last moves.
    connection.sqlite.pragma('synchronous = FULL');
    connection.sqlite.pragma('fullfsync = ON');
    connection.migrate();
  });
}

/** Sets a damaged database aside and puts the newest good backup in its place. Returns what to tell the player. */
export function recoverDatabase(dataDir: string): Problem {
  const path = join(dataDir, DATABASE_FILE);
  const staged = temporaryName(path);
  const file = `damaged-${fileNameTime()}.db`;
  const existed = existsSync(path);
  try {
    // Staged first: with no room for the copy, nothing has been moved.
    const backup = listBackups(dataDir, 'auto').find((each) => stageIfGood(each, staged));
    if (!backup) {
      rmSync(staged, { force: true });
      prepared(new Connection(staged), (blank) => blank.migrate()).close();
    }
    for (const suffix of ['', '-wal', '-shm']) {
      if (existsSync(path + suffix)) renameSync(path + suffix, join(dataDir, file + suffix));
    }
    renameSync(staged, path);
    if (!backup) return { code: 'database-reset', details: { file } };
    return { code: existed ? 'database-restored' : 'database-missing', details: { date: backup.date, file } };
  } finally {
    rmSync(staged, { force: true });
  }
}

/** For a disk that refuses: a copy in memory of the database if it can be read, else a blank one. It takes no writes. */
export function openStandIn(dataDir: string): Connection {
  const seal = (connection: Connection) => {
    connection.migrate();
    connection.checkIntegrity();
    connection.sqlite.pragma('query_only = ON');
  };
  try {
    return prepared(new Connection(readFileSync(join(dataDir, DATABASE_FILE)).fill(1, ...JOURNAL_MODE_BYTES)), seal);
  } catch {
    return prepared(new Connection(':memory:'), seal);
  }
}

function stageIfGood(backup: Backup, staged: string): boolean {
  copyFileSync(backup.path, staged);
  try {
    prepared(new Connection(staged), (copy) => copy.checkBackup()).close();
    return true;
  } catch (error) {
    if (isDamage(error) || error instanceof NewerError) return false;
    throw error;
  }
}

function prepared(connection: Connection, prepare: (connection: Connection) => void): Connection {
  try {
    prepare(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
