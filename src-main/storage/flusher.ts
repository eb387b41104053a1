import { closeSync, fsync, openSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Connection } from './connection.ts';

const MAX_LOG_BYTES = 4 * 1024 * 1024;

/**
 * Takes over SQLite's flushing and checkpoints, and waits for the disk on Node's thread pool. SQLite would wait on the
 * main thread, which Electron's input passes through.
 */
export class Flusher {
  private readonly db: Connection;
  private readonly log: string;
  private readonly identity: string;
  /** They stay open for as long as the connection: closing any handle of a file drops the process's locks on it. */
  private readonly handles = new Map<string, number>();

  constructor(db: Connection) {
    this.db = db;
    this.log = `${db.sqlite.name}-wal`;
    this.identity = this.identify();
    db.sqlite.pragma('synchronous = OFF');
    db.sqlite.pragma('wal_autocheckpoint = 0');
  }

  /** The database or its log has been deleted or replaced, so that later writes would reach no file in the folder. */
  get filesHaveMoved(): boolean {
    return this.identify() !== this.identity;
  }

  /** Resolves once every commit is on the disk. The connection must not write until then. */
  async flush({ checkpoint = false } = {}): Promise<void> {
    await this.flushFile(this.log);
    if (!checkpoint && statSync(this.log).size < MAX_LOG_BYTES) return;
    // SQLite's own order: the log is emptied only once its pages are safely in the database.
    const [copied] = this.db.sqlite.pragma('wal_checkpoint(PASSIVE)') as { log: number; checkpointed: number }[];
    await this.flushFile(this.db.sqlite.name);
    if (copied?.log !== copied?.checkpointed) return;
    this.db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
    await this.flushFile(this.log);
  }

  /** Closes the connection too. */
  close(): void {
    try {
      // Closing makes a checkpoint, which SQLite must flush by itself.
      this.db.sqlite.pragma('synchronous = FULL');
    } catch {
      // Its schema is damaged, so it is about to be rebuilt.
    }
    this.db.close();
    for (const handle of this.handles.values()) closeSync(handle);
    this.handles.clear();
  }

  private flushFile(path: string): Promise<void> {
    const handle = this.handles.get(path) ?? openSync(path, 'r+');
    this.handles.set(path, handle);
    return promisify(fsync)(handle);
  }

  private identify(): string {
    const inode = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
    return `${inode(this.db.sqlite.name)} ${inode(this.log)}`;
  }
}
