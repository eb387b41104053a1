import { join } from 'node:path';
import type { Problem } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { type Connection, copyDatabase, isDamage, isDiskTrouble, NewerError } from './connection.ts';
import { DATABASE_FILE, JOURNAL_FILE } from './data-folder.ts';
import { errorCode, flushFile } from './files.ts';
import { Flusher } from './flusher.ts';
import { isJournalInStep, updateJournal } from './journal.ts';
import { describeError, writeLog } from './log.ts';
import { openDatabase, openInMemory, replaceDatabase } from './open-database.ts';
import { SerialQueue } from './serial-queue.ts';

const ALL_PAGES = 0x7fffffff;

export interface StoreOptions {
  /** False: a damaged database is rebuilt in memory only, since an open arcade may be using the file. */
  mend?: boolean;
}

/** The database and journal of a data folder, kept readable whatever has happened to the files or the disk. */
export class Store {
  readonly dataDir: string;
  /** For reading. It is replaced after trouble, so do not keep it across an `await`. */
  db: Connection;
  /** Why nothing can be written at present. */
  obstacle: Problem | undefined;
  /** Damage that the player has not yet been told of. */
  readonly notices: Problem[] = [];
  private readonly games: readonly Game[];
  private readonly mend: boolean;
  private readonly journal: string;
  private readonly writes = new SerialQueue();
  /** Absent while the data is held in memory. */
  private flusher: Flusher | undefined;
  private mustReopen = false;

  constructor(dataDir: string, games: readonly Game[], { mend = true }: StoreOptions = {}) {
    this.dataDir = dataDir;
    this.games = games;
    this.mend = mend;
    this.journal = join(dataDir, JOURNAL_FILE);
    this.db = this.open(false) ?? openInMemory(dataDir, games);
  }

  log(message: string): void {
    writeLog(this.dataDir, message);
  }

  /** One transaction, on the disk when this resolves. Rejects if the disk refuses. */
  write<T>(change: (db: Connection) => T): Promise<T> {
    return this.writeUnstamped((db) => {
      db.restamp();
      return change(db);
    });
  }

  /** For bookkeeping: the stamp stays as it is, so the write calls for no new backup. */
  writeUnstamped<T>(change: (db: Connection) => T): Promise<T> {
    return this.writes.add(() => this.commit(change));
  }

  /** Replaces all data with another database. No write falls between `first` and the replacement. */
  replaceWith<T>(source: Connection, first: () => Promise<T>): Promise<T> {
    return this.writes.add(async () => {
      await this.commit(() => {});
      const value = await first();
      // In one transaction: a kill leaves the old data or the new, and other instances see the change.
      await copyDatabase(source, join(this.dataDir, DATABASE_FILE), ALL_PAGES);
      updateJournal(this.db, this.journal);
      await this.flusher?.flush({ checkpoint: true });
      return value;
    });
  }

  /** For a sign of damage while the database is in use: checks everything, and mends what it finds. */
  recover(): Promise<void> {
    return this.writes.add(() => this.reopen(true));
  }

  get isInMemory(): boolean {
    return !this.flusher;
  }

  /** True if the folder could be neither opened nor copied, so that reads find nothing. */
  get isUnreadable(): boolean {
    return this.isInMemory && this.db.stamp() === 0;
  }

  close(): Promise<void> {
    return this.writes.add(() => (this.flusher ?? this.db).close());
  }

  private async commit<T>(change: (db: Connection) => T): Promise<T> {
    try {
      if (this.mustReopen || !this.flusher || this.flusher.filesHaveMoved || !isJournalInStep(this.db, this.journal)) {
        this.reopen(false);
      }
      const value = this.db.transaction(() => change(this.db));
      const journalled = updateJournal(this.db, this.journal);
      const checkpoint = journalled === 'rewritten';
      await Promise.all([this.flusher?.flush({ checkpoint }), journalled && flushFile(this.journal)]);
      this.obstacle = undefined;
      return value;
    } catch (error) {
      if (isDiskTrouble(error)) this.obstruct(error);
      throw error;
    }
  }

  private reopen(suspect: boolean): void {
    const { flusher, dataDir, games } = this;
    const copy = flusher ? undefined : this.db;
    this.flusher = undefined;
    this.mustReopen = false;
    flusher?.close();
    this.db = this.open(suspect) ?? copy ?? openInMemory(dataDir, games);
    if (this.db !== copy) copy?.close();
  }

  /** Undefined if the data can only be held in memory. */
  private open(suspect: boolean, mended = false): Connection | undefined {
    try {
      if (mended) this.notices.push(replaceDatabase(this.dataDir, this.games));
      const onJournalReplaced = () => this.notices.push({ code: 'journal-replaced' });
      const db = openDatabase(this.dataDir, { suspect, onJournalReplaced });
      this.flusher = new Flusher(db);
      return db;
    } catch (error) {
      if (mended || !isDamage(error)) return this.obstruct(error);
      this.log(`The database is damaged: ${describeError(error)}`);
      if (this.mend) return this.open(false, true);
      this.notices.push({ code: 'database-damaged' });
      return undefined;
    }
  }

  private obstruct(error: unknown): undefined {
    // A connection that was opened read-only stays so, even once the disk is writable again.
    if (errorCode(error).startsWith('SQLITE_READONLY')) this.mustReopen = true;
    if (this.obstacle) return;
    const code = error instanceof NewerError ? 'newer-database' : 'data-folder-unwritable';
    this.obstacle = { code, details: { folder: this.dataDir } };
    this.log(`Saving has stopped: ${String(error)}`);
  }
}
