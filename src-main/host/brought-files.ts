import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { games as allGames } from '#core/games/registry.ts';
import { BACKUP_EXTENSION, type FileContent, type Launch, MAX_FILE_BYTES } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { errorCode } from '../storage/files.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_REPLAY_BYTES = 32 * MEGABYTE;

/** In lower case. The copy that a save keeps, such as save.txt.bak, counts as the file that it was. */
export function extensionOf(name: string): string {
  return extname(name.toLowerCase().replace(/\.bak$/, '')).slice(1);
}

/** The game whose save files are named like this. */
export function gameForFile(games: readonly Game[], name: string): Game | undefined {
  return games.find(({ saveFormat }) => saveFormat?.extensions.includes(extensionOf(name)));
}

export function sizeLimit(games: readonly Game[], name: string): number {
  if (extensionOf(name) === BACKUP_EXTENSION) return MAX_FILE_BYTES;
  return Math.min(gameForFile(games, name)?.saveFormat?.maxBytes ?? MAX_REPLAY_BYTES, MAX_FILE_BYTES);
}

export function checkSize(name: string, size: number, limit: number): Result<null> {
  if (size === 0) return refuse('file-empty', { name });
  return size > limit ? refuse('file-too-large', { name, megabytes: limit / MEGABYTE }) : ok(null);
}

/** Calls `read` only for an ordinary file within the limit: a pipe or a device could be read for ever. */
export async function readChecked<T>(
  path: string,
  limit: number,
  read: (path: string) => Promise<T>,
): Promise<Result<T>> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    const size = stats.isFile() ? checkSize(name, stats.size, limit) : refuse('cannot-read', { name });
    return size.ok ? ok(await read(path)) : size;
  } catch (error) {
    return refuse(errorCode(error) === 'ENOENT' ? 'file-missing' : 'cannot-read', { name });
  }
}

export function readLimited(path: string, limit: number): Promise<Result<Buffer>> {
  return readChecked(path, limit, (checked) => readFile(checked));
}

/** Reads a file that a player chose, unless it is past the limit for its kind. */
export async function readBroughtFile(path: string): Promise<Result<FileContent>> {
  const name = basename(path);
  const bytes = await readLimited(path, sizeLimit(allGames, name));
  return bytes.ok ? ok({ name, base64: bytes.value.toString('base64') }) : bytes;
}

export async function launchForFile(path: string): Promise<Launch> {
  const file = await readBroughtFile(path);
  return file.ok ? { file: file.value, problems: [] } : { problems: [file.problem] };
}
