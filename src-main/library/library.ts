import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ImportState } from '#core/library-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { backupFolder } from '../storage/backups.ts';
import { Connection, isDamage, isDiskTrouble, NewerError, prepared } from '../storage/connection.ts';
import { describeError } from '../storage/log.ts';
import { copyFromBackup, copyToBackup, holdsLibrary } from './backup.ts';
import { Catalogue } from './catalogue.ts';
import { addCollection, deleteCollection } from './collections.ts';
import { LIBRARY_FILE, openLibraryDatabase } from './database.ts';
import { type ImportJob, runImport } from './import.ts';
import { LIBRARY_MIGRATIONS } from './migrations.ts';
import { renewCopy, replaceWithCopy } from './spare-copy.ts';

/** After this long unused, the catalogue and a file that was never imported give their memory back. */
const IDLE_MS = 10 * 60_000;

interface Import {
  owner: number;
  state: ImportState;
  cancelled: Int32Array;
  ended: Promise<void>;
}

/** The players' Checkers games, in a file that is opened at its first use. */
export class Library {
  readonly catalogue = new Catalogue();
  /** The document that was opened last, until it is imported. */
  document: Uint8Array | undefined;
  private readonly path: string;
  /** Takes over if the file is damaged or lost. It is renewed at each exit after a change. */
  private readonly copyPath: string;
  private readonly log: (message: string) => void;
  private connection: Connection | undefined;
  private import: Import | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(dataDir: string, log: (message: string) => void) {
    this.path = join(dataDir, LIBRARY_FILE);
    this.copyPath = join(backupFolder(dataDir), LIBRARY_FILE);
    this.log = log;
  }

  /** Work takes turns. Damage is mended here and answered as a refusal, so the main database is not suspected. */
  use<T>(work: (db: Connection) => Result<T> | Promise<Result<T>>): Promise<Result<T>> {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.releaseMemory(), IDLE_MS).unref();
    return this.inTurn(async () => {
      try {
        if (!this.connection && !this.hasFile() && existsSync(this.copyPath)) return await this.recover();
        return await work(this.open());
      } catch (error) {
        if (error instanceof NewerError) return refuse('library-newer');
        if (!isDamage(error)) throw error;
        this.log(`${LIBRARY_FILE}: ${describeError(error)}`);
        return this.recover();
      }
    });
  }

  startImport(db: Connection, name: string, job: Omit<ImportJob, 'path' | 'collection' | 'cancelled'>): Result<null> {
    if (this.isImporting()) return refuse('import-busy');
    const collection = addCollection(db, job.owner, 'named', name, false);
    const state: ImportState = { name, share: 0, games: 0, faulty: 0 };
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const outcome = runImport({ ...job, path: this.path, collection, cancelled }, state).then(
      (id) => (id === undefined ? refuse('pdn-no-game') : ok(id)),
      (error) => {
        this.log(`An import failed: ${describeError(error)}`);
        return refuse(isDiskTrouble(error) ? 'cannot-write' : 'internal');
      },
    );
    const ended = outcome.then(async (result) => {
      // What cannot be deleted now stays hidden, and `sweep` comes back to it.
      if (!result.ok || result.value !== collection) await deleteCollection(db, collection).catch(() => {});
      state.outcome = result;
    });
    this.import = { owner: job.owner, state, cancelled, ended };
    return ok(null);
  }

  /** Deletes what a kill left of an import or a deletion. */
  async sweep(db: Connection): Promise<void> {
    if (this.isImporting()) return;
    for (const { id } of db.all<{ id: number }>('SELECT id FROM collections WHERE NOT ready')) {
      await deleteCollection(db, id);
    }
  }

  watchImport(owner: number): ImportState | null {
    if (this.import?.owner !== owner) return null;
    const { state } = this.import;
    if (state.outcome) this.import = undefined;
    return { ...state };
  }

  async cancelImport(owner = this.import?.owner): Promise<void> {
    const running = this.import;
    if (!running || running.owner !== owner) return;
    Atomics.store(running.cancelled, 0, 1);
    await running.ended;
    this.import = undefined;
  }

  async forget(owner: number): Promise<void> {
    if (!this.hasFile() && !existsSync(this.copyPath)) return;
    await this.cancelImport(owner);
    const remove = async (db: Connection) => {
      db.run('UPDATE collections SET ready = 0 WHERE owner = ?', owner);
      await this.sweep(db);
      this.catalogue.clear();
      return ok(null);
    };
    await this.useMended(remove);
  }

  async addTo(backupPath: string): Promise<void> {
    const copyFrom = (db: Connection) => ok(copyToBackup(db, backupPath));
    const inMemory = (source: string | Buffer) => {
      const db = prepared(new Connection(source), (each) => each.migrate(LIBRARY_MIGRATIONS));
      prepared(db, copyFrom).close();
    };
    if (!this.hasFile() && !existsSync(this.copyPath)) return inMemory(':memory:');
    await this.useMended(copyFrom).catch((error) => {
      // A full or read-only folder can still be backed up. A database in memory cannot use a write-ahead log.
      if (!isDiskTrouble(error) || this.connection) throw error;
      inMemory(readFileSync(this.path).fill(1, 18, 20));
    });
  }

  async restoreFrom(backupPath: string): Promise<void> {
    let held = false;
    prepared(new Connection(backupPath), (backup) => {
      held = holdsLibrary(backup);
    }).close();
    if (!held) return;
    await this.cancelImport();
    await this.useMended((db) => {
      this.catalogue.clear();
      return ok(copyFromBackup(db, backupPath));
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.idle);
    await this.inTurn(async () => {
      await this.cancelImport();
      if (this.connection)
        await renewCopy(this.connection, this.copyPath).catch((error) => this.log(describeError(error)));
      this.connection?.close();
      this.connection = undefined;
    });
  }

  /** For work that must be done even if the library has to be mended first. */
  private async useMended(work: (db: Connection) => Result<unknown> | Promise<Result<unknown>>): Promise<void> {
    const first = await this.use(work);
    const result = first.ok ? first : await this.use(work);
    if (!result.ok) throw new Error(`The library cannot be used: ${result.problem.code}`);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private isImporting(): boolean {
    return this.import !== undefined && !this.import.state.outcome;
  }

  private hasFile(): boolean {
    return existsSync(this.path) && statSync(this.path).size > 0;
  }

  private releaseMemory(): void {
    this.catalogue.clear();
    this.document = undefined;
  }

  private open(): Connection {
    this.connection ??= openLibraryDatabase(this.path);
    return this.connection;
  }

  private async recover(): Promise<Result<never>> {
    await this.cancelImport();
    this.connection?.close();
    this.connection = undefined;
    this.catalogue.clear();
    return replaceWithCopy(this.path, this.copyPath);
  }
}
