import { randomUUID } from 'node:crypto';
import { open, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import stubbornFs from 'stubborn-fs';

/** The temporary files of `replaceFile`, with any that SQLite made beside them. The number is their maker's process. */
const TEMPORARY = /\.(\d+)-[0-9a-f]{8}\.tmp(-wal|-shm|-journal)?$/;

/** On Windows a rename fails for as long as a virus scanner has the file open. */
const RENAME_PATIENCE = { timeout: 3000 };

export function renameFile(from: string, to: string): void {
  stubbornFs.retry.renameSync(RENAME_PATIENCE)(from, to);
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function temporaryName(path: string): string {
  return `${path}.${process.pid}-${randomUUID().slice(0, 8)}.tmp`;
}

export async function flushFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Has `fill` make a new file beside `path`, then swaps it in: a crash or a full disk leaves the old one whole. */
export async function replaceFile(path: string, fill: (temporary: string) => Promise<void>): Promise<void> {
  // A link, as into a synced folder, stays a link.
  const target = await realpath(path).catch(() => path);
  const temporary = temporaryName(target);
  try {
    await fill(temporary);
    await flushFile(temporary);
    await stubbornFs.retry.rename(RENAME_PATIENCE)(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

export function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  return replaceFile(path, (temporary) => writeFile(temporary, content));
}

/** Removes what killed processes were in the middle of writing. */
export async function sweepTemporaries(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const maker = TEMPORARY.exec(name)?.[1];
    if (maker && !isAlive(Number(maker))) await rm(join(folder, name), { force: true });
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The present moment as part of a file name that sorts by time and is legal on every system. */
export function fileNameTime(date = new Date()): string {
  return date.toISOString().replaceAll(':', '-');
}
