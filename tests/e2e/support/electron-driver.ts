import { once } from 'node:events';
import { basename, join } from 'node:path';
import { _electron, type ElectronApplication } from 'playwright-core';
import { SANDBOX_FLAGS } from '#main/browser/find-browser.ts';
import { electronArguments } from '#main/electron/own-arguments.ts';
import { installedElectron } from '#main/electron/runtime.ts';
import { PROBED_APP, root } from '#scripts/set-up.js';
import type { ArcadeOptions, Driver } from './arcade.ts';
import { graphicsFlags } from './chromium.ts';
import { start } from './processes.ts';

/** Native dialogs cannot be driven, so the next one is answered from the main process. Resolves once it has opened. */
function answerOpenDialog(app: ElectronApplication, path: string): Promise<void> {
  return app.evaluate(
    ({ dialog }, path) =>
      new Promise<void>((resolve) => {
        dialog.showOpenDialog = async () => {
          resolve();
          return { canceled: false, filePaths: [path] };
        };
      }),
    path,
  );
}

async function answerSaveDialog(app: ElectronApplication, folder: string): Promise<string> {
  const offered = await app.evaluate(
    ({ dialog }, folder) =>
      new Promise<string>((resolve) => {
        dialog.showSaveDialog = async (_window: unknown, options?: Electron.SaveDialogOptions) => {
          const filePath = `${folder}/${options?.defaultPath?.split(/[\\/]/).pop()}`;
          resolve(filePath);
          return { canceled: false, filePath };
        };
      }),
    folder,
  );
  return join(folder, basename(offered));
}

/** The real Electron, on the checkout's unfused build. */
export async function electronDriver(options: ArcadeOptions): Promise<Driver> {
  // Without `executablePath`, Playwright would download Electron.
  const executablePath = installedElectron(join(root, 'node_modules/electron'));
  if (!executablePath) throw new Error('The Electron runtime is not installed: run npm run test:electron');
  const flags = [...graphicsFlags(options.webgl), `--force-device-scale-factor=${options.scale}`];

  return {
    async start(args, prepare) {
      const app = await _electron.launch({
        executablePath,
        args: electronArguments(join(import.meta.dirname, 'electron-entry.js'), flags, args),
        chromiumSandbox: SANDBOX_FLAGS.length === 0,
        locale: options.locale,
      });
      const main = app.process();
      const ended = once(main, 'exit');
      const pid = await app.evaluate(() => process.pid);
      const page = await app.firstWindow();
      if (options.viewport) await page.setViewportSize(options.viewport);
      await prepare(page);
      await app.evaluate(({ app }) => app.emit('test-prepared'));
      await page.waitForURL('app://arcade/');
      return {
        page,
        quit: () => app.close(),
        async kill() {
          if (main.exitCode === null) process.kill(pid, 'SIGKILL');
          await ended;
        },
        chooseFile: (path) => answerOpenDialog(app, path),
        saveFile: (folder) => answerSaveDialog(app, folder),
      };
    },
    cli: (args) => start(executablePath, electronArguments(PROBED_APP, SANDBOX_FLAGS, args)).ended,
    close: async () => {},
  };
}
