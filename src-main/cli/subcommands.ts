import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { games } from '#core/games/registry.ts';
import { ok, type Problem, type Result, refuse } from '#core/result.ts';
import { Arcade } from '../host/arcade.ts';
import { backUpTo, finishInterruptedWork, restoreFile } from '../host/backup-file.ts';
import { MAX_REPLAY_BYTES, readLimited } from '../host/brought-files.ts';
import { exportReplay, verifyReplay } from '../host/replay-file.ts';
import { isDiskTrouble } from '../storage/connection.ts';
import { DATABASE_FILE, JOURNAL_FILE } from '../storage/data-folder.ts';
import { writeAtomically } from '../storage/files.ts';
import { readAllTables } from '../storage/records.ts';
import { allRuns } from '../storage/runs.ts';
import type { StoreOptions } from '../storage/store.ts';
import { formatTicks } from '../storage/table-text.ts';
import { parseGameAndMode } from './launch-options.ts';
import { listHistory, listScores } from './listings.ts';

/** The text to print, or why there is none. */
export type Outcome = Result<string> | Promise<Result<string>>;

/**
 * Runs a subcommand on the data folder. A folder that cannot be written is still read, so that a backup can be taken
 * from a full disk.
 */
export async function withArcade(
  dataDir: string,
  work: (arcade: Arcade) => Outcome,
  options: StoreOptions,
): Promise<{ result: Result<string>; notices: Problem[]; obstacle: Problem | undefined }> {
  const arcade = new Arcade(dataDir, games, options);
  const { store } = arcade;
  let result = await arcade.attempt(async () => {
    if (!store.isInMemory) await finishInterruptedWork(arcade);
    return store.isUnreadable && store.obstacle ? ok('') : work(arcade);
  });
  if (!result.ok && result.problem.code === 'cannot-write')
    result = refuse('data-folder-unwritable', { folder: dataDir });
  await arcade.close();
  return { result, notices: store.notices, obstacle: store.obstacle };
}

export function scores(arcade: Arcade, which: string | undefined, format: { json?: boolean; csv?: boolean }): Outcome {
  const chosen = which === undefined ? undefined : parseGameAndMode(which);
  if (chosen && !chosen.ok) return chosen;
  const { game, mode } = chosen?.value ?? {};
  const tables = readAllTables(arcade.store.db, game ? [game] : games);
  return ok(listScores(mode ? tables.filter((table) => table.mode === mode.id) : tables, format));
}

export function history(arcade: Arcade, format: { json?: boolean }): Outcome {
  return ok(listHistory(allRuns(arcade.store.db), format));
}

function isInUse(arcade: Arcade, path: string): boolean {
  const realPath = (each: string) => existsSync(each) && realpathSync.native(each);
  const inUse = [DATABASE_FILE, JOURNAL_FILE].map((name) => realPath(arcade.path(name)));
  return existsSync(path) && inUse.includes(realPath(path));
}

async function writeOutput(arcade: Arcade, path: string, write: () => Promise<void>): Promise<Result<string>> {
  try {
    if (isInUse(arcade, path)) return refuse('file-in-use', { name: path });
    // Swapping a new file in would destroy a device or a pipe.
    const replaceable = existsSync(path) ? statSync(path).isFile() : statSync(dirname(path)).isDirectory();
    if (!replaceable) return refuse('file-unwritable', { name: path });
    await write();
    return ok(`Wrote ${path}\n`);
  } catch (error) {
    if (isDiskTrouble(error)) return refuse('file-unwritable', { name: path });
    throw error;
  }
}

export async function replay(arcade: Arcade, runId: string, path: string): Promise<Result<string>> {
  const file = await exportReplay(arcade, runId.toLowerCase());
  return file.ok ? writeOutput(arcade, path, () => writeAtomically(path, file.value.text)) : file;
}

export async function verify(path: string): Promise<Result<string>> {
  const bytes = await readLimited(path, MAX_REPLAY_BYTES);
  const verified = bytes.ok ? await verifyReplay(games, basename(path), bytes.value) : bytes;
  if (!verified.ok) return verified;
  const { recording, status } = verified.value;
  const result = `score ${status.score} after ${formatTicks(recording.ticks)}, ${status.ending ?? 'not finished'}`;
  return ok(`The result holds: ${recording.game}:${recording.mode}, ${result}\n`);
}

export function backup(arcade: Arcade, path: string): Outcome {
  return writeOutput(arcade, path, () => backUpTo(arcade, path));
}

export async function restore(arcade: Arcade, path: string): Promise<Result<string>> {
  if (isInUse(arcade, path)) return refuse('file-in-use', { name: path });
  const replaced = await restoreFile(arcade, path);
  return replaced.ok ? ok(`Restored ${path}\nWhat it replaced is kept as ${replaced.value}\n`) : replaced;
}
