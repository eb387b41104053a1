import { join } from 'node:path';
import type { ArcadeOptions, Driver, Session } from './arcade.ts';
import { closePage, launchContext } from './chromium.ts';
import { ADDRESS, type Started, startIgroteka } from './processes.ts';

export interface BrowserSession extends Session {
  host: Started;
  address: string;
}

/** The browser shell, shown in headless Chromium. `startHost` can name an installed copy instead of the checkout. */
export async function browserDriver(
  options: ArcadeOptions,
  startHost = startIgroteka,
): Promise<Driver<BrowserSession>> {
  const context = await launchContext(options);
  return {
    async start(args, prepare) {
      const host = startHost([...args, '--browser', '--no-open']);
      const [address, page] = await Promise.all([host.printed(ADDRESS), context.newPage()]);
      await prepare(page);
      await page.goto(address);
      return {
        page,
        host,
        address,
        async quit() {
          // Leaving fires `pagehide`, as closing does, and can be awaited.
          await page.goto('about:blank').catch(() => {});
          await closePage(page);
          await host.stop();
        },
        async kill() {
          page.removeAllListeners('console');
          await host.stop('SIGKILL');
          await closePage(page);
        },
        chooseFile: async (path) => (await page.waitForEvent('filechooser')).setFiles(path),
        async saveFile(folder) {
          const download = await page.waitForEvent('download');
          const path = join(folder, download.suggestedFilename());
          await download.saveAs(path);
          return path;
        },
      };
    },
    cli: (args) => startHost(args).ended,
    close: () => context.close(),
  };
}
