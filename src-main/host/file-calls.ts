import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { BACKUP_EXTENSION, type FileContent, type Handlers, MAX_FILE_BYTES, REPLAY_EXTENSION } from '#core/host-api.ts';
import { ok, refuse } from '#core/result.ts';
import { backupFolder } from '../storage/backups.ts';
import { localDay } from '../storage/table-text.ts';
import type { Arcade } from './arcade.ts';
import { backUpTo, describeBackups, restoreFile, restoreFrom, withScratchFile } from './backup-file.ts';
import { checkSize, extensionOf, gameForFile, MEGABYTE, readLimited, sizeLimit } from './brought-files.ts';
import { exportReplay, verifyReplay } from './replay-file.ts';
import { loadGame, openSave, saveGame } from './saves.ts';

type FileCall = 'saveGame' | 'loadGame' | 'openFile' | 'exportReplay' | 'backups' | 'exportBackup' | 'restoreBackup';

export function fileCalls(arcade: Arcade): Handlers<FileCall> {
  const { games } = arcade;
  const { dataDir } = arcade.store;

  const restoreBrought = ({ name, base64 }: FileContent) =>
    withScratchFile(async (scratch) => {
      await writeFile(scratch, Buffer.from(base64, 'base64'));
      return restoreFrom(arcade, scratch, name);
    });

  const restoreListed = (name: string) =>
    describeBackups(dataDir).some((backup) => backup.name === name)
      ? restoreFile(arcade, join(backupFolder(dataDir), name))
      : refuse('file-missing', { name });

  return {
    saveGame: ({ runId, overwrite }) => arcade.inTurn(() => saveGame(arcade, runId, overwrite)),

    loadGame(args) {
      const game = arcade.findGame(args.game);
      if (!game) return refuse('unknown-game', { game: args.game });
      return arcade.inTurn(() => loadGame(arcade, args.playerId, game));
    },

    async openFile({ playerId, file: { name, base64 } }) {
      if (extensionOf(name) === BACKUP_EXTENSION) return refuse('file-is-backup', { name });
      const size = checkSize(name, Buffer.byteLength(base64, 'base64'), sizeLimit(games, name));
      if (!size.ok) return size;
      const bytes = Buffer.from(base64, 'base64');
      const game = gameForFile(games, name);
      if (game) return openSave(arcade, playerId, game, name, bytes);

      // `igroteka replay` writes under any name, so any other file may be a replay.
      const replay = await verifyReplay(games, name, bytes);
      if (replay.ok) {
        const { recording, names, status } = replay.value;
        return ok({ kind: 'replay', recording, names, score: status.score });
      }
      if (replay.problem.code !== 'not-a-replay' || extensionOf(name) === REPLAY_EXTENSION) return replay;
      const extensions = [REPLAY_EXTENSION, ...games.flatMap(({ saveFormat }) => saveFormat?.extensions ?? [])];
      return refuse('unknown-file', { name, extensions: extensions.map((each) => `.${each}`).join(', ') });
    },

    async exportReplay({ runId }) {
      const replay = await exportReplay(arcade, runId);
      if (!replay.ok) return replay;
      return ok({ name: replay.value.name, base64: Buffer.from(replay.value.text).toString('base64') });
    },

    exportBackup: () =>
      withScratchFile(async (scratch) => {
        const { isUnreadable, obstacle } = arcade.store;
        if (isUnreadable && obstacle) return { ok: false, problem: obstacle };
        await backUpTo(arcade, scratch);
        const bytes = await readLimited(scratch, MAX_FILE_BYTES);
        if (!bytes.ok) return refuse('backup-too-large', { megabytes: MAX_FILE_BYTES / MEGABYTE });
        return ok({
          name: `igroteka-${localDay(new Date())}.${BACKUP_EXTENSION}`,
          base64: bytes.value.toString('base64'),
        });
      }),

    backups: () => ok(describeBackups(dataDir)),

    async restoreBackup(args) {
      const replaced = await ('file' in args ? restoreBrought(args.file) : restoreListed(args.name));
      return replaced.ok ? ok({ undo: basename(replaced.value) }) : replaced;
    },
  };
}
