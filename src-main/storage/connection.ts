import { randomInt } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { errorCode } from './files.ts';
import { MIGRATIONS } from './migrations.ts';

/** "IGRO", in the file's header. */
const APPLICATION_ID = 0x4947524f;
const BUSY_TIMEOUT_MS = 2000;
const MAX_STAMP = 2 ** 47;
const COPY_RETRY_MS = 10;
const COPY_PATIENCE_MS = 10_000;

/** The file is not a sound Igroteka database. */
export class DamageError extends Error {}
/** The file comes from a later release. */
export class NewerError extends Error {}

export function isDamage(error: unknown): boolean {
  // A garbled format number in the header is reported as a plain error.
  const garbledHeader = error instanceof Database.SqliteError && error.message === 'unsupported file format';
  return error instanceof DamageError || garbledHeader || /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));
}

/** The disk is full, read-only, locked or gone: a state that may pass. */
export function isDiskTrouble(error: unknown): boolean {
  const sqlite = /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY|LOCKED|PERM|PROTOCOL)/;
  const system = /^E(NOSPC|DQUOT|FBIG|ROFS|ACCES|PERM|IO|BUSY|NOENT|NOTDIR|ISDIR|EXIST)$/;
  return sqlite.test(errorCode(error)) || system.test(errorCode(error));
}

/** One open SQLite database. The caller names the type of a query's rows. */
export class Connection {
  readonly sqlite: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** `source` is a path, or the bytes of a database to hold in memory. */
  constructor(source: string | Buffer, { readonly = false } = {}) {
    this.sqlite = new Database(source, { timeout: BUSY_TIMEOUT_MS, readonly });
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.prepare(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.prepare(sql).all(...values) as Row[];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.prepare(sql).run(...values).changes;
  }

  transaction<T>(action: () => T): T {
    return this.sqlite.transaction(action).immediate();
  }

  /** 0 for a blank database. Throws for one that is not ours or is newer, having changed nothing. */
  version(migrations = MIGRATIONS): number {
    // One statement reads all three at one moment, even while another instance is making the database.
    const header = this.get<{ version: number; application: number; objects: number }>(
      `SELECT user_version AS version, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_user_version, pragma_application_id`,
    );
    if (header?.version === 0 && header.objects === 0) return 0;
    if (header?.application !== APPLICATION_ID || header.version < 1) throw new DamageError('Not our database');
    if (header.version > migrations.length) throw new NewerError(`Database version ${header.version}`);
    return header.version;
  }

  migrate(migrations = MIGRATIONS): void {
    while (this.version(migrations) < migrations.length) {
      this.transaction(() => {
        // Another instance may have migrated while this one waited for the lock.
        const version = this.version(migrations);
        const migration = migrations[version];
        if (migration === undefined) return;
        this.sqlite.exec(migration);
        this.sqlite.pragma(`application_id = ${APPLICATION_ID}`);
        this.sqlite.pragma(`user_version = ${version + 1}`);
      });
    }
  }

  /** Reads the whole file, and throws if any of it is damaged. */
  checkIntegrity(): void {
    const verdict = this.sqlite.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') throw new DamageError(String(verdict));
  }

  /** Migrates the main database, after making sure that its tables are those that the migrations expect. */
  upgrade(): void {
    // One read transaction, since another instance may be migrating.
    this.sqlite.transaction(() => this.checkSchema(MIGRATIONS.slice(0, this.version())))();
    this.migrate();
  }

  /** Throws unless every table and index is as `migrations` define it: SQLite's own check passes a garbled name. */
  private checkSchema(migrations: readonly string[]): void {
    const present = this.definitions();
    const blank = new Connection(':memory:');
    blank.migrate(migrations);
    const wrong = [...blank.definitions()].filter(([name, sql]) => present.get(name) !== sql);
    blank.close();
    if (wrong.length > 0) throw new DamageError(`The schema is wrong in ${wrong.map(([name]) => name).join(', ')}`);
  }

  /** Brings a copy of a backup up to this release. Throws if it is blank, damaged or newer. */
  adoptBackup(): void {
    if (this.version() === 0) throw new DamageError('The backup is blank');
    this.checkIntegrity();
    this.upgrade();
  }

  stamp(): number | undefined {
    return this.get<{ value: number }>('SELECT value FROM stamp')?.value;
  }

  restamp(): void {
    this.run('UPDATE stamp SET value = ?', randomInt(1, MAX_STAMP));
  }

  close(): void {
    this.sqlite.close();
  }

  private definitions(): Map<string, string | null> {
    const rows = this.all<{ name: string; sql: string | null }>('SELECT name, sql FROM sqlite_schema');
    return new Map(rows.map(({ name, sql }) => [name, sql]));
  }

  private prepare(sql: string): Database.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}

/** Hands back the connection once `prepare` has succeeded, and closes it otherwise. */
export function prepared(connection: Connection, prepare: (connection: Connection) => void): Connection {
  try {
    prepare(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Copies a database, which may be in use, into the file at `path` in one transaction. Throws if either stays locked. */
export async function copyDatabase(source: Connection, path: string, pagesAtOnce = 100): Promise<void> {
  const deadlineMs = performance.now() + COPY_PATIENCE_MS;
  // better-sqlite3 reports a copy whose first step met a lock as a success with no pages.
  while ((await source.sqlite.backup(path, { progress: () => pagesAtOnce })).totalPages === 0) {
    if (performance.now() > deadlineMs) throw new Database.SqliteError('database is locked', 'SQLITE_BUSY');
    await delay(COPY_RETRY_MS);
  }
}

/** Opens a database for the length of `use`. */
export function withConnection<T>(path: string, use: (connection: Connection) => T): T {
  const connection = new Connection(path);
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}
