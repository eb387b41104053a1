import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY } from './data-folder.ts';
import { renameFile } from './files.ts';

const MAX_LOG_BYTES = 1024 * 1024;

/** Adds an entry to the log, which keeps one older file. With no room on the disk it goes to standard error. */
export function writeLog(dataDir: string, message: string): void {
  // Continuation lines are indented, so that a message cannot pose as another entry.
  const entry = `${new Date().toISOString()} ${message.replace(/\r\n?|\n/g, '\n  ')}\n`;
  const folder = join(dataDir, 'logs');
  const file = join(folder, 'igroteka.log');
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) {
      renameFile(file, join(folder, 'igroteka.old.log'));
    }
    appendFileSync(file, entry);
  } catch {
    process.stderr.write(entry);
  }
}

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
