import { basename, dirname, extname, join } from 'node:path';
import { app, clipboard, dialog, shell } from 'electron';
import type { ShellHandlers } from '#core/host-api.ts';
import { ok, refuse } from '#core/result.ts';
import { readBroughtFile } from '../cli/command-line.ts';
import { withoutValue } from '../host/without-value.ts';
import { writeAtomically } from '../storage/files.ts';
import type { ArcadeWindow } from './arcade-window.ts';

/** The shell's calls, answered by the desktop. Paths come from native dialogs only, and never reach the page. */
export function desktopHandlers(arcade: ArcadeWindow, dataDir: string): ShellHandlers {
  // Dialogs do not remember their folder by themselves.
  let lastFolder: string | undefined;
  const folder = () => lastFolder ?? app.getPath('downloads');
  const filters = (extensions: string[]) => [{ name: extensions.map((each) => `*.${each}`).join(', '), extensions }];

  return {
    setFullScreen: withoutValue(({ on }) => arcade.setFullScreen(on)),
    keepAwake: withoutValue(({ on }) => arcade.keepAwake(on)),
    flushed: withoutValue(({ ready }) => arcade.flush.answered(ready)),
    quit: withoutValue(() => app.quit()),
    writeClipboard: withoutValue(({ text }) => clipboard.writeText(text)),
    openDataFolder: async () =>
      (await shell.openPath(dataDir)) === '' ? ok(null) : refuse('folder-not-opened', { folder: dataDir }),
    readClipboard: async () => ok(await clipboard.readText()),

    async pickFile({ extensions }) {
      const { filePaths } = await dialog.showOpenDialog(arcade.window, {
        defaultPath: folder(),
        filters: [...filters(extensions), ...filters(['*'])],
        properties: ['openFile'],
      });
      const [path] = filePaths;
      if (!path) return ok(null);
      lastFolder = dirname(path);
      return readBroughtFile(path);
    },

    async offerFile({ file }) {
      const { filePath } = await dialog.showSaveDialog(arcade.window, {
        defaultPath: join(folder(), basename(file.name)),
        filters: filters([extname(file.name).slice(1) || '*']),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (!filePath) return ok(false);
      lastFolder = dirname(filePath);
      return writeAtomically(filePath, Buffer.from(file.base64, 'base64')).then(
        () => ok(true),
        () => refuse('file-unwritable', { name: basename(filePath) }),
      );
    },
  };
}
