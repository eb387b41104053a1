// Each player's save is in the database. The data folder's save file is a copy of the latest, or one put there by hand.
import { createReadStream, existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import type { Result } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import type { SaveFormat } from '#core/run/save-format.ts';
import { replaceFile, writeAtomically } from '../storage/files.ts';
import { findRun } from '../storage/runs.ts';
import { carriedFiles, latestSave, storeSave } from '../storage/saves.ts';
import { decodeText } from '../storage/text.ts';
import type { Arcade } from './arcade.ts';
import { readLimited } from './brought-files.ts';

export function saveFormats({ games }: Arcade): { game: string; format: SaveFormat<unknown> }[] {
  return games.flatMap(({ id, saveFormat }) => (saveFormat ? { game: id, format: saveFormat } : []));
}

export function runIdIn(format: SaveFormat<unknown>, bytes: Uint8Array): string | undefined {
  const saved = format.kind === 'binary' ? format.read(new Uint8Array(bytes)) : format.read(decodeText(bytes));
  return saved.ok ? saved.value.runId : undefined;
}

/** The game's save file if it was put there by hand, or why it cannot be read. Undefined if there is no such file. */
export async function readPlacedSave(
  arcade: Arcade,
  game: Game,
  format: SaveFormat<unknown>,
): Promise<Result<Buffer> | undefined> {
  const { store } = arcade;
  await writeCarriedFiles(arcade);
  const file = await readLimited(arcade.path(format.fileName), format.maxBytes);
  if (!file.ok) return file.problem.code === 'file-missing' ? undefined : file;
  const latest = latestSave(store.db, game.id);
  if (latest) return latest.content.equals(file.value) ? undefined : file;
  // Release 0.1.0 kept the file alone. It is the save of the player whose run it holds.
  const run = findRun(store.db, runIdIn(format, file.value) ?? '');
  if (!run) return file;
  await store.write((db) => storeSave(db, { player: run.player, game: game.id, runId: run.id, content: file.value }));
  return undefined;
}

/** Writes or removes the save files that a save or a restore has noted. The file that was there stays as `.bak`. */
export async function writeCarriedFiles(arcade: Arcade): Promise<void> {
  for (const { name, content } of carriedFiles(arcade.store.db)) {
    if (saveFormats(arcade).some(({ format }) => format.fileName === name)) {
      const path = arcade.path(name);
      if (existsSync(path)) await replaceFile(`${path}.bak`, (copy) => writeFile(copy, createReadStream(path)));
      await (content.length > 0 ? writeAtomically(path, content) : rm(path, { force: true }));
    }
    await arcade.store.writeUnstamped((db) =>
      db.run('DELETE FROM carriedFiles WHERE name = ? AND content = ?', name, content),
    );
  }
}

/** For a player who is being deleted: the files that are copies of their saves. */
export async function removeSaveFiles(arcade: Arcade, player: number): Promise<void> {
  for (const { format } of saveFormats(arcade)) {
    for (const path of [format.fileName, `${format.fileName}.bak`].map((name) => arcade.path(name))) {
      const file = await readLimited(path, format.maxBytes);
      const run = file.ok && findRun(arcade.store.db, runIdIn(format, file.value) ?? '');
      if (run && run.player === player) await rm(path);
    }
  }
}
