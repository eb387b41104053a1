import { randomInt } from 'node:crypto';
import type { Problem } from '#core/result.ts';
import { type Connection, isDamage, isDiskTrouble, NewerError } from './connection.ts';
import { errorCode } from './files.ts';
import { describeError, writeLog } from './log.ts';
import { openDatabase, openStandIn, recoverDatabase } from './open-database.ts';

const MAX_STAMP = 2 ** 47;

type Change<T = void> = (db: Connection) => T;

/** The database of a data folder, kept readable whatever has happened to the file or the disk. */
export class Store {
  readonly dataDir: string;
  /** For reading. It is replaced after trouble, so do not keep it across an `await`. */
  db: Connection;
  /** Why nothing can be written at present. */
  obstacle: Problem | undefined;
  /** Recoveries that the player has not yet been told of. */
  readonly recoveries: Problem[] = [];
  /** Changes that play cannot wait for and the disk refused. They go in ahead of the next write. */
  private deferred: Change[] = [];
  private mustReopen = false;

  constructor(dataDir: string) {
    this.dataDir = dataDir;
    this.db = this.open();
  }

  log(message: string): void {
    writeLog(this.dataDir, message);
  }

  /** One transaction, on the disk when this returns. Throws if the disk refuses. */
  write<T>(change: Change<T>): T {
    if (this.mustReopen) this.reopen();
    const { db } = this;
    try {
      const value = db.transaction(() => {
        for (const earlier of this.deferred) earlier(db);
        db.run('UPDATE stamp SET value = ?', randomInt(1, MAX_STAMP));
        return change(db);
      });
      this.deferred = [];
      this.obstacle = undefined;
      return value;
    } catch (error) {
      if (isDiskTrouble(error)) this.obstruct(error);
      throw error;
    }
  }

  /** Writes now if the disk allows, and else makes the `later` change with the next write. False if it has to wait. */
  writeSoon(change: Change, later = change): boolean {
    try {
      this.write(change);
      return true;
    } catch (error) {
      if (!isDiskTrouble(error)) throw error;
      this.deferred.push(later);
      return false;
    }
  }

  get hasDeferred(): boolean {
    return this.deferred.length > 0;
  }

  /** Finds out whether the disk takes writes, and leaves the data as it is. */
  probe(): void {
    try {
      this.db.transaction(() => this.db.sqlite.pragma(`user_version = ${this.db.version()}`));
    } catch (error) {
      if (!isDiskTrouble(error)) throw error;
      this.obstruct(error);
    }
  }

  /** True if there is a database that could be neither opened nor copied, so that reads find nothing. */
  get isBlind(): boolean {
    return this.db.sqlite.memory && this.db.stamp() === 0;
  }

  /** For a sign of damage while the database is in use. A sound one, as after another call's recovery, is left alone. */
  recoverIfDamaged(): void {
    try {
      this.db.checkIntegrity();
    } catch (error) {
      if (!isDamage(error)) return;
      this.db.close();
      this.db = this.open(error);
    }
  }

  close(): void {
    if (this.hasDeferred) this.writeSoon(() => {});
    this.db.close();
  }

  private reopen(): void {
    const standIn = this.db.sqlite.memory ? this.db : undefined;
    if (!standIn) this.db.close();
    this.db = this.open(undefined, standIn);
    if (this.db !== standIn) standIn?.close();
  }

  private open(damage?: unknown, standIn?: Connection): Connection {
    try {
      if (damage) {
        this.log(`The database is damaged: ${describeError(damage)}`);
        this.recoveries.push(recoverDatabase(this.dataDir));
      }
      const db = openDatabase(this.dataDir);
      this.mustReopen = false;
      return db;
    } catch (error) {
      if (isDamage(error) && !damage) return this.open(error, standIn);
      this.obstruct(error);
      this.mustReopen = true;
      return standIn ?? openStandIn(this.dataDir);
    }
  }

  private obstruct(error: unknown): void {
    // A connection that was opened read-only stays so, even once the disk is writable again.
    if (errorCode(error).startsWith('SQLITE_READONLY')) this.mustReopen = true;
    if (this.obstacle) return;
    const code = error instanceof NewerError ? 'newer-database' : 'data-folder-unwritable';
    this.obstacle = { code, details: { folder: this.dataDir } };
    this.log(`Saving has stopped: ${String(error)}`);
  }
}
