import { setTimeout as delay } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { errorCode } from './files.ts';
import { MIGRATIONS } from './migrations.ts';

/** "IGRO", in the file's header. */
const APPLICATION_ID = 0x4947524f;
const BUSY_TIMEOUT_MS = 2000;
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
  constructor(source: string | Buffer) {
    this.sqlite = new Database(source, { timeout: BUSY_TIMEOUT_MS });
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

  /** Throws if a column or index of this release is missing: SQLite's own check passes a garbled name. */
  checkSchema(): void {
    const present = this.schemaNames();
    const blank = new Connection(':memory:');
    blank.migrate();
    const missing = [...blank.schemaNames()].filter((name) => !present.has(name));
    blank.close();
    if (missing.length > 0) throw new DamageError(`The schema lacks ${missing.join(', ')}`);
  }

  /** Brings a copy of a backup up to this release. Throws if it is blank, damaged or newer. */
  adoptBackup(): void {
    if (this.version() === 0) throw new DamageError('The backup is blank');
    this.checkIntegrity();
    this.migrate();
    this.checkSchema();
  }

  stamp(): number | undefined {
    return this.get<{ value: number }>('SELECT value FROM stamp')?.value;
  }

  close(): void {
    this.sqlite.close();
  }

  private schemaNames(): Set<string> {
    const rows = this.all<{ name: string }>(
      `SELECT concat_ws('.', object.name, field.name) AS name
       FROM sqlite_schema AS object LEFT JOIN pragma_table_info(object.name) AS field`,
    );
    return new Set(rows.map(({ name }) => name));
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
export function withConnection(path: string, use: (connection: Connection) => void): void {
  prepared(new Connection(path), use).close();
}
