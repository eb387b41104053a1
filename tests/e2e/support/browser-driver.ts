import type { ArcadeOptions, Driver } from './arcade.ts';
import { launchChromium } from './chromium.ts';
import { ADDRESS, startIgroteka } from './processes.ts';

/** The browser shell, shown in headless Chromium. */
export async function browserDriver({ viewport, scale, locale, webgl }: ArcadeOptions): Promise<Driver> {
  const browser = await launchChromium(webgl);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport, deviceScaleFactor: scale, locale, permissions });
  return {
    async start(args, prepare) {
      const host = startIgroteka([...args, '--browser', '--no-open']);
      const [address, page] = await Promise.all([host.printed(ADDRESS), context.newPage()]);
      await prepare(page);
      await page.goto(address);
      return {
        page,
        async quit() {
          // Leaving fires `pagehide`, as closing does, and can be awaited.
          await page.goto('about:blank').catch(() => {});
          await page.close();
          await host.stop();
        },
        async kill() {
          page.removeAllListeners('console');
          await host.stop('SIGKILL');
          await page.close();
        },
      };
    },
    close: () => browser.close(),
  };
}
